"""The computer's results on the deals of the day, played out in a bot process of their own."""

from __future__ import annotations

import logging
from datetime import date

from PySide6.QtCore import QObject, Signal

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bots.pacesetter import DailyQuestion


class DailyMarks(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self.plays_unasked = False  # so that the home screen has today's; on for a real screen
        self._waiting: list[DailyQuestion] = []  # the first is being played
        self._failed: set[DailyQuestion] = set()
        self._process = BotProcess(self)
        self._process.answered.connect(self._take_answer)
        self._process.failed.connect(self._give_up)

    def total(self, game: str, day: date) -> int | None:
        """None until it is known."""
        return self._settings.daily_mark(game, day)

    def has_failed(self, game: str, day: date) -> bool:
        return DailyQuestion(game, day) in self._failed

    def work_out(self, game: str, day: date) -> None:
        question = DailyQuestion(game, day)
        if self.total(game, day) is None and question not in (*self._waiting, *self._failed):
            self._waiting.append(question)
            if len(self._waiting) == 1:
                self._process.ask(question)

    def stop(self) -> None:
        self._waiting.clear()
        self._process.stop()

    def _take_answer(self, total: int) -> None:
        self._settings.remember_daily_mark(*self._waiting[0], total)
        self._go_on()

    def _give_up(self, cause: str) -> None:
        logging.getLogger(__name__).error("The deal of the day failed: %s", cause)
        self._failed.add(self._waiting[0])
        self._go_on()

    def _go_on(self) -> None:
        del self._waiting[0]
        if self._waiting:
            self._process.ask(self._waiting[0])
        else:
            self._process.stop()
        self.changed.emit()
