"""The log as a Qt item model: every event that the viewer saw, oldest first."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from boardgames_qt.bindings.session import AnySession
from boardgames_qt.bindings.zone_model import ROOT, AnyIndex
from boardgames_qt.models.core.departures import Departure
from boardgames_qt.models.core.match import Match, Step, Takeback
from boardgames_qt.models.core.values import Event


class _SeenLog:
    """Remembers how far it has read a match's log."""

    def __init__(self) -> None:
        self._read_as: tuple[int | None, list[Takeback | Departure]] | None = None
        self._steps: list[Step] = []
        self._length = 0

    def follow(self, match: Match[Any], reader: int | None) -> tuple[int, list[Event]]:
        """How many events are as they were, and the ones that follow those."""
        shared = min(len(self._steps), len(match.steps))
        while shared and self._steps[shared - 1] is not match.steps[shared - 1]:
            shared -= 1
        is_undone = shared < len(self._steps)
        # Their lines lie among the steps, and a take-back's moves when those are undone.
        asides: list[Takeback | Departure] = [*match.takebacks, *match.departures]
        if self._read_as != (reader, asides) or (is_undone and asides):
            kept = 0
            news = list(match.log(reader))
        else:
            kept = self._length - sum(len(step.events) for step in self._steps[shared:])
            news = [e.as_seen_by(reader) for step in match.steps[shared:] for e in step.events]
        self._read_as = reader, asides
        self._steps = list(match.steps)
        self._length = kept + len(news)
        return kept, news


class LogModel(QAbstractListModel):
    def __init__(self, session: AnySession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._narrator = session.narrator
        self._seen = _SeenLog()
        self.events: list[Event] = []
        self.refresh()
        session.changed.connect(self.refresh)

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.events)

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.text(index.row())
        return None

    def text(self, row: int) -> str:
        return self._narrator.event(self.events[row])

    def refresh(self) -> None:
        """Only the moves that are new are read, unless the reader or the language has changed."""
        session = self._session
        kept, news = self._seen.follow(session.match, session.reader)
        if not kept or self._narrator is not session.narrator:
            self.beginResetModel()
            self.events[kept:] = news
            self._narrator = session.narrator
            self.endResetModel()
            return
        if kept < len(self.events):
            self.beginRemoveRows(ROOT, kept, len(self.events) - 1)
            del self.events[kept:]
            self.endRemoveRows()
        if news:
            self.beginInsertRows(ROOT, kept, kept + len(news) - 1)
            self.events += news
            self.endInsertRows()
