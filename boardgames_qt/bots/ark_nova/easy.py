"""A beginner: it rates each move by rules of thumb, in rough points, and never looks ahead."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cached_property

from boardgames_qt.bots.ark_nova.store import playable_from_store
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.board import at_strength
from boardgames_qt.models.ark_nova.cards import Animal, ZooCard
from boardgames_qt.models.ark_nova.counts import busy_neighbours, size_of
from boardgames_qt.models.ark_nova.engine import family_of
from boardgames_qt.models.ark_nova.housing import building_at, enclosure_size, has_room, homes
from boardgames_qt.models.ark_nova.ids import (
    DECK,
    EXTRA_ACTION,
    EXTRA_HIRE,
    MONEY,
    PARTNER_ZOOS,
    TOKENS,
    WORKER,
    kept_id,
    slot_id,
    suffix,
)
from boardgames_qt.models.ark_nova.kinds import Decision, Move, Selection, step_of
from boardgames_qt.models.ark_nova.maps import cells_of
from boardgames_qt.models.ark_nova.placement import bonuses_under
from boardgames_qt.models.ark_nova.queries import project_progress
from boardgames_qt.models.ark_nova.requirements import animal_price, conditions, waivers
from boardgames_qt.models.ark_nova.state import Building, State
from boardgames_qt.models.core.chance import Chance

_POINTS = {"money": 0.3, "appeal": 1.0, "conservation": 2.8, "reputation": 0.8, "x_token": 0.7}
_OTHER_EFFECT = 1.8
_UPGRADES = {"animals": 5, "association": 4, WORKER: 3.5, "build": 3, "sponsors": 2, "cards": 1}
_DEAD_CARD = 1.5  # a card worth no more than this is better sold or replaced
_EXTRAS = {EXTRA_HIRE: 5.5, EXTRA_ACTION: 1.0}
_AT_ONCE = 99  # a move that uses up no action, and should come before one
_MOST_X_TOKENS = 3
_RICH = 30


class _Beginner:
    def __init__(self, view: State, decision: Decision) -> None:
        self.view = view
        self.edition = view.edition
        self.decision = decision
        self.seat = decision.seat
        self.zoo = view.zoos[self.seat]
        self.about = step_of(decision)

    def _bonus_points(self, bonus: str) -> float:
        effect = self.edition.bonuses[bonus]
        return _POINTS[effect.what] * effect.n if effect.do == "gain" else _OTHER_EFFECT

    def _option_points(self, piece: str) -> float:
        """A bonus less its price."""
        option = self.edition.bonuses[suffix(piece)]
        if option.paid_in in _POINTS:
            each = _POINTS[option.paid_in]
        else:
            cards = self.zoo.hand if option.paid_in == "card" else self._sponsors_in_hand
            each = min(map(self.card_worth, cards))
        return self._bonus_points(suffix(piece)) - option.price * each

    @property
    def _sponsors_in_hand(self) -> list[str]:
        return [card for card in self.zoo.hand if card in self.edition.sponsors]

    def _animals(self, cards: Iterable[str]) -> Iterator[Animal]:
        return filter(None, map(self.edition.animals.get, cards))

    def _missing(self, card: ZooCard) -> int:
        unmet = conditions(self.view, self.zoo, card)
        missing = sum(9 * c.missing if c.need == "max_appeal" else c.missing for c in unmet)
        return max(0, missing - waivers(self.zoo, card))

    @cached_property
    def _wanted_icons(self) -> set[str]:
        posted = self.view.base_projects + self.view.played_projects
        return {self.edition.projects[p.card].about for p in posted if self.seat not in p.levels}

    def _played_points(self, card: ZooCard) -> float:
        printed = ("appeal", "conservation", "reputation")
        points: float = sum(_POINTS[track] * getattr(card, track) for track in printed)
        return 2.5 + points + 1.5 * len(self._wanted_icons.intersection(card.icons))

    def _barred(self, animal: Animal) -> bool:
        return bool(self.zoo.speciality) and animal.size_class not in ("", self.zoo.speciality)

    def card_worth(self, card: str) -> float:
        """What a card is worth in the hand."""
        if card in self.edition.final_cards:
            return size_of(self.view, self.seat, self.edition.final_cards[card].effect)
        if card in self.edition.projects:
            return 7 if project_progress(self.view, self.seat, card).levels else 1
        if card in self.edition.sponsors:
            return 4 / (1 + 2 * self._missing(self.edition.sponsors[card]))
        animal = self.edition.animals[card]
        if self._barred(animal):
            return 0
        worth = self._played_points(animal) - 0.2 * animal_price(self.zoo, animal)
        housed = 1.3 if homes(self.zoo, animal) else 1.0
        return worth * housed / (1 + 3 * self._missing(animal))

    @cached_property
    def _ready_animals(self) -> list[Animal]:
        animals = self._animals(self.zoo.hand + self.zoo.stored)
        return [a for a in animals if not self._missing(a) and not self._barred(a)]

    @cached_property
    def _homeless(self) -> list[Animal]:
        """The animals that could be played but for an enclosure, each home counted once."""
        taken, homeless = set[str](), []
        for animal in sorted(self._ready_animals, key=lambda animal: -animal.size):
            free = [place for place in homes(self.zoo, animal) if place not in taken]
            taken.update(free[:1])
            if not free:
                homeless.append(animal)
        return homeless

    def _build(self, move: Move) -> float:
        zoo = self.zoo
        kind = self.edition.buildings[move.piece]
        cells = cells_of(move.place) or 0
        price = kind.price if self.about == "build_action" else 0
        if kind.aquarium:  # its room counts together with that of the others
            zoo = copy(zoo)
            zoo.add_building(Building(kind.id, cells))
        spare = zoo.money >= _RICH or not price
        if kind.group == "unique" or kind.group == "pavilion":
            points = 1.5 if spare else 0.3
        elif kind.group == "kiosk":
            points = 1.2 * len(busy_neighbours(zoo, cells)) - 0.5
        else:
            building = Building(kind.id, cells)
            tenants = [
                (6.0 if animal_price(zoo, a) + price <= zoo.money + 8 else 2.0)
                - (kind.size - a.size if a.standard_size else 0)
                + 0.2 * a.appeal
                for a in self._homeless
                if has_room(zoo, a, building)
            ]
            if not tenants and price:
                return -1
            housed = len(self._ready_animals) - len(self._homeless)
            points = max(tenants, default=0.5) / (1 + 0.5 * housed)
        bonuses = bonuses_under(zoo.layout, cells).values()
        return points + 0.5 * sum(self._bonus_points(bonus) for bonus in bonuses)

    def _play(self, move: Move) -> float:
        if move.piece in self.edition.sponsors:
            return 1 + self._played_points(self.edition.sponsors[move.piece])
        animal = self.edition.animals[move.piece]
        home = building_at(self.zoo, move.place)
        wasted = max(0, enclosure_size(self.zoo, home) - animal.size) if home else 0
        return self._played_points(animal) + len(animal.abilities) - 0.7 * wasted

    def _support(self, move: Move) -> float:
        card, _, level = move.place.partition("/")
        edge = self.zoo.layout.left_edge[TOKENS.index(move.piece)]
        conservation = self.edition.projects[card].levels[int(level) - 1].conservation
        points = _POINTS["conservation"] * conservation
        early = self.zoo.appeal < 50
        points += self._bonus_points(edge.bonus) * (2 if edge.income and early else 1)
        return points - sum(animal.appeal for animal in self._animals(move.picks))

    def _take(self, move: Move) -> float:
        if move.piece in PARTNER_ZOOS:
            continent = PARTNER_ZOOS[move.piece]
            from_there = sum(continent in animal.icons for animal in self._animals(self.zoo.hand))
            return 4 + from_there + (continent in self._wanted_icons)
        if move.piece in self.edition.tiles:
            return 5
        return 4.5 if move.piece == DECK else self.card_worth(move.piece)

    def _choose(self, move: Move) -> float:
        if self.about == "move_action":
            return 1 if move.place != slot_id(1) else -1
        if self.about == "bonus_tile":
            return self._bonus_points(suffix(move.piece))
        if self.about in ("choose", "area_reward"):
            return self._option_points(move.piece)
        if self.about == "mark":
            return 1 + self.card_worth(move.piece) / self.view.slot_of(move.piece)
        if self.about == "cut_down":
            return -1 if any(move.piece in homes(self.zoo, a) for a in self._ready_animals) else 1
        if self.about == "lift":
            return -1
        return _UPGRADES.get(move.piece, 1 + (move.piece == MONEY))

    def _action(self, move: Move) -> float:
        if move.amount > _MOST_X_TOKENS:
            return -1
        owner = self.view.zoos[self.decision.values["owner"]]
        strength = owner.strength(move.piece) + move.amount
        cost = move.amount * (1.3 if self.zoo.x_tokens < 4 else 0.4)
        points = 0.25 * strength + (move.piece in self.zoo.venom) - cost
        if move.piece == "cards":
            side = owner.action_side(move.piece)
            useful = sum(self.card_worth(card) > 2 * _DEAD_CARD for card in self.zoo.hand)
            hunger = (2.4 + (self.zoo.money >= _RICH)) / (1 + useful)
            return points + hunger * at_strength(side.draw, strength)
        after = RULES.preview(self.view, move)
        decision = RULES.decision(after)
        if decision is None or decision.kind != move.piece:
            return points + 5  # a bonus has come first
        return points + max(map(_Beginner(after, decision).rate, decision.moves))

    def _fundraise(self, move: Move) -> float:
        money: int = self.decision.values["money"]
        return money * (0.7 if self.zoo.money < 12 else 0.3 if self.zoo.money < _RICH else 0.1)

    def _extra(self, move: Move) -> float:
        return _EXTRAS.get(move.piece) or self._option_points(move.piece)

    def _retrieve(self, move: Move) -> float:
        return 4 if move.piece in playable_from_store(self.view) else -_AT_ONCE

    def _spend(self, move: Move) -> float:
        if move.piece == kept_id("extra_shift"):
            is_needed = not self.zoo.free_workers and self.zoo.strength("association") >= 4
            return _AT_ONCE if is_needed and self.about == "action" else -1
        return 1 if self.about == "end_turn" else -1

    def _rescue(self, move: Move) -> float:
        wanted = len(self._wanted_icons.intersection(self.edition.icons_on(move.piece)))
        return 2 + wanted - (self.card_worth(move.piece) if move.piece in self.zoo.hand else 0)

    def rate(self, move: Move) -> float:
        raters: dict[str, Callable[[Move], float]] = self._raters
        points = raters[move.kind](move) if move.kind in raters else 0
        extra_workers = move.amount if self.decision.kind == "association" else 0
        return points - extra_workers

    @cached_property
    def _raters(self) -> dict[str, Callable[[Move], float]]:
        return {
            "action": self._action,
            "x_token": lambda move: 0.8 - 0.1 * self.zoo.strength(move.piece),
            "build": self._build,
            "play": self._play,
            "fundraise": self._fundraise,
            "task": lambda move: 2.5 if self.zoo.reputation < self.zoo.reputation_cap else 0.1,
            "take": self._take,
            "support": self._support,
            "donate": lambda move: self.zoo.money - self.view.donation_price - 4,
            "snap": lambda move: 0.1 + 0.7 * self.card_worth(move.piece),
            "discard": self._replace,
            "sell": self._replace,
            "choose": self._choose,
            "extra": self._extra,
            "retrieve": self._retrieve,
            "spend": self._spend,
            "rescue": self._rescue,
            "boost": lambda move: _AT_ONCE if self._replace(move) > 0 else -1,
        }

    def _replace(self, move: Move) -> float:
        return _DEAD_CARD - self.card_worth(move.piece) if move.piece in self.zoo.hand else -1

    def _would_glide(self, card: str) -> bool:
        is_poor = self.card_worth(card) < 2 * _DEAD_CARD
        return is_poor and "sea_animal" in self.edition.icons_on(card)

    def pick(self, selection: Selection) -> Move:
        worst_first = sorted(selection.options, key=self.card_worth)
        if self.about == "shark_attack":
            prey = sorted(self._animals(selection.options), key=lambda animal: -animal.appeal)
            picks = [animal.id for animal in prey[: selection.most]]
        elif self.about == "glide":
            picks = [c for c in worst_first if self._would_glide(c)][: selection.most]
        elif self.about == "store":
            picks = worst_first[: selection.most]
        elif family_of(self.about) == "gives_up":
            picks = worst_first[: selection.least]
        elif family_of(self.about) == "trades":
            poor = sum(self.card_worth(card) < 2 * _DEAD_CARD for card in worst_first)
            picks = worst_first[: max(selection.least, min(poor, selection.most))]
        else:
            picks = worst_first[::-1][: selection.most]
        return selection.with_picks(tuple(picks))


def easy(view: State, decision: Decision, chance: Chance) -> Move:
    beginner = _Beginner(view, decision)
    if decision.selections:
        return beginner.pick(decision.selections[0])
    if decision.suggested and not decision.ends_turn:
        return decision.suggested
    return max(chance.shuffled(decision.moves), key=beginner.rate)
