"""Loads a game's code and data while the player is still reaching for Continue."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from boardgames_qt.bots.levels import bots_of
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.registry import rules_of
from boardgames_qt.views.registry import load_table
from boardgames_qt.views.shell.loading import loading

_PAUSE_MS = 100  # before each step, so that the page is painted first and answers in between


class Preloader(QTimer):
    """It works only while its page is in sight."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page, interval=_PAUSE_MS)
        self._page = page
        self._steps: list[Callable[[], object]] = []
        self.timeout.connect(self._take_step)

    def expect(self, game: str) -> None:
        self._steps = [partial(step, game) for step in (rules_of, bots_of, load_table)]
        self.start()

    def _take_step(self) -> None:
        if not (self._steps and self._page.isVisible()):
            self.stop()
            return
        # Faulty data is reported when the game is opened, which tries again.
        with loading(), suppress(InputError):
            self._steps.pop(0)()
