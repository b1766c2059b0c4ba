"""The one loop that plays games with no window: for programs, `match` and the tuner."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from boardgames_qt.bots.bot import Bot, IllegalMove, name_of
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match, Step
from boardgames_qt.models.core.setup import OWN_BOT, Setup
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.models.registry import rules_of

MAX_TURNS = 300  # a seat; random play can stall a game for ever


class GameReport(Struct):
    seed: int
    finished: bool
    totals: list[int]
    winners: list[int]
    turns: list[int]
    decisions: int
    think_seconds: list[float]


def play(
    match: Match[Any],
    bots: Mapping[int, Bot] | None = None,
    on_step: Callable[[Match[Any], Step], object] | None = None,
    max_turns: int = MAX_TURNS,
) -> GameReport:
    """Play on until the game ends, a person must decide, or each seat has had `max_turns`.

    `bots` play the seats of those indexes, and each other seat its level. `on_step` is called
    after each move. A bot that fails raises BotError, and leaves the match as it stood.
    """
    setup = match.setup
    bots = bots or {}
    _require_players(setup, bots)
    thinking = [0.0] * len(setup.seats)
    while match.decision is not None and min(match.state.turns) < max_turns:
        seat = match.decision.seat
        bot = bots.get(seat)
        if bot is None and match.seats[seat].is_human:
            break
        question = question_for(match, bot=bot)
        started = time.process_time()
        move = question.answer()
        thinking[seat] += time.process_time() - started
        outcome = match.submit_for_good(move)
        if isinstance(outcome, Refusal):
            name = question.level if bot is None else name_of(bot)
            raise IllegalMove(name, seat, move, outcome, setup)
        if on_step is not None:
            on_step(match, match.steps[-1])
    return _report_on(match, thinking)


def play_game(setup: Setup, bots: Mapping[int, Bot] | None = None) -> tuple[Match[Any], GameReport]:
    match = Match(rules_of(setup.game), setup)
    return match, play(match, bots, max_turns=MAX_TURNS)


def _require_players(setup: Setup, bots: Mapping[int, Bot]) -> None:
    for index in bots:
        if index not in range(len(setup.seats)):
            raise InputError("bot.no_such_seat", word=repr(index), most=len(setup.seats) - 1)
    for index, seat in enumerate(setup.seats):
        if seat.kind == OWN_BOT and index not in bots:
            raise InputError("bot.not_given", seat=index + 1)


def _report_on(match: Match[Any], thinking: list[float]) -> GameReport:
    return GameReport(
        seed=match.setup.seed,
        finished=match.finished,
        totals=[score.total for score in match.rules.scores(match.state)],
        winners=match.winners(),
        turns=list(match.state.turns),
        decisions=match.decisions,
        think_seconds=[round(seconds, 4) for seconds in thinking],
    )
