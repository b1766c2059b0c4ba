"""A table cut down to what the evaluation reads, cheap enough to play thousands of turns on."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from boardgames_qt.bots.alhambra.majorities import STEPS, Race, Schedule
from boardgames_qt.bots.alhambra.palace_shape import Ground, ground_of
from boardgames_qt.bots.alhambra.purses import Purse
from boardgames_qt.models.alhambra.components import (
    CARDS,
    COLLECTOR,
    CURRENCIES,
    FINAL_SCORING,
    KINDS,
    MONEY,
    SCORING_CARDS,
    TILES,
    Tile,
)
from boardgames_qt.models.alhambra.money import scoring_window
from boardgames_qt.models.alhambra.palace import Layout
from boardgames_qt.models.alhambra.state import State

Coin = tuple[int, int]  # a card's value, and the market slot of its currency
COINS = {card.id: (card.value, CURRENCIES.index(card.currency)) for card in CARDS.values()}

_TILES_PER_CARD = 0.6  # about how many tiles are bought for each card drawn
# With fewer tiles than these still to come to a seat, room and then money lose their use.
_BUILDING_HORIZON, _SPENDING_HORIZON = 5, 3


class Pace(NamedTuple):
    """How much of the game is left."""

    schedule: Schedule
    tiles: float  # still to come to each seat
    building: float  # from 1 down to 0: how much room to grow still matters
    spending: float  # likewise for money


class Sketch(Struct):
    purses: list[list[Purse]]  # by seat and slot
    races: dict[str, Race]
    layouts: list[Layout]
    grounds: list[Ground]  # `hard`'s playouts change these but not the layouts
    reserves: list[int]
    points: list[float]
    market: list[Tile | None]
    display: list[Coin]
    bag: int
    # Each scoring card in the pile, with how many money cards may lie above it.
    windows: tuple[tuple[int, range], ...]
    drawn: int = 0  # money cards, since the windows were taken

    def copy(self) -> Sketch:
        return Sketch(
            [purses[:] for purses in self.purses],
            self.races.copy(),
            self.layouts[:],
            self.grounds[:],
            self.reserves[:],
            self.points[:],
            self.market[:],
            self.display[:],
            self.bag,
            self.windows,
            self.drawn,
        )

    @property
    def is_ending(self) -> bool:
        return self.market.count(None) > self.bag

    def pace(self) -> Pace:
        seats, left = len(self.purses), self.bag - self.market.count(None) + 1
        if left <= 0:
            return Pace(((FINAL_SCORING, 0),), 0.0, 0.0, 0.0)
        schedule, unsold = [], left + len(self.market) - 1
        drawn = self.drawn + MONEY.display - len(self.display)
        for number, window in self.windows:
            cards = max(max(window.start - drawn, 0) + window.stop - drawn, 0) / 2
            schedule.append((number, min(round(STEPS * _TILES_PER_CARD * cards / unsold), STEPS)))
        if seats == 2 and self.windows:
            left -= left // COLLECTOR.bag_divisor_after_second_scoring
        return Pace(
            (*schedule, (FINAL_SCORING, STEPS)),
            left / seats,
            min(left / seats / _BUILDING_HORIZON, 1),
            min((left / seats + 0.5) / _SPENDING_HORIZON, 1),
        )


def sketch_of(view: State) -> Sketch:
    seats = range(len(view.hands))
    unsold = [*view.bag, *filter(None, view.market), *(entry.tile for entry in view.waiting)]
    aside = [unsold] if view.collector is None else [list(view.collector), unsold]
    holdings = [view.palace(seat).counts for seat in seats]
    holdings += [Counter(TILES[tile].kind for tile in tiles) for tiles in aside]
    return Sketch(
        purses=[_purses(hand) for hand in view.hands],
        races={kind: tuple([holding[kind] for holding in holdings]) for kind in KINDS},
        layouts=view.palaces[:],
        grounds=[ground_of(layout) for layout in view.palaces],
        reserves=[len(reserve) for reserve in view.reserves],
        points=[sum(scoring.total(seat) for scoring in view.scorings) for seat in seats],
        # What is still in the market once the leftovers are handed out goes to nobody.
        market=[None if view.phase == "leftover" else TILES.get(tile) for tile in view.market],
        display=[COINS[card] for card in view.display if card],
        bag=len(view.bag),
        windows=tuple(
            (number, scoring_window(card, view.first_pile_size, view.pile))
            for number, card in enumerate(SCORING_CARDS, 1)
            if card in view.pile
        ),
    )


def _purses(hand: tuple[str, ...]) -> list[Purse]:
    coins = sorted([COINS[card] for card in hand])
    return [tuple([v for v, its in coins if its == slot]) for slot in range(len(CURRENCIES))]
