import json
import os
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES, rules_of
from boardgames_qt.models.saves import open_match
from boardgames_qt.views.shell.error_report import ErrorReporter
from tests.benchmarks.kills import kill_during_autosaves
from tests.views.driver import Driver, new_match, play_until
from tests.views.shell.pages import play_some, press, sit_down


def test_being_killed_loses_at_most_the_decision_in_progress(tmp_path):
    assert max(kill_during_autosaves(tmp_path, kills=4)) <= 1


def test_a_damaged_autosave_falls_back_to_the_one_before_and_is_kept(window):
    sit_down(window, new_match("alhambra", "human,human"))
    play_some(window)
    path = window.game.autosave.path
    window.go_home()
    path.write_bytes(damaged := path.read_bytes()[:500])
    window.go_home()
    press(window, "continue:")
    assert len(window.game.session.match.steps) == 2
    assert "damaged" in window.notice.text()
    assert [file.read_bytes() for file in path.parent.glob("*.damaged")] == [damaged]


@pytest.mark.parametrize("errno", [28, 30], ids=["full disk", "read-only folder"])
def test_play_goes_on_when_nothing_can_be_written(window, qtbot, monkeypatch, errno):
    def refuse(*_):
        raise OSError(errno, os.strerror(errno))

    sit_down(window, new_match("alhambra", "human,human"))
    play_some(window, 1)
    with monkeypatch.context() as broken:
        broken.setattr("os.fsync", refuse)
        play_some(window, 2)
        qtbot.waitUntil(lambda: os.strerror(errno) in window.unsaved_strip.text())
        assert len(open_match(window.game.autosave.path).match.steps) == 1
    play_some(window, 1)
    assert len(open_match(window.game.autosave.path).match.steps) == 4


def test_what_a_killed_write_left_is_swept_away(window):
    window.start_game(new_match("alhambra", "human,human").setup)
    old, recent = (window.library.unfinished_folder / f".{name}.tmp" for name in "ab")
    old.touch()
    recent.touch()
    os.utime(old, (0, 0))
    window.go_home()
    assert (old.exists(), recent.exists()) == (False, True)


def test_a_new_game_leaves_the_unfinished_one(window):
    for _ in range(2):
        window.start_game(new_match("alhambra", "human,human").setup)
    assert len(list(window.library.unfinished())) == 2


@pytest.mark.parametrize(
    "content",
    [
        b"\x00\xff[[[",
        b"[General]\nspeed=warp\nlanguage=a,b\ncoach=@Invalid()\n[setup]\nalhambra={\n",
    ],
)
def test_damaged_settings_fall_back_to_the_defaults(qapp, tmp_path, content):
    (tmp_path / "settings.ini").write_bytes(content)
    settings = Settings(tmp_path)
    assert (settings.language, settings.speed_choice, settings.is_coach_on) == (
        "en",
        "normal",
        True,
    )
    assert settings.last_setup("alhambra").seats == []
    settings.choose_speed("fast")
    settings.sync()
    assert "speed=fast" in (tmp_path / "settings.ini").read_text(errors="replace")


def test_an_unexpected_error_saves_logs_and_writes_a_report_that_replays(
    window, qtbot, monkeypatch
):
    driver = sit_down(window, new_match("alhambra", "human,human"))
    play_some(window, 2)
    driver.lift_curtain()
    match, card = driver.session.match, driver.session.view.display[0]
    before = match.rules.copy(match.state)

    def half_a_move(state, move):
        state.display.clear()
        raise ZeroDivisionError

    reporter = ErrorReporter(window)
    with monkeypatch.context() as broken:
        broken.setattr(sys, "excepthook", sys.excepthook)  # to have it put back
        reporter.install()
        broken.setattr(match.rules, "perform", half_a_move)
        try:
            driver.session.submit(next(m for m in match.decision.moves if m.picks == (card,)))
        except ZeroDivisionError:
            sys.excepthook(*sys.exc_info())
    reporter.uninstall()
    qtbot.waitUntil(lambda: "report" in window.notice.text())
    (report,) = (window.folder / "reports").iterdir()
    assert open_match(report).replayed
    assert open_match(report).match.state == match.state == before
    assert json.loads(report.read_text())["last_move_tried"] == {"kind": "take", "picks": [card]}
    assert "ZeroDivisionError" in (window.folder / "errors.log").read_text()


@pytest.mark.parametrize("game", GAMES)
def test_a_name_stays_text_and_moves_nothing(window, game):
    def open_with(names):
        setup = GAMES[game].setup(tuple(Seat("human", name) for name in names), {}, 1)
        match = play_until(Match(rules_of(game), setup), lambda m: min(m.state.turns) > 0)
        driver = sit_down(window, match)
        window.game.save()
        driver.lift_curtain()
        window.grab()
        return driver, {id_: s.rect for id_, s in driver.layer("table").items() if s.glides}

    _, plain = open_with(["A", "B", "C", "D"])
    names = ["<b>x</b>&", "{0}{seat}", "../../x\n😀", "가" * 200]
    driver, odd = open_with(names)
    assert odd == plain
    assert driver.sprite("tool:menu").rect.right() < driver.view.canvas.right()
    log = [driver.view.log.model.text(row) for row in range(driver.view.log.model.rowCount())]
    assert all(any(name in line for line in log) for name in names)
    assert window.game.autosave.path.parent == window.library.unfinished_folder
    window.go_home()
    assert all(label.textFormat() == Qt.PlainText for label in window.findChildren(QLabel))


def test_shortcuts_work_with_caps_lock_on(window):
    driver = sit_down(window, new_match("alhambra", "human,human"))
    play_some(window, 1)
    driver.key("Z", Qt.KeyboardModifier.ControlModifier)
    assert not driver.session.match.steps
    driver.key("L")
    assert Driver(window.page).view.log.is_drawer_open
