"""The quick answers of `Palace`, against slow and obvious ones."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames_qt.models.alhambra.building_rules import fault_in
from boardgames_qt.models.alhambra.components import TILES, wall_letters
from boardgames_qt.models.alhambra.palace import palace_of, segment_ends
from boardgames_qt.models.core.chance import Chance
from tests.models.alhambra.tables import layout

ACROSS = {"N": (0, -1, "S"), "E": (1, 0, "W"), "S": (0, 1, "N"), "W": (-1, 0, "E")}
ENDS = {"N": [(0, 0), (1, 0)], "E": [(1, 0), (1, 1)], "S": [(0, 1), (1, 1)], "W": [(0, 0), (0, 1)]}
ONE_OF_EACH_SHAPE = list({tile.walls: tile.id for tile in TILES.values()}.values())
FEW_WALLS = [tile.id for tile in TILES.values() if tile.walls.bit_count() < 2]


def walls_in(tiles):
    return {(0, 0): "", **{cell: wall_letters(TILES[tile].walls) for cell, tile in tiles.items()}}


def sides(cell):
    """Each side's letter, the cell across it, and that cell's letter for the same side."""
    return [(mine, (cell[0] + x, cell[1] + y), its) for mine, (x, y, its) in ACROSS.items()]


def reach(start, next_to):
    found, queue = {start}, [start]
    for one in queue:
        for other in next_to(one):
            if other not in found:
                found.add(other)
                queue.append(other)
    return found


def broken_rule(tiles):
    walls = walls_in(tiles)
    touching = {cell: [side for side in sides(cell) if side[1] in walls] for cell in walls}
    if reach((0, 0), lambda cell: [other for _, other, _ in touching[cell]]) != set(walls):
        return "not_adjacent"
    for cell in walls:
        if any((mine in walls[cell]) != (its in walls[o]) for mine, o, its in touching[cell]):
            return "wall_mismatch"
    doors = {c: [other for mine, other, _ in touching[c] if mine not in walls[c]] for c in walls}
    if reach((0, 0), doors.get) != set(walls):
        return "unreachable"
    empty = set(product(*(range(min(a) - 1, max(a) + 2) for a in zip(*walls, strict=True))))
    empty -= set(walls)
    outside = reach(min(empty), lambda cell: [o for _, o, _ in sides(cell) if o in empty])
    return None if outside == empty else "hole"


def empty_neighbours(tiles):
    walls = walls_in(tiles)
    return sorted({other for cell in walls for _, other, _ in sides(cell)} - set(walls))


@st.composite
def palaces(draw):
    """Legal palaces. Those with few walls sprawl, and so come close to enclosing holes."""
    chance, tiles = Chance(draw(st.integers(0, 1 << 32))), {}
    supply = draw(st.sampled_from([list(TILES), FEW_WALLS]))
    for tile in chance.shuffled(supply)[: draw(st.integers(0, 24))]:
        for cell in chance.shuffled(empty_neighbours(tiles)):
            if not broken_rule({**tiles, cell: tile}):
                tiles[cell] = tile
                break
    return tiles


@settings(max_examples=40)
@given(palaces())
def test_places_and_the_rule_that_forbids_each_other_cell(tiles):
    palace = palace_of(layout(tiles))
    for tile in ONE_OF_EACH_SHAPE:
        verdicts = {cell: broken_rule({**tiles, cell: tile}) for cell in empty_neighbours(tiles)}
        assert list(palace.places_for(tile)) == [c for c, rule in verdicts.items() if not rule]
        for cell, rule in verdicts.items():
            if rule != "wall_mismatch":
                assert getattr(fault_in(layout({**tiles, cell: tile})), "rule", None) == rule


@settings(max_examples=40)
@given(palaces())
def test_swaps(tiles):
    palace = palace_of(layout(tiles))
    for tile in ONE_OF_EACH_SHAPE:
        legal = [cell for cell in sorted(tiles) if not broken_rule({**tiles, cell: tile})]
        assert list(palace.swaps_for(tile)) == legal


@given(palaces())
def test_removals(tiles):
    rest = {gone: {c: tile for c, tile in tiles.items() if c != gone} for gone in sorted(tiles)}
    verdicts = {gone: broken_rule(left) for gone, left in rest.items()}
    assert list(palace_of(layout(tiles)).removable) == [c for c in rest if not verdicts[c]]
    for gone, left in rest.items():
        assert getattr(fault_in(layout(left)), "rule", None) == verdicts[gone]


@given(palaces())
def test_the_longest_wall_is_the_largest_group_of_joined_segments(tiles):
    walls = walls_in(tiles)
    segments = [
        frozenset((cell[0] + x, cell[1] + y) for x, y in ENDS[mine])
        for cell in walls
        for mine, other, _ in sides(cell)
        if mine in walls[cell] and other not in walls
    ]
    groups = [reach(one, lambda s: [o for o in segments if s & o]) for one in segments] or [set()]
    traced = [segment_ends(segment) for segment in palace_of(layout(tiles)).longest_wall]
    assert len(traced) == max(map(len, groups))
    assert palace_of(layout(tiles)).footprint.outer_wall() == (len(traced), len(segments))
    assert set(map(frozenset, traced)) in groups
    assert [end for _, end in traced[:-1]] == [start for start, _ in traced[1:]]


@settings(max_examples=40)
@given(palaces(), st.sampled_from(ONE_OF_EACH_SHAPE))
def test_a_footprint_with_one_more_tile_is_like_one_made_afresh(tiles, tile):
    def answers(footprint):
        masks = [footprint.removable(), *map(footprint.places, range(16))]
        return footprint.outer_wall(), [footprint.cells(mask) for mask in masks]

    palace = palace_of(layout(tiles))
    for cell in palace.places_for(tile):
        grown = palace.footprint.plus(cell, TILES[tile].walls)
        assert answers(grown) == answers(palace_of(layout({**tiles, cell: tile})).footprint)
