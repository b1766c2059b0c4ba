"""Finding cards by any of their words, in both languages at once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from boardgames_qt.models.ark_nova.card_text import action_card_name, card_text, housing_text
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.views.ark_nova.art.alternative import Alternative
from boardgames_qt.views.ark_nova.art.card_marks import card_tip, card_type

CardKind = Literal["all", "animal", "sponsor", "project", "final", "action"]


class Search(NamedTuple):
    query: str = ""
    kind: CardKind = "all"

    def finds(self, card: str, edition: Edition) -> bool:
        """Whether the card has every word of the query in its number, names, icons or text."""
        is_of_kind = self.kind in ("all", _kind_of(card, edition))
        wanted = self.query.casefold().split()
        return is_of_kind and all(word in _words_of(card, edition) for word in wanted)


def _kind_of(card: str, edition: Edition) -> str:
    if card in edition.drafted_actions:
        return "action"
    return card_type(edition.cards[card]).removeprefix("base_")


@cache
def _words_of(card: str, edition: Edition) -> str:
    texts = _action_card_texts if card in edition.drafted_actions else _card_texts
    found = [text for tr in map(Translator, LANGUAGES) for text in texts(tr, card, edition)]
    return " ".join(found).casefold()


def _action_card_texts(tr: Translator, card: str, edition: Edition) -> Iterator[str]:
    yield tr.phrase(action_card_name(card))
    yield from (Alternative(card, edition).words(tr, upgraded) for upgraded in (False, True))


def _card_texts(tr: Translator, card: str, edition: Edition) -> Iterator[str]:
    yield from (card, card_tip(tr, edition.cards[card]))
    if animal := edition.animals.get(card):
        yield animal.latin
        if animal.aquarium is not None:
            yield tr.phrase(housing_text(animal))
    if card in edition.waves:
        yield tr("ark_nova.verb.wave")
    if card in edition.persons:
        yield tr("ark_nova_table.browser.person")
    for block in (*card_text(card, False, edition), *card_text(card, True, edition)):
        yield from (tr.phrase(part) for part in (block.title, block.text) if part)
