"""The box: its tabs, its pages of cards, and the search among them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from typing import Protocol

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.park import Park
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.scorer.card_search import card_number, cards_matching, decks_of
from boardgames_qt.views.ark_nova.scorer.cards import CARD_ASPECT, card_sprite
from boardgames_qt.views.scorer.controls import Well, choices, taken_mark
from boardgames_qt.views.scorer.free_carry import card_carry
from boardgames_qt.views.scorer.roles import Handling, Typing
from boardgames_qt.views.table.arts import Halo, Label, Panel
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.layout import REST, around, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Sprite

SEARCH = "search"
_BUILDINGS = "buildings"
_ACROSS, _DOWN, _NUMBER_HEIGHT = 4, 4, 15
_PER_PAGE = _ACROSS * _DOWN


class Browsing(Handling[ArkNovaTableau], Typing, Protocol):
    def redraw(self) -> None: ...


class Catalogue:
    """While something is typed in the search, its matches take the open shelf's place."""

    def __init__(self, scorer: Browsing) -> None:
        self._scorer = scorer
        self._shelf = _BUILDINGS
        self._query = ""
        self._page = 0

    def search(self, query: str) -> None:
        self._query = query
        self._turn_to(0)

    def _open(self, shelf: str) -> None:
        self._shelf = shelf
        self.search("")

    def _take_first(self, query: str) -> None:
        for card in cards_matching(query, self._scorer.tableau.edition)[:1]:
            self._deal(card)

    def _deal(self, card: str) -> None:
        """After a search, the next card can be typed at once."""
        scorer = self._scorer
        scorer.change(scorer.tableau.dealt(scorer.seat, card))
        if self._query:
            self.search("")
            scorer.type_into(SEARCH)

    def sprites(
        self, park: Park, area: QRectF, buildings: Callable[[QRectF], Iterator[Sprite]]
    ) -> Iterator[Sprite]:
        """`buildings` fills the first shelf."""
        scorer = self._scorer
        decks = decks_of(park.edition)
        yield Sprite("box", Panel(PALETTE), area)
        search, shelves, body = rows(inset(area, 8, 8, 6), [32, 30, REST], 6)
        prompt = scorer.words("search")
        scorer.entries[SEARCH] = Entry(self._query, self._take_first, prompt, search=self.search)
        ink = PALETTE.ink if self._query else PALETTE.faint_ink
        well = Well(self._query or prompt, ink, 14, "left", bold=False)
        yield Sprite(SEARCH, well, search, 2, click=partial(scorer.type_into, SEARCH))
        names = {shelf: scorer.words(f"tab.{shelf}") for shelf in (_BUILDINGS, *decks)}
        chosen = "" if self._query else self._shelf
        yield from choices(scorer, "tab", shelves, names, chosen, self._open)
        if chosen == _BUILDINGS:
            yield from buildings(body)
        elif cards := decks[chosen] if chosen else cards_matching(self._query, park.edition):
            yield from self._cards(park, body, cards)
        else:
            words = Label(scorer.words("no_match"), 14, PALETTE.faint_ink, wrap=True)
            yield Sprite("box:none", words, inset(body, 20), 1)

    def _cards(self, park: Park, area: QRectF, cards: Sequence[str]) -> Iterator[Sprite]:
        body, foot = rows(area, [REST, 26], 2)
        holders = self._scorer.tableau.holders()
        shown = cards[self._page * _PER_PAGE :]
        for card, spot in zip(shown, grid(body, _ACROSS, _DOWN, 2), strict=False):
            face, caption = rows(spot, [REST, _NUMBER_HEIGHT])
            sprite = self._card(park, card, fitted(face, CARD_ASPECT))
            yield sprite
            number = Label(card_number(card), 12, PALETTE.faint_ink)
            yield Sprite(f"box:{card}:number", number, caption, 1)
            if card in holders:
                yield taken_mark(sprite, self._scorer.seat if card in park.cards else holders[card])
            if self._query and card == cards[0]:
                yield Sprite("box:first", Halo(PALETTE.accent), sprite.rect, 3)
        if (pages := ceil(len(cards) / _PER_PAGE)) > 1:
            yield from self._pager(foot, pages)
            self._scorer.wheels.append((area, partial(self._leaf, pages)))

    def _card(self, park: Park, card: str, rect: QRectF) -> Sprite:
        scorer = self._scorer
        sprite = card_sprite(scorer, f"box:{card}", card, rect)
        if card in park.cards:
            sprite.click = partial(scorer.change_player, park.toggled("cards", card))
        else:
            sprite.click = partial(self._deal, card)
        dealt = partial(scorer.tableau.dealt, scorer.seat, card)
        sprite.grab = partial(card_carry, scorer, sprite, dealt)
        return sprite

    def _pager(self, area: QRectF, pages: int) -> Iterator[Sprite]:
        row = around(area.center(), min(area.width(), 44 * pages), area.height())
        names = {page: str(page + 1) for page in range(pages)}
        yield from choices(self._scorer, "page", row, names, self._page, self._turn_to)

    def _leaf(self, pages: int, notches: int) -> None:
        self._turn_to(min(max(self._page + notches, 0), pages - 1))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._scorer.redraw()
