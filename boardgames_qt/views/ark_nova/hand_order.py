"""The order of the cards in a hand. It is the viewer's own arrangement, and never a move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from msgspec import Struct

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.views.ark_nova.zones.cards import LiveCard
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.region import Rows
from boardgames_qt.views.table.watched import Watched

Sorting = Literal["kind", "price", "size", "appeal"]
_SORTINGS: tuple[Sorting, ...] = get_args(Sorting)


class HandOrder(Struct, frozen=True):
    sorting: Sorting | None = None  # new cards fall into place by it
    cards: tuple[str, ...] = ()  # else as they were dragged, with new ones at the end

    def applied_to(self, hand: Iterable[LiveCard], edition: Edition) -> list[LiveCard]:
        if sorting := self.sorting:
            return sorted(hand, key=lambda card: _rank(card, sorting, edition))
        places = {card: place for place, card in enumerate(self.cards)}
        return sorted(hand, key=lambda card: places.get(card.id, len(places)))

    def sorted_otherwise(self) -> HandOrder:
        following = _SORTINGS.index(self.sorting) + 1 if self.sorting else 0
        return HandOrder(_SORTINGS[following % len(_SORTINGS)])


class HandOrders:
    """Each person at the screen keeps an order of their own. This gives the front seat's."""

    def __init__(self, zones: Zones, by_seat: Watched[dict[int, HandOrder]]) -> None:
        self._seating = Rows(zones.seating)
        self._by_seat = by_seat

    def get(self) -> HandOrder:
        return self._by_seat.get().get(self._seating.only.seat, HandOrder())

    def set(self, order: HandOrder) -> None:
        self._by_seat.set(self._by_seat.get() | {self._seating.only.seat: order})


def with_card_moved(cards: Sequence[str], card: str, gap: int) -> HandOrder:
    """Gap 0 is before the first card."""
    before = [other for other in cards[:gap] if other != card]
    after = [other for other in cards[gap:] if other != card]
    return HandOrder(cards=(*before, card, *after))


def _rank(card: LiveCard, sorting: Sorting, edition: Edition) -> tuple[int, str, int, int]:
    """Animals, sponsors, then projects. A sponsor's price is its level."""
    price = card.cost.price if card.cost else 0
    animal = edition.animals.get(card.id)
    if animal is None:
        return 1 if card.id in edition.sponsors else 2, "", 0, price
    if sorting == "kind":
        return 0, next(iter(animal.icons), ""), 0, price
    return 0, "", {"price": price, "size": animal.size, "appeal": -animal.appeal}[sorting], price
