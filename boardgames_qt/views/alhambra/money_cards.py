"""Money cards as the table shows them."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import CARDS
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.alhambra.art import LARGE_CARD, CardArt
from boardgames_qt.views.table.sprite import Sprite


def card_art(tr: Narrator, card: str, chosen: bool = False) -> CardArt:
    currency = CARDS[card].currency
    return CardArt(currency, CARDS[card].value, tr(f"alhambra.currency.{currency}"), chosen)


def card_sprite(tr: Narrator, card: str, rect: QRectF, z: float, chosen: bool) -> Sprite:
    zoom = card_art(tr, card), LARGE_CARD
    return Sprite(card, card_art(tr, card, chosen), rect, z, glides=True, zoom=zoom)
