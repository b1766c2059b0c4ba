"""Resigning and handing over: who plays on, who wins, and what a save keeps of it."""

import json

import pytest

from boardgames_qt.bots.levels import question_for
from boardgames_qt.bots.review import turn_questions
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.records.reading import read_result, result_of
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import open_match, read_summary, save_match
from tests.views.driver import new_match, play_until


def under_way(game, seats, **options):
    return play_until(new_match(game, seats, **options), lambda match: min(match.state.turns) >= 2)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.bgsave"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [0, 1])
def test_one_of_two_resigns_and_the_other_has_won(game, seat, file):
    match = under_way(game, "human,human")
    assert match.resign(seat) is None
    save_match(match, file)
    opened, replayed = open_match(file)
    assert replayed
    assert (opened.finished, opened.is_cut_short, opened.winners()) == (True, True, [1 - seat])
    assert opened.submit(match.steps[0].move).rule == opened.resign(1 - seat).rule == "game_over"
    result = read_result(file, 0)
    assert (result.is_cut_short, result.how_left(seat)) == (True, "resigned")
    assert result.ranks()[seat] == 2


def test_nobody_wins_a_resigned_solo_game():
    match = under_way("harmonies", "human")
    match.resign(0)
    assert (match.finished, match.winners()) == (True, [])


def test_when_the_last_person_resigns_the_computers_rank_as_they_stand():
    match = under_way("harmonies", "human,easy,easy")
    totals = [score.total for score in match.rules.scores(match.state)]
    assert totals[1] != totals[2]
    match.resign(0)
    assert match.winners() == [max((1, 2), key=totals.__getitem__)]


def test_the_others_play_on_and_the_best_score_does_not_save_one_who_resigned():
    played = play_until(new_match("harmonies", "human,human,human,human"), lambda m: m.finished)
    totals = [score.total for score in played.rules.scores(played.state)]
    assert len(set(totals)) == 4
    best, second, third, worst = sorted(range(4), key=totals.__getitem__, reverse=True)
    match = played.branch(0)
    match.resign(best)
    match.resign(worst)
    for step in played.steps:
        assert match.submit(step.move) == step.events
    assert (match.is_cut_short, match.winners()) == (False, [second])
    ranks = result_of(match, "").ranks()
    assert [ranks[seat] for seat in (second, third, worst, best)] == [1, 2, 3, 4]


def test_a_seat_that_is_handed_over_is_played_at_that_level_and_may_win(file):
    match = under_way("harmonies", "human,random")
    while match.decision.seat != 0:
        match.submit(question_for(match).answer())
    before = len(match.steps)
    match.hand_over(0, "easy")
    assert question_for(match).level == "easy"
    while not match.finished:
        match.submit(question_for(match).answer())
    save_match(match, file)
    opened = open_match(file).match
    assert (opened.winners(), opened.seats[0].kind) == ([0], "easy")
    assert read_result(file, 0).how_left(0) == "handed_over"
    assert list(opened.log(None)) == list(match.log(None))
    assert max(question.step for question in turn_questions(opened, [0])) < before


def test_the_log_tells_it_where_it_happened():
    match = under_way("alhambra", "human,human,human")
    told = len(list(match.log(None)))
    match.hand_over(2, "hard")
    match.resign(0)
    play_until(match, lambda match: min(match.state.turns) >= 3)
    events = list(match.log(None))[told : told + 2]
    narrators = [Narrator(language, match.rules, ["Ana", "Bo", "민준"]) for language in LANGUAGES]
    assert [narrator.event(event) for narrator in narrators for event in events] == [
        "민준 handed the seat to the computer (Hard).",
        "Ana resigned.",
        "민준이 자리를 컴퓨터(어려움)에게 넘겼습니다.",
        "Ana가 기권했습니다.",
    ]


def test_nothing_before_a_departure_can_be_taken_back():
    match = under_way("harmonies", "human,human,human", takeback="true")
    match.submit(match.decision.moves[0])
    assert match.can_undo
    match.resign((match.decision.seat + 1) % 3)
    assert not match.can_undo
    assert not match.can_take_back


def test_only_a_person_who_is_still_playing_can_leave():
    match = new_match("alhambra", "human,human,human,easy")
    match.resign(0)
    refusals = [match.resign(0), match.resign(3), match.resign(9), match.hand_over(1, "human")]
    assert [refusal.rule for refusal in refusals] == ["not_now"] * 4


@pytest.mark.parametrize(
    "edit", [{"seat": 1}, {"seat": -1}, {"level": "my:bot"}, {"how": "fled"}, {"after_steps": -1}]
)
def test_an_impossible_departure_in_a_save_is_refused(edit, file):
    match = new_match("alhambra", "human,easy")
    match.hand_over(0, "hard")
    save_match(match, file)
    save = json.loads(file.read_text())
    save["departures"][0] |= edit
    file.write_text(json.dumps(save))
    for read in (open_match, read_summary):
        with pytest.raises(InputError, match="departures"):
            read(file)
