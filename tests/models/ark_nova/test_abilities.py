"""The abilities that concern only their own player, by example."""

import pytest

from tests.models.ark_nova.table import Table, ids, with_icon


def test_pack_counts_a_double_icon_and_its_own():
    assert Table(animals=[401]).animal(424).me.appeal == 6


@pytest.mark.parametrize(("rivals", "appeal"), [(3, 2 + 6), (7, 2 + 8)])
def test_iconic_counts_all_zoos_up_to_eight(rivals, appeal):
    t = Table(animals=[419], partners="europe").give(1, animals=with_icon("europe", rivals))
    assert t.animal(418).me.appeal == appeal


def test_three_petting_zoo_animals_and_no_fourth():
    t, gains = Table(money=99, hand=[525, 507]), []
    for card in (519, 520, 523):
        gains.append(t.animal(card).gained(card)["appeal"])
        t.end().idle()
    assert gains == [3, 6, 9]
    assert t.act("animals", 2).why("play", 525) == ["no_home"]


@pytest.mark.parametrize(("bears", "tokens"), [([408], 2), ([408, 409, 414], 3)])
def test_inventive_bear(bears, tokens):
    t = Table(animals=[401], upgraded="animals").give(1, animals=bears)
    assert t.animal(411).me.x_tokens == tokens


@pytest.mark.parametrize(
    ("primates", "held", "tokens"), [(1, 0, 1), (2, 0, 2), (2, 4, 5), (4, 0, 3)]
)
def test_inventive_primate(primates, held, tokens):
    t = Table(animals=with_icon("primate", primates), x_tokens=held).qualify(459)
    assert t.animal(459).me.x_tokens == tokens


def test_full_throated_hires_a_worker_who_is_free_at_once():
    t = Table(at_work="task_project", upgraded="animals").animal(421)
    assert (t.me.workers, t.me.free_workers) == (2, 1)
    assert Table(workers=4, upgraded="animals").animal(421).me.workers == 4


def test_jumping_pays_in_full_and_gives_one_token():
    t = Table(partners="asia", money=50, hand=[462])
    t.state.break_left = 1
    t.house(462)
    t.animal(461, slot=5)
    assert (t.me.money, t.me.x_tokens) == (50 - 11 + 4, 1)
    assert (t.animal(462).me.x_tokens, t.state.breaks) == (1, 0)
    assert t.end().state.breaks == 1


def test_hunter_must_keep_one_animal():
    t = Table(partners="africa").deck(201, 404, 116, 473).animal(403)
    assert t.decision.selections[0].options == ids(404, 473)
    assert (t.why("pick"), t.why("pick", picks=[201])) == (["pick_exactly"], ["animals_only"])
    assert (t.pick(473).me.hand, t.state.discards) == (("473",), ids(201, 404, 116))
    t = Table().deck(201).animal(410)
    assert (t.me.hand, t.state.discards, t.about) == ((), ("201",), "end_turn")


def test_perception_keeps_half_of_the_new_cards():
    t = Table(hand=[401, 402]).deck(201, 404, 116, 473).animal(513)
    assert t.why("pick", picks=[401, 201]) == ["not_available"]
    assert (t.pick(201, 116).me.hand, t.state.discards) == (ids(401, 402, 201, 116), ids(404, 473))


def test_scavenging_leaves_the_deck_alone():
    t = Table().qualify(506).discards(*range(401, 409)).animal(506)
    deck, options = t.state.deck[:], t.decision.selections[0].options
    t.pick(options[0])
    assert (len(options), len(t.state.discards), t.state.deck) == (5, 7, deck)
    assert Table().qualify(506).animal(506).about == "end_turn"


def test_snapping_is_a_must_and_reaches_any_slot():
    t = Table().animal(477)
    assert (t.why("done"), t.why("take", "deck")) == (["must_act"], ["display_only"])
    assert t.do("snap", 120).state.display[5] == ""


def test_snapping_two_may_refill_in_between():
    t = Table().qualify(469).deck(401).animal(469)
    assert t.why("refill") == ["not_now"]
    t.do("snap", 114).do("refill")
    assert t.offered("snap") == set(ids(113, 115, 117, 119, 120, 401))


