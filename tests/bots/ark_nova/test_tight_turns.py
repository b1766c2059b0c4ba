"""The computer plays and hints legally where a turn relies on what it has yet to bring in."""

from functools import cache

import pytest

from boardgames_qt.bots.advice import HintQuestion
from boardgames_qt.bots.levels import Question
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.engine import propose
from tests.models.ark_nova.test_obligations import AGAMA, CARACAL, owing_a_sale, poisoned
from tests.models.ark_nova.tight_turns import tight_game


@cache
def narrowed_positions():
    """For each step, the first position at which the look-ahead takes moves away."""
    found = {
        "harbor": owing_a_sale().state,
        "sell": poisoned(9, hand=[AGAMA, 402, 426]).animal(AGAMA).state,
        "support": poisoned(0, partners="africa", animals=[CARACAL]).act("association", 5).state,
    }
    for state in tight_game(5, turns=20):
        if RULES.decision(state) != propose(state):
            found.setdefault(state.stack[-1].step, RULES.copy(state))
    assert {"action", "build_action"} <= found.keys()
    return list(found.values())


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_move_of_a_hinted_turn_is_legal(level):
    for position in narrowed_positions():
        state, decision = RULES.copy(position), RULES.decision(position)
        question = Question("ark_nova", level, RULES.view(state, decision.seat), decision, 1)
        for move in HintQuestion(question).answer().moves:
            while (sole := RULES.decision(state).sole_move()) not in (None, move):
                RULES.perform(state, sole)
            assert RULES.check(state, move) is None
            RULES.perform(state, move)
