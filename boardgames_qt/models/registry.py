"""The games. Each has a folder of its id in `models`, `bots`, `views` and `data`.

A game's `models` package is imported on first use, and offers `RULES`.
"""

from __future__ import annotations

from importlib import import_module
from typing import Any

from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.node import fold
from boardgames_qt.models.core.rules import Rules
from boardgames_qt.models.core.setup import TAKEBACK, GameInfo, Option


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
