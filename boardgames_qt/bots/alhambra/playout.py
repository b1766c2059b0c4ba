"""Plays a few rounds on a sketch, with every seat making quick, greedy turns."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from boardgames_qt.bots.alhambra.evaluation import Judge
from boardgames_qt.bots.alhambra.majorities import after_sale
from boardgames_qt.bots.alhambra.purses import Purse, means_of, with_card
from boardgames_qt.bots.alhambra.sketch import COINS, Coin, Sketch
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import (
    COLLECTOR,
    MONEY,
    PRIZES,
    SCORING_CARDS,
    TILES,
    Tile,
)
from boardgames_qt.models.alhambra.scoring import share_prizes
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.core.chance import Chance


class Deal(NamedTuple):
    """One guess at the face-down piles, each with its top at the end."""

    bag: list[Tile]
    pile: list[Coin | int]  # a number is a scoring card


def guess(view: State, chance: Chance) -> Deal:
    state = RULES.deal(view, chance)
    reshuffled = chance.shuffled(view.discards) if len(view.pile) < len(view.discards) else []
    return Deal(
        [TILES[tile] for tile in state.bag],
        [COINS.get(card) or SCORING_CARDS.index(card) + 1 for card in reshuffled + state.pile],
    )


def play_on(judge: Judge, sketch: Sketch, seat: int, deal: Deal, rounds: int) -> float:
    """The seat's advantage that many rounds after the turn that left this sketch."""
    sketch, pile, mover = sketch.copy(), deal.pile[:], seat
    for _ in range(rounds * judge.seats):
        _refill(sketch, deal.bag, pile)
        if sketch.is_ending:
            break
        mover = (mover + 1) % judge.seats
        _greedy_turn(judge, sketch, mover)
    return judge.advantage(sketch, seat)


def _refill(sketch: Sketch, bag: list[Tile], pile: list[Coin | int]) -> None:
    due = []
    while len(sketch.display) < MONEY.display and pile:
        card = pile.pop()
        if isinstance(card, int):
            due.append(card)
        else:
            sketch.display.append(card)
            sketch.drawn += 1
    market = sketch.market
    while sketch.bag and None in market:
        sketch.bag -= 1
        market[market.index(None)] = bag[sketch.bag]
    for number in due:
        _score(sketch, number, bag)


def _score(sketch: Sketch, number: int, bag: list[Tile]) -> None:
    seats, sketch.windows = len(sketch.points), sketch.windows[1:]
    shares = [share_prizes(r[:-1], PRIZES[kind][number - 1]) for kind, r in sketch.races.items()]
    for seat in range(seats):
        sketch.points[seat] += sketch.grounds[seat].wall + sum(share[seat] for share in shares)
    if seats == 2:
        later = sketch.bag // COLLECTOR.bag_divisor_after_second_scoring
        for _ in range(min(COLLECTOR.after_first_scoring, sketch.bag) if number == 1 else later):
            sketch.bag -= 1
            kind = bag[sketch.bag].kind
            sketch.races[kind] = after_sale(sketch.races[kind], seats)


@lru_cache(maxsize=4096)
def _handfuls(small: tuple[Coin, ...]) -> list[tuple[Coin, ...]]:
    groups = (group for size in range(2, len(small) + 1) for group in combinations(small, size))
    return [g for g in groups if sum(value for value, _ in g) <= MONEY.several_cards_limit]


def _greedy_turn(judge: Judge, sketch: Sketch, seat: int) -> None:
    purses, market, worth = sketch.purses[seat], sketch.market, judge.purse_value
    best_gain, overpayment = 0.0, None
    for slot, tile in enumerate(market):
        purse = purses[slot]
        if tile is None or sum(purse) < tile.price:
            continue
        exact, over = judge.payments(purse, tile.price)
        gain = judge.tile_gain(sketch, seat, tile) - worth(purse)
        if exact is not None:
            if gain + worth(exact) > 0:
                purses[slot], market[slot] = exact, None
                judge.build(sketch, seat, tile)
        elif over is not None:
            gain += worth(over) - _reach(judge, sketch, seat, slot, purse)
            if gain > best_gain:
                best_gain, overpayment = gain, (slot, tile, over)

    def taking(card: Coin) -> float:
        value, slot = card
        before = purses[slot]
        after = with_card(before, value)
        reach = _reach(judge, sketch, seat, slot, after) - _reach(judge, sketch, seat, slot, before)
        return worth(after) - worth(before) + reach

    gains = {card: taking(card) for card in sketch.display}
    cards: tuple[Coin, ...] = ()
    for card, gain in gains.items():
        if gain > best_gain:
            best_gain, cards = gain, (card,)
    small = [card for card in sketch.display if card[0] < MONEY.several_cards_limit]
    for handful in _handfuls(tuple(small)):
        if (gain := sum([gains[card] for card in handful])) > best_gain:
            best_gain, cards = gain, handful
    for value, slot in cards:
        sketch.display.remove((value, slot))
        purses[slot] = with_card(purses[slot], value)
    if overpayment is not None and not cards:
        slot, tile, rest = overpayment
        purses[slot], market[slot] = rest, None
        judge.build(sketch, seat, tile)


def _reach(judge: Judge, sketch: Sketch, seat: int, slot: int, purse: Purse) -> float:
    """The weighted worth of being able to buy the slot's tile with this purse."""
    tile = sketch.market[slot]
    if tile is None or sum(purse) < tile.price:
        return 0.0
    weights, profit = judge.profile.weights, judge.profit(sketch, seat, tile)
    if means_of(purse).sums >> tile.price & 1:
        return weights["exact_in_reach"] * max(profit + judge.action, 0)
    return weights["tile_in_reach"] * max(profit, 0)
