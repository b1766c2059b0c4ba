"""Resigning and handing a seat over, by mouse; and how players look at the table."""

import pytest
from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.bindings.preferences import HOT_SEAT
from boardgames_qt.models.core.faces import Face
from boardgames_qt.models.core.looks import Look, seat_looks
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES, rules_of
from boardgames_qt.views.shell.results_page import ResultsPage
from boardgames_qt.views.table.text import cut_texts
from tests.views.driver import new_match, play_until
from tests.views.secrecy.twins import held_by
from tests.views.shell.finished import texts_on
from tests.views.shell.pages import pick, press, sit_down

ENTRY = "Resign or hand over…"


def at_seat(match, seat=0):
    return play_until(match, lambda m: min(m.state.turns) >= 1 and m.decision.seat == seat)


def menu_of(driver):
    driver.click("tool:menu")
    return QApplication.activePopupWidget()


def ask_to_leave(driver):
    menu = menu_of(driver)
    entry = next(action for action in menu.actions() if action.text() == ENTRY)
    QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(entry).center())


def log_lines(driver):
    return [row.name(driver.session.narrator) for row in driver.table.journal.chapters.rows]


@pytest.mark.parametrize("game", GAMES)
def test_resigning_ends_the_game_and_puts_it_in_history(window, game):
    driver = sit_down(window, at_seat(new_match(game, "human,easy")))
    ask_to_leave(driver)
    press(window, "resign")
    assert driver.prompt() == "The game is over. Winner: Rookie Rabbit."
    assert log_lines(driver)[-1] == "Player 1 resigned."
    assert driver.table.sheets.opened is None
    (result,) = window.library.archive.read().results
    assert (result.how_left(0), result.ranks()) == ("resigned", [2, 1])
    menu = menu_of(driver)
    assert ENTRY not in [action.text() for action in menu.actions()]
    menu.close()
    driver.click("button:results")
    assert isinstance(window.page, ResultsPage)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_shared_win_names_everybody_and_the_loser_keeps_their_face(window, language):
    driver = sit_down(window, at_seat(new_match("alhambra", "human,easy,easy,easy,normal,hard")))
    look = driver.session.narrator.looks[0]
    ask_to_leave(driver)
    press(window, "resign")
    assert driver.prompt().startswith("The game is over. Joint winners: Rookie Rabbit, ")
    assert driver.session.narrator.looks[0] == look
    window.settings.choose_language(language)
    driver.click("button:results")
    window.grab()
    assert texts_on(window.page.sheet)["headline"] not in cut_texts


def test_going_back_leaves_nothing(window):
    driver = sit_down(window, at_seat(new_match("harmonies", "human,easy")))
    ask_to_leave(driver)
    press(window, "back")
    assert driver.session.match.departures == ()
    assert driver.session.decision is not None


def test_the_computer_plays_on_in_a_seat_that_is_handed_over(window, qtbot):
    driver = sit_down(window, new_match("harmonies", "human"))
    ask_to_leave(driver)
    pick(window, "level", "Computer: Easy")
    press(window, "hand_over")
    assert driver.session.decision is None
    assert "Player 1 handed the seat to the computer (Easy)." in log_lines(driver)
    qtbot.waitUntil(lambda: driver.session.match.state.turns[0] >= 2, timeout=60_000)


@pytest.mark.parametrize(
    ("game", "hot_seat"),
    [*(("alhambra", way) for way in HOT_SEAT.choices), ("ark_nova", "watching")],
)
def test_leaving_shows_nobodys_hand(window, game, hot_seat):
    window.settings.choose(HOT_SEAT, hot_seat)
    driver = sit_down(window, at_seat(new_match(game, "human,human,easy"), 1))
    session = driver.session
    ask_to_leave(driver)
    pick(window, "who", "Player 1")
    press(window, "resign")
    assert session.viewer == (1 if hot_seat == "open" else None)
    session.lift_curtain()
    assert (session.viewer, session.open_views()) == (1, {})
    shown = {id_.rpartition(":")[2] for id_ in driver.layer("table")}
    assert shown.issuperset(held_by(game, session.match.state, 1))
    assert shown.isdisjoint(held_by(game, session.match.state, 0))
    session.turn_face_down()
    assert session.viewer == 1  # the last person has the screen to themselves


def test_the_next_person_is_not_shown_the_hand_of_one_who_left_in_mid_turn(window):
    driver = sit_down(window, at_seat(new_match("alhambra", "human,human,human")))
    driver.session.lift_curtain()
    ask_to_leave(driver)
    press(window, "hand_over")
    assert (driver.session.seat, driver.session.viewer) == (1, None)


def looks_in(art):
    if getattr(art, "tokens", None) == 0:  # a building, on which no seat's colour shows
        return
    for name, value in asdict(art).items():
        if name in ("look", "seat") and value is not None:
            yield value
        elif isinstance(value, Struct) and hasattr(value, "paint"):
            yield from looks_in(value)


@pytest.mark.parametrize("game", GAMES)
def test_a_person_has_their_face_and_colour_all_over_the_table(window, game):
    window.settings.people.change(lambda people: people.added("Ana", Face("blue", "frog")))
    setup = GAMES[game].setup((Seat("human", "Ana"), Seat("easy")), {}, 1)
    driver = sit_down(window, at_seat(Match(rules_of(game), setup)))
    looks = {look for sprite in driver.layer("table").values() for look in looks_in(sprite.art)}
    assert {Look(0, "blue", "frog"), Look(1, "gold", "rabbit")} <= looks
    assert {(look.seat, look.colour_name) for look in looks} == {(0, "blue"), (1, "gold")}
    window.settings.people.change(lambda people: people.renamed("Ana", "Anna"))
    assert driver.sprite("bar:seat").art.name == "Anna"


def test_two_people_of_one_colour_get_different_ones():
    faces = [None, Face("gold", "cat"), Face("gold", "dog"), Face("red", "fox")]
    assert [look.colour_name for look in seat_looks(faces)] == ["blue", "gold", "red", "green"]
