"""A board's landscape points, and counts of what could still come to score, from its masks."""

from __future__ import annotations

from functools import cache, lru_cache

from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.models.harmonies.board import GRIDS, Board
from boardgames_qt.models.harmonies.components import (
    BOX,
    COLOURS,
    EMPTY,
    GROWTH,
    LAND_KINDS,
    STACKS,
    TERRAIN_KINDS,
    Bonus,
)
from boardgames_qt.models.harmonies.scoring import river_points, river_route

PROSPECTS = (
    "trunk",
    "tall_trunk",
    "foundation",
    "low_mountain",
    "middle_mountain",
    "lone_mountain",
    "half_field",
    "building_short_of_one",
    "building_short_of_more",
    "river_source",
    "river_end",
    "river_room",
    "river_link",
    "strait",
)

_TABLE = BOX.scoring
[_WATER], [_FIELD] = LAND_KINDS["water"], LAND_KINDS["field"]
[_TRUNK], [_TALL_TRUNK] = LAND_KINDS["trunk_1"], LAND_KINDS["trunk_2"]
[_FOUNDATION] = LAND_KINDS["foundation"]
_TREES, _MOUNTAINS = TERRAIN_KINDS["tree"], TERRAIN_KINDS["mountain"]
_BUILDINGS = TERRAIN_KINDS["building"]
_TOP_COLOUR = [1 << COLOURS.index(s.colours[-1]) if s.colours else 0 for s in STACKS]
_HALF = 13  # bits of a mask that one table covers
_MOST_STRAITS = 3

_remember = lru_cache(maxsize=1 << 14)


def _unions(masks: tuple[int, ...]) -> list[int]:
    table = [0]
    for mask in masks:
        table += [known | mask for known in table]
    return table


@cache
def _cell_pay(bonus: Bonus) -> list[tuple[int, int, int]]:
    """The kinds of stack that matter to a bonus, as (kind, its pay, the gain from a token more)."""
    pay = [bonus.pays(s.height) if s.terrain == bonus.terrain else 0 for s in STACKS]
    table = []
    for kind, stack in enumerate(STACKS):
        grown = [
            pay[covers[kind]] for covers in GROWTH.values() if stack.colours and kind in covers
        ]
        if max(pay[kind], *grown, 0):
            table.append((kind, pay[kind], max(pay[kind], *grown, 0) - pay[kind]))
    return table


