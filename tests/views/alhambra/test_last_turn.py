"""The turn after which the bag cannot fill the market, and the tiles that are then handed out."""

import pytest

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.table.text import cut_texts
from tests.views.alhambra.positions import position

# Seat 0 buys the Florin tile. Seat 1 is the richest in Dirham, seat 2 in Ducat, and Denar is tied.
HANDS = [
    ("denar-4a", "dirham-3a", "florin-4a", "florin-5a", "florin-8a"),
    ("denar-1a", "denar-3a", "dirham-2a", "dirham-9a"),
    ("ducat-9a",),
]


def buy_the_florin_tile(driver, cards=("florin-4a", "florin-8a")):
    assert driver.table.submit(Move("buy", "garden-9-E", "1,0", cards))


def last_turn(tiles_in_bag=0):
    match = position(hands=HANDS)
    del match.state.bag[tiles_in_bag:]
    return match


def announced(driver):
    """The title of each announcement, as they are put away."""
    titles = []
    while title := driver.sprite("scoring:title"):
        titles.append(title.art.text)
        driver.click("scoring:done")
    return titles


@pytest.mark.parametrize(("tiles_in_bag", "ends"), [(0, "end the game"), (1, "end turn")])
def test_every_button_that_would_end_the_game_says_so(sit_at, tiles_in_bag, ends):
    driver = sit_at(last_turn(tiles_in_bag))
    assert "last turn" not in driver.prompt()
    buy_the_florin_tile(driver)
    assert driver.sprite("button:build_and_end").art.text == f"Place and {ends}"
    assert ("last turn" in driver.prompt()) == (tiles_in_bag == 0)
    driver.drag("garden-9-E", "0,1")
    assert driver.sprite("button:end_turn").art.text == ends.capitalize()
    driver.click("button:end_turn")
    assert (driver.session.view.phase == "leftover") == (tiles_in_bag == 0)


def test_the_hands_are_compared_before_the_final_scoring(sit_at):
    driver = sit_at(last_turn())
    buy_the_florin_tile(driver)
    driver.click("button:build_and_end")
    shown = driver.layer("table")

    def totals(currency):
        return [shown[f"leftovers:{currency}:{seat}:total"].art.total for seat in range(3)]

    assert "leftovers:florin" not in shown
    assert totals("dirham") == [3, 11, 0]
    assert totals("denar") == [4, 4, 0]
    assert {"leftovers:dirham:1:dirham-2a", "leftovers:dirham:1:dirham-9a"} <= shown.keys()
    assert shown["leftovers:dirham:verdict"].art.text == "Goes to Rookie Rabbit"
    assert shown["leftovers:denar:verdict"].art.text == "A tie, so nobody gets it"
    assert {id_ for id_ in shown if id_.endswith(":won")} == {
        "leftovers:dirham:1:won",
        "leftovers:ducat:2:won",
    }
    session = driver.session
    while not session.match.finished:
        session._record(session.match.submit(session.match.decision.moves[0]))
    assert announced(driver) == ["The last market", "Final scoring"]
    driver.click("scorings")
    assert announced(driver) == ["The last market", "Final scoring"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_six_hands_fit_the_smallest_window(sit_at, settings, language):
    settings.choose_language(language)
    match = position(hands=[*HANDS, (), (), ()], seats=",".join(["human", *["easy"] * 5]))
    match.state.bag.clear()
    driver = sit_at(match, (1366, 720))
    cut_texts.clear()
    buy_the_florin_tile(driver)
    driver.click("button:build_and_end")
    driver.view.grab()
    assert driver.view.canvas.contains(driver.sprite("scoring").rect)
    assert not driver.sprite("scoring").rect.intersects(driver.table.log_area())
    assert not cut_texts


def verdicts(driver):
    return {id_ for id_ in driver.layer("table") if id_.startswith("verdict:")}


def test_the_markets_verdicts_go_when_buying_is_over_and_return_for_the_next_turn(sit_at):
    driver = sit_at(position(hands=HANDS))
    buy_the_florin_tile(driver, ("florin-4a", "florin-5a"))
    assert len(verdicts(driver)) == 6  # an exact payment gives another action
    driver.drag("ducat-8a", "hand")
    assert not verdicts(driver)
    driver.click("button:build_and_end")
    assert len(verdicts(driver)) == 8


def test_there_are_no_verdicts_once_a_rival_has_brought_on_the_end(sit_at):
    match = last_turn()
    match.state.seat = 1
    driver = sit_at(match)
    assert verdicts(driver)
    driver.session._record(match.submit(Move("buy", "tower-11", "", HANDS[1][2:])))
    assert not verdicts(driver)
    assert driver.sprite("supply:outlook").art.text == "This is the last turn of the game"
