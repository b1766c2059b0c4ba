"""Writes what a page has made to a file that the player chooses."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import PurePath

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.views.shell.file_dialogs import file_to_write
from boardgames_qt.views.shell.notice import Notice


def export(
    notice: Notice, tr: Translator, section: str, proposal: str, content: Callable[[], bytes]
) -> None:
    """The dialog is worded by `<section>.export` and `<section>.export_kind`."""
    kinds = f"{tr(f'{section}.export_kind')} (*{PurePath(proposal).suffix})"
    if path := file_to_write(notice.window(), tr, tr(f"{section}.export"), kinds, proposal):
        try:
            write_atomically(path, content())
        except InputError as error:
            notice.tell(tr.error(error))
        else:
            notice.tell(tr("shell.saved", file=path), calm=True)
