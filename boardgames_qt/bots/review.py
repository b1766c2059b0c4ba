"""Finds the turns of a game that cost most of the final margin.

A quick screen picks the suspect turns. For each, `hard` proposes another, and both are played on
over the same deals. All of it starts from the seat's view, so no secret and no luck sways it.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import Struct

from boardgames_qt.bots.advice import ADVISING_LEVEL, in_turn
from boardgames_qt.bots.comparison import compare
from boardgames_qt.bots.levels import bots_of
from boardgames_qt.bots.playouts import Fork, quick_bot
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.core.values import Move, Phrase
from boardgames_qt.models.registry import rules_of

MOST_FINDINGS = 5
SCREENING_LEVEL = "normal"
_MOST_SUSPECTS = 7  # however many seats are reviewed, which bounds the time
_LEAST_SUSPICION = 0.5  # points
_LONGEST_TURN = 200  # moves


class Line(NamedTuple):
    """One way to play a turn, as far as the seat could foresee it: up to the first reveal."""

    moves: list[Move]
    choices: list[Move]  # without those that had no alternative
    words: list[Phrase]  # one for each choice
    foreseen: Any  # the seat's view after those moves
    outcome: Any  # its view once the turn is finished somehow, blind to what it has drawn


class Finding(Struct, frozen=True):
    seat: int
    turn: int  # the seat's own, from 1
    step: int  # how many of the game's moves came before it
    loss: float  # of final margin, in whole points
    played: Phrase
    better: Phrase
    why: Phrase
    better_moves: list[Move]
    lines: tuple[Line, ...] = ()  # the played one and the better one
    deals: int = 0  # on which both were played on


class TurnQuestion(NamedTuple):
    """One seat's run of moves up to a reveal or its turn's end. It pickles, for the bot process."""

    setup: Setup
    state: Any
    step: int
    moves: list[Move]

    @property
    def seat(self) -> int:
        decision = rules_of(self.setup.game).decision(self.state)
        assert decision is not None
        return decision.seat

    @property
    def view(self) -> Any:
        return rules_of(self.setup.game).view(self.state, self.seat)

    def _line(self, choose: Callable[[Match[Any]], Move | None]) -> Line:
        """Where `choose` gives no move, and past a reveal, the turn is finished quickly."""
        seat, start, advisor = self.seat, self.view, advisor_of(self.setup.game)
        match = Match(rules_of(self.setup.game), self.setup)
        match.resume(match.rules.deal(start, Chance(self.step)), [], [])
        reveals, view = match.state.chance.reveals, start
        line = Line([], [], [], start, None)
        is_foreseen = True
        while (decision := match.decision) and decision.seat == seat:
            move = choose(match) if is_foreseen else None
            if move is None or match.rules.check(match.state, move):
                is_foreseen = False
                move = self._asked(match, SCREENING_LEVEL)
            if is_foreseen:
                line.moves.append(move)
                if not line.choices or decision.sole_move() is None:
                    line.choices.append(move)
                    line.words.append(advisor.describe(view, move))
                line = line._replace(foreseen=match.rules.preview(view, move))
            match.submit_for_good(move)
            is_foreseen = is_foreseen and match.state.chance.reveals == reveals
            is_over = match.state.turns != start.turns
            if not (is_over and decision.ends_turn):
                view = match.view(seat)
            if is_over or len(match.steps) == _LONGEST_TURN:
                break
        return line._replace(outcome=advisor.without_luck(view, start, seat))

    def _asked(self, match: Match[Any], level: str) -> Move:
        assert match.decision is not None
        bot, chance = bots_of(self.setup.game)[level], Chance(self.step + len(match.steps) + 1)
        return bot(match.view(match.decision.seat), match.decision, chance)

    def _lines(self, level: str) -> tuple[Line, Line]:
        recorded = iter(self.moves)
        played = self._line(lambda _: next(recorded, None))
        return played, self._line(lambda match: self._asked(match, level))

    def suspicion(self) -> float:
        """By how much a quick player's turn looks better at a glance."""
        played, other = self._lines(SCREENING_LEVEL)
        if other.moves == played.moves:
            return 0
        advisor = advisor_of(self.setup.game)
        was, could_be = (advisor.worth(line.outcome, self.seat) for line in (played, other))
        return sum(could_be.values()) - sum(was.values())

    def answer(self) -> Finding | None:
        """None unless `hard`'s turn surely ends better."""
        game, seat, view = self.setup.game, self.seat, self.view
        advisor = advisor_of(game)
        played, better = self._lines(ADVISING_LEVEL)
        if better.words == played.words:
            return None
        fork = Fork(game, view, seat, quick_bot(game), advisor.rounds_to_play_on(view))
        comparison = compare(
            fork, played.moves, better.moves, Chance(self.step), advisor.turns_to_compare
        )
        if not comparison.is_sure:
            return None
        return Finding(
            seat=seat,
            turn=view.turns[seat] + 1,
            step=self.step,
            loss=round(comparison.gain),
            played=in_turn(played.words),
            better=in_turn(better.words),
            why=in_turn(advisor.reasons(played.outcome, better.outcome, seat)),
            better_moves=better.moves,
            lines=(played, better),
            deals=len(comparison.gains),
        )


