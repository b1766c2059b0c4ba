"""The game contract. History, saves, bots and the table are written once, against it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Generic, TypeVar

from msgspec import Struct

from boardgames_qt.models.core.chance import Chance, RevealReached
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.values import Event, Move, Phrase, Refusal, Score


class GameState(Struct):
    """Plain data that msgspec saves and `==` compares: no callbacks, no history."""

    chance: Chance
    turns: list[int]  # how many turns each seat has finished


S = TypeVar("S", bound=GameState)


class ImpossibleState(Exception):
    """A state that no play could lead to. The text names the field or piece at fault."""


def audit_pieces(found: Iterable[str], in_the_box: Iterable[str]) -> None:
    """Raise ImpossibleState unless `found` is exactly what the box holds."""
    have, want = Counter(found), Counter(in_the_box)
    if have != want:
        faults = [f"+{piece}" for piece in have - want] + [f"-{piece}" for piece in want - have]
        raise ImpossibleState(", ".join(faults[:6]))


class Rules(ABC, Generic[S]):
    """One game's rules. The object holds no state of its own.

    A *view* is a state with one seat's unknowns wiped: face-down piles sorted, rivals' secrets
    pooled with them, and a sealed `chance`. On a view, `scores` and `turns` always work, and
    `decision` and `check` work when the decision is that seat's own.
    """

    game: str
    state_type: type[S]

    @abstractmethod
    def start(self, seats: int, options: Mapping[str, str], seed: int) -> tuple[S, list[Event]]:
        """Set up a game; the seed also picks who starts. `options` is complete and valid."""

    def first_seat(self, opening: S) -> int:
        """Who takes the first turn of a game just started, if not the first to decide."""
        decision = self.decision(opening)
        assert decision is not None
        return decision.seat

    @abstractmethod
    def decision(self, state: S) -> Decision | None:
        """Who must answer what, or None once the game is over. It changes nothing."""

    @abstractmethod
    def check(self, state: S, move: Move) -> Refusal | None:
        """Why `move` is illegal, if it is. It takes any move at all, and changes nothing."""

    @abstractmethod
    def perform(self, state: S, move: Move) -> list[Event]:
        """Make a move known to be legal, in place, and run on to the next decision."""

    @abstractmethod
    def copy(self, state: S) -> S: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> S:
        """All that `seat` may know; None is an onlooker, such as the hot-seat curtain."""

    @abstractmethod
    def deal(self, view: S, chance: Chance) -> S:
        """A full state, drawn at random among those that would give this view."""

    @abstractmethod
    def scores(self, state: S) -> list[Score]:
        """Each seat's score as it stands. It may be asked at any time."""

    @abstractmethod
    def winners(self, state: S) -> list[int]: ...

    @abstractmethod
    def audit(self, state: S) -> None:
        """Raise ImpossibleState if a piece is lost or doubled, or a field is out of range."""

    @abstractmethod
    def has_secrets(self, state: S, seat: int) -> bool:
        """Whether this seat's view now shows something that the others must not see."""

    @abstractmethod
    def name_piece(self, piece: str) -> Phrase:
        """What a piece is called, for the catalogues' `{value:piece}`."""

    def tie_break(self, state: S, seat: int) -> int:
        """What decides between equal totals, for when `winners` names only resigned seats."""
        return 0

    def options_in(self, state: S) -> dict[str, str]:
        """The options that a state shows by itself, with which a save's set-up must agree."""
        return {}

    def is_sound_event(self, state: S, event: Event) -> bool:
        """Whether an event that can be worded also holds all else that a table reads from it."""
        return True

    def public_decision(self, view: S) -> Decision | None:
        """The open decision from an onlooker's view: the answers that name no secret.

        One that only a secret could forbid is among them, so the true state has the last word.
        """
        return self.decision(view)

    def standings(self, state: S) -> list[int]:
        """How the seats stand, for a graph: the totals, with any points that are about to come."""
        return [score.total for score in self.scores(state)]

    def former_answer(self, state: S) -> Move | None:
        """The answer that an earlier release gave here unasked, so that its saves lack it."""
        return None

    def apply(self, state: S, move: Move) -> list[Event] | Refusal:
        """Make a move, or refuse it and change nothing."""
        return self.check(state, move) or self.perform(state, move)

    def preview(self, view: S, move: Move) -> S:
        """The view after a legal move, stopped at the first reveal: for looking at, not playing."""
        after = self.copy(view)
        after.chance = view.chance.sealed()
        with suppress(RevealReached):
            self.perform(after, move)
        return after
