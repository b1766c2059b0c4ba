"""Players, undo, files, and that no work is lost."""

import json
from string import ascii_lowercase

import pytest
import yaml
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from boardgames_qt.views.shell.window import Window
from tests.cli.commands import run, run_json
from tests.models.test_position_export import FILES, ILLEGAL
from tests.views.driver import new_match

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
MANY_CELLS = [f"{column}{row}" for column in ascii_lowercase for row in range(100)]


def test_players_are_added_renamed_reordered_and_removed(clerk):
    table = clerk("alhambra")
    for _ in range(4):
        table.click("player:add")
    assert (table.sprite("player:add"), table.scorer.seat) == (None, 5)
    table.click("player:rename")
    table.type("  Ann ")
    table.drag("box:tower-11", "1,0")
    table.drag("player:5", "seat:0")
    assert table.shown_totals() == [21, 0, 0, 0, 0, 0]
    table.click("player:0")
    table.type("Bob", Key.Key_Escape)
    ann = table.players[0]
    assert ann["name"] == "Ann"
    table.click("player:remove")
    assert table.players == [{}] * 5
    table.key(Key.Key_Z, CONTROL)
    assert table.players == [ann, *[{}] * 5]


def test_the_collectors_tiles_wait_while_there_is_a_third_player(clerk):
    table = clerk("alhambra")
    table.drag("box:tower-11", "collector")
    table.click("player:add")
    assert "neutral" not in table.scorer.tableau.content()
    table.click("player:remove")
    assert table.scorer.tableau.content()["neutral"] == ["tower-11"]


def test_undo_turns_to_the_board_that_it_changes_and_takes_a_counter_back_whole(clerk):
    table = clerk("alhambra")
    table.drag("box:tower-11", "1,0")
    laid = table.players
    table.click("player:1")
    table.wheel("earlier", -1)
    table.wheel("earlier", -2)
    counted = table.players
    assert counted[1] == {"points": 3}
    table.click("button:clear")
    for expected, seat in ((counted, 1), (laid, 1), ([{}, {}], 0)):
        table.click("tool:undo")
        assert (table.players, table.scorer.seat) == (expected, seat)
    table.key(Key.Key_Y, CONTROL)
    assert table.players == laid


@pytest.mark.parametrize("game", ["alhambra", "harmonies", "ark_nova"])
def test_unsaved_work_and_its_history_survive_quitting(game, window, clerk, chosen_file, qtbot):
    chosen_file.write_text(FILES[game], encoding="utf-8")
    table = clerk(game)
    blank = table.players
    table.click("button:open")
    table = clerk()
    opened = table.players
    table.click("player:rename")
    table.type("Half typed", then=None)
    window.close()

    again = Window(window.folder, "en")
    qtbot.addWidget(again)
    again.show()
    table = clerk(game, again)
    assert table.players == [{**opened[0], "name": "Half typed"}, *opened[1:]]
    table.click("tool:undo")
    table.click("tool:undo")
    assert table.players == blank


@pytest.mark.parametrize("name", [*FILES, *ILLEGAL])
def test_a_file_is_shown_and_saved_as_it_was(name, window, clerk, chosen_file, tmp_path):
    text, path = (FILES | ILLEGAL)[name], tmp_path / "position.txt"
    path.write_text(text, encoding="utf-8")
    window.open_game(path)
    table = clerk()
    assert (table.sprite("fault:0") is not None) == (name in ILLEGAL)
    table.click(f"sheet:{len(table.players) - 1}:head")
    table.click("button:save")
    assert yaml.safe_load(chosen_file.read_bytes()) == yaml.safe_load(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "players: [",
        "{game: chess, players: []}",
        "{game: alhambra, players: [{palace: [{at: [1, 0], tile: towr-11}]}]}",
        "{game: ark_nova, players: [{map: A, appeal: 500}]}",
        pytest.param(f"{{game: harmonies, players: [cubes: {MANY_CELLS}]}}", id="2,600 cubes"),
    ],
)
def test_a_bad_file_gets_the_commands_message_and_changes_nothing(text, window, clerk, chosen_file):
    chosen_file.write_text(text)
    table = clerk("alhambra")
    table.drag("box:tower-11", "1,0")
    before = table.scorer.tableau
    table.click("button:open")
    assert window.notice.text() == run("score", chosen_file).err.strip() != ""
    assert (window.page, table.scorer.tableau) == (table.view, before)


