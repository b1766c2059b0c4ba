"""The lesson's board under the table: the note at the left, and buttons that never move."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import ButtonFace, Label
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.sprite import Z_BAR, Art, Sprite
from boardgames_qt.views.table.text import draw_text, text_width
from boardgames_qt.views.table.theme import ADVICE, Palette

BOARD_HEIGHT = 100
TEXT_SIZE = 16
MOST_LINES = 3
_TITLE_SIZE = 14
_TITLE_HEIGHT = 20
_BUTTON_WIDTH = 112
_BUTTONS_ACROSS = 3
_GAP = 6
_DOT = 15
_Z = Z_BAR - 20


class Key(NamedTuple):
    """One of the board's buttons."""

    id: str
    text: str
    action: Callable[[], object] | None  # None greys it out
    primary: bool = False


class Board(NamedTuple):
    title: str
    text: str
    step: int
    steps: int
    keys: Sequence[Key]  # row by row
    colour: str = ADVICE


class _Slate(Art, frozen=True):
    bleed: ClassVar[float] = 3
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        fill = paint.downward(box, "#48285c", "#331b44")
        paint.draw(painter, paint.rounded(box, 10), fill, paint.pen(self.colour, 1.6))


class _Words(Art, frozen=True):
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_text(painter, box, self.text, TEXT_SIZE, "#fbf3ff", "left", wrap=True, top=True)


class _Dots(Art, frozen=True):
    reached: int
    count: int
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for number in range(self.count):
            dot = paint.rounded(QRectF(number * _DOT, box.center().y() - 4, 8, 8), 4)
            fill = self.colour if number <= self.reached else "#00000000"
            paint.draw(painter, dot, fill, paint.pen(self.colour, 1.2))


def board_sprites(board: Board, palette: Palette, rect: QRectF) -> Iterator[Sprite]:
    yield Sprite("lesson", _Slate(board.colour), rect, _Z, solid=True, heading=board.title)
    pad_width = _BUTTONS_ACROSS * (_BUTTON_WIDTH + _GAP) - _GAP
    note, pad = columns(inset(rect, 14, 5, 4), [REST, pad_width], 18)
    head, body = rows(note, [_TITLE_HEIGHT, REST], 1)
    title, dots = columns(head, [text_width(board.title, _TITLE_SIZE, True) + 4, REST], 14)
    heading = Label(board.title, _TITLE_SIZE, board.colour, "left", bold=True)
    yield Sprite("lesson:title", heading, title, _Z + 1)
    yield Sprite("lesson:dots", _Dots(board.step, board.steps, board.colour), dots, _Z + 1)
    yield Sprite("lesson:text", _Words(board.text), body, _Z + 1, is_news=True)

    lines = rows(inset(pad, 0, 5, 6), [REST, REST], _GAP)
    spots = [spot for line in lines for spot in columns(line, [REST] * _BUTTONS_ACROSS, _GAP)]
    for key, spot in zip(board.keys, spots, strict=True):
        face = ButtonFace(palette, key.text, primary=key.primary)
        opacity = 1 if key.action else 0.35
        yield Sprite(f"lesson:{key.id}", face, spot, _Z + 1, opacity, click=key.action)
