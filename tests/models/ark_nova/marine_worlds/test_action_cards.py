"""The twenty alternative action cards, on both sides."""

import pytest

from tests.models.ark_nova.marine_worlds.tables import (
    LARGE,
    REPUTATION_TASK,
    SMALL,
    hand,
    sea,
    shown,
    side,
    told,
)
from tests.models.ark_nova.table import ids, sees

ROW = 401, 402, 403, 404, 405, 406


def both(card):
    return sees(f"{card}/1", f"{card}/2")


def spent(t):
    return 100 - t.me.money


# Animals


@both("animals_1")
@pytest.mark.parametrize(("number", "least"), [(1, 5), (2, 3)])
def test_an_only_animal_may_lack_a_condition(number, least):
    def lion(slot):
        t = side("animals_1", number, animals=[404, 405], hand=[402, 439])
        t.house(402)
        return t.act("animals", slot)

    assert lion(least - 1).offered("play") == {"439"}
    t = lion(least)
    (home,) = t.places("402")
    assert t.why("play", 402, home) == ["condition"]
    assert t.do("play", 402, home, amount=1).about == "end_turn"
    assert lion(least).do("play", 439, "a5+a6+b6").about == "end_turn"


def test_the_only_animal_keeps_the_reputation_and_sponsor_228s_small_animal():
    t = side("animals_1", 2, sponsors=[228], hand=[420, 439, 410]).deck(231)
    for _ in range(2):
        t.stand(2)
    t.act("animals", 5).do("play", 420, "a5+a6+b6", amount=1)
    assert t.me.reputation == 2
    assert t.do("play", 439, min(t.places("439"))).about != "animals_action"


def test_the_waivers_add_up():
    t = side("animals_1", 1, sponsors=[263], camouflage=1, hand=[402])
    home = t.house(402)
    assert t.act("animals", 5).do("play", 402, home, amount=1).me.camouflage == 0


@both("animals_2")
@sees("prowl_4", "prowl_6")
@pytest.mark.parametrize(("number", "depth"), [(1, 4), (2, 6)])
def test_a_hand_without_animals_may_be_shown_for_a_hunt(number, depth):
    t = side("animals_2", number, hand=[231]).deck(232, 233, 401, 234, 235, 402).animal(439)
    assert told(t, "card_moved")
    t.do("choose", f"bonus_prowl_{depth}")
    assert told(t, "showed_hand") == [{"cards": ["231"]}]
    assert len(told(t, "showed")[0]["cards"]) == depth
    assert hand(t.pick(401)) == [231, 401]


def test_no_hunt_with_an_animal_just_drawn_and_none_kept_if_none_shows():
    assert side("animals_2", 1).deck(401).animal(507).about == "end_turn"
    t = side("animals_2", 2).deck(*range(231, 237)).animal(439).do("choose", "bonus_prowl_6")
    assert (hand(t), len(t.state.discards)) == ([], 6)


@sees("animals_3/1")
def test_only_the_first_animal_is_cheaper():
    t = side("animals_3", 1, hand=[404]).deck(231).animal(507, slot=5).animal(404)
    assert (t.gained(507)["money"], t.gained(404)["money"]) == (-10, -9)
    t = side("animals_3", 1, partners="europe", money=0).animal(420)
    assert t.me.money == 0


@sees("animals_3/2", "appeal_for_money")
def test_each_animal_may_buy_one_appeal():
    t = side("animals_3", 2, hand=[404]).deck(231, 232, 233, 234).animal(507, slot=4)
    t.do("choose", "bonus_appeal_for_money").animal(404).do("choose", "bonus_appeal_for_money")
    assert (spent(t), t.me.appeal, t.about) == (25, 11, "end_turn")


@both("animals_4")
@pytest.mark.parametrize("number", [1, 2])
def test_the_action_ends_with_a_mark(number):
    t = side("animals_4", number).display(*ROW).animal(439).do("choose", 401).end().idle()
    assert hand(t.take_break()) == [401]


