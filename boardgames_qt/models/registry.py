"""The games. Each has a folder of its id in `models`, `bots`, `views` and `data`.

A game's `models` package is imported on first use, and offers `RULES` and `read_position`.
"""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import Any

from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.positions import Position
from boardgames_qt.models.core.rules import Rules
from boardgames_qt.models.core.setup import TAKEBACK, GameInfo, Option
from boardgames_qt.models.core.yaml_tree import fold, read_yaml


def _options_in(file: str) -> tuple[Option, ...]:
    return (*load_data(file, list[Option]), TAKEBACK)


GAMES = {
    info.id: info
    for info in (
        GameInfo("alhambra", 2, 6, (TAKEBACK,)),
        GameInfo("harmonies", 1, 4, _options_in("harmonies/options.yaml")),
        GameInfo("ark_nova", 1, 4, _options_in("ark_nova/options.yaml")),
    )
}


def game_info(game: str) -> GameInfo:
    if fold(game) not in GAMES:
        raise InputError("unknown_game", word=game, hint=suggestion(game, GAMES))
    return GAMES[fold(game)]


def rules_of(game: str) -> Rules[Any]:
    rules: Rules[Any] = import_module(f"boardgames_qt.models.{game_info(game).id}").RULES
    return rules


def read_position(path: Path) -> tuple[str, Position]:
    """The game that a position file names, and the position."""
    root = read_yaml(path)
    named = [node for key, node in root.entries() if fold(key.text()) == "game"]
    if not named:
        raise root.error("missing_key", word="game")
    game = named[0].choice(GAMES, names_under("core.game"))
    return game, import_module(f"boardgames_qt.models.{game}").read_position(root)
