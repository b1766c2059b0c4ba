"""The sixteen new sponsors, the reprints, and the base sponsors that feel the expansion."""

import pytest

from boardgames_qt.models.ark_nova.maps import GRID, cells_of
from boardgames_qt.models.ark_nova.placement import around
from tests.models.ark_nova.marine_worlds.tables import (
    LARGE,
    REPUTATION_TASK,
    SMALL,
    TUNNEL,
    aquarium,
    hand,
    sea,
    tokens,
    told,
)
from tests.models.ark_nova.table import ids, sees

FAR_APART = ["d1", "d4", "d7", "g1", "g4"]


def standing(t, kind, cells, seat=0):
    for cell in cells:
        t.stand(kind, cell, seat=seat)
    return t


def at_the_end(t, card):
    return t.finish().end_gain(card)


@sees(265)
def test_franchise_business():
    assert sea(map=0, hand=[265]).why("play", 265) == ["condition"]
    t = sea()
    t.stand(2, "c4+c5")
    assert len(t.sponsor(265).build("kiosk").me.kiosks) == 2
    t = standing(sea(3, sponsors=[265]), "kiosk", FAR_APART[:3])
    standing(standing(t, "kiosk", FAR_APART[:1], 1), "kiosk", FAR_APART[:2], 2)
    assert t.take_break().gained(265) == {"money": 5}
    assert at_the_end(t, 265) == 0
    assert at_the_end(standing(sea(sponsors=[265]), "kiosk", FAR_APART[:4]), 265) == 1


@sees(266)
def test_marine_biologist_is_paid_for_icons_in_any_zoo_and_not_for_conditions():
    t = sea(sponsors=[266]).give(1, money=50, universities="science_2 animal_sea_animal").idle()
    assert t.animal(545).gained(266) == {"money": 6}
    assert t.end().idle().sponsor(277).gained(266) == {"money": 6}


@sees(267)
@pytest.mark.parametrize(("pavilions", "appeal"), [(0, 0), (1, 1), (3, 1), (4, 3), (6, 3), (7, 5)])
def test_farm_cat_counts_kiosks_and_pavilions(pavilions, appeal):
    t = standing(sea(map=0), "pavilion", [f"h{row}" for row in range(1, pavilions + 1)])
    assert t.sponsor(267).me.appeal == appeal


def test_farm_cat_needs_little_appeal_and_scores_open_kiosks():
    assert sea(appeal=26, hand=[267]).why("play", 267) == ["condition"]
    t = standing(sea(sponsors=[267]), "kiosk", ["d4", "i6"])  # with a4: 3, 6 and 3 empty spaces
    assert at_the_end(standing(t, "pavilion", ["h7"]), 267) == 2


@sees(268)
def test_conference_on_europe_pays_and_may_mark_for_each_icon():
    t = sea(animals=[419], partners="europe").display(401, 402, 403, 404).sponsor(268)
    assert (t.gained(268), bool(told(t, "card_moved"))) == ({"money": 5}, True)
    t.do("choose", 401).end().idle().animal(441).do("choose", 402).do("done")
    assert (len(t.state.marks), t.about) == (2, "end_turn")


@pytest.mark.parametrize(("donated", "points"), [(1, 0), (2, 1)])
def test_conference_on_europe_counts_every_donation(donated, points):
    t = sea(sponsors=[268], donated=donated, upgraded="association")
    t.state.donations = (1,) * len(t.state.table.donations)
    t.act("association", 2).do(*REPUTATION_TASK).do("donate").end()
    assert at_the_end(t, 268) == points


@sees(269)
def test_conference_on_australia_grows_an_enclosure_for_each_icon():
    t = sea(sponsors=[269], upgraded="animals")
    t.stand(2, "d3+d4", used=1)
    t.animal(446, t.stand(5, water=2)).build(3, "d3+d4+e3").build(4, "d3+d4+e2+e3")
    assert (t.used("d3+d4+e2+e3"), t.gained(269)) == (1, {"appeal": 4})


def test_only_the_added_space_is_checked_and_earns():
    t = sea(sponsors=[242])
    t.stand(1, "c3")
    t.stand(1, "c4")
    t.sponsor(269)
    assert t.why("build", "enclosure_2", "c2+c3") == ["not_grown"]
    assert (t.build(2, "c4+c5").gained(), t.used("c4+c5")) == ({"money": 5}, 0)


