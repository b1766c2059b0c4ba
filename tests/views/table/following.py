"""Helps the tests of the journal and of staging to play a table without a bot process."""

from boardgames_qt.bots.levels import question_for
from tests.views.driver import new_match

MOST_SEATS = {"alhambra": 6, "harmonies": 4, "ark_nova": 4}


def against_rivals(game, seed=1, seats=None):
    return new_match(game, ",".join(["human"] + ["easy"] * ((seats or MOST_SEATS[game]) - 1)), seed)


def next_move(session):
    return question_for(session.match, "easy").answer()


def move_on(session):
    assert session._record(session.match.submit(next_move(session))) is None


def move_until(session, done):
    while not done():
        move_on(session)


def lines(driver, layer):
    """The sentences on show, by their sprites' ids."""
    return {id_: s.art.text for id_, s in driver.layer(layer).items() if hasattr(s.art, "lines")}
