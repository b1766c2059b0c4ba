"""The real process, with no library or no device. Nothing here can be heard."""

import sys

import pytest

from boardgames_qt.bindings import sound_process
from boardgames_qt.bindings.sound_process import SoundProcess
from boardgames_qt.views.table.cues import SAMPLE


@pytest.fixture
def player():
    made = SoundProcess()
    yield made
    made.stop()


@pytest.fixture
def in_place_of_qt(monkeypatch, tmp_path):
    """The process will run the given code where it would import Qt."""

    def substitute(code):
        package = tmp_path / "PySide6"
        package.mkdir()
        (package / "__init__.py").touch()
        (package / "QtCore.py").write_text(code)
        monkeypatch.syspath_prepend(tmp_path)

    return substitute


def exit_code_after_playing(player):
    player.play(SAMPLE, 0.0)
    player.process.join(timeout=30)
    player.play(SAMPLE, 0.0)
    return player.process.exitcode


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the devices be hidden")
def test_with_no_device_nothing_is_said(player, monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    monkeypatch.setenv("PIPEWIRE_REMOTE", str(tmp_path / "none"))
    assert exit_code_after_playing(player) == 0
    assert capfd.readouterr() == ("", "")


def test_with_no_library_nothing_is_said(player, in_place_of_qt, capfd):
    in_place_of_qt("raise ImportError('libpulse.so.0: cannot open shared object file')")
    assert exit_code_after_playing(player) == 0
    assert capfd.readouterr() == ("", "")


def test_a_crash_is_unseen_and_is_mended_later(player, in_place_of_qt, monkeypatch, capfd):
    in_place_of_qt("import os; os.write(2, b'Assertion failed'); os._exit(6)")
    assert exit_code_after_playing(player) == 6
    crashed = player.process
    monkeypatch.setattr(sound_process, "_RESTART_AFTER_SECONDS", 0)
    player.play(SAMPLE, 0.0)
    assert player.process is not crashed
    assert capfd.readouterr() == ("", "")


def test_a_process_that_hangs_does_not_hold_up_the_window(player, in_place_of_qt):
    in_place_of_qt("import time; time.sleep(20)")
    for _ in range(5000):  # more than a pipe holds
        player.play(SAMPLE, 0.0)
    assert player.process.is_alive()
