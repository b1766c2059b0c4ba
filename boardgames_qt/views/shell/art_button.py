"""A button whose face is a picture."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QPushButton

from boardgames_qt.views.table.pixmaps import margin, render
from boardgames_qt.views.table.sprite import Art


class ArtButton(QPushButton):
    """The picture is drawn once, when it first comes into sight."""

    def __init__(
        self, id_: str, art: Art, size: QSize, scale: float, action: Callable[[], object]
    ) -> None:
        super().__init__(autoDefault=True)
        self.art = art
        self._scale = scale
        self._pixmap = QPixmap()
        self._drawn_for: tuple[QSize, float] | None = None
        self.setProperty("id", id_)
        self.setObjectName("pictured")
        self.setFixedSize(size * scale)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: action())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        ratio = self.devicePixelRatioF()
        if self._drawn_for != (self.size(), ratio):
            self._drawn_for = self.size(), ratio
            self._pixmap = render(self.art, self.size().toSizeF() / self._scale, self._scale, ratio)
        edge = margin(self.art, self._scale)
        with QPainter(self) as painter:
            painter.drawPixmap(-edge, -edge, self._pixmap)
