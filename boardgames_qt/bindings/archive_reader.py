"""Reads the finished games between the window's events, so that no page waits for the index."""

from __future__ import annotations

import time

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_qt.models.records.archive import Archive, Contents

READ_AT_ONCE = 30  # files: enough to fill a screen, and for the games since the last visit
_SLICE_SECONDS = 0.02
_GROWTH = 2  # Pages are filled anew at each doubling, so all fillings cost twice the last.


class ArchiveReader(QObject):
    """A thread would be no quicker in Python, and would compete with painting."""

    progressed = Signal()
    grown = Signal()  # `contents` has more games, and more are to come
    finished = Signal()  # not if `start` could read them all

    def __init__(self, archive: Archive, parent: QObject) -> None:
        super().__init__(parent)
        self._archive = archive
        self._idle = QTimer(self, interval=0)
        self._idle.timeout.connect(self._read_a_slice)
        self.contents = Contents([], [])

    @property
    def is_reading(self) -> bool:
        return self._idle.isActive()

    def start(self) -> None:
        """From the folder as it is now."""
        self.scan = self._archive.scan()
        for _ in range(min(self.scan.left, READ_AT_ONCE)):
            self.scan.read_next()
        self._idle.start()
        self._take_stock()

    def _read_a_slice(self) -> None:
        scan = self.scan
        end = time.monotonic() + _SLICE_SECONDS
        scan.read_next()
        while scan.left and time.monotonic() < end:
            scan.read_next()
        self.progressed.emit()
        if not scan.left:
            self._take_stock()
            self.finished.emit()
        elif scan.done >= _GROWTH * self._done_before:
            self._take_stock()
            self.grown.emit()

    def _take_stock(self) -> None:
        self.scan.keep_index()
        self.contents = self.scan.contents()
        self._done_before = self.scan.done
        if not self.scan.left:
            self._idle.stop()
