"""The left of the table: the building market, the money display and the supply."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import MONEY
from boardgames_qt.views.alhambra import art
from boardgames_qt.views.alhambra.art import CARD_ASPECT, PALETTE
from boardgames_qt.views.alhambra.money_cards import card_sprite
from boardgames_qt.views.alhambra.palace_board import tile_sprite
from boardgames_qt.views.alhambra.regions.base import AlhambraRegion, Context
from boardgames_qt.views.alhambra.zones import Stall, Zones
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, Picture
from boardgames_qt.views.table.layout import REST, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite

_TALL = 1.9  # height over width, from which the stalls stand one above another


def _shelf_and_verdicts(stall: QRectF) -> list[QRectF]:
    if stall.width() < stall.height():
        return rows(inset(stall, 7, 28, 5), [REST, 18, 18], 2)
    inner = inset(stall, 7)
    words, shelf = columns(inner, [REST, min(inner.height(), inner.width() / 2)], 4)
    return [shelf, *rows(words, [REST, 20, 20], 3)[1:]]


class BuildingMarket(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._stalls = self.bind(zones.market)
        self._leftovers = self.bind(zones.leftovers)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("market", Panel(PALETTE, self.tr("alhambra_table.market")), area)
        self.places.stalls = {}
        across = 1 if area.height() > area.width() * _TALL else 2
        spots = grid(inset(area, 8, TITLE_HEIGHT + 4), across, len(self._stalls) // across, 7)
        for stall, spot in zip(self._stalls, spots, strict=True):
            booth = art.Stall(stall.id, stall.name(self.tr))
            yield Sprite(f"stall:{stall.id}", booth, spot, 1, silent=bool(stall.tile))
            if stall.tile:
                self.places.stalls[stall.tile] = spot
                yield from self._wares(stall, spot)
            yield from self._outcome(stall, spot)

    def _outcome(self, stall: Stall, spot: QRectF) -> Iterator[Sprite]:
        _, first_line, second_line = _shelf_and_verdicts(spot)
        for leftover in self._leftovers:
            if leftover.id == stall.id:
                words = Label(leftover.description(self.tr), 13, PALETTE.ink, wrap=True)
                yield Sprite(f"outcome:{stall.id}", words, first_line.united(second_line), 2)

    def _wares(self, stall: Stall, spot: QRectF) -> Iterator[Sprite]:
        shelf, price_line, fit_line = _shelf_and_verdicts(spot)
        plinth = fitted(inset(shelf, 0, 0, 2))
        yield Sprite(f"plinth:{stall.id}", art.Ground(plain=True), plinth, 2)
        if not stall.is_being_bought:
            sprite = tile_sprite(stall.tile, inset(plinth, 5), 10, self.tr)
            sprite.row = stall
            sprite.grab = partial(self.gestures.grab_market_tile, stall.tile)
            yield sprite
        offer = stall.offer
        if offer is None:
            return
        if offer.surplus is not None:
            price = art.Verdict(
                offer.price_text(self.tr),
                "best" if offer.surplus == 0 else "good" if offer.surplus > 0 else "bad",
            )
            yield Sprite(f"verdict:{stall.id}:0", price, price_line, 2, silent=True)
        fit = art.Verdict(offer.fit_text(self.tr), "good" if offer.fits else "bad")
        yield Sprite(f"verdict:{stall.id}:1", fit, fit_line, 2, silent=True)


class MoneyDisplay(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._cards = self.bind(zones.display)
        self._chosen = self.watch(lambda: context.draft().taking)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("display", Panel(PALETTE, self.tr("alhambra_table.display")), area)
        row, note = rows(inset(area, 8, TITLE_HEIGHT + 6, 3), [REST, 19], 1)
        limit = self.tr("alhambra_table.take_rule", limit=MONEY.several_cards_limit)
        yield Sprite("display:rule", Label(limit, 12, PALETTE.faint_ink), note, 1)
        spots = columns(row, [REST] * MONEY.display, 5)
        for card in self._cards:
            is_chosen = card.id in self._chosen()
            rect = fitted(spots[card.slot], CARD_ASPECT).translated(0, -7 if is_chosen else 0)
            sprite = card_sprite(self.tr, card.id, rect, 10, is_chosen)
            sprite.zoom_beside = area
            sprite.click = partial(self.gestures.click_displayed_card, card.id)
            sprite.grab = partial(self.gestures.grab_displayed_card, card.id)
            yield sprite


class SupplyPiles(AlhambraRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._supply = self.bind(zones.supply)
        self._bag = self.bind(zones.bag)
        self._seating = self.bind(zones.seating)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        supply = self._supply.only
        yield Sprite("supply", Panel(PALETTE), area)
        stacks, outlook_line = rows(inset(area, 8, 8, 4), [REST, 36], 2)
        counts = {"bag": len(self._bag), "pile": supply.pile, "discards": supply.discards}
        spots = []
        for (name, count), column in zip(counts.items(), columns(stacks, [REST] * 3), strict=True):
            spot, caption = rows(column, [REST, 20])
            spots.append(spot)
            text = self.tr(f"alhambra_table.{name}", count=self.tr.aids.count(count))
            words = Label(text, 12, PALETTE.ink)
            yield Sprite(f"{name}:count", words, caption, 1)
        yield from self._stacks(*spots)
        if not self._seating.only.is_over:
            when = Label(supply.description(self.tr), 13, PALETTE.accent, wrap=True)
            yield Sprite("supply:outlook", when, outlook_line, 1)

    def _stacks(self, bag: QRectF, pile: QRectF, discards: QRectF) -> Iterator[Sprite]:
        places = self.places
        supply = self._supply.only
        places.bag = fitted(bag)
        places.pile = fitted(pile, CARD_ASPECT)
        places.discards = fitted(discards, CARD_ASPECT)
        sprite = Sprite(
            "bag", Picture("alhambra/bag.svg"), places.bag, 1, row=said("spoken.part.bag")
        )
        if self.tr.aids.bag_counts:
            sprite.tip = self.tr("alhambra_table.unseen_tip")
            sprite.click = partial(self.sheets.toggle, "bag")
        else:
            sprite.tip = self.tr("preferences.practice.hidden")
        yield sprite
        yield Sprite("pile", art.CardBack(), places.pile, 1, 1 if supply.pile else 0.2)
        yield Sprite(
            "discards", art.CardBack(), places.discards, 1, 0.6 if supply.discards else 0.2
        )

    def heading(self) -> str:
        return self.tr("spoken.part.supply")
