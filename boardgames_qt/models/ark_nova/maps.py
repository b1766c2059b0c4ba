"""The zoo maps. Sets of cells are bit masks over `GRID`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec import Struct, field

from boardgames_qt.models.ark_nova.board import Figures
from boardgames_qt.models.ark_nova.effects import require_known
from boardgames_qt.models.core.hexgrid import HexGrid, mask_of

GRID = HexGrid((6, 7, 6, 7, 6, 7, 6, 7, 6))
BORDER = mask_of(cell for cell, around in enumerate(GRID.neighbours) if around.bit_count() < 6)
MAPS_OFFERED = 2  # to each seat in a draft

FeatureRule = Literal["", "tower", "gate", "harbor", "restaurant", "institute", "parlors", "hills"]


class EdgeBonus(Figures, frozen=True):
    bonus: str
    income: bool = False


class Feature(Struct, frozen=True):
    """A map's own ability: its rule, the cells it is printed on, and its figure."""

    rule: FeatureRule = ""
    cells: int = 0
    beside: int = 0
    n: int = 0


class ZooMap(Struct, frozen=True):
    id: str
    rock: int
    water: int
    needs_build_2: int
    land: int  # the building spaces: all that is neither rock nor water
    advanced: bool = False
    bonuses: dict[int, str] = {}  # by cell
    bonus_cells: int = 0
    feature: Feature = Feature()
    buildings: dict[str, int] = {}  # those that stand from the start
    left_edge: tuple[EdgeBonus, ...] = ()
    partner_zoo_bonuses: tuple[str | None, ...] = ()
    university_bonuses: tuple[str | None, ...] = ()
    worker_bonuses: tuple[str | None, ...] = ()


class _FeatureEntry(Figures, frozen=True):
    rule: FeatureRule = ""
    cells: tuple[str, ...] = ()
    n: int = 0


class MapEntry(Figures, frozen=True):
    """A map as the data gives it, with its cells by name."""

    id: str
    rock: list[str]
    water: list[str]
    needs_build_2: list[str]
    bonuses: dict[str, str]
    left_edge: tuple[EdgeBonus, ...]
    partner_zoo_bonuses: tuple[str | None, ...]
    university_bonuses: tuple[str | None, ...]
    worker_bonuses: tuple[str | None, ...]
    advanced: bool = False
    feature: _FeatureEntry = _FeatureEntry()
    buildings: dict[str, list[str]] = field(default_factory=dict)

    def bonuses_named(self) -> list[str]:
        spaces = (*self.partner_zoo_bonuses, *self.university_bonuses, *self.worker_bonuses)
        edges = (edge.bonus for edge in self.left_edge)
        return [*self.bonuses.values(), *edges, *filter(None, spaces)]

    def zoo_map(self) -> ZooMap:
        lists = (self.rock, self.water, self.needs_build_2, self.bonuses, self.feature.cells)
        for cells in (*lists, *self.buildings.values()):
            require_known(cells, GRID.cell_named)
        rock, water = mask_named(self.rock), mask_named(self.water)
        feature = mask_named(self.feature.cells)
        return ZooMap(
            id=self.id,
            rock=rock,
            water=water,
            needs_build_2=mask_named(self.needs_build_2),
            land=GRID.all_cells & ~rock & ~water,
            advanced=self.advanced,
            bonuses={GRID.cell_named[name]: bonus for name, bonus in self.bonuses.items()},
            bonus_cells=mask_named(self.bonuses),
            feature=Feature(self.feature.rule, feature, GRID.around(feature), self.feature.n),
            buildings={kind: mask_named(cells) for kind, cells in self.buildings.items()},
            left_edge=self.left_edge,
            partner_zoo_bonuses=self.partner_zoo_bonuses,
            university_bonuses=self.university_bonuses,
            worker_bonuses=self.worker_bonuses,
        )


def mask_named(names: Iterable[str]) -> int:
    return mask_of(GRID.cell_named[name] for name in names)


@cache
def place_id(cells: int) -> str:
    """How a move names a set of cells, and so a building: `b4+b5`."""
    return "+".join(GRID.names_in(cells))


def cells_of(place: str) -> int | None:
    """The cells that a place names; None if one of them is not on the map."""
    names = place.split("+")
    return mask_named(names) if all(name in GRID.cell_named for name in names) else None


def own_terrain_id(rock: int, water: int, needs_build_2: int) -> str:
    """The id of a map that a position file draws itself. It spells out the terrain."""
    return f"own:{rock}:{water}:{needs_build_2}"


NO_MAP = "none"  # in a view, of a seat that has still to choose its map: bare ground


@cache
def own_map(map_id: str) -> ZooMap:
    """A map that is in no box: `NO_MAP`, or one that `own_terrain_id` spells out."""
    if map_id == NO_MAP:
        return ZooMap(NO_MAP, rock=0, water=0, needs_build_2=0, land=GRID.all_cells)
    if not map_id.startswith("own:"):
        raise KeyError(map_id)
    rock, water, needs_build_2 = map(int, map_id.split(":")[1:])
    return ZooMap(map_id, rock, water, needs_build_2, GRID.all_cells & ~rock & ~water)
