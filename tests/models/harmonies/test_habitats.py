import pytest

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.values import Move, Score
from boardgames_qt.models.harmonies import RULES, queries
from boardgames_qt.models.harmonies.components import BOX, CARDS
from boardgames_qt.models.harmonies.habitats import cube_cells, nearest_habitat
from tests.models.harmonies.tables import board, game, mid_turn


@pytest.mark.parametrize(
    ("card", "layout", "cells"),
    [
        ("duck", "a1:w a2:r", ""),
        ("duck", "a1:w a2:rr c1:w c2:tr e1:w e2:mr", "a1 c1 e1"),
        ("otter", "a1:w b1:g c2:g", "a1"),
        ("otter", "b1:w c2:g d2:g", "b1"),
        ("otter", "a1:w b1:g c1:g", ""),
        ("frog", "a1:w* a2:g* a3:w", "a3"),
        ("frog", "a1:w a2:tg", ""),
        ("koala", "a1:g a2:tg", "a2"),
        ("marmot", "c3:mm b3:m d3:m", "c3"),
        ("turtle", "a1:mm a2:w a3:w", "a2"),
        ("panther", "a1:f a2:tg a3:tg e1:f e2:g e3:g", "a1"),
    ],
)
def test_where_a_cube_may_go(card, layout, cells):
    built = board(layout)
    assert built.grid.names_in(cube_cells(built, card)) == cells.split()


def test_the_box():
    assert (len(BOX.animals), len(BOX.spirits), sum(BOX.tokens.values())) == (32, 10, 120)
    assert all(len(card.lands) == len(card.offsets) for card in CARDS.values())


def test_the_nearest_habitat_lists_its_missing_tokens():
    habitat = nearest_habitat(board("a1:w a2:w a3:t"), "crocodile")
    assert (habitat.cells, habitat.missing) == (("a1", "a2", "a3"), {"a3": ("brown", "green")})
    assert habitat.sixths == 4


def test_a_stack_under_a_cube_cannot_be_built_on():
    assert len(nearest_habitat(board("a1:w a2:mm"), "salmon").missing_colours) == 1
    assert len(nearest_habitat(board("a1:w a2:mm*"), "salmon").missing_colours) == 3


def test_a_tokens_outcome_has_the_stack_the_points_and_the_habitats():
    view = mid_turn("a1:w a2:m b1:m b2:mm c3:f", ["gray"], ray=0, vulture=0)
    spoiling = queries.outcome(view, Move("place", "gray-1", "a2"))
    assert (spoiling.stack.terrain, spoiling.stack.height) == ("mountain", 2)
    assert spoiling.change == Score(2, {"mountains": 2})
    assert [(h.card, h.cube_cell) for h in spoiling.spoils] == [("ray", "a1")]
    completing = queries.outcome(view, Move("place", "gray-1", "b2"))
    assert [(h.card, h.cells) for h in completing.completes] == [("vulture", ("b2", "c3"))]
    assert not spoiling.completes and not completing.spoils


@pytest.mark.parametrize(
    ("layout", "colour", "cell", "change"),
    [
        ("a1:f a2:f a4:f a5:f", "yellow", "a3", Score(-5, {"fields": -5})),
        ("c2:w d2:w d3:w c4:w b3:w", "blue", "c3", Score(-6, {"water": -6})),
    ],
)
def test_an_outcome_may_be_a_loss(layout, colour, cell, change):
    move = Move("place", f"{colour}-1", cell)
    assert queries.outcome(mid_turn(layout, [colour]), move).change == change


def test_a_cube_spoils_another_cards_habitat_on_its_cell():
    view = mid_turn("a1:w a2:g a3:g", frog=0, otter=0)
    found = queries.outcome(view, Move("cube", "frog-cube-1", "a1"))
    assert (found.change.total, [habitat.card for habitat in found.spoils]) == (2, ["otter"])


def test_a_market_token_can_be_previewed_on_a_view():
    view = RULES.view(game(), 0)
    before = view.copy()
    assert queries.outcome(view, Move("place", view.groups[0][1], "c3")).stack.height == 1
    assert view == before
    assert sum(queries.bag_counts(view).values()) == 105


def test_only_a_last_turn_warns_of_a_cube():
    view = mid_turn("a1:w a2:g", frog=0, otter=0)
    assert list(queries.cube_habitats(view, view.seat)) == ["frog"]
    assert queries.cubes_left_behind(view) == []
    view.last_round = True
    assert queries.cubes_left_behind(view) == ["frog"]


@pytest.mark.parametrize(
    ("spirit", "text"),
    [
        ("lion", "10 points for each field group of 3 or more, and 2 for each smaller one."),
        ("cat", "4 points for each building group of any size."),
        ("stork", "6 points for each building group of 2 or more."),
        ("deer", "4 points for each tree of height 2 or 3."),
        ("marmot", "3 points for each mountain of height 1 or 2, and 1 for each of height 3."),
        ("turtle", "2 points for each water cell."),
    ],
)
def test_a_spirits_effect_in_words(spirit, text):
    effect = queries.spirit_effect(spirit)
    assert Translator("en").phrase(effect) == text
    assert f"{text.split()[0]}점" in Translator("ko").phrase(effect)
