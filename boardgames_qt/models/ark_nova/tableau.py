"""An Ark Nova position, to be laid out freely."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, BUILDINGS
from boardgames_qt.models.ark_nova.cards import ANIMALS, FINAL_CARDS, SPONSORS
from boardgames_qt.models.ark_nova.ids import TOKENS, suffix
from boardgames_qt.models.ark_nova.maps import GRID, MAPS, map_of, mask_named
from boardgames_qt.models.ark_nova.placement import placements
from boardgames_qt.models.ark_nova.position import position_of, read_position
from boardgames_qt.models.ark_nova.scoring import EndGain, final_score
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.tableau import (
    Content,
    Holdings,
    Tableau,
    given,
    hex_cell,
    listed,
    name_in,
    node_of,
)
from boardgames_qt.models.core.yaml_tree import Node

# Each figure that a player has, with its least and its most.
FIGURES = {
    "appeal": (0, BOARD.most.appeal),
    "conservation": (0, BOARD.most.conservation),
    "reputation": (BOARD.start.reputation, BOARD.most.reputation),
    "x_tokens": (0, BOARD.most.x_tokens),
    "projects_supported": (0, len(TOKENS)),
}
SPONSOR_OF = {sponsor.building: card for card, sponsor in SPONSORS.items() if sponsor.building}
_FIRST_MAP = next(iter(MAPS))


class Laid(Struct, frozen=True):
    """A building as a file may give it: on any cells, even ones that no map has."""

    kind: str
    cells: tuple[str, ...]
    occupied: bool = False

    @property
    def mask(self) -> int:
        """0 unless it lies on the map in its own shape."""
        if len(self.cells) != BUILDINGS[self.kind].size or set(self.cells) - set(GRID.names):
            return 0
        cells = mask_named(self.cells)
        return cells if cells in placements(self.kind) else 0

    def content(self) -> Content:
        entry = {"kind": self.kind, "cells": list(self.cells)}
        return {**entry, "occupied": True} if self.occupied else entry


def _standing_on(map_id: str) -> tuple[Laid, ...]:
    starting = map_of(map_id).buildings.items()
    return tuple(Laid(kind, tuple(GRID.names_in(cells))) for kind, cells in starting)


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

    def content(self) -> Content:
        layout = map_of(self.map)
        terrain = {k: GRID.names_in(getattr(layout, k)) for k in ("rock", "water", "needs_build_2")}
        return {
            "map": self.map if self.map in MAPS else terrain,
            **{figure: getattr(self, figure) for figure in FIGURES},
            "upgraded": list(self.upgraded),
            "partner_zoos": list(self.partner_zoos),
            "universities": list(self.universities),
            "buildings": [building.content() for building in self.buildings],
            "animals": [int(card) for card in self.cards if card in ANIMALS],
            "sponsors": [int(card) for card in self.cards if card in SPONSORS],
            "final_cards": [int(suffix(card)) for card in self.cards if card in FINAL_CARDS],
        }

    def barred_cells(self) -> int:
        """Rock and water built over without the sponsor that allows it. A file may have them."""
        zoo = Zoo(self.map, sponsors=tuple(card for card in self.cards if card in SPONSORS))
        covered = reduce(or_, (building.mask for building in self.buildings), 0)
        return 0 if zoo.perk("ignore_terrain") else covered & ~zoo.layout.land

    def toggled(self, field: str, item: str) -> Park:
        """With the item added to that list, or taken from it."""
        items: tuple[str, ...] = getattr(self, field)
        changed = tuple(each for each in items if each != item) if item in items else (*items, item)
        return replace(self, **{field: changed})

    def on_map(self, map_id: str) -> Park:
        """The buildings that a map starts with come and go with it."""
        if map_id == self.map:
            return self
        printed = {(b.kind, b.mask) for b in (*_standing_on(self.map), *_standing_on(map_id))}
        own = (b for b in self.buildings if (b.kind, b.mask) not in printed)
        return replace(self, map=map_id, buildings=(*_standing_on(map_id), *own))

    def rebuilt(self, index: int, building: Laid | None) -> Park:
        """With another building, or none, in place of the one at `index`."""
        middle = (building,) if building else ()
        buildings = self.buildings[:index] + middle + self.buildings[index + 1 :]
        return replace(self, buildings=buildings)


def _read_building(node: Node) -> Laid:
    fields, cards = given(node), names_under("ark_nova_names.card")
    unique = {name: SPONSORS[card].building for name, card in cards.items() if card in SPONSORS}
    names = names_under("ark_nova_cards.building") | {n: kind for n, kind in unique.items() if kind}
    cells = tuple(map(hex_cell, listed(fields.get("cells"))))
    occupied = "occupied" in fields and fields["occupied"].flag()
    return Laid(fields["kind"].choice(BUILDINGS, names), cells, occupied)


def _read_park(node: Node, zoo: Zoo) -> Park:
    """The buildings are read again, because a zoo has no room for those that break a rule."""
    fields = given(node)
    return Park(
        name=name_in(fields),
        map=zoo.map,
        appeal=zoo.appeal,
        conservation=zoo.conservation,
        reputation=zoo.reputation,
        x_tokens=zoo.x_tokens,
        projects_supported=len(zoo.opened),
        upgraded=zoo.upgraded,
        partner_zoos=zoo.partners,
        universities=zoo.universities,
        buildings=tuple(map(_read_building, listed(fields.get("buildings")))),
        cards=zoo.animals + zoo.sponsors + zoo.finals,
    )


class ArkNovaTableau(Tableau[Park], frozen=True):
    game: ClassVar[str] = "ark_nova"

    @classmethod
    def read(cls, root: Node) -> ArkNovaTableau:
        entries = listed(given(root).get("players"))
        return cls(tuple(map(_read_park, entries, read_position(root).state.zoos)))

    @classmethod
    def of_view(cls, view: State, names: Sequence[str]) -> ArkNovaTableau:
        return cls.read(node_of(position_of(view, names)))

    def newcomer(self) -> Park:
        return Park(buildings=_standing_on(_FIRST_MAP))

    def holders(self) -> dict[str, int]:
        return {card: seat for seat, park in enumerate(self.players) for card in park.cards}

    def dealt(self, seat: int, card: str) -> ArkNovaTableau:
        """The card leaves whoever had it."""
        return self.seating(
            [
                park if (card in park.cards) == (s == seat) else park.toggled("cards", card)
                for s, park in enumerate(self.players)
            ]
        )

    def built(self, seat: int, building: Laid) -> ArkNovaTableau:
        """A unique building moves if the zoo has it already, and brings its sponsor along."""
        park, sponsor = self.players[seat], SPONSOR_OF.get(building.kind)
        others = (b for b in park.buildings if not sponsor or b.kind != building.kind)
        after = self.with_player(seat, replace(park, buildings=(*others, building)))
        return after.dealt(seat, sponsor) if sponsor else after

    def end_gains(self, seat: int) -> list[EndGain]:
        return final_score(read_position(node_of(self.content())).state, seat).gains


TABLEAU = ArkNovaTableau
