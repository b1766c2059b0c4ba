import sys

import pytest

from boardgames_qt.bindings.settings import LastSetup
from boardgames_qt.cli import window as commands
from boardgames_qt.cli.main import main
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.views.shell.window import Window
from tests.own_bots import bot_folder  # noqa: F401
from tests.views.shell.pages import press

pytestmark = pytest.mark.usefixtures("bot_folder")


@pytest.fixture
def seat_bot(window, monkeypatch):
    """Runs `new` in the test's window."""
    monkeypatch.setattr(commands, "make_window", lambda language: window)
    monkeypatch.setattr(commands, "_run", lambda window: 0)

    def start(bot):
        assert main(["new", "harmonies", "--seats", bot, "--seed", "1"]) == 0
        return window.game.session.match

    return start


def wait_for_moves(qtbot, match, count):
    qtbot.waitUntil(lambda: len(match.steps) >= count, timeout=60_000)


def test_the_bot_plays_in_this_window_and_a_stand_in_in_a_later_one(window, seat_bot, qtbot):
    wait_for_moves(qtbot, seat_bot("My_bots:firstMove"), 2)
    window.go_home()
    press(window, "continue:")
    match = window.game.session.match
    wait_for_moves(qtbot, match, len(match.steps) + 3)
    assert window.notice.text() == ""
    window.close()
    for number, step in enumerate(match.steps):
        assert step.move == match.branch(number).decision.nth(0)
    kept = b"".join(file.read_bytes() for file in window.folder.rglob("*") if file.is_file())
    assert b"My_bots" not in kept

    later = Window(window.folder, "en")
    later.open_game(next(later.library.unfinished()).path)
    assert "the normal computer player now plays for Own bot 1" in later.notice.text()
    wait_for_moves(qtbot, later.game.session.match, len(match.steps) + 1)
    later.close()


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("cheats", "illegal move “win”"), ("divides", "ZeroDivisionError"), ("forgets", "not a Move")],
)
def test_a_faulty_bot_is_explained_and_the_game_goes_on(window, seat_bot, qtbot, bot, cause):
    wait_for_moves(qtbot, seat_bot(f"My_bots:{bot}"), 2)
    assert cause in window.notice.text()
    assert "random move" in window.notice.text()


def test_settings_cannot_seat_a_bot(window):
    seats = [Seat("human"), Seat("My_bots:cheats"), Seat("own", "My_bots:cheats")]
    window.settings.remember_setup("harmonies", LastSetup(seats))
    press(window, "new:harmonies")
    press(window, "start")
    assert [seat.kind for seat in window.game.session.setup.seats] == ["human"]
    assert "My_bots" not in sys.modules