@pytest.mark.parametrize(
    ("marker", "own"), [(0, {"money": -12, "reputation": 1}), (1, {"money": -14})]
)
def test_side_two_rewards_playing_an_animal_with_the_own_mark(marker, own):
    t = side("animals_4", 2, reputation=2).display(401, 507)
    t.state.marks = (("507", marker),)
    assert t.animal(507).gained() == {**own, "appeal": 5}
    assert t.gained("mark", marker) == {"money": 2}


# Association


@sees("association_1/1")
def test_a_partner_zoo_comes_from_the_supply_and_each_copy_lowers_the_price():
    t = side("association_1", 1, partners="africa", animals=[404, 405, 410])
    t.act("association", 3).do("take", "partner_africa")
    assert (t.me.icons["africa"], "partner_africa" in t.state.tiles) == (4, True)
    assert t.end().idle().animal(402).gained(402)["money"] == -10


def test_an_empty_supply_offers_nothing_and_restocks_nothing():
    t = side("association_1", 1, partners="africa").give(1, partners="africa africa")
    assert t.act("association", 3).why("take", "partner_africa") == ["not_in_supply"]
    t = sea(3).give(1, partners="africa africa").give(2, partners="africa")
    t.act("association", 3).do("take", "partner_africa").end()
    assert "partner_africa" not in t.take_break().state.tiles


def test_a_break_skips_a_tile_that_everybody_has():
    t = sea().give(1, partners="asia").act("association", 3).do("take", "partner_asia").end()
    assert set(t.edition.tiles) - set(t.take_break().state.tiles) == {"partner_asia"}


def test_the_limits_stay_and_side_one_takes_universities_from_the_board():
    t = side("association_1", 1, partners="asia asia", universities="science_2")
    t.act("association", 4)
    assert t.why("take", "partner_asia") == ["partner_needs_side_2"]
    assert t.why("take", "university_science_2") == ["tile_owned"]
    t = side("association_1", 2, universities="science_2 science_2 hand_limit").act(
        "association", 4
    )
    assert t.why("take", "university_animal_bird") == ["universities_full"]


@sees("association_1/2")
def test_side_two_takes_a_second_copy_of_a_university():
    def second(name):
        t = side("association_1", 2, universities=name).act("association", 4)
        return t.do("take", f"university_{name}")

    assert second("science_2").me.icons["science"] == 4
    t = second("hand_limit")
    assert (t.me.reputation, t.me.hand_limit) == (2, 5)


def test_side_two_neither_needs_nor_removes_the_stand_in():
    t = side("association_1", 2, universities="animal_bird")
    t.state.tiles = tuple(tile for tile in t.state.tiles if tile != "university_animal_bird")
    t.act("association", 4).do("take", "university_animal_primate").end()
    t.act("association", 4)
    assert t.why("take", "university_animal_primate") == ["not_in_supply"]
    t.do("take", "university_animal_reptile").end().give(0, at_work=())
    t.act("association", 4).do("take", "university_animal_predator")
    assert t.me.universities == ("animal_bird", "animal_primate", "animal_predator")


def test_a_tile_bonus_still_takes_from_the_board():
    t = side("association_1", 2, map=2, partners="asia")
    t.stand("pavilion", "b1")
    assert t.act("build").build(1, "b2").why("take", "partner_asia") == ["tile_owned"]
    assert "partner_europe" not in t.do("take", "partner_europe").state.tiles


@sees("association_2/1")
def test_the_project_task_may_hire_a_worker_who_closes_it():
    t = side("association_2", 1).act("association", 5).do("extra", "extra_hire")
    assert (t.me.workers, t.me.at_work, t.me.opened) == (2, ("task_project",) * 2, ())
    assert t.end().idle().take_break().me.free_workers == 2


