"""Plays a few rounds on a sketch, with every seat making quick, greedy turns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from boardgames_qt.bots.alhambra.evaluation import Judge
from boardgames_qt.bots.alhambra.majorities import after_sale
from boardgames_qt.bots.alhambra.purses import with_card
from boardgames_qt.bots.alhambra.sketch import COINS, Coin, Sketch
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import (
    COLLECTOR,
    FINAL_SCORING,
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
    sketch = sketch.copy()
    for _ in islice(greedy_turns(lambda _: judge, sketch, seat, deal), rounds * judge.seats):
        pass
    return judge.advantage(sketch, seat)


def greedy_turns(
    judge_for: Callable[[Sketch], Judge], sketch: Sketch, seat: int, deal: Deal
) -> Iterator[int]:
    """Plays on in place after the seat's turn, and yields each mover before the refill."""
    pile = deal.pile[:]
    while True:
        _refill(sketch, deal.bag, pile)
        if sketch.is_ending:
            return
        seat = (seat + 1) % len(sketch.purses)
        _greedy_turn(judge_for(sketch), sketch, seat)
        yield seat


def final_scores(judge: Judge, sketch: Sketch) -> list[float]:
    """Of a sketch that is ending, by the real scoring and with no weights."""
    ended = judge.with_leftovers_built(sketch)
    _score(ended, FINAL_SCORING, [])
    return ended.points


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
    if seats == 2 and number != FINAL_SCORING:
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
    """Every exact purchase that gains, then the best overpayment or the best money."""
    purses, market, worth = sketch.purses[seat], sketch.market, judge.purse_value
    best_gain, overpayment, now = 0.0, None, []
    for slot, tile in enumerate(market):
        purse = purses[slot]
        value = worth(purse)
        if tile is not None and sum(purse) >= tile.price:
            exact, over = judge.payments(purse, tile.price)
            gain = judge.tile_gain(sketch, seat, tile)
            if exact is not None and gain + worth(exact) > value:
                purses[slot], market[slot], value = exact, None, worth(exact)
                judge.build(sketch, seat, tile)
            else:
                value += judge.reach_value(purse, tile.price, gain)
                if over is not None and gain + worth(over) - value > best_gain:
                    best_gain, overpayment = gain + worth(over) - value, (slot, tile, over)
        now.append(value)

    gain, cards = _best_money(judge, sketch, seat, now)
    if overpayment is not None and best_gain >= gain:
        slot, tile, rest = overpayment
        purses[slot], market[slot] = rest, None
        judge.build(sketch, seat, tile)
        return
    for card in cards:
        sketch.display.remove(card)
        purses[card[1]] = with_card(purses[card[1]], card[0])


def _best_money(
    judge: Judge, sketch: Sketch, seat: int, now: list[float]
) -> tuple[float, tuple[Coin, ...]]:
    """`now` is what each of the seat's purses is worth, with the tile that it could buy."""
    best: tuple[float, tuple[Coin, ...]] = 0.0, ()
    small = {}
    for card in sketch.display:
        value, slot = card
        purse, tile = with_card(sketch.purses[seat][slot], value), sketch.market[slot]
        gain = judge.purse_value(purse) - now[slot]
        if tile is not None and sum(purse) >= tile.price:
            gain += judge.reach_value(purse, tile.price, judge.tile_gain(sketch, seat, tile))
        if gain > best[0]:
            best = gain, (card,)
        if value < MONEY.several_cards_limit:
            small[card] = gain
    for handful in _handfuls(tuple(small)):
        if (gain := sum([small[card] for card in handful])) > best[0]:
            best = gain, handful
    return best
