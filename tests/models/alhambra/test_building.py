"""Placing bought tiles, the three redesigns, and the five building rules."""

import pytest

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.core.values import Move
from tests.models.alhambra.tables import (
    END_TURN,
    asked,
    buy,
    layout,
    place,
    play,
    refusal,
    remove,
    table,
    take,
    unwalled,
)

WALLED_IN = {
    (0, -1): "pavilion-2-NEW",
    (1, 0): "arcades-4-NES",
    (0, 1): "seraglio-3-ESW",
    (-1, 0): "chambers-5-NSW",
}
# A tile at (2, 1) would shut in (1, 1), which then meets the outside at a corner only.
AROUND_ONE_CELL = unwalled((1, 0), (2, 0), (0, 1), (0, 2), (1, 2))
# A tile at (3, 1) would shut in (1, 1) and (2, 1).
AROUND_TWO_CELLS = unwalled((1, 0), (2, 0), (3, 0), (0, 1), (0, 2), (1, 2), (2, 2))
# (1, 1) has four neighbours, and each of them has another way to the fountain.
BLOCK = unwalled((1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2))


def holding(tile, palace):
    """Seat 0 has bought the tile and must place it."""
    cards = ("florin-9a", "florin-9b")
    state = table(hands=[cards], palaces=[palace], market=(tile, "", "", ""))
    play(state, buy(tile, *cards))
    return state


BAD_PLACES = [
    ({}, "pavilion-8", "0,0", "occupied", {"0,0"}),
    ({(1, 0): "tower-12"}, "pavilion-8", "1,0", "occupied", {"1,0"}),
    ({}, "pavilion-8", "1,1", "not_adjacent", {"1,1"}),
    ({}, "seraglio-7-W", "1,0", "wall_mismatch", {"1,0/3"}),
    ({(1, 0): "garden-9-E"}, "pavilion-8", "2,0", "wall_mismatch", {"1,0/1"}),
    ({(1, 0): "garden-9-E"}, "seraglio-7-W", "2,0", "unreachable", {"2,0"}),
    (AROUND_ONE_CELL, "pavilion-8", "2,1", "hole", {"1,1"}),
    (AROUND_TWO_CELLS, "pavilion-8", "3,1", "hole", {"1,1", "2,1"}),
]


@pytest.mark.parametrize(("palace", "tile", "cell", "rule", "marks"), BAD_PLACES)
def test_a_bought_tile_obeys_the_building_rules(palace, tile, cell, rule, marks):
    refused = refusal(holding(tile, palace), place(tile, cell))
    assert (refused.rule, set(refused.marks)) == (rule, marks)


@pytest.mark.parametrize(("palace", "tile", "cell", "rule", "marks"), BAD_PLACES)
def test_a_tile_from_the_reserve_obeys_them_too(palace, tile, cell, rule, marks):
    state = table(palaces=[palace], reserves=[[tile]], market=[""] * 4)
    refused = refusal(state, Move("add", tile, cell))
    assert (refused.rule, set(refused.marks)) == (rule, marks)


def test_wall_may_meet_wall_if_there_is_another_way_in():
    palace = {(1, 0): "tower-11-S", (0, 1): "tower-12"}
    state = holding("garden-10-N", palace)
    play(state, place("garden-10-N", "1,1"))
    assert state.palaces[0] == layout({**palace, (1, 1): "garden-10-N"})


def test_a_tile_that_fits_nowhere_may_be_bought_for_the_reserve():
    state = holding("pavilion-8", WALLED_IN)
    assert RULES.decision(state).moves == (place("pavilion-8", "reserve"),)
    play(state, place("pavilion-8", "reserve"))
    assert state.reserves[0] == ("pavilion-8",)


def test_tiles_are_placed_after_the_last_action_and_in_any_order():
    state = table(hands=[["florin-8a", "dirham-9a"]])
    play(state, buy("pavilion-8", "florin-8a"))
    assert refusal(state, place("pavilion-8", "1,0")).rule == "must_act"
    play(state, buy("seraglio-9", "dirham-9a"), take("ducat-9b"))
    assert state.palaces[0] == ()
    assert refusal(state, place("pavilion-8", "2,0")).rule == "not_adjacent"
    play(state, place("seraglio-9", "1,0"))
    assert refusal(state, END_TURN).rule == "must_place"
    play(state, place("pavilion-8", "2,0"), END_TURN)
    assert state.palaces[0] == layout({(1, 0): "seraglio-9", (2, 0): "pavilion-8"})


