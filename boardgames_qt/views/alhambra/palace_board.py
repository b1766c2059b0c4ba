"""A palace on the table: it scales itself to the room that it is given."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import floor

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.alhambra.components import FOUNTAIN, TILES
from boardgames_qt.models.alhambra.palace import (
    STEPS,
    Cell,
    Layout,
    Palace,
    Segment,
    cell_id,
    parse_cell,
    segment_ends,
)
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.alhambra.art import LARGE_TILE, TileArt, WallLength, WallTrace
from boardgames_qt.views.alhambra.zones import Built
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.sprite_ids import own, part_mark

_SMALLEST_PRICED = 30  # on a smaller tile the price would only hide the building


def layout_of(rows: Iterable[Built]) -> Layout:
    return tuple((*row.cell, row.id) for row in rows)


def tile_sprite(tile: str, rect: QRectF, z: float, tr: Narrator, prefix: str = "") -> Sprite:
    """With a prefix it is a second picture of a tile that lies elsewhere on the table."""
    art = TileArt(tile, priced=rect.width() >= _SMALLEST_PRICED)
    sprite = Sprite(
        prefix + tile, art, rect, z, glides=not prefix, marks=(tile,), tip=tr.piece(tile)
    )
    sprite.zoom = None if art.priced else (TileArt(tile), LARGE_TILE)
    return sprite


class PalaceBoard:
    def __init__(
        self, area: QRectF, cells: Iterable[Cell], largest: float, margin: float = 0
    ) -> None:
        """Fits `cells` and the fountain, with `margin` cells to spare on every side."""
        xs, ys = zip((0, 0), *cells, strict=True)
        across, down = (max(axis) - min(axis) + 1 + 2 * margin for axis in (xs, ys))
        self.area = area
        self.cell = max(floor(min(largest, area.width() / across, area.height() / down)), 1)
        middle = QPointF(min(xs) + max(xs) + 1, min(ys) + max(ys) + 1) / 2
        self._origin = area.center() - middle * self.cell

    def rect_of(self, cell: Cell) -> QRectF:
        corner = self._origin + QPointF(*cell) * self.cell
        return QRectF(corner.x(), corner.y(), self.cell, self.cell)

    def cell_at(self, point: QPointF) -> Cell:
        offset = (point - self._origin) / self.cell
        return floor(offset.x()), floor(offset.y())

    def middle_of(self, segment: Segment) -> QPointF:
        cell, side = segment
        return self.rect_of(cell).center() + QPointF(*STEPS[side]) * self.cell / 2

    def strip_of(self, segment: Segment) -> QRectF:
        thickness = self.cell * 0.24
        size = (thickness, self.cell) if segment[1] % 2 else (self.cell, thickness)
        return around(self.middle_of(segment), *size)

    def rect_of_mark(self, mark: str) -> QRectF | None:
        """Where a refusal's cell or wall lies."""
        place, _, side = mark.partition("/")
        if (cell := parse_cell(place)) is None:
            return None
        return self.strip_of((cell, int(side))) if side else self.rect_of(cell)

    def tiles(
        self, palace: Palace, seat: int, z: float, tr: Narrator, prefix: str = ""
    ) -> Iterator[Sprite]:
        for cell, tile in palace.tiles.items():
            sprite = tile_sprite(tile, self.rect_of(cell), z, tr, prefix)
            sprite.row = Built(tile, cell)
            if tile == FOUNTAIN:
                sprite.id = prefix + own(seat, tile)
            else:
                sprite.marks += (part_mark(seat, TILES[tile].kind),)
            yield sprite

    def wall(
        self, palace: Palace, id_: str, z: float, mark: str = "", counted: bool = True
    ) -> Iterator[Sprite]:
        """The longest wall's trace, its length, and invisible strips to light it by."""
        segments = palace.longest_wall
        if not segments:
            return
        corners = [segment_ends(segments[0])[0], *(segment_ends(s)[1] for s in segments)]
        left, top = (min(axis) for axis in zip(*corners, strict=True))
        across, down = (max(max(axis) - min(axis), 1) for axis in zip(*corners, strict=True))
        box = self.rect_of((left, top))
        box.setSize(QSizeF(across, down) * self.cell)
        trace = WallTrace(tuple((x - left, y - top) for x, y in corners), self.cell)
        # It waits for the tiles to glide to their places.
        yield Sprite(f"{id_}:{self.cell}:{box.x():.0f}:{box.y():.0f}", trace, box, z, delay=250)
        if counted:
            spot = around(self.rect_of(corners[-1]).topLeft(), 22)
            yield Sprite(f"{id_}:length", WallLength(len(segments)), spot, z + 0.1, glides=True)
        for cell, side in segments if mark else ():
            strip = self.strip_of((cell, side))
            yield Sprite(f"{id_}:{cell_id(cell)}/{side}", Art(), strip, z, marks=(mark,))
