"""What one player of Ark Nova has in a position, legal or not."""

from __future__ import annotations

from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.ark_nova.audit import icons_of
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE_ID, edition_named, latest_edition
from boardgames_qt.models.ark_nova.ids import HIDDEN, TOKENS, suffix, university_id
from boardgames_qt.models.ark_nova.maps import GRID, mask_named
from boardgames_qt.models.ark_nova.placement import placements
from boardgames_qt.models.ark_nova.state import Building, Zoo
from boardgames_qt.models.core.tableau import Content, Holdings

# Each figure that a player has, with its least and its most.
FIGURES = {
    "appeal": (0, BOARD.most.appeal),
    "conservation": (0, BOARD.most.conservation),
    "reputation": (BOARD.start.reputation, BOARD.most.reputation),
    "x_tokens": (0, BOARD.most.x_tokens),
    "projects_supported": (0, len(TOKENS)),
}
# Those that only a card of the expansion reads, by the count that it asks for.
RARE_FIGURES = {"donations": "donations", "tucked_cards": "tucked"}
MOST_OF_A_RARE_FIGURE = 99
TERRAINS = ("rock", "water", "needs_build_2")
_FIRST_MAP = "A"


class Laid(Struct, frozen=True):
    """A building as a file may give it: on any cells, even ones that no map has."""

    kind: str
    cells: tuple[str, ...]
    occupied: bool = False
    edition_id: str = BASE_ID

    @property
    def cells_off_map(self) -> list[str]:
        return [cell for cell in self.cells if cell not in GRID.cell_named]

    @property
    def mask(self) -> int:
        """0 unless it lies on the map in its own shape."""
        edition = edition_named(self.edition_id)
        if len(self.cells) != edition.buildings[self.kind].size or self.cells_off_map:
            return 0
        cells = mask_named(self.cells)
        return cells if cells in placements(self.kind, edition) else 0

    def content(self) -> Content:
        entry = {"kind": self.kind, "cells": list(self.cells)}
        return {**entry, "occupied": True} if self.occupied else entry


def _laid(building: Building, edition: Edition) -> Laid:
    occupied = bool(building.used) and building.kind in edition.standard_sizes
    return Laid(building.kind, tuple(GRID.names_in(building.cells)), occupied, edition.id)


def _standing_on(map_id: str, edition: Edition) -> tuple[Laid, ...]:
    starting = edition.map_of(map_id).buildings.items()
    return tuple(_laid(Building(kind, cells), edition) for kind, cells in starting)


