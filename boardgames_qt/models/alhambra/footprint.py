"""A legal palace as bit masks over a grid, so that every cell is judged at once."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

Cell = tuple[int, int]  # x to the east, y to the south

_MARGIN = 3  # empty cells round the palace: one for `plus`, one beside that, one between columns


class Footprint:
    """A mask has a bit for each cell, column by column. Lists follow the sides: N, E, S, W."""

    __slots__ = ("_corner", "_doors", "_height", "_tiles", "_walled", "_walls", "openings")

    def __init__(self, corner: Cell, height: int, tiles: int, walls: list[int]) -> None:
        self._corner, self._height, self._tiles, self._walls = corner, height, tiles, walls
        north, east, south, west = tiles << 1, tiles >> height, tiles >> 1, tiles << height
        # The cells whose neighbour on that side shows them a wall, or shows them none.
        self._walled = walled = [
            walls[2] << 1,
            walls[3] >> height,
            walls[0] >> 1,
            walls[1] << height,
        ]
        self._doors = doors = [
            north ^ walled[0],
            east ^ walled[1],
            south ^ walled[2],
            west ^ walled[3],
        ]
        # Going clockwise round a cell, where a run of empty sides starts. A tile between two such
        # runs keeps them apart, and as the palace is in one piece, one of them would be a hole.
        n, e = ~north & (west | west << 1), ~east & (north | east << 1)
        s, w = ~south & (east | east >> 1), ~west & (south | west >> 1)
        would_enclose = (n | e) & (s | w) | n & e | s & w
        # The empty cells that some tile could fill.
        self.openings = (doors[0] | doors[1] | doors[2] | doors[3]) & ~(tiles | would_enclose)

    @classmethod
    def of(cls, built: list[tuple[int, int, int]]) -> Footprint:
        """From (x, y, walls) of each tile but the fountain."""
        xs, ys, _ = zip((0, 0, 0), *built, strict=True)
        left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
        height = max(ys) + _MARGIN - top
        tiles, walls = 1 << -left * height - top, [0, 0, 0, 0]
        for x, y, sides in built:
            bit = 1 << (x - left) * height + y - top
            tiles |= bit
            for side in _SIDES_IN[sides]:
                walls[side] |= bit
        return cls((left, top), height, tiles, walls)

    def plus(self, cell: Cell, sides: int) -> Footprint:
        """With one more tile. The margin has room for this once, not for a chain of calls."""
        bit, walls = self._bit(cell), self._walls[:]
        for side in _SIDES_IN[sides]:
            walls[side] |= bit
        return Footprint(self._corner, self._height, self._tiles | bit, walls)

    def _bit(self, cell: Cell) -> int:
        return 1 << (cell[0] - self._corner[0]) * self._height + cell[1] - self._corner[1]

    def cells(self, mask: int) -> tuple[Cell, ...]:
        """In sorted order."""
        return _cells(self._corner, self._height, mask)

    def _clashes(self, sides: int) -> int:
        doors, walled = self._doors, self._walled
        return (
            (doors[0] if sides & 1 else walled[0])
            | (doors[1] if sides & 2 else walled[1])
            | (doors[2] if sides & 4 else walled[2])
            | (doors[3] if sides & 8 else walled[3])
        )

    def places(self, sides: int) -> int:
        return self.openings & ~self._clashes(sides)

    def swaps(self, sides: int) -> int:
        return self._tiles & ~(self._clashes(sides) | self._bit((0, 0)))

    def removable(self) -> int:
        """The tiles that are neither hemmed in nor the only way to another."""
        tiles, height, fountain = self._tiles, self._height, self._bit((0, 0))
        north, east, south, west = self._doors
        hemmed_in = tiles << 1 & tiles >> 1 & tiles << height & tiles >> height
        passages = (north | east) & (south | west) | north & east | south & west
        removable = tiles & ~(hemmed_in | fountain)
        for bit in _bits(removable & passages):
            rest, reached, edge = tiles ^ bit, fountain, fountain
            while edge:
                edge = (
                    (edge & north) >> 1
                    | (edge & east) << height
                    | (edge & south) << 1
                    | (edge & west) >> height
                ) & (rest ^ reached)
                reached |= edge
            if reached != rest:
                removable ^= bit
        return removable

    def outer_wall(self) -> tuple[int, int]:
        """The number of segments in the longest outer wall, and in all of them."""
        tiles, height, walls = self._tiles, self._height, self._walls
        # The corners from which a segment runs clockwise, named by the cell to their south-east.
        east = walls[0] & ~(tiles << 1)
        south = (walls[1] & ~(tiles >> height)) << height
        west = (walls[2] & ~(tiles >> 1)) << height + 1
        north = (walls[3] & ~(tiles << height)) << 1
        starts = walkers = east | south | west | north
        longest, segments = 0, starts.bit_count()
        while walkers and longest < segments:  # on a closed ring they would walk for ever
            longest += 1
            walkers = starts & (
                (walkers & east) << height
                | (walkers & south) << 1
                | (walkers & west) >> height
                | (walkers & north) >> 1
            )
        return longest, segments


_SIDES_IN = [[side for side in range(4) if sides >> side & 1] for sides in range(16)]


@lru_cache(maxsize=4096)
def _cells(corner: Cell, height: int, mask: int) -> tuple[Cell, ...]:
    offsets = [divmod(bit.bit_length() - 1, height) for bit in _bits(mask)]
    return tuple([(corner[0] + x, corner[1] + y) for x, y in offsets])


def _bits(mask: int) -> Iterable[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit
