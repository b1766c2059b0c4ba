"""The fit learns what is planted in made-up games. It needs the `learning` extra."""

import pytest

from boardgames_qt.bots.ark_nova.horizon import Horizon
from boardgames_qt.bots.ark_nova.learnt import Learnt
from boardgames_qt.bots.weights import profile_of
from boardgames_qt.models.core.chance import Chance
from learning.ark_nova.practice import Career, Turn
from tests.models.ark_nova.table import Table

fitting = pytest.importorskip("learning.ark_nova.fitting", exc_type=ImportError)

WEIGHTS = profile_of("ark_nova", "normal").weights


def careers(worth_of_a_coin):
    """Games of two turns, whose score is that of the money after the first."""
    start, chance = Table(seats=1).state, Chance(1)
    for _ in range(1500):
        state = start.copy()
        state.zoos[0].money = money = chance.below(40)
        turn = Turn(Horizon(2, ()), 0, frozenset(), state, None)
        yield Career([turn, turn], -100 + worth_of_a_coin * money)


def value(learnt, money):
    state = Table(seats=1, money=money).state
    judge = Turn(Horizon(2, ()), 0, frozenset(), state, None).judge(WEIGHTS)
    judge.corrections = learnt.at(2, has_rivals=False)
    return judge.value(state)


def test_it_moves_towards_the_worth_of_money_and_keeps_what_the_games_do_not_show():
    believed = {"sponsors.card_201": (1, 2, 3, 4)}
    experience = fitting.Experience(WEIGHTS, Learnt(believed))
    experience.add(careers(worth_of_a_coin=0.5))
    learnt = experience.fit()
    before, after = (value(one, 35) - value(one, 5) for one in (Learnt({}), learnt))
    assert before + 3 < after < 15
    assert believed.items() <= learnt.weights.items()
