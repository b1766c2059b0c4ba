"""What a player can work out from a view: offers, planned building, and the next scoring."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from boardgames_qt.models.alhambra.components import (
    CURRENCIES,
    FINAL_SCORING,
    SCORING_CARDS,
    TILES,
)
from boardgames_qt.models.alhambra.kinds import Move
from boardgames_qt.models.alhambra.legality import ACTING, check_place
from boardgames_qt.models.alhambra.money import best_payment, in_currency, scoring_window, worth
from boardgames_qt.models.alhambra.palace import (
    Cell,
    Layout,
    palace_of,
    parse_cell,
    with_tile,
)
from boardgames_qt.models.alhambra.scoring import Scoring, hold_scoring
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, State, Waiting

_AFTER_THE_TURNS = ("leftover", "over")


class Offer(Struct, frozen=True):
    """A market tile, as one seat stands to it."""

    payment: tuple[str, ...] | None
    surplus: int  # what the best payment wastes; negative when the money falls short
    fits: bool


class Plan(Struct, frozen=True):
    """A seat's waiting tiles, put where they are meant to go as far as the rules allow."""

    moves: tuple[Move, ...]  # in an order that is legal
    failed: tuple[Waiting, ...]  # with no place in mind, or one that will not do
    layout: Layout
    collector: tuple[str, ...] | None


def plan_of(view: State, seat: int, waiting: Sequence[Waiting] | None = None) -> Plan:
    """Follows the seat's own waiting tiles, unless others are given."""
    left = tuple(view.waiting_for(seat) if waiting is None else waiting)
    return _follow(view, Plan((), left, view.palaces[seat], view.collector))


def _follow(view: State, plan: Plan) -> Plan:
    """Tries every order: a tile may build on another, or wall off the cell meant for one."""
    best = plan
    for entry in plan.failed:
        if check_place(view, plan.layout, entry.tile, entry.plan):
            continue
        layout, collector = plan.layout, plan.collector
        if cell := parse_cell(entry.plan):
            layout = with_tile(layout, cell, entry.tile)
        elif entry.plan == COLLECTOR_PLACE:
            collector = (*(collector or ()), entry.tile)
        moves = (*plan.moves, Move("place", entry.tile, entry.plan))
        left = tuple(other for other in plan.failed if other != entry)
        further = _follow(view, Plan(moves, left, layout, collector))
        if not further.failed:
            return further
        if len(further.failed) < len(best.failed):
            best = further
    return best


def offer(view: State, seat: int, tile: str) -> Offer:
    purse = in_currency(view.hands[seat], CURRENCIES[view.market.index(tile)])
    payment = best_payment(purse, TILES[tile].price)
    fits = bool(palace_of(plan_of(view, seat).layout).places_for(tile))
    return Offer(payment, worth(payment or purse) - TILES[tile].price, fits)


def side_matches(layout: Layout, cell: Cell, tile: str) -> dict[int, bool]:
    """For each side of the cell that has a neighbour, whether the tile's wall agrees with it."""
    touching, walled = palace_of(layout).surroundings(cell)
    differing = TILES[tile].walls ^ walled
    return {side: not differing >> side & 1 for side in range(4) if touching >> side & 1}


def is_last_turn(view: State) -> bool:
    """Whether the bag will fail to fill the market when this turn ends."""
    return view.phase not in _AFTER_THE_TURNS and view.market.count("") > len(view.bag)


def may_yet_buy(view: State, seat: int) -> bool:
    """In what is left of its turn, or else in the one that it is waiting for."""
    if view.seat == seat:
        return view.phase in ACTING
    return view.phase not in _AFTER_THE_TURNS and not is_last_turn(view)


def next_scoring(view: State) -> int:
    due = (number for number, card in enumerate(SCORING_CARDS, 1) if card in view.pile)
    return FINAL_SCORING if view.phase in _AFTER_THE_TURNS else next(due, FINAL_SCORING)


def cards_until_scoring(view: State) -> range | None:
    """How many more draws may bring up the next scoring card, if one is still to come."""
    number = next_scoring(view)
    if number == FINAL_SCORING:
        return None
    above = scoring_window(SCORING_CARDS[number - 1], view.first_pile_size, view.pile)
    return range(above.start + 1, above.stop + 1)


def forecast(view: State) -> Scoring:
    """What the next scoring would pay if it were held now."""
    return hold_scoring(next_scoring(view), view.palaces, view.collector)


def forecast_with(view: State, seat: int, plan: Plan) -> Scoring:
    layouts = [*view.palaces[:seat], plan.layout, *view.palaces[seat + 1 :]]
    return hold_scoring(next_scoring(view), layouts, plan.collector)
