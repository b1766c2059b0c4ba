from itertools import islice

import pytest

from boardgames_qt.bots import tuning
from boardgames_qt.bots.levels import bots_of
from boardgames_qt.bots.weights import BotSheet, Profile, write_weights
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES

SHEET = """\
weights:
  cell: 1  # a comment
  free_cell: 0.5
levels:
  easy: {weights: {free_cell: 0, cell: -2}}
  hard: {search: {beam: 8}}
tuning:
  steps: {cell: 0.25}
"""


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "bots.yaml"
    path.write_text(SHEET)
    return path


def test_a_levels_own_weights_win(sheet):
    loaded = load_data(sheet, BotSheet)
    assert loaded.profile("easy") == Profile({"cell": -2, "free_cell": 0})
    assert loaded.profile("hard") == Profile({"cell": 1, "free_cell": 0.5}, {"beam": 8})
    assert loaded.profile("hard").weigh({"free_cell": 6}) == {"free_cell": 3}


@pytest.mark.parametrize(
    ("level", "old", "new"),
    [("hard", "cell: 1 ", "cell: 10.125 "), ("easy", "cell: -2", "cell: 10.125")],
)
def test_a_weight_is_written_where_it_came_from(sheet, level, old, new):
    write_weights(sheet, level, {"cell": 10.125})
    assert sheet.read_text() == SHEET.replace(old, new)


def test_tuning_finds_the_best_weights_through_noise():
    noise = Chance(1)

    def strength(weights):
        return -((weights["a"] - 3) ** 2) - (weights["b"] + 1) ** 2

    def duel(one, other, _number):
        return strength(one) - strength(other) + noise.below(9) - 4

    rounds = tuning.spsa({"a": 0, "b": 0, "c": 7}, {"a": 0.5, "b": 0.5}, duel, 0.1, Chance(2))
    found = tuning.settled(list(islice(rounds, 1000)))
    assert found == pytest.approx({"a": 3, "b": -1, "c": 7}, abs=0.3)


@pytest.mark.parametrize("objective", tuning.OBJECTIVES.values())
@pytest.mark.parametrize("seats", [1, 2])
def test_an_objective_prefers_the_better_player(objective, seats):
    setup, bots = GAMES["harmonies"].setup((Seat("easy"),) * seats, {}, 0), bots_of("harmonies")
    assert objective(setup, bots["easy"], bots["random"], 3) > 20
