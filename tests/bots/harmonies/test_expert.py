"""`expert` finds the best last turn, and ends the game only to win it."""

from itertools import combinations

import pytest

from boardgames_qt.bots.harmonies import make_bot
from boardgames_qt.bots.harmonies.evaluation import Judge
from boardgames_qt.bots.harmonies.playout import Playouts, guess
from boardgames_qt.bots.harmonies.search import TurnSearch, sorted_colours
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.bots.weights import Profile, profile_of
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.components import CARDS
from boardgames_qt.models.harmonies.scoring import score
from tests.bots.harmonies.test_players import finish_turn
from tests.models.harmonies.tables import game

EXPERT = profile_of("harmonies", "expert")
# All of its code, at the least cost.
HASTY = Profile(
    EXPERT.weights, dict.fromkeys(EXPERT.search, 1) | {"cards": 0, "candidates": 2, "contenders": 2}
)
BRIEF = {"beam": 3, "deals": 8, "effort": 9999, "exact_cells": 5}
QUICK = Profile(EXPERT.weights, {"beam": 1, "cards": 0})


def late_game(seats, most_empty, **options):
    """The round's last seat is to move, with at most so many empty cells."""
    state, bot = game(seats, **options), make_bot(QUICK)
    while state.seats_to_follow or state.player.board.empty_count > most_empty:
        finish_turn(state, bot)
    return state


def most_points(state):
    """For the rest of the turn, by trying every legal move."""
    best, seen, todo = 0, set(), [state]
    while todo:
        one = todo.pop()
        for move in RULES.decision(one).moves:
            if move.kind == "end":
                best = max(best, score(one.player).total)
                continue
            after = one.copy()
            RULES.perform(after, move)
            own = after.player
            key = (*own.board.kinds, own.board.cubes, *own.cards.items(), *after.hand)
            if key not in seen:
                seen.add(key)
                todo.append(after)
    return best


@pytest.mark.parametrize("side", ["A", "B"])
def test_its_last_turn_scores_as_much_as_any_legal_one(side):
    state = late_game(2, 7, side=side, spirits="true")
    state.last_round = True
    seat, best = state.seat, most_points(state)
    finish_turn(state, make_bot(EXPERT))
    assert score(state.players[seat]).total == best


@pytest.mark.parametrize("is_ahead", [True, False])
def test_it_fills_its_board_only_to_win(is_ahead):
    state = late_game(2, 5)
    state.last_round = False
    seat, rival = state.seat, state.players[state.first]
    # The same land, and finished cards for a few points less than the turn can reach, or more.
    rival.board, rival.cards = state.player.board.copy(), {}
    best = most_points(state)
    wanted = range(best - 8, best - 4) if is_ahead else range(best + 1, best + 4)
    for cards in (some for size in range(1, 7) for some in combinations(state.deck[:10], size)):
        rival.cards = {card: CARDS[card].cubes for card in cards}
        if score(rival).total in wanted:
            break
    assert score(rival).total in wanted
    finish_turn(state, make_bot(Profile(HASTY.weights, HASTY.search | BRIEF)))
    assert state.over == is_ahead
    assert not state.over or RULES.winners(state) == [seat]


def test_a_playout_of_the_games_last_turn_gives_the_true_lead():
    state = late_game(3, 9)
    state.last_round = True
    view, judge = RULES.view(state, state.seat), Judge(QUICK.weights, state, state.seat)
    hands = {0: sorted_colours(view.groups[0])}
    option = TurnSearch(judge, 1, 0).options(Sketch.of(view.player), hands, [])[0]
    lead, doubt = Playouts(judge, view, 1, None).outcome(option, guess(view, Chance(1)))
    best_rival = max(score(one).total for one in view.players if one is not view.player)
    assert (round(lead), doubt) == (option.worth - best_rival, 0)


@pytest.mark.parametrize(("seats", "side"), [(1, "A"), (4, "B")])
def test_a_whole_game(seats, side):
    state, bot = game(seats, side=side, spirits="true"), make_bot(HASTY)
    while not state.over:
        finish_turn(state, bot)
    RULES.audit(state)
    assert min(result.total for result in RULES.scores(state)) > 55
