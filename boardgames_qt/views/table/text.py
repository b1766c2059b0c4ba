"""Plain text in a box: wrapped between words, shrunk to fit, and cut only as a last resort."""

from __future__ import annotations

from functools import cache, lru_cache
from math import ceil
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPaintDevice, QPainter

from boardgames_qt.views.table.theme import font

Align = Literal["left", "centre", "right"]
LINE_HEIGHT = 1.3
_SMALLEST = 0.72  # of the size asked for

# Every text that had to be cut short. Only a player's own long name should ever get here.
cut_texts: set[str] = set()


class Transcriber(QPainter):
    """Given to an art, it collects the texts instead of drawing them."""

    def __init__(self, device: QPaintDevice) -> None:
        super().__init__(device)
        self.texts: list[str] = []


@cache
def _metrics(size: int, bold: bool, serif: bool) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold, serif))


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool = False, serif: bool = False) -> float:
    return _metrics(size, bold, serif).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def wrapped(
    text: str, width: float, size: int, bold: bool = False, serif: bool = False
) -> list[str]:
    """Lines broken at spaces only; Qt would also break in the middle of a Korean word."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and text_width(longer, size, bold, serif) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return lines


def text_size(text: str, size: int, widest: float, bold: bool = False) -> QSizeF:
    lines = wrapped(text, widest, size, bold)
    width = min(max(text_width(line, size, bold) for line in lines), widest)
    return QSizeF(ceil(width) + 1, ceil(len(lines) * size * LINE_HEIGHT))


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    colour: str,
    align: Align = "centre",
    *,
    bold: bool = False,
    serif: bool = False,
    wrap: bool = False,
    top: bool = False,
) -> None:
    """Centred vertically unless `top`. Without `wrap` it stays on one line."""
    if isinstance(painter, Transcriber):
        painter.texts.append(text)
        return
    for fitting in range(size, ceil(size * _SMALLEST) - 1, -1):
        lines = wrapped(text, box.width(), fitting, bold, serif) if wrap else [text]
        room = max(int((box.height() + 1) / (fitting * LINE_HEIGHT)), 1)
        widest = max(text_width(line, fitting, bold, serif) for line in lines)
        if len(lines) <= room and widest <= box.width() + 0.5:
            break
    else:
        cut_texts.add(text)
        elide = _metrics(fitting, bold, serif).elidedText
        lines = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
        lines = [elide(line, Qt.TextElideMode.ElideRight, box.width()) for line in lines]
    step = fitting * LINE_HEIGHT
    y = box.y() + (0 if top else (box.height() - step * len(lines)) / 2) + step / 2 + fitting * 0.37
    painter.setFont(font(fitting, bold, serif))
    painter.setPen(QColor(colour))
    for line in lines:
        spare = box.width() - text_width(line, fitting, bold, serif)
        painter.drawText(
            QPointF(box.x() + spare * {"left": 0, "centre": 0.5, "right": 1}[align], y), line
        )
        y += step
