"""The figures behind the evaluation, against listing every case."""

from itertools import combinations, product
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames_qt.bots.alhambra.evaluation import Judge
from boardgames_qt.bots.alhambra.majorities import STEPS, expected_points
from boardgames_qt.bots.alhambra.playout import guess, play_on
from boardgames_qt.bots.alhambra.purses import after_paying
from boardgames_qt.bots.alhambra.sketch import sketch_of
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import PRIZES
from boardgames_qt.models.alhambra.scoring import share_prizes
from boardgames_qt.models.core.chance import Chance
from tests.models.alhambra.tables import table


@given(st.lists(st.integers(0, 3), min_size=2, max_size=4), st.integers(0, 3), st.integers(1, 3))
def test_expected_points_are_the_mean_over_every_way_to_sell_the_rest(counts, unsold, number):
    holders = range(len(counts))
    prizes = [12 * prize for prize in PRIZES["tower"][number - 1]]  # so that no share is rounded
    outcomes = [
        share_prizes([counts[holder] + buyers.count(holder) for holder in holders], prizes)
        for buyers in product(holders, repeat=unsold)
    ]
    expected = expected_points("tower", (*counts, unsold), ((number, STEPS),))
    assert expected == pytest.approx([fmean(shares) / 12 for shares in zip(*outcomes, strict=True)])


def test_a_lead_is_worth_more_the_sooner_it_is_scored():
    worths = [expected_points("tower", (1, 0, 0, 10), ((1, steps),))[0] for steps in (0, 3, STEPS)]
    assert 6 == worths[0] > worths[1] > worths[2] > 2


@given(st.lists(st.integers(1, 9), max_size=7).map(sorted).map(tuple), st.integers(2, 13))
def test_each_payment_with_no_card_to_spare_is_found_once(purse, price):
    def rest(paid):
        left = list(purse)
        for value in paid:
            left.remove(value)
        return tuple(left)

    payments = {paid for size in range(1, 8) for paid in combinations(purse, size)}
    tight = [paid for paid in payments if sum(paid) >= price > sum(paid) - min(paid)]
    assert sorted(after_paying(purse, price)) == sorted(map(rest, tight))


def test_a_playout_sees_a_rival_buy_what_it_can_and_leaves_its_sketch_alone():
    def advantage(rivals_card):
        view = RULES.view(table(hands=[[], [rivals_card]]), 0)
        sketch = sketch_of(view)
        judge = Judge(profile_of("alhambra", "hard"), sketch.pace(), 3)
        chance = Chance(1)
        mean = fmean(play_on(judge, sketch, 0, guess(view, chance), rounds=1) for _ in range(50))
        assert sketch == sketch_of(view)
        return mean

    assert advantage("dirham-9a") < advantage("ducat-9a") - 1


def test_the_next_scoring_is_as_near_before_a_refill_as_after_it():
    state, _ = RULES.start(3, {}, seed=1)
    full = sketch_of(state)
    state.display = [""] * 4
    emptied = sketch_of(state)
    assert emptied.pace() != full.pace()
    full.drawn = 4
    assert emptied.pace() == full.pace()
