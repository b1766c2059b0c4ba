"""The picture on a game's box."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.sprite import Art


class Cover(Art, frozen=True):
    game: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 8)
        with paint.clipped(painter, shape):
            paint.draw_svg(painter, box, f"{self.game}/cover.svg", cover=True)
        paint.draw(painter, shape, None, paint.pen(PALETTE.table_edge, 2))
