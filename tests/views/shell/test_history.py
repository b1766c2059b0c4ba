"""History, by mouse and keys."""

import json

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication, QPushButton

from boardgames_qt.bindings.history_model import COLUMNS
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.records.cardboard import CardboardGame, keep_cardboard_game
from boardgames_qt.models.registry import GAMES, tableau_type
from boardgames_qt.views.records.collage import picture_of
from boardgames_qt.views.shell.results_page import ResultsPage
from tests.releases.kept import releases
from tests.views.shell.finished import DAY, NEW_YEAR, finished, keep, texts_on
from tests.views.shell.pages import pick, press, type_into, words_on

LEFT = Qt.MouseButton.LeftButton


def keep_on_cardboard(window, day, options=(), **totals):
    scores = [Score(total, {"trees": total // 10}) for total in totals.values()]
    played = CardboardGame(
        game="harmonies",
        options=dict(options),
        ended_at=NEW_YEAR + day * DAY,
        names=list(totals),
        scores=scores,
        winners=[0],
    )
    return keep_cardboard_game(window.folder, played)


@pytest.fixture
def history(window):
    keep_on_cardboard(window, 1, Ana=9, Bo=8)
    keep_on_cardboard(window, 2, {"side": "B"}, Cy=300, Ana=20)
    keep(window, finished("alhambra", "민준,easy"), "palace", 3, ["branch"])
    keep_on_cardboard(window, 4, Bo=10, Cy=7)
    press(window, "history")
    QApplication.processEvents()
    return window.page


def column(page, name):
    model, number = page.table.model(), COLUMNS.index(name)
    return [model.index(row, number).data() for row in range(model.rowCount())]


def days(page):
    return [int(date.split()[0]) - 1 for date in column(page, "date")]


def click_game(page, row, modifier=Qt.KeyboardModifier.NoModifier):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    spot = page.table.visualRect(page.games.index(row, 2)).center()
    QTest.mouseClick(page.table.viewport(), LEFT, modifier, spot)
    return spot


def click_heading(page, name):
    header = page.table.horizontalHeader()
    spot = QPoint(header.sectionViewportPosition(COLUMNS.index(name)) + 20, 10)
    QTest.mouseClick(header.viewport(), LEFT, pos=spot)


def test_it_lists_the_newest_first_with_their_marks(history):
    QAbstractItemModelTester(history.games, history)
    assert days(history) == [4, 3, 2, 1]
    assert column(history, "notes") == [
        "Real table",
        "Practice branch · Not in the records",
        "Real table · Board side: Side B",
        "Real table",
    ]
    assert column(history, "players")[2].replace("\u00a0", " ") == "Cy 300, Ana 20"


def test_a_name_that_ends_in_a_digit_is_kept_apart_from_its_score(window):
    keep_on_cardboard(window, 1, R2=121, Bo=8)
    press(window, "history")
    assert column(window.page, "players")[0].split() == ["R2:", "121,", "Bo", "8"]


def test_a_click_on_a_heading_sorts_and_numbers_sort_as_numbers(history):
    click_heading(history, "total")
    assert days(history) == [2, 3, 4, 1], "the highest score first"
    click_heading(history, "total")
    assert days(history) == [1, 4, 3, 2]
    click_heading(history, "game")
    assert days(history) == [3, 4, 2, 1]


def test_the_filters_and_the_search_narrow_it_together(window, history):
    press(window, "game:harmonies")
    assert days(history) == [4, 2, 1]
    pick(window, "person", "Ana")
    assert days(history) == [2, 1]
    type_into(window, "search", "SIDE cy")
    assert days(history) == [2]
    assert "1 of 4 games" in words_on(window)
    window.settings.choose_language("ko")
    assert column(history, "date") == []  # the search is for words that are no longer shown
    assert not history.control("delete").isEnabled()


def test_a_renamed_person_is_found_by_either_name(window, history):
    window.settings.people.change(lambda people: people.added("Cy").renamed("Cy", "Cyril"))
    window.rebuild_page()
    type_into(window, "search", "cyril")
    assert column(history, "winner") == ["Bo", "Cyril"]


def test_deleting_can_be_undone_step_by_step(window, history):
    files = {path: path.read_bytes() for path in window.library.finished_folder.iterdir()}
    click_game(history, 1)
    click_game(history, 2, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClick(history.table, Qt.Key.Key_Delete)
    assert (days(history), window.notice.text()) == ([4, 1], "2 games deleted.")
    press(window, "delete")  # the game after them has been chosen
    assert days(history) == [4]
    press(window, "delete")
    assert "Finished games are kept here, to be reviewed." in words_on(window)
    for expected in ([4], [4, 1], [4, 3, 2, 1]):
        press(window, "undo")
        assert days(history) == expected
    assert {path: path.read_bytes() for path in window.library.finished_folder.iterdir()} == files


def test_the_notice_puts_a_game_back_after_history_is_closed(window, history):
    press(window, "delete")
    press(window, "back")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QTest.mouseClick(window.notice.findChild(QPushButton), LEFT)
    assert len(window.library.archive.read().results) == 4


def test_a_double_click_shows_the_ending_and_leads_back_to_the_same_row(window, history):
    spot = click_game(history, 1)
    QTest.mouseDClick(history.table.viewport(), LEFT, pos=spot)
    assert isinstance(window.page, ResultsPage)
    assert texts_on(window.page.sheet)["seat:0:name"] == "민준"
    press(window, "back")
    assert [result.file for result in history.table.chosen()] == ["palace.bgsave"]


def test_a_typed_result_shows_its_parts_in_place_of_a_board(qtbot, history):
    click_game(history, 2)
    qtbot.waitUntil(lambda: "part:trees" in texts_on(history.preview))
    shown = texts_on(history.preview)
    assert (shown["part:trees:0"], shown["part:trees:1"], shown["name:0"]) == ("30", "2", "Cy")
    assert not history.control("review").isEnabled()


def board_in(qtbot, page):
    qtbot.waitUntil(lambda: not page.is_drawing)
    board = [sprite for sprite in page.preview.sprites if ":" not in sprite.id]
    assert "no_board" not in texts_on(page.preview)
    return [one for one in board if one.id not in texts_on(page.preview)]


@pytest.mark.parametrize("winner", [0, 1])
def test_the_picture_is_of_the_winners_board(qtbot, window, winner):
    match = finished("alhambra", "민준,easy")
    path = keep(window, match, "palace")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"winners": [winner]}))
    press(window, "history")
    tiles = {one.art.tile for one in board_in(qtbot, window.page) if hasattr(one.art, "tile")}
    assert tiles == set(match.state.palace(winner).tiles.values())
    assert window.page.table.thumbnails.of(window.page.games.result_at(0)) is not None


@pytest.mark.parametrize("game", GAMES)
def test_an_entered_table_has_its_picture_too(qtbot, window, tmp_path, game):
    (save,) = (releases()[0].unpack("home", tmp_path / "old") / "finished").glob(f"{game}-*")
    match = window.library.open(save)[0].match
    tableau = tableau_type(game).of_view(match.state, ["Ana", "Bo"][: len(match.seats)])
    pictures = []
    for laid in (tableau, tableau.emptied()):
        played = CardboardGame(
            game=game,
            names=laid.names(),
            scores=match.rules.scores(match.state),
            winners=[0],
            position=laid.content(),
        )
        keep_cardboard_game(window.folder, played, window.library.finished_folder / "a.bgresult")
        window.go_home()
        press(window, "history")
        qtbot.waitUntil(lambda: not window.page.is_drawing)
        preview = window.page.preview
        pictures.append(picture_of(preview.sprites, preview.area.size(), 0.5).toImage())
    assert pictures[0] != pictures[1]


def test_damaged_files_are_named_and_the_rest_are_listed(qtbot, window, history):
    folder = window.library.finished_folder
    (folder / "torn.bgresult").write_text('{"format": "boardgames-result", "game"')
    save = json.loads((folder / "palace.bgsave").read_bytes())
    (folder / "palace.bgsave").write_text(json.dumps(save | {"snapshot": {}}))
    window.rebuild_page()
    assert days(history) == [4, 3, 2, 1]
    assert any("torn.bgresult cannot be opened" in words for words in words_on(window))
    click_game(history, 1)
    qtbot.waitUntil(lambda: "damaged" in texts_on(history.preview).get("no_board", ""))
    press(window, "discard:torn")
    assert not any("torn" in words for words in words_on(window))
