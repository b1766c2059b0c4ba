"""The games that the app keeps by itself: one autosave each, unfinished apart from finished."""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgames_qt.bindings.game_lock import GameLock
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.setup import TAKEBACK, Setup
from boardgames_qt.models.core.writing import TEMPORARY_FILES, move_file
from boardgames_qt.models.records.archive import Archive
from boardgames_qt.models.records.cardboard import FINISHED_FOLDER
from boardgames_qt.models.registry import game_info
from boardgames_qt.models.saves import SUFFIX, Opened, Summary, open_match, read_summary

_LONGEST_WRITE_SECONDS = 3600
_BACKUP = ".previous"
_DISCARDED = ".discarded"
_GONE = "core.error.no_file"
# With these the autosave may well be sound, and its backup would only lose a move.
_NO_SIGN_OF_DAMAGE = (_GONE, "core.error.cannot_read", "core.error.newer_save")


class Entry(NamedTuple):
    path: Path
    summary: Summary
    saved_at: float


class Unreadable(NamedTuple):
    """A game that will not open, and for which no backup can stand in."""

    path: Path
    error: InputError
    saved_at: float


def backup_of(path: Path) -> Path:
    return path.with_suffix(_BACKUP)


def _discarded_as(path: Path) -> Path:
    """Only a save may come back as one."""
    return path.with_suffix(_DISCARDED if path.suffix == SUFFIX else f"{path.suffix}-discarded")


class Library:
    def __init__(self, folder: Path) -> None:
        self.unfinished_folder = folder / "games"
        self.finished_folder = folder / FINISHED_FOLDER
        self.archive = Archive(folder)

    def listing(self, folder: Path) -> Iterator[Entry | Unreadable]:
        """Every game in one of the two folders, newest first, each read only when asked for."""
        dated = []
        self._recover_orphans(folder)
        for path in folder.glob(f"*{SUFFIX}"):
            with suppress(OSError):  # another window may have just moved it
                dated.append((path.stat().st_mtime, path))
        for saved_at, path in sorted(dated, reverse=True):
            try:
                yield Entry(path, _summary_or_its_backups(path), saved_at)
            except InputError as error:
                if error.phrase.key != _GONE:
                    yield Unreadable(path, error, saved_at)

    def _recover_orphans(self, folder: Path) -> None:
        """A backup whose game is nowhere to be found takes its place."""
        for backup in folder.glob(f"*{_BACKUP}"):
            game = backup.with_suffix(SUFFIX)
            places = game, game.with_suffix(_DISCARDED), self.finished_folder / game.name
            lock = GameLock(game)
            if not any(map(os.path.lexists, places)) and lock.claim():
                with suppress(InputError):
                    move_file(backup, game)
                lock.release()

    def unfinished(self) -> Iterator[Entry]:
        return self._readable(self.unfinished_folder)

    def finished(self, game: str = "*") -> Iterator[Entry]:
        entries = self._readable(self.finished_folder)
        return (entry for entry in entries if game in ("*", entry.summary.game))

    def _readable(self, folder: Path) -> Iterator[Entry]:
        return (entry for entry in self.listing(folder) if isinstance(entry, Entry))

    def solo_results(self, setup: Setup) -> list[Entry]:
        """Finished games with this one seat's kind and the same game options, the best first."""
        wanted = _terms_of(setup)
        entries = self.finished(setup.game)
        alike = [entry for entry in entries if _terms_of(entry.summary.setup()) == wanted]
        return sorted(alike, key=lambda entry: entry.summary.totals, reverse=True)

    def lists_unfinished(self, setup: Setup) -> bool:
        """Whether a game with these players and this very deal waits to be continued."""
        return any(entry.summary.setup() == setup for entry in self.unfinished())

    def sweep(self) -> None:
        """Remove what writes that were killed have left. A recent one may still be under way."""
        for folder in (self.unfinished_folder, self.finished_folder):
            for path in folder.glob(TEMPORARY_FILES):
                with suppress(OSError):
                    if path.stat().st_mtime < time.time() - _LONGEST_WRITE_SECONDS:
                        path.unlink()

    def own_file(self, path: Path, suffix: str = SUFFIX) -> Path | None:
        """The library's name for `path`, if that is one of its games or a link to one."""
        for candidate in (path, Path(os.path.realpath(path))):
            for folder in (self.unfinished_folder, self.finished_folder):
                is_inside = os.path.realpath(candidate.parent) == os.path.realpath(folder)
                if is_inside and candidate.suffix == suffix:
                    return folder / candidate.name
        return None

    def holds(self, path: Path) -> bool:
        """Whether this is the autosave of an unfinished game."""
        own = self.own_file(path)
        return own is not None and own.parent == self.unfinished_folder

    def open(self, path: Path) -> tuple[Opened, bool]:
        """The game, and whether a damaged autosave was set aside for the one before it."""
        try:
            return open_match(path), False
        except InputError as error:
            autosave = self.own_file(path)
            if autosave is None or error.phrase.key in _NO_SIGN_OF_DAMAGE:
                raise
            try:
                opened = open_match(backup_of(autosave))
            except InputError:
                raise error from None
        with suppress(InputError):  # moved and not written, which works on a full disk too
            move_file(autosave, autosave.with_suffix(f".{secrets.token_hex(2)}.damaged"))
            move_file(backup_of(autosave), autosave)
        return opened, True

    def discard(self, path: Path) -> None:
        """Take a game off the list, or raise InputError. It is kept, in case that was a slip."""
        lock = GameLock(path)
        if not lock.claim():
            raise InputError("shell.home.open_elsewhere")
        try:
            move_file(path, _discarded_as(path))
        finally:
            lock.release()

    def restore(self, path: Path) -> None:
        """Put a discarded game back on the list, unless it is there. May raise InputError."""
        if not os.path.exists(path):
            move_file(_discarded_as(path), path)

    def restored(self, path: Path) -> Path:
        """Where the file is after putting it back, if it is a discarded game that can be."""
        discarded = self.own_file(path, _DISCARDED)
        if discarded is None or os.path.exists(discarded.with_suffix(SUFFIX)):
            return path
        try:
            self.restore(discarded.with_suffix(SUFFIX))
        except InputError:
            return path
        return discarded.with_suffix(SUFFIX)


def _summary_or_its_backups(path: Path) -> Summary:
    try:
        return read_summary(path)
    except InputError as error:
        if error.phrase.key not in _NO_SIGN_OF_DAMAGE:
            with suppress(InputError):
                return read_summary(backup_of(path))
        raise


def _terms_of(setup: Setup) -> tuple[list[str], dict[str, str]]:
    """What makes results comparable. An option that a game predates counts as its default."""
    options = game_info(setup.game).setup(setup.seats, setup.options, setup.seed).options
    del options[TAKEBACK.name]
    return [seat.kind for seat in setup.seats], options
