"""The solo challenge at the table: between its games, and at its end."""

import pytest
from msgspec.structs import replace

from boardgames_qt.bindings.chapters import TURN
from boardgames_qt.bindings.preferences import PRINTING
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.core.language import signed
from boardgames_qt.models.records.wording import number
from tests.views.ark_nova.scenes import Table, watch_for_cuts
from tests.views.driver import Driver
from tests.views.shell.finished import finished, keep, texts_on


def text(driver, id_):
    return driver.layer("table")[id_].art.text


def before_the_last_move(*scores, **own):
    table = Table(1, challenge="true", **own)
    state = table.do("x_token", "cards").state
    state.challenge = replace(state.challenge, game=len(scores), scores=scores)
    state.turns, state.finals_discarded = [27 * len(scores) + 26], True
    return table.match()


def test_a_game_is_counted_out_before_the_next_is_laid(sit_at):
    cuts = watch_for_cuts()
    driver = sit_at(before_the_last_move(7, appeal=100))
    assert driver.sprite("challenge").art.title == "Challenge: game 2 of 3"
    assert text(driver, "challenge:sum") == "So far: +7"
    driver.click("button:done")
    assert text(driver, "final:0:total") == "100 − 114 = −14"
    assert text(driver, "final:0:verdict") == "So far: −7"
    assert not driver.sprite("0:projected")
    assert not driver.sprite("break:ending")
    driver.click("button:done")
    assert not driver.sprite("final:0:total")
    assert driver.table.tabs.step == "map"
    assert [text(driver, f"challenge:{n}:score") for n in (1, 2, 3)] == ["+7", "−14", "–"]
    lines = [row.name(driver.table.tr_) for row in driver.table.journal.chapters.rows]
    assert lines[-2:] == [
        "The zoos were scored. The challenge's games so far: +7, −14.",
        "Game 3 of the challenge begins.",
    ]
    assert not cuts


@pytest.mark.parametrize(("first", "verdict"), [(14, "passed"), (13, "failed")])
def test_the_sum_decides_though_the_last_game_is_lost(first, verdict, sit_at):
    driver = sit_at(before_the_last_move(first, 0, appeal=100))
    driver.click("button:done")
    assert text(driver, "final:0:verdict") == f"Challenge {verdict}, with {signed(first - 14)}"
    assert driver.table.solo_rating(driver.session.match.state) == f"Challenge {verdict}"


def test_the_ending_page_tells_the_challenge(window):
    match = finished("ark_nova", "Ana", challenge="true")
    (score,) = match.rules.scores(match.state)
    window.open_game(keep(window, match, "challenge"))
    Driver(window.game.view).click("button:results")
    shown = texts_on(window.page.sheet)
    assert shown["headline"] == f"Challenge {'passed' if score.total >= 0 else 'failed'}"
    assert [shown[f"seat:0:line:{n}:name"] for n in range(3)] == [
        "First game",
        "Second game",
        "Third game",
    ]
    assert shown["seat:0:total"] == number(score.total)
    assert shown["figure:Breaks:0"] == str(3 * match.state.breaks)


def test_the_table_counts_a_challenge_as_the_later_printing_does(sit_at, settings):
    settings.choose(PRINTING, "later")
    driver = sit_at(before_the_last_move(7, appeal=100))
    driver.click("button:done")
    assert [text(driver, f"challenge:{n}:score") for n in (1, 2)] == ["107", "86"]
    assert text(driver, "challenge:sum") == "So far: 193"
    assert "300" in driver.sprite("challenge").tip


def test_a_later_printing_adds_its_hundred_to_each_game(window):
    window.settings.choose(PRINTING, "later")
    match = finished("ark_nova", "Ana", challenge="true")
    (score,) = match.rules.scores(match.state)
    window.open_game(keep(window, match, "challenge"))
    Driver(window.game.view).click("button:results")
    assert texts_on(window.page.sheet)["seat:0:total"] == number(score.total + 300)


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        ((), "14 short of passing the challenge"),
        ((-6,), "20 short of passing the challenge"),
        ((20, -1), "enough for the challenge so far, with 5 to spare"),
    ],
)
def test_the_track_counts_the_earlier_games(scores, said, sit_at):
    driver = sit_at(before_the_last_move(*scores, appeal=100))
    assert driver.sprite("0:distance").art.name == f"Player 1: {said}"


def test_the_journal_numbers_rounds_as_the_clock_does(sit_at):
    table = sit_at(finished("ark_nova", "Ana", challenge="true")).table
    chapters = [row.chapter for row in table.journal.chapters.rows]
    rounds = [chapter.round for chapter in chapters if chapter.heading.kind == TURN]
    lengths = enumerate(BOARD.solo_rounds, 1)
    assert rounds == 3 * [number for number, turns in lengths for _ in range(turns)]
