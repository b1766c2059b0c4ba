"""Which moves a player has, and why any other is refused."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import Final

from boardgames_qt.models.alhambra.building_rules import fault_in
from boardgames_qt.models.alhambra.components import CARDS, CURRENCIES, FOUNTAIN, MONEY, TILES
from boardgames_qt.models.alhambra.kinds import Decision, Move, Refusal, RuleBroken, Selection
from boardgames_qt.models.alhambra.money import in_currency, worth
from boardgames_qt.models.alhambra.palace import (
    ORIGIN,
    Layout,
    cell_id,
    palace_of,
    parse_cell,
    with_tile,
    without_cell,
)
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE, State

END_TURN, PASS = Move("end_turn"), Move("pass")
ACTING: Final = ("act", "extra_action")
PLACING: Final = ("place", "leftover")
REDESIGNS = ("add", "remove", "swap")
_NOT_NOW = Refusal("not_now")


def decision(state: State) -> Decision | None:
    seat, phase = state.seat, state.phase
    if phase in ACTING:
        moves = takings(state.display) + _redesigns(state.palaces[seat], state.reserves[seat])
        payments = _payments(state)
        return Decision(seat, phase, moves if moves or payments else (PASS,), payments)
    if phase in PLACING:
        return Decision(
            seat, phase, _placings(state), values={"count": len(state.waiting_for(seat))}
        )
    if phase == "end_turn":
        return Decision(seat, phase, (END_TURN,), suggested=END_TURN, ends_turn=True)
    return None


def takings(display: list[str]) -> tuple[Move, ...]:
    return _takings(tuple(display))


@lru_cache(maxsize=64)
def _takings(display: tuple[str, ...]) -> tuple[Move, ...]:
    cards = sorted(filter(None, display))
    small = [card for card in cards if CARDS[card].value < MONEY.several_cards_limit]
    groups: list[tuple[str, ...]] = [(card,) for card in cards]
    for size in range(2, len(small) + 1):
        groups += (g for g in combinations(small, size) if worth(g) <= MONEY.several_cards_limit)
    return tuple([Move("take", picks=group) for group in groups])


def _payments(state: State) -> tuple[Selection, ...]:
    purses = _purses(state.hands[state.seat])
    return tuple(
        Selection(Move("buy", tile), purse, 1, len(purse), worths, TILES[tile].price)
        for (purse, worths), tile in zip(purses, state.market, strict=True)
        if tile and sum(worths) >= TILES[tile].price
    )


@lru_cache(maxsize=64)
def _purses(hand: tuple[str, ...]) -> list[tuple[tuple[str, ...], tuple[int, ...]]]:
    """Each currency's cards and their values."""
    purses = [in_currency(hand, currency) for currency in CURRENCIES]
    return [(purse, tuple([CARDS[card].value for card in purse])) for purse in purses]


@lru_cache(maxsize=512)
def _redesigns(layout: Layout, reserve: tuple[str, ...]) -> tuple[Move, ...]:
    palace = palace_of(layout)
    moves = [Move("remove", palace.tiles[cell], RESERVE) for cell in palace.removable]
    for tile in reserve:
        moves += [Move("add", tile, cell_id(cell)) for cell in palace.places_for(tile)]
        moves += [Move("swap", tile, cell_id(cell)) for cell in palace.swaps_for(tile)]
    return tuple(moves)


def places_aside(state: State) -> tuple[str, ...]:
    """Where a waiting tile may always go."""
    can_give = state.collector is not None and state.phase != "leftover"
    return (RESERVE, COLLECTOR_PLACE) if can_give else (RESERVE,)


def _placings(state: State) -> tuple[Move, ...]:
    palace = state.palace(state.seat)
    return tuple(
        Move("place", entry.tile, place)
        for entry in state.waiting_for(state.seat)
        for place in (*map(cell_id, palace.places_for(entry.tile)), *places_aside(state))
    )


