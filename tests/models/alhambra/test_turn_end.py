"""Refills, scoring cards, the end of the game and the two-player collector."""

import pytest

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import TILES
from boardgames_qt.models.core.values import Move
from tests.models.alhambra.tables import (
    END_TURN,
    MARKET,
    asked,
    buy,
    part,
    place,
    play,
    refusal,
    scored,
    table,
    take,
    totals,
)

SPARE_TILES = [tile for tile in TILES if tile not in MARKET]
LAST_PURCHASE = (buy("pavilion-8", "florin-9a"), place("pavilion-8", "reserve"), END_TURN)
TWO_PURCHASES = (
    buy("arcades-9", "denar-9a"),
    buy("pavilion-8", "florin-9a"),
    place("pavilion-8", "reserve"),
    place("arcades-9", "reserve"),
    END_TURN,
)


def kinds(events):
    return [event.kind for event in events]


def test_empty_slots_are_filled_lowest_first_and_other_tiles_stay():
    state = table(hands=[["florin-9a", "denar-9a"]], bag=["tower-11", "tower-12", "garden-10"])
    play(state, *TWO_PURCHASES)
    assert state.market == ["tower-11", "seraglio-9", "tower-12", "chambers-10"]


def test_a_scoring_card_is_replaced_and_scored_only_after_the_refill():
    pile = ["scoring-1", "ducat-1a", "ducat-2a", "ducat-3a"]
    state = table(seats=2, hands=[["florin-8a"]], pile=pile, bag=SPARE_TILES)
    play(state, buy("pavilion-8", "florin-8a"), take("florin-1b", "dirham-2b"))
    play(state, place("pavilion-8", "1,0"), END_TURN)
    assert state.display == ["ducat-1a", "ducat-2a", "denar-3b", "ducat-9b"]
    assert (state.pile, state.discards) == (["ducat-3a"], ("florin-8a",))
    assert state.market[0] == SPARE_TILES[0]
    assert state.collector == tuple(SPARE_TILES[1:7])
    assert totals(state) == [1, 0], "the new tile counts, and the collector's six do not yet"
    assert asked(state) == (1, "act")


def test_a_scoring_card_on_top_waits_until_a_card_is_needed():
    state = table(hands=[["florin-9a"]], pile=["ducat-1a", "scoring-1", "ducat-2a"])
    play(state, take("ducat-9b"), END_TURN)
    assert state.scorings == ()


def test_the_discards_are_shuffled_only_when_a_card_is_needed():
    discards = ["denar-1a", "denar-2a", "denar-4a"]
    state = table(pile=["ducat-1a"], discards=discards)
    assert "reshuffled" not in kinds(play(state, take("ducat-9b"), END_TURN))
    assert "reshuffled" in kinds(play(state, take("ducat-1a"), END_TURN))
    assert sorted([state.display[3], *state.pile]) == discards
    assert state.discards == ()


def test_with_no_money_left_the_display_stays_short_until_some_is_spent():
    state = table(hands=[[], ["florin-9a"]], pile=[])
    play(state, take("florin-1b", "dirham-2b"), END_TURN)
    assert state.display == ["", "", "denar-3b", "ducat-9b"]
    play(state, *LAST_PURCHASE)
    assert state.display == ["florin-9a", "", "denar-3b", "ducat-9b"]


def test_an_empty_bag_with_a_full_market_does_not_end_the_game():
    state = table(hands=[["florin-9a"]], bag=["tower-12"])
    play(state, *LAST_PURCHASE, take("ducat-9b"), END_TURN)
    assert (state.bag, asked(state)) == ([], (2, "act"))


def test_a_slot_left_empty_ends_the_game_with_no_last_round():
    state = table(hands=[["florin-9a"]], bag=[])
    play(state, *LAST_PURCHASE)
    assert asked(state) is None
    assert state.turns == [1, 0, 0]
    assert refusal(state, take("ducat-9b")).rule == "game_over"


def test_leftovers_go_by_total_value_whatever_the_price_and_ties_get_nothing():
    hands = [["florin-9a", "denar-4a"], ["dirham-1a", "dirham-2a", "denar-4b"], ["dirham-4a"]]
    state = table(hands=hands, bag=[])
    events = play(state, *LAST_PURCHASE)
    assert [(entry.seat, entry.tile) for entry in state.waiting] == [(2, "seraglio-9")]
    assert [e.values["total"] for e in events if e.kind == "leftover_tied"] == [4, 0]
    play(state, place("seraglio-9", "1,0"))
    assert state.hands[2] == ("dirham-4a",)
    assert totals(state) == [0, 0, 17]


