"""Finds the computer player for a game and level, and asks it for a move."""

from __future__ import annotations

import pickle
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import blake2b
from typing import Any, NamedTuple

from boardgames_qt.bots.bot import Bot, checked_answer
from boardgames_qt.bots.deadline import time_cap
from boardgames_qt.bots.registry import game_bots
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.departures import STAND_IN, Departure, seats_after
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import HUMAN, LEVELS, OWN_BOT, Setup
from boardgames_qt.models.core.values import Move


def _random_bot(_view: object, decision: Decision, chance: Chance) -> Move:
    return decision.sample(chance)


@cache
def bots_of(game: str) -> Mapping[str, Bot]:
    bots = {"random": _random_bot, **game_bots(game).levels}
    return {level: bots[level] for level in LEVELS if level in bots}


def _bot_at(game: str, level: str) -> Bot:
    bots = bots_of(game)
    if level not in bots:
        raise InputError("no_such_level", word=level, levels=list(bots))
    return bots[level]


def require_bots(setup: Setup, departures: Sequence[Departure] = ()) -> None:
    """Raises InputError for a level that the game does not offer."""
    for seat in seats_after(setup.seats, departures):
        if seat.kind not in (HUMAN, OWN_BOT):
            _bot_at(setup.game, seat.kind)


class Question(NamedTuple):
    """All that a bot is told. It pickles, to cross to the bot process."""

    game: str
    level: str
    view: Any
    decision: Decision
    seed: int
    seconds: float | None = None  # a cap on thinking; with one, a seed may not repeat a match
    bot: Bot | None = None  # answers in place of the level's, and may raise BotError

    def answer(self) -> Move:
        if self.bot is not None:
            # A view shares its unchanging parts with the match, and this bot may not know that.
            view, decision = pickle.loads(pickle.dumps((self.view, self.decision)))
            return checked_answer(self.bot, view, decision, Chance(self.seed))
        bot, chance = _bot_at(self.game, self.level), Chance(self.seed)
        if self.seconds is None:
            return bot(self.view, self.decision, chance)
        with time_cap(self.seconds):
            return bot(self.view, self.decision, chance)


def question_for(
    match: Match[Any],
    level: str | None = None,
    seconds: float | None = None,
    bot: Bot | None = None,
) -> Question:
    """The open decision, for the seat's own level unless another, or a bot, is given."""
    decision, setup = match.decision, match.setup
    assert decision is not None
    # Hashed, so that a match repeats from its seed yet a bot cannot work back to the deal.
    digest = blake2b(f"{setup.seed}/{len(match.steps)}".encode(), digest_size=8).digest()
    level = level or match.seats[decision.seat].kind
    if level == OWN_BOT:  # it is not there, as in a continued game
        level = STAND_IN
    is_blind = level == "random" and bot is None
    view = None if is_blind else match.view(decision.seat)
    return Question(setup.game, level, view, decision, int.from_bytes(digest, "big"), seconds, bot)