@pytest.mark.parametrize(("cards", "appeal"), [(2, 2), (6, 5)])
def test_conference_on_australia_scores_tucked_cards(cards, appeal):
    t = sea(sponsors=[269], animals=[450])
    t.me.tucked = tuple(("450", t.state.deck.pop()) for _ in range(cards))
    assert at_the_end(t, 269) == appeal


@sees(270, "expedition", "scuba_dive_3")
def test_the_expedition_sends_a_person_away_or_dives():
    t = sea(sponsors=[223, 237]).sponsor(270).do("choose", "bonus_expedition")
    assert t.why("choose", 223) == ["not_a_person"]
    t.do("choose", 237)
    assert (t.gained(), t.state.discards) == ({"conservation": 1}, ("237",))
    assert "reptile" not in t.me.icons
    t = sea().deck(401, 402, 231, 232).sponsor(270)
    assert t.offered("choose") == {"bonus_scuba_dive_3"}
    assert t.do("choose", "bonus_scuba_dive_3").decision.selections[0].options == ("231",)


def test_a_person_who_leaves_still_gives_what_has_arisen():
    t = sea(sponsors=[266, 270]).animal(530).do("choose", "bonus_expedition").do("choose", 266)
    assert (t.gained(266), t.me.sponsors) == ({"money": 3}, ("270",))
    t = sea(sponsors=[212, 270], hand=[401, 402], ordering=True)
    t.me.tucked = (("212", t.state.deck.pop()),)
    t.animal(530).first("choose").do("choose", "bonus_expedition").do("choose", 212).pick(401)
    assert (t.gained(212), t.me.tucked, len(t.state.discards)) == ({"appeal": 2}, (), 3)


def over(t, kind, *cells):
    return min(p for p in t.places(kind) if set(cells) <= set(p.split("+")))


@sees(271)
def test_the_excavation_site_doubles_the_bonuses_under_it():
    t = sea(hand=[271]).act("sponsors").do("play", 271)
    t.build("sponsor_271", over(t, "sponsor_271", "c5", "e4")).settle()
    assert (t.gained("c5"), t.gained("e4")) == ({"money": 10}, {"x_token": 2})
    assert at_the_end(t.end(), 271) == 0
    assert at_the_end(sea(sponsors=[271]).fill("b4"), 271) == 1


@sees(272)
def test_the_expansion_area_enlarges_enclosures_on_the_border():
    t = sea(upgraded="sponsors", hand=[401]).sponsor(272).build(3, "b4+b5+c4").end().idle()
    assert t.act("animals", 2).places("401") == {"a5+a6+b6"}
    assert t.me.money == 100
    assert at_the_end(sea(sponsors=[272]).fill("b4"), 272) == 1
    assert at_the_end(sea(sponsors=[272]).fill("a1"), 272) == 0


def test_an_enlarged_enclosure_that_grows_is_a_plain_one():
    t = sea(sponsors=[272], hand=[401]).sponsor(269).build(4, "a5+a6+b5+b6").end().idle()
    assert "no_home" in t.why("play", 401)


@sees(273)
def test_publications_donate_at_once_and_lower_every_donation():
    t = sea(universities="science_2")
    t.state.donations = (1, 1)
    assert t.sponsor(273).do("donate").gained() == {"money": -4, "conservation": 1}
    t = sea(universities="science_2", sponsors=[273], upgraded="association")
    t.act("association", 2).do(*REPUTATION_TASK).do("donate")
    assert (t.me.money, t.state.donations) == (100, (0,))


@sees(274)
def test_the_statues_appeal_comes_before_the_income_for_appeal():
    assert sea().sponsor(274).gained(274) == {"appeal": 1}
    t = sea(sponsors=[274], appeal=6).take_break()
    assert (t.me.appeal, t.gained("appeal_track")) == (7, {"money": 11})


def test_the_statue_is_scored_after_every_other_end_effect():
    t = sea(4, sponsors=[274, 214], appeal=68, x_tokens=2).give(2, appeal=70).give(3, appeal=80)
    t.give(1, appeal=70, sponsors=[269], animals=[450], tucked=(("450", t.state.deck.pop()),))
    assert at_the_end(t, 274) == 4
    assert at_the_end(sea(1, sponsors=[274]), 274) == 0


