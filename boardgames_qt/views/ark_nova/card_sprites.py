"""A card as a sprite: its face as it stands for the player, its enlargement and its tooltip."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from math import ceil
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.cards import ANIMALS, SPONSORS
from boardgames_qt.models.ark_nova.requirements import reach_faults
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova import card_gestures
from boardgames_qt.views.ark_nova.art.card_marks import card_tip
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.small_card import SmallCard
from boardgames_qt.views.ark_nova.art.style import LARGE_CARD, PALETTE, SMALL_CARD
from boardgames_qt.views.ark_nova.furniture import Z_CARD, invitation
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

ASPECT = SMALL_CARD.width() / SMALL_CARD.height()
_READABLE = 200  # a card this wide shows all its words
_GIVEN_UP = ("discard", "hand_limit", "discard_final")


def card_size(width: float) -> QSizeF:
    return QSizeF(width, width / ASPECT)


def card_grid(area: QRectF, count: int, widest: float, gap: float = 6) -> list[QRectF]:
    """Cards as large as will fit, in centred rows."""

    def width(across: int) -> float:
        height = (area.height() + gap) / ceil(count / across) - gap
        # In steps, so that one more card seldom means drawing them all again.
        return min(widest, (area.width() + gap) / across - gap, height * ASPECT) // 4 * 4

    if not count:
        return []
    across = max(range(count, 0, -1), key=width)
    size, down = card_size(width(across)), ceil(count / across)
    across = ceil(count / down)
    step = QPointF(size.width() + gap, size.height() + gap)
    first = area.center() - QPointF(step.x() * across - gap, step.y() * down - gap) / 2
    return [
        QRectF(first + QPointF(step.x() * (n % across), step.y() * (n // across)), size)
        for n in range(count)
    ]


@cache
def _tip(language: str, card: str, head_start: int, with_needs: bool = True) -> str:
    return card_tip(Translator(language), card, with_needs, head_start)


def plain_card(table: ArkNovaTable, card: str, rect: QRectF, z: float = Z_CARD) -> Sprite:
    """As it is printed."""
    return _sprite(table, card, rect, z, None, ())


def _sprite(
    table: ArkNovaTable, card: str, rect: QRectF, z: float, price: int | None, met: tuple[bool, ...]
) -> Sprite:
    view = table.session.view
    face = card, table.tr_.language, price, met, view.solo, view.head_start
    large, is_readable = LargeCard(*face), rect.width() >= _READABLE
    return Sprite(
        card,
        large if is_readable else SmallCard(*face),
        rect,
        z,
        glides=True,
        zoom=None if is_readable else (large, LARGE_CARD),
        tip=_tip(table.tr_.language, card, view.head_start),
    )


def priced_card(table: ArkNovaTable, card: str, rect: QRectF, z: float = Z_CARD) -> Sprite:
    """With the price, the conditions and the obstacles that it has for the seat in front."""
    tr, view, seat = table.tr_, table.session.view, table.session.seat
    zoo = table.models.zoo(seat)
    if (card not in ANIMALS and card not in SPONSORS) or card in zoo.animals + zoo.sponsors:
        return plain_card(table, card, rect, z)
    notes = []
    if slot := view.slot_of(card):
        side_two = zoo.side_two("animals" if card in ANIMALS else "sponsors")
        # One question for the side and one for the range, so that both are told.
        faults = [f for side in (side_two, True) for f in reach_faults(view, zoo, card, side)]
        notes = list(dict.fromkeys(map(tr.refusal, faults)))
        if faults:  # it can only be played by way of the hand
            view = replace(view, display=())
        else:
            notes = [tr("ark_nova_table.market.surcharge", n=slot)]
    facts = queries.card_facts(view, seat, card)
    met = tuple(not condition.missing for condition in facts.conditions)
    sprite = _sprite(table, card, rect, z, facts.price if card in ANIMALS else facts.level, met)
    is_told = any(obstacle.rule == "condition" for obstacle in facts.obstacles)
    printed = _tip(tr.language, card, view.head_start, not is_told)
    sprite.tip = "\n".join([printed, *notes, *map(tr.refusal, facts.obstacles)])
    return sprite


def live_card(table: ArkNovaTable, card: str, rect: QRectF, z: float = Z_CARD) -> Iterator[Sprite]:
    """A card that the player can handle, with the signs of what it can do or was chosen for."""
    is_picked = card in table.draft.picks
    sprite = priced_card(table, card, rect.translated(0, -6 * is_picked), z)
    sprite.click = card_gestures.click_for(table, card)
    sprite.grab = partial(card_gestures.grab_card, table, card)
    table.laid[card] = sprite
    yield sprite
    if is_picked:
        yield Sprite(f"picked:{card}", Halo(PALETTE.accent), sprite.rect, z + 0.005, glides=True)
        sign = Icon("unmet" if table.about in _GIVEN_UP else "met")
        spot = around(sprite.rect.topLeft() + QPointF(22, rect.height() * 0.45), 30)
        yield Sprite(f"picked:{card}:sign", sign, spot, z + 0.006, glides=True)
    elif card_gestures.is_usable(table, card):
        yield invitation(sprite)
