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

    def read(self) -> Contents:
        try:
            entries = self._entries()
        except OSError as error:
            fault = InputError("cannot_read", str(self.folder), reason=error.strerror)
            return Contents([], [Skipped(self.folder, fault)])
        known = self._load_index()
        index: _Index = {}
        skipped = []
        for entry in entries:
            try:
                index[entry.name] = _brought_up_to_date(known.get(entry.name), entry)
            except InputError as error:
                if os.path.lexists(entry.path):  # another window may have just moved it
                    skipped.append(Skipped(Path(entry.path), error))
        if index != known:
            self._store_index(index)
        results = [indexed.result for indexed in index.values()]
        results.sort(key=lambda result: (result.ended_at, result.file), reverse=True)
        return Contents(results, sorted(skipped, key=lambda one: one.path))

    def _entries(self) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(self.folder) as entries:
                return [entry for entry in entries if entry.name.endswith(SUFFIXES)]
        except FileNotFoundError:
            return []

    def _load_index(self) -> _Index:
        with suppress(OSError, msgspec.DecodeError):
            content = self._index_file.read_bytes()
            packed = content[_SEAL_BYTES:]
            if content[:_SEAL_BYTES] == _seal(packed):
                return msgspec.msgpack.decode(packed, type=_Index)
        return {}

    def _store_index(self, index: _Index) -> None:
        # A full disk, or a file name that is not text, costs only the time to read again.
        with suppress(InputError, UnicodeError):
            packed = msgspec.msgpack.encode(index)
            write_atomically(self._index_file, _seal(packed) + packed)


def _seal(packed: bytes) -> bytes:
    version = zlib.crc32(f"{__version__}/{_INDEX_FORMAT}".encode())
    return zlib.crc32(packed, version).to_bytes(_SEAL_BYTES, "big")


def _brought_up_to_date(known: _Indexed | None, entry: os.DirEntry[str]) -> _Indexed:
    try:
        facts = entry.stat()
    except OSError as error:
        raise InputError("cannot_read", entry.path, reason=error.strerror) from None
    if known and (known.modified_ns, known.size) == (facts.st_mtime_ns, facts.st_size):
        return known
    return _Indexed(facts.st_mtime_ns, facts.st_size, read_result(Path(entry.path), facts.st_mtime))
