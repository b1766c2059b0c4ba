"""What a hand and the empty enclosures are worth together."""

from __future__ import annotations

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.powers import area_reward, home_area
from boardgames_qt.bots.ark_nova.prices import Prices, clipped
from boardgames_qt.bots.ark_nova.prospects import Promise
from boardgames_qt.bots.ark_nova.sites import (
    AQUARIUM,
    Home,
    building_for,
    cells_for,
    home_for,
    occupy,
    site_nearness,
)
from boardgames_qt.models.ark_nova.board import BOARD, BuildingKind
from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.state import Zoo

_CARDS_A_TURN = 0.6  # how fast a hand can be played out
_MOST_CARDS = 12
_LIKELY = 0.3  # an animal with a lower chance of being played reserves neither home nor money


class Outlook(NamedTuple):
    """How a held card stands, once the better ones have had their homes and money."""

    promise: Promise
    standing: str  # what it is, and the first thing that keeps it from being played
    chance: float
    share: float  # of it that counts, for its place in the queue and the hand limit


class Hand(NamedTuple):
    cards: float
    enclosures: float
    ready: int  # animals that could be played now
    homeless: int  # the size of the best animal that lacks only a home
    has_sponsor: bool
    outlooks: Sequence[Outlook] = ()


class HandJudge:
    def __init__(self, prices: Prices) -> None:
        self.prices, self.weights = prices, prices.weights
        self._cell = BOARD.price_per_cell * prices.coin
        self._time_to_build = clipped(prices.turns / 2 - 0.4)
        playable = min(prices.turns, prices.turns * _CARDS_A_TURN + 0.4)
        self._shares = [
            self.weights["next_card"] ** rank * clipped(playable - rank)
            for rank in range(_MOST_CARDS)
        ]

    def _housed(self, worth: float) -> float:
        """What an animal gains by needing no Build action."""
        return min(self.weights["housed"] * self.prices.usable, worth)

    def card(self, zoo: Zoo, homes: list[Home], promise: Promise) -> float:
        worth, chance, _, animal, _ = promise
        if animal and home_for(animal, homes):
            worth += self._housed(worth)
        elif animal:
            worth *= self._site(zoo, animal, building_for(zoo, animal, homes))
        return worth * chance

    def hand(
        self, zoo: Zoo, homes: list[Home], promises: list[Promise], income: int, wait: float
    ) -> Hand:
        """The best cards get the homes and the money first. `wait` is the turns to the break."""
        weights, homes, cash = self.weights, homes[:], zoo.money
        coming = income * clipped(self.prices.turns - wait) / (1 + 0.25 * wait)
        housing, ready, homeless, has_sponsor = 0.0, 0, 0, False
        queue: list[tuple[float, str, float, Promise]] = []
        for promise in sorted(promises, key=lambda p: -p.worth * p.chance):
            worth, chance, price, animal, _ = promise
            if animal is None:
                has_sponsor |= chance == 1 and worth > self.prices.unseen_card
                queue.append((worth * chance, self._standing(promise), chance, promise))
                continue
            home = home_for(animal, homes)
            standing = "unmet" if chance < 1 else "homeless" if home is None else "housed"
            if home is None:
                kind = building_for(zoo, animal, homes)
                size = kind.size if kind else 0
                price += BOARD.price_per_cell * size
                homeless = homeless or size * (chance == 1)
                chance *= self._time_to_build * self._site(zoo, animal, kind)
            if price > cash:
                standing += "_unpaid"
                short = (price - max(cash, 0)) / (coming + 1)
                chance *= 1 - weights["unaffordable"] * clipped(0.4 + 0.4 * short)
            if chance > _LIKELY:
                cash -= price
                if home is not None:
                    ready += chance == 1
                    housing += self._reserve(homes, home, animal, worth, chance)
                    if home.cells & home_area(zoo, animal):
                        housing += chance * weights["paying_home"] * area_reward(self.prices, zoo)
            queue.append((worth * chance, standing, chance, promise))
        queue.sort(key=itemgetter(0), reverse=True)
        shares = self._played_out(len(queue), zoo.hand_limit + len(zoo.stored), wait)
        cards, outlooks = 0.0, []
        for (worth, standing, chance, promise), share in zip(queue, shares, strict=False):
            cards += worth * share
            outlooks.append(Outlook(promise, standing, chance, share))
        return Hand(cards, housing + self._spare(homes), ready, homeless, has_sponsor, outlooks)

    def _standing(self, promise: Promise) -> str:
        """Of a card that is no animal."""
        edition = self.prices.edition
        if promise.card in edition.sponsors:
            return "sponsor" if promise.chance == 1 else "sponsor_unmet"
        return "project" if promise.card in edition.projects else "unseen"

    def _reserve(
        self, homes: list[Home], home: Home, animal: Animal, worth: float, chance: float
    ) -> float:
        """Takes the animal's room out of `homes`, and gives its worth."""
        room = occupy(homes, home, animal)
        used = cells_for(animal) * self._cell + self._housed(worth)
        return max(self.weights["empty_home"] * self._cell * room, chance * used)

    def _played_out(self, cards: int, limit: int, wait: float) -> list[float]:
        """Cards beyond the hand limit count only as far as there is time before the break."""
        kept = clipped(self.weights["overflow"] * wait)
        return [
            share if rank < limit else share * kept ** (1 + 0.5 * (rank - limit))
            for rank, share in enumerate(self._shares[:cards])
        ]

    def _spare(self, homes: list[Home]) -> float:
        """Homes for animals that have yet to be found."""
        weights, turns, total = self.weights, self.prices.turns, 0.0
        share = weights["empty_home"] * clipped(turns / 6)
        for home in homes:
            if home.special:
                special = weights["aquarium_room" if home.special == AQUARIUM else "special_home"]
                total += special * clipped(turns / 12) * self._cell * home.size
            else:
                total += share * (
                    self._cell * min(home.size, 3.5) + 0.6 + 0.3 * min(home.terrain, 2)
                )
                share *= weights["next_home"]
        return total

    def _site(self, zoo: Zoo, animal: Animal, kind: BuildingKind | None) -> float:
        if kind is None:
            return 0.0
        needs = (animal.standard_size, animal.rock, animal.water)
        return site_nearness(zoo.map, zoo.covered, *needs, self.prices.edition, kind.id)
