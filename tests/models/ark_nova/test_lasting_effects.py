"""The sponsors' triggers and changed rules."""

import pytest

from boardgames_qt.models.ark_nova.state import OPEN
from tests.models.ark_nova.table import Table, ids, sees, with_icon

SCIENCE_2 = ("take", "university_science_2")


@sees(202, 204)
def test_a_double_icon_triggers_twice():
    t = Table(sponsors=[202, 204]).act("association").do(*SCIENCE_2).settle()
    assert (t.gained(202), t.gained(204)) == ({"reputation": 2}, {"conservation": 2})


def test_own_zoo_triggers_ignore_rivals():
    assert Table().give(1, sponsors=[202]).act("association").do(*SCIENCE_2).gained(seat=1) == {}


@sees(203)
def test_the_veterinarian_makes_the_project_task_cheaper():
    t = Table(sponsors=[203], upgraded="association", workers=2, x_tokens=1, animals=[426])
    t.act("association", 5, x=1).support("103/3").settle(until=["association_action"])
    assert t.do("task", "worker", "task_reputation").me.at_work == (
        "task_project",
        "task_reputation",
    )


@sees(208)
def test_the_science_library_watches_every_zoo():
    t = Table().give(1, sponsors=[208]).act("association").do(*SCIENCE_2)
    assert t.gained(seat=1) == {"money": 4}


@sees(210, 211, 213)
@pytest.mark.parametrize(
    ("card", "continent", "kind", "gains"),
    [
        (210, "americas", "kiosk", {}),
        (211, "europe", "enclosure_1", {}),
        (213, "asia", "pavilion", {"appeal": 1}),
    ],
)
def test_experts_build_for_free(card, continent, kind, gains):
    t = Table(sponsors=[card])
    t.stand("pavilion", "c4")
    t.act("association").do("take", f"partner_{continent}")
    assert t.offered("build") == {kind}
    assert (t.build(kind).gained(), t.me.buildings[-1].kind) == (gains, kind)


def test_the_asia_experts_own_icon_builds_a_pavilion():
    assert Table(animals=[431]).sponsor(213).build("pavilion").me.appeal == 4


@sees(212)
def test_the_australia_expert_tucks_a_card():
    t = Table(hand=[401, 402]).sponsor(212).pick(401)
    assert (t.me.appeal, t.me.hand, t.me.tucked) == (3, ids(402), (("212", "401"),))


@sees(214)
def test_the_africa_expert_moves_a_card_after_the_action():
    t = Table(row="animals cards build sponsors association", hand=[214]).act("sponsors")
    t.do("play", 214).do("choose", "build", "slot_1")
    assert t.row() == "build sponsors animals cards association"


@sees(215)
def test_a_marker_counts_once_for_a_base_project():
    t = Table(partners="asia europe", animals=[426, 404]).sponsor(215).end().idle()
    assert t.act("association", 5).why("support", "token_6", "103/1", [215]) == ["project_count"]
    assert t.why("support", "token_6", "103/2") == ["pick_markers"]
    t.support("103/2", picks=[215])
    assert (t.me.conservation, t.me.markers, t.me.icons["africa"]) == (3, ("215",), 3)


@sees(218)
def test_two_cards_lend_a_marker_each():
    t = Table(sponsors=[215], markers="215", animals=with_icon("bird", 3)).qualify(218).sponsor(218)
    t.end().idle().support("112/1", picks=[215, 218])
    assert (t.me.conservation, t.me.markers) == (5, ("218",))


@sees(217)
def test_the_engineer_builds_one_copy():
    t = Table(sponsors=[217]).act("build", 3).build(3)
    assert t.settle(until=["build_action"]).offered("build") == {"enclosure_3"}
    assert t.why("build", "pavilion") == ["one_building"]
    assert t.build(3).settle(["end_turn", "build_action"]).gained("enclosure_3") == {"money": -12}
    assert t.about == "end_turn"
    t = Table(sponsors=[217], upgraded="build").act("build", 2).build("pavilion").build("pavilion")
    assert t.offered("build") <= {"enclosure_1", "kiosk"}
    assert t.build(1).settle(["end_turn", "build_action"]).about == "end_turn"


def test_the_engineer_copies_no_special_or_free_building():
    t = Table(sponsors=[217]).act("build", 3).build("petting_zoo")
    assert t.settle(["end_turn", "build_action"]).about == "end_turn"
    assert Table(sponsors=[217]).animal(518).build("pavilion").about == "end_turn"


