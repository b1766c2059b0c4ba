"""Asking the player for a file. Both dialogs start in the documents folder."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QTreeView, QWidget

from boardgames_qt.models.core.language import Translator

_TYPE_COLUMN = 2


def _documents() -> Path:
    """Qt names the folder even if it is missing, and a dialog would then start anywhere."""
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def _translate_the_rest(dialog: QFileDialog, tr: Translator) -> None:
    """Where the desktop has no dialog, Qt's own shows, and its catalogue has gaps."""
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("shell.file_dialog.folder"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("shell.file_dialog.kind"))
    if files := dialog.findChild(QTreeView):
        files.hideColumn(_TYPE_COLUMN)  # "Folder", "Markdown document"
        files.header().removeAction(files.header().actions()[_TYPE_COLUMN - 1])


def _ask(dialog: QFileDialog, tr: Translator) -> Path | None:
    _translate_the_rest(dialog, tr)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def file_to_open(parent: QWidget, tr: Translator, title: str, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(_documents()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _ask(dialog, tr)


def file_to_write(
    parent: QWidget, tr: Translator, title: str, kinds: str, proposal: str
) -> Path | None:
    dialog = QFileDialog(parent, title, str(_documents() / proposal), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(proposal).suffix)  # added before it asks about overwriting
    return _ask(dialog, tr)
