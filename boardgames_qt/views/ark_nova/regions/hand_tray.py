"""The hand, in the viewer's own order, with its limit and the final scoring cards beside it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.views.ark_nova.art.fittings import Chip, Counter
from boardgames_qt.views.ark_nova.art.style import ASPECT, PALETTE
from boardgames_qt.views.ark_nova.card_faces import card_grid, card_size, readable_grid
from boardgames_qt.views.ark_nova.gestures.arranging import grab_held_card
from boardgames_qt.views.ark_nova.hand_order import HandOrders
from boardgames_qt.views.ark_nova.regions.base import CardRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_PRINT, words
from boardgames_qt.views.ark_nova.tabs import Tabs
from boardgames_qt.views.ark_nova.zones.cards import FinalCard, LiveCard
from boardgames_qt.views.ark_nova.zones.question import DRAFTING
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.layout import REST, columns, fanned, inset, rows
from boardgames_qt.views.table.region import Rows
from boardgames_qt.views.table.sprite import Sprite

_NARROW_SIDE = 62
_NARROWEST_FINAL = 52
_WIDEST_FINAL = 96
_CARD_GAP = 3
_LINE = 22


class HandTray(CardRegion):
    def __init__(self, context: Context, zones: Zones, tabs: Tabs, orders: HandOrders) -> None:
        super().__init__(context)
        self._cards = self.bind(zones.hand)
        self._size = self.bind(zones.hand_size)
        self._final_cards = self.bind(zones.final_cards)
        self._seating = self.bind(zones.seating)
        self._order = self.watch(orders.get)
        self._rearrange = orders.set
        offered = Rows(zones.offered)
        projects = Rows(zones.base_projects)

        def laid_out() -> set[str]:
            return set(offered.ids) if tabs.front() == "offer" else {context.draft().project} - {""}

        self._laid_out = self.watch(laid_out)
        draft_cards = Rows(zones.draft_cards)

        def goals() -> dict[str, list[str]]:
            if tabs.step in DRAFTING:
                held = [card.id for card in draft_cards if card.is_held]
                return {
                    "projects": projects.ids if tabs.front() == "offer" else [],
                    "drafted": held,
                }
            if tabs.step == "opening_hand" and tabs.front() == "offer":
                return {"projects": projects.ids, "finals": self._final_cards.ids}
            return {}

        self._goals = self.watch(lambda: {name: cards for name, cards in goals().items() if cards})

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("hand", Panel(PALETTE), area)
        if self._seating.only.is_face_down:
            return
        if self._seating.only.viewer is None:
            yield words("hand:note", self.tr("ark_nova_table.hand.hidden"), area, 14)
            return
        inner = inset(area, 6, 7, 5)
        if goals := self._goals():
            yield from self._goal_cards(goals, inner)
            return
        cards = self._order().applied_to(self._cards, self.edition)
        held = [card for card in cards if card.id not in self._laid_out()]
        room, side = columns(inner, [REST, self._side_width(inner, len(held))], 5)
        if held:
            yield from self._held_cards(held, room)
        else:
            key = "above" if self._size.only.cards else "empty"
            yield words("hand:note", self.tr(f"ark_nova_table.hand.{key}"), room, 13)
        yield from self._side(side, can_sort=len(held) > 1)

    def _side_width(self, area: QRectF, held: int) -> float:
        """Wide enough for whole final scoring cards, if the hand leaves that much."""
        final = min((area.height() - _LINE - 4) * ASPECT, _WIDEST_FINAL) + _CARD_GAP
        wide = max(len(self._held_finals()) * final, _NARROW_SIDE)
        needed = max(held, 1) * (area.height() * ASPECT * 0.8 + _CARD_GAP)
        return wide if needed + wide <= area.width() else max(_NARROW_SIDE, area.width() / 9)

    def _held_cards(self, held: list[LiveCard], area: QRectF) -> Iterator[Sprite]:
        ids = [card.id for card in held]
        for card, spot in zip(held, readable_grid(area, len(held), _CARD_GAP), strict=True):
            face, *signs = self.live_card(card, spot)
            face.grab = self.gesture(grab_held_card, card.id, ids, self._rearrange)
            yield from (face, *signs)

    def _side(self, area: QRectF, can_sort: bool) -> Iterator[Sprite]:
        if area.width() > 2 * _NARROW_SIDE:
            line, finals = rows(area, [_LINE, REST], 4)
            count, button = columns(line, [REST, REST], 2)
        else:
            count, button, finals = rows(area, [_LINE, _LINE, REST], 3)
        size = self._size.only
        limit = Counter("hand_limit", f"{size.cards} / {size.limit}", 14)
        yield Sprite("hand:limit", limit, inset(count, 0, 1, 1), Z_PRINT, tip=size.name(self.tr))
        if can_sort:
            yield self._sort_button(button)
        yield from self._finals(finals)

    def _sort_button(self, rect: QRectF) -> Sprite:
        order = self._order()
        text = self.tr(f"ark_nova_table.hand.sort.{order.sorting or 'none'}")
        sprite = Sprite("hand:sort", Chip(text=text, size=12), rect, Z_PRINT)
        sprite.tip = self.tr("ark_nova_table.hand.sort.tip")
        sprite.click = partial(self._rearrange, order.sorted_otherwise())
        return sprite

    def _goal_cards(self, groups: dict[str, list[str]], area: QRectF) -> Iterator[Sprite]:
        """What an opening hand or an action card is chosen for."""
        widest = (area.width() - 16) / sum(map(len, groups.values())) - 4
        size = card_size(min(widest, (area.height() - 20) * ASPECT) // 2 * 2)
        widths = [len(cards) * (size.width() + 4) for cards in groups.values()]
        spots = columns(area, [REST, *widths, REST], 5)[1:-1]
        for (name, cards), group in zip(groups.items(), spots, strict=True):
            title, row = rows(group, [18, REST])
            yield words(f"hand:{name}", self.tr(f"ark_nova_table.hand.{name}"), title)
            for card, spot in zip(cards, fanned(row, len(cards), size), strict=True):
                yield self.card(card, spot)

    def _held_finals(self) -> list[FinalCard]:
        return [card for card in self._final_cards if card.id not in self._laid_out()]

    def _finals(self, area: QRectF) -> Iterator[Sprite]:
        held = self._held_finals()
        spots = card_grid(area, len(held), _WIDEST_FINAL, _CARD_GAP)
        if spots and spots[0].width() < _NARROWEST_FINAL:
            spots = readable_grid(area, len(held), _CARD_GAP)
        for card, spot in zip(held, spots, strict=True):
            yield replace(self.card(card.id, spot), tip=card.description(self.tr))

    def heading(self) -> str:
        return self.tr("spoken.part.hand")
