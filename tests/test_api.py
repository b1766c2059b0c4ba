import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from boardgames_qt import api

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def python(*words, folder):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    return subprocess.check_output([sys.executable, *words], cwd=folder, env=environment, text=True)


def test_the_example_in_the_docs_runs_and_takes_a_seat(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "my_bot.py").write_text(example)
    *log, totals = python("my_bot.py", folder=tmp_path).splitlines()
    assert any(line.startswith("Own bot 1 ") for line in log)
    own, rival = json.loads(totals)
    assert own > rival
    match, replayed = api.open_match(str(tmp_path / "my_game.bgsave"))
    assert match.finished and replayed

    (command,) = re.findall(r"^    boardgames (.*)", PAGE, re.MULTILINE)
    output = python("-m", "boardgames_qt", *command.split(), "--json", folder=tmp_path)
    assert json.loads(output)["games"][0]["totals"] == [own, rival]


def test_a_game_through_the_api_loads_no_qt(tmp_path):
    program = """
import sys
from boardgames_qt import api
api.play(api.new_match("alhambra", ["easy"] * 3), max_turns=1)
print([name for name in sys.modules if name.startswith(("PySide6", "shiboken6"))])
"""
    assert python("-c", program, folder=tmp_path) == "[]\n"


def test_the_hook_follows_every_move():
    match = api.new_match("alhambra", ["easy", "random"], seed=1)
    seen = []
    report = api.play(match, on_step=lambda m, step: seen.append((len(m.steps), step)), max_turns=3)
    assert seen == list(enumerate(match.steps, 1))
    assert (report.finished, min(report.turns)) == (False, 3)


def test_play_stops_for_a_person():
    match = api.new_match("harmonies", [api.Seat("human", "Ana"), "easy"], 1, {"spirits": False})
    for _ in range(12):
        api.play(match)
        assert match.decision.seat == 0
        match.submit(match.decision.nth(0))
    assert match.state.turns[1] > 0


@pytest.mark.parametrize("kind", ["own", "random"])
def test_a_bot_gets_its_seats_view_and_never_the_state(kind):
    match = api.new_match("alhambra", [kind, "easy", "easy"], seed=1)

    def bot(view, decision, chance):
        assert view == match.view(0) != match.state
        return decision.sample(chance)

    assert api.play(match, {0: bot}, max_turns=2).turns[0] >= 2


def test_a_bots_exception_is_the_cause_and_the_match_can_go_on():
    match = api.new_match("harmonies", ["own"], seed=1)
    with pytest.raises(api.BotError, match="seat 1 raised an exception: KeyError") as raised:
        api.play(match, {0: lambda *_: {}["key"]})
    assert isinstance(raised.value.__cause__, KeyError)
    assert api.play(match, {0: api.bots_of("harmonies")["easy"]}).finished


@pytest.mark.parametrize("game", api.GAMES)
def test_any_illegal_move_is_worded_and_changes_nothing(game):
    match = api.new_match(game, ["easy", "easy"], seed=1)
    refused = []

    def try_junk(match, step):
        kind = match.decision.nth(0).kind
        before = match.rules.copy(match.state)
        for junk in (api.Move(kind, "?", "?", ("?",), -7), api.Move(kind, "?"), api.Move("{0}")):
            with pytest.raises(api.IllegalMove) as raised:
                api.play(match, {match.decision.seat: lambda *_, junk=junk: junk})
            refused.append(api.explain(raised.value, "ko"))
            assert str(junk) in str(raised.value)
        assert match.state == before

    api.play(match, on_step=try_junk, max_turns=6)
    assert len(refused) > 30


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.new_match("harmony", ["easy"]), "Did you mean “harmonies”?"),
        (lambda: api.new_match("harmonies", ["a:b"]), "Unknown seat"),
        (lambda: api.new_match("harmonies", ["easy"], seed=-1), "seed: Expected a whole number"),
        (lambda: api.play(api.new_match("harmonies", ["own"])), "Seat 1 is for a bot of your own"),
        (lambda: api.play(api.new_match("harmonies", ["easy"]), {1: print}), "seat index 1"),
        (lambda: api.narrator_for(api.new_match("harmonies", ["easy"]), "fr"), "en, ko"),
        (lambda: api.open_match("gone.bgsave"), "no such file"),
    ],
)
def test_unusable_input_is_explained(call, cause):
    with pytest.raises(api.InputError) as raised:
        call()
    assert cause in api.explain(raised.value)
    assert str(raised.value) == api.explain(raised.value)


def test_a_bot_that_changes_its_view_changes_nothing_in_the_match():
    def honest(view, decision, chance):
        return decision.sample(chance)

    def scribbler(view, decision, chance):
        for scoring in view.scorings:
            scoring.points["wall"][decision.seat] = 99
        return honest(view, decision, chance)

    matches = [api.new_match("alhambra", ["own", "random"], seed=1) for _ in range(2)]
    for match, bot in zip(matches, (honest, scribbler), strict=True):
        api.play(match, {0: bot})
    assert matches[0].state.scorings
    assert matches[0].state == matches[1].state