def test_hiring_needs_five_even_with_sponsor_203_and_pays_the_spaces_bonus():
    t = side("association_2", 1, sponsors=[203]).act("association", 4)
    assert t.why("extra", "extra_hire") == ["strength"]
    t = side("association_2", 1, workers=2, at_work=("task_project",)).act("association", 5)
    assert t.why("extra", "extra_hire") == ["workers"]
    t = side("association_2", 1, workers=3).act("association", 5).do("extra", "extra_hire")
    assert t.gained("worker") == {"conservation": 2}


@sees("association_2/2")
def test_extra_workers_lower_a_tasks_strength():
    t = side("association_2", 2, workers=2, animals=[426]).act("association", 3)
    assert t.why("support", "token_6", "103/3") == ["strength"]
    assert t.do("support", "token_6", "103/3", amount=1).me.free_workers == 0
    assert side("association_2", 2).act("association", 5).why("extra", "extra_hire") == ["no_extra"]


@pytest.mark.parametrize("on_project", [0, 1, 2])
def test_four_workers_do_a_project_and_a_university(on_project):
    t = side("association_2", 2, workers=4, animals=[426]).act("association", 5)
    t.do("support", "token_6", "103/3", amount=on_project)
    t.do("take", "university_science_2", amount=2 - on_project)
    assert (t.me.free_workers, t.me.universities) == (0, ("science_2",))


@sees("association_3/1")
def test_spare_strength_brings_one_x_token():
    def at_five(**arranged):
        return side("association_3", 1, animals=[426], **arranged).act("association", 5)

    assert at_five().do("take", "university_science_2").me.x_tokens == 1
    assert at_five().do(*REPUTATION_TASK).me.x_tokens == 1
    assert at_five().support("103/3").me.x_tokens == 0
    assert at_five(sponsors=[203]).support("103/3").me.x_tokens == 1


@sees("association_3/2")
@pytest.mark.parametrize(("donated", "price"), [(2, 4), (0, 0)])
def test_x_tokens_held_lower_the_donation(donated, price):
    t = side("association_3", 2, x_tokens=3)
    t.state.donations = (1,) * donated
    t.act("association", 5).do(*REPUTATION_TASK).do("donate")
    assert (spent(t), t.me.x_tokens, len(t.state.donations)) == (price, 3, donated + 1)


@sees("association_4/1")
def test_no_task_at_all_brings_another_action_from_the_moved_row():
    row = "build cards sponsors animals association"
    t = side("association_4", 1, row=row, at_work=("task_reputation",), hand=[439])
    t.act("association").do("extra", "extra_other_action").act("animals")
    assert t.decision.values["strength"] == 5
    assert side("association_4", 1).act("association", 4).offered("extra") == set()


@sees("association_4/2")
def test_a_card_may_take_the_donations_place():
    t = side("association_4", 2, workers=2).deck(401).act("association", 5)
    assert t.offered("extra") == set()
    t.do(*REPUTATION_TASK).do("extra", "bonus_card_1").do("take", "deck")
    assert (hand(t), t.about, t.state.donations) == ([401], "end_turn", ())
    t = side("association_4", 2).act("association", 5).do(*REPUTATION_TASK).do("donate")
    assert t.about == "end_turn"


# Build


def extra(t, kind):
    return t.do("build", kind, plain_place(t, kind), amount=1)


def plain_place(t, kind):
    bonuses = {"c3", "c5", "d2", "e4", "a1", "a2", "f1", "f4", "f6"}
    return max(t.places(kind) - bonuses)


@sees("build_1/1")
def test_an_extra_pavilion_for_three_before_or_after():
    t = extra(side("build_1", 1).act("build", 2).build(2), "pavilion")
    assert (spent(t), t.me.appeal, t.about) == (7, 1, "end_turn")
    t = extra(side("build_1", 1).act("build", 1), "pavilion").build("pavilion")
    assert (spent(t), t.me.appeal) == (5, 2)


