"""A note drawn by one call, from before a note could have pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from boardgames_qt.views.table.layout import kept_inside
from boardgames_qt.views.table.note import Note, NoteView, full_height, note_signs
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.table import AnyTable


def note_sprites(
    note: Note, table: AnyTable, on_table: Sequence[Sprite], area: QRectF
) -> Iterator[Sprite]:
    rect = QRectF(table.note_area(area))
    rect.setHeight(full_height(note, rect.width()))
    slip = NoteView(table, table.redraw).sprites(note, kept_inside(rect, area))
    yield from sorted(slip, key=lambda sprite: sprite.z)
    yield from note_signs(note, table, on_table, area)
