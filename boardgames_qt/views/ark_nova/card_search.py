"""Finding cards by any of their words, in both languages at once."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple

from boardgames_qt.models.ark_nova.card_text import card_text
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.views.ark_nova.art.card_marks import card_tip, card_type

CardKind = Literal["all", "animal", "sponsor", "project", "final"]


class Search(NamedTuple):
    query: str = ""
    kind: CardKind = "all"

    def finds(self, card: str, edition: Edition) -> bool:
        """Whether the card has every word of the query in its number, names, icons or text."""
        is_of_kind = self.kind in ("all", card_type(edition.cards[card]).removeprefix("base_"))
        wanted = self.query.casefold().split()
        return is_of_kind and all(word in _words_of(card, edition) for word in wanted)


@cache
def _words_of(card: str, edition: Edition) -> str:
    found = [card, edition.animals[card].latin if card in edition.animals else ""]
    for tr in map(Translator, LANGUAGES):
        found.append(card_tip(tr, edition.cards[card]))
        for block in (*card_text(card, False, edition), *card_text(card, True, edition)):
            found += [tr.phrase(part) for part in (block.title, block.text) if part]
    return " ".join(found).casefold()
