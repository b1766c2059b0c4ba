"""The games. Each has a folder of its id in `models`, `bots`, `views` and `data`.

Each of a game's three packages is imported on first use, and describes itself by one value named
`GAME`: a `GameModel` here, a `GameBots` in `bots` and a `GameViews` in `views`.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.errors import InputError, suggestion
from boardgames_qt.models.core.node import fold
from boardgames_qt.models.core.rules import Rules
from boardgames_qt.models.core.setup import TAKEBACK, GameInfo, Option, completed

if TYPE_CHECKING:
    from boardgames_qt.models.core.tableau import AnyTableau

Descriptor = TypeVar("Descriptor")


class GameModel(Struct, frozen=True):
    rules: Rules[Any]
    load_tableau: Callable[[], type[AnyTableau]]  # only position files need it


def _options_in(file: str) -> tuple[Option, ...]:
    return completed([*load_data(file, list[Option]), TAKEBACK])


GAMES = {
    info.id: info
    for info in (
        GameInfo("alhambra", 2, 6, (TAKEBACK,)),
        GameInfo("harmonies", 1, 4, _options_in("harmonies/options.yaml")),
        GameInfo("ark_nova", 1, 4, _options_in("ark_nova/options.yaml"), later_score_offset=100),
    )
}


def game_info(game: str) -> GameInfo:
    if fold(game) not in GAMES:
        raise InputError("unknown_game", word=game, hint=suggestion(game, GAMES))
    return GAMES[fold(game)]


def descriptor_of(layer: str, game: str, kind: type[Descriptor]) -> Descriptor:
    """The one place where a game's code is found by name."""
    package = import_module(f"boardgames_qt.{layer}.{game_info(game).id}")
    if not isinstance(package.GAME, kind):
        raise TypeError(f"{package.__name__}.GAME is not a {kind.__name__}")
    return package.GAME


def rules_of(game: str) -> Rules[Any]:
    return descriptor_of("models", game, GameModel).rules


def tableau_type(game: str) -> type[AnyTableau]:
    return descriptor_of("models", game, GameModel).load_tableau()
