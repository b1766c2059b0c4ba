"""What the commands print, for people or as JSON, and their exit codes."""

from __future__ import annotations

import json
import locale
import os
import sys
from typing import Any, TextIO

import msgspec

DONE, AGAINST_THE_RULES, UNUSABLE_INPUT = 0, 1, 2
INTERRUPTED, OUTPUT_CLOSED = 130, 141  # as shells report SIGINT and SIGPIPE


def system_language() -> str:
    """The terminal's language, without asking Qt."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return "ko" if name.lower().startswith(("ko_", "ko.", "korean")) or name == "ko" else "en"


def say(text: str, stream: TextIO | None = None) -> None:
    """Print, even to a console that lacks some of the letters."""
    stream = stream or sys.stdout
    if stream is not None:  # a windowed program on Windows has none
        encoding = stream.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), file=stream)


def say_json(value: Any) -> None:
    # Escaped to ASCII, which is right in any console encoding.
    say(json.dumps(msgspec.to_builtins(value)))


def fail(code: int, message: str, as_json: dict[str, Any] | None) -> int:
    if as_json is None:
        say(message, sys.stderr)
    else:
        say_json(as_json)
    return code
