"""Tells a screen reader what happens in a game: a person's moves, and each rival's turn."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject

from boardgames_qt.bindings.chapters import SET_UP, TURN
from boardgames_qt.bindings.journal_models import ChapterRow
from boardgames_qt.views.table.table import AnyTable


class Commentary(QObject):
    """It reads from the journal, and so says no more than the log shows."""

    def __init__(self, table: AnyTable, say: Callable[[str], object], parent: QObject) -> None:
        super().__init__(parent)
        self._table = table
        self._say = say
        self._told: dict[str, int] = {}  # how many events of each chapter
        self._moves = 0
        self._pass_over_all()

    def repeat_missed(self) -> None:
        tr = self._table.tr_
        journal = self._table.journal
        lines = [row.name(tr) for row in (*journal.suffered.rows, *journal.missed.rows)]
        self._say("\n".join(lines) or tr("spoken.nothing_missed"))

    def _pass_over_all(self) -> None:
        self._told = {row.id: len(row.chapter.events) for row in self._table.journal.chapters.rows}
        self._moves = len(self._table.item_models.sight.history)

    def follow(self) -> None:
        sight = self._table.item_models.sight
        if len(sight.history) < self._moves:
            self._say(self._table.tr_("spoken.undone"))
        has_jumped = len(sight.history) != self._moves and not sight.has_moved_on
        if has_jumped or self._table.session.is_on_autopilot:
            self._pass_over_all()
        self._moves = len(sight.history)
        rows = self._table.journal.chapters.rows
        for row in rows:
            if len(row.chapter.events) > self._told.get(row.id, 0):
                for line in self._news_in(row, is_latest=row is rows[-1]):
                    self._say(line)

    def _news_in(self, row: ChapterRow, is_latest: bool) -> Iterator[str]:
        table = self._table
        tr = table.tr_
        kind, seat = row.chapter.heading
        events = row.chapter.events[self._told.get(row.id, 0) :]
        if kind == TURN and self._is_a_person(seat):
            own_name = f"{tr.names[seat or 0]}: "  # it would be heard before every gain
            deeds = (event for event in events if event.kind not in table.teller.preludes)
            yield from (tr.event(event).removeprefix(own_name) for event in deeds)
        elif is_latest and self._is_under_way(row):
            return
        elif kind != SET_UP:
            yield row.name(tr)
            front = table.session.seat
            yield from (tr.event(e) for e in events if table.teller.is_done_to(e, front))
        self._told[row.id] = len(row.chapter.events)

    def _is_under_way(self, row: ChapterRow) -> bool:
        """Its line is still growing, and nobody waits to hear it."""
        kind, seat = row.chapter.heading
        deciding = self._table.session.deciding_seat
        if deciding is None or self._is_a_person(deciding):
            return False
        return kind != TURN or deciding == seat

    def _is_a_person(self, seat: int | None) -> bool:
        return seat is not None and self._table.session.match.seats[seat].is_human
