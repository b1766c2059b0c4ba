"""Saves written by earlier versions. Every later version must open them; never write them anew."""

import json
from pathlib import Path

import pytest

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import open_match
from tests.views.driver import play_until

KEPT = sorted((Path(__file__).parent / "kept_saves").glob("*.bgsave"))


def test_every_game_has_one():
    assert {json.loads(path.read_bytes())["game"] for path in KEPT} == set(GAMES)


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_it_opens_whole_and_plays_to_the_end(path):
    stored, match = json.loads(path.read_bytes()), open_match(path).match
    assert [score.total for score in match.rules.scores(match.state)] == stored["totals"]
    assert (match.state.turns, len(match.steps)) == (stored["turns"], len(stored["moves"]))
    narrator = Narrator("en", match.rules, ["A", "B", "C"])
    assert len([narrator.event(event) for event in match.log(0)]) == sum(map(len, stored["log"]))
    match.rules.audit(play_until(match, lambda m: False).state)
