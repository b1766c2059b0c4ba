"""The game on the table: its session, its view and its autosave, begun and ended together."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_qt.bindings.autosave import Autosave
from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.guide import Guide
from boardgames_qt.bindings.hint_and_coach import HintAndCoach
from boardgames_qt.bindings.library import Library
from boardgames_qt.bindings.session import Session
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bots.bot import BotError
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import OWN_BOT
from boardgames_qt.models.saves import save_match
from boardgames_qt.views.registry import cues_for, table_for
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.table.play_view import PlayView
from boardgames_qt.views.table.sounds import TableSounds
from boardgames_qt.views.table.speaker import Speaker

_RETRY_MS = 10_000


class GameHost(Protocol):
    settings: Settings
    library: Library
    bots: BotProcess
    notice: Notice
    speaker: Speaker


class OpenGame(QObject):
    saving_changed = Signal()  # `save_failure` or `has_copy`

    def __init__(
        self, window: GameHost, match: Match[Any], source: Path | None, guided: bool = False
    ) -> None:
        super().__init__(window if isinstance(window, QObject) else None)
        self._notice = window.notice
        self.session = Session(match, window.settings, window.bots)
        self.session.setParent(self)
        self.counsel = HintAndCoach(self.session)
        self.autosave = Autosave(window.library, match, source)
        self.guide = None
        if guided or window.settings.guided_save(match.setup.game) == self.autosave.path.name:
            match.practice.add("lesson")
            self.guide = Guide(self.session)
            self.guide.changed.connect(self._remember_guide)
            self._remember_guide()
        self.view = PlayView(table_for(self.session), self.counsel, self.guide)
        self.sounds = TableSounds(self.view, cues_for(match.setup.game), window.speaker)
        self.save_failure: InputError | None = None  # why the autosave is behind, while it is
        self.has_copy = False  # the player has saved the latest move somewhere else
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.catch_up)
        self.session.recorded.connect(self.save)
        self.counsel.first_hint_given.connect(self.save)
        self.session.bot_failed.connect(self._report_bot_failure)
        self.session.own_bot_failed.connect(self._report_own_bot_failure)
        gc.freeze()  # a full collection over the modules and the game so far would drop frames

    def tell_news(self, keys: Sequence[str] = ()) -> None:
        """What the player must know on sitting down, in one notice, after the words of `keys`."""
        session, tr = self.session, self.session.narrator
        news = [tr(key) for key in keys]
        if self.autosave.has_split_off:
            news.append(tr("shell.split_off"))
        seats = [n for n, seat in enumerate(session.setup.seats) if seat.kind == OWN_BOT]
        if seats and not session.own_bots and not session.match.finished:
            news.append(tr("bot.absent", seats=seats))
        if news:
            self._notice.tell(" ".join(news))

    def save(self) -> None:
        self.has_copy = False
        self._write_autosave()

    def catch_up(self) -> None:
        """Try again, if the autosave is behind."""
        if self.save_failure is not None:
            self._write_autosave()

    def save_copy(self, path: Path) -> None:
        """Raises InputError if it cannot be written."""
        save_match(self.session.match, path)
        self.has_copy = True
        self.saving_changed.emit()

    def _write_autosave(self) -> None:
        earlier_failure = self.save_failure
        earlier_path = self.autosave.path
        try:
            self.autosave.write()
        except InputError as failure:
            self.save_failure = failure
            self._retry.start()
        else:
            self.save_failure = None
            self._retry.stop()
        if self.autosave.path != earlier_path:
            self._tell("shell.split_off")
        if self.save_failure is not earlier_failure:
            self.saving_changed.emit()

    def _tell(self, key: str) -> None:
        self._notice.tell(self.session.narrator(key))

    def _remember_guide(self) -> None:
        name = self.autosave.path.name if self.guide and self.guide.step else ""
        self.session.settings.remember_guided_save(self.session.setup.game, name)

    def _report_bot_failure(self) -> None:
        self._tell("shell.bot_failed")

    def _report_own_bot_failure(self, error: BotError) -> None:
        tr = self.session.narrator
        self._notice.tell(tr("bot.stood_in", failure=error.explain(tr.language)))

    def close(self) -> None:
        gc.unfreeze()
        self._retry.stop()
        self.session.pause()
        self.counsel.close()
        self.autosave.close()
        self.view.deleteLater()
        self.deleteLater()
