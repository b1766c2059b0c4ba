"""The later maps' own powers."""

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.core.values import Move
from tests.models.ark_nova.marine_worlds.tables import SMALL, hand, sea, told
from tests.models.ark_nova.more_maps.test_bonuses import EDITION
from tests.models.ark_nova.table import Table, ids, new_match, sees


def covered(t, *cells):
    for cell in cells:
        t.stand("pavilion", cell)
    return t


@sees("map_1a", "map_2a", "map_3a", "map_4a")
def test_the_powers_of_1a_to_4a_read_their_own_cells():
    t = Table(map="1a")
    assert t.animal(439, t.stand(2, "g3+g4")).gained("map_1a") == {"appeal": 2}
    t = Table(map="2a")
    assert t.animal(438, t.stand(1, "g5")).me.animals == ("438",)
    t = covered(Table(map="3a"), "b3").act("build").build(2, "c3+d3")
    assert t.me.money == 25
    assert not Table(map="4a", hand=[401]).offered("sell")
    assert covered(Table(map="4a", hand=[401]), "a6").do("sell", 401).me.money == 28


@sees("map_5a", "map_6a", "map_7a", "map_8a")
def test_the_powers_of_5a_to_8a_read_their_own_cells():
    t = covered(Table(map="5a"), "d3", "e2", "f3", "f2").take_break()
    assert t.gained("map_5a") == {"money": 3}
    assert covered(Table(map="6a"), "a6").animal(420).me.animals == ("420",)
    t = covered(Table(map="7a"), "a3", "f6")
    t.stand("kiosk", "h3")
    assert t.take_break().gained("map_7a") == {"money": 1}
    t = covered(Table(map="8a"), "b6", "e6", "h4").deck(401, 223).act("build").build(1, "h5")
    assert (hand(t), t.state.discards) == ([223], ("401",))
    assert t.end().idle().act("sponsors", 2).offered("play") == {"223"}


# Map 9


def housed_in_the_americas(**arranged):
    t = Table(map=9, money=50, **arranged)
    return t.animal(439, t.stand(2, "c3+d3"))


@sees("map_9", "money_4")
def test_an_area_pays_for_its_first_animal_of_that_continent():
    t = housed_in_the_americas().do("choose", "bonus_money_4")
    assert (t.gained("map_9"), t.me.claimed) == ({"money": 4}, ("americas",))
    assert t.end().idle().animal(438, t.stand(3, "a2+a3+b3")).about == "end_turn"


@sees("kiosk_or_pavilion")
def test_the_marker_may_stay_and_each_reward_works():
    assert housed_in_the_americas().do("done").me.claimed == ()
    assert housed_in_the_americas().do("choose", "bonus_clever_1").about == "move_action"
    t = housed_in_the_americas().do("choose", "bonus_kiosk_or_pavilion")
    assert t.offered("build") == {"kiosk", "pavilion"}


def test_the_fifth_marker_gives_conservation_too():
    t = housed_in_the_americas(claimed=("africa", "asia", "australia", "europe"))
    assert t.do("choose", "bonus_appeal_2").gained("map_9") == {"appeal": 2, "conservation": 1}


def test_another_continent_or_a_flock_claims_nothing():
    t = Table(map=9)
    assert t.animal(443, t.stand(3, "a2+a3+b3")).about == "end_turn"
    assert Table(map=9, animals=[437]).animal(439, "flock").about == "end_turn"


def test_moving_in_counts_and_so_does_any_aquarium_with_a_token():
    t = covered(Table(map=9, animals=[473], upgraded="build"), "e6").act("build", 5)
    t.build("reptile_house", min(p for p in t.places("reptile_house") if "d6" in p)).settle(
        ("move_in",)
    )
    assert t.do("play", 473, *t.places("473")).about == "area_reward"
    t = sea(map=9)
    t.stand(SMALL, "h3+h4")
    t.animal(540, t.stand("large_aquarium", "c5+d4+d5+d6+d7"))
    assert t.do("choose", "tokens:large_aquarium+small_aquarium").about == "area_reward"


def test_the_left_edge_removes_any_marker():
    t = Table(map=9, animals=[426], conservation=11, claimed=("asia",)).support("103/3", 4)
    assert t.offered("choose") == {
        f"area_{name}" for name in ("africa", "americas", "australia", "europe")
    }
    assert t.do("choose", "area_europe").do("choose", "bonus_reputation_1").me.reputation == 2


# Map 10


def digging(t):
    return covered(t, "b1").act("build").build(1, "a1")


