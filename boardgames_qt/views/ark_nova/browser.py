"""Every card of the game, searchable in both languages at once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from boardgames_qt.models.ark_nova.card_text import card_text
from boardgames_qt.models.ark_nova.cards import ANIMALS, CARDS
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.views.ark_nova.art.card_marks import card_tip, card_type
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.card_sprites import ASPECT, plain_card
from boardgames_qt.views.ark_nova.furniture import Z_PRINT, Chip, Plate, words
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.layout import REST, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.theme import PAPER, PAPER_INK

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_KINDS = ("all", "animal", "sponsor", "project", "final")
_ROWS, _LONGEST_QUERY = 3, 30


@cache
def _words_of(card: str) -> str:
    found = [card, ANIMALS[card].latin if card in ANIMALS else ""]
    for tr in map(Translator, LANGUAGES):
        found.append(card_tip(tr, card))
        for block in (*card_text(card), *card_text(card, solo=True)):
            found += [tr.phrase(part) for part in (block.title, block.text) if part]
    return " ".join(found).casefold()


def matching_cards(query: str, kind: str = "all") -> list[str]:
    """The cards that have every word of the query in their number, names, icons or text."""
    wanted = query.casefold().split()
    return [
        card
        for card in CARDS
        if kind in ("all", card_type(card).removeprefix("base_"))
        and all(word in _words_of(card) for word in wanted)
    ]


class Browser:
    def __init__(self, table: ArkNovaTable) -> None:
        self._table = table
        self._query = self._composing = ""
        self._kind, self._page, self._pages = _KINDS[0], 0, 1

    def type_key(self, event: QKeyEvent) -> bool:
        key, text = event.key(), event.text()
        if key == Qt.Key.Key_Backspace:
            self._query = self._query[:-1]
            self.type_text("", "")
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.turn_page(1 if key == Qt.Key.Key_PageDown else -1)
        elif text and text.isprintable() and (text != " " or self._query):
            self.type_text(text, "")
        else:
            return False
        return True

    def type_text(self, text: str, composing: str) -> None:
        self._query, self._composing = (self._query + text)[:_LONGEST_QUERY], composing
        self._page = 0
        self._table.redraw()

    def turn_page(self, pages: int) -> None:
        self._page = max(0, min(self._page + pages, self._pages - 1))
        self._table.redraw()

    def _choose(self, kind: str) -> None:
        self._kind, self._page = kind, 0
        self._table.redraw()

    def _clear(self) -> None:
        QGuiApplication.inputMethod().reset()
        self._query = ""
        self.type_text("", "")

    def sprites(self, area: QRectF) -> Iterator[Sprite]:
        table, query = self._table, self._query + self._composing
        yield from table.sheet("sheet", area, Z_PANEL, "", table.escape)
        head, body = rows(inset(area, 12, 6, 10), [30, REST], 10)
        across = int(body.width() / (body.height() / _ROWS * ASPECT + 2))
        cards, cells = matching_cards(query, self._kind), grid(body, across, _ROWS, 8)
        self._pages = max(ceil(len(cards) / len(cells)), 1)
        self._page = min(self._page, self._pages - 1)
        shown = zip(cards[self._page * len(cells) :], cells, strict=False)
        faces = [plain_card(table, card, fitted(cell, ASPECT)) for card, cell in shown]
        if not cards:
            faces.append(words("none", table.tr_("ark_nova_table.browser.none"), body, 16))
        for sprite in self._controls(head.adjusted(0, 0, -34, 0), query, len(cards)):
            sprite.id, sprite.z = f"browser:{sprite.id}", Z_PANEL + Z_PRINT
            yield sprite
        for sprite in faces:
            sprite.id, sprite.z, sprite.glides = f"browser:{sprite.id}", Z_PANEL + Z_PRINT, False
            yield sprite

    def _controls(self, line: QRectF, query: str, found: int) -> Iterator[Sprite]:
        tr = self._table.tr_
        box, clear, *kinds, count, back, on = columns(
            line, [400, 30, *[104] * len(_KINDS), REST, 34, 34], 5
        )
        yield Sprite("box", Plate(PAPER, PALETTE.accent), box)
        text, ink = (
            (f"{query}|", PAPER_INK) if query else (tr("ark_nova_table.browser.hint"), "#7a6c55")
        )
        yield Sprite("query", Label(text, 15, ink, "left"), inset(box, 10, 0, 0))
        if query:
            tip = tr("ark_nova_table.browser.clear")
            yield Sprite("clear", Chip(text="×", size=16), clear, tip=tip, click=self._clear)
        for kind, spot in zip(_KINDS, kinds, strict=True):
            chip = Chip(text=tr(f"ark_nova_table.browser.kind.{kind}"), chosen=kind == self._kind)
            yield Sprite(kind, chip, spot, click=partial(self._choose, kind))
        text = tr("ark_nova_table.browser.count", n=found, page=self._page + 1, pages=self._pages)
        yield words("count", text, inset(count, 6, 0, 0), 13, align="right")
        for name, sign, step, spot in (("back", "◀", -1, back), ("on", "▶", 1, on)):
            opacity = 1 if 0 <= self._page + step < self._pages else 0.35
            yield Sprite(
                name, Chip(text=sign), spot, opacity=opacity, click=partial(self.turn_page, step)
            )
