"""The deal of the day, and the computer's result on it."""

from datetime import date

import pytest
from msgspec.structs import replace

from boardgames_qt.bindings import daily_marks
from boardgames_qt.bindings.daily_marks import DailyMarks
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.bots.arena import play_game
from boardgames_qt.bots.pacesetter import DailyQuestion
from boardgames_qt.models import daily
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.daily import daily_setup, day_of, pacesetters_setup
from boardgames_qt.models.registry import GAMES, rules_of
from boardgames_qt.views.shell import daily_page
from tests.views.driver import play_until
from tests.views.shell.pages import pick, press, sit_down, words_on

DAY = date(2031, 2, 3)


@pytest.fixture(autouse=True)
def today(monkeypatch):
    class Today(date):
        today = staticmethod(lambda: DAY)

    monkeypatch.setattr(daily_page, "date", Today)


def start(setup):
    return Match(rules_of(setup.game), setup)


@pytest.mark.parametrize("game", GAMES)
def test_the_computer_gets_the_players_deal_and_tomorrow_is_another(game):
    setup = daily_setup(game, DAY, "Ana")
    assert (setup.seed, day_of(setup)) == (20310203, DAY)
    assert start(setup).state == start(pacesetters_setup(game, DAY)).state
    assert start(setup).state != start(daily_setup(game, date(2031, 2, 4))).state


def test_no_other_game_passes_for_a_deal_of_the_day():
    setup = daily_setup("harmonies", DAY)
    others = [
        *(replace(setup, seed=seed) for seed in (20310230, 1, -20310203, 10**17)),
        replace(setup, options={**setup.options, "side": "B"}),
        replace(setup, seats=(*setup.seats, Seat("easy"))),
    ]
    assert [day_of(other) for other in others] == [None] * len(others)


class EasyQuestion(DailyQuestion):
    """For speed. It is answered in the bot process alone, so the change stays there."""

    def answer(self):
        daily.PACESETTER = "easy"
        return super().answer()


def test_the_bot_process_plays_it_once_and_the_pages_show_it(window, qtbot, monkeypatch):
    monkeypatch.setattr(daily_marks, "DailyQuestion", EasyQuestion)
    seats = (Seat("easy"), Seat("normal"))
    total = play_game(replace(daily_setup("alhambra", DAY), seats=seats))[1].totals[0]
    window.settings.people.remember(["Ana", "Ben"])
    assert window.page.control("daily:alhambra").text() == "Deal of the day"
    press(window, "daily:alhambra")
    assert "Crafty Fox is playing it now…" in words_on(window)
    qtbot.waitUntil(lambda: window.daily.total("alhambra", DAY) is not None, timeout=120_000)
    assert f"Crafty Fox scored {total}." in words_on(window)
    pick(window, "offered:name", "Ben")
    press(window, "start")
    assert window.game.session.setup == daily_setup("alhambra", DAY, "Ben")
    window.go_home()
    assert window.page.control("daily:alhambra").text() == f"Deal of the day: beat {total}"
    window.settings.sync()
    assert DailyMarks(Settings(window.folder)).total("alhambra", DAY) == total


@pytest.mark.parametrize(
    ("lead", "verdict"),
    [(3, "You beat it by 3!"), (0, "You drew level."), (-2, "You are 2 short.")],
)
def test_the_ending_compares_with_that_days_mark(window, lead, verdict):
    earlier = date(2030, 12, 31)
    match = play_until(start(daily_setup("harmonies", earlier)), lambda match: match.finished)
    mark = match.rules.scores(match.state)[0].total - lead
    window.settings.remember_daily_mark("harmonies", earlier, mark)
    sit_down(window, match).click("button:results")
    assert f"Deal of 31 December 2030: Crafty Fox scored {mark}. {verdict}" in words_on(window)
