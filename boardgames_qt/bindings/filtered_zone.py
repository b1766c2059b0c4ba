"""The rows of a zone that pass a test, such as the cards that a search finds."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QSortFilterProxyModel

from boardgames_qt.bindings.zone_model import AnyIndex, R, ZoneModel


class FilteredZone(QSortFilterProxyModel, Generic[R]):
    def __init__(self, zone: ZoneModel[R]) -> None:
        super().__init__(zone)
        self._zone = zone
        self._passes: Callable[[R], bool] = lambda row: True
        self.setSourceModel(zone)

    @property
    def rows(self) -> list[R]:
        indexes = (self.index(position, 0) for position in range(self.rowCount()))
        return [self._zone.rows[self.mapToSource(index).row()] for index in indexes]

    def keep_only(self, passes: Callable[[R], bool]) -> None:
        self._passes = passes
        self.invalidate()  # one signal, where `invalidateFilter` would send one for each gap

    def filterAcceptsRow(self, source_row: int, source_parent: AnyIndex) -> bool:
        return self._passes(self._zone.rows[source_row])
