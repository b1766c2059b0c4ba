"""The cardboard game that was kept last, which a recount may be meant to correct."""

from __future__ import annotations

import time
from pathlib import Path
from typing import NamedTuple

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.records.cardboard import (
    FINISHED_FOLDER,
    SUFFIX,
    CardboardGame,
    read_cardboard_game,
)

_ONE_SITTING = 12 * 60 * 60  # seconds


class Recent(NamedTuple):
    path: Path
    played: CardboardGame

    def is_like(self, other: CardboardGame) -> bool:
        """Whether it came from a pad or from the pieces makes no difference."""
        return _gist(self.played) == _gist(other)


def _gist(played: CardboardGame) -> object:
    totals = [score.total for score in played.scores]
    return played.names, totals, played.winners, played.all_options()


def recent_cardboard_game(home: Path, game: str) -> Recent | None:
    """None if it is from an earlier sitting, or cannot be read: History tells of that."""
    try:
        files = (home / FINISHED_FOLDER).glob(f"{game}-*{SUFFIX}")
        path = max(files, key=lambda file: file.stat().st_mtime_ns, default=None)
        if path is None:
            return None
        played = read_cardboard_game(path)
    except (OSError, InputError):
        return None
    is_recent = played.game == game and time.time() - played.ended_at < _ONE_SITTING
    return Recent(path, played) if is_recent else None
