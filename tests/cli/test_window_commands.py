import json
import os
import subprocess
import sys

import pytest

from boardgames_qt.cli.main import main
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import save_match
from tests.bots.hasty_review import hasten
from tests.views.driver import new_match, play_until

linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="other systems always have a display"
)


def run(*words, **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | environment
    command = [sys.executable, "-m", "boardgames_qt", *map(str, words)]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False)


@linux_only
@pytest.mark.parametrize("words", [[], ["new", "alhambra", "--seats", "human,easy"], ["self-test"]])
def test_without_a_display_the_app_says_so(words):
    done = run(*words)
    assert done.returncode == 2
    assert done.stderr.startswith("There is no display")


def test_a_missing_save_is_named(tmp_path):
    done = run(tmp_path / "gone.bgsave", QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 2
    assert "gone.bgsave: There is no such file." in done.stderr


def test_the_self_test_plays_every_game(tmp_path):
    done = run("self-test", "--report", tmp_path / "report.txt", QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 0, done.stdout + done.stderr
    assert (tmp_path / "report.txt").read_text().count("played to the end") == len(GAMES)


@pytest.fixture
def self_test_without_games(qapp, monkeypatch, capsys):
    """Runs it with these words, and gives its code, its output and the options of each game."""
    options = {}

    def play_through(window, info, chosen):
        options[info.id] = chosen
        return 0

    def self_test(*words):
        code = main(["self-test", "--lang", "en", *map(str, words)])
        return code, "".join(capsys.readouterr()), options

    monkeypatch.setattr("boardgames_qt.views.shell.self_test.play_through", play_through)
    return self_test


def test_the_self_test_gives_an_option_to_the_games_that_have_it(self_test_without_games):
    code, _, options = self_test_without_games("--option", "marine_worlds=true")
    assert code == 0
    assert options == {"alhambra": {}, "harmonies": {}, "ark_nova": {"marine_worlds": "true"}}
    code, output, _ = self_test_without_games("--option", "marine_world=true")
    assert code == 2
    assert "marine_worlds" in output


def test_the_self_test_opens_a_copy_of_a_home_folder(self_test_without_games, tmp_path):
    assert self_test_without_games("--home", tmp_path / "gone")[0] == 2
    code, output, _ = self_test_without_games("--home", tmp_path)
    assert code == 1
    assert "Home folder: failed (it holds no games)." in output

    save = tmp_path / "games" / "harmonies.bgsave"
    save.parent.mkdir()
    save_match(new_match("harmonies", "human"), save)
    code, output, _ = self_test_without_games("--home", tmp_path)
    assert code == 0
    assert "Home folder: 1 game opened." in output
    assert sorted(tmp_path.rglob("*")) == [save.parent, save]

    save.write_text("damaged")
    code, output, _ = self_test_without_games("--home", tmp_path)
    assert code == 1
    assert "Home folder: failed (harmonies.bgsave" in output


@linux_only
def test_the_self_test_says_when_no_device_plays(self_test_without_games, monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    monkeypatch.setenv("PIPEWIRE_REMOTE", str(tmp_path / "none"))
    code, output, _ = self_test_without_games("--sound")
    assert code == 1
    assert "Sound: failed (there is no sound library or no device)." in output


def test_review_prints_the_worst_turn_first(tmp_path, capsys, monkeypatch):
    hasten(monkeypatch, "normal")
    monkeypatch.setattr("boardgames_qt.bots.review.SCREENING_LEVEL", "normal")
    match = play_until(new_match("alhambra", "human,easy,easy"), lambda m: False)
    save_match(match, tmp_path / "game.bgsave")
    assert main(["review", str(tmp_path / "game.bgsave"), "--json"]) == 0
    turns = json.loads(capsys.readouterr().out)["turns"]
    assert [list(turn) for turn in turns] == [
        ["seat", "turn", "loss", "played", "better", "why"]
    ] * 5
    assert turns == sorted(turns, key=lambda turn: -turn["loss"])
    assert all(turn["seat"] == 0 and turn["played"] != turn["better"] for turn in turns)
    assert main(["review", str(tmp_path / "game.bgsave")]) == 0
    printed = capsys.readouterr().out
    assert printed.count("  Better\n    1. ") == 5
    assert "5 turns cost about" in printed
