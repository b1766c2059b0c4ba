"""The zoo map as the bots see it: the free homes, the room left, and the best places to build."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from heapq import nlargest
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.powers import (
    OPENED_BY_COVERING,
    area_reward,
    home_area,
    power_worth,
)
from boardgames_qt.bots.ark_nova.prices import Prices, clipped
from boardgames_qt.models.ark_nova.board import BuildingKind
from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.housing import enclosure_size
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import GRID, cells_of
from boardgames_qt.models.ark_nova.placement import around, placements, touching
from boardgames_qt.models.ark_nova.state import Zoo
from boardgames_qt.models.core.hexgrid import cells_in

AQUARIUM = "aquarium"
_ANY_TERRAIN = 9
_CELLS_A_PET = 1.5
_CELLS_A_TURN = 1.7  # what a zoo can cover if it tries
_cells_of = cache(cells_of)


class Home(NamedTuple):
    """An empty standard enclosure, or a special one with its free spaces as its size."""

    size: int
    terrain: int  # rock and water together, so that the plainest home that suits sorts first
    rock: int
    water: int
    special: str  # its kind, or AQUARIUM for each of those that share their spaces
    cells: int = 0


def free_homes(zoo: Zoo) -> list[Home]:
    homes = []
    layout = zoo.layout
    kinds = zoo.edition.buildings
    anywhere = _ANY_TERRAIN if zoo.perk("ignore_terrain") else 0
    for building in zoo.buildings:
        kind = kinds[building.kind]
        if kind.capacity:
            size, special = kind.capacity - building.used, AQUARIUM if kind.aquarium else kind.id
        elif kind.group == "standard" and not building.used:
            size, special = enclosure_size(zoo, building), ""
        else:
            continue
        rock = anywhere or touching(zoo, building.cells, layout.rock)
        water = anywhere or touching(zoo, building.cells, layout.water)
        homes.append(Home(size, rock + water, rock, water, special, building.cells))
    return sorted(homes, key=lambda home: (not home.special, home))


def _pool(animal: Animal, homes: list[Home]) -> list[Home]:
    """The aquariums over which the animal could be spread."""
    return [
        home
        for home in homes
        if home.special == AQUARIUM and home.rock >= animal.rock and home.water >= animal.water
    ]


def home_for(animal: Animal, homes: list[Home]) -> Home | None:
    if animal.aquarium is not None:
        pool = _pool(animal, homes)
        if pool and sum(home.size for home in pool) >= animal.aquarium:
            return pool[0]
    for home in homes:
        if home.special:
            fits = home.special == animal.special and animal.spaces <= home.size
        else:
            fits = 0 < animal.standard_size <= home.size
        if fits and home.rock >= animal.rock and home.water >= animal.water:
            return home
    return None


def occupy(homes: list[Home], home: Home, animal: Animal) -> int:
    """Takes the animal's room out of `homes`, and gives its size."""
    if not home.special:
        homes.remove(home)
        return home.size
    is_pooled = home.special == AQUARIUM
    room = left = (animal.aquarium or 0) if is_pooled else animal.spaces
    for each in _pool(animal, homes) if is_pooled else [home]:
        taken = min(left, each.size)
        homes[homes.index(each)] = each._replace(size=each.size - taken)
        left -= taken
    return room


def cells_for(animal: Animal) -> float:
    """About how much of the map it takes."""
    if animal.standard_size or animal.aquarium is None:
        return animal.standard_size or _CELLS_A_PET
    return animal.aquarium


def building_for(zoo: Zoo, animal: Animal, homes: list[Home]) -> BuildingKind | None:
    """The least that would house a homeless animal; None if no one building would."""
    kinds = zoo.edition.buildings
    if animal.standard_size:
        return kinds[f"enclosure_{animal.standard_size}"]
    if animal.aquarium is None:
        return kinds[animal.special]
    lacking = animal.aquarium - sum(home.size for home in _pool(animal, homes))
    built = {building.kind for building in zoo.buildings}
    for kind in zoo.edition.for_sale:
        if kind.aquarium and kind.capacity >= lacking and kind.id not in built:
            return kind
    return None


@cache
def _sites(
    edition: Edition, zoo_map: str, kind: str, rock: int, water: int
) -> list[tuple[int, int]]:
    layout = edition.map_of(zoo_map)
    water = max(water, edition.buildings[kind].water)
    return [
        (place.cells, place.around)
        for place in placements(kind, edition).values()
        if not place.cells & ~layout.land
        and (place.around & layout.rock).bit_count() >= rock
        and (place.around & layout.water).bit_count() >= water
    ]


