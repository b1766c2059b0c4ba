"""A score pad: a real game scored from plain numbers, with no pieces to lay out.

A game's `Pad` says which numbers it asks for, and does their arithmetic.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.setup import GameInfo, Option
from boardgames_qt.models.core.tableau import T
from boardgames_qt.models.core.values import Phrase, Score

Numbers = Mapping[str, int]  # one column's, by field


class Field(Struct, frozen=True):
    """A row of the pad: one number for each player."""

    id: str
    title: Phrase
    icon: str
    most: int
    least: int = 0
    note: Phrase | None = None  # what to count, or what it pays
    is_optional: bool = False
    asks_neutral: bool = False


class Choice(Struct, frozen=True):
    """A question about the whole table."""

    name: str
    title: Phrase
    answers: dict[str, Phrase]
    default: str

    @classmethod
    def of_option(cls, option: Option) -> Choice:
        answers = {choice: option.choice_name(choice) for choice in option.choices}
        return cls(option.name, Phrase(f"options.{option.name}.name"), answers, option.default)


def option_choices(info: GameInfo, seats: int) -> list[Choice]:
    """The options by which the records tell games apart, whether or not they change a sum."""
    return [
        Choice.of_option(option)
        for option in info.choices(seats, {}).applying()
        if option.changes_scores and option.on_pad
    ]


class Form(Struct, frozen=True):
    """What the pad asks for at present."""

    fields: tuple[Field, ...]
    neutral: Phrase | None = None  # the title of a further column, which is no player's
    tie_break: str = ""  # an optional field, needed from those who tie for the win
    # The fields of earlier pages, which count too. Their titles name their page.
    carried: tuple[Field, ...] = ()


class Column(Struct, frozen=True):
    name: str = ""
    typed: dict[str, str] = {}  # by field, as typed, so that a slip can be mended


class Filling(Struct, frozen=True):
    """All that has been put on a pad, including what its form no longer asks for."""

    players: tuple[Column, ...]
    neutral: Column = Column()
    answers: dict[str, str] = {}

    @property
    def columns(self) -> tuple[Column, ...]:
        return (*self.players, self.neutral)

    def with_column(self, index: int, column: Column) -> Filling:
        *players, neutral = (column if i == index else c for i, c in enumerate(self.columns))
        return replace(self, players=tuple(players), neutral=neutral)

    def with_text(self, index: int, field: str, text: str) -> Filling:
        column = self.columns[index]
        typed = {name: kept for name, kept in {**column.typed, field: text}.items() if kept}
        return self.with_column(index, replace(column, typed=typed))

    def with_name(self, seat: int, name: str) -> Filling:
        return self.with_column(seat, replace(self.players[seat], name=name))

    def with_answer(self, name: str, answer: str) -> Filling:
        return replace(self, answers={**self.answers, name: answer})

    def with_newcomer(self) -> Filling:
        return replace(self, players=(*self.players, Column()))

    def without(self, seat: int) -> Filling:
        return replace(self, players=self.players[:seat] + self.players[seat + 1 :])

    def emptied(self) -> Filling:
        """The same people and answers, for another game."""
        return Filling(tuple(Column(player.name) for player in self.players), answers=self.answers)


class Outcome(Struct, frozen=True):
    """A game's result, in the terms of a game played in the app."""

    scores: list[Score]  # only with parts that are known for the whole game
    winners: list[int]
    options: dict[str, str]
    is_final: bool = True  # not for an early scoring, or for one board out of several


class Subtotal(Struct, frozen=True):
    """A row that the pad works out on the way to the total."""

    title: Phrase
    icon: str
    figures: list[int]  # by seat


class Tally(Struct, frozen=True):
    outcome: Outcome
    points: dict[str, list[int]] = {}  # what a field's count earns, by column
    subtotals: list[Subtotal] = []
    doubts: list[Phrase] = []  # what can be scored, but looks like a slip
    verdict: Phrase | None = None  # if naming the winners would not say it


class Pad(ABC, Generic[T]):
    """A filling that it is given has an answer to each of its choices."""

    game: ClassVar[str]

    @abstractmethod
    def choices(self, filling: Filling) -> list[Choice]:
        """The one exception: here an answer may still be missing."""

    @abstractmethod
    def form(self, filling: Filling) -> Form: ...

    @abstractmethod
    def tally(self, filling: Filling, players: Sequence[Numbers], neutral: Numbers) -> Tally:
        """There is a number within its limits for each field of the form."""

    @abstractmethod
    def outcome_of(self, tableau: T) -> Outcome:
        """The same result, from a legal table that has been laid out piece by piece."""


AnyPad = Pad[Any]
