"""Sprites that only need to be looked at: painted in one go, with no stage."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from operator import attrgetter

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QToolTip, QWidget

from boardgames_qt.views.table import screen_reader
from boardgames_qt.views.table.sprite import Sprite


def picture_of(sprites: Iterable[Sprite], size: QSizeF, scale: float, ratio: float = 1) -> QPixmap:
    """`size` is in units, and `ratio` is the screen's pixel ratio."""
    pixmap = QPixmap((size * scale * ratio).toSize())
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        for sprite in sorted(sprites, key=attrgetter("z")):
            painter.save()
            painter.translate(sprite.rect.topLeft())
            painter.setOpacity(sprite.opacity)
            sprite.art.paint(painter, QRectF(QPointF(), sprite.rect.size()))
            painter.restore()
    return pixmap


def as_tooltip(text: str) -> str:
    """Qt would take a name such as <b> for markup."""
    return text and f'<p style="white-space: pre">{escape(text)}</p>'


class Collage(QWidget):
    """Shows a sprite's `tip` as a tooltip. A screen reader is given all of them."""

    def __init__(self, size: QSizeF, scale: float, sprites: Iterable[Sprite] = ()) -> None:
        super().__init__()
        self.area = QRectF(QPointF(), size)
        self._scale = scale
        self.setFixedSize((size * scale).toSize())
        self.show_sprites(sprites)

    def show_sprites(self, sprites: Iterable[Sprite]) -> None:
        self.sprites = list(sprites)
        self._picture: QPixmap | None = None
        tips = dict.fromkeys(one.tip for one in self.sprites if one.tip)
        self.setAccessibleDescription("\n".join(tips))
        screen_reader.write_on(self, tips, takes_focus=True)
        self.update()

    def tip_at(self, position: QPoint) -> str:
        point = QPointF(position) / self._scale
        under = (one for one in reversed(self.sprites) if one.tip and one.contains(point))
        return next((one.tip for one in under), "")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tip = self.tip_at(event.pos())
            QToolTip.showText(event.globalPos(), as_tooltip(tip), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = picture_of(self.sprites, self.area.size(), self._scale, ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
