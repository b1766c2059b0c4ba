"""The five action cards, standard or alternative."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.strength_table import BreakPush, StrengthTable
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.alternative import Alternative
from boardgames_qt.views.ark_nova.art.card_parts import card_stock, draw_band
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.shorthand import draw_terms
from boardgames_qt.views.ark_nova.art.strength_grid import draw_strength_table, row_count
from boardgames_qt.views.ark_nova.art.style import ACTION_COLOURS, CREAM, UNMET, UPGRADED
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, rows
from boardgames_qt.views.table.paint import draw, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text, text_size, text_width
from boardgames_qt.views.table.theme import PAPER_INK

_BAND = 22
_LEAST_TITLE = 10  # a name that would be smaller takes the icon's place too
_STRIP = 17
_EXTRA = 17
_NICKNAME = 13
_BRIEF_PUSH = 38
_TABLE_ROW = 15
_GOLD = "#f3cf72"
_IDLE = "#70757a"  # the colour of a card that cannot be used
_TWO_LINES = 29
_LARGE_WIDTH = 290
_LARGE_BAND = 28
_LARGE_ROW = 22
_LARGE_MARGIN = 10
_LARGE_EXTRA = 22


def draw_side_badge(painter: QPainter, box: QRectF, upgraded: bool, plain: str) -> None:
    badge = around(box.center(), box.width() - 1, box.width())
    fill, edge = (UPGRADED, _GOLD) if upgraded else (plain, "#80ffffff")
    draw(painter, rounded(badge, 4), fill, pen(edge))
    draw_text(painter, badge, "II" if upgraded else "I", 12, CREAM, bold=True, serif=True)


def _name(tr: Translator, action: str, alternative: Alternative | None) -> str:
    name = tr(f"ark_nova_cards.action.{action}")
    return f"{name} {alternative.number}" if alternative else name


def _draw_heading(
    painter: QPainter, band: QRectF, action: str, title: str, upgraded: bool, colour: str
) -> None:
    draw_band(painter, band, colour)
    icon, name, side = columns(inset(band, 3, 3, 2), [band.height() - 5, REST, 16], 2)
    if text_width(title, _LEAST_TITLE, True) <= name.width():
        draw_icon(painter, icon, f"action_{action}")
    else:
        name = name.united(icon)
    size = 13 if band.height() <= _BAND else 16
    draw_text(painter, name, title, size, CREAM, "left", bold=True)
    draw_side_badge(painter, side, upgraded, "#33000000")


class ActionCard(Art, frozen=True):
    """The side that is up, for a box from about 104x90. Side II has a gold rim."""

    bleed: ClassVar[float] = 5
    action: str
    language: str
    upgraded: bool
    table: StrengthTable
    strength: int
    text: str  # what it does at that strength; left out where the table leaves no room
    push: BreakPush | None = None
    obstacle: str = ""  # why it cannot be used, in a few words
    alternative: Alternative | None = None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        tr = Translator(self.language)
        colour = _IDLE if self.obstacle else ACTION_COLOURS[self.action]
        rim = _GOLD if self.upgraded and not self.obstacle else colour
        band, body = rows(box, [_BAND, REST])
        with card_stock(painter, box, rim, 8):
            painter.fillRect(body, paint.faded(colour, 0.32 if self.obstacle else 0.06))
            title = _name(tr, self.action, self.alternative)
            _draw_heading(painter, band, self.action, title, self.upgraded, colour)
            push = None if self.obstacle else self.push
            strip = QRectF()
            if push:
                body, strip = rows(body, [REST, _STRIP + 2])
            if self.alternative and push and self._spare_height(body) < _EXTRA:
                extra, strip = columns(strip, [REST, _BRIEF_PUSH])
                self._draw_extra(painter, extra, self.alternative, tr)
            elif self.alternative and (height := self._extra_height(body)):
                extra, body = rows(body, [height, REST])
                self._draw_extra(painter, extra, self.alternative, tr)
            if push:
                self._draw_push(painter, strip, push, tr)
            self._draw_body(painter, inset(body, 4, 2, 2), colour)

    def _spare_height(self, body: QRectF) -> float:
        obstacle = _TWO_LINES if self.obstacle else 0
        return body.height() - row_count(self.table) * _TABLE_ROW - obstacle

    def _extra_height(self, body: QRectF) -> float:
        """With the nickname where there is room. An obstacle may leave no room at all."""
        fitting = (_EXTRA + _NICKNAME + 4, _EXTRA)
        return next((height for height in fitting if height <= self._spare_height(body)), 0)

    def _draw_extra(
        self, painter: QPainter, box: QRectF, alternative: Alternative, tr: Translator
    ) -> None:
        painter.fillRect(box, paint.faded(_GOLD, 0.5))
        formula = inset(box, 4, 1, 1)
        if box.height() > _EXTRA + _NICKNAME:
            nickname, formula = rows(formula, [_NICKNAME + 2, REST])
            draw_text(painter, nickname, alternative.nickname(tr), 11, PAPER_INK, bold=True)
        draw_terms(painter, formula, alternative.formula(tr, self.upgraded), centred=True)

    def _draw_body(self, painter: QPainter, body: QRectF, colour: str) -> None:
        count = row_count(self.table)
        least = count * _TABLE_ROW
        has_text = bool(self.obstacle) or body.height() - least >= _TWO_LINES
        spare = body.height() - (_TWO_LINES + 14 if has_text else 0)
        height = min(max(spare, least), count * 20, body.height())
        grid, rest = rows(body, [height, REST])
        painter.setOpacity(0.8 if self.obstacle else 1)
        draw_strength_table(painter, grid, self.table, colour, self.strength)
        painter.setOpacity(1)
        if self.obstacle:
            draw_text(painter, rest, self.obstacle, 12, "#7a150d", bold=True, wrap=True)
        elif has_text:
            draw_text(painter, rest, self.text, 12, PAPER_INK, wrap=True)

    def _draw_push(self, painter: QPainter, strip: QRectF, push: BreakPush, tr: Translator) -> None:
        painter.fillRect(strip, paint.faded(UNMET, 1 if push.calls_break else 0.12))
        key = "calls_break" if push.calls_break else "break_steps"
        text = tr(f"ark_nova_art.action.{key}", n=push.steps)
        if strip.width() <= _BRIEF_PUSH:
            text = f"+{push.steps}"
        width = min(text_width(text, 12, True) + _STRIP, strip.width() - 6)
        line = around(inset(strip, 0, 0, 2).center(), width, _STRIP)
        icon, label = columns(line, [_STRIP - 3, REST], 2)
        draw_icon(painter, icon, "break")
        draw_text(painter, label, text, 12, CREAM if push.calls_break else PAPER_INK, bold=True)

    def spoken(self, tr: Translator) -> Speech:
        side = 2 if self.upgraded else 1
        name = tr("spoken.ark_nova.action", action=self.action, side=side, strength=self.strength)
        extra = self.alternative.words(tr, self.upgraded) if self.alternative else ""
        return Speech(name, "\n".join([self.obstacle, self.text, extra]))


class BothSides(Art, frozen=True):
    """An action card enlarged: side I above side II, with the strength marked on both."""

    bleed: ClassVar[float] = 6
    action: str
    language: str
    upgraded: bool | None  # None where it lies in nobody's row
    tables: tuple[StrengthTable, StrengthTable]
    strength: int
    alternative: Alternative | None = None

    def _extra_height(self, is_second: bool) -> float:
        if not self.alternative:
            return 0
        words = self.alternative.words(Translator(self.language), is_second)
        return _LARGE_EXTRA + text_size(words, 13, _LARGE_WIDTH - 2 * _LARGE_MARGIN).height() + 10

    def _rule(self, is_second: bool) -> str:
        side = "two" if is_second else "one"
        tr = Translator(self.language)
        card = self.alternative.card if self.alternative else self.action
        own = f"ark_nova_art.action.{card}.{side}"  # where the usual words would contradict it
        return tr(own if tr.has(own) else f"ark_nova_table.sides.{self.action}.{side}")

    def _heights(self) -> list[float]:
        width = _LARGE_WIDTH - 2 * _LARGE_MARGIN
        return [
            _LARGE_BAND
            + row_count(table) * _LARGE_ROW
            + text_size(self._rule(bool(side)), 13, width).height()
            + self._extra_height(bool(side))
            + 20
            for side, table in enumerate(self.tables)
        ]

    def size(self) -> QSizeF:
        return QSizeF(_LARGE_WIDTH, sum(self._heights()))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = ACTION_COLOURS[self.action]
        with (
            paint.in_units(painter, box, _LARGE_WIDTH) as face,
            card_stock(painter, face, colour, 12),
        ):
            for side, half in enumerate(rows(face, self._heights())):
                self._draw_side(painter, half, bool(side))

    def _draw_side(self, painter: QPainter, box: QRectF, is_second: bool) -> None:
        tr = Translator(self.language)
        table = self.tables[is_second]
        is_up = self.upgraded in (is_second, None)
        colour = ACTION_COLOURS[self.action] if is_up else _IDLE
        band, body = rows(box, [_LARGE_BAND, REST])
        title = _name(tr, self.action, self.alternative)
        _draw_heading(painter, band, self.action, title, is_second, colour)
        if self.alternative:
            body, extra = rows(body, [REST, self._extra_height(is_second)])
            self._draw_extra(painter, extra, self.alternative, is_second)
        if self.upgraded is not None:
            state = tr(f"ark_nova_art.action.{'face_up' if is_up else 'face_down'}")
            draw_text(painter, inset(band, 28, 0, 0), state, 12, CREAM, "right")
        heights = [row_count(table) * _LARGE_ROW, REST]
        grid, rule = rows(inset(body, _LARGE_MARGIN, 7, 7), heights, 5)

        def name_of(line: str) -> str:
            return tr(f"ark_nova_art.action.line.{line}")

        draw_strength_table(painter, grid, table, colour, self.strength, name_of)
        draw_text(painter, rule, self._rule(is_second), 13, PAPER_INK, "left", wrap=True)

    def _draw_extra(
        self, painter: QPainter, box: QRectF, alternative: Alternative, is_second: bool
    ) -> None:
        tr = Translator(self.language)
        painter.fillRect(box, paint.faded(_GOLD, 0.5))
        head, words = rows(inset(box, _LARGE_MARGIN, 3, 6), [_LARGE_EXTRA, REST])
        nickname = alternative.nickname(tr)
        name, formula = columns(head, [text_width(nickname, 13, True), REST], 10)
        draw_text(painter, name, nickname, 13, PAPER_INK, "left", bold=True)
        draw_terms(painter, inset(formula, 0, 1, 1), alternative.formula(tr, is_second))
        draw_text(
            painter, words, alternative.words(tr, is_second), 13, PAPER_INK, "left", wrap=True
        )


class ActionChip(Art, frozen=True):
    """An action card reduced to its icon, for a rival's strip."""

    bleed: ClassVar[float] = 8
    action: str
    upgraded: bool = False
    alternative: Alternative | None = None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw_icon(painter, box, f"action_{self.action}", "II" if self.upgraded else "")
        if self.alternative:
            with paint.in_units(painter, fitted(box), 40) as sheet:
                tag = QRectF(sheet.x() - 4, sheet.y() - 4, 22, 22)
                draw(painter, paint.oval(tag), _GOLD, pen(PAPER_INK, 1.4))
                draw_text(painter, tag, self.alternative.number, 19, PAPER_INK, bold=True)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()
