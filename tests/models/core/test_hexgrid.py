import pytest

from boardgames_qt.models.core.hexgrid import DIRECTIONS, HexGrid, cells_in, mask_of, turned

LONG_FIRST = HexGrid([5, 4, 5, 4, 5])
SHORT_FIRST = HexGrid([6, 7, 6, 7, 6])


def mask(grid, names):
    return mask_of(grid.cell_named[name] for name in names.split())


@pytest.mark.parametrize(
    ("grid", "cell", "neighbours"),
    [
        (LONG_FIRST, "a1", "a2 b1"),
        (LONG_FIRST, "b1", "a1 a2 b2 c1 c2"),
        (LONG_FIRST, "c3", "b2 b3 c2 c4 d2 d3"),
        (LONG_FIRST, "e5", "d4 e4"),
        (SHORT_FIRST, "a1", "a2 b1 b2"),
        (SHORT_FIRST, "b1", "a1 b2 c1"),
        (SHORT_FIRST, "d7", "c6 d6 e6"),
    ],
)
def test_short_columns_sit_half_a_cell_lower(grid, cell, neighbours):
    assert grid.names_in(grid.neighbours[grid.cell_named[cell]]) == neighbours.split()


@pytest.mark.parametrize("grid", [LONG_FIRST, SHORT_FIRST])
def test_neighbours_are_the_cells_at_distance_one(grid):
    cells = range(len(grid.names))
    for one in cells:
        assert list(cells_in(grid.neighbours[one])) == [
            other for other in cells if grid.distance(one, other) == 1
        ]


def test_turning_goes_clockwise():
    assert tuple(turned((0, -1), sixths) for sixths in range(6)) == DIRECTIONS
    assert turned((2, -1), -1) == turned((2, -1), 5) == (1, -2)


def test_a_shape_is_laid_only_wholly_on_the_board():
    line, a1 = [(0, 0), (1, 0), (2, 0)], LONG_FIRST.cell_named["a1"]
    laid = [LONG_FIRST.lay(line, a1, sixths) for sixths in range(6)]
    names = [cells and [LONG_FIRST.names[cell] for cell in cells] for cells in laid]
    assert names == [["a1", "b1", "c2"], ["a1", "a2", "a3"], None, None, None, None]


def test_groups_and_their_surroundings():
    groups = LONG_FIRST.groups(mask(LONG_FIRST, "a1 b1 c1 a5 e4 e5"))
    assert [LONG_FIRST.names_in(g) for g in groups] == [["a1", "b1", "c1"], ["a5"], ["e4", "e5"]]
    assert LONG_FIRST.around(groups[2]) == mask(LONG_FIRST, "d3 d4 e3")
    assert LONG_FIRST.groups(0) == []
