"""What is in the box: a frozen value, which a state and each of its zoos name.

    edition = view.edition              # or zoo.edition
    edition.cards["507"]                # also animals, sponsors, projects, final_cards
    edition.buildings["kiosk"]          # also bonuses, universities, action_cards
    edition.map_of(zoo.map)             # the same as zoo.layout
    card_text("507", view.solo, edition)

A reprint has its original's id, so whatever is cached by an id is cached by the edition too. An
edition is loaded once and hashes by identity, which makes it a cheap key, or field of an `Art`.
Where there is no game, `editions.BASE` is the base game. Names (`card_name`, `name_piece` and the
like) need no edition, and `effect_icons` gives the icon of an effect.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BuildingKind, University
from boardgames_qt.models.ark_nova.cards import (
    Ability,
    ActionCard,
    Animal,
    Card,
    FinalCard,
    Project,
    Sponsor,
)
from boardgames_qt.models.ark_nova.effects import CONTINENTS, OTHER_ICONS, Effect
from boardgames_qt.models.ark_nova.ids import PARTNER_ZOOS, university_id
from boardgames_qt.models.ark_nova.maps import ZooMap, own_map

BASE_POOL = "base"


@dataclass(frozen=True, eq=False, repr=False)
class Edition:
    """Every mapping is by id, in the order of the data, on which the deal depends."""

    id: str
    options: tuple[str, ...]  # the set-up options that it takes to get it
    categories: tuple[str, ...]  # the icons that are kinds of animal
    buildings: Mapping[str, BuildingKind]
    bonuses: Mapping[str, Effect]
    abilities: Mapping[str, Ability]
    animals: Mapping[str, Animal]
    sponsors: Mapping[str, Sponsor]
    projects: Mapping[str, Project]
    final_cards: Mapping[str, FinalCard]
    action_cards: Mapping[str, ActionCard]
    universities: Mapping[str, University]
    maps: Mapping[str, ZooMap]
    bonus_tiles: tuple[str, ...]
    draft_maps: tuple[str, ...]
    map_pools: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # wider drafts
    persons: tuple[str, ...] = ()  # the sponsors that are people
    drafted_actions: tuple[str, ...] = ()  # the alternative action cards
    has_reputation_tile: bool = False

    def __repr__(self) -> str:
        return f"Edition({self.id!r})"

    @cached_property
    def icons(self) -> tuple[str, ...]:
        return (*self.categories, *CONTINENTS, *OTHER_ICONS)

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return {**self.animals, **self.sponsors, **self.projects, **self.final_cards}

    @cached_property
    def base_projects(self) -> tuple[str, ...]:
        return tuple(card for card, project in self.projects.items() if project.base)

    @cached_property
    def zoo_deck(self) -> tuple[str, ...]:
        projects = (card for card, project in self.projects.items() if not project.base)
        return (*self.animals, *self.sponsors, *projects)

    @cached_property
    def waves(self) -> frozenset[str]:
        cards = (*self.animals.values(), *self.sponsors.values())
        return frozenset(card.id for card in cards if card.wave)

    @cached_property
    def counts_donations(self) -> bool:
        return any(e.per == "donations" for card in self.sponsors.values() for e in card.end)

    def icons_on(self, card: str) -> Mapping[str, int]:
        """Only an animal or a sponsor has any."""
        found = self.animals.get(card) or self.sponsors.get(card)
        return found.icons if found else {}

    def final_deck(self, seats: int) -> list[str]:
        return [card.id for card in self.final_cards.values() if card.in_solo or seats > 1]

    @cached_property
    def university_tiles(self) -> Mapping[str, str]:
        """The university that each tile is."""
        return {university_id(name): name for name in self.universities}

    @cached_property
    def animal_universities(self) -> tuple[str, ...]:
        """Their tiles."""
        return tuple(university_id(name) for name, u in self.universities.items() if u.category)

    @cached_property
    def tiles(self) -> tuple[str, ...]:
        """The partner zoos and universities of a full association board."""
        return (*PARTNER_ZOOS, *self.university_tiles)

    @cached_property
    def for_sale(self) -> tuple[BuildingKind, ...]:
        """What the Build action offers."""
        return tuple(kind for kind in self.buildings.values() if kind.group != "unique")

    @cached_property
    def standard_sizes(self) -> Mapping[str, int]:
        return {kind.id: kind.size for kind in self.buildings.values() if kind.group == "standard"}

    @cached_property
    def aquariums(self) -> tuple[str, ...]:
        return tuple(kind.id for kind in self.buildings.values() if kind.aquarium)

    @cached_property
    def sponsor_of(self) -> Mapping[str, str]:
        """The sponsor that brings each unique building."""
        return {card.building: card.id for card in self.sponsors.values() if card.building}

    def map_pool(self, name: str) -> tuple[str, ...]:
        """The maps of a draft; none if that pool takes a later edition."""
        return self.draft_maps if name == BASE_POOL else self.map_pools.get(name, ())

    def map_of(self, map_id: str) -> ZooMap:
        """One of `maps`, or a map that a position file draws itself."""
        return self.maps.get(map_id) or own_map(map_id)

    def bonus_effect(self, bonus: str, source: str) -> Effect:
        return _bonus_effect(self, bonus, source)


@cache
def _bonus_effect(edition: Edition, bonus: str, source: str) -> Effect:
    return replace(edition.bonuses[bonus], source=source)
