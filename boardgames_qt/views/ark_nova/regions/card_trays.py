"""Where a player's own cards lie: the hand with the final scoring cards, and those played."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.views.ark_nova.art.fittings import Counter
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.pieces import PlayerToken
from boardgames_qt.views.ark_nova.art.style import ASPECT, PALETTE
from boardgames_qt.views.ark_nova.card_faces import card_grid, card_size
from boardgames_qt.views.ark_nova.regions.base import CardRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_CARD, Z_PRINT, words
from boardgames_qt.views.ark_nova.tabs import Tabs
from boardgames_qt.views.ark_nova.zones.cards import LiveCard, Played
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.layout import REST, around, columns, fanned, inset, rows
from boardgames_qt.views.table.region import Rows
from boardgames_qt.views.table.sprite import Sprite

_ONE_FINAL_WIDTH = 76
_FINALS_WIDTH = 100
_NARROWEST_CARD = 56
_CARD_GAP = 3


class HandTray(CardRegion):
    def __init__(self, context: Context, zones: Zones, tabs: Tabs) -> None:
        super().__init__(context)
        self._cards = self.bind(zones.hand)
        self._size = self.bind(zones.hand_size)
        self._final_cards = self.bind(zones.final_cards)
        self._seating = self.bind(zones.seating)
        offered = Rows(zones.offered)
        projects = Rows(zones.base_projects)

        def laid_out() -> list[str]:
            if tabs.front() == "association":
                return [context.draft().project]
            return offered.ids if tabs.front() == "offer" else []

        self._laid_out = self.watch(lambda: set(filter(None, laid_out())))
        self._goals = self.watch(lambda: projects.ids if tabs.step == "opening_hand" else None)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("hand", Panel(PALETTE), area)
        if self._seating.only.viewer is None:
            yield words("hand:note", self.tr("ark_nova_table.hand.hidden"), area, 14)
            return
        goals = self._goals()
        is_pair = len(self._final_cards) > 1 and goals is None
        side_width = _FINALS_WIDTH if is_pair else _ONE_FINAL_WIDTH
        cards, side = columns(inset(area, 8, 10, 7), [REST, side_width], 8)
        count, finals = rows(side.adjusted(0, -5, 0, 0), [22, REST], 5)
        size = self._size.only
        limit = Counter("hand_limit", f"{size.cards} / {size.limit}", 14)
        yield Sprite("hand:limit", limit, count, Z_PRINT, tip=size.name(self.tr))

        held = [card for card in self._cards if card.id not in self._laid_out()]
        if held:
            yield from self._fan(held, cards)
        elif goals is not None:
            yield from self._goal_cards({"projects": goals, "finals": self._final_cards.ids}, cards)
            return
        else:
            key = "above" if size.cards else "empty"
            yield words("hand:note", self.tr(f"ark_nova_table.hand.{key}"), cards, 13)
        yield from self._finals(finals)

    def _fan(self, held: list[LiveCard], area: QRectF) -> Iterator[Sprite]:
        side_by_side = (area.width() + _CARD_GAP) / len(held) - _CARD_GAP
        width = min(area.height() * ASPECT, max(side_by_side, _NARROWEST_CARD)) // 2 * 2
        spots = fanned(area, len(held), card_size(width), _CARD_GAP)
        for index, (card, spot) in enumerate(zip(held, spots, strict=True)):
            yield from self.live_card(card, spot, Z_CARD + index / 10)

    def _goal_cards(self, groups: dict[str, list[str]], area: QRectF) -> Iterator[Sprite]:
        """What an opening hand is chosen for."""
        size = card_size(min((area.width() - 12) / sum(map(len, groups.values())) - 4, 80) // 2 * 2)
        widths = [len(cards) * (size.width() + 4) for cards in groups.values()]
        for (name, cards), group in zip(groups.items(), columns(area, widths, 12), strict=True):
            title, row = rows(group, [18, REST])
            yield words(f"hand:{name}", self.tr(f"ark_nova_table.hand.{name}"), title)
            for card, spot in zip(cards, fanned(row, len(cards), size), strict=True):
                yield self.card(card, spot)

    def _finals(self, area: QRectF) -> Iterator[Sprite]:
        held = [card for card in self._final_cards if card.id not in self._laid_out()]
        for card, rect in zip(held, card_grid(area, len(held), 68, _CARD_GAP), strict=True):
            yield replace(self.card(card.id, rect), tip=card.description(self.tr))


class PlayedCards(CardRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._seat = seat
        self._cards = self.bind(zones.played[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        if not self._cards:
            yield words("played:note", self.tr("ark_nova_table.played.none"), inset(area, 40), 14)
        spots = card_grid(inset(area, 8), len(self._cards), 120, 5)
        for card, rect in zip(self._cards, spots, strict=True):
            face, *signs = (
                self.live_card(card.live, rect) if card.live else [self.card(card.id, rect)]
            )
            face.tip = "\n".join(filter(None, [face.tip, card.description(self.tr)]))
            yield from (face, *signs, *self._tokens(card, rect))

    def _tokens(self, card: Played, rect: QRectF) -> Iterator[Sprite]:
        side = max(rect.width() * 0.26, 16)
        for index in range(card.markers):
            spot = around(rect.center() + QPointF((index - 1) * side * 0.8, -side / 2), side)
            yield Sprite(f"marker:{card.id}:{index}", PlayerToken(self._seat), spot, Z_CARD + 1)
        if card.tucked:
            spot = around(rect.center() + QPointF(side, 0), side * 1.2)
            yield Sprite(f"tucked:{card.id}", Icon("pouch", card.tucked), spot, Z_CARD + 1)
