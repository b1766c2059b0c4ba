"""The palace of the seat in front, and the trays beside it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.palace import cell_id, palace_of, parse_cell
from boardgames_qt.models.alhambra.scoring import WALL
from boardgames_qt.models.alhambra.state import RESERVE
from boardgames_qt.views.alhambra.art import PALETTE, Ground, Plot
from boardgames_qt.views.alhambra.palace_board import PalaceBoard, layout_of, tile_sprite
from boardgames_qt.views.alhambra.places import LARGEST_CELL, UNDECIDED
from boardgames_qt.views.alhambra.regions.base import AlhambraRegion, Context
from boardgames_qt.views.alhambra.zones import Built, Zones, cell_name
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, SeatName
from boardgames_qt.views.table.layout import inset, packed
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import part_mark
from boardgames_qt.views.table.theme import PAPER_INK

_FREE_END = 42


class HomePalace(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._seating = self.bind(zones.seating)
        self._tiles = self.bind(zones.home_palace)
        self._intention = self.bind(zones.intention)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        seat = self._seating.only.seat
        plan = self._intention.only.plan
        built = palace_of(layout_of(self._tiles))
        planned = palace_of(plan.layout)
        plots = [cell for cell, _, _ in planned.openings]
        board = PalaceBoard(inset(area, 12, 34), [*planned.tiles, *plots], LARGEST_CELL, 0.15)
        self.places.palace = board

        yield Sprite("ground", Ground(), area)
        title = self.tr("alhambra_table.palace_of", seat=seat)
        owner = SeatName(self.tr.looks[seat], title, PAPER_INK, 14, bold=True)
        yield Sprite(
            "ground:owner", owner, QRectF(area.x() + 14, area.y() + 10, 260, 22), 1, silent=True
        )
        for cell in plots:
            free = said("spoken.alhambra.free", cell=cell_name(cell))
            yield Sprite(f"plot:{cell_id(cell)}", Plot(), board.rect_of(cell), 2, row=free)
        sprites = board.tiles(built, seat, 10, self.tr)
        for sprite, tile in zip(sprites, built.tiles.values(), strict=True):
            sprite.grab = partial(self.gestures.grab_own_tile, tile)
            yield sprite
        for move in plan.moves:
            if meant := parse_cell(move.place):
                row = Built(move.piece, meant)
                yield from self.planned_tile(move.piece, board.rect_of(meant), row)
        yield from board.wall(built, "wall", 12, part_mark(seat, WALL), self.tr.aids.live_score)

    def heading(self) -> str:
        return self.tr("alhambra_table.palace_of", seat=self._seating.only.seat)


class _Tray(AlhambraRegion):
    def tray(self, name: str, area: QRectF, is_empty: bool, active: bool) -> Iterator[Sprite]:
        yield Sprite(name, Panel(PALETTE, self.tr(f"alhambra_table.{name}"), active=active), area)
        if is_empty:
            note = Label(self.tr(f"alhambra_table.{name}_note"), 12, PALETTE.faint_ink, wrap=True)
            yield Sprite(f"{name}:note", note, inset(area, 8, TITLE_HEIGHT), 1)


class BoughtTray(_Tray):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._intention = self.bind(zones.intention)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        self.places.trays[UNDECIDED] = area
        unplanned = self._intention.only.plan.failed
        yield from self.tray("bought", area, not unplanned, active=bool(unplanned))
        spots = packed(inset(area, 8, TITLE_HEIGHT + 6), len(unplanned), 92, 4)
        for entry, spot in zip(unplanned, spots, strict=True):
            yield self.bought_tile(entry.tile, spot)


class ReserveTray(_Tray):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._kept = self.bind(zones.home_reserve)
        self._intention = self.bind(zones.intention)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        kept = self._kept.ids
        planned = self._intention.only.tiles_for(RESERVE)
        shelf = inset(area, 8, TITLE_HEIGHT + 6)
        # The far end stays free, to drop on without swapping.
        if shelf.width() > shelf.height():
            shelf.setWidth(shelf.width() - _FREE_END)
        else:
            shelf.setHeight(shelf.height() - _FREE_END)
        spots = packed(shelf, len(kept) + len(planned), 76, 5)
        self.places.trays[RESERVE] = area
        self.places.reserved_tiles = dict(zip(kept, spots, strict=False))
        yield from self.tray("reserve", area, not spots, active=False)
        for tile, spot in self.places.reserved_tiles.items():
            sprite = tile_sprite(tile, spot, 10, self.tr)
            sprite.grab = partial(self.gestures.grab_own_tile, tile)
            yield sprite
        for tile, spot in zip(planned, spots[len(kept) :], strict=True):
            yield from self.planned_tile(tile, spot)
