"""Every card of the game, on a sheet with a search box."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.bindings.filtered_zone import FilteredZone
from boardgames_qt.bindings.zone_model import ZoneModel
from boardgames_qt.views.ark_nova.art.fittings import Chip, Plate
from boardgames_qt.views.ark_nova.art.style import ASPECT, PALETTE
from boardgames_qt.views.ark_nova.card_search import CardKind, Search
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_PRINT, words
from boardgames_qt.views.ark_nova.zones.cards import Card
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.layout import REST, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.region import Rows
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.theme import PAPER

_KINDS: tuple[CardKind, ...] = get_args(CardKind)
_ROWS = 3
_LONGEST_QUERY = 30
_SEARCH_BOX = "browser:box"


class Browser(ArkNovaRegion):
    def __init__(
        self,
        context: Context,
        zones: Zones,
        every_card: ZoneModel[Card],
        redraw: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._filter = FilteredZone(every_card)
        self._found = self.bind(self._filter)
        self._redraw = redraw
        self._search = Search()
        self._page = 0
        self._pages = 1
        self.watch(lambda: (self._search, self._page))
        self._seating = Rows(zones.seating)
        self._searcher = self._seating.only.seat
        zones.seating.dataChanged.connect(self._follow_seating)

    def _follow_seating(self) -> None:
        """A search could tell the next player what the last one holds."""
        if self._seating.only.seat != self._searcher:
            self._searcher = self._seating.only.seat
            self._start(Search())

    def title(self) -> str:
        return ""

    def entry(self) -> tuple[str, Entry]:
        return _SEARCH_BOX, Entry(
            self._search.query,
            accept=lambda _: self.sheets.close_top(),
            placeholder=self.tr("ark_nova_table.browser.hint"),
            longest=_LONGEST_QUERY,
            search=self._look_for,
        )

    def turn_page(self, pages: int) -> None:
        self._page = max(0, min(self._page + pages, self._pages - 1))
        self._redraw()

    def _look_for(self, query: str) -> None:
        self._start(self._search._replace(query=query))

    def _start(self, search: Search) -> None:
        self._search = search
        self._page = 0
        self._filter.keep_only(lambda card: search.finds(card.id, self.edition))
        self._redraw()

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield from self.frame(area, self.title())
        head, body = rows(inset(area, 12, 38 if self.title() else 6, 10), [30, REST], 10)
        across = int(body.width() / (body.height() / _ROWS * ASPECT + 2))
        cells = grid(body, across, _ROWS, 8)
        self._pages = max(ceil(len(self._found) / len(cells)), 1)
        self._page = min(self._page, self._pages - 1)
        parts = list(self._controls(head.adjusted(0, 0, -34, 0)))
        for card, cell in zip(self._found.ids[self._page * len(cells) :], cells, strict=False):
            parts.append(self.card(card, fitted(cell, ASPECT)))
        if not self._found:
            parts.append(words("none", self.tr("ark_nova_table.browser.none"), body, 16))
        for sprite in parts:
            yield replace(sprite, id=f"browser:{sprite.id}", z=Z_PANEL + Z_PRINT, glides=False)

    def _controls(self, line: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        offered = [kind for kind in _KINDS if kind != "action" or self.edition.drafted_actions]
        widths = [360, 30, *[104] * len(offered), REST, 34, 34]
        box, clear, *kinds, count, back, on = columns(line, widths, 5)
        yield Sprite("box", Plate(PAPER, PALETTE.accent), box)
        if self._search.query:
            tip = tr("ark_nova_table.browser.clear")
            empty = partial(self._look_for, "")
            yield Sprite("clear", Chip(text="×", size=16), clear, tip=tip, click=empty)
        for kind, spot in zip(offered, kinds, strict=True):
            name = tr(f"ark_nova_table.browser.kind.{kind}")
            chip = Chip(text=name, chosen=kind == self._search.kind)
            yield Sprite(
                kind, chip, spot, click=partial(self._start, self._search._replace(kind=kind))
            )
        text = tr(
            "ark_nova_table.browser.count",
            n=len(self._found),
            page=self._page + 1,
            pages=self._pages,
        )
        yield replace(words("count", text, inset(count, 6, 0, 0), 13, align="right"), is_news=True)
        for name, sign, step, spot in (("back", "◀", -1, back), ("on", "▶", 1, on)):
            opacity = 1 if 0 <= self._page + step < self._pages else 0.35
            turn = partial(self.turn_page, step)
            yield Sprite(
                name,
                Chip(text=sign),
                spot,
                opacity=opacity,
                click=turn,
                row=said(f"spoken.page.{name}"),
            )

    def heading(self) -> str:
        return self.tr("ark_nova_table.tab.browser")
