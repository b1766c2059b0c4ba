"""Plays a game to its end in the real window, through the bot process, and reopens its autosave."""

from __future__ import annotations

import sys
import traceback

from PySide6.QtCore import QEventLoop, QTimer

from boardgames_qt.models.core.setup import GameInfo, Seat
from boardgames_qt.models.saves import open_match
from boardgames_qt.views.shell.window import Window

_PATIENCE_MS = 60_000  # for one move


class SelfTestFailure(Exception):
    pass


def play_through(window: Window, info: GameInfo) -> int:
    """Returns the number of moves."""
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
        window.start_game(info.setup((Seat("easy"),) * max(info.least_seats, 2), {}, seed=1))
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