class Park(Holdings, frozen=True):
    map: str = _FIRST_MAP
    appeal: int = 0
    conservation: int = 0
    reputation: int = BOARD.start.reputation
    x_tokens: int = 0
    projects_supported: int = 0
    upgraded: tuple[str, ...] = ()
    partner_zoos: tuple[str, ...] = ()
    universities: tuple[str, ...] = ()
    buildings: tuple[Laid, ...] = ()
    cards: tuple[str, ...] = ()  # animals, sponsors and final scoring cards
    edition_id: str = BASE_ID
    rescued: tuple[str, ...] = ()  # those of `cards` that are in the rescue station
    donations: int = 0
    tucked: int = 0
    base_projects_supported: tuple[str, ...] = ()

    @property
    def edition(self) -> Edition:
        return edition_named(self.edition_id)

    @classmethod
    def empty(cls, edition: Edition) -> Park:
        return cls(buildings=_standing_on(_FIRST_MAP, edition), edition_id=edition.id)

    @classmethod
    def of_zoo(cls, zoo: Zoo, name: str) -> Park:
        """Final cards that a view hides are left out."""
        edition = latest_edition(zoo.edition.options)
        finals = (card for card in zoo.finals if card in edition.final_cards)
        return cls(
            name=name,
            map=zoo.map,
            appeal=zoo.appeal,
            conservation=zoo.conservation,
            reputation=zoo.reputation,
            x_tokens=zoo.x_tokens,
            projects_supported=len(zoo.opened),
            upgraded=zoo.upgraded,
            partner_zoos=zoo.partners,
            universities=zoo.universities,
            buildings=tuple(_laid(building, edition) for building in zoo.buildings),
            cards=(*zoo.residents, *zoo.sponsors, *finals),
            edition_id=edition.id,
            rescued=zoo.rescued,
            donations=zoo.donated,
            tucked=len(zoo.tucked),
        )

    def as_zoo(self) -> Zoo:
        """Without the buildings that reach off the map."""
        zoo = Zoo(
            self.map,
            appeal=self.appeal,
            conservation=self.conservation,
            reputation=self.reputation,
            x_tokens=self.x_tokens,
            opened=tuple(range(self.projects_supported)),
            upgraded=self.upgraded,
            partners=self.partner_zoos,
            universities=self.universities,
            animals=self.housed,
            rescued=self.rescued,
            donated=self.donations,
            tucked=(("", HIDDEN),) * self.tucked,
            sponsors=self.cards_among(self.edition.sponsors),
            finals=self.cards_among(self.edition.final_cards),
            edition_id=self.edition_id,
        )
        for laid in self.buildings:
            if not laid.cells_off_map:
                used = int(laid.occupied and laid.kind in self.edition.standard_sizes)
                zoo.add_building(Building(laid.kind, mask_named(laid.cells), used))
        zoo.icons = icons_of(zoo)
        return zoo

    @property
    def housed(self) -> tuple[str, ...]:
        animals = self.cards_among(self.edition.animals)
        return tuple(card for card in animals if card not in self.rescued)

    def counts_asked_for(self) -> set[str]:
        """What the end effects of its cards count."""
        edition = self.edition
        finals = (
            edition.final_cards[card].effect for card in self.cards_among(edition.final_cards)
        )
        sponsors = (edition.sponsors[card] for card in self.cards_among(edition.sponsors))
        return {effect.per for effect in (*finals, *(e for card in sponsors for e in card.end))}

    def cards_among(self, deck: Container[str]) -> tuple[str, ...]:
        return tuple(card for card in self.cards if card in deck)

    def content(self) -> Content:
        layout = self.edition.map_of(self.map)
        terrain = {k: GRID.names_in(getattr(layout, k)) for k in TERRAINS}
        return {
            "map": self.map if self.map in self.edition.maps else terrain,
            **{figure: getattr(self, figure) for figure in FIGURES},
            "upgraded": list(self.upgraded),
            "partner_zoos": list(self.partner_zoos),
            "universities": list(self.universities),
            "buildings": [building.content() for building in self.buildings],
            "animals": [int(card) for card in self.housed],
            "rescued": [int(card) for card in self.rescued],
            **{figure: getattr(self, figure) for figure in RARE_FIGURES.values()},
            "base_projects_supported": [int(card) for card in self.base_projects_supported],
            "sponsors": [int(card) for card in self.cards_among(self.edition.sponsors)],
            "final_cards": [
                int(suffix(card)) for card in self.cards_among(self.edition.final_cards)
            ],
        }

    def barred_cells(self) -> int:
        """Rock and water built over without a card that allows it. A file may have them."""
        zoo = Zoo(
            self.map, sponsors=self.cards_among(self.edition.sponsors), edition_id=self.edition_id
        )
        if zoo.perk("ignore_terrain"):
            return 0
        edition, barred = self.edition, 0
        sides = (side for card in edition.action_cards.values() for side in card.sides)
        allowed = any(side.covers_terrain for side in sides)
        for building in self.buildings:
            cells = building.mask & ~zoo.layout.land
            if edition.buildings[building.kind].on_water:
                barred |= cells & zoo.layout.rock
            elif cells.bit_count() > allowed:
                barred |= cells
        return barred

    def toggled(self, field: str, item: str) -> Park:
        """With the item added to that list, or taken from it."""
        items: tuple[str, ...] = getattr(self, field)
        changed = tuple(each for each in items if each != item) if item in items else (*items, item)
        park = replace(self, **{field: changed})
        return replace(park, rescued=tuple(card for card in park.rescued if card in park.cards))

    def with_twin(self, field: str, item: str) -> Park:
        """With one more of a tile."""
        return replace(self, **{field: (*getattr(self, field), item)})

    def lacking_in(self, edition: Edition) -> list[str]:
        """Its pieces that another edition has not, or has not twice."""
        tiles = [f"partner_{continent}" for continent in self.partner_zoos]
        tiles += map(university_id, self.universities)
        twins = [tile for tile in tiles if tiles.count(tile) > 1 and not edition.drafted_actions]
        known = {*edition.cards, *edition.buildings, *edition.tiles}
        pieces = (*self.cards, *self.base_projects_supported, *(b.kind for b in self.buildings))
        return [piece for piece in (*pieces, *tiles) if piece not in known] + twins

    def in_edition(self, edition: Edition) -> Park:
        buildings = tuple(replace(building, edition_id=edition.id) for building in self.buildings)
        return replace(self, buildings=buildings, edition_id=edition.id)

    def on_map(self, map_id: str) -> Park:
        """The buildings that a map starts with come and go with it."""
        if map_id == self.map:
            return self
        coming = _standing_on(map_id, self.edition)
        printed = {(b.kind, b.mask) for b in (*_standing_on(self.map, self.edition), *coming)}
        own = (b for b in self.buildings if (b.kind, b.mask) not in printed)
        return replace(self, map=map_id, buildings=(*coming, *own), rescued=())

    def rebuilt(self, index: int, building: Laid | None) -> Park:
        """With another building, or none, in place of the one at `index`."""
        middle = (building,) if building else ()
        buildings = self.buildings[:index] + middle + self.buildings[index + 1 :]
        return replace(self, buildings=buildings)
