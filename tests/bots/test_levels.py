"""Every computer player of every game moves legally, fairly and repeatably."""

import pickle
import time
from itertools import product

import pytest
from msgspec.structs import replace

from boardgames_qt import api
from boardgames_qt.bots import levels
from boardgames_qt.bots.deadline import time_cap, time_is_up
from boardgames_qt.bots.levels import bots_of, question_for, require_bots
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import LEVELS, TAKEBACK, Seat
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.models.registry import GAMES, rules_of

WARM_UP = 24  # random moves, to get past the opening
MOVES = 6  # few, as the upper levels think for long

every_level = pytest.mark.parametrize(("game", "level"), list(product(GAMES, LEVELS)))


def started(game, level, seats=2, options=None, warm_up=WARM_UP):
    if level not in bots_of(game):
        pytest.skip(f"{game} has no {level} player")
    setup = GAMES[game].setup((Seat(level),) * seats, options or {}, seed=11)
    match, chance = Match(rules_of(game), setup), Chance(5)
    for _ in range(warm_up):
        match.submit(match.decision.sample(chance))
    return match


def play(match, count, seconds=None):
    moves = []
    while match.decision is not None and len(moves) < count:
        moves.append(question_for(match, seconds=seconds).answer())
        assert not isinstance(match.submit(moves[-1]), Refusal), moves
    return moves


@every_level
def test_a_seed_repeats_a_match_whatever_the_secrets_are(game, level):
    match, twin, chance = started(game, level), started(game, level), Chance(9)
    for move in play(match, MOVES):
        true_state = twin.state
        true_question = question_for(twin)
        twin.state = twin.rules.deal(twin.view(twin.decision.seat), chance)
        # The generator always differs, so it is left out: the secrets themselves must.
        assert replace(twin.state, chance=true_state.chance) != true_state
        assert question_for(twin) == true_question
        assert pickle.loads(pickle.dumps(question_for(twin))).answer() == move
        twin.state = true_state
        twin.submit(move)
    assert twin.state == match.state


@every_level
def test_with_no_time_left_moves_are_legal_at_the_smallest_and_largest_table(game, level):
    info = GAMES[game]
    for seats in (info.least_seats, info.most_seats):
        last = {option.name: option.choices[-1] for option in info.options if option != TAKEBACK}
        options = info.choices(seats, last).settled()
        match = started(game, level, seats, options, warm_up=0)
        assert len(play(match, 2 * MOVES, seconds=0)) == 2 * MOVES


def test_a_level_that_a_game_lacks_is_refused_by_name(monkeypatch):
    offered = {level: bots_of("harmonies")[level] for level in ("random", "easy")}
    monkeypatch.setattr(levels, "bots_of", lambda _game: offered)
    seated = api.new_match("harmonies", ["expert", "expert"], seed=1)
    handed_over = api.new_match("harmonies", ["human", "easy"], seed=1)
    assert handed_over.hand_over(0, "expert") is None
    for match in (seated, handed_over):
        with pytest.raises(InputError):
            require_bots(match.setup, match.departures)
        with pytest.raises(InputError) as refused:
            api.play(match)
        assert "no “expert” computer player. It has: random, easy" in api.explain(refused.value)


def test_time_is_up_only_past_a_cap(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    with time_cap(5):
        assert not time_is_up()
        monkeypatch.setattr(time, "monotonic", lambda: 105.0)
        assert time_is_up()
        with time_cap(None):
            assert not time_is_up()
    assert not time_is_up()
