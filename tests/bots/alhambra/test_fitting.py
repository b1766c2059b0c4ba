"""The fit learns what is planted in made-up games. It needs the `learning` extra."""

import pytest

from boardgames_qt.bots.alhambra.stages import KNOTS, shipped
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.core.chance import Chance
from learning.alhambra.practice import Game, Moment, practise

EXPERT = profile_of("alhambra", "expert")


def test_a_practice_game_repeats_from_its_seed_and_runs_the_bag_down():
    game = practise(EXPERT, shipped(3), 3, seed=1)
    assert game == practise(EXPERT, shipped(3), 3, seed=1)
    assert game.moments[0].tiles > 15
    assert game.moments[-1].tiles < 2
    assert [moment.mover for moment in game.moments[:4]] == [1, 2, 0, 1]


def test_the_worth_of_a_card_is_found():
    fitting = pytest.importorskip("learning.alhambra.fitting", exc_type=ImportError)
    experience, chance = fitting.Experience(EXPERT.weights), Chance(1)
    for _ in range(1000):
        cards = [chance.below(12), chance.below(12)]
        features = [dict.fromkeys(EXPERT.weights, 0) | {"cards": held} for held in cards]
        experience.add(Game([Moment(KNOTS[1], 0, features)], [3 * held for held in cards]))
    assert experience.fit()["cards"][1] == pytest.approx(3, abs=0.1)
