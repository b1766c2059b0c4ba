"""The results of all finished games.

The files are the only truth. An index saves reading those whose size and date are as they were, and
is made anew if it is missing, damaged or another version's.
"""

from __future__ import annotations

import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from boardgames_qt import __version__
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.records.cardboard import FINISHED_FOLDER
from boardgames_qt.models.records.reading import SUFFIXES, read_result
from boardgames_qt.models.records.result import Result

INDEX_NAME = "finished.index"
_INDEX_FORMAT = 3  # raise it whenever a file would give another result than it did
_SEAL_BYTES = 4


class Skipped(NamedTuple):
    path: Path
    error: InputError


class Contents(NamedTuple):
    results: list[Result]  # the newest first
    skipped: list[Skipped]


class _Indexed(Struct, frozen=True, array_like=True, gc=False):
    modified_ns: int
    size: int
    result: Result


_Index = dict[str, _Indexed]


class Archive:
    def __init__(self, home: Path) -> None:
        self.folder = home / FINISHED_FOLDER
        self._index_file = home / INDEX_NAME

    def scan(self) -> Scan:
        return Scan(self.folder, self._index_file)

    def read(self) -> Contents:
        scan = self.scan()
        while scan.left:
            scan.read_next()
        scan.keep_index()
        return scan.contents()


class Scan:
    """One pass over the folder: at once what the index knows, then the other files one by one."""

    def __init__(self, folder: Path, index_file: Path) -> None:
        self._index_file = index_file
        self._index: _Index = {}
        self._skipped: list[Skipped] = []
        self._unread: list[tuple[os.stat_result, str]] = []
        self._is_index_stale = False
        try:
            entries = _entries_of(folder)
        except OSError as error:
            self._skipped.append(Skipped(folder, _unreadable(str(folder), error)))
            return
        known = _load_index(index_file)
        for entry in entries:
            self._look_up(entry, known.get(entry.name))
        self._unread.sort(key=lambda unread: unread[0].st_mtime_ns)
        self._is_index_stale = len(self._index) != len(known)

    @property
    def done(self) -> int:
        return len(self._index) + len(self._skipped)

    @property
    def left(self) -> int:
        return len(self._unread)

    def read_next(self) -> None:
        """The one that was written last."""
        facts, name = self._unread.pop()
        path = Path(name)
        try:
            result = read_result(path, facts.st_mtime)
        except InputError as error:
            self._skip(path, error)
        else:
            self._index[path.name] = _Indexed(facts.st_mtime_ns, facts.st_size, result)
            self._is_index_stale = True

    def contents(self) -> Contents:
        """Of the files that are done."""
        results = [indexed.result for indexed in self._index.values()]
        results.sort(key=lambda result: (result.ended_at, result.file), reverse=True)
        return Contents(results, sorted(self._skipped, key=lambda one: one.path))

    def keep_index(self) -> None:
        """Also midway, so that the next scan goes on from here."""
        if self._is_index_stale:
            _store_index(self._index_file, self._index)
            self._is_index_stale = False

    def _look_up(self, entry: os.DirEntry[str], known: _Indexed | None) -> None:
        try:
            facts = entry.stat()
        except OSError as error:
            self._skip(Path(entry.path), _unreadable(entry.path, error))
            return
        if known and (known.modified_ns, known.size) == (facts.st_mtime_ns, facts.st_size):
            self._index[entry.name] = known
        else:
            self._unread.append((facts, entry.path))

    def _skip(self, path: Path, error: InputError) -> None:
        if os.path.lexists(path):  # another window may have just moved it
            self._skipped.append(Skipped(path, error))


def _unreadable(name: str, error: OSError) -> InputError:
    return InputError("cannot_read", name, reason=error.strerror)


def _entries_of(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return [entry for entry in entries if entry.name.endswith(SUFFIXES)]
    except FileNotFoundError:
        return []


def _load_index(file: Path) -> _Index:
    with suppress(OSError, msgspec.DecodeError):
        content = file.read_bytes()
        packed = content[_SEAL_BYTES:]
        if content[:_SEAL_BYTES] == _seal(packed):
            return msgspec.msgpack.decode(packed, type=_Index)
    return {}


def _store_index(file: Path, index: _Index) -> None:
    # A full disk, or a file name that is not text, costs only the time to read again.
    with suppress(InputError, UnicodeError):
        packed = msgspec.msgpack.encode(index)
        write_atomically(file, _seal(packed) + packed)


def _seal(packed: bytes) -> bytes:
    version = zlib.crc32(f"{__version__}/{_INDEX_FORMAT}".encode())
    return zlib.crc32(packed, version).to_bytes(_SEAL_BYTES, "big")