@sees("build_1/2")
def test_an_extra_pavilion_for_two_among_the_buildings():
    t = extra(side("build_1", 2).act("build", 3).build(2), "pavilion").build("pavilion")
    assert (spent(t), t.about) == (8, "end_turn")


@both("build_2")
def test_an_extra_kiosk_keeps_its_distance():
    t = side("build_2", 1).act("build", 3).build(3, "b5+c4+c5")
    assert t.why("build", "kiosk", "b4", amount=1) == ["kiosk_too_close"]
    assert t.do("build", "kiosk", "d5", amount=1).gained("kiosk") == {"money": -3}
    t = side("build_2", 2)
    t.stand(5)
    t.stand(2, "c4+c5")
    assert extra(t.act("build", 1).build("kiosk", "d5"), "kiosk").gained("kiosk") == {"money": -4}


def test_the_extra_building_may_stand_alone_and_sponsor_217_may_copy_it():
    assert extra(side("build_1", 1).act("build", 1), "pavilion").do("done").me.appeal == 1
    t = extra(extra(side("build_1", 1, sponsors=[217]).act("build", 2), "pavilion"), "pavilion")
    assert (spent(t.build(2)), t.about) == (3 + 3 + 4, "end_turn")


@sees("build_3/1")
def test_one_size_larger():
    assert side("build_3", 1).act("build", 4).build(LARGE).gained(LARGE) == {"money": -10}
    t = side("build_3", 1).act("build", 3)
    assert (t.why("build", LARGE), t.build(4).gained("enclosure_4")) == (
        ["strength"],
        {"money": -8},
    )


@sees("build_3/2")
def test_standard_enclosures_may_repeat():
    t = side("build_3", 2).act("build", 5).build(2).build(2).build(2)
    assert (t.gained("enclosure_2"), t.about) == ({"money": -12}, "end_turn")
    t = side("build_3", 2).act("build", 5).build("pavilion")
    assert t.why("build", "pavilion") == ["built_already"]


def by_the_water(number, **arranged):
    t = side("build_4", number, **arranged)
    t.stand("pavilion", "c5")
    return t.act("build", 4)


@sees("build_4/1")
def test_one_cell_on_terrain_for_two_more():
    t = by_the_water(1)
    assert t.why("build", "enclosure_2", "c6+d7") == ["one_terrain_cell"]
    assert spent(t.build(2, "c6+d6")) == 6
    assert by_the_water(1, money=5).why("build", "enclosure_2", "c6+d6") == ["money"]
    assert spent(by_the_water(1).build(2, "d5+d6")) == 4


@sees("build_4/2")
def test_one_cell_on_terrain_in_the_action_pays_two():
    assert by_the_water(2, money=3).why("build", "enclosure_2", "c6+d6") == ["money"]
    t = by_the_water(2, money=4).build(2, "c6+d6")
    assert (t.me.money, t.why("build", "enclosure_1", "d7")) == (2, ["on_terrain"])


def test_covered_water_meets_no_later_need_not_even_the_aquariums_own():
    t = by_the_water(1)
    assert t.why("build", SMALL, "b7+c6") == ["one_terrain_cell"]
    t.stand("pavilion", "d7")
    assert t.why("build", SMALL, "c6+d6") == ["needs_terrain"]
    t = by_the_water(1, hand=[484]).build(1, "c6").end().idle()
    assert "no_home" not in t.why("play", 484), "the new enclosure touches d7"
    assert t.act("animals", 2).places("484") == {"c6"}


def test_with_sponsor_219_terrain_costs_nothing_and_pays_once():
    assert spent(by_the_water(1, sponsors=[219]).build(2, "c6+d7")) == 4
    assert spent(by_the_water(2, sponsors=[219]).build(2, "c6+d7").build(1, "b7")) == 4 + 2 - 2


# Cards