def test_sponsor_magnet_takes_only_those_there_now():
    t = Table().qualify(437).display(113, 201, 114, 115, 202, 203).deck(204).animal(437).end()
    assert (t.me.hand, t.state.display[3]) == (ids(201, 202, 203), "204")


def test_digging_step_by_step():
    t = Table(hand=[201]).deck(401, 402).animal(445).do("discard", 115)
    assert t.state.display == ids(113, 114, 117, 119, 120, 401)
    assert (t.do("discard", 201).me.hand, t.about) == (("402",), "end_turn")


def test_sunbathing_pays_only_after_the_price():
    t = Table(money=9, hand=[201, 202, 203]).animal(473)
    assert t.why("pick", picks=[201, 202, 203]) == ["pick_at_most"]
    assert (t.pick(201, 202).me.money, t.me.hand) == (8, ("203",))
    t = Table(money=8, hand=[473, 201, 202, 203], row="build animals cards association sponsors")
    assert t.why("play", 473) == ["money"]


def test_pouched_cards_go_with_a_released_animal_but_their_appeal_stays():
    t = Table(hand=[201, 202], partners="australia").animal(448).pick(201, 202)
    assert (t.me.appeal, t.me.reputation, t.me.hand, t.state.discards) == (12, 2, (), ())
    assert "science" not in t.me.icons
    t.end().idle().post(117).support("117/2", picks=[448])
    assert (t.me.appeal, t.me.tucked, t.state.discards) == (4, (), ids(448, 201, 202))


@pytest.mark.parametrize("discarded", [False, True])
def test_resistance(discarded):
    t = Table(money=40, upgraded="animals", conservation=9, finals=[1] if discarded else [1, 2])
    t.state.finals_discarded = discarded
    kept, other = t.animal(426).decision.selections[0].options
    t.pick(kept)
    assert (t.me.finals[-1], t.state.final_deck[0]) == (kept, other)
    t.end().idle().sponsor(261).settle()
    assert len(t.me.finals) == 2
    t.end().finish()
    assert {e.values["source"] for e in t.events if e.kind == "end_gain"} >= set(t.me.finals)


def test_assertion_fetches_a_project_that_is_played_above_the_board():
    t = Table(3, sponsors=[215], markers=("215",) * 2, animals=[428]).qualify(427).animal(427)
    assert len(t.decision.selections[0].options) == 9
    assert len(t.pick(111).state.spare_projects) == 8
    t.end().idle().idle().give(0, animals=[435]).act("association", 5)
    assert t.why("support", "token_6", "111/2", [215]) == ["project_count"]
    assert t.support("111/3").state.played_projects[0].card == "111"


def test_dominance_finds_nothing_if_the_project_is_in_play():
    t = Table(money=40).projects(108, 103, 110).qualify(451).animal(451).settle()
    assert (t.me.appeal, t.me.conservation, t.me.hand) == (10, 2, ())


def test_posturing():
    t = Table(partners="americas").animal(508).build("pavilion", "b5").build("pavilion", "c4")
    assert t.why("build", "kiosk", "b4") == ["kiosk_too_close"]
    assert t.why("build", "enclosure_1", "b4") == ["other_building"]
    t.build("kiosk", "d4")
    assert (t.me.appeal, t.me.money, t.row().split()[:2]) == (6, 25 - 13, ["animals", "build"])


def test_peacocking_builds_the_aviary_on_side_i_and_birds_move_in():
    t = Table(animals=[496]).qualify(514)
    marabous, emus = t.stand(3, used=1), t.house(514)
    t.animal(514, emus).build("large_bird_aviary").settle(until=["move_in"])
    (aviary,) = t.places("496")
    assert t.offered("play") == {"496"}
    t.do("play", 496, aviary)
    assert (t.used(aviary), t.used(marabous), t.used(emus)) == (1, 0, 1)
    t = Table().qualify(514)
    t.stand("large_bird_aviary")
    assert t.animal(514).about == "end_turn"


def test_clever_comes_after_the_card_has_moved():
    t = Table(row="build cards animals sponsors association").animal(405, slot=None)
    assert t.row() == "animals build cards sponsors association"
    assert t.why("choose", "animals", "slot_1") == ["there_already"]
    assert t.why("choose", "cards", "slot_5") == ["choose_place"]
    t.do("choose", "sponsors", "slot_1")
    assert (t.row(), t.me.x_tokens) == ("sponsors animals build cards association", 0)


