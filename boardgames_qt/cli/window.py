"""The commands that open a window. Qt would abort without a display, so that is checked first."""

from __future__ import annotations

import ctypes
import os
import stat
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames_qt.cli.arguments import own_bots_from, setup_from
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.saves import open_match

if TYPE_CHECKING:
    from boardgames_qt.views.shell.window import Window

_LAUNCH_VARIABLES = ("DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN")


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    answers: bool = xcb.xcb_connection_has_error(connection) == 0
    xcb.xcb_disconnect(connection)
    return answers


def _require_display() -> None:
    if sys.platform in ("win32", "darwin") or os.environ.get("QT_QPA_PLATFORM", "xcb") not in (
        "",
        "xcb",
    ):
        return
    wayland = os.environ.get("WAYLAND_DISPLAY")
    if wayland and Path(os.environ.get("XDG_RUNTIME_DIR", ""), wayland).exists():
        return
    if not os.environ.get("DISPLAY") or not _x_server_answers():
        raise InputError("cli.no_display")
    from PySide6.QtCore import QLibraryInfo

    # Loading Qt's X11 plug-in ourselves turns a missing library into an error that we can tell.
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    ctypes.CDLL(str(Path(plugins, "platforms", "libqxcb.so")))


def make_window(language: str | None, folder: Path | None = None) -> Window:
    try:
        _require_display()
        from boardgames_qt.views.shell.loading import loading

        with loading():
            from boardgames_qt.views.shell.application import application, storage_folder
            from boardgames_qt.views.shell.window import Window
    except (ImportError, OSError) as error:
        raise InputError("cli.no_qt", reason=str(error)) from None
    application()
    return Window(folder or storage_folder(), language)


def _run(window: Window) -> int:
    from boardgames_qt.views.shell.application import run

    return run(window)


def _are_errors_read() -> bool:
    """At a terminal or by a script. A desktop sends them to a log, or nowhere."""
    if os.environ.get("QT_QPA_PLATFORM") == "offscreen":
        return True  # and a window would be seen by nobody
    if sys.__stderr__ is None:
        return False
    is_piped = stat.S_ISFIFO(os.fstat(sys.__stderr__.fileno()).st_mode)
    is_launched = any(name in os.environ for name in _LAUNCH_VARIABLES)
    return sys.__stderr__.isatty() or (is_piped and not is_launched)


def open_window(args: Namespace, tr: Translator) -> int:
    if args.save is not None and not args.save.exists() and _are_errors_read():
        raise InputError("no_file", str(args.save))
    try:
        window = make_window(args.lang)
    except InputError:
        if args.save is not None:
            open_match(args.save)  # an unusable file is the nearer cause
        raise
    if args.save is not None:
        # Opened from the desktop, a bad file has no terminal to be told on: the window does.
        window.open_game(args.save)
    return _run(window)


def new_game(args: Namespace, tr: Translator) -> int:
    setup = setup_from(args)
    own_bots = own_bots_from(args)
    window = make_window(args.lang)
    window.seat_own_bots(setup, own_bots)
    window.start_game(setup)
    return _run(window)
