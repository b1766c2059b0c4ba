"""No game is doubled, hidden or dropped without a word."""

import errno
import json
import os
import shutil
import socket

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLockFile

from boardgames_qt.models.core.setup import Option
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import open_match, save_match
from boardgames_qt.views.shell.window import Window
from tests.views.driver import new_match, play_until
from tests.views.shell.pages import play_some, press, words_on


@pytest.fixture
def path(window):
    """The autosave of a game that was left after two moves."""
    window.start_game(new_match("alhambra", "human,human").setup)
    play_some(window, 2)
    autosave = window.game.autosave.path
    window.go_home()
    return autosave


@pytest.fixture
def other_window(window):
    made = Window(window.folder, "en")
    yield made
    made.close()
    made.deleteLater()


def finished_solo():
    return play_until(new_match("harmonies", "human", takeback="true"), lambda match: False)


def moves_listed(window):
    return sorted(len(open_match(entry.path).match.steps) for entry in window.library.unfinished())


def refuse(monkeypatch, step, code):
    def refusal(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, step, refusal)


def take_no_locks(monkeypatch):
    """As Qt does on a full disk."""
    monkeypatch.setattr(QLockFile, "tryLock", lambda *_: False)
    monkeypatch.setattr(QLockFile, "error", lambda _: QLockFile.LockError.UnknownError)


def test_a_removed_game_that_is_opened_is_an_ordinary_game_again(window, path):
    press(window, "discard:")
    window.open_game(path.with_suffix(".discarded"))
    assert moves_listed(window) == [2]
    play_some(window, 1)
    assert moves_listed(window) == [3]


@pytest.mark.parametrize("name", ["{}.previous", "a.1f.damaged", "../copy.bgsave"])
def test_any_other_file_of_a_listed_game_goes_on_as_an_announced_copy(window, path, name):
    other = path.parent / name.format(path.stem)
    shutil.copy(path, other)
    window.open_game(other)
    assert "separate game" in window.notice.text()
    play_some(window, 1)
    assert moves_listed(window) == [2, 3]


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_link_to_an_autosave_is_that_game(window, other_window, path, tmp_path):
    (tmp_path / "link.bgsave").symlink_to(path)
    window.open_game(tmp_path / "link.bgsave")
    play_some(window, 1)
    assert moves_listed(window) == [3]
    other_window.open_game(path)
    assert "another window" in other_window.notice.text()


@pytest.mark.parametrize(
    "lock",
    ["", "\0\0\0", f"{os.getpid()}\n\n{socket.gethostname()}\n", "1\npython\nits-old-name\n"],
    ids=["empty", "garbled", "process number in use again", "computer renamed"],
)
def test_a_dead_lock_is_taken_over(window, path, lock):
    path.with_suffix(".lock").write_text(lock)
    press(window, "continue:")
    play_some(window, 1)
    assert moves_listed(window) == [3]
    assert window.notice.text() == ""


def test_a_second_window_announces_its_copy(window, other_window, path):
    press(window, "continue:")
    other_window.open_game(path)
    assert "another window" in other_window.notice.text()
    play_some(window, 1)
    play_some(other_window, 3)
    assert moves_listed(window) == [3, 5]


def test_continuing_on_a_full_disk_is_still_one_game(window, other_window, path, monkeypatch):
    with monkeypatch.context() as full:
        take_no_locks(full)
        press(window, "continue:")
    play_some(window, 1)
    assert moves_listed(window) == [3]
    other_window.open_game(path)
    assert "another window" in other_window.notice.text()


def test_moves_made_elsewhere_while_no_lock_was_had_stay(window, other_window, path, monkeypatch):
    with monkeypatch.context() as full:
        take_no_locks(full)
        press(window, "continue:")
    other_window.open_game(path)
    play_some(other_window, 3)
    other_window.go_home()
    play_some(window, 1)
    assert moves_listed(window) == [3, 5]
    assert "separate game" in window.notice.text()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: text[:200], "cut short"),
        (lambda text: json.dumps({**json.loads(text), "version": 999}), "newer version"),
    ],
)
def test_a_game_that_cannot_be_read_is_listed_with_the_cause(window, path, spoil, cause):
    for file in (path, path.with_suffix(".previous")):
        file.write_text(spoil(file.read_text()))
    window.go_home()
    assert any(path.name in words and cause in words for words in words_on(window))
    press(window, "discard:")
    assert not any(path.name in words for words in words_on(window))


def test_the_history_lists_a_damaged_game(window):
    window.library.finished_folder.mkdir(parents=True)
    (window.library.finished_folder / "mine.bgsave").touch()
    press(window, "history")
    assert any("mine.bgsave cannot be opened" in words for words in words_on(window))


def test_falling_back_on_a_full_disk_keeps_the_game_listed(window, path, monkeypatch):
    path.write_bytes(b"")
    refuse(monkeypatch, "fsync", errno.ENOSPC)
    window.open_game(path)
    window.go_home()
    assert moves_listed(window) == [1]


def test_a_removed_game_comes_back_with_its_backup(window, path):
    path.write_bytes(b"")
    press(window, "discard:")
    window.library.restore(path)
    window.open_game(path)
    assert len(window.game.session.match.steps) == 1


def test_removing_and_putting_back_tell_the_true_outcome(window, path, monkeypatch):
    with monkeypatch.context() as read_only:
        refuse(read_only, "replace", errno.EROFS)
        press(window, "discard:")
    assert "not removed" in window.notice.text()
    assert moves_listed(window) == [2]

    press(window, "discard:")
    refuse(monkeypatch, "replace", errno.EROFS)
    window.notice._button.click()
    assert "not put back" in window.notice.text()


def test_a_game_open_in_another_window_is_not_removed(window, other_window, path):
    other_window.open_game(path)
    press(window, "discard:")
    assert "open in another window" in window.notice.text()
    assert moves_listed(window) == [2]


def test_a_new_option_keeps_the_solo_records(window, monkeypatch):
    match, info = finished_solo(), GAMES["harmonies"]
    save_match(match, window.library.finished_folder / "harmonies-1.bgsave")
    grown = replace(info, options=(*info.options, Option("weather", ("fair", "foul"))))
    monkeypatch.setitem(GAMES, "harmonies", grown)
    for weather, records in (("fair", 1), ("foul", 0)):
        setup = grown.setup(match.setup.seats, {"weather": weather}, 2)
        assert len(window.library.solo_results(setup)) == records


def test_a_finished_game_that_is_taken_back_leaves_the_history(window):
    save_match(finished_solo(), window.library.finished_folder / "harmonies-1.bgsave")
    window.open_game(window.library.finished_folder / "harmonies-1.bgsave")
    window.game.session.take_back()
    assert len(list(window.library.unfinished())) == 1
    assert not list(window.library.finished())


def test_a_game_of_any_name_reaches_the_history_and_replaces_no_other(window):
    library, match = window.library, finished_solo()
    for _ in range(2):
        save_match(match, library.unfinished_folder / "mine.bgsave")
        window.open_game(library.unfinished_folder / "mine.bgsave")
    assert not list(library.unfinished())
    assert len(library.solo_results(match.setup)) == 2