def test_after_finishing_waits_for_both_animals():
    t = Table(hand=[507]).animal(405, slot=5)
    assert t.about == "animals_action"
    assert t.animal(507).about == "move_action"


def test_boost():
    t = Table(row="build animals cards sponsors association").animal(419)
    assert t.why("choose", "cards", "slot_1") == ["other_action"]
    assert t.do("choose", "animals", "slot_5").row() == "build cards sponsors association animals"
    assert Table().animal(466).places("cards") == {"slot_1", "slot_5"}


def test_action_uses_the_slot_that_the_card_has_then():
    t = Table(row="cards sponsors build animals association").animal(515, slot=None)
    assert t.row() == "animals cards sponsors build association"
    assert (t.why("x_token", "build"), t.why("action", "cards")) == (
        ["real_action_only"],
        ["other_action"],
    )
    assert t.act("build").decision.values["strength"] == 4
    assert t.build(4).settle().row() == "build animals cards sponsors association"
    assert t.state.turns == [0, 0]


def test_determination_allows_any_card():
    t = Table(row="build cards sponsors association animals", upgraded="animals", money=40)
    t.animal(509, slot=None).give(0, hand=[507])
    assert t.offered("action") == {"animals", "build", "cards", "sponsors", "association"}
    assert t.act("association").decision.values["strength"] == 5
    assert t.do("take", "partner_asia").row() == "association animals build cards sponsors"


def test_a_multiplier_gives_two_separate_actions():
    t = Table(multipliers="build").act("build", 3)
    assert t.why("build", "enclosure_5") == ["strength"]
    t.build(3).settle(until=["card_in_use"]).act("build").build(3).settle()
    assert (t.gained("enclosure_3"), t.me.row[0], t.me.multipliers) == ({"money": -12}, "build", ())
    t = (
        Table(multipliers="cards")
        .act("cards", 4)
        .do("take", "deck")
        .act("cards")
        .do("take", "deck")
    )
    assert (len(t.me.hand), t.state.break_left) == (4, 5)


def test_an_x_token_raises_one_action_and_one_gained_in_the_first_serves_the_second():
    t = (
        Table(multipliers="sponsors", x_tokens=1, hand=[209])
        .act("sponsors", 4, x=1)
        .do("play", 209)
    )
    assert t.act("sponsors", x=1).do("fundraise").me.money == 30
    t = Table(multipliers="sponsors", x_tokens=1).act("sponsors", 2, x=1).do("fundraise")
    assert t.act("sponsors").do("fundraise").me.money == 25 + 3 + 2


def test_multipliers_add_up_and_a_declined_one_stays():
    t = Table(multipliers="sponsors sponsors sponsors", constricted="sponsors").act("sponsors", 3)
    t.do("fundraise").act("sponsors").do("fundraise").act("sponsors").do("fundraise").do("done")
    assert (t.me.money, t.me.multipliers, t.me.constricted) == (28, ("sponsors",), ())


def test_a_doubled_x_token_action_cannot_be_mixed():
    t = Table(multipliers="build").do("x_token", "build")
    assert t.why("action", "build") == ["x_token_only"]
    assert t.do("x_token", "build").me.x_tokens == 2


def test_a_multiplier_that_arrives_during_its_own_action_waits():
    t = Table(map=4)
    t.stand("pavilion", "h4")
    t.act("build").build(1, "h3").do("choose", "build")
    assert (t.about, t.me.multipliers) == ("end_turn", ("build",))


def test_the_repeat_uses_a_side_gained_in_the_first_action():
    t = Table(multipliers="sponsors", conservation=1).sponsor(261).do("choose", "sponsors")
    assert t.act("sponsors").do("fundraise").me.money == 35


def test_flock_goes_by_the_hosts_printed_size_for_any_number_of_guests():
    t = Table(map=0, money=99, animals=[428], hand=[438, 439, 447]).act("animals", 5)
    assert (t.offered("play"), t.why("play", 447, "flock")) == ({"438", "439"}, ["no_flock"])
    assert t.do("play", 438, "flock").do("play", 439, "flock").me.appeal == 9
    t = Table(animals=[450], sponsors=[240], hand=[438])
    t.stand(5, used=1)
    assert t.act("animals", 2).places("438") == {"a5+a6+b6"}
