"""Every way out of a game: it tries to save again, and asks the player before a move is lost."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QMessageBox, QPushButton, QWidget

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.shell.open_game import OpenGame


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


class ExitHost(Protocol):
    settings: Settings
    game: OpenGame | None

    def ask_to_save(self) -> None: ...


class GameExit:
    def __init__(self, host: ExitHost, parent: QWidget, abandon: Callable[[], object]) -> None:
        """`abandon` closes the game as it is."""
        self._host = host
        self._parent = parent
        self._abandon = abandon
        self._question: LeaveQuestion | None = None

    def leave(self, then: Callable[[], object]) -> None:
        """If moves would be lost, `then` waits for the player's word."""
        if not self.ask_if_unsaved(then):
            then()

    def ask_if_unsaved(self, then: Callable[[], object]) -> bool:
        """Whether the player had to be asked. Only in that case may `then` be called."""
        if self._question is not None:
            self._question.reject()
        game = self._host.game
        if game is None:
            return False
        game.catch_up()
        if game.save_failure is None or game.has_copy:
            return False
        tr = self._host.settings.translator()
        self._question = LeaveQuestion(self._parent, tr, game.save_failure)
        self._question.answered.connect(partial(self._follow, then))
        self._question.open()
        return True

    def _follow(self, then: Callable[[], object], answer: Answer) -> None:
        self._question = None
        if answer is Answer.LEAVE:
            self._abandon()
        elif answer is Answer.SAVE_ELSEWHERE:
            self._host.ask_to_save()
        if answer is not Answer.STAY:
            self.leave(then)
