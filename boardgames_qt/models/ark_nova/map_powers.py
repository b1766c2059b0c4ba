"""Each map's own power, as a class with the hooks that the rules call.

A map's `feature` names the power, and gives its cells and its figure `n`.
"""

from __future__ import annotations

from functools import cache

from boardgames_qt.models.ark_nova.board import BuildingKind
from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.editions import edition_named
from boardgames_qt.models.ark_nova.effects import Effect, gain
from boardgames_qt.models.ark_nova.ids import map_id
from boardgames_qt.models.ark_nova.maps import GRID, FeatureRule, ZooMap
from boardgames_qt.models.ark_nova.state import Building, Zoo


class Power:
    """A map with no power: each hook leaves the rules as they are."""

    count_name = ""  # the word of `effects.TALLIES` under which its effects ask for `count`
    opens_in_the_turn = False  # whether covering its cells can help the rest of that turn

    def __init__(self, layout: ZooMap) -> None:
        self.source = map_id(layout.id)
        self.cells = layout.feature.cells
        self.beside = layout.feature.beside
        self.n = layout.feature.n
        self.areas = layout.feature.areas
        self.places = layout.feature.places

    def once_covered(self, zoo: Zoo) -> int:
        """Its figure once all its cells are covered; until then 0."""
        return 0 if self.cells & ~zoo.covered else self.n

    def extra_size(self, cells: int) -> int:
        """How much larger a standard enclosure on these cells counts."""
        return 0

    def on_building(self, zoo: Zoo, cells: int) -> list[Effect]:
        """What covering these cells brings. The zoo is as it was just before."""
        return []

    def on_housing(self, zoo: Zoo, animal: Animal, building: Building) -> list[Effect]:
        """What playing an animal into this enclosure brings."""
        return []

    def income(self, zoo: Zoo) -> list[Effect]:
        if not self.count_name:
            return []
        return [Effect("gain", "money", self.n, self.count_name, source=self.source)]

    def count(self, zoo: Zoo) -> int:
        """What a break pays `n` money for."""
        return 0

    def waivers(self, zoo: Zoo) -> int:
        """How many condition icons an animal may lack."""
        return 0

    def sponsor_discount(self, zoo: Zoo) -> int:
        """How many levels lower a sponsor is."""
        return 0

    def sale_price(self, zoo: Zoo) -> int:
        """What a hand card sells for, once in each turn; 0 if there is no such sale."""
        return 0

    def rescue_places(self, zoo: Zoo) -> int:
        """How many more animals can be rescued."""
        return 0

    def store_places(self, zoo: Zoo) -> int:
        """How many more cards can be stored."""
        return 0

    def boost(self, zoo: Zoo) -> int:
        """The strength that a hand card buys, once in each turn; 0 if it buys none."""
        return 0

    def first_find(self) -> str:
        """What the deck is searched for in the set-up, if anything."""
        return ""

    def telling_cells(self, zoo: Zoo) -> int:
        """Those whose covering can help the rest of that turn."""
        return self.cells if self.opens_in_the_turn else 0

    def good_cells(self, kind: BuildingKind) -> int:
        """Where the computer should like to build this, besides on the power's own cells."""
        return self.beside if kind.is_home else 0


class Tower(Power):
    def on_housing(self, zoo: Zoo, animal: Animal, building: Building) -> list[Effect]:
        if building.kind in zoo.edition.standard_sizes and building.cells & self.beside:
            return [gain("appeal", self.n, self.source)]
        return []


class Gate(Power):
    def extra_size(self, cells: int) -> int:
        return self.n if cells & self.beside else 0


class Harbor(Power):
    opens_in_the_turn = True

    def sale_price(self, zoo: Zoo) -> int:
        return self.once_covered(zoo)


class Restaurant(Power):
    count_name = "restaurant_cells"

    def count(self, zoo: Zoo) -> int:
        return (self.beside & zoo.covered).bit_count()

    def good_cells(self, kind: BuildingKind) -> int:
        return self.beside


class Institute(Power):
    opens_in_the_turn = True

    def waivers(self, zoo: Zoo) -> int:
        return self.once_covered(zoo)


class Parlors(Power):
    count_name = "parlor_kiosks"

    def count(self, zoo: Zoo) -> int:
        return len(zoo.kiosks) if self.once_covered(zoo) else 0


class Hills(Power):
    opens_in_the_turn = True

    def on_building(self, zoo: Zoo, cells: int) -> list[Effect]:
        hills = [] if zoo.perk("no_placement_bonus") else GRID.names_in(cells & self.cells)
        return [Effect("search", "sponsor", source=cell) for cell in hills]

    def sponsor_discount(self, zoo: Zoo) -> int:
        return self.once_covered(zoo)


class Areas(Power):
    def on_housing(self, zoo: Zoo, animal: Animal, building: Building) -> list[Effect]:
        return [
            Effect("claim_area", area.name, source=self.source)
            for area in self.areas
            if area.name == animal.continent
            and area.name not in zoo.claimed
            and area.cells & building.cells
        ]


class RescueStation(Power):
    def rescue_places(self, zoo: Zoo) -> int:
        return self.places - len(zoo.rescued)


class Store(Power):
    count_name = "stored_cards"

    def count(self, zoo: Zoo) -> int:
        return len(zoo.stored)

    def store_places(self, zoo: Zoo) -> int:
        return self.places - len(zoo.stored)


class Concealment(Power):
    """`Zoo.slot_strength` reads its table."""

    opens_in_the_turn = True


class DrawingBoard(Power):
    def on_building(self, zoo: Zoo, cells: int) -> list[Effect]:
        return [
            zoo.edition.bonus_effect(area.bonus, self.source)
            for area in self.areas
            if area.cells & cells and not area.cells & ~cells & ~zoo.covered
        ]

    def income(self, zoo: Zoo) -> list[Effect]:
        covered = (area for area in self.areas if not area.cells & ~zoo.covered)
        return [zoo.edition.bonus_effect(area.bonus, self.source) for area in covered]

    def telling_cells(self, zoo: Zoo) -> int:
        largest = max(kind.size for kind in zoo.edition.for_sale)
        gaps = (area.cells & ~zoo.covered for area in self.areas)
        return sum(gap for gap in gaps if gap.bit_count() <= largest)


class Lagoon(Power):
    def first_find(self) -> str:
        return "person"


class Tournament(Power):
    def boost(self, zoo: Zoo) -> int:
        return self.n if 0 in zoo.opened else 0


POWERS: dict[FeatureRule, type[Power]] = {
    "": Power,
    "tower": Tower,
    "gate": Gate,
    "harbor": Harbor,
    "restaurant": Restaurant,
    "institute": Institute,
    "parlors": Parlors,
    "hills": Hills,
    "areas": Areas,
    "rescue": RescueStation,
    "store": Store,
    "conceal": Concealment,
    "drawing_board": DrawingBoard,
    "lagoon": Lagoon,
    "tournament": Tournament,
}


@cache
def _power(edition_id: str, zoo_map: str) -> Power:
    layout = edition_named(edition_id).map_of(zoo_map)
    return POWERS[layout.feature.rule](layout)


def power_of(zoo: Zoo) -> Power:
    return _power(zoo.edition_id, zoo.map)
