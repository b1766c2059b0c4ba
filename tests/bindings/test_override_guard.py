import inspect
import os
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from PySide6.QtCore import QAbstractListModel, QSize, Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import Shiboken

import boardgames_qt
from boardgames_qt.bindings import override_guard

OURS = "boardgames_qt.views.example"


def qt_overrides():
    """Each method of ours that takes the place of one of Qt's, in every class of the app."""
    for found in pkgutil.walk_packages(boardgames_qt.__path__, "boardgames_qt."):
        # The sound process's module loads Qt Multimedia, which may warn of what is missing.
        if found.name.endswith(("__main__", "bindings.playback")):
            continue
        for _, cls in inspect.getmembers(import_module(found.name), inspect.isclass):
            if cls.__module__ == found.name and issubclass(cls, Shiboken.Object):
                qt_class = next(b for b in cls.__mro__ if b.__module__.startswith("PySide6."))
                for name, method in inspect.getmembers(cls, inspect.isfunction):
                    if hasattr(qt_class, name) and not name.startswith("_"):
                        yield f"{cls.__name__}.{name}", method


def test_no_exception_leaves_any_override_in_the_app(qtbot):
    overrides = dict(qt_overrides())
    assert {"Window.resizeEvent", "HomePage.paintEvent", "Application.event"} <= set(overrides)
    for name, override in overrides.items():
        with qtbot.captureExceptions() as reported:
            override(no_such_parameter=True)
        assert [kind for kind, _, _ in reported] == [TypeError], name


def test_qt_gets_an_answer_of_the_type_that_it_expects(qtbot):
    class Sized:
        __module__ = OURS

        def sizeHint(self) -> QSize:
            raise ZeroDivisionError

    class Widget(Sized, QWidget):
        __module__ = OURS

    class Model(QAbstractListModel):
        __module__ = OURS

        def rowCount(self, parent=None) -> int:
            raise ZeroDivisionError

        def flags(self, index) -> "Qt.ItemFlag":
            raise ZeroDivisionError

    with qtbot.captureExceptions() as reported:
        assert Widget().sizeHint() == QSize()
        assert not Model().hasIndex(0, 0)
        assert Model().flags(None) == Qt.ItemFlag.NoItemFlags
    assert [kind for kind, _, _ in reported] == [ZeroDivisionError] * 3


def test_other_methods_and_other_programs_classes_are_left_alone(qtbot):
    class Ours(QWidget):
        __module__ = OURS

        def arrange(self):
            raise ZeroDivisionError

    class Theirs(QWidget):
        def sizeHint(self):
            raise ZeroDivisionError

    for method in (Ours().arrange, Theirs().sizeHint):
        with pytest.raises(ZeroDivisionError):
            method()


def test_a_hook_that_fails_lets_nothing_out_either(monkeypatch, capsys):
    monkeypatch.setattr(sys, "excepthook", lambda *_: {}["hook"])
    assert override_guard._guarded(lambda: 1 / 0)() is None
    assert "ZeroDivisionError" in capsys.readouterr().err


BROKEN_TABLE = """
import sys
from PySide6.QtCore import QTimer
from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.shell.application import application, run, storage_folder
from boardgames_qt.views.shell.window import Window
from boardgames_qt.views.table.desk_view import DeskView

def quit_once_told():
    if window.notice.text():
        print(window.notice.text())
        window.close()

DeskView.arrange = lambda *_, **__: 1 / 0
app = application()
window = Window(storage_folder(), "en")
window.start_game(GAMES["alhambra"].setup((Seat("human"),) * 2, {}, 1))
timer = QTimer(interval=20, timeout=quit_once_told)
timer.start()
sys.exit(run(window))
"""


def test_an_error_in_a_tables_first_arrangement_shows_the_report(tmp_path):
    ran = subprocess.run(
        [sys.executable, "-c", BROKEN_TABLE],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "BOARDGAMES_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert ran.returncode == 0, ran.stderr
    assert str(tmp_path / "reports") in ran.stdout
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
