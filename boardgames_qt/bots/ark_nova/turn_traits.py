"""The traits that change from turn to turn: the purse, the hand and the action row."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.bots.ark_nova.hand import Hand
from boardgames_qt.bots.ark_nova.learnt import Trait
from boardgames_qt.bots.ark_nova.prices import Prices
from boardgames_qt.models.ark_nova.board import at_strength
from boardgames_qt.models.ark_nova.state import Zoo

_PURSES = (6, 14, 26, 45)  # each coin up to these is worth something more
_APPEALS = (12, 30, 55)
_LONGEST_WAIT = 7
_PROJECT_STRENGTH = 5
_USUAL_CASH = 20


def _nearness(wait: float) -> float:
    """Of the break: 1 if it comes now."""
    return 1 / (1 + 0.5 * wait)


def purse_traits(prices: Prices, zoo: Zoo, income: int, wait: float) -> Iterator[Trait]:
    money, near = zoo.spendable, _nearness(wait) if prices.horizon.breaks else 0
    yield f"time.wait_{min(round(wait), _LONGEST_WAIT)}", 1
    yield "time.wait", min(wait, 2 * _LONGEST_WAIT)
    yield "money.coins", money
    yield "money.before_break", money * near
    for purse in _PURSES:
        yield f"money.within_{purse}", min(money, purse)
        yield f"money.within_{purse}_before_break", min(money, purse) * near
    yield "money.beside_income", min(money, _PURSES[-1]) * (income - _USUAL_CASH) / _USUAL_CASH
    yield "income.each_break", income * prices.useful_breaks
    yield "income.high", max(0, income - 25) * prices.useful_breaks
    yield "income.soon", income * near
    yield "appeal_income.appeal", zoo.appeal
    for appeal in _APPEALS:
        yield f"appeal_income.within_{appeal}", min(zoo.appeal, appeal)
    yield f"x_tokens.held_{zoo.x_tokens}", 1
    yield "x_tokens.count", zoo.x_tokens
    yield f"workers.free_{min(zoo.free_workers, 2)}", 1 - near
    yield "workers.away", len(zoo.at_work) * (1 - near)


def hand_traits(zoo: Zoo, hand: Hand, income: int, wait: float) -> Iterator[Trait]:
    held, near = len(zoo.hand), _nearness(wait)
    yield f"hand.size_{min(held, 8)}", 1
    yield "hand.beyond_limit", max(0, held - zoo.hand_limit)
    yield "hand.beyond_limit_before_break", max(0, held - zoo.hand_limit) * near
    yield "hand.below_limit_before_break", max(0, zoo.hand_limit - held) * near
    means = min(60, zoo.money + income * near)
    yield "hand.with_means", hand.cards * (means - _USUAL_CASH) / _USUAL_CASH
    animals, bill = 0, 0.0
    for (worth, _, price, animal, card), standing, chance, share in hand.outlooks:
        yield f"hand.{standing}", share
        yield f"hand.{standing}_worth", share * worth
        yield f"hand.card_{card}", share * (0.4 + 0.6 * chance)
        if animal:
            animals += chance > 0.25
            bill += price * chance * share
            points = animal.appeal + 3 * animal.conservation
            yield f"hand.{standing}_points", share * points
            yield f"hand.{standing}_price", share * price
            yield "hand.animal_size", share * chance * animal.size
    yield f"hand.animals_{min(animals, 4)}", 1
    yield f"hand.ready_{min(hand.ready, 3)}", 1
    yield "hand.unpaid", max(0, bill - means)
    yield "money.idle", max(0, means - bill)
    if "animals" in zoo.upgraded:
        yield "upgrades.animals_held", min(animals, 3)
    if "build" in zoo.upgraded:
        yield "upgrades.build_means", means


def row_traits(zoo: Zoo, hand: Hand, can_support: bool, wait: float) -> Iterator[Trait]:
    strengths = {action: slot for slot, action in enumerate(zoo.row, 1)}
    for action, slot in strengths.items():
        yield f"action_row.{action}_{slot}", 1
    for action in zoo.upgraded:
        yield f"action_row.{action}_ii", strengths[action] - 3
    yield "action_row.multipliers", len(zoo.multipliers) * (1 - _nearness(wait))

    animals, spare = strengths["animals"], zoo.x_tokens
    yield f"action_row.animals_ready_{min(hand.ready, 2)}", animals - 3
    if hand.ready:
        allowed = at_strength(zoo.action_side("animals").animals, animals)
        yield f"action_row.plays_{min(allowed, hand.ready, 2)}", 1
    if hand.homeless:
        yield "action_row.build_wanted", strengths["build"] - 3
        yield "action_row.build_short", max(0, hand.homeless - strengths["build"] - spare)
    yield "action_row.cards_wanted", (strengths["cards"] - 3) * max(0, 4 - len(zoo.hand))
    yield "action_row.sponsors_for_money", (strengths["sponsors"] - 3) * max(0, 10 - zoo.money)
    if hand.has_sponsor:
        yield "action_row.sponsor_wanted", strengths["sponsors"] - 3
    association = strengths["association"]
    if zoo.free_workers or wait < 1:
        yield "action_row.worker_waiting", association - 3
        if can_support:
            yield "action_row.project_waiting", association - 3
            yield "action_row.project_now", association + spare >= _PROJECT_STRENGTH
    if zoo.free_workers:
        yield "action_row.worker_before_break", (association + spare) * _nearness(wait) * (wait > 0)
