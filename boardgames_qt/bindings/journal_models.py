"""The journal's item models: the log by event and by turn, and the recap of what a seat missed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import get_args

from PySide6.QtCore import QModelIndex, QObject

from boardgames_qt.bindings.chapters import (
    DEPARTURE,
    SET_UP,
    Chapter,
    Chronicle,
    Chronicler,
    Heading,
)
from boardgames_qt.bindings.log_model import LogModel
from boardgames_qt.bindings.session import AnySession
from boardgames_qt.bindings.table_models import Happening, happenings
from boardgames_qt.bindings.zone_model import WordedRow, ZoneModel
from boardgames_qt.models.core.departures import Leaving
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase


class ChapterRow(WordedRow, frozen=True):
    chapter: Chapter
    line: Phrase

    def name(self, tr: Narrator) -> str:
        return tr.phrase(self.line)

    def description(self, tr: Narrator) -> str:
        return "\n".join(map(tr.event, self.chapter.events))


def _departures_in(chapter: Chapter) -> Iterator[ChapterRow]:
    """Each has a line of its own, and yet leaves the turn that it came in whole."""
    for event in chapter.of_kinds(*get_args(Leaving)):
        own = Chapter(Heading(DEPARTURE, event.seat), chapter.round, chapter.start, (event,))
        line = Phrase(f"core.event.{event.kind}", {"seat": event.seat, **event.values})
        yield ChapterRow(f"{DEPARTURE}{event.seat}", own, line)


class JournalModels(QObject):
    def __init__(self, session: AnySession, chronicler: Chronicler, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._narrator = session.narrator
        self._chronicler = chronicler
        self._chronicle = Chronicle(chronicler)
        self._rows: dict[int, ChapterRow] = {}  # by where the chapter starts
        self.events = LogModel(session, self)
        self._chronicle.follow(self.events.events, 0)
        self._kept = len(self.events.events)
        self.chapters = ZoneModel(self._all_chapters, self, self._narrator)
        self.missed = ZoneModel(self._missed_chapters, self, self._narrator)
        self.suffered = ZoneModel(self._suffered, self, self._narrator)
        self.events.rowsRemoved.connect(self._forget_from)
        self.events.modelReset.connect(self._forget_all)

    def refresh(self) -> None:
        self.events.refresh()
        self._chronicle.follow(self.events.events, self._kept)
        self._kept = len(self.events.events)
        is_retranslated = self._narrator is not self._session.narrator
        self._narrator = self._session.narrator
        for model in (self.chapters, self.missed, self.suffered):
            model.refresh()
            if is_retranslated:
                model.retranslate(self._narrator)

    def _forget_from(self, _parent: QModelIndex, first: int, _last: int) -> None:
        self._kept = min(self._kept, first)

    def _forget_all(self) -> None:
        self._kept = 0

    def _row(self, chapter: Chapter) -> ChapterRow:
        row = self._rows.get(chapter.start)
        if row is None or (row.chapter is not chapter and row.chapter != chapter):
            is_set_up = chapter.heading.kind == SET_UP
            line = Phrase("journal.set_up") if is_set_up else self._chronicler.line(chapter)
            row = self._rows[chapter.start] = ChapterRow(str(chapter.start), chapter, line)
        return row

    def _all_chapters(self) -> Iterator[ChapterRow]:
        has_departures = bool(self._session.match.departures)
        for chapter in self._chronicle.chapters:
            if self._chronicler.has_begun(chapter):
                yield self._row(chapter)
            if has_departures:
                yield from _departures_in(chapter)

    def _missed_chapters(self) -> Iterator[ChapterRow]:
        return map(self._row, self._chronicle.missed_by(self._session.seat))

    def _suffered(self) -> list[Happening]:
        """What the missed turns did to the seat in front."""
        seat = self._session.seat
        events = (e for chapter in self._chronicle.missed_by(seat) for e in chapter.events)
        return happenings(e for e in events if self._chronicler.is_done_to(e, seat))
