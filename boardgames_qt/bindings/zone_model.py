"""A board, market or hand as a Qt item model."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

ROOT = QModelIndex()
ROW_ROLE = Qt.ItemDataRole.UserRole
AnyIndex = QModelIndex | QPersistentModelIndex


class Row(Protocol):
    """A frozen value that `==` compares, with an id that is unique in its zone."""

    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Row)


class ZoneModel(QAbstractListModel, Generic[R]):
    """Rows fed from a seat's view. `refresh` signals just the differences, matched by id."""

    def __init__(self, feed: Callable[[], Iterable[R]], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._feed = feed
        self.rows: list[R] = list(feed())

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.rows[index.row()].id
        return self.rows[index.row()] if index.isValid() and role == ROW_ROLE else None

    def refresh(self) -> None:
        wanted = list(self._feed())
        if wanted == self.rows:
            return
        ids = {row.id for row in wanted}
        for position in reversed(range(len(self.rows))):
            if self.rows[position].id not in ids:
                self.beginRemoveRows(ROOT, position, position)
                del self.rows[position]
                self.endRemoveRows()
        for position, row in enumerate(wanted):
            self._bring(row, position)

    def _bring(self, row: R, position: int) -> None:
        later = range(position, len(self.rows))
        found = next((at for at in later if self.rows[at].id == row.id), None)
        if found is None:
            self.beginInsertRows(ROOT, position, position)
            self.rows.insert(position, row)
            self.endInsertRows()
            return
        if found != position:
            self.beginMoveRows(ROOT, found, found, ROOT, position)
            self.rows.insert(position, self.rows.pop(found))
            self.endMoveRows()
        if self.rows[position] != row:
            self.rows[position] = row
            self.dataChanged.emit(self.index(position), self.index(position))
