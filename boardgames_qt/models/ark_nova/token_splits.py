"""The ways to spread an animal's tokens over the aquariums, and to take them off again.

A split names the kind of building for each token.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import combinations_with_replacement

from boardgames_qt.models.ark_nova.cards import Animal
from boardgames_qt.models.ark_nova.housing import aquarium_room, terrain_suits
from boardgames_qt.models.ark_nova.state import Building, Zoo

Split = tuple[str, ...]


def _splits(most: Mapping[str, int], tokens: int) -> list[Split]:
    every = combinations_with_replacement(sorted(most), tokens)
    return [split for split in every if Counter(split) <= Counter(most)]


def splits_into(zoo: Zoo, animal: Animal, aquarium: Building) -> list[Split]:
    """Those that use this aquarium. The first fills it before any other."""
    splits = _splits(aquarium_room(zoo, animal), animal.aquarium or 0)
    using = [split for split in splits if not split or aquarium.kind in split]
    return sorted(using, key=lambda split: -split.count(aquarium.kind))


def splits_out_of(
    zoo: Zoo, animal: Animal, heeds_terrain: bool, spared: Collection[str] = ()
) -> list[Split]:
    """For an animal that leaves: all from the aquariums, or all from its other special home."""
    buildings = [
        building
        for building in zoo.buildings
        if building.kind not in spared
        and (not heeds_terrain or terrain_suits(zoo, animal, building))
    ]
    pool = {b.kind: b.used for b in buildings if b.kind in zoo.edition.aquariums}
    houses = (b for b in buildings if b.kind == animal.special and b.used >= animal.spaces)
    return _splits(pool, animal.aquarium or 0) + [(b.kind,) * animal.spaces for b in houses]
