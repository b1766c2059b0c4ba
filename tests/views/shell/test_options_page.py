"""The options on the set-up page, and the gallery of maps, by mouse."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from boardgames_qt.bindings.settings import LastSetup
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.registry import option_pictures_for
from boardgames_qt.views.shell.art_button import ArtButton
from boardgames_qt.views.shell.options_panel import OptionsPanel
from boardgames_qt.views.table import text
from tests.views.shell.pages import pick, press, type_into

OPTIONS = {option.name for option in GAMES["ark_nova"].options}
ALWAYS = {"marine_worlds", "takeback"}


def offered(window):
    QApplication.processEvents()
    controls = (w for w in window.page.findChildren(QWidget) if w.isVisible() and w.property("id"))
    return OPTIONS & {word for control in controls for word in control.property("id").split(":")}


def choose(window, option, choice):
    press(window, f"gallery:{option}")
    QApplication.processEvents()
    QTest.mouseClick(window.page.control(f"choice:{choice}"), Qt.LeftButton)


@pytest.fixture
def page(window):
    press(window, "new:ark_nova")
    return window


def test_an_option_shows_only_where_it_applies(page):
    table = {*ALWAYS, "map", "first_game"}
    two = {*table, "peaceful", "seat_1_map", "seat_2_map"}
    assert offered(page) == two
    press(page, "count:3")
    choose(page, "seat_3_map", "draft")
    assert offered(page) == {*two, "seat_3_map", "map_pool"}
    press(page, "count:1")
    assert offered(page) == {*table, "start_appeal", "challenge"}
    press(page, "challenge:true")
    assert offered(page) == {*ALWAYS, "start_appeal", "challenge", "map_pool"}


def test_hidden_choices_do_not_stop_the_start_and_come_back_later(page):
    choose(page, "map", "9")
    press(page, "peaceful:true")
    press(page, "first_game:true")
    press(page, "count:1")
    press(page, "challenge:true")
    pick(page, "map_pool", "1a to 8a")
    QTest.mouseClick(page.page.control("start"), Qt.LeftButton)
    assert page.game.session.match.state.challenge.map_pool == "alternative"

    page.go_home()
    press(page, "new:ark_nova")
    press(page, "count:2")
    press(page, "start")
    state = page.game.session.match.state
    assert [zoo.map for zoo in state.zoos] == ["9", "9"]
    assert (state.challenge, state.peaceful, state.first_game) == (None, True, True)


@pytest.mark.parametrize("first", [0, 1])
def test_a_player_keeps_their_own_map_whoever_starts(page, first):
    type_into(page, "name:0", "Ann")
    type_into(page, "seed", "5")
    choose(page, "map", "4a")
    choose(page, "seat_1_map", "T1")
    press(page, f"first:{first}")
    press(page, "start")
    match = page.game.session.match
    names = [seat.name for seat in match.setup.seats]
    maps = [zoo.map for zoo in match.state.zoos]
    assert dict(zip(names, maps, strict=True)) == {"Ann": "T1", "": "4a"}
    assert names[match.state.first] == ["Ann", ""][first]


def test_the_gallery_opens_at_the_chosen_map_and_escape_keeps_it(page):
    choose(page, "map", "14")
    press(page, "gallery:map")
    QTest.qWait(20)
    tile = page.page.control("choice:14")
    assert tile.isChecked()
    assert tile.visibleRegion().boundingRect() == tile.rect()
    QTest.keyClick(tile, Qt.Key_Escape)
    shown = page.page.control("gallery:map")
    assert shown.accessibleName() == "Zoo map: 14 · Lagoon"
    assert "person sponsor" in shown.accessibleDescription()


@pytest.mark.parametrize("info", GAMES.values(), ids=GAMES)
def test_an_option_with_pictures_has_one_for_each_choice(info):
    pictures = option_pictures_for(info.id)
    for option in info.options:
        if option.name in pictures:
            assert set(pictures[option.name]) == set(option.choices)
        assert not option.seat or option.instead_of in pictures


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_page_and_every_map_fit(window, language, monkeypatch):
    monkeypatch.setattr(text, "cut_texts", set())
    window.settings.choose_language(language)
    options = {"map": "draft", "map_pool": "wide_alternative", "marine_worlds": "true"}
    window.settings.remember_setup("ark_nova", LastSetup([Seat("human")], options))
    press(window, "new:ark_nova")
    window.grab()
    start = window.page.control("start")
    assert window.rect().contains(start.mapTo(window, QPoint(0, start.height())))
    assert window.page.findChild(OptionsPanel).verticalScrollBar().maximum() == 0
    choose(window, "map", "9")  # the longest power
    window.grab()
    press(window, "count:2")
    press(window, "gallery:seat_1_map")
    tiles = window.page.findChildren(ArtButton)
    for tile in tiles:
        tile.grab()
    assert (len(tiles), text.cut_texts) == (27, set())
