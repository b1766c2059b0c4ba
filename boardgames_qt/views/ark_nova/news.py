"""What has happened that the player at the screen must not miss: a break, and the end."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from boardgames_qt.bindings.sight import SeenStep
from boardgames_qt.models.ark_nova.kinds import Event
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.region import Rows

_MOST_ALERTS = 4


class News(QObject):
    """News lasts until the seat makes its next move, or dismisses it."""

    dismissed = Signal()

    def __init__(self, zones: Zones, seats: int, steps: int, parent: QObject) -> None:
        super().__init__(parent)
        self._seating = Rows(zones.seating)
        self._clock = Rows(zones.clock)
        self._alerts = Rows(zones.alerts)
        self._break = Rows(zones.latest_break)
        self._steps = steps
        # For each seat, the first step that is still news.
        self._alerts_from = [steps] * seats
        self._break_from = [steps] * seats

    def follow(self, history: Sequence[SeenStep]) -> None:
        for starts in (self._alerts_from, self._break_from):
            if len(history) == self._steps + 1:
                starts[history[-1].seat] = self._steps
            elif len(history) != self._steps:  # an undo, or a jump through the game's history
                starts[:] = [len(history)] * len(starts)
        self._steps = len(history)

    def alerts(self) -> list[Event]:
        since = self._alerts_from[self._seating.only.seat]
        return [row.event for row in self._alerts if row.step >= since][-_MOST_ALERTS:]

    def has_break(self) -> bool:
        """Whether one is under way, or just over."""
        since = self._break_from[self._seating.only.seat]
        is_just_over = any(r.event.kind == "break_over" and r.step >= since for r in self._break)
        return self._clock.only.is_break or is_just_over

    def break_events(self) -> list[Event]:
        return [row.event for row in self._break] if self.has_break() else []

    def dismiss_alerts(self) -> None:
        self._alerts_from[self._seating.only.seat] = self._steps
        self.dismissed.emit()

    def dismiss_break(self) -> None:
        self._break_from[self._seating.only.seat] = self._steps
        self.dismissed.emit()
