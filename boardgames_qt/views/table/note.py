"""A slip of paper beside the play, for a hint, a remark or a guide's step. It blocks nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.table import overlays, paint
from boardgames_qt.views.table.arts import ButtonFace
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.layout import REST, columns
from boardgames_qt.views.table.speech import Speech, said
from boardgames_qt.views.table.sprite import Z_BAR, Z_PANEL, Art, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.text import LINE_HEIGHT, draw_text, wrapped
from boardgames_qt.views.table.theme import ADVICE

_SIZE = 14
_LINE = _SIZE * LINE_HEIGHT
_PAD = 10
_HEAD = 30
_FOOT = 36
_BELOW_TEXT = 7
_CORNER_BUTTON = 24
_Z = Z_BAR - 20
_MOST_ARROWS = 5

FOLDED_HEIGHT = _HEAD + 4


class Note(NamedTuple):
    title: str
    text: str
    buttons: Sequence[Button] = ()
    marks: Sequence[str] = ()  # what it points at
    moves: Sequence[Move] = ()  # shown as ghosts
    close: Callable[[], object] | None = None
    is_unasked: bool = False  # it folds up to its title where the recap needs the room


class _Slip(Art, frozen=True):
    bleed: ClassVar[float] = 4
    title: str
    text: str
    lines: range  # those of the text that are on show
    corner: float  # the width that the buttons take from the title's line

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = paint.downward(box, "#48285c", "#331b44")
        paint.draw(painter, paint.rounded(box, 10), fill, paint.pen(ADVICE, 1.6))
        head = QRectF(_PAD, 4, box.width() - _PAD - self.corner, _HEAD - 4)
        draw_text(painter, head, self.title, _SIZE, ADVICE, "left", bold=True)
        page = _lines_of(self.text, box.width())[self.lines.start : self.lines.stop]
        for number, line in enumerate(page):
            spot = QRectF(_PAD, _HEAD + number * _LINE, box.width() - 2 * _PAD, _LINE)
            draw_text(painter, spot, line, _SIZE, "#fbf3ff", "left")

    def spoken(self, tr: Translator) -> Speech:
        return Speech(self.title, self.text)


class _Arrow(Art, frozen=True):
    points_up: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        base = int(self.points_up)
        head = paint.outlined(box, ((0, base), (1, base), (0.5, 1 - base)))
        paint.draw(painter, head, ADVICE, paint.pen("#331b44", 2))


def _lines_of(text: str, width: float) -> list[str]:
    return wrapped(text, width - 2 * _PAD, _SIZE)


def _frame_height(note: Note) -> float:
    return _HEAD + _BELOW_TEXT + (_FOOT if note.buttons else 0)


def full_height(note: Note, width: float) -> float:
    return _frame_height(note) + ceil(len(_lines_of(note.text, width)) * _LINE)


class NoteView:
    """Shows a note in the room that it is given: whole, a page at a time, or folded up."""

    def __init__(self, table: AnyTable, redraw: Callable[[], object]) -> None:
        self._table = table
        self._redraw = redraw
        self._text = ""
        self._page = 0
        self._page_count = 1
        self._is_opened = False

    def may_fold(self, note: Note) -> bool:
        return note.is_unasked and not (self._is_opened and note.text == self._text)

    def turn_page(self, pages: int) -> None:
        self._page = max(min(self._page + pages, self._page_count - 1), 0)

    def _next_page(self) -> None:
        self._page = (self._page + 1) % self._page_count
        self._redraw()

    def _open(self) -> None:
        self._is_opened = True
        self._redraw()

    def sprites(self, note: Note, rect: QRectF) -> Iterator[Sprite]:
        if note.text != self._text:
            self._text = note.text
            self._page = 0
            self._is_opened = False
        if rect.height() <= FOLDED_HEIGHT:
            yield from self._slip(note, rect, range(0), [self._opener()])
            return
        per_page = max(int((rect.height() - _frame_height(note)) / _LINE + 0.01), 1)
        self._page_count = ceil(len(_lines_of(note.text, rect.width())) / per_page)
        self._page = min(self._page, self._page_count - 1)
        first = self._page * per_page
        pager = [self._pager()] if self._page_count > 1 else []
        yield from self._slip(note, rect, range(first, first + per_page), pager)
        yield from self._buttons(note, rect)

    def _opener(self) -> Button:
        return Button("open", self._table.tr_("table.note.open"), self._open)

    def _pager(self) -> Button:
        text = self._table.tr_("table.note.page", number=self._page + 1, count=self._page_count)
        return Button("page", text, self._next_page)

    def _slip(
        self, note: Note, rect: QRectF, lines: range, in_corner: list[Button]
    ) -> Iterator[Sprite]:
        palette = self._table.palette
        corner = QRectF(rect.right() - 5, rect.y() + 5, 0, _CORNER_BUTTON)
        if note.close is not None:
            corner.setLeft(corner.right() - _CORNER_BUTTON)
            cross = ButtonFace(palette, icon="close")
            yield Sprite(
                "note:close", cross, corner, _Z + 1, click=note.close, row=said("table.close")
            )
        for button in in_corner:
            face = ButtonFace(palette, button.text)
            width = face.width() - 10
            corner = QRectF(corner.x() - width - 4, corner.y(), width, _CORNER_BUTTON)
            yield Sprite(f"note:{button.id}", face, corner, _Z + 1, click=button.action)
        slip = _Slip(note.title, note.text, lines, rect.right() - corner.x() + 4)
        yield Sprite("note", slip, rect, _Z, solid=True, heading=note.title, is_news=True)

    def _buttons(self, note: Note, rect: QRectF) -> Iterator[Sprite]:
        faces = [ButtonFace(self._table.palette, b.text, primary=b.primary) for b in note.buttons]
        foot = QRectF(rect.x() + _PAD, rect.bottom() - _FOOT, rect.width() - 2 * _PAD, _FOOT - 7)
        widths = [face.width() for face in faces]
        squeeze = min((foot.width() - 6 * len(faces)) / max(sum(widths), 1), 1)
        _, *spots = columns(foot, [REST, *(width * squeeze for width in widths)], 6)
        for button, face, spot in zip(note.buttons, faces, spots, strict=True):
            yield Sprite(f"note:{button.id}", face, spot, _Z + 1, click=button.action)


def note_signs(
    note: Note, table: AnyTable, on_table: Sequence[Sprite], area: QRectF
) -> Iterator[Sprite]:
    """The ghosts, glows and arrows by which a note points at the table."""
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
