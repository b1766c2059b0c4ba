"""A save opens, or says why not; either way the file is left as it was."""

import json
from functools import cache

import pytest

from boardgames_qt.models import migrations, saves
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.models.registry import GAMES, rules_of
from boardgames_qt.models.saves import (
    MAX_BYTES,
    encode_match,
    open_match,
    read_summary,
    save_match,
)

SEATS = (Seat("human", "민준 <b>{0}🙂"), Seat("easy"))


def play_on(match, moves):
    chance = Chance(len(match.steps))
    for _ in range(moves):
        if match.decision is not None:
            assert not isinstance(match.submit(match.decision.sample(chance)), Refusal)
    return match


def played(game="alhambra", moves=30):
    return play_on(Match(rules_of(game), GAMES[game].setup(SEATS, {"takeback": "true"}, 5)), moves)


@cache
def saved(game="alhambra", moves=30):
    return encode_match(played(game, moves))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.bgsave"


def edited(path, edit, **how):
    save = json.loads(saved(**how))
    edit(save)
    path.write_text(json.dumps(save), encoding="utf-8")
    return path


def complaint(path, read=open_match):
    before = path.read_bytes()
    with pytest.raises(InputError) as caught:
        read(path)
    assert all(str(path) in Translator(language).error(caught.value) for language in LANGUAGES)
    assert path.read_bytes() == before
    return caught.value.phrase.key.removeprefix("core.error.")


def test_a_save_restores_the_game_its_log_and_its_history(path):
    match = played()
    match.take_back()
    save_match(match, path)
    opened, replayed = open_match(path)
    assert replayed
    assert (opened.setup, opened.state) == (match.setup, match.state)
    assert list(opened.log(0)) == list(match.log(0))
    for one in (match, opened):
        one.take_back()
    assert opened.state == match.state


def test_a_summary_tells_how_the_game_stands(path):
    match = played(moves=5000)
    save_match(match, path)
    summary = read_summary(path)
    assert (summary.finished, summary.setup()) == (True, match.setup)
    assert summary.totals == [score.total for score in match.rules.scores(match.state)]
    assert summary.winners == match.rules.winners(match.state)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_survives_an_editor(path, encoding):
    text = json.dumps(json.loads(saved()), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert encode_match(open_match(path).match) == saved()


def test_a_save_cut_anywhere_is_called_cut_short(path):
    for length in [*range(1, 200), *range(200, len(saved()), 97), len(saved()) - 1]:
        path.write_bytes(saved()[:length])
        assert complaint(path) == "cut_short", length


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty_file"),
        (b"game: alhambra", "not_a_save"),
        (b'{"format": "other"}', "not_a_save"),
        (b"[1, 2]", "not_a_save"),
        (b"\x89PNG\xff\xff", "not_a_save"),
        (b"\0" * 512, "not_a_save"),
        (b'{"format":"boardgames-save","x":' + b"[" * 100_000, "damaged_save"),
        (b'{"format":"boardgames-save","version":2,"seats":"another shape"}', "newer_save"),
        (b" " * (MAX_BYTES + 1), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(path, content, cause):
    path.write_bytes(content)
    assert complaint(path) == complaint(path, read_summary) == cause


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 0}, "damaged_save"),
        ({"seed": "five"}, "damaged_save"),
        ({"game": "chess"}, "unknown_game"),
        ({"seats": []}, "player_count"),
        ({"seats": [{"kind": "cat"}] * 2}, "unknown_seat"),
        ({"options": {"speed": "1"}}, "unknown_option"),
    ],
)
def test_an_edited_set_up_is_refused(path, change, cause):
    edited(path, lambda save: save.update(change))
    assert complaint(path) == complaint(path, read_summary) == cause


@pytest.mark.parametrize(
    "change",
    [{"totals": [1]}, {"totals": [1, 10**30]}, {"turns": []}, {"turns": [0, -1]}, {"winners": [2]}],
)
def test_a_summary_that_does_not_follow_its_seats_is_refused_but_the_game_opens(path, change):
    assert complaint(edited(path, lambda s: s.update(change)), read_summary) == "damaged_save"
    assert open_match(path).replayed


