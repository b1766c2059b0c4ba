"""The table being scored, with its undo history. Each change is written to the app's folder."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Generic

import msgspec
from PySide6.QtCore import QObject, Signal

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.tableau import AnyTableau, T, verdict_on
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.core.yaml_tree import read_bytes

_STEPS_KEPT = 50  # in each direction, from one visit to the next
_MAX_BYTES = 200_000_000


class _History(msgspec.Struct, Generic[T]):
    now: T
    past: list[T] = []
    future: list[T] = []  # the next one is last


def _can_be_judged(tableau: AnyTableau) -> bool:
    try:
        verdict_on(tableau)
    except (InputError, ValueError, LookupError):
        return False
    return True


class Worksheet(QObject, Generic[T]):
    changed = Signal()
    write_failed = Signal(object)  # InputError, once for each run of failures

    def __init__(self, kind: type[T], folder: Path) -> None:
        super().__init__()
        self._path = folder / "scorer" / f"{kind.game}.json"
        self._is_writing_well = True
        self.set_aside: Path | None = None  # where a damaged file has been kept
        blank = kind()
        self._history = self._read(kind) or _History(blank.seating([blank.newcomer()] * 2))

    def _read(self, kind: type[T]) -> _History[T] | None:
        if not self._path.exists():
            return None
        shape = _History[kind]  # type: ignore[valid-type]
        with suppress(InputError, ValueError, msgspec.DecodeError):
            content = read_bytes(self._path, _MAX_BYTES)
            history: _History[T] = msgspec.json.decode(content, type=shape)
            if _can_be_judged(history.now):
                return history
        self.set_aside = self._path.with_suffix(".damaged")
        with suppress(OSError):
            os.replace(self._path, self.set_aside)
        return None

    @property
    def now(self) -> T:
        return self._history.now

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.future)

    def change(self, tableau: T, amends: bool = False) -> None:
        """With `amends`, one undo takes back both this change and the one before it."""
        history = self._history
        if tableau != history.now:
            if not amends:
                history.past.append(history.now)
            history.now, history.future = tableau, []
            self._publish()

    def undo(self) -> None:
        self._step(self._history.past, self._history.future)

    def redo(self) -> None:
        self._step(self._history.future, self._history.past)

    def _step(self, source: list[T], sink: list[T]) -> None:
        if not source:
            return
        while source and not _can_be_judged(source[-1]):  # an earlier version took more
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
