"""The bot process's whole life: answer questions until the window hangs up."""

from __future__ import annotations

import signal
import traceback
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from boardgames_qt.bots.bot import BotError


class Errand(Protocol):
    """Anything that pickles and takes thought: a bot's move, a hint, a turn to review."""

    def answer(self) -> object: ...


@dataclass(frozen=True)
class Failure:
    traceback: str


def serve(connection: Any) -> None:
    """Send an answer, a BotError or a Failure for each Errand received."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to handle
    with suppress(EOFError, OSError):
        while True:
            question = connection.recv()
            try:
                answer = question.answer()
            except BotError as error:
                answer = error
            except Exception:
                answer = Failure(traceback.format_exc())
            connection.send(answer)
