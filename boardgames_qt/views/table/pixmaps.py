"""Arts drawn once at the screen's true resolution, and kept while there is room."""

from __future__ import annotations

from collections import Counter
from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from boardgames_qt.views.table.sprite import Art

_SPARE_PIXELS = 4_000_000  # 16 MB

_Key = tuple[Art, float, float]


def margin(art: Art, scale: float) -> int:
    """Whole pixels, so that the art stays on the pixel grid."""
    return ceil(art.bleed * scale)


def paint_art(painter: QPainter, art: Art, size: QSizeF, scale: float) -> None:
    """The painter's origin is the corner of the art's margin."""
    edge = margin(art, scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(edge, edge)
    painter.scale(scale, scale)
    art.paint(painter, QRectF(0, 0, size.width(), size.height()))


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
            paint_art(painter, art, size, scale)
    return pixmap


def _pixels(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height()


class PixmapCache:
    """Pictures that are borrowed stay. Of the spare ones, the last used do."""

    def __init__(self, scale: float, pixel_ratio: float) -> None:
        self.scale, self.pixel_ratio = scale, pixel_ratio
        self._pixmaps: dict[_Key, QPixmap] = {}
        self._borrowers: Counter[_Key] = Counter()
        self._spare: dict[_Key, None] = {}  # the oldest first
        self._spare_pixels = 0

    @staticmethod
    def _key(art: Art, size: QSizeF) -> _Key:
        return art, round(size.width(), 1), round(size.height(), 1)

    def holds(self, art: Art, size: QSizeF) -> bool:
        return self._key(art, size) in self._pixmaps

    def get(self, art: Art, size: QSizeF) -> QPixmap:
        pixmap = self.borrow(art, size)
        self.give_back(art, size)
        return pixmap

    def borrow(self, art: Art, size: QSizeF) -> QPixmap:
        key = self._key(art, size)
        if key in self._spare:
            self._take_from_spare(key)
        elif key not in self._pixmaps:
            self._pixmaps[key] = render(art, size, self.scale, self.pixel_ratio)
        self._borrowers[key] += 1
        return self._pixmaps[key]

    def give_back(self, art: Art, size: QSizeF) -> None:
        key = self._key(art, size)
        self._borrowers[key] -= 1
        if self._borrowers[key]:
            return
        del self._borrowers[key]
        self._spare[key] = None
        self._spare_pixels += _pixels(self._pixmaps[key])
        while self._spare_pixels > _SPARE_PIXELS and len(self._spare) > 1:
            self._drop(next(iter(self._spare)))

    def forget(self, art: Art, size: QSizeF) -> None:
        if (key := self._key(art, size)) in self._spare:
            self._drop(key)

    def _take_from_spare(self, key: _Key) -> None:
        del self._spare[key]
        self._spare_pixels -= _pixels(self._pixmaps[key])

    def _drop(self, key: _Key) -> None:
        self._take_from_spare(key)
        del self._pixmaps[key]
