"""How much of the game is left, which decides what everything but points is worth."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.scoring import track_score
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.ark_nova.steps.turns import SOLO_ROUND_ENDS

GAME_TURNS = 31  # a seat, between good players
_BREAK_STEPS_A_TURN = 0.7
_ACCELERATION = 0.62  # the share of the game played is the share of the track covered, to this


class Horizon(NamedTuple):
    turns: float  # the seat's own, after the present one
    breaks: tuple[float, ...]  # for each break to come, the turns that will be left after it

    def later(self, turns: int, breaks: int) -> Horizon:
        left = max(0.0, self.turns - turns)
        return Horizon(left, tuple(min(left, after) for after in self.breaks[breaks:]))


THE_END = Horizon(0, ())


def turns_to_break(state: State) -> float:
    """How many more turns each seat can expect before the break, after the present one."""
    if state.solo:
        played = state.solo_turns + (state.phase == "turn")
        return next((end - played for end in SOLO_ROUND_ENDS[:-1] if end >= played), GAME_TURNS)
    return state.break_left / (_BREAK_STEPS_A_TURN * len(state.zoos))


def turns_to_finish(zoos: Iterable[Zoo]) -> float:
    """Until the foremost of these zoos ends the game."""
    covered = 1 + min(0, max(map(track_score, zoos))) / BOARD.targets[0]
    return max(1, round(GAME_TURNS * (1 - float(covered**_ACCELERATION))))


def is_last_turn(state: State, seat: int) -> bool:
    if state.solo:
        return state.solo_turns + (state.phase == "turn") >= SOLO_ROUND_ENDS[-1]
    if state.phase == "turn" and state.seat == seat:
        return state.last_turns is not None or track_score(state.zoos[seat]) >= 0
    turns_before = (seat - state.seat - 1) % len(state.zoos)
    under_way = state.phase == "turn"
    return state.last_turns is not None and state.last_turns - under_way <= turns_before


def horizon_of(state: State, seat: int, turns: float | None = None) -> Horizon:
    """`turns` replaces the estimate from the tracks, where the rules fix no number."""
    if state.solo:
        played, last = state.solo_turns + (state.phase == "turn"), SOLO_ROUND_ENDS[-1]
        ends = (end for end in SOLO_ROUND_ENDS[:-1] if end > state.solo_turns)
        return Horizon(max(0, last - played), tuple(last - end for end in ends))
    if state.last_turns is not None:
        return THE_END if is_last_turn(state, seat) else Horizon(1, ())
    turns = turns or turns_to_finish(state.zoos)
    period = state.table.break_steps / (_BREAK_STEPS_A_TURN * len(state.zoos))
    left, breaks = turns - (period if state.phase == "break" else turns_to_break(state)), []
    while left > -1:
        breaks.append(max(0.0, left))
        left -= period
    return Horizon(turns, tuple(breaks))


def fixed_horizon(state: State, seat: int, turns: int) -> Horizon:
    """In a game that lasts just so many turns for each seat."""
    left = turns - state.turns[seat] - (state.phase == "turn" and state.seat == seat)
    return horizon_of(state, seat, left) if left > 0 else THE_END
