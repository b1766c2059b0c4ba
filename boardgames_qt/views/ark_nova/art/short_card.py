"""A card at about half its height, for where there are too many to lie side by side."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.cards import Animal, Project
from boardgames_qt.views.ark_nova.art import card_marks as marks
from boardgames_qt.views.ark_nova.art.card_parts import (
    card_stock,
    draw_band,
    draw_marks,
    draw_traits,
)
from boardgames_qt.views.ark_nova.art.figures import draw_picture
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.management import played_marks
from boardgames_qt.views.ark_nova.art.shorthand import Mark
from boardgames_qt.views.ark_nova.art.small_card import SmallCard
from boardgames_qt.views.ark_nova.art.style import CREAM, MET, SHORT_CARD, UNMET
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.paint import draw, in_units, pen, rounded
from boardgames_qt.views.table.text import draw_text, text_width

_WIDTH = SHORT_CARD.width()
_PICTURE = QRectF(0, 0, _WIDTH, 43)
_STAGE = QRectF(20, 19, _WIDTH - 40, 24)  # below the top line, which would hide the head
_BAND = QRectF(0, _PICTURE.bottom(), _WIDTH, SHORT_CARD.height() - _PICTURE.height())
_MARK = 18.0
_PRICE = 22


class ShortCard(SmallCard, frozen=True):
    """Price, home and icons along the top; conditions and gains below. Only abilities are lost."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        card = self.printed
        housing = marks.housing_marks(card) if isinstance(card, Animal) else []
        with in_units(painter, box, _WIDTH) as face, card_stock(painter, face, self.colour, 6):
            draw_picture(painter, _PICTURE, _STAGE, card)
            draw_band(painter, _BAND, self.colour)
            name = self._name()
            size = 12 if text_width(name, 11, True) <= _WIDTH - 5 else 10
            draw_text(painter, inset(_BAND, 2.5, -1, 0), name, size, CREAM, bold=True, wrap=True)
            self._draw_plan(painter)
            self._draw_top_line(painter, housing, marks.icon_marks(card))
            self._draw_needs(painter)
            self._draw_gains(painter)
            self.draw_price(painter, QRectF(2, 2, _PRICE, _PRICE))

    def _draw_gains(self, painter: QPainter) -> None:
        """And the traits, between them and the conditions."""
        card = self.printed
        gains = marks.gain_marks(card)
        if isinstance(card, Project):
            gains = played_marks(card, self.edition)
        draw_marks(painter, QRectF(_WIDTH - 22, 22.5, 20, 20), gains[::-1], -17)
        left = 2.5 + 17.5 * len(self.conditions())
        draw_traits(painter, QRectF(left, 29, 13, 13), marks.trait_marks(card, self.edition), 12)

    def _draw_top_line(
        self, painter: QPainter, housing: Sequence[Mark], icons: Sequence[Mark]
    ) -> None:
        side = min(_MARK, (_WIDTH - _PRICE - 4) / max(len(housing) + len(icons), 1))
        draw_marks(painter, QRectF(_PRICE + 2, 3, side, side), housing, side)
        draw_marks(painter, QRectF(_WIDTH - 2 - side, 3, side, side), icons[::-1], -side)

    def _draw_needs(self, painter: QPainter) -> None:
        for index, (need, wanted, met) in enumerate(self.conditions()):
            tab = QRectF(2 + 17.5 * index, 25.5, 17, 17)
            edge = {None: CREAM, True: MET, False: UNMET}[met]
            draw(painter, rounded(tab, 4), edge, pen(edge, 1.6))
            draw_icon(painter, inset(tab, 1), *marks.condition_mark(need, wanted))
            if met is False:
                draw_icon(painter, QRectF(tab.right() - 7, tab.y() - 3, 9, 9), "unmet")
