"""Where the hexes of a map and of a building lie."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from math import sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.core.hexgrid import DIRECTIONS, Offset, cells_in, from_first_cell, turned
from boardgames_qt.views.table.layout import fitted, inset
from boardgames_qt.views.table.sprite import Outline

Cells = tuple[Offset, ...]

ROOT_3 = sqrt(3)
HEX_OUTLINE: Outline = ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5))
# A hex's corners in half radii across and half heights down. Edge i faces DIRECTIONS[i].
_CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
_MAP_MARGIN = 0.22  # in radii


def centre_of(cell: Offset, radius: float) -> QPointF:
    q, r = cell
    return QPointF(1.5 * q, ROOT_3 * (r + q / 2)) * radius


def bounds_of(cells: Iterable[Offset], radius: float) -> QRectF:
    centres = [(1.5 * q, ROOT_3 * (r + q / 2)) for q, r in cells]
    if not centres:
        return QRectF()
    xs, ys = zip(*centres, strict=True)
    top_left = QPointF(min(xs) - 1, min(ys) - ROOT_3 / 2)
    bottom_right = QPointF(max(xs) + 1, max(ys) + ROOT_3 / 2)
    return QRectF(top_left * radius, bottom_right * radius)


def rim_of(cells: Iterable[Offset], radius: float, within: float = 0) -> QPolygonF:
    """The outer edge of connected cells, clockwise, drawn in by `within`."""
    return QPolygonF(_rim(frozenset(cells), radius, within))


@lru_cache(maxsize=1024)
def _rim(members: frozenset[Offset], radius: float, within: float) -> QPolygonF:
    following = {}
    for q, r in members:
        corners = [(3 * q + x, 2 * r + q + y) for x, y in _CORNERS]
        for side, (dq, dr) in enumerate(DIRECTIONS):
            if (q + dq, r + dr) not in members:
                following[corners[side]] = corners[(side + 1) % 6]
    path = [min(following)]
    while following[path[-1]] != path[0]:
        path.append(following[path[-1]])
    points = [QPointF(x / 2, y * ROOT_3 / 2) for x, y in path]
    rim = []
    for index, point in enumerate(points):
        chord = points[(index + 1) % len(points)] - points[index - 1]
        rim.append(point * radius + QPointF(-chord.y(), chord.x()) * (within * 2 / 3))
    return QPolygonF(rim)


@cache
def shape_of(kind: str, turns: int = 0, edition: Edition = BASE) -> Cells:
    return tuple(turned(offset, turns) for offset in edition.buildings[kind].shape)


def building_rect(kind: str, turns: int, radius: float, edition: Edition = BASE) -> QRectF:
    """A building's rectangle, with the middle of its cell (0, 0) at the origin."""
    return bounds_of(shape_of(kind, turns, edition), radius)


@cache
def building_outline(kind: str, turns: int = 0, edition: Edition = BASE) -> Outline:
    return _outline(shape_of(kind, turns, edition))


def _outline(cells: Cells) -> Outline:
    box, rim = bounds_of(cells, 1), rim_of(cells, 1)
    return tuple(
        ((point.x() - box.x()) / box.width(), (point.y() - box.y()) / box.height())
        for point in rim.toList()
    )


@cache
def turns_of(kind: str, cells: int, edition: Edition = BASE) -> int:
    """The fewest clockwise sixths of a turn that lay a building on that mask of cells."""
    wanted = from_first_cell(GRID.axial[cell] for cell in cells_in(cells))
    for turns in range(6):
        if from_first_cell(shape_of(kind, turns, edition)) == wanted:
            return turns
    raise ValueError(f"{kind} does not have the shape of {'+'.join(GRID.names_in(cells))}")


_MAP_BOUNDS = inset(bounds_of(GRID.axial, 1), -_MAP_MARGIN)
MAP_OUTLINE = _outline(tuple(GRID.axial))
MAP_ASPECT = _MAP_BOUNDS.width() / _MAP_BOUNDS.height()


class MapGeometry:
    """A zoo map as large as fits in `area`. `rect` is the place for its `ZooGround`."""

    def __init__(self, area: QRectF) -> None:
        self.rect = fitted(area, MAP_ASPECT)
        self.radius = self.rect.width() / _MAP_BOUNDS.width()
        self.origin = self.rect.topLeft() - _MAP_BOUNDS.topLeft() * self.radius

    def centre(self, cell: int) -> QPointF:
        return self.origin + centre_of(GRID.axial[cell], self.radius)

    def heart(self, cells: int) -> QPointF:
        return self.origin + QPointF(*heart_of(cells)) * self.radius

    def cell_rect(self, cell: int) -> QRectF:
        """Its outline is `HEX_OUTLINE`."""
        return self.cells_rect(1 << cell)

    def cells_rect(self, cells: int) -> QRectF:
        """The rectangle round a mask of cells, and so of the building that stands on them."""
        offsets = (GRID.axial[cell] for cell in cells_in(cells))
        return bounds_of(offsets, self.radius).translated(self.origin)


@cache
def heart_of(cells: int) -> tuple[float, float]:
    """The corner where three of these cells meet that is nearest their middle, in radii.

    A sign there hides no cell's bonus.
    """
    centres = [centre_of(GRID.axial[cell], 1) for cell in cells_in(cells)]
    middle = sum(centres, QPointF()) / len(centres)
    trios = (
        trio
        for trio in combinations(cells_in(cells), 3)
        if all(GRID.neighbours[one] >> other & 1 for one, other in combinations(trio, 2))
    )
    corners = (sum((centre_of(GRID.axial[c], 1) for c in trio), QPointF()) / 3 for trio in trios)
    heart = min(corners, key=lambda corner: (corner - middle).manhattanLength(), default=middle)
    return heart.x(), heart.y()
