"""A card in the hand or the display. What it asks for is at the left, to be seen in a fan."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.card_text import card_name, card_text
from boardgames_qt.models.ark_nova.cards import CARDS, Animal, FinalCard, Project
from boardgames_qt.views.ark_nova.art import card_marks as marks
from boardgames_qt.views.ark_nova.art.card_parts import (
    CardFace,
    card_stock,
    draw_band,
    draw_marks,
    draw_steps,
    step_boxes,
)
from boardgames_qt.views.ark_nova.art.figures import draw_picture
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.style import CREAM, MET, SMALL_CARD, UNMET
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.paint import draw, in_units, rounded
from boardgames_qt.views.table.text import draw_text, text_width, wrapped
from boardgames_qt.views.table.theme import PAPER_INK

_WIDTH = SMALL_CARD.width()
_NAME_HEIGHT = 26
_STEPS = QRectF(3, 80, 78, 35)


def level_rects(card: QRectF) -> list[QRectF]:
    """Where a small project card that lies at `card` shows its three levels."""
    scale = card.width() / _WIDTH
    return step_boxes(QRectF(card.topLeft() + _STEPS.topLeft() * scale, _STEPS.size() * scale), 3)


class SmallCard(CardFace, frozen=True):
    """For a box of `SMALL_CARD`'s proportions."""

    bleed: ClassVar[float] = 6

    def paint(self, painter: QPainter, box: QRectF) -> None:
        card = CARDS[self.card]
        with in_units(painter, box, _WIDTH) as face, card_stock(painter, face, self.colour, 6):
            if isinstance(card, Project | FinalCard):
                self._draw_head(painter, 52, QRectF(17, 10, 52, 40))
                draw_steps(painter, _STEPS, card)
                draw_marks(painter, QRectF(3.5, 27, 18, 18), marks.gain_marks(self.card))
            else:
                self._draw_head(painter, 70, self._stage())
                self._draw_foot(painter)
            if isinstance(card, Animal):
                draw_marks(painter, QRectF(26, 3, 19, 19), marks.housing_marks(card), 18)
            self._draw_conditions(painter)
            self.draw_price(painter, QRectF(2, 2, 24, 24))

    def _is_header_full(self) -> bool:
        card = CARDS[self.card]
        return isinstance(card, Animal) and len(marks.housing_marks(card)) > 2

    def _stage(self) -> QRectF:
        top = 23 if isinstance(CARDS[self.card], Animal) else 17
        return QRectF(12, top, 60, 67.5 - top).adjusted(7 if self.conditions() else -3, 0, 0, 0)

    def _draw_head(self, painter: QPainter, height: float, stage: QRectF) -> None:
        draw_picture(painter, QRectF(0, 0, _WIDTH, height), stage, self.card)
        first = QRectF(65, 23 if self._is_header_full() else 3, 17, 17)
        draw_marks(painter, first, marks.icon_marks(self.card), down=16)
        band = QRectF(0, height, _WIDTH, _NAME_HEIGHT)
        draw_band(painter, band, self.colour)
        name = self.tr.phrase(card_name(self.card))
        size = 12 if text_width(name, 11, True) <= 79 else 10
        if len(wrapped(name, 79, 8, True)) > 2:
            size = 9
        draw_text(painter, inset(band, 2.5, 0, 0), name, size, CREAM, bold=True, wrap=True)

    def _draw_conditions(self, painter: QPainter) -> None:
        conditions = self.conditions()
        top, stride = (31, 12) if len(conditions) > 2 else (32, 18)
        for index, (need, wanted, met) in enumerate(conditions):
            tab = QRectF(-6, top + index * stride, 26, 18)
            draw(painter, rounded(tab, 5), {None: "#4a3a2c", True: MET, False: UNMET}[met])
            icon = QRectF(2.5, tab.y() + 1, 16, 16)
            draw_icon(painter, icon, *marks.condition_mark(need, wanted))
            if met is not None:
                draw_icon(painter, QRectF(15, icon.y() - 2, 10, 10), "met" if met else "unmet")

    def _draw_foot(self, painter: QPainter) -> None:
        """The gains at the right; beside them the abilities' names, or when the effects apply."""
        gains, blocks = marks.gain_marks(self.card), card_text(self.card, self.solo)
        draw_marks(painter, QRectF(62, 96.5, 20, 20), gains[::-1], -19.5)
        room = QRectF(4, 96, 77 - 19.5 * len(gains), 21)
        titles = "\n".join(self.tr.phrase(block.title) for block in blocks if block.title)
        lines = wrapped(titles, room.width(), 8)
        if titles and len(lines) <= 2 and all(text_width(t, 8) <= room.width() for t in lines):
            draw_text(painter, room, titles, 10, PAPER_INK, "left", wrap=True)
            return
        timings = [marks.Mark(timing) for timing in dict.fromkeys(b.timing for b in blocks)]
        draw_marks(painter, QRectF(4, 98.5, 16, 16), timings, 17)