class Screening(NamedTuple):
    """For the bot process."""

    question: TurnQuestion

    def answer(self) -> float:
        return self.question.suspicion()


class Review:
    """The work of a review, as errands that a caller runs one at a time, wherever it likes."""

    def __init__(self, match: Match[Any]) -> None:
        self.seats = seats_to_review(match)
        self.questions = list(turn_questions(match, self.seats))
        self.findings: list[Finding] = []
        self._suspicions: list[float] = []
        self._judged = 0

    def _suspects(self) -> list[TurnQuestion]:
        """Among the turns screened so far, the most suspect first."""
        screened = zip(self._suspicions, self.questions, strict=False)
        ranked = sorted(screened, key=lambda pair: -pair[0])
        suspects = [question for suspicion, question in ranked if suspicion >= _LEAST_SUSPICION]
        return suspects[:_MOST_SUSPECTS]

    @property
    def errand(self) -> Screening | TurnQuestion | None:
        """What to work out next; None when the review is complete."""
        if len(self._suspicions) < len(self.questions):
            return Screening(self.questions[len(self._suspicions)])
        return next(iter(self._suspects()[self._judged :]), None)

    @property
    def progress(self) -> float:
        """From 0 to 1. The whole screen takes about as long as one suspect."""
        if self.errand is None:
            return 1
        screened = len(self._suspicions) / len(self.questions)
        suspects = len(self._suspects()) if screened == 1 else _MOST_SUSPECTS
        return (screened + self._judged) / (1 + suspects)

    def take(self, answer: Finding | float | None) -> None:
        """The answer to `errand`."""
        if isinstance(answer, float | int):
            self._suspicions.append(answer)
        else:
            self._judged += 1
            self.findings = costliest([*self.findings, answer])

    def run(self) -> Iterator[float]:
        """Does all the work here, and gives the progress after each errand."""
        while (errand := self.errand) is not None:
            self.take(errand.answer())
            yield self.progress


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
    is_played_out = match.finished and not match.is_cut_short

    def stretch(number: int) -> tuple[int, int, int]:
        return steps[number].seat, sum(states[number].turns), states[number].chance.reveals

    for (seat, _, _), run in groupby(range(len(steps)), key=stretch):
        numbers = list(run)
        is_still_going = numbers[-1] == len(steps) - 1 and states[-1].turns == states[-2].turns
        is_own = numbers[-1] < left_at.get(seat, len(steps))
        if seat in seats and is_own and (is_played_out or not is_still_going):
            moves = [steps[number].move for number in numbers]
            yield TurnQuestion(match.setup, states[numbers[0]], numbers[0], moves)


def costliest(findings: Iterable[Finding | None]) -> list[Finding]:
    """The worst first. Of a turn that is judged in parts, only the worst part counts."""
    worst: dict[tuple[int, int], Finding] = {}
    for finding in sorted(filter(None, findings), key=lambda finding: -finding.loss):
        worst.setdefault((finding.seat, finding.turn), finding)
    return list(worst.values())[:MOST_FINDINGS]
