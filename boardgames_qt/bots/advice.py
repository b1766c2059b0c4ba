"""Hints and a coach's remarks, written once against the contract.

A game's `bots.<game>.advice` module offers `ADVISOR`, and its words are in `<game>_advice.yaml`.
Everything here works on one seat's view, so no advice can give a secret away.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from boardgames_qt.bots.levels import Question
from boardgames_qt.models.core.chance import RevealReached
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.rules import Rules, S
from boardgames_qt.models.core.values import Move, Phrase
from boardgames_qt.models.registry import rules_of

ADVISING_LEVEL = "hard"
_MOST_REASONS, _LEAST_GAIN = 3, 0.3  # points
_LONGEST_LINE = 40


class Remark(Struct, frozen=True):
    phrase: Phrase
    marks: tuple[str, ...] = ()


class Advisor(ABC, Generic[S]):
    game: str

    @abstractmethod
    def describe(self, view: S, move: Move) -> Phrase:
        """A legal move in a few words, such as "buy Tower 11 with Denar 4, Denar 7"."""

    @abstractmethod
    def worth(self, view: S, seat: int) -> dict[str, float]:
        """`hard`'s evaluation, in points, feature by feature. It takes a view at any decision."""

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
        phrases: list[Phrase] = []
        for loss, feature in gains:
            phrase = self.reason(feature, worse, better, seat) if -loss >= _LEAST_GAIN else None
            if phrase is not None and phrase not in phrases:
                phrases.append(phrase)
        return phrases[:_MOST_REASONS]


def advisor_of(game: str) -> Advisor[Any]:
    advisor: Advisor[Any] = import_module(f"boardgames_qt.bots.{game}.advice").ADVISOR
    return advisor


class Hint(Struct, frozen=True):
    moves: list[Move]  # the move to make now, then how the turn would go on
    words: list[Phrase]  # one for each move
    reasons: list[Phrase]


def _following(rules: Rules[S], view: S, move: Move) -> tuple[S, Decision | None]:
    """The view after a move, and the seat's next decision if that can be foreseen."""
    after, mover = rules.copy(view), rules.decision(view)
    try:
        rules.perform(after, move)
    except RevealReached:
        return rules.preview(view, move), None
    decision = rules.decision(after)
    goes_on = decision and mover and decision.seat == mover.seat and after.turns == view.turns
    return after, decision if goes_on else None


class HintQuestion(NamedTuple):
    """For the bot process. `first` is the open decision, as put to the advising level."""

    first: Question

    def _line(self) -> Iterator[tuple[Any, Move, bool, Any]]:
        """The view before each move, the move, whether it was a choice, and the view after."""
        question, rules = self.first, rules_of(self.first.game)
        for _ in range(_LONGEST_LINE):
            sole = question.decision.sole_move()
            move = sole or question.answer()
            after, decision = _following(rules, question.view, move)
            if decision is None and question.decision.ends_turn:
                after = question.view  # what the refill brings is not the move's doing
            yield question.view, move, sole is None, after
            if decision is None:
                return
            question = question._replace(view=after, decision=decision)

    def answer(self) -> Hint:
        advisor, line = advisor_of(self.first.game), list(self._line())
        chosen = [
            line[0][:2],
            *((view, move) for view, move, is_choice, _ in line[1:] if is_choice),
        ]
        reasons = advisor.reasons(self.first.view, line[-1][3], self.first.decision.seat)
        for view, move in chosen:
            reasons += [r for r in advisor.evident_reasons(view, move) if r not in reasons]
        return Hint([m for _, m in chosen], [advisor.describe(*made) for made in chosen], reasons)


def in_turn(phrases: Sequence[Phrase]) -> Phrase:
    """Several phrases as one: "this; that"."""
    if len(phrases) < 2:
        return phrases[0] if phrases else Phrase("advice.no_reason")
    return Phrase("advice.in_turn", {"first": phrases[0], "rest": in_turn(phrases[1:])})
