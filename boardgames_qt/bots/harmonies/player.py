"""A computer player that plans a turn once, and then makes its moves one by one."""

from __future__ import annotations

import msgspec

from boardgames_qt.bots.harmonies.planner import plan_turn
from boardgames_qt.bots.harmonies.sketch import Step
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.components import COLOUR_OF
from boardgames_qt.models.harmonies.kinds import Decision, Move
from boardgames_qt.models.harmonies.state import State


class PlanningBot:
    """Asked about a view that its latest plan did not foresee, it plans afresh from there."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._foreseen: dict[bytes, Move] = {}

    def __call__(self, view: State, _decision: Decision, chance: Chance) -> Move:
        if move := self._foreseen.get(msgspec.json.encode(view)):
            return move
        group, steps = plan_turn(self._profile, view, chance)
        tokens = view.hand if group is None else view.groups[group]
        first = move = _move(view, tokens, steps[0])
        self._foreseen = {}
        for step in steps[1:]:
            view = RULES.preview(view, move)
            move = _move(view, view.hand or tokens, step)
            self._foreseen[msgspec.json.encode(view)] = move
        return first


def _move(view: State, tokens: list[str] | tuple[str, ...], step: Step) -> Move:
    kind, what, cell = step
    place = view.player.board.grid.names[cell]
    if kind == "place":
        return Move(kind, next(token for token in tokens if COLOUR_OF[token] == what), place)
    if kind == "cube":
        return Move(kind, view.player.next_cube(what), place)
    return Move(kind, what)
