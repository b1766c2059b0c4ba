"""One seat's position as named features, each in points of the final score."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import NamedTuple

from boardgames_qt.bots.ark_nova import estate_traits, turn_traits
from boardgames_qt.bots.ark_nova.draft import action_card_worth
from boardgames_qt.bots.ark_nova.hand import Hand, HandJudge
from boardgames_qt.bots.ark_nova.horizon import turns_to_break
from boardgames_qt.bots.ark_nova.learnt import Corrections, Trait, weighed
from boardgames_qt.bots.ark_nova.powers import power_worth
from boardgames_qt.bots.ark_nova.prices import CONSERVATION, Prices, clipped
from boardgames_qt.bots.ark_nova.prospects import Promise, Prospects
from boardgames_qt.bots.ark_nova.sites import Home, bonuses_in_reach, free_homes, full_map_chance
from boardgames_qt.models.ark_nova.board import BOARD, appeal_income
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.placement import around
from boardgames_qt.models.ark_nova.scoring import income_effects
from boardgames_qt.models.ark_nova.state import State, Zoo

_UNSCALED = ("appeal", "conservation", "map_power")
_NEARER = 0.7  # what is left of a track's bonus for each step to it
_NEXT_SLOT = 0.75  # and of a mark, for each slot that its card lies further along the display


class Estate(NamedTuple):
    """All that changes only when a card is played, a building placed or a tile taken."""

    prospects: Prospects
    homes: list[Home]
    income: int  # money, besides that for appeal
    features: dict[str, float]
    total: float  # with the learnt corrections
    traits: Sequence[Trait] = ()


def _scales(features: dict[str, float]) -> list[Trait]:
    """The reckoned features are traits too, so that each can be trusted more or less."""
    return [(f"{name}.scale", worth) for name, worth in features.items() if name not in _UNSCALED]


class Judge:
    """Judges one seat's positions at one horizon. A card that is not `known` counts as average."""

    def __init__(
        self,
        prices: Prices,
        seat: int,
        known: Container[str],
        corrections: Corrections | None = None,
    ) -> None:
        self.prices = prices
        self.corrections = corrections or {}
        self.weights = prices.weights
        self.seat = seat
        self.known = known
        self._prospects: dict[object, Prospects] = {}
        self._estates: dict[object, Estate] = {}
        self._blank = Promise(prices.unseen_card)
        self._hands = HandJudge(prices)

    def estate(self, state: State) -> Estate:
        zoo = state.zoos[self.seat]
        projects = self.prices.edition.projects
        held = tuple(
            [card for card in zoo.hand + zoo.stored if card in projects and card in self.known]
        )
        standing = (
            *(zoo.animals, zoo.sponsors, zoo.partners, zoo.universities, zoo.upgraded, zoo.opened),
            *(zoo.reputation, zoo.markers, zoo.speciality, zoo.map, held),
            *(zoo.kept, zoo.rescued, zoo.claimed, zoo.layout.feature.cells & zoo.covered),
            *(state.base_projects, state.played_projects),
        )
        x_tokens = 0 if self.prices.turns else zoo.x_tokens  # a sponsor scores them at the end
        counts = (zoo.workers, zoo.conservation, x_tokens, len(zoo.stored), len(zoo.tucked))
        key = (standing, zoo.buildings, zoo.finals, counts)
        estate = self._estates.get(key)
        if estate is None:
            if standing not in self._prospects:
                self._prospects[standing] = Prospects(self.prices, state, self.seat, held)
            estate = self._estates[key] = self._survey(state, zoo, self._prospects[standing])
        return estate

    def _survey(self, state: State, zoo: Zoo, prospects: Prospects) -> Estate:
        prices, weights, money, income = self.prices, self.weights, 0, 0.0
        for effect in income_effects(zoo)[1:]:
            size = size_of(state, self.seat, effect)
            money += size * (effect.what == "money")
            income += prices.each_break(effect, size)
        kiosks = sum(b.cells for b in zoo.buildings if b.kind == "kiosk")
        for building in zoo.buildings:
            if not building.used and building.kind.startswith("enclosure"):
                income += 0.7 * prices.income * (around(building.cells) & kiosks).bit_count()
        filling = zoo.layout.full_map_appeal * weights["full_map"] * full_map_chance(prices, zoo)
        bonuses = bonuses_in_reach(prices, zoo.map, zoo.covered)
        if zoo.perk("no_placement_bonus"):
            bonuses = 0.0
        features = {
            "conservation": self._conservation(zoo),
            "income": income,
            "projects": prospects.projects,
            "sponsors": prospects.sponsors,
            "icons": self._icons(zoo, prospects),
            "upgrades": self._upgrades(zoo),
            "reef": prospects.reef,
            "kept_tiles": sum(map(prices.kept_tile, zoo.kept)),
            "workers": prices.workers(zoo.workers),
            "reputation": self._reputation(zoo),
            "partners": self._partners(zoo),
            "map": bonuses + filling,
            "map_power": power_worth(prices, zoo, zoo.covered),
            "final_scoring": self._final_scoring(state, zoo, prospects),
        }
        homes = free_homes(zoo)
        traits = [
            *_scales(features),
            *estate_traits.track_traits(prices, zoo),
            *estate_traits.upgrade_traits(zoo),
            *estate_traits.project_traits(prospects, zoo),
            *estate_traits.card_traits(zoo, self.known),
            *estate_traits.map_traits(zoo, homes),
            *estate_traits.power_traits(zoo, features["map_power"]),
        ]
        total = sum(features.values()) + weighed(self.corrections, traits)
        return Estate(prospects, homes, money, features, total, traits)

    def _conservation(self, zoo: Zoo) -> float:
        """The first steps are worth less only to a zoo that ends among them."""
        prices, track, have = self.prices, BOARD.conservation, zoo.conservation
        at_full_rate = CONSERVATION * (have - len(BOARD.targets) + 1) - BOARD.targets[-1]
        points = -BOARD.targets[have] * (1 - prices.usable) + at_full_rate * prices.usable
        ahead = [(track.upgrade_at, prices.bonus("upgrade"))]
        ahead += [(space, prices.bonus("money_10")) for space in track.tiles_at]
        share = self.weights["milestone"] * prices.usable
        return points + share * sum(w * _NEARER ** (at - have) for at, w in ahead if at > have)

    def _upgrades(self, zoo: Zoo) -> float:
        worth = sum(map(self.prices.upgrade, zoo.upgraded))
        for card in filter(None, map(zoo.alternative, zoo.upgraded)):
            first, second = (action_card_worth(self.weights, card, side) for side in (0, 1))
            worth += (second - first) * self.prices.lasting
        return worth

    def _icons(self, zoo: Zoo, prospects: Prospects) -> float:
        """Research meets many conditions, and each petting zoo animal makes the next one better."""
        science, pets = min(4, zoo.icons.get("science", 0)), zoo.icons.get("petting_zoo", 0)
        special = self.weights["science"] * science + self.weights["petting_zoo"] * (0 < pets < 3)
        return prospects.icon * sum(zoo.icons.values()) + special * self.prices.lasting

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
        if zoo.hand_limit - zoo.kept.count("hand_limit") > BOARD.hand_limit:
            worth += self.weights["hand_limit"] * prices.useful_breaks
        for bonuses, have in (
            (layout.partner_zoo_bonuses, len(zoo.partners)),
            (layout.university_bonuses, len(zoo.universities)),
        ):
            for steps, bonus in enumerate(bonuses[have:]):
                if bonus:
                    share = self.weights["next_tile"] ** ((steps + 1) * prices.patience)
                    worth += share * prices.bonus(bonus) * prices.usable
        for pairs, bonus in enumerate(layout.pair_bonuses, 1):
            lacking = max(0, pairs - len(zoo.partners)) + max(0, pairs - len(zoo.universities))
            if bonus and lacking:
                share = self.weights["next_tile"] ** (lacking * prices.patience)
                worth += share * prices.bonus(bonus) * prices.usable
        return worth

    def _final_scoring(self, state: State, zoo: Zoo, prospects: Prospects) -> float:
        edition = self.prices.edition
        finals = sorted(
            prospects.end_effect(state, edition.final_cards[card].effect)
            if card in self.known and card in edition.final_cards
            else 2.0 * CONSERVATION
            for card in zoo.finals
        )
        if len(finals) > 1 and not state.finals_discarded:
            spare = 0.3 * self.prices.usable  # either may yet turn out the better
            finals[:2] = [spare * finals[0] + (1 - spare) * finals[1]]
        ends = (effect for card in zoo.sponsors for effect in edition.sponsors[card].end)
        return sum(finals) + sum(prospects.end_effect(state, effect) for effect in ends)

    def promise(self, prospects: Prospects, card: str) -> Promise:
        return prospects.promise(card) if card in self.known else self._blank

    def card_worth(self, state: State, card: str) -> float:
        """One card by itself, for choosing among cards."""
        estate, zoo = self.estate(state), state.zoos[self.seat]
        promise = self.promise(estate.prospects, card)
        learnt = self.corrections.get(f"hand.card_{promise.card}", 0.0)
        return self._hands.card(zoo, estate.homes, promise) + learnt * promise.chance

    def _row(self, zoo: Zoo, estate: Estate, hand: Hand, wait: float) -> float:
        """The actions that have work waiting should lie in the high slots."""
        weights = self.weights
        can_work = 1.0 if zoo.free_workers else clipped(1 - wait / 4)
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
        doubled = 2 * weights["effect_multiplier"] * clipped(wait / 3)
        worth += doubled * sum(urges[action] for action in zoo.multipliers)
        return worth * self.prices.usable

    def _attacks(self, state: State, zoo: Zoo) -> float:
        tokens = 0.0
        for other in state.zoos:
            if other.venom or other.constricted:
                share = -1 if other is zoo else 1 / (len(state.zoos) - 1)
                tokens += share * (len(other.venom) + len(other.constricted))
        return self.weights["attack"] * tokens * self.prices.usable

    def _marks(self, state: State) -> float:
        """A marked card comes to the hand as it leaves the display, the first ones soonest."""
        worth = 0.0
        for card, seat in state.marks:
            if seat == self.seat:
                share = self.weights["mark"] * _NEXT_SLOT ** max(0, state.slot_of(card) - 2)
                worth += share * max(self.card_worth(state, card), self.prices.unseen_card / 2)
        return worth * self.prices.usable

    def _changing(self, state: State, estate: Estate) -> tuple[dict[str, float], list[Trait]]:
        zoo, prices = state.zoos[self.seat], self.prices
        promises = [self.promise(estate.prospects, card) for card in zoo.hand + zoo.stored]
        income, wait = estate.income + appeal_income(zoo.appeal), turns_to_break(state)
        hand = self._hands.hand(zoo, estate.homes, promises, income, wait)
        features = {
            "appeal": zoo.appeal,
            "appeal_income": prices.appeal_income(zoo.appeal),
            "money": prices.cash(zoo.spendable),
            "x_tokens": prices.bonus("x_token_1") * zoo.x_tokens * (1.1 - 0.07 * zoo.x_tokens),
            "hand": hand.cards,
            "enclosures": hand.enclosures,
            "action_row": self._row(zoo, estate, hand, wait),
            "attacks": self._attacks(state, zoo),
            "marks": self._marks(state) if state.marks else 0.0,
        }
        traits = [
            *_scales(features),
            *turn_traits.purse_traits(prices, zoo, income, wait),
            *turn_traits.hand_traits(zoo, hand, income, wait),
            *turn_traits.row_traits(zoo, hand, estate.prospects.can_support, wait),
        ]
        return features, traits

    def traits(self, state: State) -> list[Trait]:
        estate = self.estate(state)
        return [*estate.traits, *self._changing(state, estate)[1]]

    def features(self, state: State) -> dict[str, float]:
        estate = self.estate(state)
        changing, traits = self._changing(state, estate)
        features = {**estate.features, **changing, "time": 0.0}
        for name, amount in (*estate.traits, *traits):
            features[name.partition(".")[0]] += self.corrections.get(name, 0.0) * amount
        return features

    def value(self, state: State) -> float:
        """The sum of the features. The state must not be changed afterwards."""
        estate = self.estate(state)
        features, traits = self._changing(state, estate)
        return estate.total + sum(features.values()) + weighed(self.corrections, traits)