@sees(275)
def test_the_horse_whisperer_fetches_a_discard_and_counts_as_an_icon():
    t = sea(reputation=6).discards(519, 401, 520).sponsor(275)
    assert t.decision.selections[0].options == ids(519, 520)
    assert t.pick(519).gained(275) == {"money": 2}
    t.end().idle().animal(519)
    assert (t.gained(275), t.gained(519)["appeal"]) == ({"money": 4}, 6)
    assert sea(reputation=6).discards(401).sponsor(275).about == "end_turn"


@sees(276)
def test_the_gardener_counts_the_free_pavilion():
    t = standing(sea(), "pavilion", ["h4", "h5"]).sponsor(276).build("pavilion")
    assert (t.me.appeal, t.me.x_tokens) == (4, 1)


def test_the_gardeners_token_comes_once_in_each_action():
    t = sea(sponsors=[276, 217], multipliers=("build",)).act("build", 1).build("pavilion")
    assert t.build("pavilion").me.x_tokens == 1
    assert t.act("build").build("pavilion").me.x_tokens == 2


def test_the_gardeners_token_comes_once_in_each_break():
    t = sea(3, map=1, sponsors=[276], opened=(3,), hand=[210, 213]).idle()
    t.take_break().do("play", 213).build("pavilion").settle()
    assert t.gained(276) == {"x_token": 1}
    t.state.bonus_tiles, t.me.conservation = ((8, "posturing_3"),), 7
    t.give(0, hand=[261]).take_break().do("play", 261).do("choose", "bonus_posturing_3")
    assert t.build("pavilion").build("pavilion").gained(276) == {"x_token": 1}


@sees(277)
def test_field_research_needs_a_sea_animal_icon_and_has_none():
    assert sea(universities="science_2", hand=[277]).why("play", 277) == ["condition"]
    t = sea(sponsors=[223, 266]).sponsor(277)
    assert (t.me.reputation, t.me.icons["sea_animal"]) == (4, 1)


@sees(278)
def test_amazon_house():
    t = sea(map=0, sponsors=[243, 246], upgraded="sponsors", reputation=6, partners="americas")
    t.sponsor(278)
    assert t.gained(278) == {"appeal": 4, "conservation": 2, "reputation": 1}
    assert (t.gained(243), t.gained(246)) == ({"appeal": 2}, {"appeal": 2})


@sees(279)
def test_the_tunnel_is_an_aquarium_on_water_with_no_water_icon():
    t = sea(upgraded="sponsors", sponsors=[219], hand=[279]).act("sponsors").do("play", 279)
    assert t.why("build", TUNNEL, "b4+b5") == ["not_on_water"]
    assert t.why("build", TUNNEL, "i1+i2") == ["not_adjacent"]
    t.build(TUNNEL, "c6+d7")
    assert (t.me.appeal, "water" in t.me.icons) == (2, False)
    assert tokens(t.end().idle().animal(540)) == {TUNNEL: 2}


def test_the_water_under_the_tunnel_still_counts():
    t = sea(upgraded="sponsors animals", hand=[484]).sponsor(279).end().idle()
    t.act("build").build(1, "e6").end().idle()
    assert "e6" in t.act("animals", 2).places("484")
    assert t.animal(554, "c6+d7").me.animals == ("554",)
    assert sea(upgraded="sponsors").sponsor(279).end().idle().sponsor(258).gained(258) == {
        "appeal": 2
    }


@pytest.mark.parametrize(("kinds", "appeal"), [([], 0), ([LARGE], 3), ([SMALL, LARGE], 5)])
def test_the_tunnel_scores_the_aquariums_beside_it(kinds, appeal):
    t = sea(upgraded="sponsors").sponsor(279).end()
    places = {SMALL: "e6+f7", LARGE: "c4+d3+d4+d5+d6"}
    for kind in kinds:
        t.stand(kind, places[kind])
    assert at_the_end(t, 279) == appeal


def rebuilding(t):
    t.ordering = True
    return t.sponsor(280).first("rebuild")


