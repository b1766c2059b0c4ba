"""Finds the turns of a game where `hard` would have done most better.

Each turn is played again by `hard` from the same position, with all that the seat did not know
dealt anew, so that no real secret can sway a finding. Both outcomes are judged by `hard`'s
evaluation before anything is refilled, and without the luck of the cards drawn on the way.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import Struct

from boardgames_qt.bots.advice import ADVISING_LEVEL, in_turn
from boardgames_qt.bots.levels import question_for
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.core.chance import Chance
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


class _Line(NamedTuple):
    """One way to play a turn."""

    outcome: Any  # the seat's view
    moves: list[Move]
    words: list[Phrase]  # one for each move that was a choice
    foreseen: int  # how many of those come before any reveal


class TurnQuestion(NamedTuple):
    """One seat's unbroken run of moves within a turn. It pickles, for the bot process."""

    setup: Setup
    state: Any
    step: int
    moves: list[Move]

    def _play(self, start: Any, seat: int, choose: Callable[[Match[Any]], Move | None]) -> _Line:
        advisor = advisor_of(self.setup.game)
        match = Match(rules_of(self.setup.game), self.setup)
        match.resume(match.rules.copy(start), [], [])
        moves: list[Move] = []
        words: list[Phrase] = []
        foreseen = 0
        first_view = view = match.view(seat)
        while (decision := match.decision) and decision.seat == seat and (move := choose(match)):
            moves.append(move)
            if len(moves) == 1 or decision.sole_move() is None:
                words.append(advisor.describe(view, move))
                if match.state.chance.reveals == start.chance.reveals:
                    foreseen += 1
            match.submit(move)
            is_over = match.state.turns != start.turns
            if not (is_over and decision.ends_turn):
                view = match.view(seat)
            if is_over or len(moves) == _LONGEST_TURN:
                break
        return _Line(advisor.without_luck(view, first_view, seat), moves, words, foreseen)

    def answer(self) -> Finding | None:
        rules = rules_of(self.setup.game)
        advisor = advisor_of(self.setup.game)
        decision = rules.decision(self.state)
        assert decision is not None
        seat = decision.seat
        recorded = iter(self.moves)
        played = self._play(self.state, seat, lambda _: next(recorded, None))
        guess = rules.deal(rules.view(self.state, seat), Chance(self.step))
        better = self._play(guess, seat, lambda match: question_for(match, ADVISING_LEVEL).answer())

        def worth(line: _Line) -> float:
            return sum(advisor.worth(line.outcome, seat).values())

        loss = round(worth(better) - worth(played), 1)
        # Past a reveal, the alternative rests on guessed cards.
        told = better.words[: better.foreseen]
        if loss < _LEAST_LOSS or told == played.words[: len(told)]:
            return None
        return Finding(
            seat=seat,
            turn=self.state.turns[seat] + 1,
            step=self.step,
            loss=loss,
            played=in_turn(played.words),
            better=in_turn(told),
            why=in_turn(advisor.reasons(played.outcome, better.outcome, seat)),
            better_moves=better.moves[: better.foreseen],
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
    left_at = {departure.seat: departure.after_steps for departure in match.departures}
    runs = groupby(range(len(steps)), key=lambda n: (steps[n].seat, sum(states[n].turns)))
    for (seat, _), run in runs:
        numbers = list(run)
        is_still_going = numbers[-1] == len(steps) - 1 and states[-1].turns == states[-2].turns
        is_played_out = match.finished and not match.is_cut_short
        is_own = numbers[-1] < left_at.get(seat, len(steps))
        if seat in seats and is_own and (is_played_out or not is_still_going):
            moves = [steps[number].move for number in numbers]
            yield TurnQuestion(match.setup, states[numbers[0]], numbers[0], moves)


def costliest(findings: Iterable[Finding | None]) -> list[Finding]:
    """The worst first. Of a turn that others' moves cut in parts, only the worst part counts."""
    worst: dict[tuple[int, int], Finding] = {}
    for finding in sorted(filter(None, findings), key=lambda finding: -finding.loss):
        worst.setdefault((finding.seat, finding.turn), finding)
    return list(worst.values())[:MOST_FINDINGS]