@lru_cache(maxsize=1 << 14)
def site_nearness(
    zoo_map: str,
    covered: int,
    size: int,
    rock: int,
    water: int,
    edition: Edition = BASE,
    special: str = "petting_zoo",
) -> float:
    """1 if such an enclosure can be built now, less if the zoo must first grow towards it.

    With no size, it is the `special` one.
    """
    kind = f"enclosure_{size}" if size else special
    nearness = 0.1
    for cells, beside in _sites(edition, zoo_map, kind, rock, water):
        if not cells & covered:
            if beside & covered or not covered:
                return 1.0
            nearness = 0.65
    return nearness


@cache
def _bonus_rings(edition: Edition, zoo_map: str) -> list[tuple[str, int, int, int]]:
    """Each placement bonus, its cell, and the cells one and two steps from it."""
    return [
        (bonus, 1 << cell, near, GRID.around(near))
        for cell, bonus in edition.map_of(zoo_map).bonuses.items()
        for near in [GRID.neighbours[cell]]
    ]


def bonuses_in_reach(prices: Prices, zoo_map: str, covered: int) -> float:
    worth = 0.0
    for bonus, cell, near, further in _bonus_rings(prices.edition, zoo_map):
        if not cell & covered:
            share = 1 if near & covered else 0.7 if further & covered else 0.3
            worth += share * prices.bonus(bonus)
    return worth * prices.weights["bonus_in_reach"] * prices.usable


def full_map_chance(prices: Prices, zoo: Zoo) -> float:
    empty = (zoo.layout.land & ~zoo.covered).bit_count()
    return clipped(1 - empty / (4 + _CELLS_A_TURN * prices.turns)) * prices.usable if empty else 0


def _could_live_in(animal: Animal, kind: BuildingKind) -> bool:
    if kind.aquarium:
        return animal.aquarium is not None
    return animal.special == kind.id or (
        kind.group == "standard" and 0 < animal.standard_size <= kind.size
    )


def best_places(
    prices: Prices, zoo: Zoo, moves: list[Move], tenants: Iterable[Animal], count: int
) -> list[Move]:
    """The most promising few of the ways to place one kind of building."""
    if len(moves) <= count:
        return moves
    kind = zoo.edition.buildings[moves[0].piece]
    layout = zoo.layout
    empty = layout.land & ~zoo.covered
    terrain = layout.rock | layout.water
    kiosks = sum(b.cells for b in zoo.buildings if b.kind == "kiosk")
    others = [b.cells for b in zoo.buildings if b.kind != "kiosk"]
    tenants = [animal for animal in tenants if _could_live_in(animal, kind)]
    needs = [(animal.rock, animal.water) for animal in tenants if animal.rock or animal.water]
    areas = [area for animal in tenants if (area := home_area(zoo, animal))]
    pays_for_cover = layout.feature.rule in ("drawing_board", "conceal", *OPENED_BY_COVERING)
    paying = 0 if zoo.perk("no_placement_bonus") else layout.bonus_cells
    is_home = kind.is_home
    favoured = power_of(zoo).good_cells(kind)
    snug = prices.weights["snug"]
    income = prices.income
    lures = [
        (cell, near, prices.bonus(bonus))
        for bonus, cell, near, _ in _bonus_rings(prices.edition, zoo.map)
        if not cell & zoo.covered
    ]
    far = [(near, 0.15 * worth) for _, near, worth in lures if not near & zoo.covered]

    def promise(move: Move) -> float:
        cells = _cells_of(move.place) or 0
        beside = around(cells)
        open_sides = (beside & empty).bit_count()
        if kind.group == "kiosk":
            worth = income * (sum(1 for other in others if other & beside) + 0.3 * open_sides)
        else:
            worth = income * (beside & kiosks).bit_count() - snug * open_sides
        if cells & paying:
            worth += sum(prices.bonus(layout.bonuses[cell]) for cell in cells_in(cells & paying))
        if areas and any(area & cells for area in areas):
            worth += area_reward(prices, zoo)
        if pays_for_cover:
            worth += power_worth(prices, zoo, zoo.covered | cells)
        for near, lure in far:
            if near & cells:
                worth += lure
        if beside & terrain and is_home:
            rock, water = (beside & layout.rock).bit_count(), (beside & layout.water).bit_count()
            worth += 0.3 * (bool(rock) + bool(water))
            if needs and any(rock >= r and water >= w for r, w in needs):
                worth += 4
        return worth + bool(cells & favoured) + bool(cells & layout.feature.cells)

    return nlargest(count, moves, key=promise)