def test_a_doubtful_file_is_scored_with_the_commands_warnings(window, clerk, chosen_file):
    chosen_file.write_text(
        "game: alhambra\nplayers:\n"
        "- {name: Ana, palace: [{at: [1, 0], tile: tower-11}]}\n"
        "- name: Ana\n  reserve: [tower-11]\n  points: #12"
    )
    window.open_game(chosen_file)
    table = clerk()
    comment, doubled = run_json("score", chosen_file)[1]["warnings"]
    assert window.notice.text() == f"{comment}\n{doubled}"
    assert (table.text("doubts"), table.sprite("doubts").tip) == ("1 warning", doubled)
    assert table.text("verdict") == "No winner yet: Ana (2) is still to be entered."
    table.right_click("0:tower-11")
    assert table.sprite("doubts") is None


def test_an_empty_cell_off_the_board_can_be_taken_away(window, clerk, chosen_file):
    chosen_file.write_text("{game: harmonies, players: [{board: {g1: []}}]}")
    window.open_game(chosen_file)
    table = clerk()
    assert table.scorer.verdict.faults[0].rule == "off_board"
    table.right_click("cell:g1")
    assert table.scorer.verdict.faults == {}


def test_a_damaged_worksheet_is_set_aside_with_a_notice(window, clerk):
    kept = window.folder / "scorer" / "ark_nova.json"
    kept.parent.mkdir(parents=True)
    kept.write_text('{"now": {"players": [{"map": "Z"}]}}')
    assert len(clerk("ark_nova").players) == 2
    assert str(kept.with_suffix(".damaged")) in window.notice.text()
    assert '"Z"' in kept.with_suffix(".damaged").read_text()


def test_undo_passes_over_a_kept_table_that_no_file_could_hold(window, clerk):
    kept = window.folder / "scorer" / "harmonies.json"
    kept.parent.mkdir(parents=True)
    first, flooded, last = ({"players": [p]} for p in ({"name": "A"}, {"cubes": MANY_CELLS}, {}))
    kept.write_text(json.dumps({"now": last, "past": [first, flooded]}))
    table = clerk("harmonies")
    table.click("tool:undo")
    assert table.players == [{"name": "A"}]


def test_a_folder_that_cannot_be_written_is_reported_and_the_work_goes_on(window, clerk):
    window.folder.mkdir(exist_ok=True)
    (window.folder / "scorer").write_text("in the way")
    table = clerk("alhambra")
    table.drag("box:tower-11", "1,0")
    assert window.notice.text().startswith("This table cannot be kept automatically.")
    assert table.shown_totals() == [21, 0]


def test_the_windows_save_and_help_keys_work_here(window, clerk, chosen_file, qtbot):
    with qtbot.waitActive(window):
        window.activateWindow()
    table = clerk("harmonies")
    QTest.keyClick(window.windowHandle(), Key.Key_S, CONTROL)
    assert run_json("score", chosen_file)[0] == 0
    QTest.keyClick(window.windowHandle(), Key.Key_F1)
    window.page.control("back").click()
    assert window.page is table.view


def test_the_tables_menu_exports_the_position(window, chosen_file):
    window.start_game(new_match("alhambra", "human,human").setup)
    window.show_menu()
    menu = window.findChild(QMenu)
    next(entry for entry in menu.actions() if entry.text() == "Export position…").trigger()
    menu.close()
    assert yaml.safe_load(chosen_file.read_bytes()) == {
        "game": "alhambra",
        "scoring": 1,
        "neutral": list(window.game.session.view.collector),
        "players": [{"name": "Player 1"}, {"name": "Player 2"}],
    }
