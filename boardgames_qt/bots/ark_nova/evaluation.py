"""One seat's position as named features, each in points of the final score."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.grounds import (
    Home,
    bonuses_in_reach,
    free_homes,
    full_map_chance,
    site_nearness,
)
from boardgames_qt.bots.ark_nova.horizon import turns_to_break
from boardgames_qt.bots.ark_nova.prices import CONSERVATION, Prices, clipped
from boardgames_qt.bots.ark_nova.prospects import Promise, Prospects
from boardgames_qt.models.ark_nova.board import BOARD, appeal_income
from boardgames_qt.models.ark_nova.cards import FINAL_CARDS, PROJECTS, SPONSORS, Animal
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.placement import around
from boardgames_qt.models.ark_nova.scoring import income_effects
from boardgames_qt.models.ark_nova.state import State, Zoo

_CARDS_A_TURN = 0.6  # how fast a hand can be played out
_NEARER = 0.7  # what is left of a track's bonus for each step to it


class _Estate(NamedTuple):
    """All that changes only when a card is played, a building placed or a tile taken."""

    prospects: Prospects
    homes: list[Home]
    income: int  # money, besides that for appeal
    features: dict[str, float]
    total: float


class _Hand(NamedTuple):
    cards: float
    enclosures: float
    ready: int  # animals that could be played now
    homeless: int  # the size of the best animal that lacks only a home
    has_sponsor: bool


def _home_for(animal: Animal, homes: list[Home]) -> Home | None:
    for home in homes:
        if home.special:
            fits = home.special == animal.special and animal.spaces <= home.size
        else:
            fits = 0 < animal.size <= home.size
        if fits and home.rock >= animal.rock and home.water >= animal.water:
            return home
    return None


class Judge:
    """Judges one seat's positions at one horizon. A card that is not `known` counts as average."""

    def __init__(self, prices: Prices, seat: int, known: Container[str]) -> None:
        self.prices, self.weights, self.seat, self.known = prices, prices.weights, seat, known
        self._prospects: dict[object, Prospects] = {}
        self._estates: dict[object, _Estate] = {}
        self._blank = Promise(self.weights["unseen_card"] * prices.usable)
        self._ranks = [
            self.weights["next_card"] ** rank * clipped(prices.turns * _CARDS_A_TURN + 0.4 - rank)
            for rank in range(12)
        ]

    def estate(self, state: State) -> _Estate:
        zoo = state.zoos[self.seat]
        held = tuple([card for card in zoo.hand if card in PROJECTS and card in self.known])
        standing = (
            *(zoo.animals, zoo.sponsors, zoo.partners, zoo.universities, zoo.upgraded, zoo.opened),
            *(zoo.reputation, zoo.markers, zoo.speciality, zoo.map, held),
        )
        key = (standing, zoo.buildings, zoo.finals, zoo.workers, zoo.conservation)
        estate = self._estates.get(key)
        if estate is None:
            if standing not in self._prospects:
                self._prospects[standing] = Prospects(self.prices, state, self.seat, held)
            estate = self._estates[key] = self._survey(state, zoo, self._prospects[standing])
        return estate

    def _survey(self, state: State, zoo: Zoo, prospects: Prospects) -> _Estate:
        prices, weights, money, income = self.prices, self.weights, 0, 0.0
        for effect in income_effects(zoo)[1:]:
            size = size_of(state, self.seat, effect)
            money += size * (effect.what == "money")
            income += prices.each_break(effect, size)
        kiosks = sum(b.cells for b in zoo.buildings if b.kind == "kiosk")
        for building in zoo.buildings:
            if not building.used and building.kind.startswith("enclosure"):
                income += 0.7 * prices.income * (around(building.cells) & kiosks).bit_count()
        filling = BOARD.full_map_appeal * weights["full_map"] * full_map_chance(prices, zoo)
        features = {
            "conservation": self._conservation(zoo),
            "income": income,
            "projects": prospects.projects,
            "sponsors": prospects.sponsors,
            "icons": prospects.icon * sum(zoo.icons.values())
            + weights["science"] * prices.lasting * min(4, zoo.icons.get("science", 0)),
            "upgrades": sum(map(prices.upgrade, zoo.upgraded)),
            "workers": prices.workers(zoo.workers),
            "reputation": self._reputation(zoo),
            "partners": self._partners(zoo),
            "map": bonuses_in_reach(prices, zoo.map, zoo.covered) + filling,
            "final_scoring": self._final_scoring(state, zoo, prospects),
        }
        return _Estate(prospects, free_homes(zoo), money, features, sum(features.values()))

    def _conservation(self, zoo: Zoo) -> float:
        """The first steps are worth less only to a zoo that ends among them."""
        prices, track, have = self.prices, BOARD.conservation, zoo.conservation
        at_full_rate = CONSERVATION * (have - len(BOARD.targets) + 1) - BOARD.targets[-1]
        points = -BOARD.targets[have] * (1 - prices.usable) + at_full_rate * prices.usable
        ahead = [(track.upgrade_at, prices.bonus("upgrade"))]
        ahead += [(space, prices.bonus("money_10")) for space in track.tiles_at]
        share = self.weights["milestone"] * prices.usable
        return points + share * sum(w * _NEARER ** (at - have) for at, w in ahead if at > have)

    def _reputation(self, zoo: Zoo) -> float:
        prices, have = self.prices, zoo.reputation
        ahead = sum(
            prices.bonus(bonus) * _NEARER ** (space - have)
            for space, bonus in BOARD.reputation.bonuses.items()
            if have < space <= zoo.reputation_cap
        )
        reach = self.weights["reputation"] * have * prices.lasting
        return reach + self.weights["milestone"] * ahead * prices.usable

    def _partners(self, zoo: Zoo) -> float:
        prices, layout = self.prices, zoo.layout
        worth = self.weights["partner_zoo"] * len(zoo.partners) * prices.lasting
        if zoo.hand_limit > BOARD.hand_limit:
            worth += self.weights["hand_limit"] * prices.useful_breaks
        for bonuses, have in (
            (layout.partner_zoo_bonuses, len(zoo.partners)),
            (layout.university_bonuses, len(zoo.universities)),
        ):
            for steps, bonus in enumerate(bonuses[have:]):
                if bonus:
                    share = self.weights["next_tile"] ** ((steps + 1) * prices.patience)
                    worth += share * prices.bonus(bonus) * prices.usable
        return worth

    def _final_scoring(self, state: State, zoo: Zoo, prospects: Prospects) -> float:
        finals = sorted(
            prospects.end_effect(state, FINAL_CARDS[card].effect)
            if card in self.known and card in FINAL_CARDS
            else 2.0 * CONSERVATION
            for card in zoo.finals
        )
        if len(finals) > 1 and not state.finals_discarded:
            spare = 0.3 * self.prices.usable  # either may yet turn out the better
            finals[:2] = [spare * finals[0] + (1 - spare) * finals[1]]
        ends = (effect for card in zoo.sponsors for effect in SPONSORS[card].end)
        return sum(finals) + sum(prospects.end_effect(state, effect) for effect in ends)

    def promise(self, prospects: Prospects, card: str) -> Promise:
        return prospects.promise(card) if card in self.known else self._blank

    def card_worth(self, state: State, card: str) -> float:
        """One card by itself, for choosing among cards."""
        estate, zoo = self.estate(state), state.zoos[self.seat]
        worth, chance, _, animal = self.promise(estate.prospects, card)
        if animal and _home_for(animal, estate.homes):
            worth += self.weights["housed"] * self.prices.usable
        elif animal:
            worth *= site_nearness(zoo.map, zoo.covered, animal.size, animal.rock, animal.water)
        return worth * chance

    def _hand(self, state: State, zoo: Zoo, estate: _Estate) -> _Hand:
        """The best cards get the homes and the money first."""
        prices, weights, homes = self.prices, self.weights, estate.homes[:]
        promises = [self.promise(estate.prospects, card) for card in zoo.hand]
        promises.sort(key=lambda promise: -promise.worth * promise.chance)
        cash, income = zoo.money, estate.income + appeal_income(zoo.appeal)
        wait = turns_to_break(state)
        later = income * clipped(prices.turns - wait) / (1 + 0.25 * wait)
        cell = BOARD.price_per_cell * prices.coin
        worths, housing, ready, homeless, has_sponsor = [], 0.0, 0, 0, False
        for worth, chance, price, animal in promises:
            if animal is None:
                has_sponsor |= chance == 1 and worth > self._blank.worth
                worths.append(worth * chance)
                continue
            home = _home_for(animal, homes)
            if home is None:
                price += BOARD.price_per_cell * (animal.size or 3)
                homeless = homeless or (animal.size or 3) * (chance == 1)
                chance *= clipped(prices.turns / 2 - 0.4) * site_nearness(
                    zoo.map, zoo.covered, animal.size, animal.rock, animal.water
                )
            if price > cash:
                short = (price - max(cash, 0)) / (later + 1)
                chance *= 1 - weights["unaffordable"] * clipped(0.4 + 0.4 * short)
            if home is not None and chance > 0.3:
                homes.remove(home)
                if home.special:
                    homes.insert(0, home._replace(size=home.size - animal.spaces))
                ready += chance == 1
                used = (animal.size or 1.5) * cell + weights["housed"] * prices.usable
                spare = (
                    weights["empty_home"] * cell * (animal.spaces if home.special else home.size)
                )
                housing += max(spare, chance * used)
            if chance > 0.3:
                cash -= price
            worths.append(worth * chance)
        worths.sort(reverse=True)
        limit, kept = zoo.hand_limit, clipped(weights["overflow"] * wait)
        cards = 0.0
        for rank, (worth, share) in enumerate(zip(worths, self._ranks, strict=False)):
            cards += worth * share * (1 if rank < limit else kept ** (1 + 0.5 * (rank - limit)))
        share = weights["empty_home"] * clipped(prices.turns / 6)
        for home in homes:
            if home.special:
                housing += weights["special_home"] * clipped(prices.turns / 12) * cell * home.size
            else:
                housing += share * (cell * min(home.size, 3.5) + 0.6 + 0.3 * min(home.terrain, 2))
                share *= weights["next_home"]
        return _Hand(cards, housing, ready, homeless, has_sponsor)

    def _row(self, state: State, zoo: Zoo, estate: _Estate, hand: _Hand) -> float:
        """The actions that have work waiting should lie in the high slots."""
        weights = self.weights
        can_work = 1.0 if zoo.free_workers else clipped(1 - turns_to_break(state) / 4)
        urges = {
            "animals": weights["row_animals"] * (0.4 + 0.5 * min(hand.ready, 2)),
            "build": weights["row_build"] * (0.4 + 0.2 * hand.homeless),
            "cards": weights["row_cards"] * max(0.2, 1.4 - 0.3 * len(zoo.hand)),
            "association": weights["row_association"]
            * can_work
            * (1 + 0.7 * estate.prospects.can_support),
            "sponsors": weights["row_sponsors"] * (0.6 + 0.6 * hand.has_sponsor),
        }
        worth = 0.0
        for slot, action in enumerate(zoo.row, -2):
            worth += slot * urges[action]
        for action in zoo.multipliers:
            worth += (
                weights["effect_multiplier"]
                * clipped(turns_to_break(state) / 3)
                * 2
                * urges[action]
            )
        return worth * self.prices.usable

    def _attacks(self, state: State, zoo: Zoo) -> float:
        tokens = 0.0
        for other in state.zoos:
            if other.venom or other.constricted:
                share = -1 if other is zoo else 1 / (len(state.zoos) - 1)
                tokens += share * (len(other.venom) + len(other.constricted))
        return self.weights["attack"] * tokens * self.prices.usable

    def _changing(self, state: State, estate: _Estate) -> dict[str, float]:
        zoo, prices = state.zoos[self.seat], self.prices
        hand = self._hand(state, zoo, estate)
        return {
            "appeal": zoo.appeal,
            "appeal_income": prices.appeal_income(zoo.appeal),
            "money": prices.cash(zoo.spendable),
            "x_tokens": prices.bonus("x_token_1") * zoo.x_tokens * (1.1 - 0.07 * zoo.x_tokens),
            "hand": hand.cards,
            "enclosures": hand.enclosures,
            "action_row": self._row(state, zoo, estate, hand),
            "attacks": self._attacks(state, zoo),
        }

    def features(self, state: State) -> dict[str, float]:
        estate = self.estate(state)
        return {**estate.features, **self._changing(state, estate)}

    def value(self, state: State) -> float:
        """The sum of the features. The state must not be changed afterwards."""
        estate = self.estate(state)
        return estate.total + sum(self._changing(state, estate).values())
