"""What is heard at a table, and how the keys get round it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.views.table import screen_reader
from tests.views.access.listener import in_focus, tree
from tests.views.driver import new_match, play_until

Key = Qt.Key


def tap(view, key, modifier=Qt.KeyboardModifier.NoModifier):
    """Sent to what has the focus, as a real key is. Gives the name that has it then."""
    QApplication.processEvents()
    QTest.keyClick(view.window().focusWidget(), key, modifier)
    QApplication.processEvents()
    return view.window().focusWidget().accessibleName()


def find(view, start):
    return next(node for node in tree(view) if node.name.startswith(start))


def go_to(view, start):
    find(view, start).interface.object().setFocus()


@pytest.fixture
def seat(sit_at):
    def sit(match):
        view = sit_at(match).view
        view.activateWindow()
        view.setFocus()
        QApplication.processEvents()
        return view

    return sit


def test_nothing_is_made_until_a_screen_reader_listens(seat, monkeypatch):
    view = seat(new_match("harmonies", "human"))
    tap(view, Key.Key_Tab)
    assert view.reader is None
    assert view.viewport().findChildren(QWidget) == []
    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    assert "token, group 1" in tap(view, Key.Key_Shift)
    monkeypatch.setattr(screen_reader, "is_listening", lambda: False)
    tap(view, Key.Key_Shift)
    assert view.viewport().findChildren(QWidget) == []
    assert view.window().focusWidget() is view


def test_the_arrows_read_a_map_of_hexagons_row_by_row_and_column_by_column(seat, heard):
    view = seat(play_until(new_match("ark_nova", "human"), lambda m: m.decision.kind == "action"))
    cells = [node.name.partition(",")[0] for node in tree(view) if node.part == "Map of Player 1"]
    assert sorted(cells) == sorted(GRID.names)
    go_to(view, "a3,")
    assert [tap(view, Key.Key_Right)[:2] for _ in range(4)] == ["b3", "c3", "d3", "e3"]
    assert [tap(view, Key.Key_Up) for _ in range(2)] == ["e2, free", "e1, Water"]


def test_a_palace_is_read_by_the_way_from_its_fountain(seat, heard):
    view = seat(new_match("alhambra", "human,human,human"))
    go_to(view, "Free, 1 west")
    assert [tap(view, Key.Key_Right) for _ in range(2)] == ["Fountain", "Free, 1 east"]


def test_the_keys_reach_every_part_and_every_thing(seat, heard):
    view = seat(new_match("harmonies", "human"))
    nodes = [node for node in tree(view) if node.part]
    assert sorted(tap(view, Key.Key_N) for _ in nodes) == sorted(node.name for node in nodes)
    parts = {node.part for node in nodes}
    reached = set()
    for _ in parts:
        tap(view, Key.Key_B)
        reached.add(view.window().focusWidget().parent().accessibleName())
    assert reached == parts


def test_a_move_by_keys_is_told_from_the_prompt_to_the_outcome(seat, heard):
    view = seat(new_match("harmonies", "human"))
    assert heard == ["Drag a token from the market to your board. Its group comes with it."]
    token = tap(view, Key.Key_Tab)
    assert tap(view, Key.Key_Space) == "a1: Empty"
    assert heard[-1].startswith(f"Holding {token}. 23 places. +")
    assert tap(view, Key.Key_Down) == "a2: Empty"
    assert heard[-1].startswith("+0 points, ")
    tap(view, Key.Key_Space)
    assert " on a2: " in heard[-1]
    assert heard[-1].endswith("Place 2 more tokens.")
    tap(view, Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert heard[-1].startswith("Undone.")


def test_a_refusal_is_announced_each_time(seat, heard):
    view = seat(new_match("alhambra", "human,easy", seed=2))
    dear = next(node for node in tree(view) if " short." in node.description)
    heard.clear()
    for _ in range(2):
        dear.press()
    assert heard == [view.pointer.objection.text] * 2


def test_the_focus_goes_into_a_sheet_and_comes_back(seat, heard):
    view = seat(new_match("alhambra", "human,easy"))
    find(view, "Rookie Rabbit holds").press()
    assert in_focus(view).part == view.table.tr_("alhambra_table.palace_of", seat=1)
    assert tap(view, Key.Key_Escape).startswith("Rookie Rabbit holds")


def test_a_face_down_hand_is_read_only_while_it_is_looked_at(seat, heard):
    view = seat(new_match("alhambra", "human,human"))

    def hand():
        return [node.name for node in tree(view) if node.part == "Hand"]

    assert hand() == ["Look at your cards"]
    find(view, "Look at your cards").press()
    session = view.table.session
    cards = map(session.narrator.piece, session.match.state.hands[session.seat])
    assert set(cards) <= {name.partition(" (")[0] for name in hand()}
    tap(view, Key.Key_Escape)
    assert hand() == ["Look at your cards"]
