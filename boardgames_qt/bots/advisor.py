"""What a game writes to have hints, a coach and reviews. Its words are in `<game>_advice.yaml`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Generic

from msgspec import Struct

from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.values import Move, Phrase

_MOST_REASONS = 3
_LEAST_GAIN = 0.3  # points


class Remark(Struct, frozen=True):
    phrase: Phrase
    marks: tuple[str, ...] = ()
    same_as: str = ""  # the key of another phrase, if this one is only its variant
    moves: tuple[Move, ...] = ()  # what it proposes; after the undo, if it speaks of a move made

    @property
    def topic(self) -> tuple[str, ...]:
        """What it says and of which piece, whatever its figures."""
        return self.same_as or self.phrase.key, *self.marks[:1]


class Advisor(ABC, Generic[S]):
    game: str
    turns_to_compare = 400  # how many a review may play, over all deals, to judge one turn

    @abstractmethod
    def describe(self, view: S, move: Move) -> Phrase:
        """A legal move in a few words, such as "buy Tower 11 with Denar 4, Denar 7"."""

    @abstractmethod
    def worth(self, view: S, seat: int) -> dict[str, float]:
        """`hard`'s evaluation, in points, feature by feature. It takes a view at any decision."""

    def forecast(self, state: S, seat: int) -> float:
        """The final margin over the best rival that a game still running promises."""
        worths = [sum(self.worth(state, one).values()) for one in range(len(state.turns))]
        return worths.pop(seat) - max(worths, default=0)

    def rounds_to_play_on(self, view: S) -> int | None:
        """After how many rounds a review trusts `forecast`; None plays on to the end."""
        return None

    def is_between_games(self, state: S) -> bool:
        """In a series, whether one game is over and the next not begun. A playout stops there."""
        return False

    def without_luck(self, view: S, earlier: S, seat: int) -> S:
        """`view` for `worth` and `reasons`, blind to what the seat has drawn since `earlier`."""
        return view

    def reason(self, feature: str, worse: S, better: S, seat: int) -> Phrase | None:
        """A gain in one feature, in words; None if it is not worth a mention."""
        return Phrase(f"{self.game}_advice.reason.{feature}")

    def evident_reasons(self, view: S, move: Move) -> list[Phrase]:
        """What speaks for a move by itself, such as paying exactly."""
        return []

    @abstractmethod
    def remarks(self, view: S, decision: Decision) -> list[Remark]:
        """What a coach would point out now, the most pressing first. It must be quick."""

    def remarks_on(self, view: S, move: Move) -> list[Remark]:
        """What a coach would say of a move just made from this view, while it can be undone."""
        return []

    def reasons(self, worse: S, better: S, seat: int) -> list[Phrase]:
        low, high = self.worth(worse, seat), self.worth(better, seat)
        gains = sorted(((low.get(name, 0) - value, name) for name, value in high.items()))
        told: list[Phrase] = []
        phrases: list[Phrase] = []
        for loss, feature in gains:
            if -loss < _LEAST_GAIN or len(phrases) == _MOST_REASONS:
                break
            phrase = self.reason(feature, worse, better, seat)
            if phrase is not None and phrase not in told:
                told.append(phrase)
                phrases.append(_with_a_figure(phrase, round(-loss)))
        return phrases


def _with_a_figure(reason: Phrase, points: int) -> Phrase:
    """One that has no figure of its own gets the evaluation's."""
    has_figure = any(isinstance(value, int) for value in reason.values.values())
    if has_figure or not points:
        return reason
    return Phrase("advice.worth_about", {"reason": reason, "points": points})
