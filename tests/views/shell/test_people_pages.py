"""The People page and the set-up page, by mouse."""

from datetime import date

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from boardgames_qt.models.core.faces import Face
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.people_file import FILE_NAME, read_people
from boardgames_qt.models.registry import GAMES, rules_of
from boardgames_qt.models.saves import save_match
from boardgames_qt.views.shell.options_panel import OptionsPanel
from tests.views.driver import new_match, play_until
from tests.views.shell.pages import click_row, pick, press, type_into, words_on


def listed(window):
    return {person.name: person.former_names for person in read_people(window.folder)}


def undo(window):
    QTest.mouseClick(window.notice.findChild(QPushButton), Qt.LeftButton)


@pytest.fixture
def three(window):
    window.settings.people.remember(["Ana", "Ben", "Cy"])
    return window


def test_a_person_is_added_dressed_and_renamed(window):
    press(window, "new:harmonies")
    press(window, "people")
    type_into(window, "add_name", "Ana")
    press(window, "add")
    press(window, "colour:teal")
    press(window, "animal:frog")
    type_into(window, "rename_name", "Anna")
    press(window, "rename")
    assert listed(window) == {"Anna": ("Ana",)}
    assert read_people(window.folder).face_of("Ana") == Face("teal", "frog")


def test_a_taken_name_is_refused_and_stays_typed(three):
    press(three, "people")
    type_into(three, "rename_name", "ben")
    press(three, "rename")
    assert three.notice.text() == "There is already a person called “Ben”."
    assert three.page.control("rename_name").text() == "ben"


def test_two_people_are_merged_and_parted_again(three):
    press(three, "people")
    click_row(three.page.control("people"), "Ben")
    pick(three, "same", "Cy")
    press(three, "merge")
    assert listed(three) == {"Ana": (), "Ben": ("Cy",)}
    press(three, "split")
    assert listed(three) == {"Ana": (), "Ben": (), "Cy": ()}


def test_a_removal_is_undone_without_losing_a_later_person(three):
    press(three, "people")
    press(three, "remove")
    three.settings.people.remember(["Di"])
    assert list(listed(three)) == ["Ben", "Cy", "Di"]
    undo(three)
    assert list(listed(three)) == ["Ana", "Ben", "Cy", "Di"]


def test_the_names_of_earlier_games_can_be_listed(window):
    setup = GAMES["alhambra"].setup((Seat("human", "Old Ana"), Seat("human")), {}, 1)
    match = Match(rules_of("alhambra"), setup)
    match.resign(1)
    save_match(match, window.library.finished_folder / "alhambra-1.bgsave")
    press(window, "people")
    press(window, "unlisted")
    assert list(listed(window)) == ["Old Ana", "Player 2"]


def test_a_damaged_list_is_named_and_a_game_still_starts(window):
    window.folder.mkdir(exist_ok=True)
    (window.folder / FILE_NAME).write_text("{")
    press(window, "people")
    assert any(FILE_NAME in words for words in words_on(window))
    window.go_home()
    press(window, "new:harmonies")
    assert any(FILE_NAME in words for words in words_on(window))
    type_into(window, "name:0", "Ana")
    press(window, "start")
    assert window.game.session.setup.seats[0].name == "Ana"
    assert (window.folder / FILE_NAME).read_text() == "{"


def test_a_name_typed_for_one_game_is_offered_in_the_next(three):
    press(three, "new:harmonies")
    type_into(three, "name:0", "An")
    press(three, "start")
    three.go_home()
    press(three, "new:alhambra")
    pick(three, "offered:name:0", "An")
    pick(three, "kind:1", "Computer: Hard")
    press(three, "start")
    assert three.game.session.narrator.names == ["An", "Crafty Fox", "Rookie Rabbit"]


@pytest.mark.parametrize("page", ["new", "pad"])
def test_a_click_past_the_suggested_names_goes_to_the_box_under_it(three, page):
    press(three, f"{page}:alhambra")
    QApplication.processEvents()
    boxes = [box for box in three.page.findChildren(QLineEdit) if box.isVisible()]
    first, last = boxes[0], boxes[-1]
    first.setFocus()
    first.selectAll()
    QTest.keyClicks(first, "An")
    suggestions = QApplication.activePopupWidget()
    point = suggestions.mapFromGlobal(last.mapToGlobal(last.rect().center()))
    QTest.mousePress(suggestions, Qt.LeftButton, pos=point)
    QTest.mouseRelease(suggestions, Qt.LeftButton, pos=point)
    assert not suggestions.isVisible()
    assert three.focusWidget() is last
    assert first.text() == "An"


