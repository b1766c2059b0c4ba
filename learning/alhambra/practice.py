"""Whole games between the playouts' greedy players, and what was to be seen after each turn."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from boardgames_qt.bots.alhambra.playout import Deal, final_scores, greedy_turns, guess
from boardgames_qt.bots.alhambra.sketch import COINS, Sketch, sketch_of
from boardgames_qt.bots.alhambra.stages import Learnt, Stages
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES

_MOST_TURNS = 160  # greedy seats can wait for each other for ever
_RESHUFFLES = 2  # a sketch keeps no discards, so whole packs lie under its pile


class Moment(NamedTuple):
    tiles: float  # still to come to each seat
    mover: int  # whose turn has just ended
    features: list[dict[str, float]]  # by seat


class Game(NamedTuple):
    moments: list[Moment]
    scores: list[float]


def dealt(seats: int, seed: int) -> tuple[Sketch, Deal]:
    view = Match(RULES, GAMES["alhambra"].setup((Seat("easy"),) * seats, {}, seed)).view(0)
    chance = Chance(seed)
    deal = guess(view, chance)
    later = chance.shuffled(list(COINS.values()) * _RESHUFFLES)
    return sketch_of(view), Deal(deal.bag, [*later, *deal.pile])


def practise(profile: Profile, learnt: Learnt, seats: int, seed: int) -> Game | None:
    """None if the game stalls."""
    sketch, deal = dealt(seats, seed)
    judge_for = Stages(profile, learnt).judge_for
    moments = []
    for mover in islice(greedy_turns(judge_for, sketch, 0, deal), _MOST_TURNS):
        if not sketch.is_ending:
            judge, pace = judge_for(sketch), sketch.pace()
            features = [judge.features(sketch, seat, pace) for seat in range(seats)]
            moments.append(Moment(pace.tiles, mover, features))
    return Game(moments, final_scores(judge_for(sketch), sketch)) if sketch.is_ending else None
