"""What the player sees while a game cannot be saved: a lasting strip, and a question on leaving."""

from __future__ import annotations

from enum import Enum

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QHBoxLayout,
    QMessageBox,
    QPushButton,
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


class Answer(Enum):
    """Each is worded by `shell.unsaved.<value>`."""

    SAVE_ELSEWHERE = "elsewhere"
    TRY_AGAIN = "again"
    LEAVE = "leave"
    STAY = "stay"


_ROLES = {
    Answer.SAVE_ELSEWHERE: QMessageBox.ButtonRole.AcceptRole,
    Answer.TRY_AGAIN: QMessageBox.ButtonRole.ActionRole,
    Answer.LEAVE: QMessageBox.ButtonRole.DestructiveRole,
    Answer.STAY: QMessageBox.ButtonRole.RejectRole,
}


class LeaveQuestion(QMessageBox):
    answered = Signal(Answer)

    def __init__(self, parent: QWidget, tr: Translator, failure: InputError) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("shell.title"))
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(tr("shell.unsaved.question", reason=tr.error(failure)))
        for answer, role in _ROLES.items():
            is_default = answer is Answer.SAVE_ELSEWHERE
            choice = QPushButton(tr(f"shell.unsaved.{answer.value}"), self)
            choice.setObjectName("primary" if is_default else "")
            choice.setProperty("id", answer.value)
            self.addButton(choice, role)
            if is_default:
                self.setDefaultButton(choice)
        self.setContentsMargins(8, 8, 8, 8)
        self.finished.connect(self._tell_answer)

    def _tell_answer(self) -> None:
        choice: QAbstractButton | None = self.clickedButton()
        self.deleteLater()
        self.answered.emit(Answer(choice.property("id")) if choice else Answer.STAY)
