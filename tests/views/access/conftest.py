import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPixmap

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bots.levels import Question
from boardgames_qt.views.table import pixmaps
from tests.views.access.listener import listen


@pytest.fixture(autouse=True)
def without_waiting(monkeypatch):
    """The computer moves here and at once, nobody gives advice, and nothing is painted."""

    def ask(process, question):
        if isinstance(question, Question):
            QTimer.singleShot(0, process, lambda: process.answered.emit(question.answer()))

    monkeypatch.setattr(BotProcess, "start", lambda process: None)
    monkeypatch.setattr(BotProcess, "ask", ask)
    monkeypatch.setattr(pixmaps, "render", lambda *art: QPixmap())


@pytest.fixture
def heard(monkeypatch):
    """A screen reader is listening, and these are its announcements so far."""
    return listen(monkeypatch)
