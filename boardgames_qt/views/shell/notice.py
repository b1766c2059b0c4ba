"""A message over the foot of the window that blocks nothing."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from boardgames_qt.views.shell.page import button, label
from boardgames_qt.views.table import screen_reader

_CALM_MS, _ALARM_MS = 5_000, 15_000


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("notice")
        self._window, self._words = window, label("", wrap=True)
        self._action: Callable[[], object] = self.hide
        self._button = button("notice", "", lambda: self._action())
        row = QHBoxLayout(self)
        row.addWidget(self._words, stretch=1)
        row.addWidget(self._button)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def text(self) -> str:
        return "" if self.isHidden() else self._words.text()

    def tell(
        self, text: str, calm: bool = False, action: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        self._button.setVisible(action is not None)
        if action is not None:
            self._button.setText(action[0])
            self._action = action[1]
        self._words.setText(text)
        self.setProperty("calm", calm)
        self.style().unpolish(self)
        self.style().polish(self)
        self.show()
        self.raise_()
        self.settle()
        screen_reader.announce(self, text, interrupts=not calm)
        self._timer.start(_CALM_MS if calm else _ALARM_MS)

    def settle(self) -> None:
        lines = self._words.text().split("\n")
        wanted = max(map(self._words.fontMetrics().horizontalAdvance, lines)) + 40
        wanted += 0 if self._button.isHidden() else self._button.sizeHint().width() + 10
        width = min(wanted, self._window.width() * 2 // 3)
        height = self.heightForWidth(width)
        self.setGeometry(
            (self._window.width() - width) // 2, self._window.height() - height - 24, width, height
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
