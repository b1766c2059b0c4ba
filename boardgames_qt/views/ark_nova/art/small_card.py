"""A card in the hand or the display. What it asks for is at the left, to be seen in a fan."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_qt.models.ark_nova.card_text import ability_title, card_name
from boardgames_qt.models.ark_nova.cards import Animal, FinalCard, Project, Sponsor
from boardgames_qt.views.ark_nova.art import card_marks as marks
from boardgames_qt.views.ark_nova.art.buildings import draw_footprint
from boardgames_qt.views.ark_nova.art.card_parts import (
    REEF_TINT,
    CardFace,
    card_stock,
    draw_band,
    draw_marks,
    draw_marks_within,
    draw_steps,
    draw_traits,
    plan_of,
)
from boardgames_qt.views.ark_nova.art.figures import draw_picture
from boardgames_qt.views.ark_nova.art.formulas import draw_formula, formulas, reef_formula
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.management import level_terms, played_marks
from boardgames_qt.views.ark_nova.art.shorthand import LINE_HEIGHT, Mark, draw_terms
from boardgames_qt.views.ark_nova.art.style import CREAM, MET, SMALL_CARD, UNMET
from boardgames_qt.views.table.layout import REST, around, inset, rows
from boardgames_qt.views.table.paint import draw, in_units, pen, rounded
from boardgames_qt.views.table.text import draw_text, text_width, wrapped
from boardgames_qt.views.table.theme import PAPER_INK

_WIDTH = SMALL_CARD.width()
_NAME_WIDTH, _NAME_HEIGHT = 79, 26
_HEIGHT = SMALL_CARD.height()
_FOOT = 22
_TITLE_LINE = 10
_REEF_LINE = 13
_ICON = 17
_TRAIT = 15
_HEADER = QRectF(26, 3, 57, 19)
_PLAN = QRectF(28, 3, 30, 20)  # the shape of a sponsor's building
_STEPS = QRectF(3, 80, 78, 35)
_TAB_REACH = 32  # the right edge of a condition with its verdict
_TABS = {None: ("#f1e5c6", "#4a3a2c"), True: ("#c9f0cf", MET), False: ("#ffcfc7", UNMET)}


def plan_rect(card: QRectF) -> QRectF:
    """Where a small sponsor card that lies at `card` shows its building."""
    scale = card.width() / _WIDTH
    return QRectF(card.topLeft() + _PLAN.topLeft() * scale, _PLAN.size() * scale)


class SmallCard(CardFace, frozen=True):
    """For a box of `SMALL_CARD`'s proportions."""

    bleed: ClassVar[float] = 6

    def paint(self, painter: QPainter, box: QRectF) -> None:
        card = self.printed
        with in_units(painter, box, _WIDTH) as face, card_stock(painter, face, self.colour, 6):
            if plan := plan_of(card):
                self._draw_management(painter, plan)
            elif isinstance(card, Project | FinalCard):
                self._draw_head(painter, 52, QRectF(17, 10, 52, 40))
                draw_steps(painter, _STEPS, card)
                draw_marks(painter, QRectF(3.5, 27, 18, 18), marks.gain_marks(self.printed))
            elif isinstance(card, Sponsor):
                self._draw_sponsor(painter, card)
            elif isinstance(card, Animal):
                self._draw_animal(painter, card)
            self.draw_price(painter, QRectF(2, 2, 24, 24))

    def _draw_management(self, painter: QPainter, plan: Project) -> None:
        """A line for each level. What playing it gives is at the top."""
        foot = self._draw_all_but_foot(painter, len(plan.levels) * LINE_HEIGHT + 3)
        lines = rows(inset(foot, 3, 0.5, 2.5), [REST] * len(plan.levels))
        for level, line in zip(plan.levels, lines, strict=True):
            draw_terms(painter, line, level_terms(self.tr, level, self.edition))
        played = [Mark("immediate"), *played_marks(plan, self.edition)]
        tag = QRectF(_WIDTH - 5 - LINE_HEIGHT * len(played), 2, _WIDTH, LINE_HEIGHT + 3)
        draw(painter, rounded(tag, 5), "#e6fffaf0")
        draw_terms(painter, inset(tag, 2, 1.5, 1.5), played)

    def _draw_sponsor(self, painter: QPainter, sponsor: Sponsor) -> None:
        lines = formulas(self.tr, sponsor, self.edition)
        foot = self._draw_all_but_foot(painter, max(_FOOT, len(lines) * LINE_HEIGHT + 3))
        self._draw_plan(painter)
        spots = rows(inset(foot, 3, 0.5, 2.5), [REST] * len(lines))
        for formula, line in zip(lines, spots, strict=True):
            draw_formula(painter, line, formula)

    def _draw_plan(self, painter: QPainter) -> None:
        card = self.printed
        if isinstance(card, Sponsor) and card.building:
            draw(painter, rounded(_PLAN, 4), "#d9fffaf0")
            draw_footprint(painter, inset(_PLAN, 1.5), card.building, self.edition)

    def _draw_animal(self, painter: QPainter, animal: Animal) -> None:
        """Titles that do not fit beside the gains begin on a line of their own, above them."""
        gains = marks.gain_marks(animal)
        beside = QRectF(4, 96, 77 - 19.5 * len(gains), 21)
        titles = self.ability_titles(animal)
        above = "" if _fits(titles, beside.width()) else titles.pop(0)
        reef_height = _REEF_LINE if animal.reef else 0
        foot = self._draw_all_but_foot(painter, _FOOT + reef_height + (_TITLE_LINE if above else 0))
        if animal.reef:
            reef, foot = rows(foot, [reef_height, REST])
            painter.fillRect(reef, QColor(REEF_TINT))
            draw_formula(painter, inset(reef, 3, 0, 0), reef_formula(self.tr, animal, self.edition))
        self._draw_header(painter, animal)
        draw_marks(painter, QRectF(62, 96.5, 20, 20), gains[::-1], -19.5)
        draw_text(painter, QRectF(4, foot.y(), 77, _TITLE_LINE + 2), above, 9, PAPER_INK, "left")
        draw_text(painter, beside, "\n".join(titles), 10, PAPER_INK, "left", wrap=True)

    def _draw_header(self, painter: QPainter, animal: Animal) -> None:
        """Its homes, and after them, smaller, a size that is none."""
        homes = marks.housing_marks(animal)
        side = min(19.0, _HEADER.width() / len(homes))
        stride = min(side, 18)
        size = QRectF(_HEADER.x() + stride * len(homes) + 3, _HEADER.y(), 15, 15)
        draw_marks(painter, size, marks.size_marks(animal))
        draw_marks(painter, QRectF(_HEADER.x(), _HEADER.y(), side, side), homes, stride)

    def ability_titles(self, animal: Animal) -> list[str]:
        abilities = animal.solo_abilities if self.solo or self.peaceful else animal.abilities
        return [self.tr.phrase(ability_title(effect, self.edition)) for effect in abilities]

    def _draw_all_but_foot(self, painter: QPainter, foot_height: float) -> QRectF:
        """The picture takes the room that the foot leaves. Returns the foot."""
        picture = _HEIGHT - foot_height - _NAME_HEIGHT
        self._draw_head(painter, picture, self._stage(picture))
        self._draw_conditions(painter, picture)
        self._draw_traits(painter, picture)
        return QRectF(0, _HEIGHT - foot_height, _WIDTH, foot_height)

    def _draw_traits(self, painter: QPainter, picture_height: float) -> None:
        """In the picture's lower right corner, or beside the icons where those reach it."""
        card = self.printed
        traits = [mark for mark in marks.trait_marks(card, self.edition) if mark.icon != "reef"]
        spot = QRectF(66, picture_height - _TRAIT - 1, _TRAIT, _TRAIT)
        if self._icons_top() + _ICON * len(marks.icon_marks(card)) > spot.top() + 1:
            spot.translate(-_ICON, 0)
        draw_traits(painter, spot, traits, -_TRAIT)

    def _icons_top(self) -> float:
        """Below the header, if that is full."""
        card = self.printed
        if isinstance(card, Animal) and len(marks.housing_marks(card) + marks.size_marks(card)) > 2:
            return 22
        return 3

    def _stage(self, picture_height: float) -> QRectF:
        card = self.printed
        has_header = isinstance(card, Animal) or (isinstance(card, Sponsor) and card.building)
        top = 23 if has_header else picture_height * 0.16
        left = 24 if self.conditions() or top < 12 else 8
        if len(self.conditions()) > 1:  # stacked, they reach up to the head
            left = _TAB_REACH
        return QRectF(left, top, 73 - left, picture_height - 2.5 - top)

    def _draw_head(self, painter: QPainter, height: float, stage: QRectF) -> None:
        draw_picture(painter, QRectF(0, 0, _WIDTH, height), stage, self.printed)
        band = QRectF(0, height, _WIDTH, _NAME_HEIGHT)
        draw_band(painter, band, self.colour)
        if not plan_of(self.printed):  # whose condition shows its icon
            column = QRectF(65, self._icons_top(), _ICON, height - self._icons_top() - 1)
            draw_marks_within(painter, column, marks.icon_marks(self.printed))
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

    def _draw_conditions(self, painter: QPainter, picture_height: float) -> None:
        """From the picture's foot upward, so as to hide legs rather than a face."""
        conditions = self.conditions()
        height = min(19.0, (picture_height - 26) / max(len(conditions), 1))
        for index, (need, wanted, met) in enumerate(conditions):
            top = picture_height - height * (len(conditions) - index)
            tab = QRectF(-6, top, height + (10 if met is None else 19), height)
            fill, edge = _TABS[met]
            draw(painter, rounded(tab, 5), fill, pen(edge, 1.2))
            icon = QRectF(2.5, tab.y() + 1, height - 2, height - 2)
            draw_icon(painter, icon, *marks.condition_mark(need, wanted))
            if met is not None:
                state = around(QPointF(tab.right() - 6, tab.center().y()), 9)
                draw_icon(painter, state, "met" if met else "unmet")


def _fits(titles: list[str], width: float) -> bool:
    lines = wrapped("\n".join(titles), width, 8)
    return not titles or (len(lines) <= 2 and all(text_width(line, 8) <= width for line in lines))
