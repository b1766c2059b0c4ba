"""The answers that the first release gave unasked, and which its saves therefore lack.

It kept the money for venom back all through the turn, began Animals only with an animal that was
playable already, and let no card be declined.
"""

from __future__ import annotations

from boardgames_qt.models.ark_nova.engine import STEPS, for_sale
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.obligations import after_venom, venom_shortfall
from boardgames_qt.models.ark_nova.state import Frame, State
from boardgames_qt.models.ark_nova.steps.base import DONE, can_sell
from boardgames_qt.models.ark_nova.steps.sponsors import FUNDRAISE


def _former_moves(state: State, frame: Frame) -> list[Move]:
    step, zoo = STEPS[frame.step], state.zoos[frame.seat]
    moves = list(step.moves(state, after_venom(zoo), frame))
    if venom_shortfall(zoo):
        moves = [move for move in moves if move == FUNDRAISE or move.piece == "sponsors"]
    if step.decision == "action":
        moves = [move for move in moves if move.piece not in zoo.venom]
        moves += [move for move in step.moves(state, zoo, frame) if move.piece in zoo.venom]
    return moves


def former_answer(state: State) -> Move | None:
    frame = state.stack[-1]
    step, zoo = STEPS[frame.step], state.zoos[frame.seat]
    if step.decision in ("pick", "end_turn"):
        return None
    moves = _former_moves(state, frame)
    may_stop = step.may_stop(frame) and frame.step != "take_card"
    if may_stop:
        may_sell = step.spends and can_sell(state, frame.seat)
        is_open = moves or (may_sell and any(step.useful_sales(state, after_venom(zoo), frame)))
        return None if is_open else DONE
    moves += [Move("sell", card) for card in for_sale(state, after_venom(zoo), frame)]
    return moves[0] if len(moves) == 1 else None
