"""What the small and the large card are both made of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_qt.models.ark_nova import card_text as words
from boardgames_qt.models.ark_nova.cards import (
    Animal,
    Card,
    FinalCard,
    Project,
    Sponsor,
    ZooCard,
)
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.requirements import needs_of
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.card_marks import (
    Step,
    card_tip,
    card_type,
    icon_marks,
    steps_of,
)
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.management import reward_marks
from boardgames_qt.views.ark_nova.art.shorthand import Mark
from boardgames_qt.views.ark_nova.art.style import CARD_COLOURS, CREAM, MET, OUTLINE, UNMET
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import REST, around, columns, inset
from boardgames_qt.views.table.paint import downward, draw, faded, lighter, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text, text_width
from boardgames_qt.views.table.theme import PAPER

REEF_TINT = "#4028b5c8"  # behind a reef effect


class CardFace(Art, frozen=True):
    card: str
    language: str
    price: int | None = None  # an animal's price or a sponsor's level, as it stands for a player
    met: tuple[bool, ...] = ()  # one for each of the card's conditions, in order; or none
    solo: bool = False
    head_start: int = 0  # a solo game's starting appeal
    edition: Edition = BASE
    peaceful: bool = False

    @property
    def printed(self) -> Card:
        return self.edition.cards[self.card]

    @property
    def tr(self) -> Translator:
        return Translator(self.language)

    @property
    def colour(self) -> str:
        return CARD_COLOURS[card_type(self.printed)]

    def conditions(self) -> list[tuple[str, int, bool | None]]:
        card = self.printed
        if plan := plan_of(card):
            return [(plan.about, plan.levels[0].need, None)]
        needs = needs_of(card, self.head_start).items() if isinstance(card, ZooCard) else ()
        states: Sequence[bool | None] = self.met or [None] * len(needs)
        return [(*need, met) for need, met in zip(needs, states, strict=True)]

    def draw_price(self, painter: QPainter, box: QRectF) -> None:
        """A changed price wears an arrow. A card that has no price shows its kind instead."""
        card = self.printed
        if not isinstance(card, Animal | Sponsor):
            kind = card.kind if isinstance(card, Project) else "end"
            draw_icon(
                painter, inset(box, box.width() * 0.06), "project" if kind == "count" else kind
            )
            return
        icon, printed = ("money", card.cost) if isinstance(card, Animal) else ("level", card.level)
        price = printed if self.price is None else self.price
        draw_icon(painter, box, icon, price)
        if price != printed:
            with paint.in_units(painter, box, 40):
                tag, cheaper = QRectF(-1, 26, 16, 16), price < printed
                draw(painter, paint.oval(tag), MET if cheaper else UNMET, pen(CREAM, 1.4))
                draw(painter, paint.star(inset(tag, 2.5), 3, turn=0.5 * cheaper), CREAM)

    def spoken(self, tr: Translator) -> Speech:
        card = self.printed
        name = tr.phrase(words.card_name(self.card))
        if isinstance(card, Animal):
            name = tr(
                "spoken.ark_nova.animal",
                name=name,
                n=card.cost if self.price is None else self.price,
            )
        elif isinstance(card, Sponsor):
            name = tr(
                "spoken.ark_nova.sponsor",
                name=name,
                n=card.level if self.price is None else self.price,
            )
        else:
            name = f"{name}, {tr(f'ark_nova_cards.type.{card_type(card)}')}"
        lines = [tr.phrase(words.housing_text(card))] if isinstance(card, Animal) else []
        lines += card_tip(tr, card, head_start=self.head_start).splitlines()[1:]
        for block in words.card_text(self.card, self.solo, self.edition, self.peaceful):
            text = tr.phrase(block.text)
            lines.append(f"{tr.phrase(block.title)}: {text}" if block.title else text)
        if isinstance(card, Project):
            lines += (_level_text(tr, *numbered) for numbered in enumerate(steps_of(card), 1))
        return Speech(name, "\n".join(lines))


def _level_text(tr: Translator, number: int, step: Step) -> str:
    gains = [words.amount_text(*mark) for mark in step.rewards]
    key = "level_needing" if step.need else "level"
    return tr(f"spoken.ark_nova.{key}", number=number, need=step.need, gains=gains)


def plan_of(card: Card) -> Project | None:
    """The card, if it is a management plan."""
    return card if isinstance(card, Project) and card.kind == "management" else None


@contextmanager
def card_stock(painter: QPainter, box: QRectF, colour: str, radius: float) -> Iterator[None]:
    """Paper with a shadow. The rim is drawn last, to hide the ragged edge of the clipping."""
    shape = rounded(box, radius)
    paint.draw_shadow(painter, shape, 2.5, 1.5)
    draw(painter, shape, downward(box, PAPER, "#f1e5c6"))
    with paint.clipped(painter, rounded(inset(box, 0.6), radius)):
        yield
    rim = radius / 4
    draw(painter, rounded(inset(box, rim / 2), radius - rim / 2), None, pen(colour, rim))


def draw_band(painter: QPainter, box: QRectF, colour: str) -> None:
    painter.fillRect(box, downward(box, lighter(colour, 114), lighter(colour, 90)))


def draw_marks(
    painter: QPainter, first: QRectF, marks: Sequence[Mark], across: float = 0, down: float = 0
) -> None:
    """Of two that overlap, the upper left one lies on top, since its amount is in that corner."""
    placed = list(enumerate(marks))
    for index, mark in placed[::-1] if across + down > 0 else placed:
        draw_icon(painter, first.translated(across * index, down * index), *mark)


def draw_traits(painter: QPainter, first: QRectF, marks: Sequence[Mark], across: float) -> None:
    """Each on a disc, without which a wave would be lost in the sea behind it."""
    for index, mark in enumerate(marks):
        spot = first.translated(across * index, 0)
        draw(painter, paint.oval(spot), CREAM, pen(OUTLINE, spot.width() / 28))
        draw_icon(painter, inset(spot, spot.width() * 0.12), *mark)


def draw_marks_within(painter: QPainter, box: QRectF, marks: Sequence[Mark]) -> None:
    """From its left or its top, overlapping where they must."""
    side = min(box.width(), box.height())
    stride = min(side, (max(box.width(), box.height()) - side) / max(len(marks) - 1, 1))
    steps = (stride, 0) if box.width() > box.height() else (0, stride)
    draw_marks(painter, QRectF(box.x(), box.y(), side, side), marks, *steps)


def step_boxes(area: QRectF, count: int) -> list[QRectF]:
    return columns(area, [REST] * count, area.height() * 0.045)


def draw_steps(painter: QPainter, area: QRectF, card: Project | FinalCard) -> None:
    """For each level, what it needs above what it pays."""
    steps, colour = steps_of(card), CARD_COLOURS[card_type(card)]
    about = icon_marks(card)
    if isinstance(card, Project) and not card.counts:
        about = [Mark("enclosure")] if card.kind == "release" else [*about, Mark("partner_zoo")]
    widest = max(text_width(step.need, 13, True) for step in steps)
    for step, box in zip(steps, step_boxes(area, len(steps)), strict=True):
        with _slot(painter, box, colour) as slot:
            side = min(14.0, (slot.width() - 3 - widest) / len(about))
            _draw_need(painter, slot, step.need, about if side >= 12 else [], side)
            _draw_rewards(painter, slot, step.rewards, 28.5)


def draw_plan_levels(painter: QPainter, area: QRectF, plan: Project, edition: Edition) -> None:
    """For each level, its points above its reward."""
    for level, box in zip(plan.levels, step_boxes(area, len(plan.levels)), strict=True):
        with _slot(painter, box, CARD_COLOURS["project"]) as slot:
            _draw_rewards(painter, slot, [Mark("conservation", level.conservation)], 10.5)
            _draw_rewards(painter, slot, reward_marks(level, edition), 29.5)


@contextmanager
def _slot(painter: QPainter, box: QRectF, colour: str) -> Iterator[QRectF]:
    with paint.in_units(painter, box, 40 * box.width() / box.height()) as slot:
        draw(painter, rounded(slot, 4), faded(colour, 0.13), pen(faded(colour, 0.5), 0.6))
        yield slot


def _draw_rewards(painter: QPainter, slot: QRectF, rewards: Sequence[Mark], y: float) -> None:
    side = min(19.0, slot.width() - 2, (slot.width() + 4) / len(rewards))
    stride = min(side + 1, slot.width() - side - 1)
    middle = QPointF(slot.center().x() - stride * (len(rewards) - 1) / 2, y)
    draw_marks(painter, around(middle, side), rewards, stride)


def _draw_need(painter: QPainter, slot: QRectF, need: str, about: list[Mark], side: float) -> None:
    width = text_width(need, 13, True)
    left = slot.center().x() - (width + 1 + side * len(about)) / 2
    draw_text(painter, QRectF(left, 1, width + 1, 16), need, 13, OUTLINE, bold=True)
    draw_marks(painter, QRectF(left + width + 1, 9.5 - side / 2, side, side), about, side)


@cache
def _stars(rows: int) -> QPainterPath:
    stars = QPainterPath()
    for row in range(rows):
        for column in range(5):
            spot = QPointF(column * 21 + row % 2 * 10.5, row * 15 + 6.5)
            stars.addPath(paint.star(around(spot, 9), 4, 0.4))
    return stars


class CardBack(Art, frozen=True):
    """The back of a zoo card, a `base_project` or a `final` card. A pile shows its `count`."""

    bleed: ClassVar[float] = 5
    deck: str = "zoo"
    count: int | None = None

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = CARD_COLOURS.get(self.deck, "#2f7d68")
        with paint.in_units(painter, box, 84) as card, card_stock(painter, card, "#e9dcb8", 6):
            draw_band(painter, card, colour)
            draw(painter, _stars(int(card.height() // 15) + 1), "#1effffff")
            draw(painter, rounded(inset(card, 5), 3), None, pen("#99f5d98c", 0.8))
            seal = around(card.center(), 50)
            draw(painter, paint.star(inset(seal, -4), 16, 0.88), "#f0cd7c")
            draw(painter, paint.oval(inset(seal, 2)), lighter(colour, 70))
            emblem = {"zoo": "props/paw", "final": "icons/end"}.get(self.deck, "icons/project")
            paint.draw_svg(painter, inset(seal, 8), f"ark_nova/{emblem}.svg")
            if self.count is not None:
                tag = QRectF(21, card.bottom() - 27, 42, 21)
                draw(painter, rounded(tag, 10), "#d91c1712")
                draw_text(painter, tag, str(self.count), 16, CREAM, bold=True)

    def spoken(self, tr: Translator) -> Speech:
        return Speech(tr("spoken.face_down") if self.count is None else "")