@both("cards_1")
@pytest.mark.parametrize(("number", "slot", "cards"), [(1, 3, 2), (2, 5, 4)])
def test_nothing_is_discarded(number, slot, cards):
    t = side("cards_1", number).act("cards", slot).settle()
    assert (len(hand(t)), told(t, "break_token")[0]["steps"]) == (cards, 2)


@both("cards_2")
def test_digging_comes_before_the_cards():
    t = side("cards_2", 1).display(*ROW).deck(407).act("cards", 5).do("discard", 403)
    assert hand(t.do("snap", 407)) == [407]
    t = side("cards_2", 2, hand=[401]).deck(402, 403, 404, 405).act("cards", 3)
    t.do("discard", 401).do("discard", 402).do("take", "deck").do("take", "deck")
    assert hand(t) == [403, 404, 405]


@both("cards_3")
@pytest.mark.parametrize(("number", "least"), [(1, 3), (2, 2)])
def test_snapping_from_less_strength_in_any_slot(number, least):
    assert not side("cards_3", number).act("cards", least - 1).offered("snap")
    t = side("cards_3", number).display(*ROW).act("cards", least).do("snap", 406)
    assert (hand(t), t.about) == ([406], "end_turn")


def test_two_snaps_with_no_refill_between():
    t = side("cards_3", 2).display(*ROW).act("cards", 5).do("snap", 402)
    assert {move.kind for move in t.decision.moves} == {"snap"}
    assert shown(t.do("snap", 406)) == [401, 0, 403, 404, 405, 0]


@both("cards_4")
@sees("clever_for_money")
@pytest.mark.parametrize(("number", "price"), [(1, 2), (2, 0)])
def test_clever_after_the_cards(number, price):
    t = side("cards_4", number, row="build animals sponsors association cards").act("cards")
    t.do("snap", 113)
    if price:
        t.do("choose", "bonus_clever_for_money")
    t.do("choose", "sponsors", "slot_1")
    assert (t.row(), spent(t)) == ("sponsors cards build animals association", price)


# Sponsors


@sees("sponsors_1/1")
def test_one_trade_with_money_that_the_action_brings():
    assert side("sponsors_1", 1, money=0).act("sponsors", 4).do("fundraise").about == "end_turn"
    t = side("sponsors_1", 1, money=1).act("sponsors", 4).do("fundraise")
    t.do("extra", "bonus_x_token_for_money")
    assert (t.me.money, t.me.x_tokens, t.about) == (0, 1, "end_turn")


def test_a_token_bought_raises_nothing_and_the_main_part_is_still_owed():
    t = side("sponsors_1", 1).act("sponsors", 4).do("extra", "bonus_x_token_for_money")
    assert (t.why("done"), t.offered("extra")) == (["must_act"], set())
    assert t.do("fundraise").gained("sponsors") == {"money": 4}


@sees("sponsors_1/2", "reputation_for_money", "reputation_for_x_token")
@pytest.mark.parametrize(("paid_in", "price"), [("money", 5), ("x_token", 1)])
def test_reputation_bought_first_widens_the_range(paid_in, price):
    t = side("sponsors_1", 2, reputation=3, x_tokens=1).display(113, 114, 223).act("sponsors", 3)
    t.do("extra", f"bonus_reputation_for_{paid_in}").do("play", 223)
    assert t.gained("sponsors_1") == {paid_in: -price, "reputation": 1}


@both("sponsors_2")
@pytest.mark.parametrize(("number", "money"), [(1, 7), (2, 13)])
def test_the_first_money_brings_more(number, money):
    t = side("sponsors_2", number).act("sponsors", 4).do("fundraise")
    assert (t.gained(), told(t, "break_token")[0]["steps"]) == ({"money": money}, 4)


