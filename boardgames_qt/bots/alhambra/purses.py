"""A purse is the values of a seat's cards in one currency, sorted."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from boardgames_qt.models.alhambra.components import TILES

Purse = tuple[int, ...]

_FULL = 30  # more than this in one currency adds nothing, which keeps a game moving
_PRICES = [tile.price for tile in TILES.values()]


class Means(NamedTuple):
    total: int
    sums: int  # bit n is set if some of the cards add up to n
    coins: int
    hoard: float  # it grows faster than the coins, so each further coin can count for less
    exact_odds: float  # the share of all tiles that could be paid for exactly


@lru_cache(maxsize=1 << 14)
def means_of(purse: Purse) -> Means:
    sums = 1
    for value in purse:
        sums |= sums << value
    coins, exact = min(sum(purse), _FULL), sum(sums >> price & 1 for price in _PRICES)
    return Means(sum(purse), sums, coins, coins * coins / _FULL, exact / len(_PRICES))


@lru_cache(maxsize=1 << 14)
def with_card(purse: Purse, value: int) -> Purse:
    return tuple(sorted((*purse, value)))


@lru_cache(maxsize=1 << 14)
def after_paying(purse: Purse, price: int) -> tuple[Purse, ...]:
    """What may be left of the purse, after each payment with no card to spare."""
    if price <= 0:
        return (purse,)
    return tuple(
        rest + purse[index + 1 :]
        for index, value in enumerate(purse)
        if purse[index + 1 : index + 2] != (value,)
        for rest in after_paying(purse[:index], price - value)
    )
