"""A board, market or hand as a Qt item model."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from boardgames_qt.models.core.narrator import Narrator

ROOT = QModelIndex()
ROW_ROLE = Qt.ItemDataRole.UserRole
AnyIndex = QModelIndex | QPersistentModelIndex
NAME_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
DESCRIPTION_ROLES = (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleDescriptionRole)


class Row(Protocol):
    """A frozen value that `==` compares, with an id that is unique in its zone."""

    @property
    def id(self) -> str: ...


class WordedRow(Struct, frozen=True):
    """A row that can say what it is. Unless it says otherwise, it is the piece of its id."""

    id: str

    def name(self, tr: Narrator) -> str:
        return tr.piece(self.id)

    def description(self, tr: Narrator) -> str:
        return ""


R = TypeVar("R", bound=Row)


class ZoneModel(QAbstractListModel, Generic[R]):
    """Rows fed from a seat's view. `refresh` signals just the differences, matched by id.

    With a narrator, the roles give each `WordedRow`'s name and description; without, its id.
    """

    def __init__(
        self,
        feed: Callable[[], Iterable[R]],
        parent: QObject | None = None,
        narrator: Narrator | None = None,
    ) -> None:
        super().__init__(parent)
        self._feed = feed
        self._narrator = narrator
        self.rows: list[R] = list(feed())

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == ROW_ROLE:
            return row
        if self._narrator is None or not isinstance(row, WordedRow):
            return row.id if role in NAME_ROLES else None
        if role in NAME_ROLES:
            return row.name(self._narrator)
        return row.description(self._narrator) if role in DESCRIPTION_ROLES else None

    def retranslate(self, narrator: Narrator) -> None:
        self._narrator = narrator
        if self.rows:
            roles = [*NAME_ROLES, *DESCRIPTION_ROLES]
            self.dataChanged.emit(self.index(0), self.index(len(self.rows) - 1), roles)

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
