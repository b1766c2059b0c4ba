"""Painting: a drag across the board lays the chosen piece on every free cell that it crosses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF

from boardgames_qt.views.table.carry import Carry, Target
from boardgames_qt.views.table.sprite import Z_GHOST, Art, Sprite

# In cell widths. The brush must come this near a cell's centre, so a cut corner paints nothing.
_REACH = 0.36
_STEP = 0.1


class Stroke(Carry):
    """Nothing changes until the button is let go, so Esc gives it up and one undo takes it back."""

    def __init__(
        self,
        ghost: Art,
        free: Mapping[str, QRectF],
        start: str,
        paint: Callable[[Sequence[str]], object],
    ) -> None:
        super().__init__([], Art(), free[start].size(), [])
        self._ghost = ghost
        self._free = free
        self._paint = paint
        self._crossed = [start]
        self._tip = free[start].center()
        self._target = self._target_on(start)

    def _target_on(self, cell: str) -> Target:
        return Target(f"stroke:{cell}", self._free[cell], lambda: self._paint(self._crossed))

    def aim(self, point: QPointF) -> Target:
        """A quick hand's mouse events lie cells apart, so the way between them counts too."""
        way = QLineF(self._tip, point)
        self._tip = point
        steps = max(ceil(way.length() / (self.size.width() * _STEP)), 1)
        for step in range(1, steps + 1):
            self._touch(way.pointAt(step / steps))
        return self._target

    def _touch(self, point: QPointF) -> None:
        for cell, rect in self._free.items():
            is_near = QLineF(point, rect.center()).length() <= rect.width() * _REACH
            if is_near and cell not in self._crossed:
                self._crossed.append(cell)
                self._target = self._target_on(cell)

    def preview(self, target: Target) -> Iterator[Sprite]:
        for cell in self._crossed:
            rect = self._free[cell]
            yield Sprite(f"ghost:{cell}", self._ghost, rect, Z_GHOST + rect.y() / 1e4, 0.8)
