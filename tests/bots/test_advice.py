"""Hints and reviews, in every game. The thinking is capped at once, to keep the search tiny."""

from math import inf

import pytest

from boardgames_qt.bots import review
from boardgames_qt.bots.advice import ADVISING_LEVEL, HintQuestion
from boardgames_qt.bots.levels import question_for
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.ark_nova.secrets import every_card
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase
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
        assert all(worded(match, [*hint.words, *hint.reasons]))
        if len(match.steps) % 10 == 0:
            real, match.state = match.state, match.rules.deal(view, chance)
            assert hint_for(match) == hint
            match.state = real
        move = question_for(match, "easy").answer()
        remarks = [*advisor.remarks(view, decision), *advisor.remarks_on(view, move)]
        assert all(worded(match, [advisor.describe(view, move), *(r.phrase for r in remarks)]))
        match.submit(move)


@pytest.mark.parametrize("game", GAMES)
def test_a_review_finds_a_careless_players_turns_and_leaves_the_game_alone(game, monkeypatch):
    monkeypatch.setattr(review, "ADVISING_LEVEL", "easy")
    match = new_match(game, "human,easy", seed=2)
    play_until(match, lambda m: min(m.state.turns) >= 8, "random")
    states = [match.rules.copy(state) for state in match.states()]
    questions = list(review.turn_questions(match, review.seats_to_review(match)))
    findings = review.costliest(question.answer() for question in questions)
    assert findings
    assert [f.loss for f in findings] == sorted((f.loss for f in findings), reverse=True)
    for finding in findings:
        assert finding.seat == match.steps[finding.step].seat == 0
        assert match.rules.check(states[finding.step], finding.better_moves[0]) is None
        assert all(worded(match, [finding.played, finding.better, finding.why]))
    assert match.states() == states


def cards_named(phrase):
    yield from phrase.values.get("cards", ())
    for value in phrase.values.values():
        if isinstance(value, Phrase):
            yield from cards_named(value)


@pytest.fixture
def careless_zoo(monkeypatch):
    monkeypatch.setattr(review, "ADVISING_LEVEL", "easy")
    match = new_match("ark_nova", "human,easy", seed=2)
    return play_until(match, lambda m: min(m.state.turns) >= 25, "random")


def test_no_unseen_card_sways_a_loss_or_a_reason(careless_zoo, monkeypatch):
    monkeypatch.setattr(review, "ADVISING_LEVEL", "normal")  # what it draws sways its turn
    monkeypatch.setattr(review, "_LEAST_LOSS", -inf)  # so that every turn gives a finding
    rules, states = careless_zoo.rules, careless_zoo.states()
    compared = 0
    for question in review.turn_questions(careless_zoo, [0]):
        before_the_refill = states[question.step + len(question.moves) - 1]
        is_whole_turn = rules.decision(before_the_refill).ends_turn
        if is_whole_turn and before_the_refill.chance.reveals == question.state.chance.reveals:
            finding = question.answer()
            for seed in range(2):
                dealt_again = rules.deal(rules.view(question.state, 0), Chance(seed))
                assert question._replace(state=dealt_again).answer() == finding
            compared += 1
    assert compared > 10


def test_a_reason_names_only_cards_that_the_seat_knew_at_the_time(careless_zoo):
    answers = (question.answer() for question in review.turn_questions(careless_zoo, [0]))
    named = [(f.step, card) for f in filter(None, answers) for card in cards_named(f.why)]
    assert named
    for step, card in named:
        assert card in every_card(careless_zoo.rules.view(careless_zoo.states()[step], 0))


def test_an_unfinished_game_between_people_is_not_judged():
    match = play_until(new_match("alhambra", "human,human"), lambda m: len(m.steps) > 20)
    assert review.seats_to_review(match) == []
    assert review.seats_to_review(play_until(match, lambda m: False)) == [0, 1]
