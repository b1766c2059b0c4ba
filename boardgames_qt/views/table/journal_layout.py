"""How the journal's rectangle is divided: the note on top, then the recap, then the log."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames_qt.views.table.note import FOLDED_HEIGHT

GAP = 6
ROOM_FOR_LOG = 96  # a title and three lines, with the gap above
_LEAST_PART = 70  # a title and two lines; less room than this goes to the part above


class JournalLayout(NamedTuple):
    """A part that gets no room is None."""

    note: QRectF | None
    recap: QRectF | None
    log: QRectF | None


def divide(
    room: QRectF, note: float, recap: float, may_fold: bool = False, keeps_log: bool = False
) -> JournalLayout:
    """`note` and `recap` are the heights that they would like, or 0 if there is none."""
    shared = room.height() - ROOM_FOR_LOG if keeps_log else room.height()
    if note and recap and may_fold and note + GAP + recap > shared:
        note = FOLDED_HEIGHT
    if keeps_log:
        below_note = shared - note - GAP if note else shared
        recap = min(recap, max(below_note, _LEAST_PART))
    rest = QRectF(room)

    def take(height: float) -> QRectF:
        part = QRectF(rest.x(), rest.y(), rest.width(), min(height, rest.height()))
        rest.setTop(part.bottom() + GAP)
        return part

    note_rect = take(note) if note else None
    recap_rect = None
    if recap and rest.height() >= min(recap, _LEAST_PART):
        leaves_a_log = rest.height() - recap - GAP >= _LEAST_PART
        recap_rect = take(recap if leaves_a_log else rest.height())
    return JournalLayout(note_rect, recap_rect, rest if rest.height() >= _LEAST_PART else None)
