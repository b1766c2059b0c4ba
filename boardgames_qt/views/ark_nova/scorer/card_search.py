"""Finds cards by what a player types."""

from __future__ import annotations

from functools import cache

from boardgames_qt.models.ark_nova.card_text import card_name
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.node import fold

_EXACT, _START, _PART, _UNLIKE = range(4)


def decks_of(edition: Edition) -> dict[str, list[str]]:
    """The cards that a zoo can have, by the catalogue's tab."""
    return {
        "animals": list(edition.animals),
        "sponsors": list(edition.sponsors),
        "finals": list(edition.final_cards),
    }


def card_number(card: str) -> str:
    return card.removeprefix("final_")


def cards_matching(query: str, edition: Edition) -> list[str]:
    """By number, or by a part of the name in either language; the closest first."""
    wanted = _letters(query)
    wanted = wanted.lstrip("0") or wanted
    if not wanted:
        return []
    cards = (card for deck in decks_of(edition).values() for card in deck)
    distances = {card: _distance(card, wanted) for card in cards}
    found = [card for card, distance in distances.items() if distance != _UNLIKE]
    return sorted(found, key=distances.__getitem__)


def _distance(card: str, wanted: str) -> int:
    keys = [card_number(card), *_names(card)]
    if wanted in keys:
        return _EXACT
    if any(key.startswith(wanted) for key in keys):
        return _START
    return _PART if any(wanted in name for name in _names(card)) else _UNLIKE


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


@cache
def _names(card: str) -> list[str]:
    return [_letters(Translator(language).phrase(card_name(card))) for language in LANGUAGES]
