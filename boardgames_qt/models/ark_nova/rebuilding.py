"""Changing buildings that stand: removing one, growing one, and putting lifted ones back."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.housing import enclosure_size
from boardgames_qt.models.ark_nova.placement import (
    Placement,
    around,
    legal_places,
    may_cover,
    placements,
)
from boardgames_qt.models.ark_nova.state import Building, Zoo
from boardgames_qt.models.core.hexgrid import cells_in


def cut_down_money(zoo: Zoo, enclosure: Building) -> int:
    return enclosure_size(zoo, enclosure) * BOARD.price_per_cell


def growths(zoo: Zoo) -> Iterator[tuple[Building, Placement]]:
    """Each standard enclosure, with each place for the next larger one over it."""
    edition = zoo.edition
    of_size = {size: kind for kind, size in edition.standard_sizes.items()}
    for building in zoo.buildings:
        size = edition.standard_sizes.get(building.kind)
        if size is None or size + 1 not in of_size:
            continue
        larger = placements(of_size[size + 1], edition)
        for cell in cells_in(around(building.cells)):
            placement = larger.get(building.cells | 1 << cell)
            if placement and may_cover(zoo, 1 << cell):
                yield building, placement


def lift(zoo: Zoo, building: Building) -> None:
    zoo.remove_building(building)
    zoo.lifted += (building,)


def put_back(zoo: Zoo, building: Building, cells: int) -> None:
    zoo.lifted = tuple(other for other in zoo.lifted if other != building)
    zoo.add_building(Building(building.kind, cells, building.used))


def ways_back(zoo: Zoo) -> Iterator[tuple[Building, Placement]]:
    """Each lifted building, with each place that leaves the others a way back too."""
    unlike = {(building.kind, building.used): building for building in zoo.lifted}
    for building in sorted(unlike.values(), key=lambda each: -each.cells.bit_count()):
        for placement in legal_places(zoo, building.kind):
            after = copy(zoo)
            put_back(after, building, placement.cells)
            if not after.lifted or any(ways_back(after)):
                yield building, placement


def can_lift(zoo: Zoo, building: Building) -> bool:
    after = copy(zoo)
    lift(after, building)
    return any(ways_back(after))
