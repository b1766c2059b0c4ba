"""An answer that has no piece of its own, as a slip of paper to click."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.style import ASPECT
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, rows
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import PAPER, PAPER_INK


class Ticket(Art, frozen=True):
    """One answer: a picture, its name, and what it does."""

    bleed: ClassVar[float] = 6
    picture: Art
    title: str
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 10)
        paint.draw_shadow(painter, shape, 3, 2)
        paint.draw(painter, shape, paint.downward(box, PAPER, "#f1e5c6"), paint.pen("#b9a678"))
        side = min(box.height() - 14, 60 if box.width() > 300 else 38)
        emblem, body = columns(inset(box, 9, 3, 3), [side, REST], 9)
        emblem = fitted(
            around(emblem.center(), side), ASPECT if isinstance(self.picture, CardBack) else 1
        )
        painter.save()
        painter.translate(emblem.topLeft())
        self.picture.paint(painter, QRectF(0, 0, emblem.width(), emblem.height()))
        painter.restore()
        size = 15 if box.width() > 300 else 13
        title, text = rows(body, [body.height() * 0.42, REST]) if self.text else (body, body)
        draw_text(painter, title, self.title, size + 1, PAPER_INK, "left", bold=True, wrap=True)
        draw_text(painter, text, self.text, size - 1, PAPER_INK, "left", wrap=True, top=True)

    def spoken(self, tr: Translator) -> Speech:
        return Speech(self.title, self.text)