def test_a_click_on_a_person_fills_a_nameless_seat_or_adds_one(three):
    press(three, "new:harmonies")
    press(three, "seat:Cy")
    press(three, "seat:Ana")
    press(three, "start")
    assert three.game.session.narrator.names == ["Cy", "Rookie Rabbit", "Ana"]


def test_the_people_to_click_follow_the_typed_names(three):
    def waiting():
        QApplication.processEvents()
        ids = (b.property("id") for b in three.page.findChildren(QPushButton) if b.isVisible())
        return [id_.removeprefix("seat:") for id_ in ids if id_.startswith("seat:")]

    press(three, "new:harmonies")
    type_into(three, "name:0", "ana")
    assert waiting() == ["Ben", "Cy"]
    pick(three, "offered:name:0", "Cy")
    assert waiting() == ["Ana", "Ben"]
    press(three, "count:4")
    assert waiting() == [], "no seat is free"
    three.page.control("name:0").clear()
    assert waiting() == ["Ana", "Ben", "Cy"]


def test_the_deal_of_the_day_offers_whoever_set_up_another_game(three):
    three.settings.remember_daily_mark("alhambra", date.today(), 1)
    press(three, "new:harmonies")
    press(three, "seat:Cy")
    press(three, "start")
    three.go_home()
    press(three, "daily:alhambra")
    assert three.page.control("name").text() == "Cy"


def test_the_seats_keep_their_people_while_the_list_is_edited(three):
    press(three, "new:alhambra")
    pick(three, "kind:1", "Person")
    pick(three, "offered:name:0", "Cy")
    press(three, "people")
    click_row(three.page.control("people"), "Cy")
    type_into(three, "rename_name", "Cyril")
    press(three, "rename")
    press(three, "back")
    press(three, "start")
    assert [seat.name for seat in three.game.session.setup.seats] == ["Cyril", "", ""]


def test_a_new_name_plays_the_deal_of_the_day(three):
    three.settings.remember_daily_mark("harmonies", date.today(), 1)
    press(three, "daily:harmonies")
    type_into(three, "name", "Di")
    press(three, "start")
    assert three.game.session.setup.seats == (Seat("human", "Di"),)


def test_nobody_takes_two_seats(three):
    press(three, "new:harmonies")
    pick(three, "kind:1", "Person")
    pick(three, "offered:name:0", "Ben")
    type_into(three, "name:1", "ben")
    press(three, "start")
    assert three.game is None
    assert three.notice.text().startswith("Ben has two seats.")


def test_an_earlier_set_up_comes_back_whole_under_the_new_name(three):
    press(three, "new:harmonies")
    pick(three, "offered:name:0", "Ben")
    press(three, "side:B")
    press(three, "first:1")
    press(three, "start")
    three.go_home()
    press(three, "new:harmonies")
    press(three, "count:1")
    press(three, "side:A")
    press(three, "start")
    three.go_home()
    three.settings.people.change(lambda people: people.renamed("Ben", "Benji"))
    press(three, "new:harmonies")
    press(three, "setup:1")
    press(three, "start")
    match = three.game.session.match
    assert match.setup.seats == (Seat("human", "Benji"), Seat("easy"))
    assert (match.setup.options["side"], match.decision.seat) == ("B", 1)


@pytest.mark.parametrize("game", GAMES)
def test_the_chosen_player_starts_and_the_seed_keeps_its_deal(window, game):
    plain = new_match(game, "easy,easy,easy", seed=5)
    deal = plain.rules.copy(plain.state)
    starter = play_until(plain, lambda match: any(match.state.turns)).state.turns.index(1)
    chosen = (starter + 1) % 3
    press(window, f"new:{game}")
    press(window, "count:3")
    for number, name in enumerate("ABC"):
        pick(window, f"kind:{number}", "Person")
        type_into(window, f"name:{number}", name)
    type_into(window, "seed", "5")
    press(window, f"first:{chosen}")
    press(window, "start")
    match = window.game.session.match
    names = "".join(seat.name for seat in match.setup.seats)
    assert match.state == deal
    assert names[starter] == "ABC"[chosen]
    assert names in "ABCAB"


def test_many_options_scroll_and_leave_the_start_button_in_sight(window, monkeypatch):
    info = GAMES["harmonies"]
    monkeypatch.setitem(GAMES, "harmonies", replace(info, options=info.options * 6))
    press(window, "new:harmonies")
    QApplication.processEvents()
    start = window.page.control("start")
    assert window.rect().contains(start.mapTo(window, QPoint(0, start.height())))
    assert window.page.findChild(OptionsPanel).verticalScrollBar().maximum() > 0
