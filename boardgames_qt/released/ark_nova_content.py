"""The base game of Ark Nova under the names that it had before it was an edition."""

from __future__ import annotations

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import (
    AbilityFigures,
    Association,
    ConservationTrack,
    Figures,
    Limits,
    ReputationTrack,
    Side,
    Start,
    TableSize,
    University,
)
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import FACTS, TALLIES, Effect
from boardgames_qt.models.ark_nova.maps import FeatureRule, ZooMap
from boardgames_qt.models.ark_nova.state import Zoo

ABILITIES = BASE.abilities
ANIMALS = BASE.animals
BASE_PROJECTS = BASE.base_projects
BONUSES = BASE.bonuses
BUILDINGS = BASE.buildings
CARDS = BASE.cards
CATEGORIES = BASE.categories
COUNTS = frozenset((*BASE.icons, *FACTS, *TALLIES))
FINAL_CARDS = BASE.final_cards
FOR_SALE = BASE.for_sale
ICONS = BASE.icons
MAPS = BASE.maps
PROJECTS = BASE.projects
SPONSOR_OF = BASE.sponsor_of
SPONSORS = BASE.sponsors
TILES = BASE.tiles
UNIVERSITIES = BASE.university_tiles
ZOO_DECK = BASE.zoo_deck


def bonus_effect(bonus: str, source: str) -> Effect:
    return BASE.bonus_effect(bonus, source)


def final_cards_for(seats: int) -> list[str]:
    return BASE.final_deck(seats)


def map_of(map_id: str) -> ZooMap:
    return BASE.map_of(map_id)


def unlocked(self: Zoo, rule: FeatureRule) -> int:
    """The figure of the map's ability once all its cells are covered; else 0."""
    feature = self.layout.feature
    return feature.n if feature.rule == rule and not feature.cells & ~self.covered else 0


def _side_of_all_actions(upgraded: bool) -> Side:
    animals, cards, sponsors = (
        BASE.action_cards[action].sides[upgraded] for action in ("animals", "cards", "sponsors")
    )
    return replace(
        cards,
        animals=animals.animals,
        animal_reputation=animals.animal_reputation,
        level_bonus=sponsors.level_bonus,
        money_per_strength=sponsors.money_per_strength,
    )


_SIDES = (_side_of_all_actions(False), _side_of_all_actions(True))

# What `BOARD` had besides its figures.
bonus_tiles = property(lambda board: BASE.bonus_tiles)
cards_break_steps = property(lambda board: _SIDES[0].break_steps)
sides = property(lambda board: _SIDES)
universities = property(lambda board: BASE.universities)


class Board(Figures, frozen=True):
    """The figures together with what an edition now holds."""

    start: Start
    most: Limits
    hand_limit: int
    display_slots: int
    display_discards: int
    price_per_cell: int
    kiosk_distance: int
    full_map_appeal: int
    least_income: int
    income_steps: tuple[int, ...]
    targets: tuple[int, ...]  # by conservation
    conservation: ConservationTrack
    bonus_tiles: tuple[str, ...]
    reputation: ReputationTrack
    tables: dict[int, TableSize]
    association: Association
    universities: dict[str, University]
    cards_break_steps: int
    sides: tuple[Side, Side]  # indexed by whether the card is upgraded
    abilities: AbilityFigures
    solo_rounds: tuple[int, ...]
