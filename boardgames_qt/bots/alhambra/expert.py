"""`expert` plays the game on from each good turn, and picks the likeliest win."""

from __future__ import annotations

from functools import partial
from itertools import islice
from math import sqrt

from boardgames_qt.bots.alhambra.playout import Deal, greedy_turns, guess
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
_TURNS_A_FITTING = 2  # finding a tile's best cell takes as long as so many greedy turns
_HEAD_START = 5  # a turn's worth before the playouts counts as so many deals


def make_expert(profile: Profile) -> Bot:
    return partial(_choose_move, profile)


def _choose_move(profile: Profile, view: State, decision: Decision, chance: Chance) -> Move:
    if sole := decision.sole_move():
        return sole
    stages = Stages(profile, shipped(len(view.hands)))
    _, ranked = ranked_turns(stages.judge_for(sketch_of(view)).profile, view, decision)
    if not ranked:
        return decision.sample(chance)
    search, best = profile.search, ranked[0][0]
    field = [
        (_HEAD_START * (value - best), turn)
        for value, turn in ranked[: search["turns"]]
        if value >= best - search["margin"]
    ]
    if view.phase == "leftover" or len({turn.moves[0] for _, turn in field}) == 1:
        return field[0][1].moves[0]
    return _Contest(profile, stages, view, chance).winner(field).moves[0]


class _Contest:
    def __init__(self, profile: Profile, stages: Stages, view: State, chance: Chance) -> None:
        self._stages, self._view, self._chance = stages, view, chance
        search = profile.search
        rounds = _ROUNDS_TO_THE_END if len(view.bag) <= search["endgame"] else search["rounds"]
        self._turns = rounds * len(view.hands)
        self._budget = search[f"{view.phase}_effort"]
        self._effort = 0

    def winner(self, field: list[tuple[float, Turn]]) -> Turn:
        return race(field, self._play, self._spent)

    def _spent(self, _deals: int) -> float:
        return (self._effort + _TURNS_A_FITTING * self._stages.fittings) / self._budget

    def _play(self, running: list[Turn]) -> list[float]:
        if len({turn.moves[0] for turn in running}) == 1:
            self._effort = self._budget  # the rest of the turn is decided when it comes
            return [0.0] * len(running)
        deal = guess(self._view, self._chance)
        return [self._outcome(turn, deal) for turn in running]

    def _outcome(self, turn: Turn, deal: Deal) -> float:
        sketch, seat, judge_for = turn.sketch.copy(), self._view.seat, self._stages.judge_for
        movers = list(islice(greedy_turns(judge_for, sketch, seat, deal), self._turns))
        # Judging the outcome costs about a turn for each seat.
        self._effort += len(movers) + len(sketch.purses)
        judge = judge_for(sketch)
        if sketch.is_ending:
            worths = judge.worths(sketch)
            return worth_of_lead(worths.pop(seat) - max(worths), 0)
        doubt = _LUCK_OF_A_TILE * sqrt(judge.pace.tiles)
        return worth_of_lead(judge.advantage(sketch, seat), doubt)
