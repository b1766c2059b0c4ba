"""How a game ended, whether it was played in the app or on cardboard."""

from __future__ import annotations

from math import inf
from typing import Literal

from msgspec import Struct

from boardgames_qt.models.core.departures import Departure, Leaving, ends_the_game, resigned_seats
from boardgames_qt.models.core.match import Practice
from boardgames_qt.models.core.setup import HUMAN, Seat

Tag = Practice | Literal["takebacks", "cardboard"]
_NOT_COUNTED = frozenset(("branch", "lesson"))
_AIDS = frozenset(("hints", "takebacks"))


class Finisher(Struct, frozen=True, array_like=True, gc=False):
    """One seat at the end of a game."""

    seat: Seat
    total: int
    parts: dict[str, int]  # each worded by `<game>.part.<name>`
    has_won: bool
    tie_break: int = 0

    @property
    def is_person(self) -> bool:
        return self.seat.kind == HUMAN


class Result(Struct, frozen=True, array_like=True, gc=False):
    file: str  # its name among the finished games
    game: str
    options: dict[str, str]
    ended_at: int  # in Unix time
    finishers: tuple[Finisher, ...]
    tags: tuple[Tag, ...] = ()
    departures: tuple[Departure, ...] = ()

    @property
    def counts(self) -> bool:
        """Whether it goes into the records."""
        return _NOT_COUNTED.isdisjoint(self.tags)

    @property
    def is_cut_short(self) -> bool:
        """A resignation ended it: it was won and lost, but no total is a whole game's."""
        return ends_the_game(self.seats, self.departures)

    def how_left(self, seat: int) -> Leaving | None:
        """Unless this is None, the seat's total is partly the computer's, and so is a win."""
        return next((gone.how for gone in self.departures if gone.seat == seat), None)

    @property
    def was_aided(self) -> bool:
        return not _AIDS.isdisjoint(self.tags)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(finisher.seat for finisher in self.finishers)

    def ranking(self) -> list[int]:
        """The seats, from the first place down."""
        return sorted(range(len(self.finishers)), key=self.ranks().__getitem__)

    def is_own_score(self, seat: int) -> bool:
        """Whether one player made that total, in a whole game."""
        return not self.departures or (self.how_left(seat) is None and not self.is_cut_short)

    def ranks(self) -> list[int]:
        """Each seat's place, from 1. Those whom not even the tie-break parts share one.

        Those who resigned come last, each behind all who stayed longer.
        """
        resigned = resigned_seats(self.departures)
        stayed = [resigned.index(n) if n in resigned else inf for n in range(len(self.finishers))]
        standings = [
            (stay, finisher.has_won, finisher.total, finisher.tie_break)
            for stay, finisher in zip(stayed, self.finishers, strict=True)
        ]
        return [1 + sum(other > own for other in standings) for own in standings]
