import json
import re
import sys

import pytest

from tests.cli.commands import run
from tests.own_bots import bot_folder  # noqa: F401

pytestmark = pytest.mark.usefixtures("bot_folder")


def match_with(bot, *words):
    return run("match", "harmonies", "--seats", f"random,{bot}", "--seed", 5, *words)


def results_of(outcome):
    assert outcome.code == 0, outcome.err
    return [(game["finished"], game["totals"]) for game in json.loads(outcome.out)["games"]]


def test_a_bot_in_the_current_folder_plays_the_same_in_workers():
    alone = match_with("My_bots:firstMove", "--games", 2, "--json")
    assert "thinking" in alone.err
    assert [finished for finished, _ in results_of(alone)] == [True, True]
    assert results_of(alone) != results_of(match_with("random", "--games", 2, "--json"))
    shared = match_with("My_bots.py:firstMove", "--games", 2, "--jobs", 2, "--json")
    assert results_of(shared) == results_of(alone)


@pytest.mark.parametrize(
    ("bot", "code", "cause"),
    [
        ("nowhere:choose", 2, "no module “nowhere”"),
        ("My_bots:first_move", 2, "My_bots.py: There is no function “first_move”. Did you mean"),
        ("My_bots:", 2, "as module:function"),
        ("bots/mine:choose", 2, "as module:function"),
        ("own", 2, "as module:function"),
        ("needs_more:choose", 2, "No module named 'not_installed' (needs_more.py:1)"),
        ("mistyped:choose", 2, "(mistyped.py, line 1)"),
        ("My_bots:cheats", 1, "“My_bots:cheats” in seat 2 chose the illegal move “win”. That"),
        ("My_bots:divides", 2, "ZeroDivisionError: division by zero (My_bots.py:14)"),
        ("My_bots:exits", 2, "SystemExit"),
        ("My_bots:forgets", 2, "type NoneType, not a Move"),
        ("My_bots:garbles", 2, "malformed Move (Expected `str`, got `int` - at `$.picks[0]`)"),
        ("My_bots:takes_nothing", 2, "takes 0 positional arguments but 3 were given"),
    ],
)
def test_a_faulty_bot_is_explained(bot, code, cause):
    english = match_with(bot)
    assert (english.code, english.out) == (code, "")
    assert cause in english.err

    korean = match_with(bot, "--lang", "ko", "--json")
    report = json.loads(korean.out)
    assert korean.code == code
    assert list(report) == (["illegal", "message"] if code == 1 else ["error"])
    assert re.search("[가-힣]+(니다|세요)", str(report))


@pytest.mark.parametrize("bot", ["My_bots:cheats", "My_bots:divides"])
def test_a_failure_in_a_worker_reads_the_same(bot):
    alone = match_with(bot, "--games", 2)
    shared = match_with(bot, "--games", 2, "--jobs", 2)
    assert alone.err.splitlines()[-1].startswith("Seed 5: ")
    assert (shared.code, shared.err.strip()) == (alone.code, alone.err.splitlines()[-1])


def test_a_bot_that_is_missing_opens_no_window():
    outcome = run("new", "harmonies", "--seats", "human,nowhere:choose")
    assert outcome.code == 2
    assert "no module “nowhere”" in outcome.err


def test_a_save_names_no_code_and_an_edited_one_imports_none(tmp_path):
    assert "Own bot 2: won" in match_with("My_bots:firstMove", "--save-dir", tmp_path).out
    path = tmp_path / "harmonies-5.bgsave"
    assert not re.search("My_bots|firstMove", path.read_text())
    assert "Own bot 2" in run("replay", path).out

    del sys.modules["My_bots"]
    path.write_text(path.read_text().replace('"own"', '"My_bots:cheats"'))
    for command in ("replay", "review"):
        assert "Unknown seat" in run(command, path).err
    assert "My_bots" not in sys.modules
