"""The computer players use the maps' own powers, and keep a challenge's games apart."""

import pytest
from msgspec.structs import replace

from boardgames_qt.bots.ark_nova.horizon import horizon_of, is_last_turn
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.maps import GRID, cells_of
from boardgames_qt.models.ark_nova.state import Frame
from boardgames_qt.models.ark_nova.steps.setting_up import NextGame
from tests.bots.ark_nova.playing import (
    both_levels,
    choice,
    every_level,
    features,
    quick_levels,
    take_turn,
)
from tests.models.ark_nova.table import Table

AFRICAN = "428"  # size 3, with no condition
ANIMALS_FIRST = "build cards association sponsors animals"
FIVE_PREDATORS = [404, 405, 410, 419, 420]


def covering(t, cells):
    for cell in GRID.names_in(cells):
        t.stand("pavilion", cell)
    return t


def area(t, name):
    return next(each.cells for each in t.me.layout.feature.areas if each.name == name)


@both_levels
def test_on_map_9_it_builds_in_the_area_of_its_animals_continent(level):
    t = Table(map=9, hand=[AFRICAN]).act("build", 3)
    assert cells_of(choice(t, level).place) & area(t, t.edition.animals[AFRICAN].continent)


@every_level
def test_on_map_10_it_rescues_the_animal_that_a_project_wants(level):
    t = Table(map=10).display(507, 404, 513)
    t.state.stack[-1] = Frame("rescue", 0, Effect("rescue", source="a1"), left=1)
    move = choice(t, level)
    assert (move.kind, move.piece) == ("rescue", "404")


@every_level
def test_on_map_11_it_stores_a_card_and_leaves_it_there(level):
    t = Table(map=11, hand=[406])
    t.state.stack[-1] = Frame("store", 0, Effect("store", source="b6"), left=1)
    take_turn(t, level)
    assert t.me.stored == ("406",)


@every_level
def test_on_map_11_it_takes_an_animal_out_of_the_store_to_play_it(level):
    t = Table(map=11, hand=[406, AFRICAN], row=ANIMALS_FIRST, at_work="task_project")
    t.me.stored, t.me.hand = t.me.hand, ()
    t.house(AFRICAN)
    t.state.last_turns = 1
    take_turn(t, level)
    assert (t.me.animals, t.me.stored) == ((AFRICAN,), ("406",))


@both_levels
def test_on_map_12_it_covers_a_cell_that_conceals_a_number(level):
    # With all its X-tokens, the one printed beside that cell is no lure.
    t = Table(map=12, hand=[AFRICAN], x_tokens=5).act("build", 3)
    assert cells_of(choice(t, level).place) & t.me.layout.feature.cells


@both_levels
def test_on_map_13_it_finishes_an_area(level):
    t = Table(map=13)
    covering(t, area(t, "east") & ~cells_of("i4")).act("build", 1)
    assert choice(t, level).place == "i4"


@quick_levels
def test_on_map_t1_it_gives_a_dead_card_for_the_strength_that_a_project_needs(level):
    t = Table(map="T1", animals=FIVE_PREDATORS, hand=[222], appeal=40, opened=(0,))
    assert {"boost", "support"} <= {move.kind for move in take_turn(t, level)}


def test_the_upgrade_for_a_pair_draws_it_to_the_missing_half():
    bare = features(Table(map="T1"))["partners"]
    assert features(Table(map="T1", universities="science_2"))["partners"] > bare + 1


@pytest.mark.parametrize("zoo_map", ["4a", "6a", "7a", "8a"])
def test_a_power_is_worth_opening(zoo_map):
    t = Table(map=zoo_map)
    closed = features(t)["map_power"]
    assert features(covering(t, t.me.layout.feature.cells))["map_power"] > closed + 2


def second_game(turns, **arranged):
    t = Table(seats=1, challenge="true", **arranged)
    t.state.challenge = replace(t.state.challenge, game=1, scores=(0,))
    t.state.turns = [27 + turns]
    return t


def test_the_horizon_of_a_challenge_is_that_of_the_game_on_the_table():
    alone = Table(seats=1)
    alone.state.turns = [17]
    assert horizon_of(second_game(17).state, 0) == horizon_of(alone.state, 0)
    assert [is_last_turn(second_game(turns).state, 0) for turns in (0, 26)] == [False, True]


@both_levels
def test_no_plan_goes_on_into_the_next_game(level, monkeypatch):
    monkeypatch.setattr(NextGame, "finish", lambda *_: pytest.fail("the next game was laid out"))
    t = second_game(25, hand=[AFRICAN], row="cards animals association sponsors build")
    take_turn(t, level)
    take_turn(t, level)
    assert t.about in ("next_game", "discard_final")
