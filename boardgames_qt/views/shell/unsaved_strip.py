"""The warning that stays while a game cannot be saved."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QWidget,
)

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.shell.page import button, label


class UnsavedStrip(QFrame):
    """It has a place of its own below the pages, so it covers nothing."""

    save_requested = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("unsaved")
        self._words = label("", wrap=True)
        self._button = button("save_elsewhere", "", self.save_requested.emit)
        self._button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys stay with the table
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 8, 3)
        row.addWidget(self._words, stretch=1)
        row.addWidget(self._button)
        self.hide()

    def text(self) -> str:
        return "" if self.isHidden() else self._words.text()

    def warn(self, tr: Translator, failure: InputError, has_copy: bool) -> None:
        key = "shell.unsaved.only_copied" if has_copy else "shell.unsaved.strip"
        self._words.setText(tr(key, reason=failure.phrase))
        self._button.setText(tr("shell.unsaved.elsewhere"))
        self.show()
