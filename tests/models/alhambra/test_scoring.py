"""Majorities and the longest outer wall, at each of the three scorings."""

import pytest

from boardgames_qt.models.alhambra.scoring import share_prizes
from tests.models.alhambra.tables import (
    END_TURN,
    part,
    play,
    remove,
    scored,
    table,
    take,
    totals,
)

RING = {
    (0, -1): "pavilion-2-NEW",
    (1, 0): "arcades-4-NES",
    (0, 1): "seraglio-3-ESW",
    (-1, 0): "chambers-5-NSW",
}
THREE_TOWERS = {(1, 0): "tower-11", (2, 0): "tower-12", (3, 0): "tower-13-E"}
THREE_MORE_TOWERS = {(1, 0): "tower-11-N", (2, 0): "tower-11-S", (3, 0): "tower-9-NE"}
ONE_TOWER = {(-1, 0): "tower-10-W"}


@pytest.mark.parametrize(("number", "points"), [(1, [6, 0, 0]), (2, [13, 6, 0]), (3, [21, 13, 0])])
def test_places_pay_by_the_scoring_and_never_without_a_tile(number, points):
    assert part(scored(number, palaces=[THREE_TOWERS, ONE_TOWER]), "tower") == points


@pytest.mark.parametrize(("number", "points"), [(1, [3, 3, 0]), (2, [9, 9, 0]), (3, [17, 17, 6])])
def test_tied_players_pool_their_places_and_round_down(number, points):
    state = scored(number, palaces=[THREE_TOWERS, THREE_MORE_TOWERS, ONE_TOWER])
    assert part(state, "tower") == points


@pytest.mark.parametrize(
    ("counts", "shares"),
    [
        ([2, 1, 1, 1], [21, 6, 6, 6]),
        ([3, 2, 1, 1], [21, 13, 3, 3]),
        ([1] * 6, [6] * 6),
        ([4, 3, 2, 1], [21, 13, 6, 0]),
        ([0, 0, 0], [0, 0, 0]),
    ],
)
def test_places_beyond_the_table_are_worth_nothing(counts, shares):
    assert share_prizes(counts, (21, 13, 6)) == shares


def test_rounding_is_kind_by_kind():
    one = {(1, 0): "garden-10", (2, 0): "arcades-9"}
    other = {(1, 0): "garden-11", (2, 0): "arcades-10"}
    assert totals(scored(1, palaces=[one, other])) == [2 + 1, 2 + 1, 0]


def test_neither_prices_nor_the_reserve_count():
    cheap = {(1, 0): "tower-8-NES", (0, -1): "tower-7-NEW"}
    state = scored(
        1, palaces=[cheap, {(1, 0): "tower-13-E"}], reserves=[[], ["tower-11", "tower-12"]]
    )
    assert part(state, "tower") == [6, 0, 0]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_everyone_scores_their_own_wall_at_every_scoring(number):
    state = scored(number, palaces=[{(1, 0): "tower-8-NES"}, {(1, 0): "garden-9-E"}])
    assert part(state, "wall") == [3, 1, 0]


WALLS = {
    "a closed ring counts every segment": (RING, 12),
    "straight on": ({(1, 0): "tower-11-N", (2, 0): "garden-10-N"}, 2),
    "round an inner corner": ({(0, -1): "garden-9-E", (1, 0): "tower-11-N"}, 2),
    "only the longest counts": ({(1, 0): "tower-8-NES", (-1, 0): "garden-8-NW"}, 3),
    "opposite sides of a row are apart": ({(1, 0): "tower-11-N", (2, 0): "tower-11-S"}, 1),
    "an inner wall is no segment": (
        {(1, 0): "tower-11-S", (0, 1): "tower-12", (1, 1): "garden-10-N"},
        0,
    ),
    "an inner wall does not break the wall that passes its end": (
        {(1, 0): "tower-9-ES", (0, 1): "tower-12", (1, 1): "garden-8-NE"},
        2,
    ),
    "a tile with two inner walls": (
        {
            (1, 0): "tower-11-S",
            (2, 0): "tower-11",
            (2, 1): "garden-10-W",
            (0, 1): "tower-12",
            (1, 1): "garden-8-NE",
        },
        0,
    ),
}


@pytest.mark.parametrize(("palace", "length"), WALLS.values(), ids=WALLS)
def test_the_longest_wall(palace, length):
    assert part(scored(1, palaces=[palace]), "wall")[0] == length


def test_a_removal_shortens_the_wall_and_points_add_up_over_the_scorings():
    pile = ["scoring-1", "ducat-1a", "ducat-2a", "scoring-2", "ducat-3a"]
    state = table(seats=2, palaces=[RING], pile=pile)
    play(state, take("ducat-9b"), END_TURN, take("ducat-1a"), END_TURN)
    assert part(state, "wall") == [12, 0]
    play(state, remove("arcades-4-NES"), END_TURN, take("ducat-2a"), END_TURN)
    assert part(state, "wall") == [12 + 9, 0]
