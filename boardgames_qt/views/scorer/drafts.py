"""Work in hand, with its undo history. Each change is written to the app's folder."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from PySide6.QtCore import QObject, Signal

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.core.yaml_tree import read_bytes

Draft = TypeVar("Draft", bound=msgspec.Struct)

_STEPS_KEPT = 50  # in each direction, from one visit to the next
_MAX_BYTES = 200_000_000


class _History(msgspec.Struct, Generic[Draft]):
    now: Draft
    past: list[Draft] = []
    future: list[Draft] = []  # the next one is last


class Drafts(QObject, Generic[Draft]):
    changed = Signal()
    write_failed = Signal(object)  # InputError, once for each run of failures

    def __init__(
        self, folder: Path, name: str, blank: Draft, is_usable: Callable[[Draft], bool]
    ) -> None:
        """`is_usable` guards against what a damaged or edited file may hold."""
        super().__init__()
        self._path = folder / "scorer" / f"{name}.json"
        self._is_usable = is_usable
        self._is_writing_well = True
        self.set_aside: Path | None = None  # where a damaged file has been kept
        self._history = self._read(type(blank)) or _History(blank)

    def _read(self, kind: type[Draft]) -> _History[Draft] | None:
        if not self._path.exists():
            return None
        shape = _History[kind]  # type: ignore[valid-type]
        with suppress(InputError, ValueError, msgspec.DecodeError):
            content = read_bytes(self._path, _MAX_BYTES)
            history: _History[Draft] = msgspec.json.decode(content, type=shape)
            if self._is_usable(history.now):
                return history
        self.set_aside = self._path.with_suffix(".damaged")
        with suppress(OSError):
            os.replace(self._path, self.set_aside)
        return None

    @property
    def now(self) -> Draft:
        return self._history.now

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.future)

    def change(self, draft: Draft, /, amends: bool = False) -> None:
        """With `amends`, one undo takes back both this change and the one before it."""
        history = self._history
        if draft != history.now:
            if not amends:
                history.past.append(history.now)
            history.now, history.future = draft, []
            self._publish()

    def undo(self) -> None:
        self._step(self._history.past, self._history.future)

    def redo(self) -> None:
        self._step(self._history.future, self._history.past)

    def _step(self, source: list[Draft], sink: list[Draft]) -> None:
        if not source:
            return
        while source and not self._is_usable(source[-1]):  # an earlier version took more
            source.pop()
        if source:
            sink.append(self.now)
            self._history.now = source.pop()
        self._publish()

    def _publish(self) -> None:
        history = self._history
        kept = _History(history.now, history.past[-_STEPS_KEPT:], history.future[-_STEPS_KEPT:])
        try:
            write_atomically(self._path, msgspec.json.encode(kept))
        except InputError as error:
            if self._is_writing_well:
                self.write_failed.emit(error)
            self._is_writing_well = False
        else:
            self._is_writing_well = True
        self.changed.emit()
