"""Whether a state, such as one from an edited save, could have come about in play."""

from __future__ import annotations

from boardgames_qt.models.core.hexgrid import mask_of
from boardgames_qt.models.core.rules import ImpossibleState, audit_pieces
from boardgames_qt.models.harmonies.board import GRIDS, Board
from boardgames_qt.models.harmonies.components import (
    BOX,
    CARDS,
    COLOUR_OF,
    CUBES,
    KIND_OF,
    colours_of,
)
from boardgames_qt.models.harmonies.state import Player, State, market_size
from boardgames_qt.models.harmonies.turn import SPIRITS_OFFERED


def _require(holds: object, field: str) -> None:
    if not holds:
        raise ImpossibleState(field)


def audit(state: State) -> None:
    seats = range(len(state.turns))
    _require(len(state.players) == len(seats) > 0, "players")
    _require(state.seat in seats and state.first in seats, "seat")
    _require(state.side in GRIDS, "side")
    _audit_box(state)
    for player in state.players:
        _audit_player(player, state.side)
    _audit_turn(state)


def _audit_box(state: State) -> None:
    """Every piece is somewhere, and in a place meant for its kind."""
    stacks = [stack for player in state.players for stack in player.tokens.values()]
    tokens = [token for pile in (state.bag, state.hand, *state.groups, *stacks) for token in pile]
    spirits = [*state.spirit_pile, *state.offered, *(p.spirit for p in state.players if p.spirit)]
    animals = [*state.deck, *filter(None, state.row)]
    animals += [card for p in state.players for card in p.cards if card != p.spirit]
    for piece in state.discarded:
        (tokens if piece in COLOUR_OF else animals).append(piece)
    audit_pieces(tokens, COLOUR_OF.keys())
    audit_pieces(animals, BOX.animals.keys())
    audit_pieces(spirits, BOX.spirits.keys() if spirits else ())


def _audit_player(player: Player, side: str) -> None:
    board = Board.blank(side)
    for place, tokens in player.tokens.items():
        colours = tuple(colours_of(tokens))
        _require(place in board.grid.cell_named and colours and colours in KIND_OF, place)
        board.set_kind(board.grid.cell_named[place], KIND_OF[colours])
    _require(player.cubes.keys() <= player.tokens.keys(), "cubes")
    board.cubes = mask_of(board.grid.cell_named[place] for place in player.cubes)
    _require(board == player.board, "board")
    for card, placed in player.cards.items():
        _require(0 <= placed <= CARDS[card].cubes, card)
    placed_cubes = [cube for card, placed in player.cards.items() for cube in CUBES[card][:placed]]
    audit_pieces(player.cubes.values(), placed_cubes)
    _require(len(player.unfinished()) <= BOX.card_places, "cards")
    _require(not player.spirit or player.spirit in player.cards, "spirit")


def _audit_turn(state: State) -> None:
    seats = len(state.players)
    _require(len(state.groups) == len(state.row) == market_size(seats), "market")
    _require(all(len(group) in (0, BOX.group_size) for group in state.groups), "groups")
    _require(len(state.offered) in (0, SPIRITS_OFFERED), "offered")
    _require(not (state.offered and state.player.cards), "offered")
    _require(len(state.hand) < BOX.group_size and (state.took_group or not state.hand), "hand")
    for seat, player in enumerate(state.players):
        playing = seat == state.seat and state.took_group
        held = sum(map(len, player.tokens.values())) + playing * len(state.hand)
        _require(held == BOX.group_size * (state.turns[seat] + playing), "turns")
    if not state.over:
        to_place = len(state.hand) if state.took_group else BOX.group_size
        _require(state.player.board.empty_count >= to_place, "board")
        _require(state.took_group or any(state.groups), "groups")
