"""Hints and the coach, in every game. The thinking is capped at once, to keep the search tiny."""

import pytest

from boardgames_qt.bots.advice import ADVISING_LEVEL, HintQuestion
from boardgames_qt.bots.levels import question_for
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.registry import GAMES
from tests.views.driver import new_match, play_until


def worded(match, phrases):
    voices = [Narrator(language, match.rules, ["A", "B"]) for language in LANGUAGES]
    return [voice.phrase(phrase) for voice in voices for phrase in phrases]


def hint_for(match):
    return HintQuestion(question_for(match, ADVISING_LEVEL, seconds=0)).answer()


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_worded_and_blind_to_secrets(game):
    match, advisor, chance = new_match(game, "human,human", seed=3), advisor_of(game), Chance(3)
    while (decision := match.decision) is not None:
        hint, view = hint_for(match), match.view(decision.seat)
        assert match.rules.check(match.state, hint.moves[0]) is None
        assert hint.reasons
        assert all(worded(match, [*hint.words, *hint.reasons]))
        if len(match.steps) % 10 == 0:
            real, match.state = match.state, match.rules.deal(view, chance)
            assert hint_for(match) == hint
            match.state = real
        move = question_for(match, "easy").answer()
        remarks = [*advisor.remarks(view, decision), *advisor.remarks_on(view, move)]
        assert all(worded(match, [advisor.describe(view, move), *(r.phrase for r in remarks)]))
        match.submit(move)


def test_a_hint_to_discard_names_a_card_that_another_discard_would_lose():
    match = new_match("ark_nova", "human,human", seed=3)
    play_until(match, lambda m: m.decision.values.get("about") == "hand_limit")
    hint = hint_for(match)
    (reason,) = hint.reasons
    spared = set(reason.values["other"].values["cards"]) - set(hint.moves[0].picks)
    why = Narrator("en", match.rules, ["A", "B"])
    assert any(why.piece(card) in why.phrase(reason.values["reasons"]) for card in spared)


# Remarks that propose no move.
WARNINGS = {
    "walled_in", "fits_nowhere", "keep_playable", "card_needs", "card_ready", "too_many_cards",
    "rival_near_end", "rival_at_end", "last_turn", "draft",
}  # fmt: skip


@pytest.mark.parametrize(
    ("game", "options", "expected"),
    [
        ("alhambra", {}, {"overpaid"}),
        ("harmonies", {"spirits": "true"}, {"cube", "ready_card"}),
        ("harmonies", {"side": "B"}, {"cube"}),
        ("ark_nova", {}, {"project", "idle_worker"}),
        ("ark_nova", {"marine_worlds": "true"}, {"project"}),
    ],
)
def test_whatever_the_coach_proposes_can_be_played(game, options, expected):
    advisor, proposed = advisor_of(game), set()
    for seed in (1, 2):
        match = new_match(game, "human,human", seed, **options)
        while (decision := match.decision) is not None:
            view = match.view(decision.seat)
            move = question_for(match, "easy" if len(match.steps) % 4 else "random").answer()
            for remark in (*advisor.remarks(view, decision), *advisor.remarks_on(view, move)):
                name = remark.phrase.key.rpartition(".")[2]
                assert bool(remark.moves) != (name in WARNINGS)
                state = match.rules.copy(match.state)
                for step in remark.moves:
                    assert isinstance(match.rules.apply(state, step), list), (remark, step)
                proposed.add(name)
            match.submit(move)
    assert proposed >= expected