def test_a_tile_drawn_in_the_last_refill_is_a_leftover_too():
    state = table(hands=[["florin-9a", "denar-9a"], ["florin-1a"]], bag=["tower-12"])
    play(state, *TWO_PURCHASES)
    assert [(entry.seat, entry.tile) for entry in state.waiting] == [(1, "tower-12")]


def test_leftovers_are_placed_in_turn_order_from_the_next_player_without_redesigns():
    hands = [["florin-9a", "dirham-1a"], [], ["denar-1a", "ducat-1a"]]
    state = table(hands=hands, reserves=[[], [], ["tower-12"]], bag=[])
    play(state, *LAST_PURCHASE)
    assert asked(state) == (2, "leftover")
    assert refusal(state, Move("add", "tower-12", "1,0")).rule == "actions_over"
    assert refusal(state, place("seraglio-9", "1,0")).rule == "must_place"
    play(state, place("chambers-10", "1,0"), place("arcades-9", "2,0"))
    assert (asked(state), state.scorings) == ((0, "leftover"), ())
    play(state, place("seraglio-9", "reserve"))
    assert totals(state) == [0, 0, 19 + 18]
    assert RULES.winners(state) == [2]


def test_a_scoring_card_in_the_last_refill_is_scored_before_the_leftovers():
    state = table(hands=[["florin-8a"], ["dirham-1a"]], bag=[], pile=["scoring-2", "ducat-1a"])
    play(state, buy("pavilion-8", "florin-8a"), take("florin-1b"), place("pavilion-8", "1,0"))
    play(state, END_TURN, place("seraglio-9", "1,0"))
    assert totals(state) == [8 + 16, 17, 0]


def test_scoring_cards_still_in_the_pile_are_never_scored():
    state = scored(3, palaces=[{(1, 0): "tower-12"}])
    assert {"scoring-1", "scoring-2"} <= set(state.pile)
    assert totals(state) == [21, 0, 0]


def test_equal_totals_share_the_win_whatever_the_money():
    state = scored(3, palaces=[{(1, 0): "tower-12"}, {}, {(1, 0): "tower-11"}])
    state.hands[2] = ("ducat-9a",)
    assert RULES.winners(state) == [0, 2]


@pytest.mark.parametrize(
    ("number", "in_bag", "drawn"),
    [(1, 20, 6), (1, 4, 4), (1, 0, 0), (2, 20, 6), (2, 14, 4), (2, 3, 1), (2, 2, 0), (2, 1, 0)],
)
def test_the_collector_draws_six_and_then_a_third_rounded_down(number, in_bag, drawn):
    state = scored(number, seats=2, bag=SPARE_TILES[:in_bag])
    assert (len(state.collector), len(state.bag)) == (drawn, in_bag - drawn)
    assert asked(state) == (1, "act")


def test_there_is_no_collector_with_three_players():
    state = scored(1, bag=SPARE_TILES[:10])
    assert (state.collector, len(state.bag)) == (None, 10)


@pytest.mark.parametrize(("number", "points"), [(1, [3, 0]), (2, [9, 0]), (3, [17, 6])])
def test_the_collector_is_ranked_like_a_player(number, points):
    palaces = [{(1, 0): "tower-11", (2, 0): "tower-12"}, {(1, 0): "tower-13-E"}]
    state = scored(number, seats=2, palaces=palaces, collector=["tower-11-N", "tower-11-S"])
    assert part(state, "tower") == points


def test_the_collector_has_no_wall_and_cannot_win():
    state = scored(3, seats=2, palaces=[{}, {(1, 0): "arcades-9"}], collector=["tower-8-NES"])
    assert state.scorings[0].total(2) == 21
    assert (totals(state), RULES.winners(state)) == ([0, 18], [1])


def test_a_tile_bought_for_the_collector_still_earns_its_extra_action():
    state = table(seats=2, hands=[["florin-8a"]], reserves=[["tower-12"]])
    play(state, buy("pavilion-8", "florin-8a"))
    assert refusal(state, Move("add", "tower-12", "collector")).rule == "only_purchases"
    play(state, take("ducat-9b"), place("pavilion-8", "collector"))
    assert state.collector == ("pavilion-8",)


def test_the_collector_gets_neither_leftovers_nor_palace_tiles():
    hands, palaces = [["florin-9a"], ["dirham-1a"]], [{(1, 0): "tower-12"}]
    state = table(seats=2, hands=hands, palaces=palaces, bag=[])
    assert refusal(state, Move("remove", "tower-12", "collector")).rule == "only_to_reserve"
    play(state, *LAST_PURCHASE)
    assert refusal(state, place("seraglio-9", "collector")).rule == "only_purchases"


def test_nothing_can_be_given_away_with_three_players():
    state = table(hands=[["florin-9a"]])
    play(state, LAST_PURCHASE[0])
    assert refusal(state, place("pavilion-8", "collector")).rule == "no_such_place"
