"""Plays on from a turn on deals that fit a seat's view, to see what the turn comes to."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from boardgames_qt.bots.bot import Bot
from boardgames_qt.bots.registry import advisor_of, game_bots
from boardgames_qt.bots.weights import Profile, bot_sheet
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.registry import rules_of

_MOST_ROUNDS = 80  # a game can stall


@cache
def quick_bot(game: str) -> Bot:
    """`normal`, with the tuner's small amount of search."""
    sheet = bot_sheet(game)
    normal = sheet.profile("normal")
    return game_bots(game).make_bot(Profile(normal.weights, normal.search | sheet.tuning.search))


class Playout(NamedTuple):
    margin: float  # over the best rival; alone, the score
    turns: int  # how many were played, which is what it cost


class Fork(NamedTuple):
    """A seat's view at its decision, and how to play on from there."""

    game: str
    view: Any
    seat: int
    bot: Bot  # for every seat
    rounds: int | None = None  # after so many the final margin is forecast; None plays to the end

    def play(self, moves: Sequence[Move], deal: int) -> Playout:
        """`moves` come first. The same `deal` gives any moves the same unseen cards."""
        rules, advisor = rules_of(self.game), advisor_of(self.game)
        state = rules.deal(self.view, Chance(deal))
        script = deque(moves)
        first_turn = sum(state.turns)
        last_turn = first_turn + (self.rounds or _MOST_ROUNDS) * len(state.turns)
        while (decision := rules.decision(state)) and sum(state.turns) <= last_turn:
            if advisor.is_between_games(state):
                break
            move = decision.sole_move()
            if move is None or decision.ends_turn:  # a match records no other sole answer
                if script and decision.seat == self.seat and not rules.check(state, script[0]):
                    move = script.popleft()
                else:
                    script.clear()
            if move is None:
                chance = Chance(deal + sum(state.turns) + 1)
                move = self.bot(rules.view(state, decision.seat), decision, chance)
            rules.perform(state, move)
        turns = sum(state.turns) - first_turn
        if decision is not None and not advisor.is_between_games(state):
            return Playout(advisor.forecast(state, self.seat), turns)
        totals = [score.total for score in rules.scores(state)]
        own = totals.pop(self.seat)
        return Playout(own - max(totals, default=0), turns)
