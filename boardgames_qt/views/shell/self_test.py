"""The self-test's steps, each taken in the real window."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QTimer

from boardgames_qt.models.core.setup import GameInfo, Seat
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.saves import open_match
from boardgames_qt.views.shell.about_pages import LicencesPage
from boardgames_qt.views.shell.window import Window
from boardgames_qt.views.table.cues import SAMPLE

_PATIENCE_MS = 60_000  # for one move
_SOUND_MS = 1000


class SelfTestFailure(Exception):
    """Its one argument is the reason: a text or a phrase."""


def play_through(window: Window, info: GameInfo, options: Mapping[str, str] | None = None) -> int:
    """Through the bot process, and reopens the autosave. Returns the number of moves."""
    faults: list[str] = []
    loop = QEventLoop()

    def fail(cause: str) -> None:
        faults.append(cause)
        loop.quit()

    patience = QTimer(interval=_PATIENCE_MS, singleShot=True)
    patience.timeout.connect(lambda: fail("timeout"))
    # Qt hands an exception in a slot or a paint event to this hook, and carries on.
    usual_hook = sys.excepthook
    sys.excepthook = lambda *error: fail("".join(traceback.format_exception(*error)))
    try:
        seats = (Seat("easy"),) * max(info.least_seats, 2)
        window.start_game(info.setup(seats, options or {}, seed=1))
        game = window.game
        assert game is not None
        game.session.bot_failed.connect(lambda: fail("bot process"))
        game.session.changed.connect(
            lambda: loop.quit() if game.session.match.finished else patience.start()
        )
        patience.start()
        if not faults:
            loop.exec()
        if not faults:
            game.view.results_requested.emit()
            window.repaint()
    finally:
        patience.stop()
        sys.excepthook = usual_hook
    if (
        not faults
        and open_match(game.autosave.finished_path).match.state != game.session.match.state
    ):
        faults.append("autosave")
    window.go_home()
    if faults:
        raise SelfTestFailure(faults[0])
    return game.session.match.decisions


@contextmanager
def _failing_on_errors() -> Iterator[None]:
    faults: list[str] = []
    usual_hook = sys.excepthook
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
    try:
        yield
    finally:
        sys.excepthook = usual_hook
    if faults:
        raise SelfTestFailure(faults[0])


@_failing_on_errors()
def open_kept_games(window: Window) -> int:
    """Every game of the home folder, finished or not. Returns their number."""
    library = window.library
    folders = (library.unfinished_folder, library.finished_folder)
    paths = [entry.path for folder in folders for entry in library.listing(folder)]
    if not paths:
        raise SelfTestFailure(Phrase("cli.checks.home.empty"))
    for path in paths:
        window.open_game(path)
        if window.game is None or not window.game.session.match.is_replayable:
            raise SelfTestFailure(f"{path.name}: {window.notice.text()}")
        window.grab()  # paints it, even where the screen has not shown the window yet
        window.go_home()
    return len(paths)


@_failing_on_errors()
def read_licences(window: Window) -> int:
    """Returns the number of works that have one."""
    page = LicencesPage(window)
    window.go_to(page)
    blank = [work.name for work in page.works if not (work.text() or work.declared)]
    window.go_home()
    if blank:
        raise SelfTestFailure(", ".join(blank))
    return len(page.works)


def play_sound(window: Window) -> None:
    player = window.speaker.player
    player.play(SAMPLE, 1.0)
    if not player.has_answered(_PATIENCE_MS / 1000):
        raise SelfTestFailure(Phrase("cli.checks.sound.silent"))
    loop = QEventLoop()
    QTimer.singleShot(_SOUND_MS, loop.quit)
    loop.exec()
    player.stop()
