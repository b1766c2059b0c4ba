"""Where one board's cells lie on the table, and the heights of what stands on them."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.hexgrid import HexGrid, Offset
from boardgames_qt.views.harmonies.art.geometry import bounds, lay_out

# Heights above a board's own.
Z_GROUND = 1
Z_OUTLINE = 2
Z_STACK = 4
Z_CUBE = 10
Z_BADGE = 11


class BoardLayout:
    def __init__(self, grid: HexGrid, box: QRectF, z: float = 1) -> None:
        self.box = box
        self.z = z
        self.cells = dict(zip(grid.names, lay_out(grid.axial, box), strict=True))
        self.cell_width = self.cells[grid.names[0]].width()
        self._offsets = dict(zip(grid.names, grid.axial, strict=True))

    def region(self, names: Sequence[str]) -> tuple[tuple[Offset, ...], QRectF]:
        """Some cells' offsets and the box that they fill, for an art to lay them out again."""
        offsets = tuple(self._offsets[name] for name in names)
        return offsets, bounds(self.cells[name] for name in names)
