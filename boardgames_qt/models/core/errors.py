"""Unusable input, with its cause kept as a phrase so that it can be told in either language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import partial
from typing import Any, ClassVar

from boardgames_qt.models.core.values import Phrase

_LONGEST_WORD = 60
_LONGEST_TEXT = 400  # a path, or a sentence that a library wrote
_MOST_LISTED = 16


def shortened(text: str, longest: int = _LONGEST_WORD) -> str:
    """Fit to be echoed in a message: its two ends, if it is long."""
    if len(text) <= longest:
        return text
    return f"{text[: longest // 2]}…{text[-(longest // 2 - 1) :]}"


class InputError(Exception):
    """Worded by the key `core.error.<cause>`, or by `cause` itself if that is a full key."""

    # `language.py`, which imports this module, puts the English wording here.
    in_english: ClassVar[Callable[[InputError], str]] = repr

    def __init__(
        self, cause: str, where: str = "", line: int = 0, path: str = "", /, **values: Any
    ):
        where = shortened(where, _LONGEST_TEXT)
        for name, value in values.items():
            if isinstance(value, str):
                values[name] = shortened(value, _LONGEST_WORD if name == "word" else _LONGEST_TEXT)
        super().__init__(cause, where, line, path, values)
        self.phrase = Phrase(cause if "." in cause else f"core.error.{cause}", values)
        self.where, self.line, self.path = where, line, path

    def __str__(self) -> str:
        return InputError.in_english(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # The default cannot pass keywords, so the error could not leave a worker process.
        return partial(InputError, **self.phrase.values), self.args[:4]


def suggestion(word: str, known: Iterable[str], other_names: Iterable[str] = ()) -> Phrase:
    """What to add to "unknown ...": the nearest known words, or else a short list of them all."""
    options = list(known)
    word = shortened(word).lower()
    if nearest := _nearest(word, options) or _nearest(word, other_names):
        return did_you_mean(nearest)
    if 0 < len(options) <= _MOST_LISTED:
        return Phrase("core.error.one_of", {"words": options})
    return Phrase("core.error.no_suggestion")


def did_you_mean(words: Sequence[str]) -> Phrase:
    if len(words) == 1:
        return Phrase("core.error.did_you_mean", {"word": words[0]})
    return Phrase("core.error.did_you_mean_one_of", {"words": list(words)})


def _nearest(word: str, known: Iterable[str]) -> list[str]:
    """All that are equally near, since to name one of them would be a guess."""
    spelt = {option.lower(): option for option in known}
    close = get_close_matches(word, spelt, n=_MOST_LISTED)
    likeness = {option: SequenceMatcher(None, option, word).ratio() for option in close}
    best = max(likeness.values(), default=0)
    return [option for lower, option in spelt.items() if likeness.get(lower) == best]
