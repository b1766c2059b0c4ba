"""The easy player finishes its games, beats random play and sees only its view."""

import pytest

from boardgames_qt.bots.arena import play_game
from boardgames_qt.bots.ark_nova import BOTS
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.registry import GAMES
from tests.models.ark_nova.table import Table


def play(kinds, seed, **options):
    return play_game(GAMES["ark_nova"].setup(tuple(map(Seat, kinds)), options, seed))


def choice(t):
    return BOTS["easy"](RULES.view(t.state, 0), t.decision, Chance(1))


@pytest.mark.parametrize(("seats", "zoo_map"), [(1, "A"), (2, "4"), (3, "0"), (4, "draft")])
def test_it_finishes_a_game(seats, zoo_map):
    match, report = play(["easy"] * seats, seats, map=zoo_map)
    RULES.audit(match.state)
    assert report.finished
    assert max(report.turns) < 70


@pytest.mark.parametrize("seed", range(4))
def test_it_beats_random_play(seed):
    assert play(["random", "easy"], seed)[1].winners == [1]


def test_a_seed_repeats_the_match():
    assert play(["easy"], 9)[0].steps == play(["easy"], 9)[0].steps


def test_it_builds_for_an_animal_and_then_houses_it():
    t = Table(hand=[417], row="animals cards association sponsors build", at_work="task_project")
    assert choice(t) == Move("action", "build")
    move = choice(t.act("build"))
    assert move.piece == "enclosure_4"
    t.build(4, move.place).end().idle()
    assert choice(t) == Move("action", "animals")
