"""Selections are counted, indexed and sampled without being listed."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.decision import Decision, Selection
from boardgames_qt.models.core.values import Move

PAY = Move("pay")


@given(
    st.lists(st.integers(0, 9), max_size=7),
    st.integers(0, 4),
    st.integers(0, 8),
    st.integers(0, 20),
)
def test_a_selection_is_the_same_as_listing_its_subsets(worths, least, most, price):
    worth = dict(zip("abcdefg", worths, strict=False))
    selection = Selection(PAY, tuple(worth), least, most, tuple(worths), price)
    subsets = [picks for size in range(8) for picks in combinations(worth, size)]
    legal = [p for p in subsets if least <= len(p) <= most and sum(map(worth.get, p)) >= price]
    assert sorted(selection.nth(n).picks for n in range(selection.count())) == sorted(legal)
    assert [picks for picks in subsets if selection.allows(selection.with_picks(picks))] == legal


def test_a_huge_selection_is_counted_and_sampled():
    selection = Selection(PAY, tuple(map(str, range(40))), 20, 20)
    assert selection.count() == comb(40, 20)
    assert selection.allows(Decision(0, "discard", (), (selection,)).sample(Chance(1)))


def test_picks_come_in_any_order_but_only_once_and_only_from_the_options():
    selection = Selection(PAY, ("a", "b", "c"), 2, 2)
    assert selection.allows(Move("pay", picks=("c", "a")))
    assert not selection.allows(Move("pay", picks=("a", "a")))
    assert not selection.allows(Move("pay", picks=("a", "z")))
    assert not selection.allows(Move("sell", picks=("a", "b")))


def test_sampling_is_uniform_over_moves_and_selections_together():
    selections = (Selection(PAY, ("a", "b", "c"), 1, 3), Selection(Move("sell"), ("x", "y"), 2, 2))
    decision, chance = Decision(0, "act", (Move("wait"), Move("pass")), selections), Chance(2)
    counts = Counter(decision.sample(chance) for _ in range(5000))
    assert len(counts) == decision.count() == 2 + 7 + 1
    assert all(430 < count < 570 for count in counts.values())
    with pytest.raises(IndexError):
        decision.nth(10)


def test_a_sole_answer_may_be_a_move_or_a_selection():
    both = Selection(PAY, ("a", "b"), 2, 2)
    assert Decision(0, "act", (PAY,)).sole_move() == PAY
    assert Decision(0, "act", (), (both,)).sole_move() == Move("pay", picks=("a", "b"))
    assert Decision(0, "act", (PAY,), (both,)).sole_move() is None
    assert Decision(0, "act", (), (Selection(PAY, ("a", "b"), 1, 1),)).sole_move() is None
