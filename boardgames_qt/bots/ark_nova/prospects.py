"""What projects and cards promise a zoo, as far as that does not depend on its money or map."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.powers import area_reward, home_area
from boardgames_qt.bots.ark_nova.prices import CONSERVATION, Prices, clipped
from boardgames_qt.bots.ark_nova.sites import cells_for
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.cards import Animal, Project, Sponsor, ZooCard
from boardgames_qt.models.ark_nova.counts import count_for, size_of, tally
from boardgames_qt.models.ark_nova.effects import CONTINENTS, Effect, Trigger
from boardgames_qt.models.ark_nova.gains import reef_effects
from boardgames_qt.models.ark_nova.maps import EdgeBonus
from boardgames_qt.models.ark_nova.projects import (
    fitting_animals,
    has_supported,
    marker_cards,
    posted_project,
)
from boardgames_qt.models.ark_nova.requirements import animal_price, conditions, waivers
from boardgames_qt.models.ark_nova.state import OPEN, Posted, State

# How often a zoo sets off a trigger in a whole game; an icon's owner goes looking for it.
_TRIGGERED = {
    "icon_played": 3.5,
    "new_kind": 7.0,
    "covered_beside": 14.0,
    "border_bonus_covered": 3.0,
    "released": 1.0,
    "speciality_played": 3.0,
    "pavilion_built": 2.5,
}
_RARE_ICONS = {"bear": 0.4, "petting_zoo": 0.3}
_BY_A_RIVAL = 0.7
_SHRINKING = (
    *("empty_cells", "empty_sixes", "open_kiosks"),
    *("isolated_water", "isolated_rock", "isolated_bonuses"),
)
_USUAL_RELEASE = 6  # the appeal of an animal that has yet to be found
_TURNS_A_PROJECT = 3.5
_MOST_LACKING = 2


class Promise(NamedTuple):
    """A card in the hand."""

    worth: float
    chance: float = 1.0  # that its conditions will be met; 1 if they are
    price: int = 0
    animal: Animal | None = None
    card: str = "unseen"


# The most points that a project has open to a zoo that finds 0, 1 and 2 more things.
Reach = tuple[float, ...]


class Prospects:
    def __init__(self, prices: Prices, state: State, seat: int, held: tuple[str, ...]) -> None:
        """`held` is the projects in the hand."""
        self.prices = prices
        self.weights = prices.weights
        self.state = state
        self.seat = seat
        self.zoo = state.zoos[seat]
        self._edition = state.edition
        self.tokens = {
            space: self._token(edge)
            for space, edge in enumerate(self.zoo.layout.left_edge)
            if space not in self.zoo.opened
        }
        self._support = (
            self.weights["token"] * max(self.tokens.values(), default=0)
            - self.weights["project_effort"] * prices.usable
        )
        self._step = self.weights["project_step"] ** prices.patience
        self._unmet = self.weights["unmet"] ** prices.patience
        self._wanted: dict[str, float] = defaultdict(float)  # what one more of a count would add
        self._promises: dict[str, Promise] = {}
        self.can_support = False
        self._dwellers = self._worth_now(reef_effects(self.zoo))  # each time that they are stirred
        self._stirrings = self.weights["reef"] * prices.lasting  # by dwellers yet to be found
        self.reef = self._dwellers * self._stirrings
        posted = state.base_projects + state.played_projects
        best_first = sorted(map(self._notice, posted), reverse=True)
        self.posted_reach = [reach for _, reach in best_first]
        self.projects = sum(
            worth * clipped(prices.turns / _TURNS_A_PROJECT + 0.7 - rank)
            for rank, (worth, _) in enumerate(best_first)
        )
        self.held_reach: list[tuple[str, Reach]] = []  # with each project's kind
        for card in held:
            worth, reach = self._notice(Posted(card))
            self._promises[card] = Promise(self.weights["own_project"] * worth, card=card)
            self.held_reach.append((self._edition.projects[card].kind, reach))
        self.sponsors = sum(
            self._lasting(self._edition.sponsors[card]) for card in self.zoo.sponsors
        )

    def _worth_now(self, effects: Iterable[Effect]) -> float:
        return sum(
            self._dwellers
            if effect.do == "reef"
            else self.prices.effect(effect, size_of(self.state, self.seat, effect))
            for effect in effects
        )

    def _token(self, edge: EdgeBonus) -> float:
        return self.prices.recurring(edge.bonus) if edge.income else self.prices.bonus(edge.bonus)

    def _notice(self, posted: Posted) -> tuple[float, Reach]:
        """What a project promises. It also notes which icons would help."""
        project = self._edition.projects[posted.card]
        if not self.tokens or has_supported(self.zoo, self.seat, posted):
            return 0.0, ()
        worth, with_one_more, reach = 0.0, 0.0, [0.0] * (_MOST_LACKING + 1)
        for payoff, missing in self._levels(project, posted):
            for found in range(max(0, missing), len(reach)):
                reach[found] = max(reach[found], payoff + self._support)
            payoff = (payoff + self._support) * self.weights["project"] * self.prices.usable
            self.can_support |= missing <= 0 < payoff
            worth = max(worth, payoff * self._step ** max(0, missing))
            with_one_more = max(with_one_more, payoff * self._step ** max(0, missing - 1))
        kinds = {"category_kinds": self._edition.categories, "continent_kinds": CONTINENTS}
        lacking = [i for i in kinds.get(project.about, ()) if i not in self.zoo.icons]
        for icon in lacking or [project.about]:
            self._wanted[icon] += with_one_more - worth
        return worth, tuple(reach)

    def _levels(self, project: Project, posted: Posted) -> list[tuple[float, int]]:
        """The points of each open level, and how many things it lacks."""
        zoo, prices, levels = self.zoo, self.prices, []
        have = tally(zoo, project.about) + len(marker_cards(self.state, zoo, project.id))
        rivals = (s for s in self.state.seats_from(self.seat)[1:] if s not in posted.levels)
        is_posted = posted_project(self.state, project.id) is not None
        counts = [tally(self.state.zoos[rival], project.about) for rival in rivals if is_posted]
        rivals_have = max(counts, default=0)
        for level, holder in zip(project.levels, posted.levels, strict=True):
            if holder != OPEN:
                continue
            points = CONSERVATION * level.conservation + 0.5 * level.reputation * prices.bonus(
                "reputation_2"
            )
            if project.kind == "management":
                points += self._worth_now(level.rewards + (() if is_posted else project.on_play))
            if project.counts:
                share = self.weights["contested"] if level.need <= rivals_have else 1
                levels.append((points * share, level.need - have))
                continue
            fitting = fitting_animals(zoo, project, level) if have else []
            if project.kind == "release":
                appeals = (self._edition.animals[card].appeal for card in fitting)
                lost = min(appeals, default=_USUAL_RELEASE + 2)
                points -= lost * prices.appeal - level.sizes[0] * prices.coin
            levels.append((points, 0 if fitting else 2 if have else 3))
        return levels

    def _trigger(self, trigger: Trigger) -> float:
        if trigger.when == "speciality_played" and self.zoo.speciality not in ("", trigger.what):
            return 0.0
        times = _TRIGGERED[trigger.when] * _RARE_ICONS.get(trigger.what, 1) * self.prices.lasting
        times *= 1 + trigger.any_zoo * _BY_A_RIVAL * (len(self.state.zoos) - 1)
        # Money that comes later is worth less than it is now.
        later = 0.7 if trigger.effect.what == "money" else 0.85
        each = self.prices.effect(trigger.effect, trigger.effect.n)
        return self.weights["trigger"] * times * each * later

    def _lasting(self, sponsor: Sponsor) -> float:
        perks = sum(self.weights[f"perk_{perk.rule}"] for perk in sponsor.perks)
        return perks * self.prices.lasting + sum(map(self._trigger, sponsor.triggers))

    def end_effect(self, state: State, effect: Effect) -> float:
        """What an end effect will pay, if the zoo goes on growing."""
        prices, now = self.prices, float(size_of(state, self.seat, effect))
        points = CONSERVATION if effect.what == "conservation" else 1
        if effect.per in _SHRINKING:
            return points * now * (1 - clipped(1.2 * prices.early))
        if not effect.steps or not prices.turns:
            return points * (now + 0.3 * prices.early * effect.n * (not now))
        steps = effect.steps
        count = count_for(state, self.seat, effect)
        expected = count + self.weights["growth"] * steps[-1] * prices.early
        reached = bisect_right(steps, expected)
        hoped = float(reached)
        if reached < len(steps):
            last = steps[reached - 1] if reached else 0
            hoped += 0.8 * ((expected - last) / (steps[reached] - last)) ** (1 if reached else 2)
        each = effect.pays[-1] / len(steps) if effect.pays else effect.n
        return points * (now + (max(now, hoped * each) - now) * prices.usable)

    def _size(self, effect: Effect, card: ZooCard) -> float:
        """An effect's size once the card's own icons count."""
        size = size_of(self.state, self.seat, effect)
        if effect.per in card.icons and not effect.steps:
            return size + effect.n * card.icons[effect.per] / effect.every
        return size

    def _on_arrival(self, card: ZooCard, effects: tuple[Effect, ...]) -> float:
        prices = self.prices
        worth = card.appeal * prices.appeal + card.conservation * CONSERVATION
        worth += card.reputation * prices.bonus("reputation_1")
        for effect in effects:
            worth += prices.effect(effect, self._size(effect, card))
        for icon, count in card.icons.items():
            worth += count * (self.weights["wanted_icon"] * self._wanted.get(icon, 0) + self.icon)
        for trigger in self.zoo.triggers("icon_played"):
            if trigger.what in card.icons:
                worth += card.icons[trigger.what] * prices.effect(trigger.effect, trigger.effect.n)
        return worth

    @property
    def icon(self) -> float:
        """Any icon, for the conditions and projects that are yet to turn up."""
        return self.weights["icon"] * self.prices.lasting

    def _chance(self, card: ZooCard) -> float:
        missing = 0.0
        for condition in conditions(self.state, self.zoo, card) if card.conditions else ():
            if condition.need == "max_appeal" and condition.missing:
                return 0.0
            missing += condition.missing / (3 if condition.need == "reputation" else 1)
        if not missing:
            return 1.0
        waived = max(0, waivers(self.zoo, card) - self.zoo.camouflage)  # that ends with the turn
        return float(self._unmet ** max(0, missing - waived))

    def _animal(self, animal: Animal) -> Promise:
        zoo, prices = self.zoo, self.prices
        if zoo.speciality and animal.size_class not in ("", zoo.speciality):
            return Promise(0.0, card=animal.id)
        gain = self._on_arrival(animal, self.state.abilities_of(animal))
        if animal.reef:
            gain += self._dwellers + self._worth_now(animal.reef) * (1 + self._stirrings)
        if home_area(zoo, animal):
            gain += self.weights["home_area"] * area_reward(prices, zoo)
        gain += self._wanted.get(f"{animal.size_class}_animals", 0)
        if not animal.size and "petting_zoo" not in zoo.icons:
            gain += self.weights["petting_zoo"] * prices.lasting
        price = animal_price(zoo, animal)
        cost = (price + cells_for(animal) * BOARD.price_per_cell) * prices.coin
        net = max(gain - cost, 0.1 * gain)
        return Promise(self.weights["animal"] * net, self._chance(animal), price, animal, animal.id)

    def _sponsor(self, sponsor: Sponsor) -> Promise:
        prices = self.prices
        gain = self._on_arrival(sponsor, sponsor.immediate) + self._lasting(sponsor)
        gain += sum(prices.each_break(e, self._size(e, sponsor) or e.n) for e in sponsor.income)
        gain += sum(self.end_effect(self.state, effect) for effect in sponsor.end)
        if sponsor.building:
            gain += 0.4 * self._edition.buildings[sponsor.building].size * prices.usable
        net = max(gain - self.weights["sponsor_level"] * sponsor.level, 0.1 * gain)
        return Promise(self.weights["sponsor"] * net, self._chance(sponsor), card=sponsor.id)

    def promise(self, card: str) -> Promise:
        promise = self._promises.get(card)
        if promise is None:
            edition = self._edition
            if card in edition.animals:
                promise = self._animal(edition.animals[card])
            elif card in edition.sponsors:
                promise = self._sponsor(edition.sponsors[card])
            elif card in edition.final_cards:
                promise = Promise(self.end_effect(self.state, edition.final_cards[card].effect))
            else:
                twin = Prospects(self.prices, self.state, self.seat, (card,))
                promise = twin.promise(card)
            self._promises[card] = promise
        return promise
