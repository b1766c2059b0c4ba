"""`normal` and `hard` finish every sort of game, and get right what a person would."""

import pytest

from boardgames_qt.bots.arena import play_game
from boardgames_qt.bots.ark_nova import search
from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.horizon import Horizon, horizon_of, is_last_turn
from boardgames_qt.bots.ark_nova.prices import Prices
from boardgames_qt.bots.deadline import time_cap
from boardgames_qt.bots.weights import bot_sheet
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.queries import placement_facts
from boardgames_qt.models.ark_nova.state import Frame
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.registry import GAMES
from tests.bots.ark_nova.playing import both_levels, choice, take_turn
from tests.models.ark_nova.table import Table


@pytest.mark.parametrize(
    ("seats", "zoo_map"),
    [("normal", "4"), ("normal,random", "0"), ("normal,easy,easy,easy", "draft")],
)
def test_normal_finishes_a_game(seats, zoo_map):
    setup = GAMES["ark_nova"].setup(tuple(map(Seat, seats.split(","))), {"map": zoo_map}, 5)
    match, report = play_game(setup)
    RULES.audit(match.state)
    assert report.finished
    assert max(report.turns) < 50


@both_levels
def test_the_last_turn_takes_the_most_points(level):
    t = Table(hand=[428, 220], money=16, x_tokens=1, at_work="task_project", finals=[3, 10])
    t.state.last_turns = 1
    take_turn(t, level)
    assert (t.me.animals, t.me.appeal) == (("428",), 7)


@both_levels
def test_it_spends_an_x_token_on_a_rich_project(level):
    t = Table(animals=[404, 405, 410, 419, 420], x_tokens=1)
    assert [move.place for move in take_turn(t, level) if move.kind == "support"] == ["110/1"]


def test_two_supports_with_the_same_token_are_told_apart():
    t = Table(animals=[404, 405, 495, 497]).act("association", 5)
    judge = Judge(Prices(bot_sheet("ark_nova").weights, horizon_of(t.state, 0), 0), 0, ())
    afters = [RULES.preview(t.state, Move("support", "token_6", at)) for at in ("110/3", "103/3")]
    predators, africa = (judge.features(after)["projects"] for after in afters)
    assert predators > africa  # Africa, with four icons, promised more


@both_levels
def test_it_builds_by_the_water_that_its_animal_needs(level):
    t = Table(hand=[479], money=40, row="animals cards association sponsors build").act("build")
    move = choice(t, level)
    assert move.piece in ("enclosure_4", "enclosure_5")
    assert placement_facts(t.state, 0, move.piece, move.place).water >= 1


@both_levels
def test_it_discards_what_it_can_never_play(level):
    t = Table(hand=[507, 222, 428, 220], appeal=40)
    t.state.phase = "break"
    t.state.stack = [Frame("turn", 1), Frame("hand_limit", 0)]
    assert choice(t, level).picks == ("222",)


def test_hard_plans_the_last_two_turns_of_a_solo_game():
    t = Table(seats=1, hand=[494], money=30, row="cards animals association sponsors build")
    t.give(0, at_work="task_project", finals=[3, 10]).state.turns = [25]
    take_turn(t, "hard")
    take_turn(t, "hard")
    assert t.me.animals == ("494",)


def test_the_cards_dealt_for_the_search_do_not_sway_it():
    t = Table(hand=[507, 220], upgraded="cards animals", reputation=7)
    assert len({choice(t, "hard", seed) for seed in range(3)}) == 1


def test_with_no_time_it_answers_as_easy_does():
    t = Table(hand=[507, 220])
    with time_cap(0):
        assert choice(t, "hard") == choice(t, "easy")


def test_when_time_runs_out_it_keeps_the_best_move_so_far(monkeypatch):
    t = Table(hand=[507, 220])
    answers = iter([False, True])
    monkeypatch.setattr(search, "time_is_up", lambda: next(answers))
    assert t.decision.allows(choice(t, "hard"))
    assert next(answers, None) is None


def test_the_solo_horizon_is_exact():
    t = Table(seats=1)
    t.state.turns = [17]
    assert horizon_of(t.state, 0) == Horizon(9, (9, 5, 2))


def test_the_horizon_follows_the_leader():
    t = Table()
    far = horizon_of(t.state, 0).turns
    assert horizon_of(t.give(1, appeal=55, conservation=20).state, 0).turns < 3 < 25 < far


def test_a_seat_knows_in_the_last_break_whether_it_moves_again():
    t = Table(seats=3)
    t.state.phase, t.state.seat, t.state.last_turns = "break", 0, 1
    assert [is_last_turn(t.state, seat) for seat in range(3)] == [True, False, True]


def test_the_sheet_prices_every_perk_and_tunes_only_its_own_weights():
    sheet = bot_sheet("ark_nova")
    perks = {f"perk_{perk.rule}" for sponsor in BASE.sponsors.values() for perk in sponsor.perks}
    assert perks | sheet.tuning.steps.keys() <= sheet.weights.keys()
