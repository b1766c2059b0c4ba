"""What one side of an action card gives at each strength, from the figures that play uses."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from boardgames_qt.models.ark_nova.board import BOARD, Side, at_strength, reaches
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.ark_nova.steps.association import task_strength

PRINTED_STRENGTHS = (1, 2, 3, 4, 5)
Yield = Literal["animals", "reputation", "spaces", "draw", "discard", "snap", "levels", "money"]


class Line(NamedTuple):
    what: Yield
    amounts: tuple[int, ...]  # one for each strength; for `snap`, 0 if it is not allowed


class StrengthTable(NamedTuple):
    strengths: tuple[int, ...]
    lines: tuple[Line, ...]
    tasks: tuple[tuple[str, ...], ...] = ()  # those that each strength is the least for


def _yields(action: str, side: Side) -> dict[Yield, Callable[[int], int]]:
    if action == "animals":
        return {
            "animals": lambda strength: at_strength(side.animals, strength),
            "reputation": lambda strength: at_strength(side.animal_reputation, strength),
        }
    if action == "cards":
        return {
            "draw": lambda strength: at_strength(side.draw, strength),
            "discard": lambda strength: at_strength(side.discard, strength),
            "snap": lambda strength: (
                (strength >= side.snap_from) + reaches(strength, side.two_snaps_from)
            ),
        }
    if action == "sponsors":
        return {
            "levels": lambda strength: strength + side.level_bonus,
            "money": lambda strength: strength * side.money_per_strength,
        }
    return {"spaces": lambda strength: strength + side.size_bonus} if action == "build" else {}


def strength_table(zoo: Zoo, action: str, upgraded: bool, reaching: int = 0) -> StrengthTable:
    """A strength beyond the printed ones, which X-tokens can reach, takes the last column."""
    *weaker, strongest = PRINTED_STRENGTHS
    strengths = (*weaker, max(strongest, reaching))
    if action == "association":
        needs = {task: task_strength(zoo, task) for task in BOARD.association.task_strength}
        tasks = (tuple(t for t, need in needs.items() if need == s) for s in PRINTED_STRENGTHS)
        return StrengthTable(strengths, (), tuple(tasks))
    yields = _yields(action, zoo.action_card(action).sides[upgraded])
    lines = (Line(what, tuple(map(amount, strengths))) for what, amount in yields.items())
    return StrengthTable(strengths, tuple(line for line in lines if any(line.amounts)))


class BreakPush(NamedTuple):
    """How an action would move the break token."""

    steps: int
    calls_break: bool


def break_push(view: State, seat: int, action: str, strength: int) -> BreakPush | None:
    """For Cards, and for Sponsors when it takes money. None if the token would not move."""
    steps = strength if action == "sponsors" else view.zoos[seat].action_side(action).break_steps
    steps = min(steps, view.break_left)
    if strength < 1 or not steps:
        return None
    return BreakPush(steps, steps == view.break_left)
