"""With rivals, the upper levels play for the win."""

from functools import partial

import pytest

from boardgames_qt.bots.ark_nova.learnt import shipped
from boardgames_qt.bots.ark_nova.rivals import Rivals
from boardgames_qt.bots.ark_nova.search import judge_at
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.ark_nova import RULES
from tests.models.ark_nova.table import Table


def rivals_of(t, turns):
    view = RULES.view(t.state, 0)
    judge = partial(judge_at, profile_of("ark_nova", "hard").weights, shipped(), view)
    return Rivals(judge, view, 0, turns)


def test_ending_early_is_worth_more_with_a_lead_and_less_with_a_lag():
    t = Table().give(1, appeal=50, conservation=18)
    worth = partial(rivals_of(t, turns=3).worth_of_ending, 0)
    assert worth(30) > 30
    assert worth(-60) < -60


def test_ending_at_the_expected_time_is_worth_its_score():
    t = Table().give(1, appeal=50, conservation=18)
    assert rivals_of(t, turns=3).worth_of_ending(3, 12) == pytest.approx(12)
