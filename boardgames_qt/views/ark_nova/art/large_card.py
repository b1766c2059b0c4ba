"""A card enlarged, with all its words. The picture takes the room that the words leave."""

from __future__ import annotations

from typing import ClassVar, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova import card_text as words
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
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.shorthand import Mark
from boardgames_qt.views.ark_nova.art.style import CREAM, LARGE_CARD, MET, UNMET
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.paint import draw, faded, in_units, rounded
from boardgames_qt.views.table.text import LINE_HEIGHT, draw_text, text_width, wrapped
from boardgames_qt.views.table.theme import PAPER_INK

_WIDTH, _HEIGHT = LARGE_CARD.width(), LARGE_CARD.height()
_HEADER, _MARGIN, _ICON, _STEPS_HEIGHT = 54, 10, 22, 66
_REEF_INK = "#0b5d70"
_TEXT_SIZES = (14, 13, 12)
_LEAST_PICTURE, _MOST_PICTURE = 116, 260


class _Row(NamedTuple):
    marks: list[Mark]
    text: str
    title: str = ""
    is_need: bool = False
    met: bool | None = None
    is_reef: bool = False

    def text_box(self, top: float, size: int) -> QRectF:
        left = _MARGIN + (_ICON + 2) * len(self.marks) + 5
        width = _WIDTH - _MARGIN - left - (0 if self.met is None else 20)
        lines = len(wrapped(self.text, width, size)) + bool(self.title)
        return QRectF(left, top, width, max(lines * size * LINE_HEIGHT, _ICON))

    def height(self, size: int) -> float:
        return self.text_box(0, size).height() + 6


