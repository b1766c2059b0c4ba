"""A strip for each opponent."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import BOX, CUBES
from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.harmonies.art.geometry import TOKEN_ASPECT
from boardgames_qt.views.harmonies.art.notes import Tally
from boardgames_qt.views.harmonies.art.trays import Socket
from boardgames_qt.views.harmonies.board_layout import BoardLayout
from boardgames_qt.views.harmonies.landscape import landscape, token_sprite
from boardgames_qt.views.harmonies.regions.base import Z_TOKEN, Context, SeatRegion
from boardgames_qt.views.harmonies.regions.card_sprites import CardSprites
from boardgames_qt.views.harmonies.score_parts import part_picture, part_rule
from boardgames_qt.views.harmonies.zones import Zones
from boardgames_qt.views.table.arts import Label, Panel, SeatName
from boardgames_qt.views.table.layout import REST, columns, fanned, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import part_mark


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
        self._cards = CardSprites(self)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        panel = Panel(PALETTE, active=bool(self._turn()))
        tip = self.tr("harmonies_table.rival_tip")
        yield Sprite(self._id, panel, area, tip=tip, click=self._enlarge)
        head, body, foot = rows(inset(area, 8, 3, 4), [24, REST, 18], 3)
        if body.height() > body.width():
            ground, cards = rows(body, [REST, 62], 8)
            places = columns(cards, [REST] * BOX.card_places, 6)
        else:
            ground, cards = columns(body, [REST, 92], 6)
            places = grid(fitted(cards), 2, 2, 4)
        board = BoardLayout(GRIDS[self.side], inset(ground, 2, 1, 4))
        yield from self._heading(head)
        yield from landscape(board, self.seat(), self._cells)
        yield from self._chips([fitted(place) for place in places])
        yield from self._taken(head)
        yield from self._parts(foot)

    def _heading(self, line: QRectF) -> Iterator[Sprite]:
        standing = self._standing.only
        left, middle, right = columns(line, [REST, 96, 42], 2)
        name = SeatName(self.seat(), self.tr.names[self.seat()], PALETTE.ink, 14)
        yield Sprite(f"{self._id}:name", name, left, 1)
        empty = Label(standing.empty_cells_text(self.tr), 12, PALETTE.faint_ink, "right")
        yield Sprite(f"{self._id}:empty", empty, middle, 1)
        total = Label(str(standing.total), 19, PALETTE.accent, "right", bold=True)
        yield Sprite(f"{self._id}:total", total, right, 1)

    def _chips(self, places: list[QRectF]) -> Iterator[Sprite]:
        for number, place in enumerate(places):
            yield Sprite(f"{self._id}:place:{number}", Socket(), place, 1)
        unfinished = [held for held in self._held if not held.is_finished]
        card_places = {}
        for held, place in zip(unfinished, places, strict=False):
            card_places[held.id] = place
            chip = self._cards.chip(held, place)
            chip.click = self._enlarge
            yield chip
        self.places.rival_cubes[self.seat()] = {
            cube: card_places.get(card, places[0])
            for card in self._held.ids
            for cube in CUBES[card]
        }

    def _taken(self, head: QRectF) -> Iterator[Sprite]:
        """They wait on the strip's upper edge, beside the name."""
        tokens = self._tokens()
        spots = fanned(head, len(tokens), fitted(inset(head, 2), TOKEN_ASPECT).size(), 1)
        for token, spot in zip(tokens, spots, strict=True):
            yield token_sprite(token.id, spot.translated(-8, 0), Z_TOKEN)

    def _parts(self, line: QRectF) -> Iterator[Sprite]:
        standing = self._standing.only
        spots = columns(line, [REST] * len(standing.parts))
        for (part, points), spot in zip(standing.parts.items(), spots, strict=True):
            rule = part_rule(self.tr, self.side, part, standing.spirit)
            yield Sprite(
                f"{self._id}:{part}",
                Tally(part_picture(part), points, size=12),
                spot,
                1,
                tip=f"{self.tr.part(part)}\n{rule}",
                lights=(part_mark(self.seat(), part),),
            )
