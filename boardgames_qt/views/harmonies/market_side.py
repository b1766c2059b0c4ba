"""The top of the table: the groups of tokens, what the bag holds, and the row of cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.views.harmonies import art, gestures, pictures
from boardgames_qt.views.harmonies.art import PALETTE
from boardgames_qt.views.harmonies.card_art import CARD_ASPECT
from boardgames_qt.views.harmonies.cards import card_sprite
from boardgames_qt.views.harmonies.geometry import TOKEN_ASPECT
from boardgames_qt.views.harmonies.landscape import token_sprite
from boardgames_qt.views.harmonies.notes import Tally
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Panel
from boardgames_qt.views.table.layout import REST, columns, fanned, fitted, inset, rows
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.harmonies.table import HarmoniesTable


class MarketSide:
    def __init__(self, table: HarmoniesTable, area: QRectF) -> None:
        self._table = table
        self._tokens_rect, self._row_rect = columns(area, [area.width() * 0.375, REST], 8)
        shelf, self._bag_line = rows(
            inset(self._tokens_rect, 9, TITLE_HEIGHT + 2, 5), [REST, 24], 5
        )
        self.bag_rect = fitted(columns(self._bag_line, [24, REST])[0])
        self.deck_rect = QRectF(
            self._row_rect.right() - 40, self._row_rect.y(), 24, 24 / CARD_ASPECT
        )

        groups = table.models.groups.rows
        dish = columns(shelf, [REST] * BOX.market_size, 6)[0].size()
        self._dishes = fanned(shelf, len(groups), dish, 6 if len(groups) == BOX.market_size else 28)
        self.dishes = {
            token: rect
            for group, rect in zip(groups, self._dishes, strict=True)
            for token in group.tokens
        }
        line, count = inset(self._row_rect, 8, TITLE_HEIGHT + 2, 7), len(table.models.row.rows)
        size = fitted(columns(line, [REST] * BOX.market_size, 6)[0], CARD_ASPECT).size()
        self._places = fanned(line, count + table.is_solo, size, 22 if table.is_solo else 10)
        self.swap_rect = self._places.pop() if table.is_solo else None

    def sprites(self) -> Iterator[Sprite]:
        yield from self._groups()
        yield from self._bag()
        yield from self._row()

    def _groups(self) -> Iterator[Sprite]:
        table, tr, decision = self._table, self._table.tr_, self._table.session.decision
        is_open = decision is not None and decision.kind == "group"
        note = tr("harmonies_table.solo_groups") if table.is_solo else ""
        panel = Panel(PALETTE, tr("harmonies_table.groups"), note, active=is_open)
        yield Sprite("groups", panel, self._tokens_rect)
        for group, dish in zip(table.models.groups.rows, self._dishes, strict=True):
            yield Sprite(
                f"dish:{group.id}", art.Dish(), dish, 1, opacity=1 if group.tokens else 0.25
            )
            spots = rows(inset(dish, 6, 7, 7), [REST] * BOX.group_size, 1)
            for token, spot in zip(group.tokens, spots, strict=False):
                sprite = token_sprite(token, fitted(spot, TOKEN_ASPECT), 5)
                sprite.grab = partial(gestures.grab_token, table, token)
                yield sprite

    def _bag(self) -> Iterator[Sprite]:
        tr, supply = self._table.tr_, self._table.models.supply
        total, *spots = columns(self._bag_line, [66, *[REST] * len(supply.bag)], 2)
        count = sum(supply.bag.values())
        tip = tr("harmonies_table.bag_tip", count=count, rounds=supply.rounds)
        yield Sprite("bag", Tally("harmonies/bag.svg", count, size=16), total, 1, tip=tip)
        for (colour, left), spot in zip(supply.bag.items(), spots, strict=True):
            tip = tr(
                "harmonies_table.bag_colour", colour=colour, count=left, all=BOX.tokens[colour]
            )
            yield Sprite(
                f"bag:{colour}", Tally(pictures.symbol(colour), left, size=14), spot, 1, tip=tip
            )

    def _row(self) -> Iterator[Sprite]:
        table, tr = self._table, self._table.tr_
        deck = tr("harmonies_table.deck", count=table.models.supply.deck)
        panel = Panel(PALETTE, tr("harmonies_table.row"), deck, active=table.may_take_card)
        yield Sprite("row", panel, self._row_rect)
        for slot, place in zip(table.models.row.rows, self._places, strict=True):
            yield Sprite(f"row:{slot.id}", art.Socket(), place, 1)
            if slot.card:
                sprite = card_sprite(table.home, slot.card, place)
                sprite.grab = partial(gestures.grab_card, table, slot.card)
                yield sprite
        if self.swap_rect is not None:
            view = self._table.session.view
            words = "" if view.took_card or view.over else tr("harmonies_table.swap")
            yield Sprite("swap", art.Socket(words), self.swap_rect, 1)
