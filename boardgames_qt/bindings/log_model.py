"""The log as a Qt item model: every event that the viewer saw, oldest first."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from boardgames_qt.bindings.session import AnySession
from boardgames_qt.bindings.zone_model import ROOT, AnyIndex
from boardgames_qt.models.core.values import Event


class LogModel(QAbstractListModel):
    def __init__(self, session: AnySession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session, self._narrator = session, session.narrator
        self.events: list[Event] = session.log()
        session.changed.connect(self._refresh)

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.events)

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.text(index.row())
        return None

    def text(self, row: int) -> str:
        return self._narrator.event(self.events[row])

    def _refresh(self) -> None:
        events, known = self._session.log(), len(self.events)
        if self._narrator is not self._session.narrator or events[:known] != self.events:
            self.beginResetModel()
            self.events, self._narrator = events, self._session.narrator
            self.endResetModel()
        elif len(events) > known:
            self.beginInsertRows(ROOT, known, len(events) - 1)
            self.events = events
            self.endInsertRows()
