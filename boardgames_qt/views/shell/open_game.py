"""The game on the table: its session, its view and its autosave, begun and ended together."""

from __future__ import annotations

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from boardgames_qt.bindings.guide import Guide
from boardgames_qt.bindings.hint_and_coach import HintAndCoach
from boardgames_qt.bindings.library import Autosave
from boardgames_qt.bindings.session import Session
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.views.table.play_view import PlayView
from boardgames_qt.views.table.table import table_for

if TYPE_CHECKING:
    from boardgames_qt.views.shell.window import Window


class OpenGame(QObject):
    def __init__(
        self, window: Window, match: Match[Any], source: Path | None, guided: bool = False
    ) -> None:
        super().__init__(window)
        self._window = window
        self.session = Session(match, window.settings, window.bots)
        self.session.setParent(self)
        self.counsel = HintAndCoach(self.session)
        self.autosave = Autosave(window.library, match, source)
        self.guide = None
        if guided or window.settings.guided_save(match.setup.game) == self.autosave.path.name:
            self.guide = Guide(self.session)
            self.guide.changed.connect(self._remember_guide)
            self._remember_guide()
        self.view = PlayView(table_for(self.session), self.counsel, self.guide)
        self._is_saving_well = True
        self.session.recorded.connect(self.save)
        self.session.bot_failed.connect(self._report_bot_failure)
        gc.freeze()  # a full collection over the modules and the game so far would drop frames

    def save(self) -> None:
        try:
            self.autosave.write()
        except InputError as error:
            if self._is_saving_well:  # said once, not at every move
                tr = self.session.narrator
                self._window.notice.tell(tr("shell.autosave_failed", reason=tr.error(error)))
            self._is_saving_well = False
        else:
            self._is_saving_well = True

    def _remember_guide(self) -> None:
        name = self.autosave.path.name if self.guide and self.guide.step else ""
        self._window.settings.remember_guided_save(self.session.setup.game, name)

    def _report_bot_failure(self) -> None:
        self._window.notice.tell(self.session.narrator("shell.bot_failed"))

    def close(self) -> None:
        gc.unfreeze()
        self.session.pause()
        self.counsel.close()
        self.autosave.close()
        self.view.deleteLater()
        self.deleteLater()
