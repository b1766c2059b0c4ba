"""The box, with its search for cards, and the cards that a player has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.card_text import card_name
from boardgames_qt.models.ark_nova.cards import ANIMALS, FINAL_CARDS, SPONSORS
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.node import fold
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.small_card import SmallCard
from boardgames_qt.views.ark_nova.art.style import LARGE_CARD, PALETTE, SMALL_CARD
from boardgames_qt.views.scorer.controls import Well, choices, taken_mark, tray
from boardgames_qt.views.scorer.free_carry import card_carry
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Halo, Label, Panel
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.layout import REST, around, fanned, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.scorer.desk import ArkNovaScorer

SEARCH = "search"
_BUILDINGS = "buildings"
_DECKS = {"animals": list(ANIMALS), "sponsors": list(SPONSORS), "finals": list(FINAL_CARDS)}
_ASPECT = SMALL_CARD.width() / SMALL_CARD.height()
_ACROSS, _DOWN, _NUMBER_HEIGHT = 4, 4, 15


def _number(card: str) -> str:
    return card.removeprefix("final_")


def _squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


@cache
def _names(card: str) -> list[str]:
    return [_squeezed(Translator(language).phrase(card_name(card))) for language in LANGUAGES]


def cards_matching(query: str) -> list[str]:
    """By number, or by a part of the name in either language; the closest first."""
    wanted = _squeezed(query)
    wanted = wanted.lstrip("0") or wanted

    def distance(card: str) -> int:
        keys = [_number(card), *_names(card)]
        if wanted in keys:
            return 0
        if any(key.startswith(wanted) for key in keys):
            return 1
        return 2 if any(wanted in name for name in _names(card)) else 3

    found = [card for deck in _DECKS.values() for card in deck if wanted and distance(card) < 3]
    return sorted(found, key=distance)


def _card(scorer: ArkNovaScorer, id_: str, card: str, rect: QRectF) -> Sprite:
    language, is_solo = scorer.preferences.language, len(scorer.tableau.players) == 1
    zoom = LargeCard(card, language, solo=is_solo), LARGE_CARD
    return Sprite(id_, SmallCard(card, language, solo=is_solo), rect, 2, zoom=zoom)


class Catalogue:
    """While something is typed in the search, its matches take the open shelf's place."""

    def __init__(self, scorer: ArkNovaScorer) -> None:
        self._scorer = scorer
        self._shelf, self._query, self._page = _BUILDINGS, "", 0

    def search(self, query: str) -> None:
        self._query, self._page = query, 0
        self._scorer.redraw()

    def _open(self, shelf: str) -> None:
        self._shelf = shelf
        self.search("")

    def _take_first(self, query: str) -> None:
        for card in cards_matching(query)[:1]:
            self._deal(card)

    def _deal(self, card: str) -> None:
        """After a search, the next card can be typed at once."""
        scorer = self._scorer
        scorer.change(scorer.tableau.dealt(scorer.seat, card))
        if self._query:
            self.search("")
            scorer.type_into(SEARCH)

    def sprites(self, area: QRectF) -> Iterator[Sprite]:
        scorer = self._scorer
        yield Sprite("box", Panel(PALETTE), area)
        search, shelves, body = rows(inset(area, 8, 8, 6), [32, 30, REST], 6)
        prompt = scorer.words("search")
        scorer.entries[SEARCH] = Entry(self._query, self._take_first, prompt, search=self.search)
        ink = PALETTE.ink if self._query else PALETTE.faint_ink
        well = Well(self._query or prompt, ink, 14, "left", bold=False)
        yield Sprite(SEARCH, well, search, 2, click=partial(scorer.type_into, SEARCH))
        names = {shelf: scorer.words(f"tab.{shelf}") for shelf in (_BUILDINGS, *_DECKS)}
        chosen = "" if self._query else self._shelf
        yield from choices(scorer, "tab", shelves, names, chosen, self._open)
        if chosen == _BUILDINGS:
            yield from scorer.grounds.box(body)
        else:
            yield from self._cards(body, _DECKS[chosen] if chosen else cards_matching(self._query))

    def _cards(self, area: QRectF, cards: Sequence[str]) -> Iterator[Sprite]:
        scorer, each = self._scorer, _ACROSS * _DOWN
        if not cards:
            words = Label(scorer.words("no_match"), 14, PALETTE.faint_ink, wrap=True)
            yield Sprite("box:none", words, inset(area, 20), 1)
            return
        body, foot = rows(area, [REST, 26], 2)
        holders, shown = scorer.tableau.holders(), cards[self._page * each :]
        for card, spot in zip(shown, grid(body, _ACROSS, _DOWN, 2), strict=False):
            face, number = rows(spot, [REST, _NUMBER_HEIGHT])
            sprite = _card(scorer, f"box:{card}", card, fitted(face, _ASPECT))
            is_own = card in scorer.player.cards
            sprite.click = partial(_put_back, scorer, card) if is_own else partial(self._deal, card)
            dealt = partial(scorer.tableau.dealt, scorer.seat, card)
            sprite.grab = partial(card_carry, scorer, sprite, dealt)
            yield sprite
            yield Sprite(
                f"box:{card}:number", Label(_number(card), 12, PALETTE.faint_ink), number, 1
            )
            if card in holders:
                yield taken_mark(sprite, scorer.seat if is_own else holders[card])
            if self._query and card == cards[0]:
                yield Sprite("box:first", Halo(PALETTE.accent), sprite.rect, 3)
        if len(cards) > each:
            yield from self._pager(foot, ceil(len(cards) / each))
            scorer.wheels.append((area, partial(self._leaf, ceil(len(cards) / each))))

    def _pager(self, area: QRectF, pages: int) -> Iterator[Sprite]:
        row = around(area.center(), min(area.width(), 44 * pages), area.height())
        names = {page: str(page + 1) for page in range(pages)}
        yield from choices(self._scorer, "page", row, names, self._page, self._turn_to)

    def _leaf(self, pages: int, notches: int) -> None:
        self._turn_to(min(max(self._page + notches, 0), pages - 1))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._scorer.redraw()


def _put_back(scorer: ArkNovaScorer, card: str) -> None:
    scorer.change_player(scorer.player.toggled("cards", card))


def played_cards(scorer: ArkNovaScorer, area: QRectF) -> Iterator[Sprite]:
    park = scorer.player
    animals, sponsors, finals = ([c for c in park.cards if c in deck] for deck in _DECKS.values())
    counts = scorer.words(
        "counts", animals=len(animals), sponsors=len(sponsors), finals=len(finals)
    )
    title, note = scorer.words("held"), scorer.words("held_note")
    yield from tray(scorer, "held", area, title, note, not park.cards, counts)
    lines = rows(inset(area, 8, TITLE_HEIGHT, 6), [REST, REST], 4)
    for cards, line in zip((animals, sponsors + finals), lines, strict=True):
        size = QSizeF(line.height() * _ASPECT, line.height())
        for card, spot in zip(cards, fanned(line, len(cards), size), strict=True):
            sprite = _card(scorer, f"card:{card}", card, spot)
            sprite.glides, sprite.marks = True, (card,)
            without = partial(scorer.having, park.toggled("cards", card))
            sprite.grab = partial(card_carry, scorer, sprite, without, is_own=True)
            scorer.removers[sprite.id] = partial(_put_back, scorer, card)
            yield sprite