@sees(219)
def test_the_diversity_researcher_ignores_rock_and_water():
    t = Table(sponsors=[219]).act("build").build(2, "b7+c6").end().idle().animal(444, "b7+c6")
    assert t.me.icons["rock"] == 2


@sees(221)
def test_the_archaeologist_picks_an_open_bonus_for_each_on_the_border():
    t = Table(sponsors=[221])
    t.stand("pavilion", "a3")
    t.act("build").build(2, "a1+a2")
    assert not t.offered("choose") & {"a1", "a2"}
    t.do("choose", "c5").do("choose", "c5")
    assert t.gained() == {"money": 10 - 4, "reputation": 2, "x_token": 1}
    assert Table(sponsors=[221]).act("build").build(1, "c5").about == "end_turn"


@sees(224)
def test_migration_recording_repeats_a_release():
    t = Table(sponsors=[224], animals=[404], appeal=4, supports=1).post(116, (0, OPEN, OPEN))
    zoo = t.support("116/3", picks=[404]).settle().me
    assert (zoo.appeal, zoo.conservation, zoo.reputation, len(zoo.opened)) == (0, 4, 1, 2)


@sees(227)
def test_the_special_assignment():
    t = Table(money=60, hand=[413, 524]).qualify(227).deck(201, 404, 401).sponsor(227)
    t.do("choose", "large")
    assert (t.me.hand[-1], t.state.discards) == ("401", ids(201, 404))
    t.end().idle().animal(401, slot=5)
    assert (t.me.appeal, t.why("play", 524)) == (10, ["other_speciality", "no_home"])
    assert t.animal(413).me.appeal == 15
    t = Table().qualify(227).deck(507).sponsor(227).do("choose", "small").end().idle()
    assert t.animal(507).me.appeal == 7


def test_a_search_stops_once_every_card_has_been_seen():
    t = Table(hand=[227]).qualify(227).discards(202)
    t.give(1, hand=[card for card in t.state.deck if card != "201"]).sponsor(227).do(
        "choose", "small"
    )
    assert (t.me.hand, t.state.discards) == ((), ids(201, 202))


@sees(228)
def test_the_small_animals_program():
    def start():
        return Table(sponsors=[228], money=60, hand=[413, 507, 439]).display(113, 114, 404, 401)

    assert start().animal(405, slot=5).animal(413).about == "move_action"
    t = start().animal(405)
    assert (t.offered("play"), t.why("play", 413)) == ({"507", "439"}, ["small_from_hand"])
    assert (t.animal(507).offered("snap"), t.why("snap", 401)) == ({"404"}, ["small_only"])
    assert "404" in start().animal(405).do("done").do("snap", 404).me.hand


@sees(229, 230)
def test_discounts():
    t = Table(sponsors=[229, 230], partners="africa", upgraded="animals", reputation=2)
    assert t.display(113, 404).animal(404).me.money == 20
    assert Table(sponsors=[229, 230]).animal(401).me.money == 12
    assert Table(sponsors=[229, 230]).animal(455).me.money == 12


@sees(236, 237, 238, 239, 240)
@pytest.mark.parametrize(
    ("card", "animal", "money"),
    [(236, 455, 3), (237, 473, 3), (238, 507, 3), (239, 401, 6), (240, 428, 3)],
)
def test_specialists_earn_from_every_zoo(card, animal, money):
    t = Table().give(1, sponsors=[card]).animal(animal)
    assert (t.gained(card, seat=1), t.gained(card)) == ({"money": money}, {})


def test_a_condition_is_no_icon_and_a_trigger_cannot_pay_the_price():
    t = Table(reputation=3).give(1, sponsors=[238]).sponsor(244).end().idle().sponsor(233)
    assert t.gained(238, seat=1) == {"money": 3}
    t = Table(sponsors=[240], money=14, hand=[428, 507]).act("animals", 2)
    assert t.why("play", 428) == ["money"]


