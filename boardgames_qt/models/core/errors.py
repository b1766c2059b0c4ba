"""Unusable input, with its cause kept as a phrase so that it can be told in either language."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from typing import Any

from boardgames_qt.models.core.values import Phrase


class InputError(Exception):
    """Worded by the key `core.error.<cause>`, or by `cause` itself if that is a full key."""

    def __init__(
        self, cause: str, where: str = "", line: int = 0, path: str = "", /, **values: Any
    ):
        super().__init__(cause, where, line, path, values)
        self.phrase = Phrase(cause if "." in cause else f"core.error.{cause}", values)
        self.where, self.line, self.path = where, line, path

    def __reduce__(self) -> tuple[Any, ...]:
        # The default cannot pass keywords, so the error could not leave a worker process.
        return partial(InputError, **self.phrase.values), self.args[:4]


def suggestion(word: str, known: Iterable[str]) -> Phrase:
    """What to add to "unknown ...": the nearest known word, or else a short list of them."""
    options = list(known)
    if close := get_close_matches(word, options, n=1):
        return Phrase("core.error.did_you_mean", {"word": close[0]})
    if 0 < len(options) <= 16:
        return Phrase("core.error.one_of", {"words": options})
    return Phrase("core.error.no_suggestion")
