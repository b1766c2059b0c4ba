"""Keeps a cardboard game in History. A second count of it can take the first one's place."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint, QRect, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.pad import Outcome
from boardgames_qt.models.core.tableau import Content
from boardgames_qt.models.people import tidy_name
from boardgames_qt.models.records.cardboard import CardboardGame, keep_cardboard_game
from boardgames_qt.models.records.recent import Recent, recent_cardboard_game
from boardgames_qt.views.scorer.wording import narrator_for
from boardgames_qt.views.shell.notice import Notice
from boardgames_qt.views.shell.page import PageHost


class KeepingHost(PageHost, Protocol):
    folder: Path
    notice: Notice


def cardboard_game(
    game: str, names: Sequence[str], outcome: Outcome, position: Content | None = None
) -> CardboardGame:
    return CardboardGame(
        game=game,
        options=outcome.options,
        names=[tidy_name(name) for name in names],
        scores=outcome.scores,
        winners=outcome.winners,
        position=position,
    )


class ResultKeeper(QObject):
    kept = Signal()

    def __init__(self, window: KeepingHost, game: str, page: QWidget) -> None:
        super().__init__(page)
        self._window = window
        self._game = game
        self._page = page
        self._recent = recent_cardboard_game(window.folder, game)

    def has_kept(self, played: CardboardGame) -> bool:
        return self._recent is not None and self._recent.is_like(played)

    def offer(self, played: CardboardGame, button: QRect) -> None:
        """Keep it. If it may be the last game counted again, a menu asks first.

        The menu leaves `button` (on the screen) free, so that a double click chooses nothing.
        """
        self._recent = recent = recent_cardboard_game(self._window.folder, self._game)
        if recent is None:
            self._keep(played)
            return
        tr = self._window.settings.translator()
        menu = QMenu(self._page)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        as_new = "again" if recent.is_like(played) else "as_new"
        menu.addAction(tr(f"scorer.keep.{as_new}"), partial(self._keep, played))
        instead = tr("scorer.keep.instead", result=self._result_of(recent.played))
        menu.addAction(instead.replace("&", "&&"), partial(self._keep, played, recent))
        size = menu.sizeHint()
        is_low = self._page.mapFromGlobal(button.center()).y() > self._page.height() / 2
        top = button.top() - size.height() if is_low else button.bottom() + 1
        menu.popup(QPoint(button.right() - size.width(), top))

    def _result_of(self, played: CardboardGame) -> str:
        tr = narrator_for(self._game, played.names, self._window.settings)
        return ", ".join(
            tr("scorer.keep.result", seat=seat, total=score.total + tr.score_offset)
            for seat, score in enumerate(played.scores)
        )

    def _keep(self, played: CardboardGame, instead_of: Recent | None = None) -> None:
        window = self._window
        tr = window.settings.translator()
        if instead_of is not None:
            played = replace(played, ended_at=instead_of.played.ended_at)
        try:
            path = keep_cardboard_game(
                window.folder, played, instead_of.path if instead_of else None
            )
        except InputError as error:
            window.notice.tell(tr("scorer.keep.failed", reason=tr.error(error)))
            return
        self._recent = Recent(path, played)
        window.settings.people.remember(played.names)
        window.notice.tell(tr("scorer.keep.done", result=self._result_of(played)), calm=True)
        self.kept.emit()
