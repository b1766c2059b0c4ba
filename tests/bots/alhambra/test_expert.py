"""What `expert` has beyond `hard`: weights by stage, real palaces in playouts, and the win."""

import pytest

from boardgames_qt.bots.alhambra import BOTS, expert
from boardgames_qt.bots.alhambra.palace_shape import ground_of
from boardgames_qt.bots.alhambra.playout import final_scores
from boardgames_qt.bots.alhambra.search import ranked_turns
from boardgames_qt.bots.alhambra.sketch import sketch_of
from boardgames_qt.bots.alhambra.stages import KNOTS, Stages, shipped
from boardgames_qt.bots.deadline import time_cap
from boardgames_qt.bots.weights import Profile, profile_of
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.components import TILES
from boardgames_qt.models.core.chance import Chance
from tests.bots.alhambra.test_search import WALLED_IN, step
from tests.models.alhambra.tables import play, table

EXPERT = profile_of("alhambra", "expert")


def judge_of(sketch, learnt=None):
    return Stages(EXPERT, learnt or shipped(len(sketch.purses))).judge_for(sketch)


@pytest.mark.parametrize("seats", range(2, 7))
def test_only_features_are_learnt(seats):
    sketch = sketch_of(table(seats))
    judge = judge_of(sketch)
    assert shipped(seats).keys() <= judge.features(sketch, 0, judge.pace).keys()


def test_a_weight_follows_the_tiles_to_come():
    sketch, stages = sketch_of(table(3)), Stages(EXPERT, {"cards": KNOTS})
    for bag, tiles_each in ((29, 10), (8, 3)):
        sketch.bag = bag
        assert stages.judge_for(sketch).profile.weights["cards"] == pytest.approx(tiles_each)


def test_a_playout_builds_each_tile_on_the_palace_that_the_last_one_left():
    sketch = sketch_of(table())
    judge = judge_of(sketch)
    for tile in ("pavilion-2-NEW", "arcades-4-NES", "tower-12"):
        judge.build(sketch, 0, TILES[tile])
    assert len(sketch.layouts[0]) == 3
    assert sketch.grounds[0] == ground_of(sketch.layouts[0])


def test_a_playout_reserves_a_tile_that_has_no_place():
    sketch = sketch_of(table(palaces=[WALLED_IN]))
    judge_of(sketch).build(sketch, 0, TILES["tower-12"])
    assert (len(sketch.layouts[0]), sketch.reserves[0], sketch.races["tower"][0]) == (4, 1, 0)


@pytest.mark.parametrize("seats", [2, 4])
def test_an_ended_game_is_scored_as_the_rules_score_it(seats):
    state, _ = RULES.start(seats, {}, seed=seats)
    while RULES.decision(state):
        step(state, "normal")
    sketch = sketch_of(state)
    sketch.market = [None] * len(sketch.market)
    sketch.points = [0] * seats
    last = state.scorings[-1]
    assert final_scores(judge_of(sketch), sketch) == [last.total(seat) for seat in range(seats)]


def test_with_no_time_it_makes_the_turn_that_looks_best():
    state = table(hands=[["florin-9a", "dirham-4a"]])
    view, decision = RULES.view(state, 0), RULES.decision(state)
    _, ranked = ranked_turns(judge_of(sketch_of(view)).profile, view, decision)
    with time_cap(0):
        assert BOTS["expert"](view, decision, Chance(1)) == ranked[0][1].moves[0]


@pytest.mark.parametrize("seats", [2, 5])
def test_a_hasty_expert_plays_a_legal_game_to_its_end(seats):
    hasty = {"act_effort": 90, "extra_action_effort": 90, "place_effort": 60, "turns": 3, "beam": 1}
    bot = expert.make_expert(Profile(EXPERT.weights, EXPERT.search | hasty))
    state, _ = RULES.start(seats, {}, seed=seats)
    while decision := RULES.decision(state):
        play(state, bot(RULES.view(state, decision.seat), decision, Chance(1)))
    assert len(state.scorings) == 3
