"""Which enclosures suit an animal. No animal is tied to one: only what is used is recorded."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.ids import FLOCK
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import BORDER, place_id
from boardgames_qt.models.ark_nova.placement import touching
from boardgames_qt.models.ark_nova.state import Building, Zoo

_ENLARGED_ON_THE_BORDER = 3


def enclosure_size(zoo: Zoo, building: Building) -> int:
    """The size that a standard enclosure counts as; 0 for any other building."""
    size = zoo.edition.standard_sizes.get(building.kind)
    if not size:
        return 0
    extra = power_of(zoo).extra_size(building.cells)
    if size == _ENLARGED_ON_THE_BORDER and building.cells & BORDER:
        extra = max(extra, zoo.perk("larger_on_border"))
    return size + extra


def building_at(zoo: Zoo, place: str) -> Building | None:
    return next((b for b in zoo.buildings if place_id(b.cells) == place), None)


def set_used(zoo: Zoo, building: Building, used: int) -> None:
    changed = Building(building.kind, building.cells, used)
    zoo.buildings = tuple(changed if b.cells == building.cells else b for b in zoo.buildings)


def _terrain_faults(zoo: Zoo, animal: Animal, building: Building) -> Iterator[Refusal]:
    if not zoo.perk("ignore_terrain"):
        for name, wanted in (("rock", animal.rock), ("water", animal.water)):
            if touching(zoo, building.cells, getattr(zoo.layout, name)) < wanted:
                marks = (place_id(building.cells),)
                yield Refusal("needs_terrain", {"terrain": name, "n": wanted}, marks)


def terrain_suits(zoo: Zoo, animal: Animal, building: Building) -> bool:
    return not (animal.rock or animal.water) or not any(_terrain_faults(zoo, animal, building))


def aquarium_room(zoo: Zoo, animal: Animal) -> dict[str, int]:
    """The free spaces of each aquarium whose rock and water suit the animal."""
    kinds = zoo.edition.buildings
    return {
        building.kind: kinds[building.kind].capacity - building.used
        for building in zoo.buildings
        if kinds[building.kind].aquarium and terrain_suits(zoo, animal, building)
    }


def _aquarium_faults(zoo: Zoo, animal: Animal, building: Building, n: int) -> Iterator[Refusal]:
    """The building takes a token at least, and the other aquariums what it has no room for."""
    room, marks = aquarium_room(zoo, animal), (place_id(building.cells),)
    if building.kind not in room:
        yield from _terrain_faults(zoo, animal, building)
    elif sum(room.values()) < n:
        yield Refusal("aquariums_full", {"n": n, "free": sum(room.values())}, marks)
    elif n and not room[building.kind]:
        yield Refusal("no_spaces", {"n": n, "free": 0}, marks)


def has_room(zoo: Zoo, animal: Animal, building: Building) -> bool:
    """Whether the animal could be housed in this building now."""
    if animal.aquarium is not None and building.kind in zoo.edition.aquariums:
        return not any(_aquarium_faults(zoo, animal, building, animal.aquarium))
    if building.kind == animal.special:
        fits = building.used + animal.spaces <= zoo.edition.buildings[building.kind].capacity
    elif building.used:
        return False
    else:
        fits = 0 < animal.standard_size <= enclosure_size(zoo, building)
    return fits and terrain_suits(zoo, animal, building)


def can_flock(zoo: Zoo, animal: Animal) -> bool:
    if not animal.flock:
        return False
    hosts = (zoo.edition.animals[card] for card in zoo.residents)
    return any("herbivore" in host.icons and host.size >= animal.flock for host in hosts)


def each_home(zoo: Zoo, animal: Animal) -> Iterator[str]:
    """The places where the animal could be housed now."""
    edition = zoo.edition
    standard = edition.standard_sizes if animal.standard_size else ()
    special = (animal.special, *(() if animal.aquarium is None else edition.aquariums))
    for building in zoo.buildings:
        is_of_its_kind = building.kind in special or (
            not building.used and building.kind in standard
        )
        if is_of_its_kind and has_room(zoo, animal, building):
            yield place_id(building.cells)
    if can_flock(zoo, animal):
        yield FLOCK


def homes(zoo: Zoo, animal: Animal) -> list[str]:
    return list(each_home(zoo, animal))


def housing_faults(zoo: Zoo, animal: Animal, place: str) -> list[Refusal]:
    """Why the animal cannot be housed at this place."""
    if place == FLOCK:
        return [] if can_flock(zoo, animal) else [Refusal("no_flock", marks=(animal.id,))]
    building = building_at(zoo, place)
    marks = (place,)
    if building is None:
        return [Refusal("no_enclosure_here")]
    kind = zoo.edition.buildings[building.kind]
    if kind.aquarium and animal.aquarium is not None:
        return list(_aquarium_faults(zoo, animal, building, animal.aquarium))
    faults = []
    if building.kind == animal.special:
        if (free := kind.capacity - building.used) < animal.spaces:
            faults.append(Refusal("no_spaces", {"n": animal.spaces, "free": free}, marks))
    elif kind.group != "standard" or not animal.standard_size:
        return [Refusal("wrong_enclosure", {"card": animal.id, "kind": kind.id}, marks)]
    else:
        if building.used:
            faults.append(Refusal("occupied", marks=marks))
        if enclosure_size(zoo, building) < animal.size:
            faults.append(Refusal("too_small", {"size": animal.size}, marks))
    return [*faults, *_terrain_faults(zoo, animal, building)]


def enclosures_to_empty(zoo: Zoo, animal: Animal) -> list[Building]:
    """The equally good standard enclosures, one of which an animal that leaves makes empty."""
    size = animal.standard_size
    large = [b for b in zoo.buildings if b.used and 0 < size <= enclosure_size(zoo, b)]
    suited = [b for b in large if terrain_suits(zoo, animal, b)] or large
    smallest = min((enclosure_size(zoo, b) for b in suited), default=0)
    return [b for b in suited if enclosure_size(zoo, b) == smallest]


def special_home(zoo: Zoo, animal: Animal) -> Building | None:
    """The special enclosure whose tokens a released animal takes with it, if there is one."""
    for building in zoo.buildings:
        if building.kind == animal.special and building.used >= animal.spaces:
            return building if terrain_suits(zoo, animal, building) else None
    return None
