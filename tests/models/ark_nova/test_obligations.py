"""What a turn owes, for venom and for an action begun, may be paid from what it brings in."""

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.queries import card_facts
from boardgames_qt.models.core.values import Move
from tests.models.ark_nova.table import Table

COUGAR, LAMA, CARACAL, AGAMA, RHEA, MACAQUE, KOALA = 413, 439, 404, 473, 507, 456, 448
HARBOR = "a6"
ANIMALS_LAST = "build cards association sponsors animals"


def poisoned(money, **own):
    return Table(money=money, **{"venom": "cards", **own})


def owing_a_sale():
    t = poisoned(0, hand=[402, 426], map=4)
    t.stand("pavilion", HARBOR)
    return t.do("x_token", "build")


def money_at_the_end(t):
    t.end()
    assert t.gained("venom") == {"money": -2}
    return t.me.money


def test_an_animal_may_take_all_the_money_if_it_brings_the_two_back():
    t = poisoned(10, hand=[COUGAR, LAMA]).qualify(COUGAR).qualify(LAMA)
    homes = {card: t.house(card) for card in (COUGAR, LAMA)}
    t.act("animals", 2)
    assert t.offered("play") == {str(COUGAR)}
    assert t.why("play", LAMA, homes[LAMA]) == t.why("play", LAMA) == ["venom_due"]
    assert t.why("play", COUGAR) == ["choose_place"]
    assert money_at_the_end(t.do("play", COUGAR, homes[COUGAR])) == 1


def test_an_action_is_refused_if_all_that_it_could_do_leaves_too_little():
    t = poisoned(10, hand=[LAMA], row=ANIMALS_LAST).qualify(LAMA)
    t.house(LAMA)
    assert t.why("action", "animals") == ["venom_due"]
    assert "animals" in t.give(0, money=12).offered("action")


def test_a_sponsor_may_bring_the_money():
    t = poisoned(0, hand=[220, 223]).act("sponsors", 4)
    assert t.offered("play") == {"220"}
    assert money_at_the_end(t.do("play", 220)) == 1


def test_a_first_sponsor_may_rely_on_a_second_which_then_cannot_be_left_out():
    t = poisoned(0, hand=[220, 223], upgraded="sponsors", x_tokens=1).act("sponsors", 5, x=1)
    assert t.do("play", 223).decision.moves == (Move("play", "220"),)
    assert t.why("done") == ["venom_due"]


def test_a_placement_bonus_may_bring_the_money():
    t = poisoned(2).act("build")
    assert t.places("pavilion") == {"c5"}
    assert t.why("build", "pavilion", "b4") == ["venom_due"]
    assert money_at_the_end(t.build("pavilion", "c5")) == 3


def test_a_project_may_bring_the_money():
    t = poisoned(0, partners="africa", animals=[CARACAL]).act("association", 5)
    assert t.offered("support") == {"token_2", "token_3", "token_6"}  # 2 builds on a bonus
    assert money_at_the_end(t.support("103/3", token=6)) == 10


def test_sunbathing_may_bring_the_money_and_then_cannot_be_declined():
    t = poisoned(9, hand=[AGAMA, 223, 220]).animal(AGAMA)
    (selection,) = t.decision.selections
    assert (selection.least, selection.most) == (1, 2)
    assert t.why("pick") == ["venom_due"]
    assert money_at_the_end(t.pick(223)) == 2


def test_an_extra_action_may_clear_the_venom_and_then_cannot_be_declined():
    t = poisoned(0, venom="association", hand=[409]).qualify(409)
    t.give(0, money=card_facts(t.state, 0, "409").price).animal(409)
    assert (t.me.money, t.about) == (0, "extra_action")
    assert t.why("done") == ["venom_due"]
    t.act("association").do("task", "worker", "task_reputation").end()
    assert t.gained("venom") == {}


def test_income_that_is_certain_counts_though_a_draw_comes_first():
    t = poisoned(12, hand=[RHEA, 220], map=4)
    home = t.house(RHEA)
    assert t.give(0, row=ANIMALS_LAST).why("action", "animals") == ["venom_due"]
    t.stand("pavilion", HARBOR)
    t.animal(RHEA, home)
    assert (t.about, t.offered("done"), t.decision.suggested) == ("end_turn", set(), None)
    assert t.why("done") == ["venom_due"]
    assert money_at_the_end(t.do("sell", 220)) == 1


def test_a_card_yet_to_be_drawn_can_be_counted_on_for_a_sale():
    t = poisoned(0, venom="build", map=4)
    t.stand("pavilion", HARBOR)
    assert {move.amount for move in t.decision.moves if move.piece == "cards"} == {0}
    t.act("cards", 2).do("take", "deck")
    assert money_at_the_end(t.do("sell", t.me.hand[0])) == 1


