"""A game is found through one descriptor a layer, and no part of it loads before it is needed."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from boardgames_qt.bots.registry import GameBots, advisor_of, game_bots
from boardgames_qt.models.registry import GAMES, descriptor_of, rules_of, tableau_type
from boardgames_qt.views.registry import GameViews


@pytest.mark.parametrize("game", GAMES)
def test_the_descriptors_give_what_the_released_names_do(game):
    def released(layer, module, name):
        return getattr(import_module(f"boardgames_qt.{layer}.{game}{module}"), name)

    views = descriptor_of("views", game, GameViews)
    assert rules_of(game) is released("models", "", "RULES")
    assert tableau_type(game) is released("models", ".tableau", "TABLEAU")
    assert game_bots(game).levels is released("bots", "", "BOTS")
    assert game_bots(game).make_bot is released("bots", "", "make_bot")
    assert advisor_of(game) is released("bots", ".advice", "ADVISOR")
    assert views.table is released("views", "", "TABLE")
    assert views.load_scorer() is released("views", ".scorer", "SCORER")


def test_a_descriptor_of_the_wrong_kind_is_named():
    with pytest.raises(TypeError, match=r"models\.alhambra\.GAME is not a GameBots"):
        descriptor_of("models", "alhambra", GameBots)


def test_opening_one_table_loads_no_other_game_and_no_scorer():
    program = """
import sys
import boardgames_qt.views.shell.window
print(*sys.modules)
import boardgames_qt.views.alhambra, boardgames_qt.bots.alhambra
print(*sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[1])
    at_home, at_the_table = output.decode().splitlines()
    assert [game for game in GAMES if game in at_home] == []
    assert [game for game in GAMES if game in at_the_table] == ["alhambra"]
    for part in ("scorer", "tableau", "advice"):
        assert f"alhambra.{part}" not in at_the_table
