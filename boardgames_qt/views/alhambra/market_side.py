"""The left of the table: the building market, the money display and the supply."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra import outlook
from boardgames_qt.models.alhambra.components import MONEY
from boardgames_qt.models.alhambra.palace import palace_of
from boardgames_qt.views.alhambra import art, gestures
from boardgames_qt.views.alhambra.art import PALETTE, Verdict
from boardgames_qt.views.alhambra.palace_board import tile_sprite
from boardgames_qt.views.alhambra.zones import Stall
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, Picture
from boardgames_qt.views.table.layout import REST, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.alhambra.table import AlhambraTable


class MarketSide:
    def __init__(self, table: AlhambraTable) -> None:
        self._table = table
        self.stall_of_tile: dict[str, QRectF] = {}
        self.bag_rect = self.pile_rect = self.discards_rect = QRectF()

    def sprites(self, area: QRectF) -> Iterator[Sprite]:
        market, display, supply = rows(area, [REST, 144, 128], 8)
        yield from self._market(market)
        yield from self._display(display)
        yield from self._supply(supply)

    def _market(self, area: QRectF) -> Iterator[Sprite]:
        tr = self._table.tr_
        yield Sprite("market", Panel(PALETTE, tr("alhambra_table.market")), area)
        self.stall_of_tile = {}
        spots = grid(inset(area, 8, TITLE_HEIGHT + 4), 2, 2, 7)
        for stall, spot in zip(self._table.models.market.rows, spots, strict=True):
            name = tr(f"alhambra.currency.{stall.id}")
            yield Sprite(f"stall:{stall.id}", art.Stall(stall.id, name), spot, 1)
            if stall.tile:
                self.stall_of_tile[stall.tile] = spot
                yield from self._stall(stall, spot)

    def _stall(self, stall: Stall, spot: QRectF) -> Iterator[Sprite]:
        table, tile = self._table, stall.tile
        shelf, *lines = rows(inset(spot, 7, 28, 5), [REST, 18, 18], 2)
        plinth = fitted(inset(shelf, 0, 0, 2))
        yield Sprite(f"plinth:{stall.id}", art.Ground(plain=True), plinth, 2)
        if table.draft.purchase is None or table.draft.purchase.tile != tile:
            sprite = tile_sprite(tile, inset(plinth, 5), 10, table.tr_)
            sprite.grab = partial(gestures.grab_market_tile, table, tile)
            yield sprite
        if table.session.viewer is not None and not table.session.match.finished:
            for number, verdict in enumerate(self._verdicts(tile)):
                yield Sprite(f"verdict:{stall.id}:{number}", verdict, lines[number], 2)

    def _verdicts(self, tile: str) -> Iterator[Verdict]:
        table, tr = self._table, self._table.tr_
        view, seat = table.session.view, table.session.seat
        surplus = outlook.offer(view, seat, tile).surplus
        if surplus == 0:
            yield Verdict(tr("alhambra_table.offer.exact"), "best")
        elif surplus > 0:
            yield Verdict(tr("alhambra_table.offer.over", amount=surplus), "good")
        else:
            yield Verdict(tr("alhambra_table.offer.short", amount=-surplus), "bad")
        if palace_of(table.draft.plan(view, seat, without=tile).layout).places_for(tile):
            yield Verdict(tr("alhambra_table.offer.fits"), "good")
        else:
            yield Verdict(tr("alhambra_table.offer.does_not_fit"), "bad")

    def _display(self, area: QRectF) -> Iterator[Sprite]:
        table, tr = self._table, self._table.tr_
        yield Sprite("display", Panel(PALETTE, tr("alhambra_table.display")), area)
        row, note = rows(inset(area, 8, TITLE_HEIGHT + 6, 3), [REST, 19], 1)
        limit = tr("alhambra_table.take_rule", limit=MONEY.several_cards_limit)
        yield Sprite("display:rule", Label(limit, 12, PALETTE.faint_ink), note, 1)
        spots = columns(row, [REST] * MONEY.display, 5)
        for card in table.models.display.rows:
            chosen = card.id in table.draft.taking
            yield Sprite(
                card.id,
                table.card_art(card.id, chosen),
                fitted(spots[card.slot], art.CARD_ASPECT).translated(0, -7 * chosen),
                10,
                glides=True,
                zoom=(table.card_art(card.id), art.LARGE_CARD),
                zoom_beside=area,
                click=partial(gestures.click_displayed_card, table, card.id),
                grab=partial(gestures.grab_displayed_card, table, card.id),
            )

    def _supply(self, area: QRectF) -> Iterator[Sprite]:
        table, tr = self._table, self._table.tr_
        (supply,) = table.models.supply.rows
        yield Sprite("supply", Panel(PALETTE), area)
        stacks, outlook_line = rows(inset(area, 8, 8, 4), [REST, 36], 2)
        spots = [rows(spot, [REST, 20]) for spot in columns(stacks, [REST] * 3)]
        self.bag_rect = fitted(spots[0][0])
        self.pile_rect, self.discards_rect = (fitted(s[0], art.CARD_ASPECT) for s in spots[1:])
        counts = {
            "bag": len(table.models.unseen.rows),
            "pile": supply.pile,
            "discards": supply.discards,
        }
        for (name, count), (_, caption) in zip(counts.items(), spots, strict=True):
            words = Label(tr(f"alhambra_table.{name}", count=count), 12, PALETTE.ink)
            yield Sprite(f"{name}:count", words, caption, 1)
        tip = tr("alhambra_table.unseen_tip")
        bag = Picture("alhambra/bag.svg")
        yield Sprite(
            "bag", bag, self.bag_rect, 1, tip=tip, click=partial(table.open_sheet, "unseen")
        )
        yield Sprite("pile", art.CardBack(), self.pile_rect, 1, 1 if supply.pile else 0.2)
        yield Sprite(
            "discards", art.CardBack(), self.discards_rect, 1, 0.6 if supply.discards else 0.2
        )
        if not table.session.match.finished:
            window, number = supply.cards_until_scoring, supply.next_scoring.number
            text = tr("alhambra_table.final_when")
            if window is not None:
                key = "scoring_when" if len(window) > 1 else "scoring_exactly"
                text = tr(f"alhambra_table.{key}", number=number, least=window[0], most=window[-1])
            yield Sprite(
                "supply:outlook", Label(text, 13, PALETTE.accent, wrap=True), outlook_line, 1
            )
