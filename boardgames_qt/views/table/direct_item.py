"""A large, plain art on a very large screen, where its pixmap would take too much memory."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QStyleOptionGraphicsItem, QWidget

from boardgames_qt.views.table.pixmaps import margin, paint_art
from boardgames_qt.views.table.sprite import Art

_LEAST_PIXELS = 200_000
_LEAST_PIXELS_PER_UNIT = 1.6  # below it there is memory to spare, and a pixmap is quicker to paint


def is_painted_directly(art: Art, size: QSizeF, pixels_per_unit: float) -> bool:
    is_large = size.width() * size.height() * pixels_per_unit**2 > _LEAST_PIXELS
    return is_large and pixels_per_unit >= _LEAST_PIXELS_PER_UNIT and art.is_plain()


class DirectItem(QGraphicsRectItem):
    """It covers what the art's pixmap would, and Qt clips it to what needs painting."""

    def __init__(self, art: Art, size: QSizeF, scale: float, parent: QGraphicsItem) -> None:
        edges = 2 * margin(art, scale)
        super().__init__(
            QRectF(0, 0, size.width() * scale + edges, size.height() * scale + edges), parent
        )
        self._art = art
        self._size = size
        self._scale = scale

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        paint_art(painter, self._art, self._size, self._scale)
