"""A personal board, as bit masks over the cells of its side."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from boardgames_qt.models.core.hexgrid import HexGrid
from boardgames_qt.models.harmonies.components import (
    BOX,
    EMPTY,
    GROWTH,
    LAND_KINDS,
    STACKS,
    TERRAIN_KINDS,
    Stack,
)

GRIDS = {name: HexGrid(side.columns) for name, side in BOX.sides.items()}


class Board(Struct):
    side: str
    kinds: list[int]  # each cell's kind of stack
    masks: list[int]  # each kind's cells
    cubes: int = 0

    @classmethod
    def blank(cls, side: str) -> Board:
        grid = GRIDS[side]
        masks = [grid.all_cells if kind == EMPTY else 0 for kind in range(len(STACKS))]
        return cls(side, [EMPTY] * len(grid.names), masks)

    def copy(self) -> Board:
        return Board(self.side, self.kinds[:], self.masks[:], self.cubes)

    @property
    def grid(self) -> HexGrid:
        return GRIDS[self.side]

    @property
    def empty_count(self) -> int:
        return self.masks[EMPTY].bit_count()

    def stack(self, cell: int) -> Stack:
        return STACKS[self.kinds[cell]]

    def cells_of(self, kinds: Iterable[int]) -> int:
        cells = 0
        for kind in kinds:
            cells |= self.masks[kind]
        return cells

    def land(self, land: str) -> int:
        return self.cells_of(LAND_KINDS[land])

    def terrain(self, terrain: str) -> int:
        return self.cells_of(TERRAIN_KINDS[terrain])

    def topped_with(self, colour: str) -> int:
        return self.cells_of(GROWTH[colour].values())

    def places_for(self, colour: str) -> int:
        cells, masks = 0, self.masks
        for kind in GROWTH[colour]:
            cells |= masks[kind]
        return cells & ~self.cubes

    def set_kind(self, cell: int, kind: int) -> None:
        self.masks[self.kinds[cell]] ^= 1 << cell
        self.masks[kind] |= 1 << cell
        self.kinds[cell] = kind

    def add(self, colour: str, cell: int) -> None:
        self.set_kind(cell, GROWTH[colour][self.kinds[cell]])
