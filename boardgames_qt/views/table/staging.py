"""Gives a person time to follow: rivals' moves are shown, and the computer waits meanwhile."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QRectF

from boardgames_qt.bindings.journal_models import ChapterRow
from boardgames_qt.models.core.values import Event
from boardgames_qt.views.table.pointer import TABLE_LAYER
from boardgames_qt.views.table.showing import Act, Showing
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.stage import Stage
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.teller import Billing

_MOST_PIECES = 8


class Staging(QObject):
    def __init__(self, table: AnyTable, stage: Stage, area: Callable[[], QRectF]) -> None:
        super().__init__(stage)
        self._table = table
        self._stage = stage
        self._area = area
        self.showing = Showing(stage, table.session.settings.duration)
        self._is_reading = False
        self._front = table.session.seat
        self._before: Sequence[Sprite] = ()
        self.showing.running_changed.connect(self._hold_computer)
        table.item_models.about_to_refresh.connect(self._remember_table)
        table.item_models.refreshed.connect(self._show_move)

    def wait_for_reader(self, is_reading: bool) -> None:
        self._is_reading = is_reading
        self._hold_computer()

    def replay(self, row: ChapterRow) -> None:
        seat = row.chapter.heading.seat
        if seat is not None:
            events = [event for event in row.chapter.events if event.seat == seat]
            self._start(seat, row.name(self._table.tr_), events, Billing.PICTURED, ())

    def _hold_computer(self) -> None:
        self._table.session.hold(self._is_reading or self.showing.is_running)

    def _remember_table(self) -> None:
        self.showing.stop()
        self._before = self._stage.shown(TABLE_LAYER)

    def _show_move(self, events: list[Event]) -> None:
        table = self._table
        sight = table.item_models.sight
        at_the_screen = (None, self._front, sight.seat)
        self._front = sight.seat
        if sight.is_over or table.session.is_on_autopilot or not self._before:
            return
        shown = [
            event
            for event in table.teller.gathered(events)
            if (event.seat not in at_the_screen or table.teller.is_reveal(event))
            and table.teller.pictures([event], table.tr_, Billing.TRAVELS)
        ]
        # Several seats get pieces at once only between turns, where a panel tells of it.
        seats = {event.seat for event in shown if event.seat is not None}
        if shown and len(seats) < 2:
            # What happens to nobody is shown in the colour of the seat whose move set it off.
            seat = seats.pop() if seats else sight.history[-1].seat
            caption = "\n".join(dict.fromkeys(map(table.tr_.event, shown)))
            self._start(seat, caption, shown, Billing.TRAVELS, self._before)

    def _start(
        self, seat: int, caption: str, events: list[Event], least: Billing, before: Sequence[Sprite]
    ) -> None:
        teller = self._table.teller
        deeds_first = sorted(events, key=teller.is_reveal)
        pieces = teller.pictures(deeds_first, self._table.tr_, least)[:_MOST_PIECES]
        act = Act(self._table.tr_.looks[seat], caption, pieces, teller.board_of(seat))
        self.showing.start(act, self._area(), self._stage.shown(TABLE_LAYER), before)
