"""The people as an item model, kept in step with their file."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal

from boardgames_qt.bindings.zone_model import NAME_ROLES, ROOT, ROW_ROLE, AnyIndex
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.people import People
from boardgames_qt.models.people_file import read_people, write_people


class PeopleModel(QAbstractListModel):
    """One row a person, by name; `ROW_ROLE` gives the `Person`. A `QCompleter` can offer them."""

    changed = Signal()

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self.known = People()
        self.fault: InputError | None = None  # why the file cannot be used
        self.reload()

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.known)

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        person = self.known[index.row()]
        if role in (*NAME_ROLES, Qt.ItemDataRole.EditRole):
            return person.name
        return person if role == ROW_ROLE else None

    def reload(self) -> None:
        """Another window may have changed the file."""
        try:
            people = read_people(self._folder)
        except InputError as error:
            self.fault = error
        else:
            self.fault = None
            self._show(people)

    def change(self, edit: Callable[[People], People]) -> None:
        """Raises InputError if the edit is refused, or the file cannot be read or written."""
        self.reload()
        if self.fault is not None:
            raise self.fault
        people = edit(self.known)
        if people != self.known:
            write_people(people, self._folder)
            self._show(people)

    def remember(self, names: list[str]) -> None:
        """List those who are new. A failure is no reason not to play: the game holds the names."""
        with suppress(InputError):
            self.change(lambda people: people.including(names))

    def _show(self, people: People) -> None:
        if people != self.known:
            self.beginResetModel()
            self.known = people
            self.endResetModel()
            self.changed.emit()
