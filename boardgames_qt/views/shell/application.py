"""Starting Qt, and the folder where the app keeps things."""

from __future__ import annotations

import ctypes
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QStandardPaths, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.models.home_folder import APP_NAME, HOME_VARIABLE
from boardgames_qt.views.shell.error_report import ErrorReporter
from boardgames_qt.views.shell.linux_desktop import suited_to_the_desktop
from boardgames_qt.views.shell.syllable_keeper import SyllableKeeper
from boardgames_qt.views.shell.window import Window
from boardgames_qt.views.table.theme import font_family

NAME = APP_NAME


class Application(QApplication):
    """macOS hands over a double-clicked save as an event, not as an argument."""

    file_opened = Signal(object)  # Path

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def _is_wine() -> bool:
    if sys.platform == "win32":
        return hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")
    return False


def _start_qt() -> Application:
    if sys.platform == "linux":
        with suited_to_the_desktop():
            app = Application([NAME])
        SyllableKeeper(app)
        return app
    if sys.platform == "darwin":
        # Each word of the command line that Qt is not told of comes back as a file to open.
        return Application([NAME, *sys.orig_argv[1:], *sys.argv[1:]])
    return Application([NAME])


def application() -> QApplication:
    if _is_wine():  # it aborts when Qt asks for the desktop's colours
        QApplication.setDesktopSettingsAware(False)
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else _start_qt()
    app.setApplicationName(NAME)
    app.setDesktopFileName(NAME)
    app.setWindowIcon(QIcon(str(ASSETS / "icon.svg")))
    app.setStyle("Fusion")
    dialog_font = app.font()
    dialog_font.setFamily(font_family())
    app.setFont(dialog_font)
    return app


def storage_folder() -> Path:
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)
    return Path(os.environ.get(HOME_VARIABLE) or standard)


def run(window: Window) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C quits; each move is saved as it is made
    reporter = ErrorReporter(window)
    reporter.install()
    if isinstance(app := QApplication.instance(), Application):
        app.file_opened.connect(window.open_game)
    room = window.screen().availableGeometry()
    window.setGeometry(room)
    window.showMaximized()
    if QApplication.platformName() != "offscreen":  # where nobody looks, nobody listens
        window.speaker.switch_on()
        window.daily.plays_unasked = True
        window.rebuild_page()
    code = QApplication.exec()
    reporter.uninstall()
    return code
