"""Sound is played by a process of its own, so that it can never stop or slow a game.

Qt Multimedia is slow to load, talks on the terminal, and aborts if the sound server goes away.
"""

from __future__ import annotations

import os
import signal
import time
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

_RESTART_AFTER_SECONDS = 30  # a device may have been plugged in since
_MOST_UNANSWERED = 2  # more would only come late, and all at once
_STANDARD_ERROR = 2


def _serve(connection: Any) -> None:
    """It ends, unheard, when the window hangs up or there is no library or device."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to handle
    os.dup2(os.open(os.devnull, os.O_WRONLY), _STANDARD_ERROR)
    with suppress(ImportError, EOFError, OSError):
        from boardgames_qt.bindings.playback import play_requests

        play_requests(connection)


class SoundProcess:
    """Playing never waits for the process. A sound that it cannot take is left out."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._connection: Any = None
        self._started = 0.0
        self._unanswered = 0

    def start(self) -> None:
        """Have the process ready before the first sound."""
        if self.process is not None:
            is_young = time.monotonic() - self._started < _RESTART_AFTER_SECONDS
            if is_young or self.process.is_alive():
                return
            self.stop()
        context = get_context("spawn")
        with suppress(OSError):
            self._connection, their_end = context.Pipe()
            process = context.Process(target=_serve, args=(their_end,), daemon=True)
            with their_end:
                process.start()
            self.process = process
            self._started = time.monotonic()
            self._unanswered = 0

    def play(self, file: Path, volume: float) -> None:
        self.start()
        if self.process is None:
            return
        with suppress(EOFError, OSError):
            while self._connection.poll():
                self._connection.recv()
                self._unanswered -= 1
            if self._unanswered < _MOST_UNANSWERED:
                self._connection.send((file, volume))
                self._unanswered += 1

    def has_answered(self, patience_seconds: float) -> bool:
        """Whether a device has taken a sound. This waits, so is for the self-test."""
        with suppress(EOFError, OSError):
            if self.process is not None and self._connection.poll(patience_seconds):
                self._connection.recv()
                self._unanswered -= 1
                return True
        return False

    def stop(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.join()
            self._connection.close()
            self.process = None
