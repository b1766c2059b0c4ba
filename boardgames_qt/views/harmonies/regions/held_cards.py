"""A seat's cards with their cubes, or the two spirits that it is choosing from."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.harmonies.components import BOX, CARDS, CUBES
from boardgames_qt.models.harmonies.state import HIDDEN
from boardgames_qt.views.harmonies.art.cards import SpiritBack, cube_spot, is_spirit
from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.harmonies.art.notes import Ribbon
from boardgames_qt.views.harmonies.art.pieces import Cube
from boardgames_qt.views.harmonies.art.trays import Socket
from boardgames_qt.views.harmonies.places import card_places
from boardgames_qt.views.harmonies.regions.base import Context, SeatRegion
from boardgames_qt.views.harmonies.regions.card_sprites import (
    Z_CARD,
    CardSprites,
    card_mark,
    finished_spots,
)
from boardgames_qt.views.harmonies.rows import Held, OfferedSpirit
from boardgames_qt.views.harmonies.zones import SeatZones, Zones
from boardgames_qt.views.table.arts import ButtonFace, Halo, Label, Panel
from boardgames_qt.views.table.layout import REST, around, inset, rows
from boardgames_qt.views.table.sprite import Sprite


class HeldCards(SeatRegion):
    def __init__(self, context: Context, zones: Zones, owned: SeatZones) -> None:
        super().__init__(context, owned)
        self._turn = self.bind_own(zones.turn)
        self._held = self.bind(owned.cards)
        self._offered = self.bind_own(zones.offered)
        self._cards = CardSprites(self, self.seat)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        return self._spirits(area) if self._offered() else self._animals(area)

    def _animals(self, area: QRectF) -> Iterator[Sprite]:
        places, chips = card_places(area)
        unfinished = [held for held in self._held if not held.is_finished]
        count = f"{len(unfinished)} / {BOX.card_places}"
        yield Sprite(
            self.own("cards"), Panel(PALETTE, self.tr("harmonies_table.cards"), count), area
        )
        may_take_card = any(turn.may_take_card for turn in self._turn())
        for number, place in enumerate(places):
            invites = number == len(unfinished) and may_take_card
            socket = Socket(self.tr("harmonies_table.card_place") if invites else "")
            yield Sprite(self.own(f"cards:{number}"), socket, place, 1)
        for held, place in zip(unfinished, places, strict=False):
            yield from self._card(held, place)
        yield from self._finished(chips)

    def _card(self, held: Held, rect: QRectF) -> Iterator[Sprite]:
        card = held.id
        cubes = CUBES[card]
        sprite = self._cards.face(card, rect, held.placed)
        sprite.row = held
        if held.points:
            sprite.marks += (card_mark(self.seat(), card),)
        # The whole card is the handle of its next cube.
        sprite.grab = partial(self.gestures.grab_cube, card, cubes[held.placed])
        yield sprite
        for number in range(held.placed, len(cubes)):
            label = "" if is_spirit(card) else str(CARDS[card].points[number])
            spot = cube_spot(card, number, rect)
            yield Sprite(cubes[number], Cube(is_spirit(card), label), spot, Z_CARD + 1, glides=True)
        if held.habitat is not None:
            yield from self._ready_sign(card, rect)

    def _ready_sign(self, card: str, rect: QRectF) -> Iterator[Sprite]:
        yield Sprite(f"ready:{card}", Halo(PALETTE.accent, reach=7), rect, Z_CARD + 0.5)
        ribbon = Ribbon(self.tr("harmonies_table.ready"), PALETTE.accent, PALETTE.accent_ink, 12)
        middle = QPointF(rect.center().x(), rect.y() + rect.height() * 0.36)
        spot = around(middle, min(ribbon.width(), rect.width() - 8), 19)
        yield Sprite(f"ready:{card}:ribbon", ribbon, spot, Z_CARD + 2)

    def _finished(self, line: QRectF) -> Iterator[Sprite]:
        finished = [held for held in self._held if held.is_finished]
        if not finished:
            note = Socket(self.tr("harmonies_table.finished_place"))
            yield Sprite(self.own("cards:finished"), note, line, 1)
        for held, spot in zip(finished, finished_spots(line, len(finished)), strict=True):
            yield self._cards.finished(held, spot, self.seat())

    def _spirits(self, area: QRectF) -> Iterator[Sprite]:
        places, foot = card_places(area)
        yield Sprite(
            self.own("cards"), Panel(PALETTE, self.tr("harmonies_table.spirits"), active=True), area
        )
        note = Label(self.tr("harmonies_table.spirits_note"), 12, PALETTE.faint_ink, wrap=True)
        yield Sprite(self.own("spirits:note"), note, foot, 1)
        for spirit, place, beside in zip(self._offered(), places[::2], places[1::2], strict=True):
            if spirit.card == HIDDEN:
                yield Sprite(self.own(f"spirit:{spirit.id}"), SpiritBack(), place, Z_CARD)
            else:
                yield from self._spirit(spirit, place, beside)

    def _spirit(self, spirit: OfferedSpirit, place: QRectF, beside: QRectF) -> Iterator[Sprite]:
        keep = partial(self.gestures.keep_spirit, spirit.card)
        sprite = self._cards.face(spirit.card, place)
        sprite.click = keep
        yield sprite
        words, foot = rows(inset(beside, 4, 10, 20), [REST, 34], 4)
        effect = Label(spirit.description(self.tr), 14, PALETTE.ink, wrap=True)
        yield Sprite(self.own(f"spirit:{spirit.id}:effect"), effect, words, 1, silent=True)
        face = ButtonFace(PALETTE, self.tr("harmonies_table.keep"), primary=True)
        yield Sprite(
            f"keep:{spirit.card}", face, foot, 1, hover=sprite.hover, click=keep, row=spirit
        )
