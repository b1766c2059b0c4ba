"""The legal moves."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import chain, compress

from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import BOX, COLOUR_OF
from boardgames_qt.models.harmonies.habitats import cube_cells
from boardgames_qt.models.harmonies.kinds import Decision, DecisionKind, Move, MoveKind
from boardgames_qt.models.harmonies.state import State

END = Move("end")
Picker = Callable[[tuple[Move, ...]], tuple[Move, ...]]  # kept for programs that import it

_TAKE = {card: Move("card", card) for card in BOX.animals}
_BITS = bytes.maketrans(b"01", b"\0\1")


@cache
def _on_every_cell(kind: MoveKind, piece: str, side: str) -> tuple[Move, ...]:
    return tuple(Move(kind, piece, cell) for cell in GRIDS[side].names)


def _flags(cells: int) -> bytes:
    """A byte for each cell, to pick ready-made moves by without a Python loop."""
    return bin(cells)[:1:-1].encode().translate(_BITS)


def decide(state: State) -> Decision | None:
    if state.over:
        return None
    seat = state.seat
    player = state.players[seat]
    if state.offered:
        return Decision(seat, "spirit", tuple(Move("spirit", card) for card in state.offered))

    board, unfinished = player.board, player.unfinished()
    side = board.side
    moves: list[Move] = []
    for card in unfinished:
        if cells := cube_cells(board, card):
            moves += compress(_on_every_cell("cube", player.next_cube(card), side), _flags(cells))
    has_cube = bool(moves)
    may_take = not state.took_card and len(unfinished) < BOX.card_places and any(state.row)
    if may_take:
        moves += [_TAKE[card] for card in state.row if card]

    if state.took_group and not state.hand:
        may_swap = state.solo and not state.took_card
        if may_swap:
            moves += [Move("swap", card) for card in state.row if card]
        kind = _closing_kind(has_cube, may_take, may_swap)
        return Decision(seat, kind, (*moves, END), ends_turn=True)

    places: dict[str, bytes] = {}
    for token in state.hand or chain(*state.groups):
        colour = COLOUR_OF[token]
        if colour not in places:
            places[colour] = _flags(board.places_for(colour))
        moves += compress(_on_every_cell("place", token, side), places[colour])
    if state.took_group:
        return Decision(seat, "place", tuple(moves), (), {"count": len(state.hand)})
    return Decision(seat, "group", tuple(moves))


def _closing_kind(has_cube: bool, may_take: bool, may_swap: bool) -> DecisionKind:
    """The prompt once the tokens are placed names what is still worth doing."""
    if has_cube:
        return "finish_cube"
    if may_take:
        return "finish_card_or_swap" if may_swap else "finish_card"
    return "finish_swap" if may_swap else "finish"
