"""A card as a sprite: its face as it stands for the player, its enlargement and its tooltip."""

from __future__ import annotations

from functools import cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.art.alternative import Alternative
from boardgames_qt.views.ark_nova.art.card_marks import card_icons_text
from boardgames_qt.views.ark_nova.art.draft_face import DRAFT_FACE, DraftFace
from boardgames_qt.views.ark_nova.art.icons import icon_tip
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.short_card import ShortCard
from boardgames_qt.views.ark_nova.art.small_card import SmallCard
from boardgames_qt.views.ark_nova.art.style import ASPECT, LARGE_CARD, SHORT_ASPECT
from boardgames_qt.views.ark_nova.sprites import Z_CARD
from boardgames_qt.views.ark_nova.zones.cards import Cost
from boardgames_qt.views.table.sprite import Art, Sprite

_READABLE = 200  # a card this wide shows all its words
_LEGIBLE = 72  # and one this wide, its name and figures
_WIDEST_SMALL = 150


def card_size(width: float) -> QSizeF:
    return QSizeF(width, width / ASPECT)


def card_grid(
    area: QRectF, count: int, widest: float, gap: float = 6, aspect: float = ASPECT
) -> list[QRectF]:
    """Cards as large as will fit, in centred rows."""

    def width(across: int) -> float:
        height = (area.height() + gap) / ceil(count / across) - gap
        # In steps, so that one more card seldom means drawing them all again.
        return min(widest, (area.width() + gap) / across - gap, height * aspect) // 4 * 4

    if not count:
        return []
    across = max(range(count, 0, -1), key=width)
    size = QSizeF(width(across), width(across) / aspect)
    down = ceil(count / across)
    across = ceil(count / down)
    step = QPointF(size.width() + gap, size.height() + gap)
    first = area.center() - QPointF(step.x() * across - gap, step.y() * down - gap) / 2
    return [
        QRectF(first + QPointF(step.x() * (n % across), step.y() * (n // across)), size)
        for n in range(count)
    ]


def readable_grid(area: QRectF, count: int, gap: float) -> list[QRectF]:
    """Places for whole cards if those would be legible, and else for short ones if larger."""
    whole = card_grid(area, count, _WIDEST_SMALL, gap)
    if not whole or whole[0].width() >= _LEGIBLE:
        return whole
    short = card_grid(area, count, _WIDEST_SMALL, gap, SHORT_ASPECT)
    return max(whole, short, key=lambda spots: spots[0].width())


class Printing(NamedTuple):
    """What the words and figures on a game's cards depend on. It is fixed for the game."""

    edition: Edition
    solo: bool
    head_start: int
    peaceful: bool = False

    def small(self, tr: Translator, card: str) -> SmallCard:
        return SmallCard(card, tr.language, **self._asdict())

    def zoom(self, tr: Translator, card: str) -> tuple[Art, QSizeF]:
        if card in self.edition.drafted_actions:
            return DraftFace(Alternative(card, self.edition), tr.language), DRAFT_FACE * 1.2
        return LargeCard(card, tr.language, **self._asdict()), LARGE_CARD

    def sprite(
        self, tr: Narrator, card: str, rect: QRectF, z: float = Z_CARD, cost: Cost | None = None
    ) -> Sprite:
        """As it is printed, or with what it would cost the seat in front."""
        if card in self.edition.drafted_actions:
            enlarged = self.zoom(tr, card)
            zoom = enlarged if rect.width() < _READABLE else None
            return Sprite(card, enlarged[0], rect, z, glides=True, zoom=zoom)
        price, met = (cost.price, cost.met) if cost else (None, ())
        game = self.solo, self.head_start, self.edition, self.peaceful
        face = card, tr.language, price, met, *game
        sprite = Sprite(card, LargeCard(*face), rect, z, glides=True)
        if rect.width() < _READABLE:
            sprite.zoom = sprite.art, LARGE_CARD
            sprite.art = ShortCard(*face) if rect.width() > rect.height() else SmallCard(*face)
        lines = [_legend(self, tr.language, card), *(cost.beyond_the_card(tr) if cost else ())]
        sprite.tip = "\n".join(filter(None, lines))
        return sprite


@cache
def _legend(printing: Printing, language: str, card: str) -> str:
    """The names of its icons, which are all that the large card does not put in words."""
    tr = Translator(language)
    icons = card_icons_text(tr, printing.edition.cards[card])
    lines = [tr("ark_nova_art.card.icons", icons=icons)] if icons else []
    if card in printing.edition.waves:
        lines.append(icon_tip(tr, "wave"))
    return "\n".join(lines)
