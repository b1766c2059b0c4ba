"""The names of kept games, which tell when each was begun."""

from __future__ import annotations

import re
import secrets
import time

_MOMENT = "%Y%m%d-%H%M%S"  # in local time
_MOMENT_IN_NAME = re.compile(r"-(2[0-9]{7}-[0-9]{6})-")


def new_file_name(game: str, suffix: str) -> str:
    return f"{game}-{time.strftime(_MOMENT)}-{secrets.token_hex(3)}{suffix}"


def moment_in(name: str) -> int | None:
    """In Unix time, if the file still has such a name."""
    found = _MOMENT_IN_NAME.search(name)
    try:
        return int(time.mktime(time.strptime(found[1], _MOMENT))) if found else None
    except (ValueError, OverflowError):
        return None
