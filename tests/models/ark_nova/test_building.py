"""The Build action, the placement rules and moving animals in."""

import pytest

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.placement import legal_places, placement_faults, placements
from boardgames_qt.models.core.chance import Chance
from tests.models.ark_nova.table import Table


def test_side_i_builds_one_building_within_the_strength():
    t = Table().act("build", 3)
    small = {"enclosure_1", "enclosure_2", "enclosure_3", "pavilion"}  # a kiosk has no place yet
    assert t.offered("build") == {*small, "petting_zoo"}
    assert t.why("build", "enclosure_4") == ["strength"]
    assert (t.why("build", "kiosk"), t.why("build", "pavilion")) == (["no_place"], ["choose_place"])
    assert (t.build("pavilion").gained(), t.about) == ({"money": -2, "appeal": 1}, "end_turn")
    assert Table().act("build", 5).why("build", "reptile_house") == ["kind_needs_build_2"]


def test_on_side_ii_one_bonus_pays_for_the_next_building():
    t = Table(money=7, upgraded="build").act("build", 5).build(2, "c4+c5")
    assert t.me.money == 8
    assert t.why("build", "enclosure_2", "b4+b5") == ["built_already"]
    assert (t.build(3).me.money, t.about) == (2, "end_turn")


def test_kiosk_pavilion_and_the_smallest_enclosure_are_different():
    t = Table(upgraded="build").act("build", 3).build(1, "b5").build("pavilion", "c4")
    assert t.build("kiosk", "d4").me.money == 19


def test_a_buildings_own_bonus_cannot_pay_for_it():
    assert Table(money=3).act("build").why("build", "enclosure_2", "c4+c5") == ["money"]


@pytest.mark.parametrize(
    ("kind", "place", "rule", "marks"),
    [
        ("enclosure_2", "a3+a4", "overlap", ("a4",)),
        ("enclosure_2", "c5+c6", "on_terrain", ("c6",)),
        ("pavilion", "b7", "on_terrain", ("b7",)),
        ("pavilion", "e3", "not_adjacent", ("e3",)),
        ("pavilion", "i6", "cell_needs_build_2", ("i6",)),
        ("kiosk", "c5", "kiosk_too_close", ("a4",)),
        ("enclosure_3", "b3+b4+b5", "bad_shape", ("b3", "b4", "b5")),
        ("enclosure_2", "a6+a7", "off_map", ("a7",)),
        ("sponsor_255", "b4+b5", "sponsors_only", ("sponsor_255",)),
    ],
)
def test_a_refusal_marks_the_cells_at_fault(kind, place, rule, marks):
    refusal = Table().act("build", 5).refusal("build", kind, place)
    assert (refusal.rule, refusal.marks) == (rule, marks)


def test_the_first_building_lies_on_the_border():
    t = Table(map=0).act("build")
    assert t.why("build", "pavilion", "e4") == ["not_on_border"]
    assert t.build(2, "e5+e6").me.money == 21


def test_build_ii_opens_its_cells_and_one_of_each_special_enclosure():
    t = Table(upgraded="build")
    t.stand("petting_zoo", "g6+h5+h6")
    t.act("build", 5)
    assert "i6" in t.places("pavilion")
    assert {"reptile_house", "large_bird_aviary"} <= t.offered("build")
    assert t.why("build", "petting_zoo") == ["no_place"]


def test_the_last_space_gives_seven_appeal_once():
    t = Table(sponsors=[219], upgraded="build").fill("b5").act("build").build(1, "b5")
    assert t.me.appeal == 7
    assert t.build("pavilion", "b7").me.appeal == 8
    assert Table().fill().why("action", "build") == ["map_full"]


def test_animals_move_in_only_as_the_house_is_built():
    t = Table(upgraded="build", animals=[469, 471, 490, 473, 507], appeal=20)
    large, middle = t.stand(5, used=1, water=1), t.stand(3, used=1)
    t.stand("pavilion", "b5")
    house = "c3+c4+d4+e3+e4"
    t.act("build", 5).build("reptile_house", house).settle(until=["move_in"])
    assert t.offered("play") == {"469", "471", "490", "473"}
    assert t.why("play", 507) == ["wrong_enclosure"]
    t.do("play", 471, house)
    assert (t.used(house), t.used(middle), t.used(large)) == (2, 0, 1)
    assert t.why("play", 471, house) == ["moved_already"]
    assert t.do("play", 490, house).why("play", 469, house) == ["no_spaces"]
    t.do("done")
    assert (t.me.appeal, len(t.me.animals), t.about) == (20, 5, "end_turn")
    t.end().idle().act("build", 2).build("pavilion")
    assert (t.about, t.offered("play")) == ("build_action", set())


def test_a_move_to_slot_one_waits_for_the_build_card():
    t = Table(map=1, upgraded="build").act("build", 3).build(1, "e1")
    assert t.about == "build_action"
    t.do("done").do("choose", "sponsors", "slot_1")
    assert t.row() == "sponsors build animals cards association"


@pytest.mark.parametrize("zoo_map", BASE.maps)
def test_the_listed_places_are_those_without_a_fault(zoo_map):
    chance = Chance(ord(zoo_map))
    t = Table(
        map=zoo_map, upgraded="build" * (zoo_map in "1357"), sponsors=[219] * (zoo_map in "23")
    )
    for _ in range(4):
        for kind in BASE.buildings:
            moves = [placement.move for placement in placements(kind).values()]
            faultless = [move for move in moves if not placement_faults(t.me, kind, move.place)]
            assert [placement.move for placement in legal_places(t.me, kind)] == faultless
        for kind in ("kiosk", chance.choice(["petting_zoo", "enclosure_4", "enclosure_5"])):
            if places := legal_places(t.me, kind):
                t.stand(kind, chance.choice(places).move.place)
