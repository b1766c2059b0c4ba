"""A sentence of the journal, in which each piece's name is underlined and can be pointed at."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.looks import Look
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.teller import Piece
from boardgames_qt.views.table.text import LINE_HEIGHT, draw_text, text_width, wrapped

INDENT = 16  # room for the seat's symbol


class _Span(NamedTuple):
    line: int
    left: float
    width: float


class _Words(Art, frozen=True):
    text: str
    lines: tuple[str, ...]
    size: int
    colour: str
    look: Look | None
    underlined: tuple[_Span, ...]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        step = self.size * LINE_HEIGHT
        if self.look is not None:
            paint.draw_seat_symbol(painter, around(QPointF(6, step / 2 + 0.5), 11), self.look)
        for number, line in enumerate(self.lines):
            spot = QRectF(INDENT, number * step, box.width() - INDENT, step)
            draw_text(painter, spot, line, self.size, self.colour, "left")
        for number, left, width in self.underlined:
            rule = QRectF(INDENT + left, (number + 1) * step - 0.8, width, 0.8)
            painter.fillRect(rule, paint.faded(self.colour, 0.4))

    def spoken(self, tr: Translator) -> Speech:
        return Speech(self.text)


@lru_cache(maxsize=512)
def _flowed(text: str, size: int, width: float, notch: tuple[float, float]) -> tuple[str, ...]:
    """Lines that go round a notch of that width and height in the top right corner."""
    notch_width, notch_height = notch
    if not notch_height:
        return tuple(wrapped(text, width, size))
    room = width - notch_width
    narrow = wrapped(text, room, size)
    count = ceil(notch_height / (size * LINE_HEIGHT) - 0.2)
    beside = list(takewhile(lambda line: text_width(line, size) <= room, narrow[:count]))
    rest = " ".join(narrow[len(beside) :])
    if not rest:
        return tuple(beside)
    # A word that is too long to stand beside the notch goes below it.
    return (*beside, *[""] * (count - len(beside)), *wrapped(rest, width, size))


def _mentions(text: str, pieces: Iterable[Piece]) -> Iterator[tuple[Piece, range]]:
    # The longest first, so that "Tower 1" is not found in "Tower 11".
    for piece in sorted(pieces, key=lambda piece: -len(piece.name)):
        start = text.find(piece.name) if piece.name else -1
        if start >= 0:
            end = start + len(piece.name)
            text = text[:start] + "\0" * len(piece.name) + text[end:]
            yield piece, range(start, end)


class Passage:
    def __init__(
        self, text: str, size: int, width: float, notch: tuple[float, float] = (0, 0)
    ) -> None:
        self._text = text
        self._size = size
        self._lines = _flowed(text, size, width - INDENT, notch)
        self.height = ceil(len(self._lines) * size * LINE_HEIGHT)

    def sprites(
        self, base: Sprite, colour: str, look: Look | None, pieces: Iterable[Piece]
    ) -> Iterator[Sprite]:
        """`base` gives the id, the place, and what pointing and clicking do."""
        step = self._size * LINE_HEIGHT
        mentions = _mentions(self._text, pieces)
        spans = [(piece, span) for piece, found in mentions for span in self._spans(found)]
        underlined = tuple(span for _, span in spans)
        yield replace(
            base, art=_Words(self._text, self._lines, self._size, colour, look, underlined)
        )
        for number, (piece, span) in enumerate(spans):
            spot = QRectF(INDENT + span.left, span.line * step, span.width, step)
            yield replace(
                base,
                id=f"{base.id}:name:{number}",
                rect=spot.translated(base.rect.topLeft()),
                z=base.z + 0.5,
                tip="",
                zoom=piece.large,
                lights=piece.marks,
                silent=True,
            )

    def _spans(self, characters: range) -> Iterator[_Span]:
        offset = 0
        for number, line in enumerate(self._lines):
            start = max(characters.start - offset, 0)
            end = min(characters.stop - offset, len(line))
            if start < end:
                left = text_width(line[:start], self._size)
                yield _Span(number, left, text_width(line[start:end], self._size))
            offset += len(line) + 1 if line else 0
