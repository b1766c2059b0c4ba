"""What happens on an unexpected error: the game is saved, the error logged, a report written."""

from __future__ import annotations

import logging
import platform
import sys
import time
import traceback
from contextlib import suppress
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType
from typing import Any

import msgspec
from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices

from boardgames_qt import __version__
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.saves import SUFFIX, encode_match
from boardgames_qt.views.shell.window import Window

_LOG_BYTES = 1_000_000
_logger = logging.getLogger("boardgames_qt")


class ErrorReporter:
    """A `sys.excepthook`. Qt calls it for an error in a slot or an event, and then carries on."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._reported: set[str] = set()
        self._log_handler = RotatingFileHandler(
            window.folder / "errors.log",
            maxBytes=_LOG_BYTES,
            backupCount=1,
            encoding="utf-8",
            delay=True,
        )
        self._log_handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def install(self) -> None:
        with suppress(OSError):
            self._window.folder.mkdir(parents=True, exist_ok=True)
        _logger.addHandler(self._log_handler)
        sys.excepthook = self

    def uninstall(self) -> None:
        _logger.removeHandler(self._log_handler)
        self._log_handler.close()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        text = "".join(traceback.format_exception(kind, error, trace))
        if text in self._reported:  # an error in painting comes again at every frame
            return
        self._reported.add(text)
        with suppress(OSError):
            _logger.error("%s", text)
        if sys.stderr is not None:
            sys.stderr.write(text)
        window, tr = self._window, self._window.settings.translator()
        try:
            report = self._write_report(text)
        except InputError as failure:
            tell = partial(window.notice.tell, tr("shell.error_unsaved", reason=tr.error(failure)))
        else:
            show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(str(report.parent)))
            message = tr("shell.error" if window.game else "shell.error_at_home", file=report)
            tell = partial(window.notice.tell, message, action=(tr("shell.show_report"), show))
        QTimer.singleShot(0, window, tell)  # we may be in the middle of painting

    def _write_report(self, text: str) -> Path:
        """A save with the error added, so that `boardgames replay` and Open both take it."""
        game, content = self._window.game, dict[str, Any]()
        if game is not None:
            if not game.session.match.finished:  # that would put an opened file in the history
                game.save()
            content = msgspec.json.decode(encode_match(game.session.match))
            content["last_move_tried"] = game.session.match.last_move_tried
        system = (
            f"{platform.platform()}, Python {platform.python_version()}, PySide {pyside_version}"
        )
        content |= {"error": text, "app": __version__, "system": system}
        name = (
            f"{time.strftime('%Y%m%d-%H%M%S')}-{len(self._reported)}{SUFFIX if game else '.json'}"
        )
        path = self._window.folder / "reports" / name
        write_atomically(path, msgspec.json.encode(content))
        return path
