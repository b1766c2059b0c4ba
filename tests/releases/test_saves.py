"""Every save of a release opens with its whole history, and stands as it did."""

import json
from itertools import chain
from pathlib import Path

import pytest

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.registry import GAMES
from boardgames_qt.models.saves import open_match
from tests.models.asking_steps import ASKING_STEPS
from tests.releases.facts import plain, standing_of
from tests.releases.kept import kept_saves
from tests.views.driver import play_until

BEFORE_ANY_RELEASE = Path(__file__).parent / "earlier"
STEPS_SINCE_THE_LAST_RELEASE = {
    "draft_pick", "draft_keep", "next_game", "choose", "claim_area", "area_reward", "symbiosis",
    "split", "unhouse", "mark", "take_sponsor", "rescue", "shark_attack", "keep_sponsor",
    "recall", "glide", "adapt", "store", "discard_sponsor", "extra_shift", "donate", "expedition",
    "cut_down", "grow", "lift", "put_back",
}  # fmt: skip
# By save, the corrected rule that changes its course. Such a game opens, but cannot step back.
CHANGED_BY_A_RULE: dict[str, str] = {}
# By save, the corrected rule that changes the answers to its open question.
ANSWERS_CHANGED_BY_A_RULE: dict[str, str] = {}
# By save, how many answers join its moves because a corrected rule asks what went unasked.
ANSWERS_SUPPLIED = {"ark_nova-finished-4": 2}


def assert_same_log(match, stored_log):
    """An event may have come to say more than it did, but nothing else."""
    log = plain([match.opening, *(step.events for step in match.steps)])
    if len(log) > len(stored_log):  # a supplied answer takes some events of the move before it
        log, stored_log = [list(chain(*log))], [list(chain(*stored_log))]
    for events, stored_events in zip(log, stored_log, strict=True):
        assert [e["kind"] for e in events] == [e["kind"] for e in stored_events]
        for event, stored in zip(events, stored_events, strict=True):
            for field in ("seat", "secret", "seen_by"):
                assert event.get(field) == stored.get(field)
            assert event.get("values", {}).items() >= stored.get("values", {}).items()


@pytest.mark.parametrize("game", GAMES)
def test_saves_are_kept_at_every_asking_step_and_at_the_end(game):
    released = ASKING_STEPS[game] - STEPS_SINCE_THE_LAST_RELEASE
    names = {name for _, name in kept_saves()}
    assert {f"{game}-{step}" for step in [*released, "finished-1"]} <= names


@pytest.mark.parametrize(("release", "name"), kept_saves(), ids=str)
def test_a_save_opens_with_its_history(release, name, tmp_path):
    stored = json.loads(release.save(name))
    match, replayed = release.open_save(name, tmp_path)
    assert replayed == match.is_replayable == (name not in CHANGED_BY_A_RULE)
    assert len(match.steps) == len(stored["moves"]) + ANSWERS_SUPPLIED.get(name, 0)
    made = iter(plain([(step.seat, step.move) for step in match.steps]))
    assert all(move in made for move in stored["moves"])
    assert_same_log(match, stored["log"])

    standing, expected = standing_of(match), release.facts["saves"][name]
    if name in ANSWERS_CHANGED_BY_A_RULE:
        assert standing["moves"] != expected["moves"]
        standing["moves"] = expected["moves"]
    assert standing == expected
    assert [score["total"] for score in standing["scores"]] == stored["totals"]

    names = [seat.name for seat in match.setup.seats]
    for language in LANGUAGES:
        narrator = Narrator(language, match.rules, names)
        assert all(narrator.event(event) for event in match.log(0))


@pytest.mark.parametrize(("release", "name"), kept_saves(), ids=str)
def test_its_snapshot_alone_opens_and_plays_on(release, name, tmp_path):
    """As it must, should a later correction of the rules keep its moves from being replayed."""
    stored = json.loads(release.save(name))
    stored["moves"][0][1] = {"kind": "no longer legal"}
    path = tmp_path / "game.bgsave"
    path.write_text(json.dumps(stored))
    match, replayed = open_match(path)
    assert not replayed
    assert len(list(match.log(0))) == sum(map(len, stored["log"]))
    assert [event.kind for event in match.opening] == [e["kind"] for e in stored["log"][0]]
    assert standing_of(match)["scores"] == release.facts["saves"][name]["scores"]
    assert standing_of(match).get("asks") == release.facts["saves"][name].get("asks")
    play_until(match, lambda m: len(m.steps) >= len(stored["moves"]) + 20)
    match.rules.audit(match.state)


@pytest.mark.parametrize("path", sorted(BEFORE_ANY_RELEASE.iterdir()), ids=lambda path: path.stem)
def test_a_save_from_before_the_first_release_opens_and_plays_to_the_end(path):
    stored = json.loads(path.read_bytes())
    match, replayed = open_match(path)
    assert replayed
    assert [score.total for score in match.rules.scores(match.state)] == stored["totals"]
    assert_same_log(match, stored["log"])
    match.rules.audit(play_until(match, lambda m: False).state)
