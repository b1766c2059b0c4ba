"""The viewer's money, in a purse for each currency."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import CURRENCIES
from boardgames_qt.models.alhambra.money import in_currency, worth
from boardgames_qt.views.alhambra.art import PALETTE, Purse
from boardgames_qt.views.alhambra.money_cards import card_sprite
from boardgames_qt.views.alhambra.places import CARD_SIZE
from boardgames_qt.views.alhambra.regions.base import AlhambraRegion, Context
from boardgames_qt.views.alhambra.zones import Zones
from boardgames_qt.views.table.arts import Label, Panel
from boardgames_qt.views.table.layout import REST, columns, fanned, inset, rows
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite

_GAP = 12
_MARGIN = 10
_LEAST_HEIGHT = 144
# A card's value and coin are in its upper left corner, and so much of it always shows.
_INDEX_WIDTH = 20
_INDEX_HEIGHT = 40
_MOST_TIERS = 3


def _overlaps(purses: list[tuple[str, ...]], tiers: int) -> list[int]:
    """For each purse, how many cards lie over another in its longest tier."""
    return [max(ceil(len(purse) / tiers) - 1, 0) for purse in purses]


def _spare_width(width: float) -> float:
    """What is left when each purse has room for one card."""
    return width - 2 * _MARGIN - len(CURRENCIES) * (CARD_SIZE.width() + _GAP) + _GAP


def _spots(area: QRectF, count: int, across: int) -> Iterator[QRectF]:
    """In tiers of `across` cards from the back, of which the last lies in `area`."""
    front = fanned(area, min(count, across), CARD_SIZE)
    for number in range(count):
        tiers_before_it = (count - 1) // across - number // across
        yield front[number % across].translated(0, -_INDEX_HEIGHT * tiers_before_it)


class Hand(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._cards = self.bind(zones.hand)
        self._seating = self.bind(zones.seating)
        self._paying = self.watch(lambda: context.draft().paying)
        self._is_taking = self.watch(lambda: bool(context.draft().taking))

    def height(self, width: float) -> float:
        return _LEAST_HEIGHT + (self._tiers(width) - 1) * _INDEX_HEIGHT

    def _purses(self) -> list[tuple[str, ...]]:
        return [in_currency(self._cards.ids, currency) for currency in CURRENCIES]

    def _tiers(self, width: float) -> int:
        purses = self._purses()
        for tiers in range(1, _MOST_TIERS):
            if sum(_overlaps(purses, tiers)) * _INDEX_WIDTH <= _spare_width(width):
                return tiers
        return _MOST_TIERS

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        self.places.hand = area
        take = self.gestures.take_chosen if self._is_taking() else None
        row = said("spoken.part.hand")
        yield Sprite("hand", Panel(PALETTE, active=self._is_taking()), area, click=take, row=row)
        if self._seating.only.is_face_down:
            return
        if self._seating.only.viewer is None:
            note = Label(self.tr("alhambra_table.hand_hidden"), 14, PALETTE.faint_ink)
            yield Sprite("hand:hidden", note, area, 1)
            return
        purses = self._purses()
        inner = inset(area, _MARGIN, area.height() - _LEAST_HEIGHT + 14, 4)
        width = CARD_SIZE.width()
        overlaps = _overlaps(purses, self._tiers(area.width()))
        spare = _spare_width(area.width())
        step = min(spare / max(sum(overlaps), 1), width + 4)
        slack = (spare - step * sum(overlaps)) / len(purses)
        groups = columns(inner, [width + step * count + slack for count in overlaps], _GAP)
        for currency, purse, count, group in zip(CURRENCIES, purses, overlaps, groups, strict=True):
            cards, foot = rows(group, [REST, 24])
            yield self._total(currency, worth(purse), foot)
            spots = _spots(inset(cards, slack / 2, 0, 0), len(purse), count + 1)
            for card, spot in zip(purse, spots, strict=True):
                yield self._card(card, spot, area)

    def _total(self, currency: str, total: int, rect: QRectF) -> Sprite:
        sprite = Sprite(f"purse:{currency}", Purse(currency, total), rect, 1)
        if not self._is_taking():  # or it would take the click meant for the hand
            name = self.tr(f"alhambra.currency.{currency}")
            sprite.tip = self.tr("alhambra_table.purse", name=name, total=total)
        return sprite

    def _card(self, card: str, spot: QRectF, area: QRectF) -> Sprite:
        self.places.hand_cards[card] = spot
        is_chosen = card in self._paying()
        rect = spot.translated(0, -16 if is_chosen else 0)
        sprite = card_sprite(self.tr, card, rect, 20, is_chosen)
        sprite.zoom_beside = area
        sprite.click = partial(self.gestures.click_hand_card, card)
        sprite.grab = partial(self.gestures.grab_hand_card, card)
        return sprite

    def heading(self) -> str:
        return self.tr("spoken.part.hand")
