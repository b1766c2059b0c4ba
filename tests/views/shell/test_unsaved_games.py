"""While the disk will not take a game, the table says so, and no way out loses it unasked."""

import errno
import os

import pytest
from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from boardgames_qt.models.saves import open_match, save_match
from tests.views.driver import new_match
from tests.views.shell.pages import play_some, press


class Disk:
    """The app's own folder fills up; other places still have room."""

    def __init__(self, folder):
        self.is_full = False
        self._folder, self._replace = folder, os.replace

    def replace(self, source, target):
        if self.is_full and self._folder in target.parents:
            raise OSError(errno.ENOSPC, "No space left on device")
        self._replace(source, target)


@pytest.fixture
def disk(window, monkeypatch):
    """Full since the second of five moves."""
    made = Disk(window.folder)
    monkeypatch.setattr(os, "replace", made.replace)
    window.start_game(new_match("alhambra", "human,human").setup)
    play_some(window, 2)
    made.is_full = True
    play_some(window, 3)
    QApplication.processEvents()
    yield made
    made.is_full = False


def question_in(window):
    return next((box for box in window.findChildren(QMessageBox) if box.isVisible()), None)


def answer(window, id_):
    choice = next(b for b in question_in(window).buttons() if b.property("id") == id_)
    QTest.mouseClick(choice, Qt.MouseButton.LeftButton)


def pick_file(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: path is not None)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(path)])


def moves_in(path):
    return len(open_match(path).match.steps)


def open_another_game(window):
    save_match(new_match("harmonies", "human"), window.folder.parent / "other.bgsave")
    window.open_game(window.folder.parent / "other.bgsave")


def open_a_position(window):
    path = window.folder.parent / "table.yaml"
    path.write_text("game: harmonies\nplayers:\n  - name: A\n")
    window.open_game(path)


def play_on_from_a_review(window):
    window.review(window.game.session.match)
    window.page.play_on_requested.emit(1)


WAYS_OUT = {
    "home": lambda window: window.go_home(),
    "back": lambda window: window.go_back(),
    "quit": lambda window: window.close(),
    "new game": lambda window: window.start_game(new_match("harmonies", "human").setup),
    "guide": lambda window: window.start_guide("harmonies"),
    "open": open_another_game,
    "scorer": open_a_position,
    "review": play_on_from_a_review,
}
each_way_out = pytest.mark.parametrize("leave", WAYS_OUT.values(), ids=WAYS_OUT)


def test_the_warning_stays_beside_the_table_until_the_game_is_saved(window, disk):
    assert window.notice.text() == ""
    strip, table = window.unsaved_strip, window.game.view
    assert "Not saved" in strip.text()
    assert "No space left" in strip.text()
    assert window.rect().contains(strip.geometry())
    assert not strip.geometry().intersects(QRect(table.mapTo(window, QPoint()), table.size()))
    window.settings.choose_language("ko")
    assert "저장되지 않음" in strip.text()
    assert "남은 공간" in strip.text()

    disk.is_full = False
    play_some(window, 1)
    QApplication.processEvents()
    assert strip.text() == ""
    assert table.size() == window.size()


def test_saving_is_tried_again_without_a_move(window, disk, qtbot):
    disk.is_full = False
    (retry,) = window.game.findChildren(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly)
    assert retry.isActive()
    retry.setInterval(0)
    qtbot.waitUntil(lambda: window.unsaved_strip.text() == "")
    assert moves_in(window.game.autosave.path) == 5


@each_way_out
def test_leaving_saves_what_the_disk_refused_before(window, disk, leave):
    game, path = window.game, window.game.autosave.path
    disk.is_full = False
    leave(window)
    assert window.game is not game
    assert moves_in(path) == 5


@each_way_out
def test_leaving_offers_another_place(window, disk, leave, monkeypatch, tmp_path):
    game = window.game
    leave(window)
    assert window.game is game
    assert window.isVisible()
    assert "No space left" in question_in(window).text()

    pick_file(monkeypatch, tmp_path / "rescued.bgsave")
    answer(window, "elsewhere")
    assert moves_in(tmp_path / "rescued.bgsave") == 5
    assert window.game is not game
    assert question_in(window) is None


def test_the_question_comes_again_until_the_game_is_safe(window, disk, monkeypatch):
    path = window.game.autosave.path
    window.close()
    for place in (None, window.folder / "as full.bgsave"):
        pick_file(monkeypatch, place)
        answer(window, "elsewhere")
    answer(window, "again")
    assert window.isVisible()
    disk.is_full = False
    answer(window, "again")
    assert not window.isVisible()
    assert moves_in(path) == 5


def test_the_player_may_stay_or_give_the_moves_up(window, disk):
    window.go_home()
    QTest.keyClick(question_in(window), Qt.Key.Key_Escape)
    assert question_in(window) is None
    assert len(window.game.session.match.steps) == 5

    window.go_home()
    answer(window, "leave")
    assert window.unsaved_strip.text() == ""
    press(window, "continue:")
    assert len(window.game.session.match.steps) == 2


def test_a_copy_counts_only_until_the_next_move(window, disk, tmp_path):
    window.save_game(tmp_path / "copy.bgsave")
    QApplication.processEvents()
    assert "Your copy" in window.unsaved_strip.text()
    play_some(window, 1)
    window.go_home()
    assert question_in(window) is not None


def test_opening_the_present_games_own_file_loses_no_move(window, disk):
    disk.is_full = False
    window.open_game(window.game.autosave.path)
    assert len(window.game.session.match.steps) == 5