def check(state: State, move: Move) -> Refusal | None:
    phase, kind = state.phase, move.kind
    if phase == "over":
        return Refusal("game_over")
    if move.amount or (move.picks and kind not in ("take", "buy")):
        return _NOT_NOW
    if kind in ("take", "buy", "pass", *REDESIGNS):
        if phase not in ACTING:
            return Refusal("actions_over")
        if kind == "take":
            return _NOT_NOW if move.piece or move.place else _check_taking(state, move.picks)
        if kind == "buy":
            return _check_purchase(state, move)
        if kind == "pass":
            offered = decision(state)
            return None if offered and offered.allows(move) else Refusal("must_act")
        return _check_redesign(state, move)
    if phase in ACTING and kind in ("place", "end_turn"):
        return Refusal("must_act")
    if kind == "place" and phase in PLACING:
        return _check_placing(state, move)
    if move == END_TURN:
        return None if phase == "end_turn" else Refusal("must_place")
    return _NOT_NOW


def _check_taking(state: State, cards: tuple[str, ...]) -> Refusal | None:
    if (
        not cards
        or len(set(cards)) < len(cards)
        or not all(c and c in state.display for c in cards)
    ):
        return Refusal("not_on_display")
    if len(cards) > 1 and worth(cards) > MONEY.several_cards_limit:
        return Refusal(
            "over_limit", {"total": worth(cards), "limit": MONEY.several_cards_limit}, cards
        )
    return None


def _check_purchase(state: State, move: Move) -> Refusal | None:
    hand, cards = state.hands[state.seat], move.picks
    if not move.piece or move.piece not in state.market:
        return Refusal("not_in_market")
    if len(set(cards)) < len(cards) or not all(card in hand for card in cards):
        return Refusal("not_in_hand")
    currency, price = CURRENCIES[state.market.index(move.piece)], TILES[move.piece].price
    if foreign := tuple(card for card in cards if CARDS[card].currency != currency):
        return Refusal("wrong_currency", {"currency": currency}, foreign)
    if worth(cards) < price:
        held = worth(in_currency(hand, currency))
        rule: RuleBroken = "cannot_afford" if held < price else "underpaid"
        offered = held if held < price else worth(cards)
        return Refusal(rule, {"currency": currency, "price": price, "short": price - offered})
    if move.place and move.place not in places_aside(state) and parse_cell(move.place) is None:
        return Refusal("no_such_place")
    return None


def _check_redesign(state: State, move: Move) -> Refusal | None:
    layout, palace = state.palaces[state.seat], state.palace(state.seat)
    tile, cell = move.piece, parse_cell(move.place)
    if tile == FOUNTAIN or (move.kind == "swap" and cell == ORIGIN):
        return Refusal("fountain", marks=(cell_id(ORIGIN),))
    if any(entry.tile == tile for entry in state.waiting):
        return Refusal("just_bought")
    if move.kind == "remove":
        source = palace.cell_of(tile)
        if source is None or move.place != RESERVE:
            return _NOT_NOW if source is None else Refusal("only_to_reserve")
        return None if source in palace.removable else fault_in(without_cell(layout, source))
    if tile not in state.reserves[state.seat]:
        return Refusal("not_in_reserve")
    if cell is None or (move.kind == "swap" and cell not in palace.tiles):
        return _not_a_place(state, move.place)
    if cell in (palace.swaps_for(tile) if move.kind == "swap" else palace.places_for(tile)):
        return None
    if move.kind == "swap":
        layout = without_cell(layout, cell)
    return fault_in(with_tile(layout, cell, tile))


def _not_a_place(state: State, place: str) -> Refusal:
    is_a_gift = place == COLLECTOR_PLACE and state.collector is not None
    return Refusal("only_purchases" if is_a_gift else "no_such_place")


def _check_placing(state: State, move: Move) -> Refusal | None:
    if all(entry.tile != move.piece for entry in state.waiting_for(state.seat)):
        return Refusal("must_place")
    return check_place(state, state.palaces[state.seat], move.piece, move.place)


def check_place(state: State, layout: Layout, tile: str, place: str) -> Refusal | None:
    """Why a waiting tile could not go there, were the palace `layout`."""
    if place in places_aside(state):
        return None
    cell = parse_cell(place)
    if cell is None:
        return _not_a_place(state, place)
    return (
        None
        if cell in palace_of(layout).places_for(tile)
        else fault_in(with_tile(layout, cell, tile))
    )
