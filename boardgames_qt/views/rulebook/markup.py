"""The marks in a rulebook's words, and the rich text that they stand for.

    **exact**     bold
    [money]       one of the game's icons
    <walls>       a link to that rule, which reads as its title

A line is a paragraph. One that starts with `- ` is a bullet, `+ ` a numbered step, and `! ` a
point that is easy to miss.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import Literal, NamedTuple

LineKind = Literal["paragraph", "bullet", "step", "warning"]

MARK = re.compile(r"\*\*|\[(?P<icon>\w+)\]|<(?P<link>\w+)>")
WORD_JOINER = "\u2060"
_PREFIXES: dict[str, LineKind] = {"- ": "bullet", "+ ": "step", "! ": "warning"}
# Qt would break a Korean word between any two syllables.
_INSIDE_KOREAN_WORD = re.compile(r"(?<=\S)(?=[가-힣])|(?<=[가-힣])(?=\S)")
_FOUND = "#ffe27a"


def passages(text: str) -> Iterator[tuple[LineKind, list[str]]]:
    """Lines of one kind together, without their prefixes."""
    for kind, lines in groupby(text.splitlines(), lambda line: _PREFIXES.get(line[:2])):
        yield kind or "paragraph", [line[2:] if kind else line for line in lines]


def plain(text: str) -> str:
    return MARK.sub("", text)


class Markup(NamedTuple):
    icon: Callable[[str], str]  # as rich text
    title_of: Callable[[str], str]
    sought: Sequence[str] = ()  # words to highlight

    def rich(self, line: str) -> str:
        parts = []
        start = 0
        is_bold = False
        for mark in MARK.finditer(line):
            parts.append(self._words(line[start : mark.start()]))
            start = mark.end()
            if mark["icon"]:
                parts.append(self.icon(mark["icon"]))
            elif mark["link"]:
                parts.append(self.link(mark["link"], self.title_of(mark["link"])))
            else:
                is_bold = not is_bold
                parts.append("<b>" if is_bold else "</b>")
            if line[start : start + 1].strip():
                parts.append(WORD_JOINER)
        return "".join([*parts, self._words(line[start:])])

    def link(self, rule: str, text: str) -> str:
        return f'<a href="rule:{rule}">{self._words(text)}</a>'

    def _words(self, text: str) -> str:
        pattern = "|".join(map(re.escape, self.sought))
        pieces = re.split(f"({pattern})", text, flags=re.IGNORECASE) if pattern else [text]
        joined = [escape(_INSIDE_KOREAN_WORD.sub(WORD_JOINER, piece)) for piece in pieces]
        joined[1::2] = [f'<span style="background: {_FOUND}">{hit}</span>' for hit in joined[1::2]]
        return "".join(joined)
