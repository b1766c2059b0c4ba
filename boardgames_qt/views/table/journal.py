"""The journal: one rectangle of the table, shared by the note, the recap and the log."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.bindings.journal_models import ChapterRow
from boardgames_qt.views.table.journal_layout import GAP, JournalLayout, divide
from boardgames_qt.views.table.log_view import LogView
from boardgames_qt.views.table.note import FOLDED_HEIGHT, Note, NoteView, full_height, note_signs
from boardgames_qt.views.table.recap_view import RecapView
from boardgames_qt.views.table.scaling import is_roomy
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.table import AnyTable


class Journal:
    def __init__(
        self, table: AnyTable, redraw: Callable[[], object], replay: Callable[[ChapterRow], object]
    ) -> None:
        self._table = table
        self._redraw = redraw
        self.log = LogView(table)
        self._recap = RecapView(table, replay)
        self._note = NoteView(table, redraw)
        self._layout = JournalLayout(None, None, None)

    def layers(
        self, area: QRectF, note: Note | None, on_table: Sequence[Sprite]
    ) -> dict[str, list[Sprite]]:
        if self.log.is_drawer_open:
            self._layout = JournalLayout(None, None, None)
        else:
            self._layout = self._divide(area, note)
        slip: list[Sprite] = []
        if note is not None and self._layout.note is not None:
            slip += self._note.sprites(note, self._layout.note)
            slip += note_signs(note, self._table, on_table, area)
        return {
            "log": self.log.sprites_in(area, self._layout.log),
            "recap": self._recap.sprites(self._layout.recap) if self._layout.recap else [],
            "note": slip,
        }

    def _divide(self, area: QRectF, note: Note | None) -> JournalLayout:
        room = self._table.note_area(area)
        note_height = full_height(note, room.width()) if note else 0
        if self._table.log_area() is None:
            return divide(room, note_height, 0)._replace(log=None)
        below_note = room.height() - note_height - GAP if note else room.height()
        keeps_log = is_roomy(area)
        recap_height = self._recap.height(room.width(), below_note, keeps_log)
        may_fold = note is not None and self._note.may_fold(note)
        layout = divide(room, note_height, recap_height, may_fold, keeps_log)
        if layout.note is None or layout.note.height() > FOLDED_HEIGHT:
            return layout
        below_note = room.height() - FOLDED_HEIGHT - GAP
        recap_height = self._recap.height(room.width(), below_note, keeps_log)
        return divide(room, FOLDED_HEIGHT, recap_height, keeps_log=keeps_log)

    def scroll_at(self, point: QPointF, notches: int) -> bool:
        """Whether the wheel was over the journal."""
        scrolls: list[tuple[QRectF | None, Callable[[], object]]] = [
            (self.log.rect, lambda: self.log.scroll(-2 * notches)),
            (self._layout.recap, lambda: self._recap.scroll(notches)),
            (self._layout.note, lambda: self._note.turn_page(notches)),
        ]
        for rect, scroll in scrolls:
            if rect is not None and rect.contains(point):
                scroll()
                self._redraw()
                return True
        return False
