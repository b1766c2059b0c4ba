"""Finds a game's computer players, which its `bots` package describes as `GAME`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from boardgames_qt.bots.bot import Bot
from boardgames_qt.models.registry import descriptor_of

if TYPE_CHECKING:
    from boardgames_qt.bots.advisor import Advisor
    from boardgames_qt.bots.weights import Profile


class GameBots(Struct, frozen=True):
    levels: Mapping[str, Bot]  # without `random`, which is the same for all games
    make_bot: Callable[[Profile], Bot]  # with other weights, for the tuner
    load_advisor: Callable[[], Advisor[Any]]  # a match does not need it


def game_bots(game: str) -> GameBots:
    return descriptor_of("bots", game, GameBots)


def advisor_of(game: str) -> Advisor[Any]:
    return game_bots(game).load_advisor()
