"""Hints, written once against the contract.

Everything here works on one seat's view, so no advice can give a secret away.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from boardgames_qt.bots.levels import Question
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.core.chance import RevealReached
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.rules import Rules, S
from boardgames_qt.models.core.values import Move, Phrase
from boardgames_qt.models.registry import rules_of

ADVISING_LEVEL = "hard"
_LONGEST_LINE = 40
_MOST_COMPARED = 24  # other moves, evenly spaced among them all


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
        reasons = reasons or _over_other_moves(self.first, line[0][1], line[0][3])
        return Hint([m for _, m in chosen], [advisor.describe(*made) for made in chosen], reasons)


def _over_other_moves(question: Question, move: Move, after: Any) -> list[Phrase]:
    """For a move that gains nothing, such as a discard: what the next best one would lose."""
    rules, advisor = rules_of(question.game), advisor_of(question.game)
    view, decision = question.view, question.decision
    stride = decision.count() // _MOST_COMPARED + 1
    others = (decision.nth(index) for index in range(0, decision.count(), stride))
    outcomes = [(other, rules.preview(view, other)) for other in others if other != move]
    outcomes.sort(key=lambda pair: -sum(advisor.worth(pair[1], decision.seat).values()))
    for other, outcome in outcomes:
        # Another kind stops elsewhere in the turn, and would be blamed for what comes anyway.
        if other.kind == move.kind and (reasons := advisor.reasons(outcome, after, decision.seat)):
            values = {"other": advisor.describe(view, other), "reasons": in_turn(reasons)}
            return [Phrase("advice.better_than", values)]
    if not outcomes:
        return [Phrase("advice.only_move")]
    return [Phrase("advice.no_worse_than", {"other": advisor.describe(view, outcomes[0][0])})]


def in_turn(phrases: Sequence[Phrase]) -> Phrase:
    """Several phrases as one: "this; that"."""
    if len(phrases) < 2:
        return phrases[0] if phrases else Phrase("advice.no_reason")
    return Phrase("advice.in_turn", {"first": phrases[0], "rest": in_turn(phrases[1:])})


def numbered(moves: Sequence[Phrase]) -> list[Phrase]:
    steps = enumerate(moves, 1)
    return [Phrase("advice.step", {"number": number, "move": move}) for number, move in steps]
