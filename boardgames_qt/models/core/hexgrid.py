"""Flat-topped hex boards that stand in columns. Sets of cells are bit masks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_lowercase

Offset = tuple[int, int]  # axial (q, r)

# Clockwise from north.
DIRECTIONS: tuple[Offset, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def turned(offset: Offset, sixths: int) -> Offset:
    """The offset after that many clockwise turns of 60 degrees."""
    q, r = offset
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return q, r


def from_first_cell(shape: Iterable[Offset]) -> tuple[Offset, ...]:
    """The same for a shape wherever it is slid to."""
    ordered = sorted(shape)
    first_q, first_r = ordered[0]
    return tuple((q - first_q, r - first_r) for q, r in ordered)


def cells_in(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def mask_of(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


class HexGrid:
    """Cells numbered column by column and named `a1`, `c4`. Short columns sit half a cell lower."""

    def __init__(self, column_heights: Sequence[int]) -> None:
        names, axial = [], []
        tallest = max(column_heights)
        for column, height in enumerate(column_heights):
            lowered = int(height < tallest) - int(column_heights[0] < tallest)
            for row in range(height):
                names.append(f"{ascii_lowercase[column]}{row + 1}")
                axial.append((column, row + (lowered - column) // 2))
        self.names: tuple[str, ...] = tuple(names)
        self.axial: tuple[Offset, ...] = tuple(axial)
        self.cell_named = {name: cell for cell, name in enumerate(names)}
        self.cell_at = {offset: cell for cell, offset in enumerate(axial)}
        self.all_cells = (1 << len(names)) - 1
        self.neighbours: tuple[int, ...] = tuple(
            mask_of(
                self.cell_at[at]
                for dq, dr in DIRECTIONS
                if (at := (q + dq, r + dr)) in self.cell_at
            )
            for q, r in axial
        )

    def lay(self, shape: Iterable[Offset], anchor: int, sixths: int = 0) -> list[int] | None:
        """The cells under a turned shape with (0, 0) on `anchor`; None if it leaves the board."""
        q, r = self.axial[anchor]
        cells = []
        for offset in shape:
            dq, dr = turned(offset, sixths)
            cell = self.cell_at.get((q + dq, r + dr))
            if cell is None:
                return None
            cells.append(cell)
        return cells

    def masks_of(self, shape: Sequence[Offset]) -> list[int]:
        """Every way to lay the shape, in rising order."""
        poses = {from_first_cell(turned(offset, sixths) for offset in shape) for sixths in range(6)}
        laid = (self.lay(pose, anchor) for pose in poses for anchor in range(len(self.names)))
        return sorted(mask_of(cells) for cells in laid if cells)

    def around(self, mask: int) -> int:
        """The cells that touch `mask` and are not in it."""
        touching = 0
        for cell in cells_in(mask):
            touching |= self.neighbours[cell]
        return touching & ~mask

    def groups(self, mask: int) -> list[int]:
        """`mask` split into connected groups."""
        found = []
        while mask:
            group = edge = mask & -mask
            while edge:
                edge = self.around(edge) & mask & ~group
                group |= edge
            found.append(group)
            mask &= ~group
        return found

    def distance(self, one: int, other: int) -> int:
        (q1, r1), (q2, r2) = self.axial[one], self.axial[other]
        return (abs(q1 - q2) + abs(r1 - r2) + abs(q1 + r1 - q2 - r2)) // 2

    def names_in(self, mask: int) -> list[str]:
        return [self.names[cell] for cell in cells_in(mask)]
