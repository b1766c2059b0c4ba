"""Why a move is illegal."""

from __future__ import annotations

from itertools import chain
from typing import cast

from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import BOX, CARD_OF, CARDS, COLOUR_OF, GROWTH
from boardgames_qt.models.harmonies.habitats import cube_cells, possible_habitats
from boardgames_qt.models.harmonies.kinds import Move, Refusal, RuleBroken
from boardgames_qt.models.harmonies.state import State

_NOT_NOW = Refusal("not_now")


def refuse(state: State, move: Move) -> Refusal | None:
    if state.over:
        return Refusal("game_over")
    if move.kind not in _CHECKS or move.picks or move.amount:
        return _NOT_NOW
    if move.place and move.kind not in ("place", "cube"):
        return _NOT_NOW
    if state.offered and move.kind != "spirit":
        return Refusal("choose_spirit")
    return _CHECKS[move.kind](state, move)


def off_board(board: Board, cell: str) -> Refusal | None:
    if cell in board.grid.cell_named:
        return None
    return Refusal("off_board", {"side": board.side, "cell": cell})


def _spirit(state: State, move: Move) -> Refusal | None:
    if not state.offered:
        return _NOT_NOW
    return None if move.piece in state.offered else Refusal("not_your_spirit")


def _place(state: State, move: Move) -> Refusal | None:
    token, board = move.piece, state.player.board
    if token not in state.hand:
        if token not in chain(*state.groups):
            return Refusal("not_in_market")
        if state.took_group:
            return Refusal("one_group", marks=tuple(state.hand))
    return _stacking(board, COLOUR_OF[token], move.place)


def _stacking(board: Board, colour: str, place: str) -> Refusal | None:
    cell = board.grid.cell_named.get(place)
    if cell is None:
        return off_board(board, place)
    if board.cubes >> cell & 1:
        return Refusal("cube_on_cell", marks=(place,))
    kind = board.kinds[cell]
    if kind in GROWTH[colour]:
        return None
    if any(kind in covered for covered in GROWTH.values()):
        return Refusal(cast(RuleBroken, f"stack_{colour}"), marks=(place,))
    return Refusal("stack_complete", {"land": board.stack(cell).land}, (place,))


def _card(state: State, move: Move) -> Refusal | None:
    if not move.piece or move.piece not in state.row:
        return Refusal("not_in_row")
    if state.took_card:
        return Refusal("one_card", marks=tuple(state.player.cards)[-1:])
    unfinished = state.player.unfinished()
    if len(unfinished) >= BOX.card_places:
        return Refusal("cards_full", {"most": BOX.card_places}, tuple(unfinished))
    return None


def _cube(state: State, move: Move) -> Refusal | None:
    player, card = state.player, CARD_OF.get(move.piece, "")
    if card not in player.unfinished() or move.piece in player.cubes.values():
        return Refusal("not_your_cube")
    if move.piece != player.next_cube(card):
        return Refusal("cube_order", marks=(player.next_cube(card),))
    return off_board(player.board, move.place) or _habitat(player.board, card, move.place)


def _habitat(board: Board, card: str, place: str) -> Refusal | None:
    cell = board.grid.cell_named[place]
    if cube_cells(board, card) >> cell & 1:
        return None
    if board.cubes >> cell & 1:
        return Refusal("cube_taken", marks=(place,))
    wanted, found = CARDS[card].lands[0], board.stack(cell).land
    if found != wanted:
        return Refusal("wrong_land", {"card": card, "wanted": wanted, "found": found}, (place,))
    for habitat in possible_habitats(board, card):
        if habitat.cube_cell == place:
            values = {"card": card, "colours": habitat.missing_colours}
            return Refusal("habitat_unfinished", values, tuple(habitat.missing))
    return Refusal("no_habitat", {"card": card}, (place,))


def _tokens_left(state: State) -> Refusal | None:
    if not state.took_group:
        return Refusal("take_group")
    if state.hand:
        return Refusal("tokens_left", {"count": len(state.hand)}, tuple(state.hand))
    return None


def _swap(state: State, move: Move) -> Refusal | None:
    if not state.solo:
        return Refusal("swap_solo")
    if not move.piece or move.piece not in state.row:
        return Refusal("not_in_row")
    return Refusal("swap_after_card") if state.took_card else _tokens_left(state)


def _end(state: State, move: Move) -> Refusal | None:
    return _NOT_NOW if move.piece else _tokens_left(state)


_CHECKS = {
    "spirit": _spirit,
    "place": _place,
    "card": _card,
    "cube": _cube,
    "swap": _swap,
    "end": _end,
}
