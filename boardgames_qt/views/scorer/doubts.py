"""Warnings about a table that can be scored but looks mistyped."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.positions import worded_doubts
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.table.paint import draw, pen, rounded
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.text import draw_text, text_width

_MOST_TOLD = 4
_TEXT_SIZE = 13


class _Sign(Art, frozen=True):
    text: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(box, box.height() / 2), "#ffb64a", pen("#ffffff"))
        draw_text(painter, box, self.text, _TEXT_SIZE, "#3a2300", bold=True)


def doubts_text(tr: Narrator, doubts: Sequence[Phrase]) -> str:
    return "\n".join(worded_doubts(tr, doubts, _MOST_TOLD))


def doubts_sign(tr: Narrator, doubts: Sequence[Phrase], panel: QRectF) -> Sprite:
    """At the end of the panel's title, for as long as the doubts last. Its tip tells them."""
    text = tr("scorer.sheet.doubts", count=len(doubts))
    width = text_width(text, _TEXT_SIZE, True) + 22
    rect = QRectF(panel.right() - width - 8, panel.y() + 4, width, 21)
    return Sprite("doubts", _Sign(text), rect, 3, tip=doubts_text(tr, doubts))
