"""What differs from one desktop to the next. tests/benchmarks/keyboards.py tries real ones."""

import os
import re
import sys
from argparse import Namespace
from functools import partial

import pytest
import shiboken6
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QFocusEvent, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QCompleter,
    QFileDialog,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from boardgames_qt.cli import window as window_commands
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.key_names import with_keys_of
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.shell import linux_desktop
from boardgames_qt.views.shell.commands import Commands
from boardgames_qt.views.shell.syllable_keeper import SyllableKeeper

IBUS = {"QT_IM_MODULES": "ibus"}
FCITX = {**IBUS, "IBUS_USE_PORTAL": "1"}
PORTAL = {"QT_QPA_PLATFORMTHEME": "xdgdesktopportal"}


@pytest.mark.parametrize(
    ("desktop", "added"),
    [
        ("", {}),
        ("XMODIFIERS=@im=none", {}),
        ("XMODIFIERS=@im=ibus", IBUS),
        ("XMODIFIERS=@im=ibus QT_IM_MODULE=xim", IBUS),
        ("XMODIFIERS=@im=ibus QT_IM_MODULE=compose", {}),
        ("XMODIFIERS=@im=fcitx", FCITX),
        ("QT_IM_MODULE=fcitx5", FCITX),
        ("QT_IM_MODULES=wayland;fcitx", FCITX),
        ("QT_IM_MODULES=wayland;fcitx WAYLAND_DISPLAY=w", {}),
        ("XMODIFIERS=@im=fcitx WAYLAND_DISPLAY=w", {}),
        ("XMODIFIERS=@im=fcitx WAYLAND_DISPLAY=w QT_QPA_PLATFORM=xcb", FCITX),
        ("XDG_CURRENT_DESKTOP=XFCE", PORTAL),
        ("XDG_CURRENT_DESKTOP=KDE QT_QPA_PLATFORMTHEME=kde", PORTAL),
        ("XDG_CURRENT_DESKTOP=GNOME QT_QPA_PLATFORMTHEME=gtk3", {}),
        ("XDG_CURRENT_DESKTOP=GNOME XMODIFIERS=@im=ibus QT_QPA_PLATFORM=offscreen", {}),
    ],
)
def test_qt_is_led_to_plug_ins_that_it_has(desktop, added):
    environment = dict(pair.split("=", 1) for pair in desktop.split())
    assert linux_desktop.qt_variables(environment, lambda _, name: name == "gtk3") == added


def test_programs_that_the_app_opens_get_the_desktops_own_variables(monkeypatch):
    desktop = {"QT_IM_MODULES": "fcitx"}
    monkeypatch.setattr(os, "environ", dict(desktop))
    with linux_desktop.suited_to_the_desktop():
        assert os.environ == FCITX
    assert os.environ == desktop


@pytest.fixture
def fields(qtbot, qapp):
    """Two of them. The first holds 민, and 수 is being composed."""
    keeper, form = SyllableKeeper(qapp), QWidget()
    first, second = QLineEdit("민"), QLineEdit()
    layout = QVBoxLayout(form)
    layout.addWidget(first)
    layout.addWidget(second)
    form.show()
    form.activateWindow()
    qtbot.waitUntil(first.hasFocus)
    first.end(False)
    input_method_sends(composing="수")
    yield first, second
    shiboken6.delete(keeper)


def input_method_sends(finished="", composing=""):
    event = QInputMethodEvent(composing, [])
    event.setCommitString(finished)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def click(field):
    point = field.geometry().center()
    QTest.mouseClick(field.window().windowHandle(), Qt.MouseButton.LeftButton, pos=point)


def texts(fields):
    return [field.text() for field in fields]


@pytest.mark.parametrize("clicked", [0, 1])
def test_a_click_keeps_the_open_syllable(fields, clicked):
    click(fields[clicked])
    assert texts(fields) == ["민수", ""]


@pytest.mark.parametrize(("key", "text"), [(Qt.Key.Key_Tab, "민수"), (Qt.Key.Key_Space, "민수 ")])
def test_a_key_waits_for_the_syllable_that_it_ends(fields, key, text):
    QTest.keyClick(fields[0].window().windowHandle(), key)
    input_method_sends("수")
    assert texts(fields) == [text, ""]


def test_a_key_from_before_the_syllable_does_not_split_it(fields):
    QTest.keyClick(fields[0].window().windowHandle(), Qt.Key.Key_Space)
    input_method_sends(composing="숙")
    input_method_sends("숙")
    assert texts(fields) == ["민 숙", ""]


def test_a_syllable_that_goes_with_the_focus_is_kept_once(fields):
    input_method_sends()
    fields[1].setFocus()
    input_method_sends("수")
    assert texts(fields) == ["민수", ""]


def test_a_list_of_completions_does_not_end_the_syllable(fields):
    first = fields[0]
    first.setCompleter(QCompleter(["민수"], first))
    first.completer().complete()
    input_method_sends()  # with a real change of focus after it, this would end the syllable
    QApplication.sendEvent(first.window().windowHandle(), QFocusEvent(QEvent.FocusAboutToChange))
    assert texts(fields) == ["민", ""]


def test_an_erased_syllable_stays_erased(fields):
    input_method_sends()
    QTest.qWait(1)
    click(fields[1])
    assert texts(fields) == ["민", ""]


def test_a_completion_replaces_the_open_syllable(fields):
    fields[0].setText("민정")
    click(fields[1])
    assert texts(fields) == ["민정", ""]


def test_qts_own_file_dialog_has_no_english_label_in_korean(window, monkeypatch):
    labels = []

    def read(dialog):
        labels.extend(label.text() for label in dialog.findChildren(QLabel))
        return 0

    monkeypatch.setattr(QFileDialog, "exec", read)
    window.settings.choose_language("ko")
    window.ask_to_open()
    assert len(labels) == 3
    assert not re.search("[a-z]", "".join(labels))


def test_a_mac_has_a_menu_bar_and_its_own_keys(window):
    host, chosen = QWidget(), []
    handlers = {id_: partial(chosen.append, id_) for id_ in window.commands.actions}
    commands = Commands(host, handlers, "darwin")
    commands.retranslate(Translator("ko"))
    assert [menu.text() for menu in commands.menu_bar.actions()] == ["파일", "윈도우", "도움말"]
    assert commands.actions["full_screen"].shortcut().toString() == "Meta+Ctrl+F"
    assert commands.actions["settings"].menuRole() == QAction.MenuRole.PreferencesRole
    commands.actions["about"].trigger()
    assert chosen == ["about"]
    assert with_keys_of("darwin", Translator()("rulebook.key.undo.press")) == "⌘Z, ⇧⌘Z"


@pytest.mark.skipif(sys.platform == "win32", reason="its null device passes for a terminal")
def test_from_a_desktop_a_missing_file_is_named_in_the_window(window, tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(window_commands, "make_window", lambda _: window)
    monkeypatch.setattr(window_commands, "_run", lambda _: 0)
    for name in ("gone.bgsave", "gone.yaml", "gone"):
        with open(os.devnull) as nowhere:
            monkeypatch.setattr(sys, "__stderr__", nowhere)
            window_commands.open_window(Namespace(save=tmp_path / name, lang="en"), Translator())
        assert f"{name}: There is no such file." in window.notice.text()


def test_a_script_hears_of_a_missing_file_and_gets_no_window(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    reading, writing = os.pipe()
    with open(reading), open(writing, "w") as pipe, pytest.raises(InputError, match="no such file"):
        monkeypatch.setattr(sys, "__stderr__", pipe)
        window_commands.open_window(Namespace(save=tmp_path / "gone", lang="en"), Translator())
