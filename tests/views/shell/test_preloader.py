"""The game that Continue would open is loaded while the home screen is in sight."""

import pytest

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.views.shell import preloader
from tests.views.driver import new_match
from tests.views.shell.pages import play_some


@pytest.fixture
def loaded(monkeypatch):
    games = []
    for step in ("rules_of", "bots_of", "load_table"):
        monkeypatch.setattr(preloader, step, games.append)
    return games


def leave_a_game(window, game):
    window.start_game(new_match(game, "human,human").setup)
    play_some(window, 2)
    window.go_home()


def wait_until_done(qtbot, window):
    timer = window.findChild(preloader.Preloader)
    qtbot.waitUntil(lambda: not timer.isActive())


def test_the_unfinished_game_is_loaded(qtbot, window, loaded):
    leave_a_game(window, "harmonies")
    wait_until_done(qtbot, window)
    assert loaded == ["harmonies"] * 3


def test_nothing_is_loaded_with_no_game_to_continue(qtbot, window, loaded):
    wait_until_done(qtbot, window)
    assert loaded == []


def test_it_gives_way_to_another_page(qtbot, window, loaded):
    leave_a_game(window, "harmonies")
    window.show_settings()
    wait_until_done(qtbot, window)
    assert loaded == []


def test_faulty_data_is_left_for_the_opening_to_report(qtbot, window, loaded, monkeypatch):
    def fail(_game):
        raise InputError("bad_data", reason="damaged")

    monkeypatch.setattr(preloader, "rules_of", fail)
    leave_a_game(window, "harmonies")
    wait_until_done(qtbot, window)
    assert loaded == ["harmonies"] * 2
    assert not window.notice.isVisible()
