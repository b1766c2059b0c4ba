"""What a player's own moves do: take money, buy, redesign and place."""

from __future__ import annotations

from collections.abc import Callable

from boardgames_qt.models.alhambra.components import TILES
from boardgames_qt.models.alhambra.kinds import Event, EventKind, Move, MoveKind
from boardgames_qt.models.alhambra.money import worth
from boardgames_qt.models.alhambra.palace import parse_cell, with_tile, without_cell
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE, State, Waiting
from boardgames_qt.models.alhambra.turn_end import end_turn, next_leftover

_REDESIGNED: dict[MoveKind, EventKind] = {
    "add": "redesign_add",
    "remove": "redesign_remove",
    "swap": "redesign_swap",
}
_PUT_ASIDE: dict[str, EventKind] = {RESERVE: "reserved", COLLECTOR_PLACE: "gave"}


def perform(state: State, move: Move) -> list[Event]:
    return _ACTIONS[move.kind](state, move)


def _stop_acting(state: State) -> None:
    state.phase = "place" if state.waiting else "end_turn"


def _take(state: State, move: Move) -> list[Event]:
    for card in move.picks:
        state.display[state.display.index(card)] = ""
    state.hands[state.seat] = tuple(sorted(state.hands[state.seat] + move.picks))
    _stop_acting(state)
    return [Event("took", state.seat, {"cards": sorted(move.picks)}, move.picks)]


def _buy(state: State, move: Move) -> list[Event]:
    seat, tile, cards = state.seat, move.piece, sorted(move.picks)
    state.market[state.market.index(tile)] = ""
    state.hands[seat] = tuple([card for card in state.hands[seat] if card not in cards])
    state.discards += tuple(cards)
    state.waiting += (Waiting(seat, tile, move.place),)
    exact = worth(cards) == TILES[tile].price
    state.phase = "extra_action" if exact else "place"
    return [
        Event(
            "bought_exactly" if exact else "bought", seat, {"tile": tile, "cards": cards}, (tile,)
        )
    ]


def _redesign(state: State, move: Move) -> list[Event]:
    seat, palace = state.seat, state.palace(state.seat)
    cell = palace.cell_of(move.piece) if move.kind == "remove" else parse_cell(move.place)
    assert cell is not None
    layout, reserve = without_cell(palace.layout, cell), state.reserves[seat]
    values = {"tile": move.piece}
    if move.kind != "remove":
        layout = with_tile(layout, cell, move.piece)
        reserve = tuple([tile for tile in reserve if tile != move.piece])
    if move.kind != "add":
        values["old"] = palace.tiles[cell]
        reserve += (palace.tiles[cell],)
    state.palaces[seat], state.reserves[seat] = layout, reserve
    _stop_acting(state)
    return [Event(_REDESIGNED[move.kind], seat, values, tuple(dict.fromkeys(values.values())))]


def _place(state: State, move: Move) -> list[Event]:
    seat, tile = state.seat, move.piece
    state.waiting = tuple([entry for entry in state.waiting if entry.tile != tile])
    if move.place == RESERVE:
        state.reserves[seat] += (tile,)
    elif move.place == COLLECTOR_PLACE:
        state.collector = (*(state.collector or ()), tile)
    else:
        cell = parse_cell(move.place)
        assert cell is not None
        state.palaces[seat] = with_tile(state.palaces[seat], cell, tile)
    kind = _PUT_ASIDE.get(move.place, "built")
    events = [Event(kind, seat, {"tile": tile}, (tile,))]
    if state.phase == "leftover":
        return events + next_leftover(state)
    _stop_acting(state)
    return events


def _pass(state: State, _move: Move) -> list[Event]:
    _stop_acting(state)
    return [Event("passed", state.seat)]


_ACTIONS: dict[str, Callable[[State, Move], list[Event]]] = {
    "take": _take,
    "buy": _buy,
    "add": _redesign,
    "remove": _redesign,
    "swap": _redesign,
    "place": _place,
    "pass": _pass,
    "end_turn": lambda state, _move: end_turn(state),
}
