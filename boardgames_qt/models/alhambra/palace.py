"""A palace: where tiles may go, which may leave, and its longest outer wall."""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property, lru_cache

from boardgames_qt.models.alhambra.components import FOUNTAIN, TILES
from boardgames_qt.models.alhambra.footprint import Footprint

Cell = tuple[int, int]  # x to the east, y to the south
Corner = tuple[int, int]  # the north-west corner of that cell
Segment = tuple[Cell, int]  # one side of a cell
Layout = tuple[tuple[int, int, str], ...]  # (x, y, tile), sorted, without the fountain

ORIGIN = (0, 0)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # across each side
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))  # side n runs from corner n to corner n + 1
_CELL_ID = re.compile(r"(0|-?[1-9][0-9]{0,2}),(0|-?[1-9][0-9]{0,2})")


@lru_cache(maxsize=4096)
def cell_id(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


@lru_cache(maxsize=4096)
def parse_cell(place: str) -> Cell | None:
    found = _CELL_ID.fullmatch(place)
    return (int(found[1]), int(found[2])) if found else None


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def segment_id(segment: Segment) -> str:
    return f"{cell_id(segment[0])}/{segment[1]}"


def segment_ends(segment: Segment) -> tuple[Corner, Corner]:
    (x, y), side = segment
    (x1, y1), (x2, y2) = _CORNERS[side], _CORNERS[(side + 1) % 4]
    return (x + x1, y + y1), (x + x2, y + y2)


def walls_of(tile: str) -> int:
    return 0 if tile == FOUNTAIN else TILES[tile].walls


def with_tile(layout: Layout, cell: Cell, tile: str) -> Layout:
    return tuple(sorted((*layout, (*cell, tile))))


def without_cell(layout: Layout, cell: Cell) -> Layout:
    return tuple([entry for entry in layout if entry[:2] != cell])


class Palace:
    """Quick answers about a legal layout. `building_rules` is the slow, general test."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.tiles: dict[Cell, str] = {ORIGIN: FOUNTAIN, **{(x, y): t for x, y, t in layout}}
        self.footprint = Footprint.of([(x, y, TILES[tile].walls) for x, y, tile in layout])
        self._places: dict[int, tuple[Cell, ...]] = {}
        self._swaps: dict[int, tuple[Cell, ...]] = {}

    @cached_property
    def _walls(self) -> dict[Cell, int]:
        return {cell: walls_of(tile) for cell, tile in self.tiles.items()}

    def cell_of(self, tile: str) -> Cell | None:
        return next((cell for cell, there in self.tiles.items() if there == tile), None)

    def surroundings(self, cell: Cell) -> tuple[int, int]:
        """Masks of the sides that have a neighbour, and of those where it shows a wall."""
        touching = walled = 0
        x, y = cell
        for side, (dx, dy) in enumerate(STEPS):
            walls = self._walls.get((x + dx, y + dy))
            if walls is not None:
                touching |= 1 << side
                walled |= (walls >> (side ^ 2) & 1) << side
        return touching, walled

    @cached_property
    def border(self) -> tuple[Cell, ...]:
        """The empty cells beside the palace."""
        near = {(x + dx, y + dy) for x, y in self.tiles for dx, dy in STEPS}
        return tuple(sorted(near - self.tiles.keys()))

    @cached_property
    def openings(self) -> tuple[tuple[Cell, int, int], ...]:
        """The empty cells that some tile could fill, each with its surroundings."""
        cells = self.footprint.cells(self.footprint.openings)
        return tuple((cell, *self.surroundings(cell)) for cell in cells)

    def places_for(self, tile: str) -> tuple[Cell, ...]:
        walls = TILES[tile].walls
        if walls not in self._places:
            self._places[walls] = self.footprint.cells(self.footprint.places(walls))
        return self._places[walls]

    def swaps_for(self, tile: str) -> list[Cell]:
        walls = TILES[tile].walls
        if walls not in self._swaps:
            self._swaps[walls] = self.footprint.cells(self.footprint.swaps(walls))
        return list(self._swaps[walls])

    @cached_property
    def removable(self) -> tuple[Cell, ...]:
        """The cells whose tile is neither hemmed in nor the only way to another."""
        return self.footprint.cells(self.footprint.removable())

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(TILES[tile].kind for _, _, tile in self.layout)

    @cached_property
    def longest_wall(self) -> tuple[Segment, ...]:
        """Its segments, in clockwise order."""
        # The outline is one simple loop, so at most one segment leaves each corner clockwise.
        leaving = {
            segment_ends((cell, side))[0]: (cell, side)
            for cell, walls in self._walls.items()
            for side in range(4)
            if walls >> side & 1 and beside(cell, side) not in self._walls
        }
        ends = {segment_ends(segment)[1] for segment in leaving.values()}
        longest: list[Segment] = []
        # With no loose end, the wall is a closed ring and may start anywhere.
        for corner in [start for start in leaving if start not in ends] or list(leaving)[:1]:
            wall = []
            while corner in leaving:
                wall.append(leaving.pop(corner))
                corner = segment_ends(wall[-1])[1]
            longest = max(longest, wall, key=len)
        return tuple(longest)


@lru_cache(maxsize=2048)
def palace_of(layout: Layout) -> Palace:
    return Palace(layout)
