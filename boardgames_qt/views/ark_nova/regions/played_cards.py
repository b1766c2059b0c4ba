"""A seat's played cards: all of them on a panel, or in a tray as many as can be read."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.pieces import PlayerToken
from boardgames_qt.views.ark_nova.art.style import ASPECT, PALETTE
from boardgames_qt.views.ark_nova.card_faces import card_grid, readable_grid
from boardgames_qt.views.ark_nova.regions.base import CardRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_CARD, words
from boardgames_qt.views.ark_nova.zones.cards import Played
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Sprite

_GAP = 4
_NARROWEST = 60


class PlayedCards(CardRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._cards = self.bind(zones.played[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        if not self._cards:
            yield words("played:note", self.tr("ark_nova_table.played.none"), inset(area, 12), 13)
        cards = [*self._sponsors(), *self._animals()]
        yield from self._lay(cards, readable_grid(inset(area, 6), len(cards), _GAP))

    def _sponsors(self) -> list[Played]:
        return [card for card in self._cards if card.id in self.edition.sponsors]

    def _animals(self) -> list[Played]:
        return [card for card in self._cards if card.id in self.edition.animals]

    def _lay(self, cards: list[Played], spots: list[QRectF]) -> Iterator[Sprite]:
        for card, rect in zip(cards, spots, strict=True):
            face, *signs = (
                self.live_card(card.live, rect) if card.live else [self.card(card.id, rect)]
            )
            face.tip = "\n".join(filter(None, [face.tip, card.description(self.tr)]))
            yield from (face, *signs, *self._tokens(card, rect))

    def _tokens(self, card: Played, rect: QRectF) -> Iterator[Sprite]:
        side = max(min(rect.width(), rect.height()) * 0.26, 16)
        for index in range(card.markers):
            spot = around(rect.center() + QPointF((index - 1) * side * 0.8, -side / 2), side)
            yield Sprite(
                f"marker:{card.id}:{index}",
                PlayerToken(self.tr.looks[self._seat]),
                spot,
                Z_CARD + 1,
            )
        if card.tucked:
            spot = around(rect.center() + QPointF(side, 0), side * 1.2)
            yield Sprite(f"tucked:{card.id}", Icon("pouch", card.tucked), spot, Z_CARD + 1)

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.played", seat=self._seat)


class PlayedTray(PlayedCards):
    """Sponsors go on acting, so they are all there. The latest animals fill what is left."""

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("played", Panel(PALETTE), area)
        inner = inset(area, 6)
        whole = card_grid(inner, len(self._cards), inner.width(), _GAP)
        if not whole or whole[0].width() >= _NARROWEST + 12:
            yield from super().arrange(area)
            return
        sponsors = self._sponsors()
        rest = inner
        if sponsors:
            share, rest = self._divided(inner, len(sponsors))
            yield from self._lay(sponsors, readable_grid(share, len(sponsors), _GAP))
        animals = self._animals()
        while animals and readable_grid(rest, len(animals), _GAP)[0].width() < _NARROWEST:
            del animals[0]
        yield from self._lay(animals, readable_grid(rest, len(animals), _GAP))

    def _divided(self, area: QRectF, sponsors: int) -> list[QRectF]:
        step = _NARROWEST + 16 + _GAP
        if area.width() > 2 * area.height():
            return columns(area, [min(sponsors * step, area.width() - 12), REST], 8)
        lines = ceil(sponsors / (area.width() // step))
        return rows(area, [min(lines * step / ASPECT, area.height() - 12), REST], 8)
