"""The upper levels find the turns that a good player would, and only legal ones."""

import pytest

from boardgames_qt.bots.alhambra import BOTS
from boardgames_qt.bots.alhambra.search import ranked_turns
from boardgames_qt.bots.alhambra.sketch import sketch_of
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.core.chance import Chance
from tests.models.alhambra.tables import play, table

WALLED_IN = {
    (0, -1): "pavilion-2-NEW",
    (1, 0): "arcades-4-NES",
    (0, 1): "seraglio-3-ESW",
    (-1, 0): "chambers-5-NSW",
}
upper_levels = pytest.mark.parametrize("level", ["normal", "hard", "expert"])


def step(state, level):
    decision = RULES.decision(state)
    move = BOTS[level](RULES.view(state, decision.seat), decision, Chance(1))
    play(state, move)
    return move


def turn(state, level):
    moves = []
    while state.phase != "end_turn":
        moves.append(step(state, level))
    return moves


@upper_levels
def test_it_chains_exact_purchases_and_builds_them(level):
    hand = ["florin-9a", "florin-8a", "dirham-4a", "dirham-5a", "denar-9a"]
    rivals_hand = ["florin-9b", "dirham-9b", "denar-9b"]
    market = ("tower-9-NE", "garden-9-E", "chambers-9-S", "tower-12")
    state = table(hands=[hand, rivals_hand], market=market)
    kinds = [move.kind for move in turn(state, level)]
    assert kinds == ["buy"] * 3 + ["take"] + ["place"] * 3
    assert (len(state.palaces[0]), "florin-8a" in state.hands[0]) == (3, True)


@upper_levels
def test_it_takes_the_card_that_makes_a_price_exact(level):
    display = ("ducat-6a", "dirham-6a", "florin-6a", "denar-6a")
    state = table(hands=[["dirham-3a", "ducat-3a", "florin-3a", "denar-2a"]], display=display)
    assert turn(state, level)[0].picks == ("dirham-6a",)


@upper_levels
def test_it_opens_a_palace_that_is_walled_in(level):
    state = table(hands=[["florin-8a"]], palaces=[WALLED_IN], reserves=[["tower-12"]])
    turn(state, level)
    assert state.palace(0).places_for("garden-11")


@upper_levels
def test_it_overpays_to_end_the_game_with_a_win(level):
    state = table(
        hands=[["florin-9a", "florin-8a"], ["florin-9b", "florin-3a"]],
        market=("tower-12", "seraglio-9", "arcades-9", "chambers-10"),
        bag=[],
        pile=["ducat-1a"],
    )
    turn(state, level)
    step(state, level)
    assert (state.phase, RULES.winners(state)) == ("over", [0])


@upper_levels
def test_it_gives_the_collector_a_tile_that_does_not_fit_and_hurts_its_rival(level):
    palaces = [WALLED_IN, {(1, 0): "tower-11"}]
    market = ("tower-7-NEW", "garden-10", "garden-11", "arcades-9")
    state = table(
        2, [["florin-9a"]], palaces, collector=["tower-12"], market=market, bag=["seraglio-9"]
    )
    play(state, RULES.decision(state).selections[0].nth(0))
    assert step(state, level).place == "collector"


@pytest.mark.parametrize("seats", [2, 6])
def test_each_turn_considered_is_legal_and_leads_to_its_sketch(seats):
    state, _ = RULES.start(seats, {}, seed=seats)
    profile, kinds = profile_of("alhambra", "hard"), set()
    while decision := RULES.decision(state):
        if decision.kind != "end_turn" and sum(state.turns) % 3 == 0:
            judge, ranked = ranked_turns(profile, RULES.view(state, state.seat), decision)
            for _, planned in ranked:
                after = RULES.copy(state)
                play(after, *planned.moves)
                kinds.update(move.kind for move in planned.moves)
                if decision.kind != "leftover":
                    assert sketch_of(after).races == planned.sketch.races
                    assert sketch_of(after).purses == planned.sketch.purses
                    assert sketch_of(after).grounds == planned.sketch.grounds
            features = judge.features(sketch_of(state), state.seat, judge.pace)
            assert features.keys() == profile.weights.keys() - {"price", "action"}
        step(state, "normal")
    assert {"take", "buy", "place"} <= kinds


@upper_levels
def test_with_no_money_to_take_it_buys_rather_than_redesigning_for_ever(level):
    state = table(
        hands=[["florin-9a", "florin-9b"]],
        palaces=[{(1, 0): "tower-12"}],
        display=[""] * 4,
        pile=[],
    )
    assert turn(state, level)[0].kind == "buy"
