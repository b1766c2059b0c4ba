"""An alternative action card as it is drafted: what each side adds to the standard card."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.action_card import draw_side_badge
from boardgames_qt.views.ark_nova.art.alternative import Alternative
from boardgames_qt.views.ark_nova.art.card_parts import card_stock, draw_band
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.shorthand import draw_terms
from boardgames_qt.views.ark_nova.art.strength_grid import draw_strength_table, row_count
from boardgames_qt.views.ark_nova.art.style import ACTION_COLOURS, CREAM, UPGRADED
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.paint import faded, in_units
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text, text_size
from boardgames_qt.views.table.theme import PAPER_INK

DRAFT_FACE = QSizeF(220, 310)
_BAND = 50
_FORMULA = 26
_TEXT = 14
_TABLE_ROW = 15


class DraftFace(Art, frozen=True):
    """For a box of `DRAFT_FACE`'s proportions."""

    bleed: ClassVar[float] = 6
    alternative: Alternative
    language: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = ACTION_COLOURS[self.alternative.action]
        with (
            in_units(painter, box, DRAFT_FACE.width()) as face,
            card_stock(painter, face, colour, 12),
        ):
            band, body = rows(face, [_BAND, REST])
            needed = [self._height_of(upgraded) for upgraded in (False, True)]
            spare = body.height() - sum(needed)
            first, second = rows(body, [needed[0] + spare / 2, REST])
            self._draw_heading(painter, band, colour)
            painter.fillRect(second, faded(UPGRADED, 0.1))
            self._draw_side(painter, inset(first, 9, 6, 4), False, colour)
            self._draw_side(painter, inset(second, 9, 6, 6), True, colour)

    def _height_of(self, upgraded: bool) -> float:
        words = self.alternative.words(Translator(self.language), upgraded)
        table = self.alternative.changed_table(upgraded)
        grid = row_count(table) * _TABLE_ROW if table else 0
        return _FORMULA + text_size(words, _TEXT, DRAFT_FACE.width() - 18).height() + grid

    def _draw_heading(self, painter: QPainter, band: QRectF, colour: str) -> None:
        tr, card = Translator(self.language), self.alternative
        draw_band(painter, band, colour)
        icon, names = columns(inset(band, 8, 6, 4), [38, REST], 9)
        draw_icon(painter, icon, f"action_{card.action}", card.number)
        action, nickname = rows(names, [17, REST])
        draw_text(painter, action, tr(f"ark_nova_cards.action.{card.action}"), 13, CREAM, "left")
        draw_text(painter, nickname, card.nickname(tr), 17, CREAM, "left", bold=True)

    def _draw_side(self, painter: QPainter, box: QRectF, upgraded: bool, colour: str) -> None:
        tr, card = Translator(self.language), self.alternative
        head, body = rows(box, [_FORMULA, REST], 2)
        badge, formula = columns(head, [18, REST], 7)
        draw_side_badge(painter, badge, upgraded, colour)
        draw_terms(painter, inset(formula, 0, 1, 1), card.formula(tr, upgraded))
        if table := card.changed_table(upgraded):
            body, grid = rows(body, [REST, row_count(table) * _TABLE_ROW])
            draw_strength_table(painter, grid, table, colour, None)
        words = card.words(tr, upgraded)
        draw_text(painter, body, words, _TEXT, PAPER_INK, "left", wrap=True, top=True)

    def spoken(self, tr: Translator) -> Speech:
        card = self.alternative
        action = tr(f"ark_nova_cards.action.{card.action}")
        sides = (
            f"{tr(f'spoken.ark_nova.side.{side}')}: {card.words(tr, upgraded=side == 2)}"
            for side in (1, 2)
        )
        return Speech(f"{action}: {card.nickname(tr)}", "\n".join(sides))
