"""A slip of paper beside the play, for a hint, a remark or a guide's step. It blocks nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.values import Move
from boardgames_qt.views.table import overlays, paint
from boardgames_qt.views.table.arts import ButtonFace
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.layout import REST, columns, inset, kept_inside
from boardgames_qt.views.table.sprite import Z_BAR, Z_PANEL, Art, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.text import draw_text, text_size
from boardgames_qt.views.table.theme import ADVICE

_SIZE, _PAD, _HEAD, _FOOT, _NARROWEST = 14, 12, 30, 36, 200
_Z = Z_BAR - 20
_MOST_ARROWS = 5


class Note(NamedTuple):
    title: str
    text: str
    buttons: Sequence[Button] = ()
    marks: Sequence[str] = ()  # what it points at
    moves: Sequence[Move] = ()  # shown as ghosts
    close: Callable[[], object] | None = None


class _Slip(Art, frozen=True):
    bleed: ClassVar[float] = 12
    title: str
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 10)
        paint.draw_shadow(painter, shape, 7, 3)
        paint.draw(
            painter, shape, paint.downward(box, "#48285c", "#331b44"), paint.pen(ADVICE, 1.6)
        )
        head = QRectF(_PAD, 4, box.width() - 2 * _PAD - 26, _HEAD - 4)
        draw_text(painter, head, self.title, _SIZE, ADVICE, "left", bold=True)
        words = inset(box, _PAD, _HEAD, 0)
        draw_text(painter, words, self.text, _SIZE, "#fbf3ff", "left", wrap=True, top=True)


class _Arrow(Art, frozen=True):
    points_up: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        base = int(self.points_up)
        head = paint.outlined(box, ((0, base), (1, base), (0.5, 1 - base)))
        paint.draw(painter, head, ADVICE, paint.pen("#331b44", 2))


def note_sprites(
    note: Note, table: AnyTable, on_table: Sequence[Sprite], area: QRectF
) -> Iterator[Sprite]:
    room = table.note_area(area)
    width = max(room.width(), _NARROWEST)
    height = _HEAD + text_size(note.text, _SIZE, width - 2 * _PAD).height() + 9
    rect = kept_inside(QRectF(room.x(), room.y(), width, height + _FOOT * bool(note.buttons)), area)
    yield Sprite("note", _Slip(note.title, note.text), rect, _Z, solid=True)
    if note.close is not None:
        corner = QRectF(rect.right() - 29, rect.y() + 5, 24, 24)
        cross = ButtonFace(table.palette, icon="close")
        yield Sprite("note:close", cross, corner, _Z + 1, click=note.close)
    faces = [ButtonFace(table.palette, b.text, primary=b.primary) for b in note.buttons]
    foot = QRectF(rect.x() + _PAD, rect.bottom() - _FOOT - 1, width - 2 * _PAD, _FOOT - 7)
    _, *spots = columns(foot, [REST, *(face.width() for face in faces)], 6)
    for button, face, spot in zip(note.buttons, faces, spots, strict=True):
        yield Sprite(f"note:{button.id}", face, spot, _Z + 1, click=button.action)

    ghosts = list(table.ghosts_of(note.moves, on_table)) if note.moves else []
    named = [name for m in note.moves[:1] for name in (m.piece, *m.picks, f"button:{m.kind}")]
    pointed_at = overlays.marked(on_table, [*note.marks, *filter(None, named)])
    yield from ghosts
    for sprite in (*pointed_at, *ghosts):
        halo = overlays.halo_round(sprite, ADVICE, wash=0.1, reach=7)
        halo.z += 0.5  # over any glow that the table gives the piece itself
        yield halo
    # On a busy table a glow alone is easily missed.
    tops = {(round(s.rect.center().x()), round(s.rect.top())): s for s in (*ghosts, *pointed_at)}
    for (x, y), sprite in list(tops.items())[:_MOST_ARROWS]:
        is_in_the_bar = y < area.top()
        spot = QRectF(x - 11, sprite.rect.bottom() if is_in_the_bar else y - 13, 22, 19)
        z = max(sprite.z + 1, Z_PANEL - 1)
        yield Sprite(f"arrow:{sprite.id}", _Arrow(points_up=is_in_the_bar), spot, z)
