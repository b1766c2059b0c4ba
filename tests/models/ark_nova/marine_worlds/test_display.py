"""Waves, marks, and the abilities that reach into the display."""

import pytest

from tests.models.ark_nova.marine_worlds.tables import hand, sea, shown, told
from tests.models.ark_nova.table import ids, sees

ROW = A, B, C, D, E, F = 401, 402, 403, 404, 405, 406


def marked(t, card, seat=0):
    t.state.marks += ((str(card), seat),)
    return t


def snap(t, card):
    return t.act("cards", 5).do("snap", card)


def test_a_wave_dealt_at_the_turns_end_washes_out_slot_one():
    t = snap(sea().display(*ROW).deck(530, 407, 408), C).end()
    assert (shown(t), t.state.discards) == ([B, D, E, F, 530, 407], ids(A))


def test_two_waves_in_a_break_wash_out_two_more():
    t = sea().display(*ROW).deck(530, 266, 407, 408).take_break()
    assert shown(t) == [E, F, 530, 266, 407, 408]


def test_the_refill_after_a_wave_can_bring_another():
    t = snap(sea().display(*ROW).deck(277, 279, 278, 250), F).end()
    assert shown(t) == [C, D, E, 277, 279, 278]


def test_waves_act_in_digging_and_between_two_snaps():
    t = sea().display(*ROW).deck(530, 407).animal(445).do("discard", C)
    assert shown(t) == [B, D, E, F, 530, 407]
    t = sea().display(*ROW).deck(530, 407).qualify(489).animal(489).do("snap", C).do("refill")
    assert shown(t) == [B, D, E, F, 530, 407]


def test_a_wave_that_is_drawn_shown_played_or_slid_does_nothing():
    t = sea().display(A, 534, C).deck(530, 531, 407).animal(507).end().idle()
    t.animal(410).pick(531).end().idle().animal(530).end().idle()
    assert shown(snap(t, A).end())[0] == 534
    assert not told(t, "wave")


@sees("mark")
def test_a_mark_must_go_on_an_unmarked_animal_in_any_slot():
    t = marked(sea().display(A, 231, 113, 114, 115, F), A, seat=1).animal(529)
    assert t.offered("choose") == {str(F)}
    assert (t.why("done"), t.why("choose", 231)) == (["must_act"], ["not_markable"])
    assert sea().animal(529).about == "end_turn"


@pytest.mark.parametrize("marker", [0, 1])
def test_whoever_takes_a_marked_card_its_marker_gains_two(marker):
    t = snap(marked(sea().display(*ROW), B, marker), B)
    assert (hand(t), t.gained("mark", marker), t.state.marks) == ([B], {"money": 2}, ())


def test_the_marks_money_comes_too_late_to_pay_for_the_card():
    t = marked(sea(upgraded="animals", money=9, hand=[419]).display(404), 404)
    assert t.act("animals", 2).why("play", 404) == ["money"]
    assert t.give(0, money=10).do("play", 404, "a5+a6+b6").me.money == 2


def test_a_mark_slides_and_a_break_hands_the_card_over_above_the_limit():
    t = marked(sea(hand=[411, 412, 413]).display(*ROW), C).give(0)
    t = snap(t.idle(), A).end()
    assert (t.state.slot_of(str(C)), t.state.marks) == (2, ((str(C), 0),))
    assert hand(t.take_break()) == [C, 411, 412, 413]
    assert t.gained("mark") == {}


def test_a_wave_or_digging_hands_a_marked_card_to_its_marker():
    t = snap(marked(sea().display(*ROW).deck(530), A, seat=1), F).end()
    assert (hand(t, 1), t.state.discards) == ([A], ())
    t = marked(sea().display(*ROW), D, seat=1).animal(445).do("discard", D)
    assert (hand(t, 1), t.gained(seat=1)) == ([D], {})


def test_a_mark_earned_in_a_break_is_placed_at_once():
    t = sea(map="T1", opened=(1,)).display(*ROW)
    t.stand("pavilion", "e3")
    t.stand("pavilion", "d6")
    t.take_break().build(2, "e6+f7")
    assert (t.about, t.state.phase) == ("mark", "break")


@sees("shark_attack")
def test_shark_attack_halves_the_sum_and_leaves_gaps():
    t = sea(reputation=4, upgraded="animals").display(402, 231, 413, 404).animal(546)
    assert t.decision.selections[0].options == ids(402, 413)
    assert t.why("pick", picks=[402]) == ["pick_exactly"]
    assert t.pick(402, 413).gained(546)["appeal"] == 8 + 7
    assert shown(t)[:4] == [0, 231, 0, 404]


def test_shark_attack_takes_what_is_in_range_and_a_marked_card_counts():
    t = sea(reputation=4, upgraded="animals").display(231, 113, 413, 402).give(1, sponsors=[225])
    marked(t, 413, seat=1).animal(546)
    assert t.why("pick") == ["pick_exactly"]
    assert (t.pick(413).gained(546)["appeal"], hand(t, 1)) == (8 + 2, [413])
    assert sea(upgraded="animals").animal(546).about == "end_turn"


@sees("sea_animal_magnet")
def test_the_magnet_takes_animals_and_sponsors_with_the_icon():
    t = marked(sea().display(530, 266, 277, 138, 279, 554), 554, seat=1).animal(532)
    assert (hand(t), shown(t)) == ([266, 530, 554], [0, 0, 277, 138, 279, 0])
    assert t.gained(seat=1) == {"money": 2}
