import pytest

from boardgames_qt.models.harmonies.scoring import earnings, score, suns, winners
from tests.models.harmonies.tables import player


def column(letter, rows, stack="w"):
    return " ".join(f"{letter}{row}:{stack}" for row in range(1, rows + 1))


@pytest.mark.parametrize(
    ("layout", "points"),
    [
        pytest.param("", 0, id="no water"),
        pytest.param("c3:w", 0, id="one token"),
        pytest.param("d1:w e1:w e2:w", 2, id="three that all touch"),
        pytest.param("c2:w d2:w d3:w c4:w b3:w b2:w", 8, id="a ring of six"),
        pytest.param("a1:w a2:w b1:w c2:w d2:w e2:w e3:w", 11, id="both ends in clumps"),
        pytest.param(f"{column('a', 4)} {column('e', 3)}", 8, id="only the best river"),
        pytest.param(f"{column('a', 5)} b4:w c5:w d4:w", 19, id="a shortcut at the bend"),
        pytest.param(f"{column('a', 4)} b4:w c5:w d4:w e4:w e3:w", 27, id="nine long"),
    ],
)
def test_a_river_is_the_longest_shortest_route(layout, points):
    assert score(player(layout)).parts["water"] == points


@pytest.mark.parametrize(
    ("layout", "islands"),
    [("", 1), ("a2:w b1:w", 2), (column("b", 3), 2), (f"{column('d', 3)} {column('f', 3)}", 3)],
)
def test_a_short_column_has_no_cell_to_join_islands(layout, islands):
    assert score(player(layout, "B")).parts["water"] == 5 * islands


@pytest.mark.parametrize(
    ("layout", "part", "points"),
    [
        ("a1:g c1:tg e1:ttg a5:t c5:tt", "trees", 11),
        ("a1:mmm", "mountains", 0),
        ("a1:mmm a2:mr", "mountains", 0),
        ("a1:mmm a2:m a3:mm", "mountains", 11),
        ("a1:f a2:f a4:f a5:f e1:f", "fields", 10),
        ("a1:f a2:f a3:f a4:f a5:f", "fields", 5),
        ("c3:mr c2:w c4:w b2:f b3:f", "buildings", 0),
        ("c3:mr c2:tg c4:g b2:f", "buildings", 0),
        ("c3:mr c2:t c4:r b2:f", "buildings", 5),
        ("c3:r c2:w c4:g b2:f", "buildings", 0),
    ],
)
def test_landscapes(layout, part, points):
    assert score(player(layout)).parts[part] == points


@pytest.mark.parametrize(
    ("spirit", "layout", "points"),
    [
        ("cat", "a1:rr a2:tr a3:mr e5:rr", 8),
        ("cat", "a1:r", 0),
        ("butterfly", "a1:f a2:f a3:f e5:f", 10),
        ("stork", "a1:rr a2:tr e5:rr", 6),
        ("stork", "a1:rr a2:r a3:tr", 0),
        ("lion", "a1:f a2:f a3:f a4:f c1:f e1:f e2:f", 14),
        ("dragonfly", "a1:w a2:w a3:w c5:w e1:w e2:w", 14),
        ("deer", "a1:g a2:tg a3:ttg a4:tt", 8),
        ("owl", "a1:g a2:tg a3:ttg", 7),
        ("ram", "a1:m c1:mm e1:mmm", 8),
        ("marmot", "a1:m c1:mm e1:mmm e5:mr", 7),
        ("turtle", "a1:w c1:w c2:w", 6),
    ],
)
def test_a_spirit_scores_only_with_its_cube_placed(spirit, layout, points):
    own = player(layout, spirit=spirit)
    assert score(own).parts["spirit"] == points
    own.cards[spirit] = 0
    assert score(own).parts["spirit"] == 0


def test_a_card_is_worth_its_last_uncovered_step():
    assert score(player(arctic_fox=3, otter=2, bee=0)).parts["animals"] == 17 + 10


def test_a_tie_goes_to_more_animal_cubes_and_the_spirits_does_not_count():
    one_cube, two_cubes = player(wolf=1), player(duck=2)
    assert winners([one_cube, two_cubes]) == [1]
    assert winners([one_cube, player(spirit="cat", boar=1)]) == [0, 1]
    assert winners([player(otter=1), two_cubes]) == [0]


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        (player(), 3),
        (player(side="B", spirit="owl"), 0),
        (player(spirit="lion", bee=2, rabbit=3, frog=2), 2),
        (player(spirit="lion", bee=2, rabbit=3, otter=1), 3),
    ],
)
def test_suns(own, expected):
    assert suns(own) == expected


def test_earnings_show_the_route_and_what_scores_nothing():
    earned = earnings(player("c1:w b1:w a2:w a3:w b2:w a4:w e5:mm d2:rr e2:f e3:g"))
    [river], [mountain], [building] = earned["water"], earned["mountains"], earned["buildings"]
    assert (len(river.cells), {river.cells[0], river.cells[-1]}) == (5, {"a4", "c1"})
    assert (mountain.cells, mountain.points) == (("e5",), 0)
    assert (building.colours, building.points) == (("green", "yellow"), 0)
