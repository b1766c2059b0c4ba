"""`expert` plays the game on from each good turn, and picks the likeliest win."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from itertools import islice
from math import sqrt

from boardgames_qt.bots.alhambra.playout import Deal, final_scores, greedy_turns, guess
from boardgames_qt.bots.alhambra.search import ranked_turns
from boardgames_qt.bots.alhambra.sketch import sketch_of
from boardgames_qt.bots.alhambra.stages import Stages, shipped
from boardgames_qt.bots.alhambra.turns import Turn
from boardgames_qt.bots.bot import Bot
from boardgames_qt.bots.racing import race, worth_of_lead
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.alhambra.kinds import Decision, Move
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.core.chance import Chance

_LUCK_OF_A_TILE = 6  # in points; that of the tiles to come grows with the root of their number
_ROUNDS_TO_THE_END = 8  # at most, since greedy seats can wait for each other for ever
_TURNS_A_SITE = 2  # finding a tile's best cell takes as long as so many greedy turns
_HEAD_START = 5  # a turn's first evaluation weighs as much as so many of its playouts


def make_expert(profile: Profile) -> Bot:
    return partial(_choose_move, profile)


def _choose_move(profile: Profile, view: State, decision: Decision, chance: Chance) -> Move:
    if sole := decision.sole_move():
        return sole
    stages = Stages(profile, shipped(len(view.hands)))
    _, ranked = ranked_turns(stages.judge_for(sketch_of(view)).profile, view, decision)
    if not ranked:
        return decision.sample(chance)
    search = profile.search
    best = ranked[0][0]
    field = [
        (_HEAD_START * (value - best), turn)
        for value, turn in ranked[: search["turns"]]
        if value >= best - search["margin"]
    ]
    if view.phase == "leftover" or _begin_alike(turn for _, turn in field):
        return field[0][1].moves[0]
    return _Contest(profile, stages, view, chance).winner(field).moves[0]


def _begin_alike(turns: Iterable[Turn]) -> bool:
    """Then there is nothing to choose yet: the rest of a turn is decided when it comes."""
    return len({turn.moves[0] for turn in turns}) == 1


class _Contest:
    def __init__(self, profile: Profile, stages: Stages, view: State, chance: Chance) -> None:
        self._stages, self._view, self._chance = stages, view, chance
        search = profile.search
        rounds = _ROUNDS_TO_THE_END if len(view.bag) <= search["endgame"] else search["rounds"]
        self._playout_length = rounds * len(view.hands)
        self._budget = search[f"{view.phase}_effort"]
        self._turns_played = 0
        self._is_settled = False

    def winner(self, field: list[tuple[float, Turn]]) -> Turn:
        return race(field, self._play, self._spent)

    def _spent(self, _deals: int) -> float:
        effort = self._turns_played + _TURNS_A_SITE * self._stages.sites_sought
        return 1 if self._is_settled else effort / self._budget

    def _play(self, running: list[Turn]) -> list[float]:
        self._is_settled = _begin_alike(running)
        deal = guess(self._view, self._chance)
        return [self._outcome(turn, deal) for turn in running]

    def _outcome(self, turn: Turn, deal: Deal) -> float:
        seat = self._view.seat
        sketch = turn.sketch.copy()
        movers = greedy_turns(self._stages.judge_for, sketch, seat, deal)
        self._turns_played += len(list(islice(movers, self._playout_length)))
        self._turns_played += len(sketch.purses)  # judging the outcome costs a turn for each seat
        judge = self._stages.judge_for(sketch)
        if sketch.is_ending:
            scores = final_scores(judge, sketch)
            return worth_of_lead(scores.pop(seat) - max(scores), 0)
        doubt = _LUCK_OF_A_TILE * sqrt(judge.pace.tiles)
        return worth_of_lead(judge.advantage(sketch, seat), doubt)
