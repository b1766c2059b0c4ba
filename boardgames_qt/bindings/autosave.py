"""One game's file in the library. It is locked, so that a second window writes to another."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from boardgames_qt.bindings.game_lock import GameLock
from boardgames_qt.bindings.library import Library, backup_of
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.writing import move_file, write_atomically
from boardgames_qt.models.records.file_names import new_file_name
from boardgames_qt.models.saves import SUFFIX, encode_match


class Autosave:
    def __init__(self, library: Library, match: Match[Any], source: Path | None = None) -> None:
        self._library = library
        self._match = match
        self._previous: bytes | None = None
        self.has_split_off = False  # another window has the game, so this one keeps a copy
        self._file = library.own_file(source) if source else None  # where the game lies now
        self._as_last_seen = _stamp_of(self._file)
        self._use_name(self._own_name() or self._new_name())
        self._claim()

    @property
    def finished_path(self) -> Path:
        return self._library.finished_folder / self.path.name

    def write(self) -> None:
        """Raises InputError if the disk will not have it."""
        match = self._match
        match.finished_at = (match.finished_at or int(time.time())) if match.finished else None
        content = encode_match(match)
        self._claim()
        # The one file is moved, and written only among the unfinished: whenever we are killed,
        # the game is listed once, and can be continued.
        self._move_to(self.path)
        write_atomically(self.path, content)
        self._as_last_seen = _stamp_of(self.path)
        if self._match.finished:
            self._move_to(self.finished_path)
        with suppress(InputError, OSError):  # the game itself is safe
            self._update_backup()
        self._previous = content

    def close(self) -> None:
        self._lock.release()
        self._library.sweep()

    def _own_name(self) -> str | None:
        """The name that the game has, unless another game has it in the other folder."""
        if self._file is None:
            return None
        folders = {self._library.unfinished_folder, self._library.finished_folder}
        (other_folder,) = folders - {self._file.parent}
        return None if os.path.exists(other_folder / self._file.name) else self._file.name

    def _new_name(self) -> str:
        return new_file_name(self._match.setup.game, SUFFIX)

    def _use_name(self, name: str) -> None:
        self.path = self._library.unfinished_folder / name
        self._lock = GameLock(self.path)

    def _claim(self) -> None:
        """A full disk takes no lock, so this is tried again until it is held."""
        if self._lock.is_held:
            return
        with suppress(OSError):  # `write` will say so
            self.path.parent.mkdir(parents=True, exist_ok=True)
        was_played_on = _stamp_of(self._file) not in (None, self._as_last_seen)
        if was_played_on or not self._lock.claim():
            self.has_split_off = True
            self._file = None
            self._use_name(self._new_name())
            self._lock.claim()

    def _move_to(self, path: Path) -> None:
        if self._file is not None and self._file != path and os.path.exists(self._file):
            move_file(self._file, path)
        self._file = path

    def _update_backup(self) -> None:
        if self._match.finished:
            backup_of(self.path).unlink(missing_ok=True)
        elif self._previous is not None:
            write_atomically(backup_of(self.path), self._previous)


def _stamp_of(path: Path | None) -> tuple[int, int] | None:
    """Changes whenever the file is written. None if there is no file."""
    if path is not None:
        with suppress(OSError):
            facts = path.stat()
            return facts.st_mtime_ns, facts.st_size
    return None
