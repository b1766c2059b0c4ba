"""Whole games with the later options: the levels, hints, the coach and the review."""

import pytest

from boardgames_qt.bots import review
from boardgames_qt.bots.advice import HintQuestion
from boardgames_qt.bots.ark_nova.advice import ADVISOR
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.core.chance import Chance
from tests.models.ark_nova.table import NARRATORS, new_match

MARINE = {"marine_worlds": "true"}
LONGEST_GAME = 3000  # moves


def are_worded(*phrases):
    return all(voice.phrase(phrase) for voice in NARRATORS for phrase in phrases)


def play_on(match, level, is_done=lambda match: False):
    while not match.finished and not is_done(match):
        assert len(match.steps) < LONGEST_GAME
        move = question_for(match, level).answer()
        assert match.decision.allows(move)
        match.submit(move)
    return match


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {**MARINE, "seat_1_map": "9", "seat_2_map": "10", "peaceful": "true"}),
        (2, {**MARINE, "seat_1_map": "11", "seat_2_map": "T1", "first_game": "true"}),
        (3, {**MARINE, "seat_1_map": "12", "seat_2_map": "13", "seat_3_map": "14"}),
    ],
)
def test_each_kind_of_question_gets_a_hint_that_no_secret_sways(seats, options):
    """`easy` plays the game, and `normal` is asked whenever a question is of a new kind."""
    match, kinds = new_match(seats, **options), set()

    def is_new(match):
        decision = match.decision
        return (decision.values["about"], *{move.kind: 0 for move in decision.moves}) not in kinds

    def hint():
        return HintQuestion(question_for(match, "normal")).answer()

    while not play_on(match, "easy", is_new).finished:
        decision, real, found = match.decision, match.state, hint()
        kinds.add((decision.values["about"], *{move.kind: 0 for move in decision.moves}))
        view = match.view(decision.seat)
        remarks = (remark.phrase for remark in ADVISOR.remarks(view, decision))
        assert decision.allows(found.moves[0])
        assert are_worded(*found.words, *found.reasons, *remarks)
        match.state = RULES.deal(view, Chance(len(kinds)))
        assert hint() == found
        match.state = real
    RULES.audit(match.state)
    assert ("draft_pick", "choose") in kinds


@pytest.fixture(scope="module")
def challenge():
    match = new_match(1, challenge="true", map_pool="wide", **MARINE)
    return play_on(match, "easy")


def test_normal_finishes_a_challenge_and_beats_easy(challenge):
    match = play_on(new_match(1, challenge="true", map_pool="wide", **MARINE), "normal")
    RULES.audit(match.state)
    assert len(match.state.challenge.scores) == 3
    assert sum(match.state.challenge.scores) > sum(challenge.state.challenge.scores)


def test_a_review_weighs_no_game_of_a_challenge_against_the_next_ones_empty_zoo(challenge):
    questions = review.turn_questions(challenge, [0])
    at_the_ends = [each for each in questions if each.state.solo_turns >= 26]
    assert {each.state.challenge.game for each in at_the_ends} == {0, 1, 2}
    assert all(abs(each.suspicion()) < 30 for each in at_the_ends)
