"""The short sounds of a table. Each game has its own, in `assets/sounds/<game>`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal, get_args

from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.models.core.values import Event

# Of cues that fall together, only the first in this order is heard.
Cue = Literal[
    "end", "scoring", "refusal", "your_turn", "money", "tokens", "cards", "drop", "pick_up"
]  # fmt: skip
CueOf = Callable[[Event], Cue | None]

SOUNDS = ASSETS / "sounds"
SAMPLE = SOUNDS / "sample.wav"


def foremost(cues: Iterable[Cue | None]) -> Cue | None:
    return min(filter(None, cues), key=get_args(Cue).index, default=None)


def file_of(game: str, cue: Cue) -> Path:
    return SOUNDS / game / f"{cue}.wav"
