"""The games that the app keeps by itself: one autosave each, unfinished apart from finished."""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QLockFile

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import TAKEBACK, Seat, Setup
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.saves import (
    SUFFIX,
    Opened,
    Summary,
    encode_match,
    open_match,
    read_summary,
)

_LONGEST_WRITE_SECONDS = 3600


class Entry(NamedTuple):
    path: Path
    summary: Summary
    saved_at: float


def _backup_of(path: Path) -> Path:
    return path.with_suffix(".previous")


def _lock_on(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # held for a whole game; stale only once its owner is dead
    return lock


class Library:
    def __init__(self, folder: Path) -> None:
        self.unfinished_folder, self.finished_folder = folder / "games", folder / "finished"

    def unfinished(self) -> Iterator[Entry]:
        """The newest first, each read only when it is asked for."""
        return self._entries(self.unfinished_folder, "*")

    def finished(self, game: str = "*") -> Iterator[Entry]:
        return self._entries(self.finished_folder, f"{game}-*")

    def solo_results(self, setup: Setup) -> list[Entry]:
        """Finished games with this one seat's kind and the same game options, the best first."""

        def terms(seats: tuple[Seat, ...], options: dict[str, str]) -> object:
            return [seat.kind for seat in seats], {**options, TAKEBACK.name: ""}

        wanted, entries = terms(setup.seats, setup.options), self.finished(setup.game)
        alike = [e for e in entries if terms(e.summary.seats, e.summary.options) == wanted]
        return sorted(alike, key=lambda entry: entry.summary.totals, reverse=True)

    def _entries(self, folder: Path, pattern: str) -> Iterator[Entry]:
        dated = []
        for path in folder.glob(pattern + SUFFIX):
            with suppress(OSError):  # another copy of the app may have just moved it
                dated.append((path.stat().st_mtime, path))
        for saved_at, path in sorted(dated, reverse=True):
            for candidate in (path, _backup_of(path)):
                with suppress(InputError):
                    summary = read_summary(candidate)
                    summary.setup()
                    yield Entry(path, summary, saved_at)
                    break

    def sweep(self) -> None:
        """Remove what writes that were killed have left. A recent one may still be under way."""
        for folder in (self.unfinished_folder, self.finished_folder):
            for path in folder.glob(".*.tmp"):
                with suppress(OSError):
                    if path.stat().st_mtime < time.time() - _LONGEST_WRITE_SECONDS:
                        path.unlink()

    def holds(self, path: Path) -> bool:
        return path.resolve().parent == self.unfinished_folder.resolve()

    def open(self, path: Path) -> tuple[Opened, bool]:
        """The game, and whether a damaged autosave was set aside for the one before it."""
        try:
            return open_match(path), False
        except InputError as error:
            if not self.holds(path) or error.phrase.key == "core.error.newer_save":
                raise
            try:
                opened = open_match(_backup_of(path))
            except InputError:
                raise error from None
        with suppress(OSError):
            os.replace(path, path.with_suffix(f".{secrets.token_hex(2)}.damaged"))
        return opened, True

    def discard(self, path: Path) -> None:
        """Take a game off the list. Its file is kept, in case that was a slip."""
        with suppress(OSError):
            os.replace(path, path.with_suffix(".discarded"))
            _backup_of(path).unlink(missing_ok=True)

    def restore(self, path: Path) -> None:
        with suppress(OSError):
            os.replace(path.with_suffix(".discarded"), path)


class Autosave:
    """One game's file, locked so that a second copy of the app writes to another."""

    def __init__(self, library: Library, match: Match[Any], source: Path | None = None) -> None:
        self._library, self._match = library, match
        self._previous: bytes | None = None
        with suppress(OSError):  # `write` will say so
            library.unfinished_folder.mkdir(parents=True, exist_ok=True)
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
        paths = [library.unfinished_folder / f"{match.setup.game}-{stamp}{SUFFIX}"]
        if source is not None and library.holds(source):
            paths.insert(0, source)
        for self.path in paths:
            self._lock = _lock_on(self.path)
            if self._lock.tryLock(0):
                break

    @property
    def finished_path(self) -> Path:
        return self._library.finished_folder / self.path.name

    def write(self) -> None:
        """Raises InputError if the disk will not have it."""
        content = encode_match(self._match)
        if self._match.finished:
            write_atomically(self.finished_path, content)
            outdated = [self.path, _backup_of(self.path)]
        else:
            write_atomically(self.path, content)
            if self._previous is not None:
                write_atomically(_backup_of(self.path), self._previous)
            outdated = [self.finished_path]  # after the last move is taken back
        self._previous = content
        for path in outdated:
            with suppress(OSError):
                path.unlink()

    def close(self) -> None:
        self._lock.unlock()
        self._library.sweep()
