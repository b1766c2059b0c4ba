"""The words for one thing, as a screen reader gives them: a short name, then the details."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from msgspec import Struct

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase

_STOPS = ".!?:…"


class Speech(NamedTuple):
    name: str = ""
    description: str = ""


class Worded(Protocol):
    """As every row of an item model is."""

    def name(self, tr: Narrator) -> str: ...

    def description(self, tr: Narrator) -> str: ...


class Said(Struct, frozen=True):
    """Stands in for a row, where a thing has none. A phrase is worded only when it is read."""

    title: Phrase | str = ""
    details: Phrase | str = ""

    def name(self, tr: Narrator) -> str:
        return self.title if isinstance(self.title, str) else tr.phrase(self.title)

    def description(self, tr: Narrator) -> str:
        return self.details if isinstance(self.details, str) else tr.phrase(self.details)


def said(key: str, /, **values: object) -> Said:
    return Said(Phrase(key, values))


def has_words(text: str) -> bool:
    """A bare figure means nothing to somebody who cannot see where it stands."""
    return any(character.isalpha() for character in text)


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    words = re.findall(r"\w+", text.casefold())
    return f" {' '.join(words)} "


def repeats(text: str, other: str) -> bool:
    """Whether `other` says all of it, word for word."""
    return _plain(text) in _plain(other) or not _plain(text).strip()


def without_repeats(texts: Iterable[str]) -> list[str]:
    """Of two that overlap, the fuller one takes the earlier one's place."""
    kept: list[str] = []
    for text in filter(None, texts):
        if any(repeats(text, other) for other in kept):
            continue
        lesser = next((at for at, other in enumerate(kept) if repeats(other, text)), None)
        if lesser is None:
            kept.append(text)
        else:
            kept[lesser] = text
    return kept


def sentences(texts: Iterable[str]) -> str:
    """Each line ends in a stop, at which a voice pauses."""
    lines = (line.strip() for text in texts for line in text.splitlines())
    return " ".join(line if line[-1] in _STOPS else f"{line}." for line in lines if line)