def test_any_source_counts_once_and_only_during_the_action():
    t = side("sponsors_2", 2, hand=[237, 238], x_tokens=2).act("sponsors", 5, x=2)
    assert spent(t.do("play", 237).do("play", 238)) == -3 - 3 - 5
    t = side("sponsors_2", 1, hand=[257]).act("sponsors", 5).do("play", 257)
    assert spent(t.build("sponsor_257", "i3+i4")) == -10 - 3
    t = side("sponsors_2", 1, sponsors=[239]).sponsor(223).end().animal(419)
    assert spent(t) == -3


@sees("sponsors_3/1", "money_for_sponsor")
def test_a_sponsor_may_be_sold():
    t = side("sponsors_3", 1, hand=[231, 401]).act("sponsors", 3).do("fundraise")
    t.do("extra", "bonus_money_for_sponsor")
    assert t.why("pick", picks=[401]) == ["not_available"]
    assert (spent(t.pick(231)), hand(t)) == (-7, [401])
    assert side("sponsors_3", 1, hand=[401]).act("sponsors", 3).offered("extra") == set()


@sees("sponsors_3/2", "money_for_card", "levels_for_card")
def test_any_card_may_be_sold_or_buy_two_levels():
    def at_three():
        return side("sponsors_3", 2, hand=[401, 226, 223, 225]).act("sponsors", 3)

    assert spent(at_three().do("extra", "bonus_money_for_card").pick(401)) == -4
    assert at_three().why("play", 226) == ["level"]
    assert at_three().do("extra", "bonus_levels_for_card").pick(401).do("play", 226).me.sponsors
    t = at_three().do("play", 223).do("extra", "bonus_levels_for_card").pick(401).do("play", 225)
    assert t.me.sponsors == ids(223, 225)


@sees("sponsors_4/1", "sponsor_swap")
def test_a_sponsor_is_swapped_for_any_in_the_display_and_played_from_the_hand():
    t = side("sponsors_4", 1, hand=[231]).display(*ROW[:5], 209).act("sponsors", 5)
    t.do("extra", "bonus_sponsor_swap").pick(231).do("snap", 209).do("play", 209)
    assert (t.me.sponsors, spent(t)) == (("209",), 0)


@sees("sponsors_4/2", "sponsor_for_card")
def test_a_sponsor_is_bought_on_top_of_the_money():
    t = side("sponsors_4", 2, money=0, hand=[209, 401]).act("sponsors", 3).do("fundraise")
    t.do("extra", "bonus_sponsor_for_card").pick(401).do("play", 209)
    assert (t.me.money, t.me.sponsors, told(t, "break_token")[0]["steps"]) == (1, ("209",), 3)
    t = side("sponsors_4", 2, hand=[223, 209, 401]).act("sponsors", 3).do("play", 223)
    assert t.about == "end_turn"


# All of them


def test_an_upgrade_turns_the_same_card_over():
    t = side("association_3", 1, reputation=4, workers=2).act("association", 2)
    t.do(*REPUTATION_TASK).do("choose", "association").end().idle()
    t.act("association", 5).do("take", "partner_asia")
    assert (t.me.alternatives, t.me.x_tokens) == (("association_3",), 0)


def test_the_x_token_action_and_free_buildings_get_no_extra():
    t = side("animals_4", 1).display(*ROW).do("x_token", "animals")
    assert t.about == "end_turn"
    t = side("build_1", 1).animal(533)
    assert {move.amount for move in t.decision.moves} == {0}


def test_hypnosis_lends_the_extra_and_a_multiplier_repeats_it():
    t = sea().give(1, appeal=20, alternatives="cards_3").qualify(485).animal(485).act("cards")
    assert (t.decision.values["strength"], bool(t.offered("snap"))) == (3, True)
    t = side("animals_4", 1, multipliers=("animals",), hand=[438]).display(*ROW)
    t.house(438)
    t.animal(439).act("animals").animal(438).do("choose", 401).do("choose", 402)
    assert len(t.state.marks) == 2
