"""Reef dwellers: when they fire, and what each gives."""

import pytest

from tests.models.ark_nova.marine_worlds.tables import (
    LARGE,
    SMALL,
    aquarium,
    hand,
    sea,
    shown,
    told,
)
from tests.models.ark_nova.table import sees


def gives(**gains):
    return lambda t, card: t.gained(card) == gains


def asks(about, after_the_action=False):
    def seen(t, card):
        has_moved = bool(told(t, "card_moved"))
        return (t.about, t.decision.values["source"], has_moved) == (
            about,
            str(card),
            after_the_action,
        )

    return seen


# For each reef dweller: whether another one has just set it off.
REEF = {
    529: asks("mark", after_the_action=True),
    530: gives(appeal=2),
    531: asks("choose"),
    533: asks("build"),
    534: gives(money=3),
    535: lambda t, card: t.about == "end_turn" and not t.gained(card),
    536: asks("move_action", after_the_action=True),
    537: asks("take_card"),
    538: gives(x_token=1),
    539: asks("move_action", after_the_action=True),
    540: gives(reputation=1),
    541: asks("dig"),
    542: asks("extra_shift"),
    543: gives(conservation=1),
    544: asks("shark_attack"),
}


@pytest.mark.parametrize("card", REEF)
def test_each_reef_effect(card):
    t = sea(animals=[card], at_work=("task_university",)).display(402)
    assert REEF[card](t.animal(534 if card == 530 else 530), card)


def test_the_older_cards_give_their_reef_effect_and_nothing_else():
    t = sea().give(1, appeal=50)
    aquarium(t)

    def play(card):
        t.events.clear()
        gained = t.animal(card).settle().gained()
        t.end().idle()
        return gained["appeal"], gained["money"] + t.edition.animals[str(card)].cost

    assert play(530) == (3 + 2, 0)
    assert play(534) == (4 + 2, 3)
    assert told(t, "venom")
    assert play(553) == (5, 0)
    assert play(535) == (2 + 2, 3)


def test_two_in_one_action_are_two_rounds_whatever_the_aquarium():
    t = sea(animals=[530], hand=[534, 538], universities="science_2").give(1, animals=[540])
    small, large = aquarium(t, SMALL, used=1), aquarium(t, LARGE)
    t.animal(534, large, slot=5)
    assert (t.about, t.gained(530)) == ("animals_action", {"appeal": 2})
    t.do("play", 538, small)
    assert [reef["cards"] for reef in told(t, "reef")] == [["530", "534"], ["530", "534", "538"]]
    assert (t.gained(530), t.gained(534)["money"], t.me.x_tokens) == ({"appeal": 4}, -12 + 6, 1)
    assert t.gained(seat=1) == {}


def test_nothing_else_sets_the_reef_off():
    t = sea(animals=[530]).animal(532).end().idle().sponsor(266).end()
    t.animal(531, t.stand(LARGE, seat=1, water=1)).give(1, money=0).end()
    t.act("association", 4).do("take", "university_animal_sea_animal").end()
    assert t.gained(530) == {}
    assert t.take_break().gained(530) == {}


def test_a_released_dweller_takes_back_its_printed_appeal_and_fires_no_more():
    t = sea(animals=[530], appeal=9, hand=[117])
    aquarium(t, used=1)
    t.support("117/3", picks=[530]).end().idle()
    assert t.animal(534).gained(530) == {"appeal": -3}


def test_each_effect_after_the_action_is_a_use_of_its_own():
    t = sea(animals=[529], hand=[530, 534]).display(402, 403, 404).animal(530, slot=5)
    t.animal(534).do("choose", 402).do("choose", 404)
    assert (t.about, t.state.marks) == ("end_turn", (("402", 0), ("404", 0)))


@sees("trade", "money_for_x_token", "x_token_for_money")
def test_trade_may_sell_the_token_that_the_same_round_brings():
    t = sea(animals=[538]).animal(531).do("choose", "bonus_money_for_x_token")
    assert (t.me.x_tokens, t.me.money) == (0, 100 - 9 + 5)
    t = sea().animal(531).do("choose", "bonus_x_token_for_money")
    assert (t.me.x_tokens, t.me.money, t.about) == (1, 100 - 9 - 5, "end_turn")


def test_with_five_tokens_trade_buys_none_and_may_sell_before_another_comes():
    assert sea(x_tokens=5).animal(531).offered("choose") == {"bonus_money_for_x_token"}
    t = sea(x_tokens=5, animals=[538], ordering=True).animal(531).first("choose")
    assert t.do("choose", "bonus_money_for_x_token").me.x_tokens == 5


@sees("extra_shift")
@pytest.mark.parametrize(("there", "needed"), [(1, 1), (2, 2), (3, None)])
def test_extra_shift_makes_a_task_cheaper_again(there, needed):
    t = sea(workers=4, at_work=("task_university",) * there, universities="hand_limit")
    t.animal(542).do("choose", "task_university").end().idle().act("association", 4)
    assert (t.me.workers, t.me.free_workers) == (4, 5 - there)
    if needed:
        assert told(t.do("take", "university_science_2"), "task")[0]["workers"] == needed
    else:
        assert t.why("take", "university_science_2") == ["task_closed"]


def test_the_triggerfish_takes_from_the_deck_or_within_range():
    t = sea(universities="hand_limit").deck(401).animal(537)
    assert t.offered("take") == {"deck", str(shown(t)[0])}
    assert t.why("done") == ["must_act"]
    assert hand(t.do("take", "deck")) == [401]


def test_the_cowfish_moves_sponsors_and_the_hawkfish_builds():
    assert sea().animal(536).do("choose", "sponsors", "slot_1").row().startswith("sponsors animals")
    t = sea().animal(533)
    assert t.offered("build") == {"kiosk", "pavilion"}
    assert t.build("pavilion").gained("pavilion") == {"appeal": 1}