class LargeCard(CardFace, frozen=True):
    """For a box of `LARGE_CARD`'s proportions."""

    bleed: ClassVar[float] = 6

    def paint(self, painter: QPainter, box: QRectF) -> None:
        card, rows = self.printed, self._rows()
        size, picture_height = self.fit()
        picture = QRectF(0, _HEADER, _WIDTH, picture_height)
        with in_units(painter, box, _WIDTH) as face, card_stock(painter, face, self.colour, 12):
            self._draw_picture(painter, picture)
            self._draw_header(painter)
            top = picture.bottom() + 8
            for row in rows:
                self._draw_row(painter, row, top, size)
                top += row.height(size)
            if isinstance(card, Project | FinalCard) and self._has_steps():
                top = _HEIGHT - _MARGIN - _STEPS_HEIGHT
                draw_steps(painter, QRectF(_MARGIN, top, _WIDTH - 2 * _MARGIN, _STEPS_HEIGHT), card)

    def fit(self) -> tuple[int, float]:
        """The size of the text, and the height that it leaves for the picture."""
        room = _HEIGHT - _HEADER - 14 - (_STEPS_HEIGHT + 6 if self._has_steps() else 0)
        rows = self._rows()
        for size in _TEXT_SIZES:
            left = room - sum(row.height(size) for row in rows)
            if left >= _LEAST_PICTURE:
                break
        return size, min(left, _MOST_PICTURE)

    def _has_steps(self) -> bool:
        return isinstance(self.printed, Project | FinalCard) and not plan_of(self.printed)

    def _management_rows(self, plan: Project) -> list[_Row]:
        """Its text runs from the need, through what playing it gives, to the levels."""
        need, *texts = (
            self.tr.phrase(block.text) for block in words.card_text(self.card, edition=self.edition)
        )
        if plan.on_play == plan.levels[0].rewards:
            texts[0] = self.tr("ark_nova_art.card.played_as_first_level")
        points = [Mark("conservation", level.conservation) for level in plan.levels]
        signs = [*[Mark("immediate")] * (len(texts) - len(points)), *points]
        return [
            _Row([Mark(plan.about, plan.levels[0].need)], need, is_need=True),
            *(_Row([sign], text) for sign, text in zip(signs, texts, strict=True)),
        ]

    def _rows(self) -> list[_Row]:
        card, tr, rows = self.printed, self.tr, []
        if plan := plan_of(card):
            return self._management_rows(plan)
        if isinstance(card, Animal):
            housing = tr.phrase(words.housing_text(card))
            rows.append(_Row(marks.housing_marks(card), housing, is_need=True))
        for need, wanted, met in self.conditions():
            text = tr("ark_nova_art.card.needs", needs=words.condition_text(need, wanted))
            rows.append(_Row([marks.condition_mark(need, wanted)], text, is_need=True, met=met))
        last_title = ""
        for block in words.card_text(self.card, self.solo, self.edition, self.peaceful):
            text, timing = tr.phrase(block.text), tr(f"ark_nova_cards.timing.{block.timing}")
            title = tr.phrase(block.title) if block.title else timing
            if block.title and block.timing == "after":
                text = tr("ark_nova_cards.afterwards", text=text)
            if isinstance(card, Project):
                mark = marks.icon_marks if block.timing == "lasting" else marks.gain_marks
                rows.append(_Row(mark(self.printed), text))
            elif block.timing == "reef":
                rows.append(_Row([Mark("reef")], text, timing, is_reef=True))
            elif title == last_title:
                rows[-1] = rows[-1]._replace(text=f"{rows[-1].text}\n{text}")
            else:
                rows.append(_Row([Mark(block.timing)], text, title))
            last_title = title
        return rows

    def _draw_header(self, painter: QPainter) -> None:
        card, tr = self.printed, self.tr
        draw_band(painter, QRectF(0, 0, _WIDTH, _HEADER), self.colour)
        self.draw_price(painter, QRectF(7, 6, 44, 44))
        kind = tr(f"ark_nova_cards.type.{marks.card_type(self.printed)}")
        if isinstance(card, Animal):
            build = tr(f"ark_nova_art.card.{card.size_class}") if card.size_class else ""
            if card.no_standard:
                build = " · ".join(filter(None, [tr("ark_nova_art.card.size", n=card.size), build]))
            changed = self.price not in (None, card.cost)
            usual = tr("ark_nova_art.card.usual_price", n=card.cost)
            kind = " · ".join(filter(None, [build, usual if changed else card.latin]))
        elif isinstance(card, Sponsor):
            if card.id in self.edition.persons:
                kind = tr("ark_nova_art.card.person")
            kind = tr("ark_nova_art.card.level", kind=kind, n=card.level)
        name = tr.phrase(words.card_name(self.card))
        size = 19 if text_width(name, 14, True) <= 206 else 14
        draw_text(painter, QRectF(57, 7, 206, 26), name, size, CREAM, "left", bold=True)
        draw_text(painter, QRectF(57, 32, 206, 16), kind, 12, "#e0fff3d9", "left")

    def _draw_picture(self, painter: QPainter, box: QRectF) -> None:
        stage = box.adjusted(44, box.height() * 0.1, -44, -box.height() * 0.06)
        draw_picture(painter, box, stage, self.printed)
        draw_band(painter, QRectF(0, box.bottom() - 1, _WIDTH, 3), self.colour)
        icons = marks.icon_marks(self.printed)
        side = 34 if len(icons) * 28 <= box.height() else 26
        column = QRectF(_WIDTH - 7 - side, box.y() + 6, side, box.height() - 10)
        draw_marks_within(painter, column, icons)
        card = self.printed
        traits = [mark for mark in marks.trait_marks(card, self.edition) if mark.icon != "reef"]
        corner = QRectF(_WIDTH - 37, box.bottom() - 33, 28, 28)
        if box.y() + 6 + side * len(icons) > corner.top():
            corner.translate(-side - 2, 0)
        draw_traits(painter, corner, traits, -30)
        if isinstance(card, Sponsor) and card.building:
            plan = QRectF(4, box.y() + 5, 58, 44)
            draw(painter, rounded(plan.adjusted(-10, 0, 2, 0), 7), "#d9fffaf0")
            draw_footprint(painter, inset(plan, 3), card.building, self.edition)
        if not isinstance(card, Project):
            gains = marks.gain_marks(self.printed)[::-1]
            stride = min(39.0, (box.height() - 10) / max(len(gains), 1))
            first = QRectF(7, box.bottom() - 44, 38, 38)
            if isinstance(card, Sponsor) and card.building:  # whose shape lies above them
                draw_marks(painter, first, gains, across=36)
            else:
                draw_marks(painter, first, gains, down=-stride)

    def _draw_row(self, painter: QPainter, row: _Row, top: float, size: int) -> None:
        box, ink = row.text_box(top, size), PAPER_INK
        icon = QRectF(_MARGIN, top, _ICON, _ICON)
        strip = QRectF(_MARGIN - 3, top - 2, _WIDTH - 2 * _MARGIN + 6, box.height() + 4)
        if row.is_reef:
            draw(painter, rounded(strip, 6), REEF_TINT)
        if row.is_need:
            tint = {None: "#7a6238", True: MET, False: UNMET}[row.met]
            draw(painter, rounded(strip, 6), faded(tint, 0.14))
            icon.moveTop(box.center().y() - _ICON / 2)
        if row.met is not None:
            ink = MET if row.met else UNMET
            state = QRectF(box.right() + 2, box.center().y() - 9, 18, 18)
            draw_icon(painter, state, "met" if row.met else "unmet")
        draw_marks(painter, icon, row.marks, _ICON + 2)
        if row.title:
            line = QRectF(box.x(), top, box.width(), size * LINE_HEIGHT)
            colour = _REEF_INK if row.is_reef else self.colour
            draw_text(painter, line, row.title, size, colour, "left", bold=True)
            box.setTop(line.bottom())
        draw_text(painter, box, row.text, size, ink, "left", wrap=True)
