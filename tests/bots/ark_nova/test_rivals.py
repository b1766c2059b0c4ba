"""With rivals, the upper levels play for the win."""

from functools import partial

import pytest

from boardgames_qt.bots.ark_nova.learnt import shipped
from boardgames_qt.bots.ark_nova.rivals import Rivals
from boardgames_qt.bots.ark_nova.search import judge_at, make_bot
from boardgames_qt.bots.weights import Profile, profile_of
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.state import Posted
from boardgames_qt.models.core.chance import Chance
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


def test_taking_the_levels_that_a_rival_could_reach_lowers_its_standing():
    t = Table().give(1, animals=[404, 405, 410, 419, 420])
    rivals, blocked = rivals_of(t, turns=12), t.state.copy()
    blocked.base_projects = tuple(Posted(p.card, (0, 0, 0)) for p in t.state.base_projects)
    assert rivals.standing(blocked) < rivals.standing(t.state) - 2


def test_with_rivalry_it_takes_the_project_that_the_rival_is_after():
    t = Table(animals=[404, 405, 495, 497]).act("association", 5)
    normal = profile_of("ark_nova", "normal")

    def supported(rivalry):
        bot = make_bot(Profile(normal.weights | {"rivalry": rivalry}, normal.search))
        return bot(RULES.view(t.state, 0), t.decision, Chance(1)).place.partition("/")[0]

    t.give(1, animals=[410, 419, 420])
    assert (supported(0), supported(10)) == ("103", "110")
