"""Taking money, buying, and the extra action for an exact payment."""

import pytest

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.core.values import Move
from tests.models.alhambra.tables import (
    END_TURN,
    MARKET,
    asked,
    buy,
    place,
    play,
    refusal,
    remove,
    table,
    take,
)

EXACT_HAND = ["florin-8a", "dirham-9a", "denar-4a", "denar-5a", "ducat-1a", "ducat-9a"]
FOUR_EXACT_PURCHASES = (
    buy("pavilion-8", "florin-8a"),
    buy("seraglio-9", "dirham-9a"),
    buy("arcades-9", "denar-4a", "denar-5a"),
    buy("chambers-10", "ducat-1a", "ducat-9a"),
)


def test_a_single_card_may_be_worth_more_than_five():
    state = table()
    play(state, take("ducat-9b"))
    assert state.hands[0] == ("ducat-9b",)
    assert asked(state) == (0, "end_turn")


def test_several_cards_of_mixed_currencies_may_add_up_to_five():
    state = table()
    assert {move.picks for move in RULES.decision(state).moves} == {
        *((card,) for card in state.display),
        ("dirham-2b", "florin-1b"),
        ("denar-3b", "florin-1b"),
        ("denar-3b", "dirham-2b"),
    }
    over = refusal(state, take("florin-1b", "dirham-2b", "denar-3b"))
    assert (over.rule, over.values) == ("over_limit", {"total": 6, "limit": 5})


def test_the_whole_display_may_be_taken_if_it_is_small_enough():
    display = ("florin-1a", "florin-1b", "ducat-1a", "denar-2a")
    state = table(display=display)
    play(state, take(*display))
    assert state.hands[0] == tuple(sorted(display))


@pytest.mark.parametrize("cards", [(), ("florin-1b", "florin-1b"), ("florin-2a",), ("",)])
def test_only_cards_on_display_can_be_taken(cards):
    state = table(display=("florin-1b", "", "denar-3b", "ducat-9b"))
    assert refusal(state, take(*cards)).rule == "not_on_display"


def test_taking_money_ends_the_actions():
    state = table(hands=[EXACT_HAND])
    play(state, take("florin-1b"))
    assert refusal(state, take("dirham-2b")).rule == "actions_over"
    assert refusal(state, FOUR_EXACT_PURCHASES[0]).rule == "actions_over"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (buy("pavilion-8", "dirham-9a"), "wrong_currency"),
        (buy("pavilion-8", "florin-5a", "dirham-3a"), "wrong_currency"),
        (buy("pavilion-8", "florin-5a"), "underpaid"),
        (buy("pavilion-8"), "underpaid"),
        (buy("pavilion-8", "florin-4a", "florin-4a"), "not_in_hand"),
        (buy("pavilion-8", "florin-9a"), "not_in_hand"),
        (buy("arcades-9", "denar-2a"), "cannot_afford"),
        (buy("tower-11", "dirham-9a", "dirham-3a"), "not_in_market"),
        (buy("pavilion-8", "florin-4a", "florin-5a", plan="collector"), "no_such_place"),
    ],
    ids=str,
)
def test_a_purchase_needs_the_price_in_the_currency_of_the_slot(move, rule):
    state = table(hands=[["florin-4a", "florin-5a", "dirham-3a", "dirham-9a", "denar-2a"]])
    assert refusal(state, move).rule == rule


def test_overpaying_is_allowed_gives_no_change_and_ends_the_actions():
    state = table(hands=[["florin-8a", "florin-9a", "dirham-9a"]])
    play(state, buy("pavilion-8", "florin-9a"))
    assert state.hands[0] == ("dirham-9a", "florin-8a")
    assert state.discards == ("florin-9a",)
    assert asked(state) == (0, "place")
    assert refusal(state, buy("seraglio-9", "dirham-9a")).rule == "actions_over"


def test_the_longest_turn_is_four_exact_purchases_and_one_more_action():
    state = table(hands=[EXACT_HAND])
    for purchase in FOUR_EXACT_PURCHASES:
        play(state, purchase)
        assert asked(state) == (0, "extra_action")
    play(state, take("ducat-9b"))
    assert asked(state) == (0, "place")
    assert [entry.tile for entry in state.waiting] == list(MARKET)


def test_nothing_is_refilled_between_chained_actions():
    state = table(hands=[EXACT_HAND])
    bag, pile = state.bag[:], state.pile[:]
    play(state, *FOUR_EXACT_PURCHASES[:2], take("ducat-9b"), place("pavilion-8", "1,0"))
    assert state.market == ["", "", "arcades-9", "chambers-10"]
    assert state.display.count("") == 1
    assert (state.bag, state.pile) == (bag, pile)


def test_a_redesign_can_be_the_extra_action_and_ends_the_chain():
    state = table(hands=[EXACT_HAND], palaces=[{(1, 0): "tower-12"}])
    play(state, FOUR_EXACT_PURCHASES[0], remove("tower-12"))
    assert refusal(state, FOUR_EXACT_PURCHASES[1]).rule == "actions_over"


@pytest.mark.parametrize("purchases", [0, 1])
@pytest.mark.parametrize("move", [Move("pass"), END_TURN, place("pavilion-8", "1,0")], ids=str)
def test_an_action_is_compulsory_and_so_is_the_extra_one(purchases, move):
    state = table(hands=[EXACT_HAND])
    play(state, *FOUR_EXACT_PURCHASES[:purchases])
    assert refusal(state, move).rule == "must_act"


def test_a_player_with_no_action_passes_and_still_places():
    state = table(hands=[["florin-8a"]], display=[""] * 4, pile=[])
    play(state, FOUR_EXACT_PURCHASES[0])
    assert RULES.decision(state).sole_move() == Move("pass")
    play(state, Move("pass"), place("pavilion-8", "1,0"), END_TURN)
    assert asked(state) == (1, "act")


def test_a_possible_redesign_forbids_passing():
    state = table(palaces=[{(1, 0): "tower-12"}], display=[""] * 4, pile=[])
    assert refusal(state, Move("pass")).rule == "must_act"


def test_tiles_of_one_kind_and_price_are_told_apart():
    market = ("garden-8-NE", "garden-8-SW", "garden-8-NW", "tower-12")
    state = table(hands=[["dirham-8a"]], market=market)
    assert refusal(state, buy("garden-8-NE", "dirham-8a")).rule == "wrong_currency"
    play(state, buy("garden-8-SW", "dirham-8a"), take("ducat-9b"))
    assert state.market == ["garden-8-NE", "", "garden-8-NW", "tower-12"]
    assert refusal(state, place("garden-8-SW", "1,0")).rule == "wall_mismatch"


def test_turns_follow_the_seats_round_the_table():
    state, order = table(), []
    for _ in range(4):
        order.append(asked(state)[0])
        play(state, take(state.display[0]), END_TURN)
    assert order == [0, 1, 2, 0]
    assert state.turns == [2, 1, 1]
