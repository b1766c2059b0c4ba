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
