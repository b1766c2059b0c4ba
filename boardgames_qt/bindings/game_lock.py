"""Tells whether another window of the app has a game open."""

from __future__ import annotations

import os
from pathlib import Path

from PySide6.QtCore import QLockFile


class GameLock:
    def __init__(self, autosave: Path) -> None:
        self._folder = autosave.parent
        self._file = QLockFile(str(autosave.with_suffix(".lock")))
        self._file.setStaleLockTime(0)  # held for a whole game, so its age says nothing

    @property
    def is_held(self) -> bool:
        return self._file.isLocked()

    def claim(self) -> bool:
        """False only if a living window has the game. On a full disk the lock may stay unheld."""
        if self.is_held or self._file.tryLock(0):
            return True
        # Qt cannot judge an empty lock, or one whose process number is in use again. But a living
        # owner also holds the system's lock on the file, and then this removes nothing.
        if self._file.removeStaleLockFile() and self._file.tryLock(0):
            return True
        is_in_the_way = self._file.error() == QLockFile.LockError.LockFailedError
        return not (is_in_the_way and os.access(self._folder, os.W_OK))

    def release(self) -> None:
        self._file.unlock()
