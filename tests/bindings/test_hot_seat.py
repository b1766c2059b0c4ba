"""Whose secrets a session shows when several people share the screen, with a curtain."""

import pytest

from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.values import Move
from tests.views.driver import new_match, play_until

pytestmark = pytest.mark.usefixtures("curtain")


def make_a_move(session):
    session.lift_curtain()
    assert session.submit(question_for(session.match, "easy").answer()) is None


def finish_turn(session):
    seat = session.deciding_seat
    while session.deciding_seat == seat:
        make_a_move(session)


def shows_nobodys_view(session):
    return session.viewer is None and session.view == session.match.view(None)


@pytest.fixture(params=["alhambra", "ark_nova"])
def before_the_computer(request, settings, bots):
    """Seat 0 is looking at its hand, and the computer is next."""
    match = new_match(request.param, "human,hard,human", takeback="true")
    play_until(match, lambda m: min(m.state.turns) > 0 and m.decision.seat == 0)
    session = Session(match, settings, bots)
    assert shows_nobodys_view(session)
    session.lift_curtain()
    assert session.viewer == 0
    return session


@pytest.mark.parametrize("seed", [6, 9])
def test_the_last_drafter_is_not_shown_the_deal_without_a_curtain(settings, bots, seed):
    match = new_match("ark_nova", "human,human,hard", seed, map="draft")
    session = Session(play_until(match, lambda m: m.decision.seat != 2), settings, bots)
    for _ in range(2):
        assert session.curtain_for is None, "the maps are no secret"
        make_a_move(session)
    assert session.deciding_seat == 2
    assert shows_nobodys_view(session)
    assert not any(event.secret for event in [*session.log(), *session.recent_events()])


def test_a_hand_is_hidden_as_soon_as_the_turn_passes_to_the_computer(before_the_computer):
    session = before_the_computer
    finish_turn(session)
    assert session.deciding_seat == 1
    assert shows_nobodys_view(session)
    assert session.curtain_for is None, "everybody watches the computer play"
    session.settings.choose_language("ko")
    assert shows_nobodys_view(session)


def test_a_take_back_from_the_computers_turn_drops_the_curtain(before_the_computer):
    session = before_the_computer
    finish_turn(session)
    session.take_back()
    assert session.curtain_for == 0
    assert shows_nobodys_view(session)


def test_the_autopilot_shows_no_hand(before_the_computer):
    session = before_the_computer
    session.set_autopilot(True)
    session.lift_curtain()
    assert shows_nobodys_view(session)
    session.set_autopilot(False)
    assert session.curtain_for == 0


def test_a_hand_stays_up_through_its_own_moves_and_undos(before_the_computer):
    session = before_the_computer
    make_a_move(session)
    assert session.viewer == 0
    session.undo()
    session.settings.choose_language("ko")
    assert session.viewer == 0


def test_the_last_hand_is_hidden_when_the_game_ends(settings, bots):
    match = play_until(new_match("alhambra", "human,human"), lambda m: False)
    last_move = match.steps[-1].move
    match.rewind(len(match.steps) - 1)
    session = Session(match, settings, bots)
    session.lift_curtain()
    session.submit(last_move)
    assert match.finished
    assert shows_nobodys_view(session)


def test_undoing_back_to_a_secret_that_no_curtain_has_covered_drops_one(settings, bots):
    match = new_match("harmonies", "human,human", spirits="true")
    match.submit(Move("spirit", match.state.offered[0]))
    session = Session(match, settings, bots)
    assert session.curtain_for is None
    session.undo()
    assert session.curtain_for == match.decision.seat
    assert shows_nobodys_view(session)
