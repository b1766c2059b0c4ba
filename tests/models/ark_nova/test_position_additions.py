"""What Marine Worlds and the later maps add to position files."""

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import latest_edition
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.tableau import node_of, verdict_on


def table(*players, marine_worlds=True):
    content = {"game": "ark_nova", "marine_worlds": marine_worlds, "players": list(players)}
    return ArkNovaTableau.read(node_of(content))


def end_gains(tableau, seat=0):
    return {gain.source: gain.amount for gain in tableau.end_gains(seat)}


def test_the_conferences_read_donations_and_tucked_cards():
    zoo = {"map": "A", "sponsors": [268, 269]}
    assert end_gains(table({**zoo, "donations": 2, "tucked": 4})) == {"268": 0, "269": 4}
    assert end_gains(table({**zoo, "donations": 3, "tucked": 9})) == {"268": 1, "269": 5}


def test_only_the_own_support_takes_a_continent_out_of_final_card_13():
    zoo = {"map": "A", "partner_zoos": ["asia"] * 4, "final_cards": [13]}
    supported = {"base_projects_supported": [106]}
    assert end_gains(table(zoo, {"map": "A", **supported})) == {"final_13": 2}
    assert end_gains(table({**zoo, **supported}, {"map": "A"})) == {"final_13": 0}


def test_a_rescued_animal_counts_by_size_but_not_by_its_conditions():
    zoo = {"map": "10", "final_cards": [1, 16], "animals": [550]}
    assert end_gains(table({**zoo, "rescued": [402]})) == {"final_1": 1, "final_16": 0}
    assert end_gains(table({**zoo, "animals": [550, 402]})) == {"final_1": 1, "final_16": 1}


def test_a_file_keeps_every_new_key():
    zoo = {
        "map": "10",
        "animals": [529],
        "rescued": [401],
        "donations": 2,
        "tucked": 3,
        "base_projects_supported": [133],
        "universities": ["science_2", "science_2", "animal_bird"],
    }
    content = table(zoo).content()
    assert content["marine_worlds"] is True
    assert zoo.items() <= content["players"][0].items()


@pytest.mark.parametrize(
    ("zoo", "marine_worlds", "cause"),
    [
        ({"animals": [529]}, False, "529"),
        ({"buildings": [{"kind": "small_aquarium", "cells": ["a4", "a5"]}]}, False, "aquarium"),
        ({"universities": ["animal_bird"]}, False, "animal_bird"),
        ({"base_projects_supported": [133]}, False, "133"),
        ({"partner_zoos": ["asia", "asia"]}, False, "asia"),
        ({"universities": ["animal_bird", "animal_bird"]}, True, "animal_bird"),
        ({"base_projects_supported": [113]}, True, "113"),
        ({"rescued": [401], "map": "9"}, True, "rescue station"),
        ({"rescued": [401, 402, 403, 404]}, True, "up to 3"),
        ({"rescued": [557]}, True, "petting zoo"),
        ({"rescued": [401], "animals": [401]}, True, "401"),
    ],
)
def test_what_no_table_could_hold_is_refused_with_its_cause(zoo, marine_worlds, cause):
    with pytest.raises(InputError, match=cause):
        table({"map": "10", **zoo}, marine_worlds=marine_worlds)


def test_two_players_with_one_animal_university_are_doubted():
    zoo = {"map": "A", "universities": ["animal_bird", "science_2"]}
    assert [doubt.values["piece"] for doubt in table(zoo, zoo).doubts()] == [
        "university_animal_bird"
    ]


def test_an_emptied_table_keeps_its_edition():
    emptied = table({"map": "A", "animals": [529]}).emptied()
    assert emptied.edition is latest_edition(["marine_worlds"])
    assert not verdict_on(emptied).faults


def test_the_projects_supported_break_a_tie_for_any_place():
    state = table({"map": "A", "projects_supported": 3}, {"map": "A"}).position().state
    assert [RULES.tie_break(state, seat) for seat in (0, 1)] == [3, 0]
