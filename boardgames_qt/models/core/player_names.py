"""Players' names as they are shown: told apart, and unable to reorder the words around them."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

# Unicode's embeddings, overrides and isolates. One left open turns the rest of a line around.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_NO_BREAK_SPACE = "\u00a0"
LONGEST_NAME = 40


def shown_names(names: Iterable[str]) -> list[str]:
    """One for each seat. Names that are already shown ones stay as they are."""
    return [_isolated(name) for name in told_apart([plain_name(name) for name in names])]


def plain_name(name: str) -> str:
    """Without what only steers the drawing: for a file, or a field to edit."""
    return _DIRECTION_CONTROLS.sub("", name).replace(_NO_BREAK_SPACE, " ")


def is_blank(name: str) -> bool:
    return not look_of(name)


def look_of(name: str) -> str:
    """The same for two names that a reader would take for one."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    visible = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    return " ".join(visible.split())


def told_apart(names: list[str]) -> list[str]:
    """Namesakes gain their seat's number, as in "Ana (3)", until no two names look alike."""
    while True:
        looks = [look_of(name) for name in names]
        counts = Counter(looks)
        if len(counts) == len(names):
            return names
        names = [
            f"{name} ({number})" if counts[look] > 1 else name
            for number, (name, look) in enumerate(zip(names, looks, strict=True), 1)
        ]


def _isolated(name: str) -> str:
    if not any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in name):
        return name
    # An isolate ends with its line, so the name must stay on one.
    return _ISOLATE + _NO_BREAK_SPACE.join(name.split()) + _END_ISOLATE
