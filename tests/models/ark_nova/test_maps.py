"""Every bonus, wherever it is printed, and every map's ability."""

import pytest

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.maps import GRID
from tests.models.ark_nova.table import Table, ids, sees


def gives(resource, amount):
    return lambda t, source: t.gained(source) == {resource: amount}


def asks(about, left=1, **offered):
    def seen(t, source):
        values = t.decision.values
        return (t.about, values["left"], values["source"]) == (about, left, source) and all(
            t.offered(kind) == set(pieces.split()) for kind, pieces in offered.items()
        )

    return seen


# For each bonus: whether it has just been gained from a source.
GAINED = {
    **{f"money_{n}": gives("money", n) for n in (2, 5, 10, 12)},
    **{f"x_token_{n}": gives("x_token", n) for n in (1, 3)},
    **{f"{track}_{n}": gives(track, n) for track in ("reputation", "conservation") for n in (1, 2)},
    **{f"card_{n}": asks("take_card", n, take="deck 113") for n in (1, 3)},
    **{f"clever_{n}": asks("move_action", n) for n in (1, 2)},
    **{kind: asks("build", build=kind) for kind in ("enclosure_2", "enclosure_3", "kiosk")},
    "special_enclosure": asks("build", build="reptile_house large_bird_aviary"),
    "snap": asks("snap", snap="113 114 115 117 119 120"),
    "worker": lambda t, source: t.me.workers == 2,
    "upgrade": asks("upgrade"),
    "partner_zoo": asks("partner_zoo"),
    "university": asks("university"),
    "sponsor_for_money": asks("buy_sponsor", play="220"),
    "multiplier": asks("multiplier"),
    "extra_action": asks("extra_action"),
    "pouch_2": asks("pouch", 2),
}


def ready(zoo_map, **own):
    """Past the conservation track's choices, so that nothing else is asked."""
    return Table(map=zoo_map, conservation=11, hand=[220, 401], **own)


@pytest.mark.parametrize("zoo_map", BASE.maps)
def test_every_placement_bonus(zoo_map):
    for cell, bonus in BASE.maps[zoo_map].bonuses.items():
        t, name = ready(zoo_map, upgraded="build"), GRID.names[cell]
        t.stand("pavilion", GRID.names_in(GRID.neighbours[cell] & ~t.me.covered)[0])
        t.act("build", 1).build(1, name)
        assert GAINED[bonus](t, name), (name, bonus)


@pytest.mark.parametrize("zoo_map", BASE.maps)
def test_every_left_edge_bonus_now_and_as_income(zoo_map):
    for space, edge in enumerate(BASE.maps[zoo_map].left_edge):
        token = f"token_{space + 1}"
        t = ready(zoo_map, animals=[426]).support("103/3", space + 1)
        assert GAINED[edge.bonus](t, token), edge
        t = ready(zoo_map, opened=(space,)).display(131, 132, 113, 114, 115, 117).deck(119, 120)
        assert GAINED[edge.bonus](t.take_break(), token) == edge.income, edge


@pytest.mark.parametrize("zoo_map", BASE.maps)
def test_every_space_for_tiles_and_workers(zoo_map):
    layout = BASE.maps[zoo_map]
    for held, bonus in enumerate(layout.partner_zoo_bonuses):
        t = ready(zoo_map, partners=("africa", "americas", "europe")[:held], upgraded="association")
        t.act("association", 3).do("take", "partner_asia")
        assert GAINED[bonus](t, "partner_asia") if bonus else t.gained() == {}
    for held, bonus in enumerate(layout.university_bonuses):
        t = ready(zoo_map, universities=("hand_limit", "science_reputation")[:held])
        t.act("association").do("take", "university_science_2")
        assert GAINED[bonus](t, "university_science_2") if bonus else t.gained() == {}
    for hired, bonus in enumerate(layout.worker_bonuses):
        t = ready(zoo_map, workers=1 + hired, upgraded="sponsors").sponsor(216)
        assert GAINED[bonus](t, "worker") if bonus else t.gained() == {}


@pytest.mark.parametrize("bonus", BASE.bonus_tiles)
def test_every_bonus_tile(bonus):
    t = ready(0).give(0, conservation=7)
    t.state.bonus_tiles = ((8, bonus),)
    assert GAINED[bonus](t.sponsor(261).do("choose", f"bonus_{bonus}"), "conservation_track")


def test_bonuses_that_need_no_worker_and_move_no_card():
    t = Table(map=2)
    t.stand("pavilion", "b1")
    assert t.act("build").build(1, "b2").why("take", "university_science_2") == ["other_tile"]
    t.do("take", "partner_asia")
    assert (t.me.partners, t.me.at_work) == (("asia",), ())
    t = Table(map=2, hand=[220, 201]).act("build").build(1, "b7")
    assert (t.why("play", 201), t.why("fundraise")) == (["condition"], ["not_now"])
    t.do("play", 220)
    assert (t.me.money, t.row()) == (25 - 2 - 4 + 3, "build animals cards association sponsors")


@sees("map_1")
def test_the_tower_pays_whenever_a_standard_enclosure_beside_it_is_filled():
    t = Table(map=1, money=99).post(114)
    t.stand(2, "b5+b6")
    t.stand("reptile_house", "c3+c4+d4+e3+e4")
    assert t.animal(507, "b5+b6").gained("map_1") == {"appeal": 2}
    assert t.end().idle().animal(473, "c3+c4+d4+e3+e4").gained("map_1") == {"appeal": 2}
    t.end().idle().support("114/3", picks=[507]).end().idle()
    assert t.animal(404, "b5+b6").end().idle().animal(405).gained("map_1") == {"appeal": 4}


