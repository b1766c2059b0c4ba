"""Pages that need the finished games show at once, and are filled as the files are read."""

import os

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames_qt.bindings import archive_reader
from boardgames_qt.bindings.archive_reader import READ_AT_ONCE
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.records.cardboard import CardboardGame, keep_cardboard_game
from tests.views.shell.finished import DAY, NEW_YEAR, finished, keep, texts_on
from tests.views.shell.pages import click_row, press, sit_down, type_into, words_on

GAMES = 200


def written_on(path, day):
    os.utime(path, (NEW_YEAR + day * DAY,) * 2)


@pytest.fixture
def window(window, monkeypatch):
    """Ana scored the number of each day. Her first rival was Old, and then always Bo."""
    for day in range(GAMES):
        played = CardboardGame(
            game="harmonies",
            ended_at=NEW_YEAR + day * DAY,
            names=["Ana", "Bo" if day else "Old"],
            scores=[Score(day, {}), Score(0, {})],
            winners=[0],
        )
        written_on(keep_cardboard_game(window.folder, played), day)
    monkeypatch.setattr(archive_reader, "_SLICE_SECONDS", 0)
    return window


def read_all(qtbot, page):
    qtbot.waitUntil(lambda: not page.reader.is_reading, timeout=30_000)


def test_history_shows_the_latest_at_once_and_keeps_the_players_place(window, qtbot):
    press(window, "history")
    page = window.page
    assert page.games.rowCount() == READ_AT_ONCE
    assert page.games.result_at(0).finishers[0].total == GAMES - 1
    assert any(words.startswith("Reading the games: ") for words in words_on(window))
    type_into(window, "search", "bo")
    for row, key in ((1, Qt.NoModifier), (3, Qt.ControlModifier)):
        spot = page.table.visualRect(page.games.index(row, 2)).center()
        QTest.mouseClick(page.table.viewport(), Qt.LeftButton, key, spot)
    page.table.verticalScrollBar().setValue(12)
    with qtbot.waitSignal(page.reader.grown):
        pass
    assert READ_AT_ONCE < page.history.rowCount() < GAMES
    read_all(qtbot, page)
    assert "199 of 200 games" in words_on(window)
    assert not any(words.startswith("Reading") for words in words_on(window))
    assert [result.finishers[0].total for result in page.table.chosen()] == [198, 196]
    assert page.table.verticalScrollBar().value() == 12


def test_a_page_that_was_left_early_has_not_read_in_vain(window):
    press(window, "history")
    window.go_back()
    assert window.library.archive.scan().left == GAMES - READ_AT_ONCE


def test_the_records_keep_their_person_and_export_only_when_whole(window, qtbot):
    press(window, "records")
    page = window.page
    assert page.control("export") is None
    for name in ("Bo", "Ana"):
        click_row(page.control("people"), name)
    assert int(texts_on(page.sheet)["games"]) < GAMES
    read_all(qtbot, page)
    figures = texts_on(page.sheet)
    assert (figures["games"], figures["mean"]) == ("200", "99.5")
    assert page.control("export") is not None


def test_people_offers_the_oldest_names_too_and_keeps_a_half_typed_one(window, qtbot):
    press(window, "people")
    type_into(window, "add_name", "Zo")
    read_all(qtbot, window.page)
    assert window.page.control("unlisted").text() == "Add 3 names from History"
    assert window.page.control("add_name").text() == "Zo"


def test_the_ending_compares_only_once_every_game_is_read(window, qtbot):
    written_on(keep(window, finished("harmonies", "Ana", seed=2), "first", -1), -1)
    sit_down(window, finished("harmonies", "Ana"))
    window.game.view.results_requested.emit()
    assert "best:0" not in texts_on(window.page.sheet)
    read_all(qtbot, window.page)
    assert "best:0" in texts_on(window.page.sheet)
