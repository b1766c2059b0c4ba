"""The moves on offer, against a slow search that tries everything up to the turn's end."""

from collections import Counter

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.engine import propose
from boardgames_qt.models.ark_nova.ids import SIDE_MOVES
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move
from tests.models.ark_nova.tight_turns import tight_game

MOST_POSITIONS = 400  # for one move; a longer search gives no verdict


class TooLong(Exception):
    pass


def with_blanks(state):
    blind = RULES.copy(state)
    blind.deck = [f"deck {n}" for n in range(len(state.deck))]
    blind.discards = tuple(f"discard {n}" for n in range(len(state.discards)))
    for seat in state.seats_from(state.seat)[1:]:
        zoo = blind.zoos[seat]
        zoo.hand = tuple(f"hand {seat} {n}" for n in range(len(zoo.hand)))
    return blind


def proposed(state):
    decision = propose(state)
    return [decision.nth(index) for index in range(decision.count())]


def is_idle(frame):
    if frame.step in ("build_action", "association_action"):
        return not frame.done and not frame.extras
    return frame.step in ("animals_action", "sponsors_action") and not frame.done


def idle_actions(state):
    return sum(map(is_idle, state.stack))


def ends_legally(state, move, budget):
    budget["positions"] += 1
    if budget["positions"] > MOST_POSITIONS:
        raise TooLong
    top, zoo = state.stack[-1], state.zoos[state.seat]
    if top.step == "end_turn" and move.kind == "done":
        return zoo.money >= 2 or not zoo.owes_venom
    idle = idle_actions(state)
    if move.kind == "action" and move.piece != "cards":
        idle += 1
    elif move.kind not in SIDE_MOVES and (top.action, move.kind) != ("sponsors", "extra"):
        idle -= is_idle(top)
    after = RULES.copy(state)
    RULES.perform(after, move)
    if idle_actions(after) < idle:
        return False
    sequels = (ends_legally(after, sequel, budget) for sequel in proposed(after)[::-1])
    return any(sequels) if after.stack[-1].seat == state.seat else all(sequels)


def compare(state, chance, verdicts, sample=6):
    decision, blind = RULES.decision(state), with_blanks(state)
    assert decision == RULES.decision(RULES.view(state, state.seat))
    moves = proposed(state)
    if decision.values["about"] == "action" and state.zoos[state.seat].strength("animals") > 0:
        moves.append(Move("action", "animals"))  # even if the step itself rules it out
    for move in chance.shuffled(moves)[:sample]:
        is_offered = decision.allows(move)
        assert is_offered == (RULES.check(state, move) is None)
        try:
            assert is_offered == ends_legally(blind, move, Counter()), move
        except TooLong:
            verdicts["none"] += 1
        else:
            verdicts[is_offered] += 1


@pytest.mark.parametrize(
    ("seed", "marine_worlds"), [(4, False), (5, False), (9, False), (2, True), (6, True)]
)
def test_a_move_is_offered_exactly_if_the_turn_can_end_after_it(seed, marine_worlds):
    verdicts, chance = Counter(), Chance(seed)
    for state in tight_game(seed, 20, marine_worlds):
        if state.phase == "turn" and state.stack[-1].seat == state.seat:
            compare(state, chance, verdicts)
    assert min(verdicts[True], verdicts[False]) > 20 > verdicts["none"]
