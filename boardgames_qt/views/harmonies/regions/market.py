"""The top of the table: the groups of tokens, what the bag holds, and the row of cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.views.harmonies.art import pictures
from boardgames_qt.views.harmonies.art.cards import CARD_ASPECT
from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.harmonies.art.geometry import TOKEN_ASPECT
from boardgames_qt.views.harmonies.art.notes import Tally
from boardgames_qt.views.harmonies.art.trays import Dish, Socket
from boardgames_qt.views.harmonies.regions.base import Context, HarmoniesRegion
from boardgames_qt.views.harmonies.regions.card_sprites import CardSprites
from boardgames_qt.views.harmonies.rows import Grouped
from boardgames_qt.views.harmonies.zones import Zones
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Panel
from boardgames_qt.views.table.layout import REST, columns, fanned, fitted, inset, rows
from boardgames_qt.views.table.sprite import Sprite


def _shelf_and_bag_line(panel: QRectF) -> list[QRectF]:
    return rows(inset(panel, 9, TITLE_HEIGHT + 2, 5), [REST, 24], 5)


class TokenMarket(HarmoniesRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._is_solo = not zones.rivals
        self._groups = self.bind(zones.groups)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        is_open = any(group.may_be_taken for group in self._groups)
        note = self.tr("harmonies_table.solo_groups") if self._is_solo else ""
        panel = Panel(PALETTE, self.tr("harmonies_table.groups"), note, active=is_open)
        yield Sprite("groups", panel, area)
        shelf, _ = _shelf_and_bag_line(area)
        size = columns(shelf, [REST] * BOX.market_size, 6)[0].size()
        dishes = fanned(shelf, len(self._groups), size, 28 if self._is_solo else 6)
        self.places.dishes = {}
        for number, (group, dish) in enumerate(zip(self._groups, dishes, strict=True), 1):
            yield Sprite(f"dish:{group.id}", Dish(), dish, 1, opacity=1 if group.tokens else 0.25)
            spots = rows(inset(dish, 6, 7, 7), [REST] * BOX.group_size, 1)
            for token, spot in zip(group.tokens, spots, strict=False):
                self.places.dishes[token] = dish
                yield self.loose_token(
                    token, fitted(spot, TOKEN_ASPECT), Grouped(token, number, group)
                )


class BagCounts(HarmoniesRegion):
    """Lies along the foot of the token market, and is given the same area."""

    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._bag = self.bind(zones.bag)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        bag = self._bag.only
        _, line = _shelf_and_bag_line(area)
        self.places.bag = fitted(columns(line, [24, REST])[0])
        total, *spots = columns(line, [66, *[REST] * len(bag.counts)], 2)
        tally = Tally("harmonies/bag.svg", self.tr.aids.count(bag.total), size=16)
        yield Sprite("bag", tally, total, 1, tip=bag.name(self.tr))
        for (colour, left), spot in zip(bag.counts.items(), spots, strict=True):
            in_all = BOX.tokens[colour]
            shown = self.tr.aids.count(left)
            tip = self.tr("harmonies_table.bag_colour", colour=colour, count=shown, all=in_all)
            tally = Tally(pictures.symbol(colour), shown, size=14)
            yield Sprite(f"bag:{colour}", tally, spot, 1, tip=tip)

    def heading(self) -> str:
        return self.tr("spoken.part.bag")


class CardRow(HarmoniesRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._is_solo = not zones.rivals
        self._slots = self.bind(zones.row)
        self._deck = self.bind(zones.deck)
        self._cards = CardSprites(self, lambda: None)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        deck = self._deck.only
        title = self.tr("harmonies_table.row")
        yield Sprite(
            "row", Panel(PALETTE, title, deck.name(self.tr), active=deck.may_take_card), area
        )
        self.places.deck = QRectF(area.right() - 40, area.y(), 24, 24 / CARD_ASPECT)
        line = inset(area, 8, TITLE_HEIGHT + 2, 7)
        size = fitted(columns(line, [REST] * BOX.market_size, 6)[0], CARD_ASPECT).size()
        if self._is_solo:
            *spots, self.places.swap = fanned(line, len(self._slots) + 1, size, 22)
        else:
            spots = fanned(line, len(self._slots), size, 10)
        for slot, spot in zip(self._slots, spots, strict=True):
            yield Sprite(f"row:{slot.id}", Socket(), spot, 1)
            if slot.card:
                sprite = self._cards.face(slot.card, spot)
                sprite.grab = partial(self.gestures.grab_card, slot.card)
                yield sprite
        if self.places.swap is not None:
            words = self.tr("harmonies_table.swap") if deck.invites_swap else ""
            yield Sprite("swap", Socket(words), self.places.swap, 1)
