"""A seat's board at full size, the tokens that wait for it, and the warning laid over it."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.views.harmonies import hints
from boardgames_qt.views.harmonies.art import pictures
from boardgames_qt.views.harmonies.art.board import Valley
from boardgames_qt.views.harmonies.art.colours import LOSS, PALETTE
from boardgames_qt.views.harmonies.art.geometry import TOKEN_ASPECT
from boardgames_qt.views.harmonies.art.notes import Note, Ribbon
from boardgames_qt.views.harmonies.art.trays import Dish
from boardgames_qt.views.harmonies.landscape import landscape
from boardgames_qt.views.harmonies.places import board_in
from boardgames_qt.views.harmonies.regions.base import Context, HarmoniesRegion, SeatRegion
from boardgames_qt.views.harmonies.score_marks import score_marks
from boardgames_qt.views.harmonies.zones import SeatZones, Zones
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.sprite_ids import silenced
from boardgames_qt.views.table.theme import PAPER_INK

_DISH_HEIGHT = 74


class Board(SeatRegion):
    def __init__(self, context: Context, zones: Zones, owned: SeatZones) -> None:
        super().__init__(context, owned)
        self._cells = self.bind(owned.cells)
        self._standing = self.bind(owned.standing)
        self._last_round = self.bind(zones.last_round)
        self._shows_marks = self.watch(context.shows_marks.get)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        board = board_in(area, self.side)
        yield Sprite(self.own("valley"), Valley(), area)
        yield from landscape(board, self.seat(), self._cells, self.tr)
        if self._shows_marks() and self.tr.aids.live_score:
            marks = score_marks(board, self.side, self.seat(), self._standing.only.earnings)
            yield from silenced(marks)
        yield from self._heading(QRectF(area.x() + 12, area.y() + 5, area.width() - 24, 22))

    def _heading(self, line: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        seat = self.seat()
        left, middle, right = columns(line, [REST, 230, REST], 4)
        yield Sprite(
            self.own("owner"),
            SeatName(self.tr.looks[seat], tr.names[seat], PAPER_INK, 14, bold=True),
            left,
            1,
            silent=True,
        )
        empty = Label(self._standing.only.empty_cells_text(tr), 14, PAPER_INK, "right", bold=True)
        tip = tr("harmonies_table.empty_tip", count=BOX.ending_empty_cells)
        yield Sprite(self.own("empty"), empty, right, 1, tip=tip)
        if last_round := self._last_round.first:
            banner = Ribbon(last_round.name(tr), LOSS, size=15)
            yield Sprite(
                self.own("last_round"),
                banner,
                around(middle.center(), banner.width() + 40, 26),
                15,
                is_news=True,
            )

    def heading(self) -> str:
        return self.tr("harmonies_table.board_of", seat=self.seat())


class TakenTray(SeatRegion):
    def __init__(self, context: Context, zones: Zones, owned: SeatZones) -> None:
        super().__init__(context, owned)
        self._tokens = self.bind_own(zones.taken)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tokens = self._tokens()
        panel = Panel(PALETTE, self.tr("harmonies_table.taken"), active=bool(tokens))
        yield Sprite(self.own("taken"), panel, area)
        dish = inset(area, 6, TITLE_HEIGHT + 4, 8)
        if not tokens:
            note = Label(self.tr("harmonies_table.taken_note"), 12, PALETTE.faint_ink, wrap=True)
            yield Sprite(self.own("taken:note"), note, inset(dish, 4, 0, 0), 1)
            return
        dish = around(dish.center(), dish.width(), _DISH_HEIGHT)
        yield Sprite(self.own("taken:dish"), Dish(), dish, 1)
        for token, spot in zip(tokens, columns(inset(dish, 7), [REST] * 2, 3), strict=False):
            yield self.loose_token(token.id, fitted(spot, TOKEN_ASPECT), token)


class CubeWarning(HarmoniesRegion):
    """The cubes that could still be placed. It is given the board's area."""

    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._held = self.bind(zones.home.cards)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        board = board_in(area, self.side)
        notes = []
        cells = []
        for held in self._held:
            if held.habitat is not None:
                notes.append(Note(pictures.animal(held.id), held.description(self.tr), LOSS))
                cells.append(held.habitat.cube_cell)
                yield hints.habitat_outline(board, held.habitat)
        yield replace(hints.slip(board, notes, cells), id="warning", z=Z_PANEL - 1, is_news=True)
