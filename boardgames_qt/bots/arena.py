"""Whole games between computer players, with no window."""

from __future__ import annotations

import time
from typing import Any

from msgspec import Struct

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Setup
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


def play_game(setup: Setup) -> tuple[Match[Any], GameReport]:
    match = Match(rules_of(setup.game), setup)
    thinking = [0.0] * len(setup.seats)
    while match.decision is not None and min(match.state.turns) < MAX_TURNS:
        seat, question = match.decision.seat, question_for(match)
        started = time.process_time()
        move = question.answer()
        thinking[seat] += time.process_time() - started
        outcome = match.submit_for_good(move)
        if isinstance(outcome, Refusal):
            raise RuntimeError(f"seed {setup.seed}: {question.level} chose {move}: {outcome}")
    return match, GameReport(
        seed=setup.seed,
        finished=match.finished,
        totals=[score.total for score in match.rules.scores(match.state)],
        winners=match.rules.winners(match.state) if match.finished else [],
        turns=list(match.state.turns),
        decisions=match.decisions,
        think_seconds=[round(seconds, 4) for seconds in thinking],
    )
