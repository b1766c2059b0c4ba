"""A field for one number, with a spreadsheet's keys."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLineEdit

_LONGEST_SUM = 80
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class NumberBox(QLineEdit):
    """It takes any text: a validator would swallow a wrong key without saying why."""

    entered = Signal()
    stepped = Signal(int)  # down is positive

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.setObjectName("number")
        self.setMaxLength(_LONGEST_SUM)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self._is_first_click = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._is_first_click = event.reason() == Qt.FocusReason.MouseFocusReason

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """After one click, typing replaces the number. A second click places the cursor."""
        super().mousePressEvent(event)
        if self._is_first_click:
            self.selectAll()
        self._is_first_click = False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = QKeySequence.StandardKey
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif event.key() in _STEPS:
            self.stepped.emit(_STEPS[event.key()])
        elif event.matches(keys.Undo) or event.matches(keys.Redo):
            event.ignore()  # the page's history spans all the boxes
        else:
            super().keyPressEvent(event)
