"""Words that lie on the table: a slip of notes, ribbons, and lines of the score."""

from __future__ import annotations

from typing import ClassVar, NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.paint import downward, draw, draw_svg, lighter, pen, rounded
from boardgames_qt.views.table.speech import Speech, sentences
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text, text_size, text_width
from boardgames_qt.views.table.theme import PAPER, PAPER_INK

_ICON = 26
_BESIDE_TEXT = _ICON + 26


class Note(NamedTuple):
    picture: str
    text: str
    colour: str = PAPER_INK


class Slip(Art, frozen=True):
    bleed: ClassVar[float] = 9
    notes: tuple[Note, ...]
    widest: float

    def _sizes(self) -> list[QSizeF]:
        sizes = (text_size(note.text, 14, self.widest - _BESIDE_TEXT) for note in self.notes)
        return [size.expandedTo(QSizeF(0, _ICON)) for size in sizes]

    def size(self) -> QSizeF:
        sizes = self._sizes()
        width = max(size.width() for size in sizes)
        return QSizeF(width + _BESIDE_TEXT, sum(size.height() + 2 for size in sizes) + 8)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_shadow(painter, rounded(box, 9), 5, 3)
        draw(painter, rounded(box, 9), PAPER, pen("#b9a678", 1.2))
        lines = rows(inset(box, 9, 5, 5), [size.height() for size in self._sizes()], 2)
        for note, line in zip(self.notes, lines, strict=True):
            icon, words = columns(line, [_ICON, REST], 7)
            draw_svg(painter, inset(icon, 1), note.picture)
            draw_text(painter, words, note.text, 14, note.colour, "left", wrap=True)

    def spoken(self, tr: Translator) -> Speech:
        return Speech(sentences(note.text for note in self.notes))


class Ribbon(Art, frozen=True):
    bleed: ClassVar[float] = 6
    text: str
    colour: str
    ink: str = "#ffffff"
    size: int = 13

    def width(self) -> float:
        return text_width(self.text, self.size, True) + 22

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = rounded(box, box.height() / 2)
        paint.draw_shadow(painter, shape, 3, 2)
        fill = downward(box, lighter(self.colour, 114), self.colour)
        draw(painter, shape, fill, pen("#e6ffffff", 1.2))
        draw_text(painter, inset(box, 8, 0, 0), self.text, self.size, self.ink, bold=True)


class Tally(Art, frozen=True):
    """An emblem and a number, with a name between them if there is room for one."""

    picture: str
    count: int | str
    name: str = ""
    size: int = 13

    def paint(self, painter: QPainter, box: QRectF) -> None:
        icon, words = columns(
            box, [self.size * 1.4, REST], self.size * (0.45 if self.name else 0.25)
        )
        ink = PALETTE.ink if self.count else PALETTE.faint_ink
        count = str(self.count)
        draw_svg(painter, icon, self.picture)
        draw_text(
            painter, words, count, self.size, ink, "right" if self.name else "left", bold=True
        )
        words.setWidth(words.width() - text_width(count, self.size, True) - 4)
        if self.name:
            draw_text(painter, words, self.name, self.size - 2, PALETTE.ink, "left")

    def spoken(self, tr: Translator) -> Speech:
        return Speech(f"{self.name} {self.count}".strip())
