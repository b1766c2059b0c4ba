"""Arts drawn once at the screen's true resolution, and kept while there is room."""

from __future__ import annotations

from collections import OrderedDict
from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from boardgames_qt.views.table.sprite import Art

_BUDGET_PIXELS = 12_000_000  # 48 MB; what is on the table is also held by its items


def margin(art: Art, scale: float) -> int:
    """Whole pixels, so that the art stays on the pixel grid."""
    return ceil(art.bleed * scale)


def render(art: Art, size: QSizeF, scale: float, pixel_ratio: float = 1) -> QPixmap:
    edge = margin(art, scale)
    width, height = (
        ceil((side * scale + 2 * edge) * pixel_ratio) for side in (size.width(), size.height())
    )
    pixmap = QPixmap(max(width, 1), max(height, 1))
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    if not size.isEmpty():
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(edge, edge)
            painter.scale(scale, scale)
            art.paint(painter, QRectF(0, 0, size.width(), size.height()))
    return pixmap


class PixmapCache:
    def __init__(self, scale: float, pixel_ratio: float) -> None:
        self.scale, self.pixel_ratio = scale, pixel_ratio
        self._pixmaps: OrderedDict[tuple[Art, float, float], QPixmap] = OrderedDict()
        self._pixels = 0

    @staticmethod
    def _key(art: Art, size: QSizeF) -> tuple[Art, float, float]:
        return art, round(size.width(), 1), round(size.height(), 1)

    def holds(self, art: Art, size: QSizeF) -> bool:
        return self._key(art, size) in self._pixmaps

    def forget(self, art: Art, size: QSizeF) -> None:
        if (pixmap := self._pixmaps.pop(self._key(art, size), None)) is not None:
            self._pixels -= pixmap.width() * pixmap.height()

    def get(self, art: Art, size: QSizeF) -> QPixmap:
        key = self._key(art, size)
        if key in self._pixmaps:
            self._pixmaps.move_to_end(key)
            return self._pixmaps[key]
        self._pixmaps[key] = pixmap = render(art, size, self.scale, self.pixel_ratio)
        self._pixels += pixmap.width() * pixmap.height()
        while self._pixels > _BUDGET_PIXELS and len(self._pixmaps) > 1:
            _, oldest = self._pixmaps.popitem(last=False)
            self._pixels -= oldest.width() * oldest.height()
        return pixmap
