"""Puts the question of an arranged table to a computer player."""

import pytest

from boardgames_qt.bots.ark_nova import BOTS
from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.horizon import horizon_of
from boardgames_qt.bots.ark_nova.prices import Prices
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.core.chance import Chance

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
quick_levels = pytest.mark.parametrize("level", ["easy", "normal"])
both_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def choice(t, level, seed=1):
    move = BOTS[level](RULES.view(t.state, 0), t.decision, Chance(seed))
    assert t.decision.allows(move)
    return move


def take_turn(t, level):
    turn, moves = t.state.turns[0], []
    while t.state.turns[0] == turn:
        moves.append(choice(t, level))
        RULES.perform(t.state, moves[-1])
    return moves


def _judge(t):
    weights = profile_of("ark_nova", "hard").weights
    prices = Prices(weights, horizon_of(t.state, 0), t.me.appeal, edition=t.edition)
    return Judge(prices, 0, t.edition.cards)


def features(t):
    return _judge(t).features(t.state)


def card_worth(t, card):
    return _judge(t).card_worth(t.state, card)
