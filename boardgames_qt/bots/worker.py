"""The bot process's whole life: answer questions until the window hangs up."""

from __future__ import annotations

import signal
import traceback
from contextlib import suppress
from typing import Any


def serve(connection: Any) -> None:
    """Send a Move for each Question received, or the text of a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to handle
    with suppress(EOFError, OSError):
        while True:
            question = connection.recv()
            try:
                answer = question.answer()
            except Exception:
                answer = traceback.format_exc()
            connection.send(answer)
