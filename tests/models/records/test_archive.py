"""The files are the only truth, and the index only saves time."""

import json
import os
import shutil
import time

import pytest

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.records import archive
from boardgames_qt.models.records.archive import INDEX_NAME, Archive
from boardgames_qt.models.records.cardboard import (
    CardboardGame,
    keep_cardboard_game,
    read_cardboard_game,
)
from boardgames_qt.models.registry import GAMES, tableau_type
from boardgames_qt.models.saves import open_match, save_match
from tests.releases.kept import releases

OLD_ALHAMBRA = "alhambra-20261225-065121-4d3844.bgsave"


@pytest.fixture
def home(tmp_path):
    return releases()[0].unpack("home", tmp_path)


def on_cardboard(**changes):
    scores = [Score(70, {"trees": 30, "animals": 40}), Score(64, {"trees": 14, "animals": 50})]
    facts = {"game": "harmonies", "names": ["Ana", "민준"], "scores": scores, "winners": [0]}
    return CardboardGame(**facts | changes)


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def result_in(home, name):
    return next(result for result in Archive(home).read().results if result.file == name)


def test_the_first_releases_games_get_their_parts_from_their_snapshots(home):
    results, skipped = Archive(home).read()
    assert (len(results), skipped) == (3, [])
    for result in results:
        match = open_match(home / "finished" / result.file).match
        scores = [Score(finisher.total, finisher.parts) for finisher in result.finishers]
        assert scores == match.rules.scores(match.state)
        assert result.tags == ()


def test_a_copied_folder_keeps_its_dates(home, tmp_path):
    match = open_match(home / "finished" / OLD_ALHAMBRA).match
    match.finished_at = 1_900_000_000
    save_match(match, home / "finished" / "renamed.bgsave")
    keep_cardboard_game(home, on_cardboard(ended_at=1_950_000_000))
    copy = shutil.copytree(home, tmp_path / "copy")
    for path in (copy / "finished").iterdir():
        os.utime(path, (5, 5))
    dates = [result.ended_at for result in Archive(copy).read().results]
    begun = [time.mktime((2026, 12, 25, 6, 51, second, 0, 0, -1)) for second in (23, 22, 21)]
    assert dates == [1_950_000_000, 1_900_000_000, *begun]


def test_only_new_and_changed_files_are_read(home, monkeypatch):
    first = Archive(home).read()
    read, original = [], archive.read_result
    monkeypatch.setattr(archive, "read_result", lambda *how: read.append(how[0]) or original(*how))
    assert (Archive(home).read(), read) == (first, [])
    edit(home / "finished" / OLD_ALHAMBRA, totals=[7, 8])
    assert [one.total for one in result_in(home, OLD_ALHAMBRA).finishers] == [7, 8]
    assert [path.name for path in read] == [OLD_ALHAMBRA]
    (home / "finished" / OLD_ALHAMBRA).unlink()
    assert len(Archive(home).read().results) == 2


@pytest.mark.parametrize(
    "spoil", [lambda _: b"", lambda was: was[:-9], lambda was: was.replace(b"tower", b"tover")]
)
def test_a_damaged_index_is_made_anew(home, spoil):
    first = Archive(home).read()
    sound = (home / INDEX_NAME).read_bytes()
    (home / INDEX_NAME).write_bytes(spoil(sound))
    assert Archive(home).read() == first
    assert (home / INDEX_NAME).read_bytes() == sound


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"snapshot": {}}, "core.error.damaged_save"),
        ({"parts": [{}]}, "core.error.damaged_save"),
        ({"finished_at": 10**15}, "core.error.damaged_save"),
        ({"version": 99}, "core.error.newer_save"),
        ({"finished": False}, "records.not_finished"),
    ],
)
def test_a_damaged_file_is_named_and_skipped(home, changes, cause):
    edit(home / "finished" / OLD_ALHAMBRA, **changes)
    results, (skipped,) = Archive(home).read()
    assert len(results) == 2
    assert (skipped.path.name, skipped.error.phrase.key) == (OLD_ALHAMBRA, cause)


def test_a_branch_and_hints_are_marked_for_good(home):
    whole = open_match(home / "finished" / OLD_ALHAMBRA).match
    whole.practice.add("hints")
    path = home / "finished" / "branch.bgsave"
    save_match(whole.branch(len(whole.steps)), path)
    save_match(open_match(path).match, path)
    result = result_in(home, path.name)
    assert (result.tags, result.counts) == (("branch", "hints"), False)


def test_a_lesson_of_the_first_release_is_known_by_its_deal(home):
    guided = releases()[0].facts["home"]["guided"]["file"]
    for path in (home / "games").glob("*.bgsave"):
        assert open_match(path).match.practice == ({"lesson"} if path.name == guided else set())


def test_a_cardboard_game_is_kept_and_can_be_corrected(tmp_path):
    path = keep_cardboard_game(tmp_path, on_cardboard())
    keep_cardboard_game(tmp_path, on_cardboard(options={"side": "B"}), replacing=path)
    (result,) = Archive(tmp_path).read().results
    assert (result.tags, result.counts, result.options["side"]) == (("cardboard",), True, "B")
    assert [(one.seat, one.total, one.has_won) for one in result.finishers] == [
        (Seat("human", "Ana"), 70, True),
        (Seat("human", "민준"), 64, False),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_cardboard_game_keeps_its_position(home, game):
    match = open_match(next((home / "finished").glob(f"{game}-*"))).match
    names = ["Ana", "Bo"][: len(match.setup.seats)]
    tableau = tableau_type(game).of_view(match.view(0), names)
    scores = match.rules.scores(match.state)
    played = on_cardboard(game=game, names=names, scores=scores, position=tableau.content())
    kept = read_cardboard_game(keep_cardboard_game(home, played))
    assert kept.tableau().content() == tableau.content()


@pytest.mark.parametrize("changes", [{"winners": [2]}, {"names": ["A"]}, {"options": {"x": "1"}}])
def test_an_impossible_cardboard_game_is_not_kept(tmp_path, changes):
    with pytest.raises(InputError):
        keep_cardboard_game(tmp_path, on_cardboard(**changes))
    assert not list(tmp_path.iterdir())