@sees("map_2")
def test_enclosures_at_the_gate_are_two_larger_for_every_purpose():
    t = Table(map=2, sponsors=[211], finals=[]).post(118)
    t.stand("pavilion", "h4")
    t.act("build", 1).build(1, "g4").end().idle()
    assert t.me.money == 23
    t.animal(455, "g4").end().idle().give(0, animals=[404])
    plain = t.stand(2, "c2+c3", used=1)
    t.support("118/3", picks=[404]).end()
    assert (t.used("g4"), t.used(plain)) == (1, 0)
    for _ in range(4):
        t.stand(1, used=1)
    assert t.finish().end_gain(211) == 0


@sees("map_3")
def test_the_lake_pays_two_for_each_space_and_the_arrow_is_one_extra_action():
    t = Table(map=3).act("build")
    assert t.build(2, "a3+a4").me.money == 25
    t = Table(map=3, animals=[426], conservation=11).support("103/3", 4)
    assert (t.me.upgraded, t.act("build").build(1).row().split()[:2]) == (
        (),
        ["build", "association"],
    )


@sees("map_4")
def test_the_harbor_sells_one_card_in_each_own_turn():
    t = Table(map=4, hand=[201, 202, 203, 204, 205])
    assert t.why("sell", 201) == ["no_harbor"]
    t.act("build").build(1, "a6").do("sell", 201)
    assert (t.me.money, t.why("sell", 202)) == (26, ["harbor_used"])
    t.end().take_break()
    assert (t.about, t.why("sell", 202)) == ("hand_limit", ["no_harbor"])
    assert t.pick(202).offered("sell") == {"203", "204", "205"}


def test_a_sale_counts_for_what_is_affordable_but_cannot_strand_the_action():
    t = Table(map=4, money=9, hand=[507, 201])
    t.stand(2, "a6+b6")
    t.act("animals", 2)
    assert (set(map(str, t.decision.moves)), t.why("sell", 507)) == (
        {"sell 201"},
        ["sale_strands_action"],
    )
    assert t.do("sell", 201).do("play", 507, "a6+b6").me.money == 0
    t = Table(map=4, money=9, hand=[507], row="build animals cards association sponsors")
    t.stand(2, "a6+b6")
    assert "animals" not in t.offered("action")


@sees("map_5")
def test_the_restaurant_pays_by_the_covered_space():
    t = Table(map=5)
    t.stand(2, "d3+d4")
    t.stand("pavilion", "f4")
    assert t.take_break().gained("map_5") == {"money": 3}


@sees("map_6")
def test_the_institute_waives_one_condition_once_its_space_is_covered():
    t = Table(map=6, money=99, hand=[420, 452, 507, 202])
    t.house(507)
    assert t.act("animals", 2).offered("play") == {"507"}
    t.stand("pavilion", "a6")
    assert t.offered("play") == {"507", "420"}
    assert t.animal(507).end().idle().act("sponsors", 5).why("play", 202) == ["condition"]


@sees("map_7")
def test_the_parlors_pay_for_each_kiosk_and_the_kangaroo_is_a_pouch():
    t = Table(map=7)
    for kind, cell in (("kiosk", "b2"), ("pavilion", "f3"), ("kiosk", "i5")):
        t.stand(kind, cell)
    assert t.take_break().gained("map_7") == {}
    t.stand(1, "f6")
    assert t.take_break().gained("map_7") == {"money": 2}
    t = Table(map=7, opened=(3,), hand=[201, 202]).take_break().pick(201, 202)
    assert (t.me.appeal, t.me.tucked[0]) == (4, ("map_7", "201"))
    assert t.gained("appeal_track") == {"money": 9}


@sees("map_8")
def test_each_h_finds_a_sponsor_and_all_three_lower_the_levels():
    t = Table(map=8, sponsors=[221]).deck(401, 402, 220).act("build").build(1, "e6")
    assert (t.me.hand, t.state.discards, t.about) == (ids(220), ids(401, 402), "end_turn")
    t.end().idle().stand("pavilion", "b6")
    assert t.act("sponsors", 3).why("play", 220) == ["level"]
    t.stand("pavilion", "g5")
    assert t.offered("play") == {"220"}
    t = Table(map=8, hand=[223], conservation=4)
    t.state.bonus_tiles = ((5, "sponsor_for_money"),)
    t.fill().sponsor(261).do("choose", "bonus_sponsor_for_money").do("play", 223)
    assert t.me.money == 23


def test_the_harbor_is_closed_once_the_last_turn_is_over():
    t = Table(map=4, hand=[401])
    t.stand("pavilion", "a6")
    t.state.last_turns = 1
    assert t.offered("sell") == {"401"}
    assert (t.idle().about, t.why("sell", 401)) == ("discard_final", ["no_harbor"])


def test_the_only_animal_cannot_be_sold_while_its_action_gives_reputation():
    t = Table(map=4, hand=[405, 201], upgraded="animals", reputation=4)
    t.stand(1, "a6")
    assert (t.act("animals", 5).about, t.offered("sell")) == ("upgrade", {"201"})
    assert t.why("sell", 405) == ["sale_strands_action"]