def test_a_later_tile_may_not_repair_an_earlier_one():
    state = table(hands=[["florin-8a", "dirham-9a"]], palaces=[AROUND_ONE_CELL])
    play(state, buy("pavilion-8", "florin-8a"), buy("seraglio-9", "dirham-9a"), take("ducat-9b"))
    assert refusal(state, place("pavilion-8", "2,1")).rule == "hole"
    play(state, place("seraglio-9", "1,1"), place("pavilion-8", "2,1"))


def test_adding_from_the_reserve():
    state = table(reserves=[["tower-12", "garden-11"]])
    play(state, Move("add", "tower-12", "0,-1"))
    assert (state.palaces[0], state.reserves[0]) == (((0, -1, "tower-12"),), ("garden-11",))
    assert refusal(state, Move("add", "garden-11", "1,0")).rule == "actions_over"


def test_moving_a_tile_takes_two_redesigns():
    state = table(palaces=[{(1, 0): "tower-12"}])
    assert refusal(state, Move("remove", "tower-12", "0,1")).rule == "only_to_reserve"
    assert refusal(state, Move("add", "tower-12", "0,1")).rule == "not_in_reserve"
    play(state, remove("tower-12"))
    assert (state.palaces[0], state.reserves[0]) == ((), ("tower-12",))
    assert asked(state) == (0, "end_turn")


def test_a_removal_may_not_cut_a_tile_off():
    state = table(palaces=[{(1, 0): "tower-12", (2, 0): "garden-11"}])
    assert refusal(state, remove("tower-12")).rule == "not_adjacent"
    palace = {(1, 0): "tower-11-S", (0, 1): "tower-12", (1, 1): "garden-10-N"}
    assert refusal(table(palaces=[palace]), remove("tower-12")).rule == "unreachable"


def test_a_tile_with_four_neighbours_can_only_be_swapped():
    state = table(palaces=[BLOCK], reserves=[["pavilion-8"]], market=[""] * 4)
    assert refusal(state, remove(BLOCK[1, 1])).rule == "hole"
    play(state, Move("swap", "pavilion-8", "1,1"))
    assert state.palaces[0] == layout({**BLOCK, (1, 1): "pavilion-8"})
    assert state.reserves[0] == (BLOCK[1, 1],)


def test_a_swap_must_match_only_the_sides_that_have_a_neighbour():
    palace = {(1, 0): "tower-12", (2, 0): "garden-11"}
    state = table(palaces=[palace], reserves=[["garden-9-E", "pavilion-6-N"]])
    assert refusal(state, Move("swap", "garden-9-E", "1,0")).rule == "wall_mismatch"
    assert refusal(state, Move("swap", "garden-9-E", "0,1")).rule == "no_such_place"
    play(state, Move("swap", "pavilion-6-N", "1,0"))


@pytest.mark.parametrize("move", [remove("fountain"), Move("swap", "tower-12", "0,0")], ids=str)
def test_the_fountain_is_never_touched(move):
    assert refusal(table(reserves=[["tower-12"]]), move).rule == "fountain"


def test_a_redesign_cannot_use_a_bought_tile_but_can_make_room_for_it():
    state = table(hands=[["florin-8a"]], palaces=[WALLED_IN])
    play(state, buy("pavilion-8", "florin-8a"))
    assert refusal(state, Move("swap", "pavilion-8", "1,0")).rule == "just_bought"
    play(state, remove("arcades-4-NES"), place("pavilion-8", "1,0"))


def test_a_bought_tile_cannot_be_swapped_in_while_placing():
    state = holding("pavilion-8", {(1, 0): "tower-12"})
    assert refusal(state, Move("swap", "pavilion-8", "1,0")).rule == "actions_over"


def test_only_your_own_tiles_can_be_redesigned():
    state = table(palaces=[{}, {(1, 0): "tower-12"}], reserves=[[], ["garden-11"]])
    assert refusal(state, remove("tower-12")).rule == "not_now"
    assert refusal(state, Move("add", "garden-11", "1,0")).rule == "not_in_reserve"
