"""Says how far the finished games have been read, on a page that is still being filled."""

from __future__ import annotations

from PySide6.QtWidgets import QLabel

from boardgames_qt.bindings.archive_reader import ArchiveReader
from boardgames_qt.models.core.language import Translator


class ReadingNote(QLabel):
    def __init__(self, reader: ArchiveReader, tr: Translator) -> None:
        super().__init__()
        self.setObjectName("verdict")
        self._reader = reader
        self._tr = tr
        reader.progressed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        scan = self._reader.scan
        self.setText(self._tr("history.reading", done=scan.done, all=scan.done + scan.left))
