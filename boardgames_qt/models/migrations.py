"""Brings a save of an earlier format up to the present one, before it is decoded.

A new field with a default needs no step here. Renaming, removing or reinterpreting one does.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from boardgames_qt.models.core.match import Practice
from boardgames_qt.models.core.setup import HUMAN, Seat

Document = dict[str, Any]  # a save as plain JSON

# The first turns format 1 into format 2, in place, and so on. A released step never changes.
MIGRATIONS: list[Callable[[Document], None]] = []

# The games and seeds of the guides, as they were before saves told of lessons.
_FIRST_LESSONS = {("alhambra", 114), ("ark_nova", 3035), ("harmonies", 2330)}


def unrecorded_practice(game: str, seats: tuple[Seat, ...], seed: int) -> list[Practice]:
    """For a save from before practice was marked. Of that, only a lesson leaves a trace."""
    learner, *rivals = seats
    has_guided_seats = learner == Seat(HUMAN) and set(rivals) == {Seat("easy")}
    return ["lesson"] if has_guided_seats and (game, seed) in _FIRST_LESSONS else []


def migrate(save: Document) -> None:
    for step in MIGRATIONS[save["version"] - 1 :]:
        step(save)
        save["version"] += 1