@sees(280)
def test_a_moved_building_keeps_its_animal_and_earns_no_bonus():
    t = sea(sponsors=[276])
    t.stand(3, "h4+h5+i4", used=1)
    t.stand("pavilion", "i6")
    rebuilding(t).do("choose", "h4+h5+i4").do("choose", "i6").do("done")
    assert t.why("build", "enclosure_3", "e2+e3+d3", amount=1) == ["not_adjacent"]
    t.do("build", "enclosure_3", "b5+c4+c5", amount=1).build("pavilion", "b4")
    assert (t.used("b5+c4+c5"), t.gained()) == (1, {})
    t.ordering = False
    t.do("choose", next(p for p in t.offered("choose") if "pavilion" in p)).build("pavilion", "c3")
    assert t.gained() == {"appeal": 1, "x_token": 1}


def test_at_most_three_move_and_an_aquarium_stays_by_water_and_brings_nothing():
    t = standing(sea(sponsors=[245, 241], animals=[552]), "pavilion", ["b3", "b4", "b5"])
    t.stand("reptile_house", used=2)
    small = aquarium(t, SMALL)
    rebuilding(t).do("choose", small).do("choose", "b3").do("choose", "b4")
    assert t.about == "put_back"
    assert all(around(cells_of(place)) & t.me.layout.water for place in t.places(SMALL))
    t.build(SMALL, "c5+d6").build("pavilion", "b4").build("pavilion", "b3")
    assert (t.gained(), t.about) == ({"money": 2}, "effects")


def test_reconstruction_stops_the_hills_and_221_but_not_the_first_full_map():
    t = standing(sea(map="8a", sponsors=[280, 221]), "pavilion", ["b5"]).act("build").build(1, "b6")
    assert not hand(t)
    t = sea(sponsors=[280, 221]).fill("a1").act("build").build(1, "a1")
    assert (t.gained(), t.about) == ({"money": -2, "appeal": 7}, "end_turn")
    assert at_the_end(t.end(), 280) == 5
    t = rebuilding(sea().fill()).do("choose", "b4").do("done").build("pavilion", "b4")
    assert t.gained() == {}


def test_a_moved_building_pays_its_area_again_and_uncovers_a_concealing_space():
    t = sea(map=13)
    t.fill(*GRID.names_in(t.me.layout.land & ~t.me.layout.feature.areas[0].cells))
    rebuilding(t).do("choose", "e2").do("done").build("pavilion", "e2")
    assert t.gained("map_13") == {"money": 3}
    t = standing(sea(map=12), "pavilion", ["a6", "h2"])
    assert t.me.slot_strength(1) == 2
    assert (
        rebuilding(t).do("choose", "a6").do("done").build("pavilion", "h3").me.slot_strength(1) == 1
    )


@sees(227)
def test_the_reprinted_assignment_puts_what_it_passes_under_the_deck():
    t = sea(reputation=6).deck(549, 266, 544).sponsor(227).do("choose", "large")
    assert (hand(t), t.state.deck[:2], t.state.discards) == ([544], ["266", "549"], ())
    assert t.end().idle().animal(544).gained(227) == {"appeal": 4}


@sees(250)
def test_the_reprinted_tank_needs_two_water_and_is_a_sea_animal_icon():
    t = sea(sponsors=[266, 262], hand=[250, 401])
    t.give(0, sponsors=[245]).act("sponsors").do("play", 250)
    water = t.me.layout.water
    assert {(around(cells_of(p)) & water).bit_count() for p in t.places("sponsor_250")} == {2}
    t.build("sponsor_250").settle(until=("sell",)).pick(401)
    assert (t.gained(245), t.gained(266)) == ({"appeal": 4}, {"money": 3})
    assert sea(sponsors=[262]).sponsor(250).gained(262) == {"appeal": 2, "money": 4}


def test_sea_animals_are_an_eighth_category():
    animals = [404, 439, 465, 473, 507, 519, 556, 530, 410]
    t = sea(animals=animals, upgraded="sponsors")
    assert t.sponsor(207).gained(207) == {"conservation": 6}
    t = sea(animals=[404, 439, 465, 473, 530], sponsors=[208, 261]).finish()
    assert (t.end_gain(208), t.end_gain(261)) == (1, 1)
    t = sea(animals=[404, 530, 439]).projects(101, 103, 104).act("association", 5)
    assert "101/3" in {move.place for move in t.decision.moves}


def test_the_wolverine_is_a_bear_and_a_second_category_fires_its_sponsor():
    assert sea(sponsors=[251]).animal(556).gained(251) == {"appeal": 2}
    assert sea(sponsors=[240]).animal(553).gained(240) == {"money": 3}
    assert sea(partners="australia").animal(532).gained(532)["money"] == -4
