"""A chapter played through by the rules: where each of its steps begins, and what it brings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat, Setup
from boardgames_qt.models.core.values import Move, Refusal
from boardgames_qt.models.lessons.course import LEARNER, Puzzle, Start, Step, course_of
from boardgames_qt.models.lessons.figures import Measures, Stretch, figure_of, stretch_of
from boardgames_qt.models.lessons.notation import read_moves, write_move
from boardgames_qt.models.registry import game_info, rules_of


class Scene(NamedTuple):
    """A step, or the puzzle with its answer as the `moves`."""

    step: Step
    setup: Setup
    lead: tuple[Move, ...]  # all that comes before it
    moves: tuple[Move, ...]
    stretch: Stretch

    @property
    def is_only_watched(self) -> bool:
        return bool(self.moves) and all(step.seat != LEARNER for step in self.stretch.steps)


def lesson_match(setup: Setup, moves: Iterable[Move]) -> Match[Any]:
    match = Match(rules_of(setup.game), setup)
    match.practice.add("lesson")
    _play(match, moves)
    return match


def _play(match: Match[Any], moves: Iterable[Move]) -> None:
    for move in moves:
        if isinstance(refusal := match.submit(move), Refusal):
            number = len(match.steps) + 1
            raise ValueError(f"move {number}, `{write_move(move)}`, is refused: {refusal.rule}")


def _match_at(game: str, start: Start) -> Match[Any]:
    record = course_of(game).games[start.game]
    setup = game_info(game).setup(tuple(map(Seat, record.seats)), record.options, record.seed)
    return lesson_match(setup, read_moves(";".join([*record.lines[: start.after], start.then])))


def _scenes(match: Match[Any], steps: Iterable[Step]) -> Iterator[Scene]:
    earlier = None
    for step in steps:
        lead = tuple(made.move for made in match.steps)
        moves = read_moves(step.play)
        _play(match, moves)
        stretch = stretch_of(match, len(lead), earlier)
        earlier = stretch if moves else earlier
        yield Scene(step, match.setup, lead, moves, stretch)


@cache
def scenes_of(game: str, chapter: str) -> tuple[Scene, ...]:
    """Its steps, and then its puzzle."""
    listed = course_of(game).chapters[chapter]
    puzzle = listed.puzzle
    answer = Step("puzzle", puzzle.point, play=puzzle.answer)
    return (
        *_scenes(_match_at(game, listed.start), listed.steps),
        *_scenes(_match_at(game, puzzle.start), [answer]),
    )


def is_attempt_over(puzzle: Puzzle, match: Match[Any], start: int) -> bool:
    if puzzle.moves and len(match.steps) - start >= puzzle.moves:
        return True
    if match.decision is None or match.decision.seat != LEARNER:
        return True
    return bool(match.state.turns[LEARNER] > match.states()[start].turns[LEARNER])


def missed_goal(puzzle: Puzzle, attempt: Stretch, measures: Measures) -> str | None:
    """The name of the first goal that is not met."""
    for name, goal in puzzle.goals.items():
        if not goal.is_met_by(figure_of(goal.figure, attempt, measures)):
            return name
    return None