class Surveyor:
    """Surveys the boards of one side. Each terrain's findings are remembered by its cells."""

    def __init__(self, side: str) -> None:
        self._side, self._grid = side, GRIDS[side]
        self._has_river = BOX.sides[side].water == "river"
        neighbours = self._grid.neighbours
        self._low, self._high = _unions(neighbours[:_HALF]), _unions(neighbours[_HALF:])
        self._neighbours = [tuple(cells_in(mask)) for mask in neighbours]
        self._groups = _remember(self._split)
        self._fields = _remember(self._survey_fields)
        self._river = _remember(self._survey_river)
        self._islands = _remember(self._survey_islands)

    def survey(self, board: Board) -> tuple[int, tuple[int, ...]]:
        """The points, and the amount of each of PROSPECTS."""
        masks, uncubed = board.masks, ~board.cubes
        empty = masks[EMPTY]
        points = 0
        for kind, worth in zip(_TREES, _TABLE.tree_by_height, strict=True):
            points += worth * masks[kind].bit_count()

        low, middle, high = masks[_MOUNTAINS[0]], masks[_MOUNTAINS[1]], masks[_MOUNTAINS[2]]
        ranges = self.touching(low | middle | high)
        lone, joinable = 0, self.touching(empty) & ~ranges
        for cells, worth in zip((low, middle, high), _TABLE.mountain_by_height, strict=True):
            points += worth * (cells & ranges).bit_count()
            lone += worth * (cells & joinable).bit_count()

        field_points, partners = self._fields(masks[_FIELD])
        half_fields = 0
        for cells in partners:
            half_fields += bool(cells & empty)

        building_points, short_of_one, short_of_more = self._buildings(board)
        water_points, *water = self._water(masks[_WATER], empty)
        return points + field_points + building_points + water_points, (
            masks[_TRUNK].bit_count(),
            masks[_TALL_TRUNK].bit_count(),
            masks[_FOUNDATION].bit_count(),
            (low & uncubed).bit_count(),
            (middle & uncubed).bit_count(),
            lone,
            half_fields,
            short_of_one,
            short_of_more,
            *water,
        )

    def bonus(self, board: Board, bonus: Bonus) -> tuple[int, int]:
        """What a spirit pays, and what more it would pay for one token in each likely place."""
        points = more = 0
        masks = board.masks
        if bonus.per == "groups":
            for group in self._groups(board.terrain(bonus.terrain)):
                size = group.bit_count()
                points += (paid := bonus.pays(size))
                if size < len(bonus.points) and self.touching(group) & masks[EMPTY]:
                    more += bonus.pays(size + 1) - paid
            if bonus.terrain == "building":
                more += bonus.pays(1) * masks[_FOUNDATION].bit_count()
        else:
            for kind, paid, gain in _cell_pay(bonus):
                points += paid * masks[kind].bit_count()
                more += gain * (masks[kind] & ~board.cubes).bit_count()
        return points, more

    def touching(self, cells: int) -> int:
        return self._low[cells & (1 << _HALF) - 1] | self._high[cells >> _HALF]

    def _split(self, cells: int) -> list[int]:
        groups = []
        while cells:
            group = cells & -cells
            while (grown := group | self.touching(group) & cells) != group:
                group = grown
            groups.append(group)
            cells ^= group
        return groups

    def _survey_fields(self, yellow: int) -> tuple[int, list[int]]:
        """The points, and for each single yellow the cells that would make it a field."""
        groups = self._groups(yellow)
        singles = [group for group in groups if group.bit_count() < _TABLE.field_size]
        partners = [self.touching(one) & ~self.touching(yellow ^ one) for one in singles]
        return _TABLE.field * (len(groups) - len(singles)), partners

    def _buildings(self, board: Board) -> tuple[int, int, int]:
        points = short_of_one = short_of_more = 0
        kinds, empty = board.kinds, board.masks[EMPTY]
        for cell in cells_in(board.cells_of(_BUILDINGS)):
            colours = 0
            for neighbour in self._neighbours[cell]:
                colours |= _TOP_COLOUR[kinds[neighbour]]
            short = _TABLE.building_colours - colours.bit_count()
            if short <= 0:
                points += _TABLE.building
            elif short <= (self._grid.neighbours[cell] & empty).bit_count():
                short_of_one += short == 1
                short_of_more += short > 1
        return points, short_of_one, short_of_more

    def _water(self, water: int, empty: int) -> tuple[int, ...]:
        if not self._has_river:
            points, straits = self._islands(water)
            return points, 0, 0, 0, 0, min((straits & empty).bit_count(), _MOST_STRAITS)
        points, mouths, dry, links = self._river(water)
        ends = room = link = 0
        for mouth in mouths:
            if mouth := mouth & empty:
                ends += 1
                beyond = self.touching(mouth) & empty & dry
                room += bool(beyond) + bool(self.touching(beyond) & empty & dry & ~beyond)
        for cell, gain in links:
            if cell & empty and gain > link:
                link = gain
        return points, int(bool(water)), ends, room, link, 0

    def _survey_river(self, water: int) -> tuple[int, list[int], int, list[tuple[int, int]]]:
        """The points, the cells that would lengthen each end, those away from all water, and
        those that would join two stretches, each with the length gained."""
        route, groups = river_route(self._side, water), self._groups(water)
        if not route:
            return 0, [], 0, []
        river = next(group for group in groups if group >> route[0] & 1)
        mouths = [
            self._grid.neighbours[end] & ~self.touching(river ^ 1 << end)
            for end in (route[0], route[-1])
        ]
        links = [
            (1 << cell, len(river_route(self._side, water | 1 << cell)) - len(route) - 1)
            for cell in cells_in((mouths[0] | mouths[1]) & self.touching(water ^ river) & ~water)
        ]
        return river_points(len(route)), mouths, ~self.touching(water), links

    def _survey_islands(self, water: int) -> tuple[int, int]:
        """The points, and the cells where one more blue would part the land around them."""
        land, straits = self._grid.all_cells & ~water, 0
        for cell in cells_in(self.touching(water) & land):
            if len(self._groups(self._grid.neighbours[cell] & land)) > 1:
                straits |= 1 << cell
        return _TABLE.island * len(self._groups(land)), straits


surveyor_for = cache(Surveyor)
