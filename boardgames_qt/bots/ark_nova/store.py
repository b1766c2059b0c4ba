"""A stored card pays in every break, so it is taken back only to be played."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.side_moves import with_store_in_hand


def playable_from_store(state: State) -> set[str]:
    """The stored cards that the open decision would let their owner play."""
    frame = state.stack[-1]
    zoo = state.zoos[frame.seat]
    moves = STEPS[frame.step].moves(state, with_store_in_hand(zoo), frame)
    played = {
        move.piece if move.kind == "play" else move.place.partition("/")[0]
        for move in moves
        if move.kind in ("play", "support")
    }
    return played.intersection(zoo.stored)