@sees("map_10")
def test_a_rescued_animal_brings_its_icons_and_nothing_else():
    t = digging(Table(map=10, hand=[401], sponsors=[239]).deck(231)).do("rescue", 401)
    assert (hand(t), t.gained()) == ([231], {"money": -2 + 6})
    assert t.me.icons == {"predator": 3, "africa": 1}
    assert t.end().give(0, finals=[1]).finish().end_gain("final_1") == 1


def test_a_rescue_from_any_slot_refills_and_pays_a_mark():
    t = sea(map=10).display(113, 114, 115, 117, 119, 549).deck(231)
    t.state.marks = (("549", 1),)
    digging(t).do("rescue", 549)
    assert (t.state.display[-1], t.gained(seat=1), t.me.icons["rock"]) == ("231", {"money": 2}, 1)


def test_only_three_and_no_petting_zoo_animal_and_no_other_digging():
    t = digging(Table(map=10, hand=[519, 231]))
    assert (t.offered("rescue"), t.why("rescue", 519)) == (set(), ["not_rescuable"])
    t = digging(Table(map=10, hand=[401], rescued=[402, 403, 404]))
    assert (t.offered("rescue"), t.do("discard", 401).state.discards) == (set(), ("401",))
    assert Table(map=10, hand=[401]).animal(445).offered("rescue") == set()


def test_a_rescued_animal_hosts_and_breeds_but_is_never_released():
    t = Table(map=10, rescued=[437], partners="americas").post(126).post(114)
    supports = {move.place[:3] for move in t.act("association", 5).decision.moves}
    assert ("126" in supports, "114" in supports) == (True, False)
    assert Table(map=10, rescued=[437]).animal(439, "flock").me.animals == ("439",)


def test_a_rescued_animal_has_no_reef_effect_and_no_conditions():
    t = sea(map=10, rescued=[530, 402, 406], finals=[16]).animal(534)
    assert (t.gained(530), t.end().finish().end_gain("final_16")) == ({}, 0)


# Map 11


@sees("map_11")
def test_stored_cards_pay_and_are_outside_the_hand_limit():
    t = covered(Table(map=11, hand=[401, 402, 403, 404], stored=[405]), "b7")
    t.act("build").build(1, "b6").pick(401).end().take_break()
    assert (t.about, hand(t), t.gained("map_11")) == ("action", [402, 403, 404], {"money": 4})


def test_a_full_store_takes_a_card_only_for_one_taken_back():
    t = covered(Table(map=11, hand=[401], stored=[402, 403, 404]), "b7").act("build").build(1, "b6")
    assert t.why("pick", picks=[401]) == ["pick_at_most"]
    assert t.do("retrieve", 402).pick(401).me.stored == ids(403, 404, 401)


def test_a_stored_card_is_taken_back_whenever_the_hand_could_use_it():
    t = Table(map=11, stored=[439, 223])
    home = t.house(439)
    t.act("animals", 2).do("retrieve", 439).do("play", 439, home)
    assert hand(t.do("retrieve", 223)) == [223]
    t = Table(map=11, stored=[401]).animal(473).do("retrieve", 401).pick(401)
    assert t.gained(473)["money"] == -9 + 4


def test_pilfering_passes_the_store_by():
    t = Table(map=11).give(1, appeal=9, money=2, stored=[401]).qualify(456).animal(456).settle()
    assert (t.zoos[1].stored, t.zoos[1].money) == (("401",), 0)


def test_rivals_never_learn_a_stored_card():
    t = covered(Table(map=11, hand=[401, 402]), "b7").act("build").build(1, "b6").pick(401)
    for _ in range(2):
        assert "401" not in repr(RULES.view(t.state, 1))
        assert "401" not in repr([event.as_seen_by(1) for event in t.events])
        assert "401" not in repr(RULES.public_decision(RULES.view(t.state, None)))
        if t.me.stored:
            t.do("retrieve", 401)


def test_watchers_see_animals_as_possible_while_a_card_is_stored():
    t = Table(map=11, stored=[223], row="build cards animals association sponsors")
    assert Move("action", "animals") in RULES.public_decision(RULES.view(t.state, None)).moves


# Map 12


@sees("map_12")
def test_each_concealed_number_raises_its_slots():
    def strengths(t):
        return [t.me.strength(action) for action in t.me.row]

    t = covered(Table(map=12, money=50, universities="hand_limit", workers=2), "b6", "h2")
    assert strengths(t.act("build").build(1, "a6")) == [2, 2, 3, 4, 5]
    assert strengths(t.end().idle().act("build").build(1, "i1")) == [3, 3, 3, 4, 5]
    t.end().idle().act("association", 4).do("take", "university_science_2")
    assert strengths(t) == [3, 3, 3, 5, 5]
    t.end().idle().give(0, upgraded="sponsors").sponsor(216)
    assert strengths(t) == [3, 3, 3, 6, 6]


