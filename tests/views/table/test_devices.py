"""Other keyboard layouts, touchpads and touch screens."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.models.ark_nova.placement import legal_places
from boardgames_qt.views.table.latin_keys import in_latin
from tests.views.ark_nova.gestures import shape
from tests.views.ark_nova.scenes import Table, match_at
from tests.views.ark_nova.test_handling import moves, spot

PLAIN = Qt.KeyboardModifier.NoModifier
BUILD_AT_FIVE = "cards animals association sponsors build"


def press(letter, scan_code=0, virtual_key=0):
    key = ord(letter.upper())
    return QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, scan_code, virtual_key, 0, letter)


@pytest.mark.parametrize(
    ("platform", "event", "letter"),
    [
        ("linux", ("к", 27), "R"),
        ("linux", ("λ", 46), "L"),
        ("linux", ("p", 27), "P"),  # Dvorak
        ("linux", ("ж", 47), "Ж"),  # the semicolon's key
        ("win32", ("р", 35, 0x48), "H"),  # noqa: RUF001
        ("darwin", ("ㄱ", 0, 15), "R"),
        ("darwin", ("д", 0, 37), "L"),
    ],
)
def test_a_key_of_another_alphabet_counts_as_its_us_letter(qapp, platform, event, letter):
    assert chr(in_latin(press(*event), platform).key()) == letter


@pytest.fixture
def builder(sit_at):
    return sit_at(match_at(Table(row=BUILD_AT_FIVE)))


def test_the_log_opens_under_a_russian_layout(builder):
    codes = {"darwin": 37, "win32": ord("L")}
    QApplication.sendEvent(builder.view, press("д", 46, codes.get(sys.platform, 0)))
    assert builder.view.log.is_drawer_open


def test_the_fingers_of_a_flick_turn_a_building_and_its_momentum_does_not(builder):
    builder.pick_up(shape(builder, "enclosure_5"))
    before = builder.view.pointer.carry.turns
    for phase in [Qt.ScrollPhase.ScrollUpdate] * 2 + [Qt.ScrollPhase.ScrollMomentum] * 3:
        at, notch = QPointF(9, 99), QPoint(0, -120)
        event = QWheelEvent(at, at, QPoint(), notch, Qt.MouseButton.NoButton, PLAIN, phase, False)
        QApplication.sendEvent(builder.view.viewport(), event)
    assert builder.view.pointer.carry.turns == (before + 2) % 6


@pytest.fixture
def touch(builder):
    """One finger comes down at the first place, and lifts at the last."""
    screen, window = QTest.createTouchDevice(), builder.view.windowHandle()

    def stroke(*places):
        first, *others = ((builder.point(p) * builder.view.stage.scale).toPoint() for p in places)
        finger = QTest.touchEvent(window, screen, False)
        finger.press(0, first).commit()
        for pixel in others:
            finger.move(0, pixel).commit()
        finger.release(0, [first, *others][-1]).commit()

    return stroke


def first_place(builder, kind):
    return legal_places(builder.session.view.zoos[0], kind)[0].move.place


@pytest.mark.parametrize("is_dragged", [True, False])
def test_a_touched_building_waits_to_be_turned_and_placed(builder, touch, is_dragged):
    piece = shape(builder, "enclosure_3")
    place = spot(builder, first_place(builder, "enclosure_3"))
    for stroke in [(piece, place)] if is_dragged else [(piece,), (place,)]:
        touch(*stroke)
    carry = builder.view.pointer.carry
    assert moves(builder) == []
    turn, seen = builder.layer("handles")["turn"].rect.center(), []
    for _ in range(2):
        touch(turn)
        seen.append(carry.turns)
    assert seen == [1, 0]
    aimed = builder.view.pointer.aimed.id
    touch(builder.layer("handles")["place"].rect.center())
    assert moves(builder)[-1] == f"build enclosure_3 @{aimed}"
    assert not builder.layer("handles")


def test_a_refused_place_has_no_tick_and_a_tap_off_the_map_puts_the_piece_back(builder, touch):
    touch(shape(builder, "enclosure_2"), spot(builder, "e3"))
    assert list(builder.layer("handles")) == ["turn"]
    touch("bar:prompt")
    assert builder.view.pointer.carry is None
    assert not builder.layer("handles")


def test_a_building_of_one_space_lands_at_once(builder, touch):
    place = first_place(builder, "pavilion")
    touch(shape(builder, "pavilion"), spot(builder, place))
    assert moves(builder)[-1] == f"build pavilion @{place}"


def test_a_redraw_that_is_asked_for_in_mid_arrangement_comes_after_it(builder, monkeypatch):
    view, calls = builder.view, []

    def arranged(animate):
        calls.append("begun")
        if len(calls) == 1:
            view.arrange()
        calls.append("ended")

    monkeypatch.setattr(view, "arranged", arranged)
    view.arrange()
    assert calls == ["begun", "ended"] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="the scan code is X11's")
def test_the_windows_shortcuts_work_with_no_latin_layout_at_all(window, qtbot):
    control = Qt.KeyboardModifier.ControlModifier
    event = QKeyEvent(QEvent.Type.ShortcutOverride, ord("Й"), control, 24, 0, 0)
    QApplication.sendEvent(window.page, event)
    qtbot.waitUntil(window.isHidden)
