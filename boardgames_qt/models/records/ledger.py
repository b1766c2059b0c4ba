"""Each person's records, added up from the results."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from boardgames_qt.models.core.player_names import look_of
from boardgames_qt.models.core.setup import LEVELS, OWN_BOT
from boardgames_qt.models.people import Person
from boardgames_qt.models.records.result import Finisher, Result
from boardgames_qt.models.records.roll import Roll
from boardgames_qt.models.records.terms import Terms
from boardgames_qt.models.registry import GAMES

Rival = Person | str  # or a computer's level
PartMeans = dict[str, float]
_COMPUTERS = (*reversed(LEVELS), OWN_BOT)


class Appearance(NamedTuple):
    """One person in one game. Somebody who held several seats is counted by the best."""

    result: Result
    seat: int

    @property
    def finisher(self) -> Finisher:
        return self.result.finishers[self.seat]

    @property
    def has_won(self) -> bool:
        """Not by the computer's hand."""
        return self.finisher.has_won and self.result.how_left(self.seat) is None


def _scored(appearances: Iterable[Appearance]) -> list[Appearance]:
    return [one for one in appearances if one.result.is_own_score(one.seat)]


class Figures(Struct, frozen=True):
    games: int
    wins: int
    best: int | None  # None until a game has been played out
    mean: float | None
    aided: int  # games with hints or take-backs
    unscored: int  # games that the person left, or that a resignation ended

    @classmethod
    def of(cls, appearances: Sequence[Appearance]) -> Figures:
        totals = [one.finisher.total for one in _scored(appearances)]
        return cls(
            games=len(appearances),
            wins=sum(one.has_won for one in appearances),
            best=max(totals, default=None),
            mean=fmean(totals) if totals else None,
            aided=sum(one.result.was_aided for one in appearances),
            unscored=len(appearances) - len(totals),
        )


class Duel(Struct):
    """How often a person finished ahead of a rival, level with them, and behind."""

    ahead: int = 0
    tied: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.tied + self.behind


class Record(NamedTuple):
    """One person's like games, the oldest first."""

    person: Person
    terms: Terms
    appearances: list[Appearance]

    def figures(self) -> Figures:
        return Figures.of(self.appearances)

    def scored(self) -> list[Appearance]:
        return _scored(self.appearances)

    def part_means(self) -> PartMeans:
        return _part_means(one.finisher for one in self.scored())


class Ledger:
    def __init__(self, results: Iterable[Result], roll: Roll) -> None:
        self._roll = roll
        self._records: dict[Person, dict[Terms, Record]] = defaultdict(dict)
        self._computers: dict[tuple[Terms, str], list[Finisher]] = defaultdict(list)
        self.latest: Record | None = None  # of the best-placed person in the last game that counts
        for result in sorted(results, key=lambda result: (result.ended_at, result.file)):
            if result.counts:
                self._enter(result)

    def _enter(self, result: Result) -> None:
        terms = Terms.of(result)
        for player, seat in reversed(self._best_seats(result).items()):
            if isinstance(player, Person):
                records = self._records[player]
                if terms not in records:
                    records[terms] = Record(player, terms, [])
                self.latest = records[terms]
                self.latest.appearances.append(Appearance(result, seat))
        for seat, finisher in enumerate(result.finishers):
            if not finisher.is_person and result.is_own_score(seat):
                self._computers[terms, finisher.seat.kind].append(finisher)

    def _best_seats(self, result: Result) -> dict[Rival, int]:
        seats: dict[Rival, int] = {}
        for seat in result.ranking():
            player = self._roll.person(result, seat) or result.finishers[seat].seat.kind
            seats.setdefault(player, seat)
        return seats

    def people(self) -> list[Person]:
        return sorted(self._records, key=lambda person: look_of(person.name))

    def games_of(self, person: Person) -> list[str]:
        played = {terms.game for terms in self._records.get(person, ())}
        return [game for game in GAMES if game in played]

    def records(self, person: Person, game: str) -> list[Record]:
        """One for each kind of table, the most played first."""
        found = (one for one in self._records.get(person, {}).values() if one.terms.game == game)
        return sorted(found, key=lambda record: (-len(record.appearances), record.terms))

    def record(self, person: Person, terms: Terms) -> Record | None:
        return self._records.get(person, {}).get(terms)

    def duels(self, record: Record) -> dict[Rival, Duel]:
        """The most often met first. A level with several seats in a game is judged by its best.

        A seat that was handed to the computer stands for nobody.
        """
        duels: dict[Rival, Duel] = defaultdict(Duel)
        for result, own_seat in record.appearances:
            ranks = result.ranks()
            for rival, seat in self._best_seats(result).items():
                leavings = (result.how_left(seat), result.how_left(own_seat))
                if seat != own_seat and "handed_over" not in leavings:
                    duel = duels[rival]
                    duel.ahead += ranks[own_seat] < ranks[seat]
                    duel.tied += ranks[own_seat] == ranks[seat]
                    duel.behind += ranks[own_seat] > ranks[seat]
        return dict(sorted(duels.items(), key=lambda entry: -entry[1].games))

    def computer_means(self, terms: Terms) -> dict[str, PartMeans]:
        """By level, the strongest first, from everybody's games on those terms."""
        return {
            level: _part_means(self._computers[terms, level])
            for level in _COMPUTERS
            if (terms, level) in self._computers
        }

    def beaten_best(self, result: Result, seat: int) -> int | None:
        """The person's best in earlier like games, if this seat's total is above it."""
        person = self._roll.person(result, seat)
        record = self.record(person, Terms.of(result)) if person else None
        earlier: list[int] = []
        for one in record.scored() if record else ():
            if (one.result.file, one.seat) == (result.file, seat):
                return max(earlier) if earlier and one.finisher.total > max(earlier) else None
            earlier.append(one.finisher.total)
        return None


def _part_means(finishers: Iterable[Finisher]) -> PartMeans:
    """Each over the games that tell it: a score pad need not."""
    points: dict[str, list[int]] = defaultdict(list)
    for finisher in finishers:
        for part, earned in finisher.parts.items():
            points[part].append(earned)
    return {part: fmean(earned) for part, earned in points.items()}
