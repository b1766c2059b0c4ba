"""Whether a state, such as one from an edited save, could have come about in play."""

from __future__ import annotations

from collections.abc import Container

from boardgames_qt.models.core.audit import (
    all_among,
    audit_turns,
    has_sound_values,
    impossible,
    require,
)
from boardgames_qt.models.core.hexgrid import mask_of
from boardgames_qt.models.core.rules import audit_pieces
from boardgames_qt.models.harmonies.board import GRIDS, Board
from boardgames_qt.models.harmonies.components import (
    BOX,
    CARDS,
    COLOUR_OF,
    COLOURS,
    CUBES,
    KIND_OF,
    colours_of,
)
from boardgames_qt.models.harmonies.kinds import Event
from boardgames_qt.models.harmonies.state import Player, State, market_size
from boardgames_qt.models.harmonies.turn import SPIRITS_OFFERED


def audit(state: State) -> None:
    seats = range(len(state.players))
    audit_turns(state, len(seats))
    require(state, seat=state.seat in seats, first=state.first in seats)
    require(state, side=state.side in GRIDS)
    _audit_box(state)
    for seat, player in enumerate(state.players):
        _audit_board(player, f"players[{seat}]", state.side)
        _audit_cards(player, f"players[{seat}]")
    _audit_market(state)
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


def _audit_board(player: Player, path: str, side: str) -> None:
    board = Board.blank(side)
    cells = board.grid.cell_named
    for place, tokens in player.tokens.items():
        colours = tuple(colours_of(tokens))
        if place not in cells or not colours or colours not in KIND_OF:
            raise impossible(f"{path}.tokens", {place: tokens})
        board.set_kind(cells[place], KIND_OF[colours])
    require(player, path, cubes=player.cubes.keys() <= player.tokens.keys())
    board.cubes = mask_of(cells[place] for place in player.cubes)
    require(player, path, board=player.board == board)


def _audit_cards(player: Player, path: str) -> None:
    for card, placed in player.cards.items():
        if not 0 <= placed <= CARDS[card].cubes:
            raise impossible(f"{path}.cards.{card}", placed)
    placed_cubes = [cube for card, placed in player.cards.items() for cube in CUBES[card][:placed]]
    audit_pieces(player.cubes.values(), placed_cubes)
    require(
        player,
        path,
        cards=len(player.unfinished()) <= BOX.card_places,
        spirit=not player.spirit or player.spirit in player.cards,
    )


def _audit_market(state: State) -> None:
    places = market_size(len(state.players))
    group_sizes = (len(group) for group in state.groups)
    require(
        state,
        groups=len(state.groups) == places and all_among(group_sizes, (0, BOX.group_size)),
        row=len(state.row) == places,
        bag=len(state.bag) % BOX.group_size == 0,
        discarded=state.solo or not state.discarded,
        offered=not state.offered
        or (len(state.offered) == SPIRITS_OFFERED and not state.player.cards),
    )


def _audit_turn(state: State) -> None:
    require(state, hand=len(state.hand) < BOX.group_size and (state.took_group or not state.hand))
    for seat, player in enumerate(state.players):
        groups_taken = state.turns[seat]
        held = sum(map(len, player.tokens.values()))
        if seat == state.seat and state.took_group:
            groups_taken += 1
            held += len(state.hand)
        require(state, turns=held == BOX.group_size * groups_taken)
    # Those who have had their turn in this round are one ahead, or the game would end unevenly.
    seats = len(state.players)
    in_order = state.turns[state.first :] + state.turns[: state.first]
    rounds, have_played = divmod(sum(state.turns), seats)
    require(
        state,
        turns=in_order == [rounds + 1] * have_played + [rounds] * (seats - have_played),
        seat=state.over or state.seat == (state.first + have_played) % seats,
    )
    if not state.over:
        to_place = len(state.hand) if state.took_group else BOX.group_size
        require(
            state,
            over=state.player.board.empty_count >= to_place,
            groups=state.took_group or any(state.groups),
        )


def is_sound_event(state: State, event: Event) -> bool:
    single: dict[str, Container[object]] = {
        "card": CARDS,
        "colour": COLOURS,
        "cell": GRIDS[state.side].names,
        "points": range(-999, 1000),
    }
    return has_sound_values(event, single, {"cards": CARDS, "colours": COLOURS})
