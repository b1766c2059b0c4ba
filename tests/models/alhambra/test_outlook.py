"""What the table works out for a player: payments, planned cells and the next scoring."""

from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import CARDS
from boardgames_qt.models.alhambra.money import best_payment, in_currency, worth
from boardgames_qt.models.alhambra.outlook import (
    cards_until_scoring,
    forecast,
    forecast_with,
    next_scoring,
    offer,
    plan_of,
    side_matches,
)
from boardgames_qt.models.alhambra.state import Waiting
from tests.models.alhambra.tables import (
    END_TURN,
    buy,
    layout,
    place,
    play,
    remove,
    table,
    take,
    unwalled,
)


@given(
    st.lists(st.sampled_from(in_currency(CARDS, "ducat")), max_size=7, unique=True),
    st.integers(2, 13),
)
def test_the_best_payment_wastes_least_and_then_uses_fewest_cards(purse, price):
    subsets = (cards for size in range(8) for cards in combinations(purse, size))
    best = min(((worth(c), len(c)) for c in subsets if worth(c) >= price), default=None)
    payment = best_payment(purse, price)
    assert (payment and (worth(payment), len(set(payment) & set(purse)))) == best


def test_an_offer_tells_exact_from_wasteful_from_short():
    state = table(hands=[["florin-3a", "florin-5a", "florin-9a", "denar-4a", "denar-7a"]])
    offers = [offer(state, 0, tile) for tile in state.market]
    assert [one.surplus for one in offers] == [0, -9, 2, -10]
    assert [one.payment for one in offers[:2]] == [("florin-3a", "florin-5a"), None]


def test_an_offer_fits_or_not_after_the_tiles_already_planned():
    palace = {(0, -1): "pavilion-2-NEW", (0, 1): "seraglio-3-ESW", (-1, 0): "chambers-5-NSW"}
    market = ("arcades-4-NES", "seraglio-9", "", "")
    state = table(hands=[["florin-4a"]], palaces=[palace], market=market)
    assert offer(state, 0, "seraglio-9").fits
    play(state, buy("arcades-4-NES", "florin-4a", plan="1,0"))
    assert not offer(state, 0, "seraglio-9").fits


def test_a_planned_cell_is_kept_with_the_purchase_but_does_not_bind():
    state = table(hands=[["florin-9a"]])
    play(state, buy("pavilion-8", "florin-9a", plan="1,0"))
    assert state.palaces[0] == ()
    assert plan_of(state, 0).moves == (place("pavilion-8", "1,0"),)
    play(state, place("pavilion-8", "0,1"))
    assert state.palaces[0] == layout({(0, 1): "pavilion-8"})


def test_a_plan_may_build_on_a_tile_bought_later():
    state = table(hands=[["florin-8a", "dirham-9a"]])
    play(state, buy("pavilion-8", "florin-8a", plan="2,0"))
    assert [entry.tile for entry in plan_of(state, 0).failed] == ["pavilion-8"]
    play(state, buy("seraglio-9", "dirham-9a", plan="1,0"), take("ducat-9b"))
    plan = plan_of(state, 0)
    play(state, *plan.moves)
    assert (plan.failed, plan.layout, state.waiting) == ((), state.palaces[0], ())


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_plan_is_followed_whenever_some_order_is_legal(order):
    # (1, 1) can be entered only from (2, 1), which shuts it in if (1, 2) is there already.
    palace = {**unwalled((2, 0), (0, 2)), (1, 0): "tower-11-S", (0, 1): "garden-9-E"}
    wanted = [("garden-7-NSW", "1,1"), ("pavilion-6-N", "1,2"), ("pavilion-8", "2,1")]
    state = table(palaces=[palace], market=[""] * 4)
    state.waiting, state.phase = tuple(Waiting(0, *wanted[index]) for index in order), "place"
    plan = plan_of(state, 0)
    assert plan.failed == ()
    play(state, *plan.moves)
    assert state.palaces[0] == plan.layout


def test_of_two_tiles_planned_for_one_cell_the_first_gets_it():
    waiting = [Waiting(0, "tower-11", "1,0"), Waiting(0, "tower-12", "1,0")]
    assert plan_of(table(), 0, waiting).failed == (waiting[1],)


def test_a_redesign_can_spoil_a_plan():
    state = table(hands=[["florin-8a"]], palaces=[{(1, 0): "tower-12"}])
    play(state, buy("pavilion-8", "florin-8a", plan="2,0"), remove("tower-12"))
    plan = plan_of(state, 0)
    assert (plan.moves, plan.failed) == ((), state.waiting)


def test_a_forecast_counts_planned_tiles_and_gifts_to_the_collector():
    state = table(seats=2, palaces=[{}, {(1, 0): "tower-12"}])
    assert forecast(state).points["tower"] == [0, 6, 0]
    for where, points in {"1,0": [3, 3, 0], "collector": [0, 3, 3], "reserve": [0, 6, 0]}.items():
        plan = plan_of(state, 0, [Waiting(0, "tower-11", where)])
        assert forecast_with(state, 0, plan).points["tower"] == points


def test_each_side_with_a_neighbour_says_whether_it_matches():
    built = layout({(1, 0): "tower-11-S", (0, 1): "tower-12"})
    assert side_matches(built, (1, 1), "garden-8-NW") == {0: True, 3: False}


@pytest.mark.parametrize("seed", range(5))
def test_a_scoring_card_turns_up_when_the_view_said_that_it_might(seed):
    state, _ = RULES.start(4, {}, seed)
    while len(state.scorings) < 2:
        view, held = RULES.view(state, 0), len(state.scorings)
        assert next_scoring(view) == held + 1
        assert state.pile[::-1].index(f"scoring-{held + 1}") + 1 in cards_until_scoring(view)
        play(state, take(state.display[0]), END_TURN)
    assert (next_scoring(state), cards_until_scoring(state)) == (3, None)
