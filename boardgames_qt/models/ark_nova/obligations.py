"""What a turn still owes: the money for venom, and a deed for an action that has begun."""

from __future__ import annotations

from copy import copy

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.state import State, Zoo


def venom_shortfall(zoo: Zoo) -> int:
    """The money that must come in before the turn can pay for its venom."""
    return max(0, BOARD.abilities.venom_money - zoo.money) if zoo.owes_venom else 0


def after_venom(zoo: Zoo) -> Zoo:
    """The zoo as it would be if it paid for its venom now."""
    paid = copy(zoo)
    paid.money = zoo.spendable
    paid.owes_venom = False
    return paid


def action_waits(state: State) -> bool:
    """Whether an action that has done nothing yet lies beneath the question being asked."""
    # Beneath any action lie the turn's end and the action's card.
    between = state.stack[2:-1] if state.phase == "turn" else None
    return any(STEPS[frame.step].owes_a_move(frame) for frame in between) if between else False


def is_bound(state: State) -> bool:
    """Whether the seat that decides could make a move that leaves its turn no legal end."""
    seat = state.stack[-1].seat
    return seat == state.seat and (state.zoos[seat].owes_venom or action_waits(state))


def is_in_doubt(state: State) -> bool:
    """Whether the turn relies on something that it has yet to bring in."""
    return venom_shortfall(state.zoos[state.seat]) > 0 or action_waits(state)


def is_plainly_met(state: State) -> bool:
    """Whether the turn can end legally with nothing more coming in."""
    if is_in_doubt(state):
        return False
    frame = state.stack[-1]
    step = STEPS[frame.step]
    if not step.owes_a_move(frame):
        return True
    return step.is_open(state, after_venom(state.zoos[frame.seat]), frame)
