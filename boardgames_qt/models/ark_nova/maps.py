"""The zoo maps. Sets of cells are bit masks over `GRID`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Literal

from msgspec import Struct, field

from boardgames_qt.models.ark_nova.board import BOARD, Figures
from boardgames_qt.models.ark_nova.effects import require_known
from boardgames_qt.models.core.hexgrid import HexGrid, mask_of

GRID = HexGrid((6, 7, 6, 7, 6, 7, 6, 7, 6))
BORDER = mask_of(cell for cell, around in enumerate(GRID.neighbours) if around.bit_count() < 6)
MAPS_OFFERED = 2  # to each seat in a draft

FeatureRule = Literal[
    "", "tower", "gate", "harbor", "restaurant", "institute", "parlors", "hills", "areas", "rescue",
    "store", "conceal", "drawing_board", "lagoon", "tournament",
]  # fmt: skip


class EdgeBonus(Figures, frozen=True):
    bonus: str
    income: bool = False


class Area(Struct, frozen=True):
    name: str  # a continent, or a point of the compass
    cells: int
    bonus: str = ""


class Feature(Struct, frozen=True):
    """A map's own ability: its rule, the cells it is printed on, and its figure."""

    rule: FeatureRule = ""
    cells: int = 0
    beside: int = 0
    n: int = 0
    places: int = 0  # for the cards that it holds
    areas: tuple[Area, ...] = ()
    rewards: tuple[str, ...] = ()
    strengths: tuple[tuple[int, ...], ...] = ()  # of the slots, by how many numbers are concealed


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
    pair_bonuses: tuple[str | None, ...] = ()  # for each pair of a partner zoo and a university
    full_map_appeal: int = BOARD.full_map_appeal


class _AreaEntry(Figures, frozen=True):
    name: str
    cells: tuple[str, ...]
    bonus: str = ""


class _FeatureEntry(Figures, frozen=True):
    rule: FeatureRule = ""
    cells: tuple[str, ...] = ()
    n: int = 0
    places: int = 0
    areas: tuple[_AreaEntry, ...] = ()
    rewards: tuple[str, ...] = ()
    strengths: tuple[tuple[int, ...], ...] = ()

    def feature(self) -> Feature:
        for names in (self.cells, *(area.cells for area in self.areas)):
            require_known(names, GRID.cell_named)
        cells = mask_named(self.cells)
        areas = tuple(Area(area.name, mask_named(area.cells), area.bonus) for area in self.areas)
        return Feature(
            rule=self.rule,
            cells=cells,
            beside=GRID.around(cells),
            n=self.n,
            places=self.places,
            areas=areas,
            rewards=self.rewards,
            strengths=self.strengths,
        )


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
    pair_bonuses: tuple[str | None, ...] = ()
    full_map_appeal: int = BOARD.full_map_appeal

    def bonuses_named(self) -> list[str]:
        spaces = (*self.partner_zoo_bonuses, *self.university_bonuses, *self.worker_bonuses)
        edges = (edge.bonus for edge in self.left_edge)
        areas = (area.bonus for area in self.feature.areas)
        others = filter(None, (*spaces, *self.pair_bonuses, *areas, *self.feature.rewards))
        return [*self.bonuses.values(), *edges, *others]

    def zoo_map(self) -> ZooMap:
        lists = (self.rock, self.water, self.needs_build_2, self.bonuses)
        for cells in (*lists, *self.buildings.values()):
            require_known(cells, GRID.cell_named)
        rock, water = mask_named(self.rock), mask_named(self.water)
        return ZooMap(
            id=self.id,
            rock=rock,
            water=water,
            needs_build_2=mask_named(self.needs_build_2),
            land=GRID.all_cells & ~rock & ~water,
            advanced=self.advanced,
            bonuses={GRID.cell_named[name]: bonus for name, bonus in self.bonuses.items()},
            bonus_cells=mask_named(self.bonuses),
            feature=self.feature.feature(),
            buildings={kind: mask_named(cells) for kind, cells in self.buildings.items()},
            left_edge=self.left_edge,
            partner_zoo_bonuses=self.partner_zoo_bonuses,
            university_bonuses=self.university_bonuses,
            worker_bonuses=self.worker_bonuses,
            pair_bonuses=self.pair_bonuses,
            full_map_appeal=self.full_map_appeal,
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