@pytest.mark.parametrize("top_card", [220, 223])
def test_no_move_relies_on_what_the_deck_holds(top_card):
    t = poisoned(0, hand=[201], upgraded="sponsors", x_tokens=3).deck(top_card)
    assert t.act("sponsors", 5, x=3).why("play", 201) == ["venom_due"]
    assert t.display(220).offered("play") == {"201"}


@pytest.mark.parametrize(("victims_hand", "is_legal"), [([], True), ([223], False)])
def test_a_theft_counts_only_if_the_victim_must_give_money(victims_hand, is_legal):
    t = poisoned(0, hand=[MACAQUE], row=ANIMALS_LAST).qualify(MACAQUE)
    t.give(0, money=card_facts(t.state, 0, str(MACAQUE)).price)
    t.give(1, appeal=30, hand=victims_hand).house(MACAQUE)
    assert ("animals" in t.offered("action")) == is_legal


def test_the_cards_that_the_turn_needs_cannot_all_be_given_up():
    t = poisoned(21, hand=[KOALA, 220, 223], map=4).qualify(KOALA)
    t.stand("pavilion", HARBOR)
    t.animal(KOALA)
    (selection,) = t.decision.selections
    assert (t.me.money, selection.least, selection.most) == (0, 0, 1)
    assert t.why("pick", picks=[220, 223]) == ["venom_due"]


def test_a_turn_that_is_past_saving_still_ends():
    t = poisoned(25).act("build").build("pavilion").give(0, money=1)
    assert t.end().me.money == 0


def before_a_bonus(money, reputation=10, **own):
    t = Table(money=money, reputation=reputation, conservation=4, row=ANIMALS_LAST, **own)
    t.give(0, upgraded="animals cards").state.bonus_tiles = ((5, "sponsor_for_money"),)
    return t, t.house(CARACAL)


def test_the_reputation_of_animals_may_bring_the_money_for_the_animal():
    t, home = before_a_bonus(4, hand=[CARACAL])
    t.act("animals")
    assert t.offered("choose") == {"bonus_money_5"}
    assert t.why("choose", "bonus_sponsor_for_money") == ["strands_action"]
    assert t.do("choose", "bonus_money_5").do("play", CARACAL, home).me.money == 0
    assert before_a_bonus(3, hand=[CARACAL])[0].why("action", "animals") == ["no_animal"]


def test_the_reputation_of_animals_may_bring_the_animal_into_the_hand():
    t, home = before_a_bonus(9, reputation=9)
    t.display(CARACAL).act("animals")
    assert t.offered("take") == {str(CARACAL)}
    assert t.why("take", "deck") == ["strands_action"]
    assert t.do("take", CARACAL).do("play", CARACAL, home).me.money == 0


def test_the_money_for_the_only_animal_cannot_buy_a_sponsor():
    t, _ = before_a_bonus(9, hand=[CARACAL, 223])
    t.act("animals").do("choose", "bonus_sponsor_for_money")
    assert t.why("play", 223) == ["strands_action"]
    assert t.give(0, money=12).offered("play") == {"223"}


def test_a_sale_may_leave_the_animal_to_a_bonus_but_not_sell_it():
    t, _ = before_a_bonus(1, hand=[CARACAL, 223], map=4)
    t.stand("pavilion", HARBOR)
    assert t.act("animals").offered("sell") == {"223"}
    assert t.why("sell", CARACAL) == ["sale_strands_action"]


def test_an_animal_that_waits_for_the_bonus_is_sent_to_its_action_card():
    t, home = before_a_bonus(4, hand=[CARACAL])
    choices = Choices(RULES.view(t.state, 0), t.decision, {})
    assert choices.refusal("animals", Move("play", str(CARACAL), home)).rule == "action_first"


def test_what_the_first_release_did_unasked_is_known_for_its_saves():
    t = poisoned(0, hand=[220]).act("sponsors", 4)
    assert RULES.former_answer(t.state) == Move("fundraise")
    assert RULES.former_answer(t.give(0, money=2).state) is None

    t = poisoned(5, upgraded="build").act("build", 5).build("pavilion")
    assert t.offered("build") and RULES.former_answer(t.state) == Move("done")

    t = Table(upgraded="sponsors").sponsor(201)
    assert RULES.former_answer(t.state) is None
    t.state.display = ("", *t.state.display[1:])
    assert RULES.former_answer(t.state) == Move("take", "deck")
