"""How a review judges turns, and what it says of the game."""

import pytest

from boardgames_qt.bots.comparison import Comparison
from boardgames_qt.bots.playouts import Fork, quick_bot
from boardgames_qt.bots.review import Finding, Review, seats_to_review, turn_questions
from boardgames_qt.bots.verdict import verdict
from boardgames_qt.models.ark_nova.secrets import every_card
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.registry import GAMES
from tests.bots.hasty_review import hasten
from tests.bots.test_advice import worded
from tests.views.driver import new_match, play_until


def careless(game, turns):
    match = new_match(game, "human,easy", seed=2)
    return play_until(match, lambda m: min(m.state.turns) >= turns, "random")


def finished(game, seats="human,easy", seed=1):
    return play_until(new_match(game, seats, seed), lambda m: False)


def margin(match, seat):
    totals = [score.total for score in match.rules.scores(match.state)]
    return totals.pop(seat) - max(totals)


@pytest.mark.parametrize("game", GAMES)
def test_a_review_lists_legal_worded_turns_and_leaves_the_game_alone(game, monkeypatch):
    hasten(monkeypatch)
    match = careless(game, 6)
    states = [match.rules.copy(state) for state in match.states()]
    review = Review(match)
    progress = list(review.run())
    assert progress == sorted(progress)
    assert progress[-1] == 1
    losses = [finding.loss for finding in review.findings]
    assert losses
    assert losses == sorted(map(round, losses), reverse=True)
    for finding in review.findings:
        assert finding.seat == match.steps[finding.step].seat == 0
        branch = match.branch(finding.step)
        assert all(isinstance(branch.submit(move), list) for move in finding.better_moves)
        assert all(worded(match, [finding.played, finding.better, finding.why]))
    assert match.states() == states


@pytest.fixture
def last_turn():
    """A game of Harmonies whose first seat has just filled its board."""
    match = play_until(new_match("harmonies", "human,human", seed=2), lambda m: m.state.last_round)
    return play_until(match, lambda m: not m.state.seats_to_follow)


def test_the_loss_of_a_games_last_turn_is_the_change_in_its_final_margin(last_turn):
    match = last_turn
    play_until(match, lambda m: False, "random")
    finding = list(turn_questions(match, [0, 1]))[-1].answer()
    better = match.branch(finding.step)
    for move in finding.better_moves:
        better.submit(move)
    assert better.finished
    assert finding.loss == margin(better, finding.seat) - margin(match, finding.seat) > 0


def test_a_playout_counts_the_rivals_reply_and_the_end(last_turn):
    *_, question = turn_questions(last_turn, [last_turn.state.first])
    fork = Fork("harmonies", question.view, question.seat, quick_bot("harmonies"))
    playout = fork.play(question.moves, deal=1)
    assert playout.turns == 2
    assert playout.margin < margin(last_turn, question.seat)


def test_the_same_moves_on_the_same_deal_end_alike_and_on_another_not():
    question = next(turn_questions(careless("alhambra", 2), [0]))
    fork = Fork("alhambra", question.view, 0, quick_bot("alhambra"), rounds=3)
    first, again, other = (fork.play(question.moves, deal) for deal in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("gains", "is_sure"),
    [([6, 4, 7, 3] * 2, True), ([30, -20, 25, -15] * 2, False), ([1] * 8, False)],
)
def test_a_review_is_silent_on_a_gain_that_is_small_or_may_be_luck(gains, is_sure):
    assert Comparison(gains).is_sure == is_sure


def test_no_unseen_card_sways_a_finding_or_is_named_in_it(monkeypatch):
    hasten(monkeypatch, "normal")  # what it draws sways its turn
    match = careless("ark_nova", 14)
    named = []
    for question in turn_questions(match, [0]):
        finding = question.answer()
        dealt_again = match.rules.deal(question.view, Chance(1))
        assert question._replace(state=dealt_again).answer() == finding
        cards = list(cards_named(finding.why)) if finding else []
        assert set(cards) <= set(every_card(question.view))
        named += cards
    assert named


def cards_named(phrase):
    yield from phrase.values.get("cards", ())
    for value in phrase.values.values():
        if isinstance(value, Phrase):
            yield from cards_named(value)


def test_an_unfinished_game_between_people_is_not_judged():
    match = play_until(new_match("alhambra", "human,human"), lambda m: len(m.steps) > 20)
    assert seats_to_review(match) == []
    assert Review(match).errand is None
    assert seats_to_review(play_until(match, lambda m: False)) == [0, 1]


def said(match, seat, *losses):
    blank = Phrase("advice.no_reason")
    findings = [Finding(seat, 3, 0, loss, blank, blank, blank, []) for loss in losses]
    sentences = verdict(match, seat, findings)
    assert len(worded(match, sentences)) == len(LANGUAGES) * len(sentences)
    return " ".join(map(Narrator("en", match.rules, ["A", "B"]).phrase, sentences))


def test_the_verdict_sets_the_cost_of_the_turns_against_the_gap():
    match = finished("alhambra")
    (winner,) = match.winners()
    gap = margin(match, winner)
    assert f"won by {gap} points. No turn stands out" in said(match, winner)
    assert f"lost by {gap} points" in said(match, 1 - winner, gap, 2)
    assert "could well have been won" in said(match, 1 - winner, gap, 2)
    assert "would not have won it" in said(match, 1 - winner, gap - 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_somebody_resigned_is_reviewed_up_to_there(game, monkeypatch):
    hasten(monkeypatch)
    match = careless(game, 3)
    assert said(match, 0).startswith("The game is still on.")
    match.resign(0)
    review = Review(match)
    list(review.run())
    assert review.findings
    assert said(match, 0).startswith(f"A resigned in turn {match.state.turns[0] + 1}.")


def test_a_playout_stops_at_the_end_of_a_challenges_game():
    match = play_until(
        new_match("ark_nova", "human", challenge="true"), lambda m: m.state.turns[0] == 25
    )
    fork = Fork("ark_nova", match.view(0), 0, quick_bot("ark_nova"))
    assert fork.play([], deal=1).turns == 2
