"""`stats`, on the home folder that the first release wrote."""

import json
import os
import subprocess
import sys

import pytest

from boardgames_qt.models.home_folder import home_folder
from boardgames_qt.models.people import People
from boardgames_qt.models.people_file import write_people
from boardgames_qt.views.shell.application import application, storage_folder
from tests.cli.commands import run, run_json
from tests.releases.kept import releases

FIGURES = ("person", "game", "games", "wins", "best", "mean")


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = releases()[0].unpack("home", tmp_path)
    monkeypatch.setenv("BOARDGAMES_HOME", str(folder))
    return folder


def figures_in(report):
    return [tuple(record[key] for key in FIGURES) for record in report["records"]]


def test_the_first_releases_games_count_under_the_names_that_they_hold(home):
    code, report = run_json("stats")
    assert code == 0
    assert figures_in(report) == [
        ("Ana", "alhambra", 1, 1, 133, 133),
        ("Ana", "harmonies", 1, 1, 71, 71),
        ("Ana", "ark_nova", 1, 0, -31, -31),
        ("민준", "alhambra", 1, 0, 95, 95),
    ]


def test_the_text_follows_a_rename_in_either_language(home):
    write_people(People().added("Ana").renamed("Ana", "안나"), home)
    english, korean = run("stats").out, run("stats", "--lang", "ko").out
    assert "Ana" not in english + korean
    assert "안나\n  Alhambra · 2 players\n    1 game, 1 win, best 133, mean 133.0\n" in english
    assert "Mean parts: Appeal 65.0, Conservation 9.0, Target number 96.0" in english
    assert "안나 상대: 0승 0무 1패" in korean


def test_a_damaged_file_is_named_and_skipped(home):
    (home / "finished" / "torn.bgsave").write_text('{"format":"boardgames-save","ver')
    (home / "people.json").write_text("[")
    code, out, err = run("stats", "--json")
    assert (code, len(json.loads(out)["records"])) == (0, 4)
    assert "torn.bgsave: The saved game is cut short. It is skipped." in err
    assert "people.json" in err


def test_an_empty_home_is_left_as_it_is(tmp_path, monkeypatch):
    monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / "none"))
    assert run_json("stats") == (0, {"records": [], "warnings": []})
    assert run("stats").out.startswith("No finished game")
    assert run("stats", "--json", "--csv").code == 2
    assert not list(tmp_path.iterdir())


def test_the_csv_is_utf_8_on_a_korean_console_and_needs_no_qt(home):
    program = (
        "import sys; sys.modules['PySide6'] = None; from boardgames_qt.cli.main import run; run()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "stats", "--csv"],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp949"},
        check=True,
    )
    assert done.stdout.startswith(b"\xef\xbb\xbfperson,")
    assert "\r\n민준,alhambra,2,,1,".encode() in done.stdout


@pytest.mark.parametrize("data_home", ["", "relative", "/var/data"])
def test_it_finds_the_windows_folder(qapp, monkeypatch, data_home):
    application()
    monkeypatch.delenv("BOARDGAMES_HOME", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", data_home)
    assert home_folder() == storage_folder()


def test_the_text_sets_the_parts_beside_the_computers(home):
    (path,) = (home / "finished").glob("alhambra-*")
    save = json.loads(path.read_bytes())
    save["seats"][1] = {"kind": "hard"}
    path.write_text(json.dumps(save))
    text = run("stats").out
    assert "Against Computer (Hard): 1 ahead, 0 tied, 0 behind" in text
    assert "Computer (Hard) makes: Pavilions 25.0, Seraglios 5.0," in text
    assert "컴퓨터(어려움)의 평균: 정자 25.0" in run("stats", "--lang", "ko").out