@sees(241, 242)
def test_hydrologist_and_geologist_pay_by_the_space():
    t = Table(sponsors=[241])
    t.stand("pavilion", "c4")
    assert t.act("build", 3).build(3, "d5+d6+e5").gained(241) == {"money": 2}
    assert Table(sponsors=[242]).act("build").build(2, "b3+b4").gained(242) == {"money": 1}
    t = (
        Table(sponsors=[241], hand=[256])
        .act("sponsors")
        .do("play", 256)
        .build("sponsor_256", "c5+d6")
    )
    assert (t.gained(241), t.me.appeal) == ({"money": 2}, 4)


def test_water_under_the_same_tile_pays_but_not_for_later_ones():
    t = Table(sponsors=[241, 219], upgraded="build").act("build", 5).build(2, "c6+d7")
    assert t.gained(241) == {"money": 2}
    assert t.build(1, "c5").gained(241) == {"money": 2}


@sees(243, 244, 245, 246, 247, 248)
@pytest.mark.parametrize(
    ("card", "animal", "gains"),
    [
        *[(243, 428, {"appeal": 2}), (244, 507, {"appeal": 2}), (245, 515, {"appeal": 4})],
        *[(246, 413, {"appeal": 2}), (247, 455, {"appeal": 2}), (248, 455, {"x_token": 1})],
    ],
)
def test_unique_buildings_that_pay_for_icons(card, animal, gains):
    assert Table(sponsors=[card]).animal(animal).gained(card) == gains


def test_one_sponsors_icons_trigger_another():
    assert Table(sponsors=[246]).sponsor(247).me.appeal == 4


def test_an_x_token_gained_in_an_action_cannot_raise_it():
    t = (
        Table(upgraded="sponsors", hand=[223, 248], x_tokens=1)
        .act("sponsors", 5, x=1)
        .do("play", 248)
    )
    assert (t.build("sponsor_248").settle(["end_turn", "sponsors_action"]).about) == "end_turn"
    assert t.gained(248) == {"x_token": 1}


@sees(249)
def test_the_barred_owl_hut():
    t = Table().deck(401, 402).sponsor(249).pick(402)
    assert (t.me.hand, t.state.discards) == (ids(402), ids(401))


@sees(250)
def test_the_sea_turtle_tank_adds_to_sunbathing():
    t = Table(sponsors=[250], hand=range(201, 206)).animal(473).pick(201, 202).pick(203, 204)
    assert (t.me.money, t.me.hand) == (25 - 9 + 16, ids(205))


@sees(251)
def test_the_polar_bear_exhibit_watches_every_zoo():
    assert Table().give(1, sponsors=[251]).animal(408).gained(seat=1) == {"appeal": 2}


@sees(252)
def test_the_hyena_compound_hunts_for_each_icon():
    t = Table(sponsors=[252]).animal(401).settle()
    assert [len(e.values["cards"]) for e in t.events if e.kind == "showed"] == [3, 3]


@sees(253)
def test_the_okapi_stable_buys_sponsors():
    t = Table(money=6, hand=[226]).sponsor(253)
    t.me.money = 6
    t.settle(until=["buy_sponsor"]).do("play", 226)
    assert (t.me.money, t.me.markers, t.me.sponsors) == (0, ("253", "253"), ids(253, 226))
    t = Table(sponsors=[253], markers="253", hand=[223, 220], money=50).animal(428).do("play", 223)
    assert t.end().idle().animal(439).about == "end_turn"


def test_effects_nest():
    t = Table(sponsors=[253], markers="253 253", hand=[240, 256], money=24).animal(428)
    t.do("play", 240).do("play", 256).build("sponsor_256", "c5+d6")
    assert t.me.money == 24 - 16 - 4 + 3 - 3 + 5
    assert (t.me.appeal, t.me.markers, t.about) == (7 + 4, (), "move_action")


@sees(262)
def test_the_explorer_pays_once_for_each_new_kind():
    t = Table(sponsors=[262], money=50)
    assert t.animal(401).gained(262) == {"appeal": 2, "money": 4}
    assert t.end().idle().animal(414).gained(262) == {"appeal": 4, "money": 8}


@sees(263)
def test_a_large_animal_may_lack_one_condition():
    def playable(predators, **zoo):
        t = Table(sponsors=[263], animals=with_icon("predator", predators), hand=[402, 420], **zoo)
        t.house(402)
        t.stand(2, "a6+a5" if zoo else None)
        return t.give(0, hand=[507]).act("animals", 2).offered("play") - {"507"}

    assert (playable(2), playable(1), playable(1, map=6)) == ({"402"}, set(), {"402", "420"})
