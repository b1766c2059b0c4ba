"""`match` and `replay`."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from boardgames_qt.bots import arena
from tests.cli.commands import error_of, run, run_json

MATCH = ("match", "alhambra", "--seats", "easy,random")


def without_times(report):
    return [{**game, "think_seconds": None} for game in report["games"]]


@pytest.fixture(scope="module")
def two_games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saves") / "new folder"
    code, report = run_json(*MATCH, "--games", 2, "--seed", 7, "--save-dir", folder)
    assert code == 0
    return report, folder


def test_match_reports_each_game(two_games):
    report, _ = two_games
    assert list(report) == ["games", "cpu_seconds"]
    assert [game["seed"] for game in report["games"]] == [7, 8]
    for game in report["games"]:
        assert " ".join(game) == "seed finished totals winners turns decisions think_seconds"
        assert (game["finished"], game["winners"]) == (True, [0])
        assert game["totals"][0] > game["totals"][1]
        assert game["decisions"] > sum(game["turns"])
        assert len(game["think_seconds"]) == 2


def test_a_game_depends_on_its_seed_alone_however_many_run_at_once(two_games):
    games = without_times(two_games[0])
    assert without_times(run_json(*MATCH, "--seed", 8)[1]) == games[1:]
    assert without_times(run_json(*MATCH, "--seed", 7, "--games", 2, "--jobs", 2)[1]) == games


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(("name", "code"), [("SIGTERM", 143), ("SIGINT", 130), ("SIGKILL", -9)])
def test_no_worker_outlives_a_match_that_is_stopped(name, code, tmp_path):
    words = [*MATCH, "--games", "5000", "--jobs", "2", "--save-dir", tmp_path]
    command = subprocess.Popen(
        [sys.executable, "-m", "boardgames_qt", *words],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        while command.poll() is None and not any(tmp_path.glob("*.bgsave")):
            time.sleep(0.05)
        command.send_signal(getattr(signal, name))
        _, complaints = command.communicate(timeout=30)  # the pipe ends with its last process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(command.pid, signal.SIGKILL)
    assert command.returncode == code
    assert name == "SIGKILL" or complaints == b""


def test_match_for_people(two_games):
    code, out, err = run(*MATCH, "--seed", 7)
    first, second = two_games[0]["games"][0]["totals"]
    assert (code, err) == (0, "")
    assert out.startswith(f"Seed 7: {first}, {second} after ")
    assert f"Rookie Rabbit (easy): won 1 of 1, mean score {first}.0" in out


def test_a_game_that_drags_on_is_stopped_without_winners(monkeypatch, tmp_path):
    monkeypatch.setattr(arena, "MAX_TURNS", 3)
    (game,) = run_json(*MATCH, "--seed", 1, "--save-dir", tmp_path)[1]["games"]
    assert (game["finished"], game["winners"], game["turns"]) == (False, [], [3, 3])
    assert run_json("replay", tmp_path / "alhambra-1.bgsave")[1]["finished"] is False


def test_replay_agrees_with_the_match(two_games):
    report, folder = two_games
    for game in report["games"]:
        save = folder / f"alhambra-{game['seed']}.bgsave"
        expected = {"finished": True, "totals": game["totals"], "moves": game["decisions"]}
        assert run_json("replay", save) == (0, {"game": "alhambra", **expected})
    assert run("replay", save).out.startswith(f"Alhambra, finished after {game['decisions']} moves")


def test_replay_gives_notice_when_the_moves_no_longer_lead_to_the_snapshot(two_games, tmp_path):
    report, folder = two_games
    save = json.loads((folder / "alhambra-7.bgsave").read_bytes())
    (tmp_path / "old").write_text(json.dumps({**save, "seed": 99}))
    code, replayed = run_json("replay", tmp_path / "old")
    assert (code, replayed["totals"]) == (0, report["games"][0]["totals"])
    assert replayed["notice"] in run("replay", tmp_path / "old").out


def test_replay_names_what_is_wrong_with_a_file(two_games, tmp_path):
    (tmp_path / "half").write_bytes((two_games[1] / "alhambra-7.bgsave").read_bytes()[:999])
    assert "cut short" in error_of("replay", tmp_path / "half")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_folder_that_cannot_be_written_is_named(tmp_path, jobs):
    (tmp_path / "a file").touch()
    words = ["--seed", 1, "--games", 2, "--jobs", jobs, "--save-dir", tmp_path / "a file"]
    code, report = run_json("match", "alhambra", "--seats", "random,random", *words)
    assert code == 2
    assert "alhambra-1.bgsave: The file cannot be written" in report["error"]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("alhambar --seats easy,easy", "Did you mean “alhambra”?"),
        ("alhambra --seats easy", "2 to 6 players, not 1"),
        ("alhambra --seats easy,hrad", "Did you mean “hard”?"),
        ("alhambra --seats easy,human", "computer players only"),
        ("alhambra --seats easy,easy --option side=B", "Unknown option “side”"),
        ("alhambra --seats easy,easy --option takeback", "NAME=VALUE"),
        ("alhambra --seats easy,easy --option takeback=maybe", "Use one of: false, true"),
        ("alhambra --seats easy,easy --games 0", "--games"),
        ("alhambra --seats easy,easy --seed x", "--seed"),
        ("alhambra", "--seats"),
    ],
)
def test_a_bad_set_up_exits_with_2(words, told):
    assert told in error_of("match", *words.split())