WIDER_SCORING = {"number": 1, "counts": {}, "points": {"moat": [1]}}
IMPOSSIBLE = {
    "a tile lost": lambda state: state["bag"].pop(),
    "a card doubled": lambda state: state["hands"][0].append(state["display"][0]),
    "an unknown tile": lambda state: state["reserves"][0].append("moat-1"),
    "a tile adrift": lambda state: state["palaces"][0].append([30, 30, state["bag"].pop()]),
    "an absent seat": lambda state: state.update(seat=2),
    "negative turns": lambda state: state.update(turns=[-1, 0]),
    "no generator": lambda state: state["chance"].update(generator=None),
    "an extra scoring": lambda state: state["scorings"].append(WIDER_SCORING),
}


@pytest.mark.parametrize("edit", IMPOSSIBLE.values(), ids=IMPOSSIBLE)
def test_an_impossible_snapshot_is_refused(path, edit):
    assert complaint(edited(path, lambda save: edit(save["snapshot"]))) == "impossible_save"


@pytest.mark.parametrize(
    "edit",
    [lambda save: save["moves"][3][1].update(kind="retired"), lambda save: save.update(seed=6)],
    ids=["a move is refused", "the deal differs"],
)
def test_when_moves_no_longer_replay_only_stepping_back_is_lost(path, edit):
    original, (opened, replayed) = played(), open_match(edited(path, edit))
    assert (replayed, opened.can_undo, opened.can_take_back) == (False, False, False)
    assert list(opened.log(0)) == list(original.log(0))
    save_match(play_on(opened, 10), path)
    assert open_match(path).match.state == play_on(original, 10).state


def test_log_lines_that_this_version_cannot_word_are_left_out(path):
    def edit(save):
        save["seed"] += 1
        save["log"][1] += [{"kind": "retired"}, {"kind": "took"}, {"kind": "starts", "seat": 7}]

    assert list(open_match(edited(path, edit)).match.log(0)) == list(played().log(0))


def test_a_save_with_bytes_changed_is_refused_or_opens(path):
    chance, outcomes = Chance(2), set()
    for _ in range(150):
        content = bytearray(saved())
        content[chance.below(len(content))] = chance.below(256)
        path.write_bytes(content)
        try:
            outcomes.add(open_match(path).match.finished)
        except InputError as error:
            outcomes.add(error.where)
    assert outcomes == {False, str(path)}


@pytest.fixture
def format_3(monkeypatch):
    """Two made-up earlier formats: the first called the seed `deal`, and both the bag `sack`."""

    def rename_the_seed(save):
        save["seed"] = save.pop("deal")

    def rename_the_bag(save):
        assert "deal" not in save
        save["snapshot"]["bag"] = save["snapshot"].pop("sack")

    saved()
    monkeypatch.setattr(migrations, "MIGRATIONS", [rename_the_seed, rename_the_bag])
    monkeypatch.setattr(saves, "VERSION", 3)


def into_format_2(save):
    save["snapshot"]["sack"] = save["snapshot"].pop("bag")
    save["version"] = 2


def into_format_1(save):
    into_format_2(save)
    save["deal"] = save.pop("seed")
    save["version"] = 1


@pytest.mark.usefixtures("format_3")
@pytest.mark.parametrize(
    "edit", [into_format_1, into_format_2, lambda save: save.update(version=3)]
)
def test_an_earlier_format_goes_through_each_later_migration(path, edit):
    before = edited(path, edit).read_bytes()
    opened, replayed = open_match(path)
    assert replayed
    assert opened.state == played().state
    assert (read_summary(path).seed, read_summary(path).version) == (5, 3)
    assert json.loads(encode_match(opened))["version"] == 3
    assert path.read_bytes() == before


@pytest.mark.usefixtures("format_3")
@pytest.mark.parametrize(
    ("version", "cause"), [(0, "damaged_save"), (1, "damaged_save"), (4, "newer_save")]
)
def test_a_save_that_no_migration_fits_is_refused(path, version, cause):
    edited(path, lambda save: save.update(version=version))
    assert complaint(path) == complaint(path, read_summary) == cause
