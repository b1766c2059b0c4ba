"""A strip for each opponent."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.components import CUBES
from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.harmonies.art.geometry import TOKEN_ASPECT
from boardgames_qt.views.harmonies.art.notes import Tally
from boardgames_qt.views.harmonies.art.trays import Socket
from boardgames_qt.views.harmonies.landscape import landscape, token_sprite
from boardgames_qt.views.harmonies.regions.base import Z_TOKEN, Context, SeatRegion
from boardgames_qt.views.harmonies.regions.card_sprites import CardSprites, finished_spots
from boardgames_qt.views.harmonies.score_marks import score_marks
from boardgames_qt.views.harmonies.score_parts import part_picture, part_rule
from boardgames_qt.views.harmonies.strip_layout import StripLayout
from boardgames_qt.views.harmonies.zones import Zones
from boardgames_qt.views.table.arts import Label, Panel, SeatName
from boardgames_qt.views.table.layout import REST, columns, fanned, fitted, inset
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import part_mark, silenced

_SMALLEST_MARKED_CELL = 72  # on a smaller one the points could not be read


class RivalStrip(SeatRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        owned = zones.rivals[seat]
        super().__init__(context, owned)
        self._id = f"rival:{seat}"
        self._enlarge = partial(self.sheets.toggle, seat)
        self._turn = self.bind_own(zones.turn)
        self._cells = self.bind(owned.cells)
        self._held = self.bind(owned.cards)
        self._standing = self.bind(owned.standing)
        self._tokens = self.bind_own(zones.taken)
        self._cards = CardSprites(self, self.seat)
        self._shows_marks = self.watch(context.shows_marks.get)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        panel = Panel(PALETTE, active=bool(self._turn()))
        tip = self.tr("harmonies_table.rival_tip")
        row = said(
            "spoken.rival_score", seat=self.seat(), n=self.tr.aids.score(self._standing.only.total)
        )
        yield Sprite(self._id, panel, area, tip=tip, click=self._enlarge, row=row)
        layout = StripLayout(area, self.side)
        self.places.strips[self.seat()] = layout
        yield from self._heading(layout.heading)
        yield from landscape(layout.board, self.seat(), self._cells)
        shows_marks = self._shows_marks() and self.tr.aids.live_score
        if shows_marks and layout.board.cell_width >= _SMALLEST_MARKED_CELL:
            earnings = self._standing.only.earnings
            yield from silenced(score_marks(layout.board, self.side, self.seat(), earnings))
        for card in self._held_cards(layout):
            card.click = self._enlarge
            card.zoom_beside = area
            yield card
        for number, place in enumerate(layout.cards):
            yield Sprite(f"{self._id}:place:{number}", Socket(), place, 1)
        yield from self._parts(layout.parts, layout.figure_size)

    def _heading(self, line: QRectF) -> Iterator[Sprite]:
        standing = self._standing.only
        left, middle, right = columns(line, [REST, 86, 36], 2)
        name = SeatName(self.tr.looks[self.seat()], self.tr.names[self.seat()], PALETTE.ink, 14)
        yield Sprite(f"{self._id}:name", name, left, 1, silent=True)
        if self._tokens():
            yield from self._taken(middle)
        else:
            empty = Label(standing.empty_cells_text(self.tr), 12, PALETTE.faint_ink, "right")
            yield Sprite(f"{self._id}:empty", empty, middle, 1)
        total = Label(self.tr.aids.score(standing.total), 19, PALETTE.accent, "right", bold=True)
        yield Sprite(f"{self._id}:total", total, right, 1, silent=True)

    def _held_cards(self, layout: StripLayout) -> Iterator[Sprite]:
        unfinished = [held for held in self._held if not held.is_finished]
        card_places = {}
        for held, place in zip(unfinished, layout.cards, strict=False):
            card_places[held.id] = place
            yield self._cards.held(held, place)
        self.places.rival_cubes[self.seat()] = {
            cube: card_places.get(card, layout.cards[0])
            for card in self._held.ids
            for cube in CUBES[card]
        }
        if layout.finished is not None:
            finished = [held for held in self._held if held.is_finished]
            spots = finished_spots(layout.finished, len(finished))
            for held, spot in zip(finished, spots, strict=True):
                yield self._cards.finished(held, spot, self.seat())

    def _taken(self, line: QRectF) -> Iterator[Sprite]:
        tokens = self._tokens()
        spots = fanned(line, len(tokens), fitted(inset(line, 1), TOKEN_ASPECT).size(), 1)
        for token, spot in zip(tokens, spots, strict=True):
            yield replace(token_sprite(token.id, spot, Z_TOKEN), row=token)

    def _parts(self, line: QRectF, size: int) -> Iterator[Sprite]:
        standing = self._standing.only
        spots = columns(line, [REST] * len(standing.parts))
        for (part, points), spot in zip(standing.parts.items(), spots, strict=True):
            rule = part_rule(self.tr, self.side, part, standing.spirit)
            yield Sprite(
                f"{self._id}:{part}",
                Tally(part_picture(part), self.tr.aids.score(points), size=size),
                spot,
                1,
                tip=f"{self.tr.part(part)}\n{rule}",
                lights=(part_mark(self.seat(), part),) if self.tr.aids.live_score else (),
            )

    def heading(self) -> str:
        return self.tr("spoken.part.rival", seat=self.seat())
