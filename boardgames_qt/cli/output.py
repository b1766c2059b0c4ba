"""What the commands print, for people or as JSON, and their exit codes."""

from __future__ import annotations

import json
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

import msgspec

DONE, AGAINST_THE_RULES, UNUSABLE_INPUT = 0, 1, 2
INTERRUPTED, OUTPUT_CLOSED, TERMINATED = 130, 141, 143  # as shells report SIGINT, SIGPIPE, SIGTERM


class OutputError(OSError):
    """What was to be printed could not be written, as on a full disk."""


def system_language() -> str:
    """The terminal's language, without asking Qt."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return "ko" if name.lower().startswith(("ko_", "ko.", "korean")) or name == "ko" else "en"


def say(text: str, stream: TextIO | None = None) -> None:
    """Print, even to a console that lacks some of the letters."""
    stream = stream or sys.stdout
    if stream is None:  # a windowed program on Windows has none
        return
    encoding = stream.encoding or "utf-8"
    with _writing_to(stream):
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)


def say_bytes(content: bytes) -> None:
    """Past the console's encoding and line ends."""
    if sys.stdout is not None:
        with _writing_to(sys.stdout):
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()


@contextmanager
def _writing_to(stream: TextIO) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _discard_the_rest(stream)
        if isinstance(error, BrokenPipeError):
            raise
        raise OutputError(error.errno, error.strerror) from None


def _discard_the_rest(stream: TextIO) -> None:
    """Python would try to write it again on its way out, and change the exit code."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def warn(text: str) -> None:
    """On standard error. If even that cannot be written, the exit code must do."""
    if sys.stderr is not None:
        with suppress(OutputError):
            say(text, sys.stderr)


def say_json(value: Any) -> None:
    # Escaped to ASCII, which is right in any console encoding.
    say(json.dumps(msgspec.to_builtins(value)))


def fail(code: int, message: str, as_json: dict[str, Any] | None) -> int:
    if as_json is None:
        warn(message)
    else:
        say_json(as_json)
    return code
