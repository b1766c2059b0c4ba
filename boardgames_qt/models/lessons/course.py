"""A game's lessons, as `data/<game>/lessons.yaml` gives them.

A chapter's words are under `<game>_lessons.<chapter>`: `title`, `summary`, one for each step's
`say`, and under `puzzle` its `task`, `solved`, `answer` and a `miss` for each goal.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from msgspec import Struct

from boardgames_qt.models.core.data import load_data

LEARNER = 0


class _Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Record(_Strict, frozen=True):
    """A recorded game. Every seat's moves are in it, so that no bot is ever asked."""

    seats: tuple[str, ...]
    seed: int
    lines: tuple[str, ...] = ()  # each holds one seat's run of moves
    options: dict[str, str] = {}


class Start(_Strict, frozen=True):
    game: str
    after: int = 0  # lines of that record
    then: str = ""  # further moves


class Step(_Strict, frozen=True):
    """With nothing to `play`, it waits for the Next button."""

    say: str
    point: tuple[str, ...] = ()  # ids or marks of the sprites to light
    enlarge: str = ""  # a card to show large
    play: str = ""  # the learner's moves and the rivals', in order


class Goal(_Strict, frozen=True):
    figure: str  # see `figures.py`
    least: int | None = None
    most: int | None = None

    def __post_init__(self) -> None:
        if (self.least is None) == (self.most is None):
            raise ValueError("a goal needs either `least` or `most`")

    @property
    def bound(self) -> int:
        return self.least or self.most or 0

    def is_met_by(self, figure: int) -> bool:
        return figure <= self.bound if self.least is None else figure >= self.bound


class Puzzle(_Strict, frozen=True):
    """It is judged when the learner's turn ends, or after `moves` moves if that is given."""

    start: Start
    goals: dict[str, Goal]
    answer: str
    point: tuple[str, ...] = ()
    moves: int = 0


class Chapter(_Strict, frozen=True):
    rule: str  # where the rulebook opens
    start: Start
    steps: tuple[Step, ...]
    puzzle: Puzzle
    figures: dict[str, str] = {}  # by the names that its words use

    def __post_init__(self) -> None:
        if not self.steps or self.steps[-1].play:
            raise ValueError("the last step must only explain, since the puzzle clears the table")
        if twice := self.figures.keys() & self.puzzle.goals.keys():
            raise ValueError(f"`{min(twice)}` names both a figure and a goal")

    def note_at(self, step: int) -> int:
        """From 0. A step that keeps the note, as while rivals move, is no new one to the reader."""
        notes = [*(each.say for each in self.steps), "puzzle"][: step + 1]
        return sum(earlier != later for earlier, later in pairwise(notes))

    @property
    def note_count(self) -> int:
        return self.note_at(len(self.steps)) + 1


class Course(_Strict, frozen=True):
    chapters: dict[str, Chapter]
    games: dict[str, Record]
    figures: dict[str, str] = {}  # for every chapter


@cache
def course_of(game: str) -> Course:
    return load_data(f"{game}/lessons.yaml", Course)
