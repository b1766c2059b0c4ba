"""Finds the turns of a game where `hard` would have done most better.

Each turn is played again by `hard` from the same position, with only what that seat knew, and
both outcomes are judged by `hard`'s evaluation before anything is refilled.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import Struct

from boardgames_qt.bots.advice import ADVISING_LEVEL, advisor_of, in_turn
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.core.values import Move, Phrase
from boardgames_qt.models.registry import rules_of

MOST_FINDINGS = 5
_LEAST_LOSS = 0.5  # points
_LONGEST_TURN = 200  # moves


class Finding(Struct, frozen=True):
    seat: int
    turn: int  # the seat's own, from 1
    step: int  # how many of the game's moves came before it
    loss: float
    played: Phrase
    better: Phrase
    why: Phrase
    better_moves: list[Move]


class _Outcome(NamedTuple):
    view: Any
    moves: list[Move]
    words: list[Phrase]
    foreseen: int  # how many of the moves come before any reveal


class TurnQuestion(NamedTuple):
    """One seat's unbroken run of moves within a turn. It pickles, for the bot process."""

    setup: Setup
    state: Any
    step: int
    moves: list[Move]

    def _play(self, choose: Callable[[Match[Any]], Move | None]) -> tuple[int, _Outcome]:
        match, advisor = Match(rules_of(self.setup.game), self.setup), advisor_of(self.setup.game)
        match.resume(match.rules.copy(self.state), [], [])
        assert match.decision is not None
        seat, moves, words, foreseen = match.decision.seat, list[Move](), list[Phrase](), 0
        view = match.view(seat)
        while (decision := match.decision) and decision.seat == seat and (move := choose(match)):
            moves.append(move)
            if len(moves) == 1 or decision.sole_move() is None:
                words.append(advisor.describe(view, move))
                foreseen += match.state.chance.reveals == self.state.chance.reveals
            match.submit(move)
            is_over = match.state.turns != self.state.turns
            if not (is_over and decision.ends_turn):
                view = match.view(seat)
            if is_over or len(moves) == _LONGEST_TURN:
                break
        return seat, _Outcome(view, moves, words, foreseen)

    def answer(self) -> Finding | None:
        advisor, recorded = advisor_of(self.setup.game), iter(self.moves)
        seat, played = self._play(lambda _: next(recorded, None))
        _, better = self._play(lambda match: question_for(match, ADVISING_LEVEL).answer())
        worths = [sum(advisor.worth(outcome.view, seat).values()) for outcome in (played, better)]
        loss = round(worths[1] - worths[0], 1)
        # Past a reveal, the alternative would name cards that nobody has seen.
        told = better.words[: better.foreseen]
        if loss < _LEAST_LOSS or told == played.words[: len(told)] != played.words:
            return None
        why = in_turn(advisor.reasons(played.view, better.view, seat))
        turn, shown = self.state.turns[seat] + 1, better.moves[: better.foreseen]
        return Finding(
            seat, turn, self.step, loss, in_turn(played.words), in_turn(told), why, shown
        )


def seats_to_review(match: Match[Any]) -> list[int]:
    """The people, or everybody if there are none. A game still on keeps rivals' secrets."""
    seats = range(len(match.setup.seats))
    people = [seat for seat in seats if match.setup.seats[seat].is_human]
    if match.finished:
        return people or list(seats)
    return people if len(people) == 1 else []


def turn_questions(match: Match[Any], seats: Collection[int]) -> Iterator[TurnQuestion]:
    """The match must be one that has replayed from its start."""
    states, steps = match.states(), match.steps
    runs = groupby(range(len(steps)), key=lambda n: (steps[n].seat, sum(states[n].turns)))
    for (seat, _), run in runs:
        numbers = list(run)
        is_still_going = numbers[-1] == len(steps) - 1 and states[-1].turns == states[-2].turns
        if seat in seats and (match.finished or not is_still_going):
            moves = [steps[number].move for number in numbers]
            yield TurnQuestion(match.setup, states[numbers[0]], numbers[0], moves)


def costliest(findings: Iterable[Finding | None]) -> list[Finding]:
    """The worst first. Of a turn that others' moves cut in parts, only the worst part counts."""
    worst: dict[tuple[int, int], Finding] = {}
    for finding in sorted(filter(None, findings), key=lambda finding: -finding.loss):
        worst.setdefault((finding.seat, finding.turn), finding)
    return list(worst.values())[:MOST_FINDINGS]
