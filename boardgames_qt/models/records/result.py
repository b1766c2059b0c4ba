"""How a game ended, whether it was played in the app or on cardboard."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from boardgames_qt.models.core.match import Practice
from boardgames_qt.models.core.setup import HUMAN, Seat

Tag = Practice | Literal["takebacks", "cardboard"]
_NOT_COUNTED = frozenset(("branch", "lesson"))


class Finisher(Struct, frozen=True, array_like=True, gc=False):
    """One seat at the end of a game."""

    seat: Seat
    total: int
    parts: dict[str, int]  # each worded by `<game>.part.<name>`
    has_won: bool

    @property
    def is_person(self) -> bool:
        return self.seat.kind == HUMAN


class Result(Struct, frozen=True, array_like=True, gc=False):
    file: str  # its name among the finished games
    game: str
    options: dict[str, str]  # as the file has them: one that it predates is left out
    ended_at: int  # in Unix time
    finishers: tuple[Finisher, ...]
    tags: tuple[Tag, ...] = ()

    @property
    def counts(self) -> bool:
        """Whether it goes into the records."""
        return _NOT_COUNTED.isdisjoint(self.tags)

    def ranks(self) -> list[int]:
        """Each seat's place, from 1. Equals share one; a winner is ahead of those it tied with."""
        standings = [(finisher.has_won, finisher.total) for finisher in self.finishers]
        return [1 + sum(other > own for other in standings) for own in standings]
