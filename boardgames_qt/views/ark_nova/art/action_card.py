"""The five action cards."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.card_parts import card_stock, draw_band
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.style import ACTION_COLOURS, CREAM, UPGRADED
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import fitted, inset
from boardgames_qt.views.table.paint import draw, pen, rounded
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import PAPER_INK

_BAND, _GOLD = 26, "#f3cf72"


class ActionCard(Art, frozen=True):
    """It suits any box from about 104x64 up. Side II has a gold rim and a plum numeral."""

    bleed: ClassVar[float] = 5
    action: str
    language: str
    upgraded: bool = False
    text: str = ""
    strength: int | None = None  # shown in place of the action's icon

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour, icon = ACTION_COLOURS[self.action], f"action_{self.action}"
        band, body = QRectF(0, 0, box.width(), _BAND), box.adjusted(0, _BAND, 0, 0)
        with card_stock(painter, box, _GOLD if self.upgraded else colour, 8):
            painter.fillRect(body, paint.faded(colour, 0.08))
            draw_band(painter, band, colour)
            painter.setOpacity(0.12 if self.text else 0.9)
            emblem = fitted(inset(body, 5))
            if self.text:
                emblem.moveRight(body.right() - 5)
            draw_icon(painter, emblem, icon)
            painter.setOpacity(1)
            if self.strength is None:
                draw_icon(painter, QRectF(3, 3, 21, 21), icon)
            else:
                draw_icon(painter, QRectF(2, 2, 23, 23), "strength", self.strength)
            side = QRectF(box.right() - 20, 5, 16, 17)
            fill, edge = (UPGRADED, _GOLD) if self.upgraded else ("#33000000", "#80ffffff")
            draw(painter, rounded(side, 4), fill, pen(edge))
            numeral = "II" if self.upgraded else "I"
            draw_text(painter, side, numeral, 12, CREAM, bold=True, serif=True)
            name = Translator(self.language)(f"ark_nova_cards.action.{self.action}")
            draw_text(painter, band.adjusted(27, 0, -21, 0), name, 13, CREAM, "left", bold=True)
            draw_text(painter, inset(body, 6, 2, 3), self.text, 13, PAPER_INK, wrap=True)


class ActionChip(Art, frozen=True):
    """An action card reduced to its icon, for a rival's strip."""

    bleed: ClassVar[float] = 8
    action: str
    upgraded: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_icon(painter, box, f"action_{self.action}", "II" if self.upgraded else "")