def test_tokens_apply_to_the_raised_strength_and_hypnosis_borrows_it():
    def two_concealed(seat, **arranged):
        t = Table(map=12, **arranged)
        for cell in ("a6", "i1"):
            t.stand("pavilion", cell, seat=seat)
        return t

    assert two_concealed(0, x_tokens=1).act("sponsors", 1, x=1).decision.values["strength"] == 4
    t = two_concealed(0, constricted="sponsors")
    assert t.act("sponsors", 1).decision.values["strength"] == 1
    t = two_concealed(1).give(1, appeal=9).qualify(485).animal(485).act("build")
    assert t.decision.values["strength"] == 3


# Map 13


def all_but(area, cell, **arranged):
    t = Table(map=13, **arranged)
    (cells,) = (each.cells for each in t.me.layout.feature.areas if each.name == area)
    return covered(t, *(name for name in GRID.names_in(cells) if name != cell))


@sees("map_13", "appeal_1")
def test_an_area_pays_when_it_is_completed_and_in_each_break():
    t = all_but("east", "h3").act("build").build("pavilion", "h3")
    assert t.me.appeal == 1 + 1 + 2
    assert t.end().take_break().gained("map_13") == {"appeal": 2}
    assert t.gained("appeal_track") == {"money": 10}
    assert all_but("east", "h3").take_break().gained("map_13") == {}


@sees("money_3", "hunter_4")
def test_the_other_areas():
    def completed(area, cell):
        return all_but(area, cell).act("build").build(1, cell)

    assert completed("north", "e1").gained("map_13") == {"money": 3}
    assert completed("south", "e6").gained("map_13") == {"reputation": 1}
    assert len(told(completed("west", "a2"), "showed")[0]["cards"]) == 4


def test_an_area_that_is_opened_pays_again_when_it_is_covered_again():
    t = all_but("north", "e1", animals=[426], conservation=11).act("build").build(1, "e1").end()
    t.idle().support("103/3", 2).do("choose", "e1").end().idle().act("build").build(1, "e1")
    assert (t.gained("map_13"), t.gained("token_2")) == ({"money": 6}, {"money": 2})


def test_building_starts_at_the_centre_and_a_full_map_gives_no_appeal():
    t = Table(map=13).act("build")
    assert (t.why("build", "enclosure_1", "a2"), "e2" in t.places("kiosk")) == (
        ["not_adjacent"],
        True,
    )
    t = Table(map=13, sponsors=[217]).fill("e1").act("build").build(1, "e1")
    assert (t.me.appeal, t.end().finish().end_gain(217)) == (0, 5)


# Map 14


@sees("map_14")
def test_the_lagoon_starts_with_a_person_and_five_cards():
    match = new_match(2, map="14")
    for _ in range(2):
        (selection,) = match.decision.selections
        assert (len(selection.options), selection.least, selection.most) == (9, 5, 5)
        assert selection.options[-1] in EDITION.persons
        match.submit(selection.nth(0))
    assert len(match.state.discards) == 8


def test_a_person_is_free_now_and_in_each_break():
    t = Table(map=14, animals=[426], conservation=11, hand=[202, 237, 220]).support("103/3", 4)
    assert (t.why("play", 202), t.why("play", 220)) == (["condition"], ["not_a_person"])
    t.give(0, universities="science_2").do("play", 202)
    assert t.end().take_break().do("play", 237).gained(237) == {"money": 3}
    assert t.me.sponsors == ids(202, 237)


# Map T1


@sees("map_T1")
def test_a_card_buys_strength_once_the_top_token_is_gone():
    assert Table(map="T1", opened=(1,), hand=[401]).why("boost", 401) == ["no_boost"]
    t = Table(map="T1", opened=(0,), hand=[401, 402], animals=[426]).do("boost", 401)
    assert t.why("boost", 402) == ["no_boost"]
    assert t.act("association").support("103/3").state.discards == ("401",)
    assert t.end().idle().offered("boost") == {"402"}


@pytest.mark.parametrize("x_tokens", [0, 1])
def test_the_strength_adds_to_tokens_and_raises_one_action(x_tokens):
    t = Table(map="T1", opened=(0,), hand=[401], x_tokens=1, multipliers=("sponsors",))
    t.do("boost", 401).act("sponsors", 2, x_tokens).do("fundraise").act("sponsors")
    assert [action["strength"] for action in told(t, "action")] == [3 + x_tokens, 2]
