"""A card in the hand or the display. What it asks for is at the left, to be seen in a fan."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.card_text import ability_title, card_name
from boardgames_qt.models.ark_nova.cards import Animal, FinalCard, Project, Sponsor
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.views.ark_nova.art import card_marks as marks
from boardgames_qt.views.ark_nova.art.buildings import draw_footprint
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
from boardgames_qt.views.table.paint import draw, in_units, pen, rounded
from boardgames_qt.views.table.text import draw_text, text_width, wrapped
from boardgames_qt.views.table.theme import PAPER_INK

_WIDTH = SMALL_CARD.width()
_NAME_WIDTH, _NAME_HEIGHT = 79, 26
_STEPS = QRectF(3, 80, 78, 35)
_TABS = {None: ("#f1e5c6", "#4a3a2c"), True: ("#c9f0cf", MET), False: ("#ffcfc7", UNMET)}


def level_rects(card: QRectF) -> list[QRectF]:
    """Where a small project card that lies at `card` shows its three levels."""
    scale = card.width() / _WIDTH
    return step_boxes(QRectF(card.topLeft() + _STEPS.topLeft() * scale, _STEPS.size() * scale), 3)


class SmallCard(CardFace, frozen=True):
    """For a box of `SMALL_CARD`'s proportions."""

    bleed: ClassVar[float] = 6

    def paint(self, painter: QPainter, box: QRectF) -> None:
        card = self.printed
        with in_units(painter, box, _WIDTH) as face, card_stock(painter, face, self.colour, 6):
            if isinstance(card, Project | FinalCard):
                self._draw_head(painter, 52, QRectF(17, 10, 52, 40))
                draw_steps(painter, _STEPS, card)
                draw_marks(painter, QRectF(3.5, 27, 18, 18), marks.gain_marks(self.printed))
            else:
                self._draw_head(painter, 70, self._stage())
                self._draw_foot(painter)
            if isinstance(card, Animal):
                draw_marks(painter, QRectF(26, 3, 19, 19), marks.housing_marks(card), 18)
            self._draw_conditions(painter)
            self.draw_price(painter, QRectF(2, 2, 24, 24))

    def _is_header_full(self) -> bool:
        card = self.printed
        return isinstance(card, Animal) and len(marks.housing_marks(card)) > 2

    def _stage(self) -> QRectF:
        top = 23 if isinstance(self.printed, Animal) else 15
        left = (8, 16, 19, 19)[len(self.conditions())]
        return QRectF(left, top, 73 - left, 67.5 - top)

    def _draw_head(self, painter: QPainter, height: float, stage: QRectF) -> None:
        draw_picture(painter, QRectF(0, 0, _WIDTH, height), stage, self.printed)
        band = QRectF(0, height, _WIDTH, _NAME_HEIGHT)
        draw_band(painter, band, self.colour)
        top, stride = (22, 15) if self._is_header_full() else (3, 16.5)
        draw_marks(painter, QRectF(65, top, 17, 17), marks.icon_marks(self.printed), down=stride)
        name = self._name()
        size = 12 if text_width(name, 11, True) <= _NAME_WIDTH else 10
        draw_text(painter, inset(band, 2.5, 0, 0), name, size, CREAM, bold=True, wrap=True)

    def _name(self) -> str:
        """Long Korean names have no spaces, so the catalogue says where they may break."""
        name = self.tr.phrase(card_name(self.card))
        is_too_wide = any(text_width(word, 10, True) > _NAME_WIDTH for word in name.split())
        if is_too_wide or len(wrapped(name, _NAME_WIDTH, 9, True)) > 2:
            for part in self.tr("ark_nova_art.card.breaks_after").split():
                name = name.replace(part, f"{part}\n")
        return name

    def _draw_conditions(self, painter: QPainter) -> None:
        """From the picture's foot upward, so as to hide legs rather than a face."""
        conditions = self.conditions()
        height = min(19.0, 44 / max(len(conditions), 1))
        for index, (need, wanted, met) in enumerate(conditions):
            tab = QRectF(-6, 70 - height * (len(conditions) - index), height + 10, height)
            fill, edge = _TABS[met]
            draw(painter, rounded(tab, 5), fill, pen(edge, 1.2))
            icon = QRectF(2.5, tab.y() + 1, height - 2, height - 2)
            draw_icon(painter, icon, *marks.condition_mark(need, wanted))
            if met is not None:
                state = QRectF(tab.right() - 4, tab.y() - 1, 10, 10)
                draw_icon(painter, state, "met" if met else "unmet")

    def _draw_foot(self, painter: QPainter) -> None:
        card, gains = self.printed, marks.gain_marks(self.printed)
        draw_marks(painter, QRectF(62, 96.5, 20, 20), gains[::-1], -19.5)
        room = QRectF(4, 96, 77 - 19.5 * len(gains), 21)
        if isinstance(card, Sponsor):
            _draw_effects(painter, room, card, self.edition)
        elif isinstance(card, Animal):
            self._draw_abilities(painter, room, card)

    def _draw_abilities(self, painter: QPainter, room: QRectF, animal: Animal) -> None:
        """Their titles if there is room; else their bare names; else a sign that there are some."""
        tr, abilities = self.tr, animal.solo_abilities if self.solo else animal.abilities
        titles = [tr.phrase(ability_title(effect, self.edition)) for effect in abilities]
        names = [tr(f"ark_nova_cards.ability.{effect.ability}") for effect in abilities]
        for text in ("\n".join(titles), "\n".join(names)):
            lines = wrapped(text, room.width(), 8)
            if len(lines) <= 2 and all(text_width(line, 8) <= room.width() for line in lines):
                draw_text(painter, room, text, 10, PAPER_INK, "left", wrap=True)
                return
        draw_icon(painter, QRectF(4, 98.5, 16, 16), "after" if abilities[0].after else "immediate")


def _draw_effects(painter: QPainter, room: QRectF, sponsor: Sponsor, edition: Edition) -> None:
    """A sponsor's building, then what it brings, each beside the sign for when."""
    left, summary = room.x() - 1, marks.effect_summary(sponsor, edition)
    if sponsor.building:
        draw_footprint(painter, QRectF(left + 1, 98, 23, 17), sponsor.building, edition)
        left += 26
    has_room = 26 * len(summary) <= room.right() + 1 - left
    for timing, icon in summary.items():
        if icon and has_room:
            draw(painter, rounded(QRectF(left, 98.5, 25, 16), 8), "#2624599a")
            draw_icon(painter, QRectF(left + 10.5, 99.5, 14, 14), icon)
            draw_icon(painter, QRectF(left, 100.5, 12, 12), timing)
            left += 26
        else:
            draw_icon(painter, QRectF(left, 100, 13, 13), timing)
            left += 14
