"""`normal` and `hard`: rank every way to finish the turn, then play on from the best few."""

from __future__ import annotations

from functools import partial
from operator import itemgetter

from boardgames_qt.bots.alhambra.evaluation import Judge
from boardgames_qt.bots.alhambra.playout import guess, play_on
from boardgames_qt.bots.alhambra.sketch import sketch_of
from boardgames_qt.bots.alhambra.turns import Turn, TurnFinder
from boardgames_qt.bots.bot import Bot
from boardgames_qt.bots.deadline import time_is_up
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.alhambra.kinds import Decision, Move
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.core.chance import Chance


def make_bot(profile: Profile) -> Bot:
    return partial(_choose_move, profile)


def ranked_turns(
    profile: Profile, view: State, decision: Decision
) -> tuple[Judge, list[tuple[float, Turn]]]:
    """Each way to finish the turn with the advantage that it leaves, the best first."""
    sketch = sketch_of(view)
    judge = Judge(profile, sketch.pace(), len(view.hands))
    turns = TurnFinder(judge, view, decision).turns(sketch)
    ranked = [(judge.advantage(turn.sketch, decision.seat), turn) for turn in turns]
    return judge, sorted(ranked, key=itemgetter(0), reverse=True)


def _choose_move(profile: Profile, view: State, decision: Decision, chance: Chance) -> Move:
    if sole := decision.sole_move():
        return sole
    judge, ranked = ranked_turns(profile, view, decision)
    if not ranked:
        return decision.sample(chance)
    if view.phase == "leftover" or profile.search["turns"] == 1:
        return ranked[0][1].moves[0]
    return _best_played_on(judge, view, ranked, chance).moves[0]


def _best_played_on(
    judge: Judge, view: State, ranked: list[tuple[float, Turn]], chance: Chance
) -> Turn:
    """All the turns meet the same deals. After each batch of deals the worse half drops out."""
    search = judge.profile.search
    playouts = search["placing_playouts" if view.phase == "place" else "playouts"]
    least = ranked[0][0] - search["margin"]
    field = [(0.0, turn) for value, turn in ranked[: search["turns"]] if value >= least]
    while len({turn.moves[0] for _, turn in field}) > 1:
        for _ in range(playouts // len(field)):
            if time_is_up():
                return max(field, key=itemgetter(0))[1]
            deal = guess(view, chance)
            field = [
                (total + play_on(judge, turn.sketch, view.seat, deal, search["rounds"]), turn)
                for total, turn in field
            ]
        field = sorted(field, key=itemgetter(0), reverse=True)[: (len(field) + 1) // 2]
    return field[0][1]
