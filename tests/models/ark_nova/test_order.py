"""When effects that arise together resolve unasked, and when the player orders them."""

from tests.models.ark_nova.table import Table


def options(t):
    assert t.about == "effects"
    return sorted(":".join(piece.split(":")[1:4]) for piece in t.offered("choose"))


def test_plain_gains_resolve_unasked():
    t = Table(ordering=True, sponsors=[238, 244, 262], money=30).qualify(498).animal(498)
    assert (t.about, t.me.conservation) == ("end_turn", 1)


def test_one_choice_among_plain_gains_needs_no_order():
    assert Table(ordering=True, hand=[201], sponsors=[237]).animal(473).about == "sell"


def test_two_choices_are_ordered_and_each_is_finished_before_the_next():
    t = Table(ordering=True, sponsors=[212], hand=[201]).deck(401).animal(491)
    assert options(t) == ["212:pouch:", "491:draw:"]
    assert ":draw:" in t.decision.suggested.piece
    assert t.first("pouch").decision.selections[0].options == ("201",)
    assert t.pick(201).me.hand == ("401",)


def test_an_upgrade_taken_first_lifts_the_cap_on_reputation():
    def reputation(first):
        t = Table(ordering=True, reputation=9, universities="science_2").act("association")
        t.do("take", "university_hand_limit").first(first).do("choose", "cards")
        return t.me.reputation

    assert (reputation("upgrade"), reputation("reputation")) == (10, 9)


def test_appeal_can_wait_for_a_sponsor_that_it_would_rule_out():
    t = Table(ordering=True, appeal=25, sponsors=[253], markers="253", hand=[264]).animal(439)
    assert options(t) == ["253:buy_sponsor:marker", "439:gain:appeal"]
    assert t.first("buy_sponsor").offered("play") == {"264"}


def test_income_is_paid_before_a_free_enclosure_unless_that_could_raise_it():
    t = Table(ordering=True, opened=(1,)).take_break()
    assert (t.about, t.gained()) == ("build", {"money": 5})
    t = Table(ordering=True, map=5, opened=(1,))
    t.stand("pavilion", "d2")
    assert t.take_break().build(2, "d3+d4").gained("map_5") == {"money": 2}


def test_income_may_go_before_or_after_a_sponsor_that_it_pays_for():
    t = Table(ordering=True, map=1, opened=(3,), hand=[256], money=0).take_break()
    assert "appeal_track:gain:money" in options(t)
    assert ":gain:money:" in t.decision.suggested.piece


def test_income_waits_for_an_enclosure_that_fills_the_map():
    t = Table(ordering=True, opened=(1,), appeal=10).fill("b4", "b5").take_break().build(2)
    assert (t.me.appeal, t.gained("appeal_track")) == (17, {"money": 16})


def test_income_waits_for_the_appeal_that_a_bonus_tile_leads_to():
    t = Table(ordering=True, opened=(3,), conservation=4, sponsors=[262])
    t.state.bonus_tiles = ((5, "partner_zoo"),)
    t.take_break().do("choose", "bonus_partner_zoo").do("take", "partner_asia")
    assert (t.me.appeal, t.gained("appeal_track")) == (1, {"money": 6})


def test_a_count_waits_for_the_university_that_conservation_brings():
    t = Table(ordering=True, conservation=4, sponsors=[223, 201, 209])
    t.state.bonus_tiles = ((5, "university"),)
    t.sponsor(204).do("choose", "bonus_university").do("take", "university_science_2")
    assert t.gained(204)["money"] == 14


def test_the_same_effect_from_two_cards_needs_no_order():
    t = Table(ordering=True, hand=[465]).animal(405, slot=5).animal(465)
    assert t.about == "move_action"
    assert t.do("done").about == "move_action"


def test_reputation_that_nothing_could_save_needs_no_order():
    t = Table(ordering=True, reputation=9, hand=[201]).qualify(425).animal(425)
    assert t.about == "pouch"


def test_capped_reputation_is_suggested_after_what_could_lift_the_cap():
    t = Table(map=4, reputation=9, conservation=2, universities="science_2", hand=[125])
    t.give(0, animals=[473], partners="africa").support("125/2", token=4)
    t.do("take", "university_hand_limit").do("choose", "cards").settle()
    assert t.gained(125)["reputation"] == 2
