"""Places for tokens and cards."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.paint import downward, draw, pen, rounded
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text


class Dish(Art, frozen=True):
    """A wooden tray for a group of tokens."""

    bleed: ClassVar[float] = 6

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = min(box.width(), box.height()) * 0.3
        paint.draw_shadow(painter, rounded(box, radius), 3, 2)
        draw(painter, rounded(box, radius), downward(box, "#e3c596", "#c59f68"), pen("#7d5c33"))
        hollow = inset(box, 3.5)
        fill = downward(hollow, "#e6d5b0", "#faf1dc")
        draw(painter, rounded(hollow, radius - 3), fill, pen("#a8834f"))


class Socket(Art, frozen=True):
    """An empty place for a card."""

    text: str = ""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(inset(box, 1), 8), "#0cffffff", pen("#3affffff", 1.2, dashed=True))
        draw_text(painter, inset(box, 10), self.text, 13, PALETTE.faint_ink, wrap=True)
