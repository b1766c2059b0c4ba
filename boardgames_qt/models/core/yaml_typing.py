"""Turns what people, word processors and Korean keyboards type for YAML's punctuation into YAML.

Only punctuation that stands where YAML has its own is changed, never that inside a name or a
comment. Every line keeps its number.
"""

from __future__ import annotations

import re

_COLONS = ":\uff1a"
_WIDE_COMMAS = "\uff0c\u3001"
_NARROW = dict(zip(f"\uff3b\uff3d\uff5b\uff5d{_WIDE_COMMAS}", "[]{},,", strict=True))
_BULLETS = "\u2022\u25e6\u25aa\u2023\u00b7\u2219\u25cf\u25cb\u25a0"
_DASHES = "\u2010-\u2015\u2212\uff0d"
_DOUBLE_QUOTES = "\u201c\u201d\u201e\uff02"
_SINGLE_QUOTES = "\u2018\u2019\u201a"
_FLOW_MARKS = rf",\[\]{{}}{''.join(_NARROW)}"

_WORTH_SCANNING = re.compile(
    r"[^\x00-\x7f\uac00-\ud7a3]|:\S|^ *(?:\* |-[^\s\d-])", flags=re.MULTILINE
)
_INDENT = re.compile(" *")
_LIST_MARK = re.compile(
    rf"[-*{_DASHES}](?:[ \t]+|$)|[-{_DASHES}](?=[^\W\d]|[\[{{])|[{_BULLETS}][ \t]*",
    flags=re.MULTILINE,
)
_QUOTED = r"\"[^\"\\]*(?:\\.[^\"\\]*)*\"?|'[^']*(?:''[^']*)*'?"
_CURLY_QUOTED = (
    rf"[{_DOUBLE_QUOTES}][^{_DOUBLE_QUOTES}\"\n]{{0,200}}[{_DOUBLE_QUOTES}\"]"
    rf"|[{_SINGLE_QUOTES}][^\u2018\n]{{0,200}}?[{_SINGLE_QUOTES}']"
)
_PLAIN_KEY = rf"(?![0-9]+:[0-9])\w[^{_COLONS}#\n{_FLOW_MARKS}]{{0,60}}"  # 12:30 is no key
_KEY = re.compile(
    rf"(?:({_CURLY_QUOTED})|\"[^\"\n]{{0,60}}\"|'[^'\n]{{0,60}}'|{_PLAIN_KEY})(?= ?[{_COLONS}])"
)
_COLON = re.compile(f" ?[{_COLONS}]")
_ANCHOR_AND_TAG = re.compile(r"[ \t]*(?:[&!][^\s,\]}]*[ \t]+){0,2}")
_STRAIGHT_VALUE = re.compile(_QUOTED, flags=re.DOTALL)
_CURLY_VALUE = re.compile(rf"(?:{_CURLY_QUOTED})(?=[ \t]*(?:#|$))", flags=re.MULTILINE)
_CURLY_FLOW_VALUE = re.compile(
    rf"(?:{_CURLY_QUOTED})(?=[ \t]*(?:[#{_FLOW_MARKS}]|$))", flags=re.MULTILINE
)
_FLOW_START = re.compile(
    r"[\[{]|[\uff3b\uff5b](?=(?:.*[\]}\uff3d\uff5d,\uff0c])? *(?:#.*)?$)", flags=re.MULTILINE
)
_FLOW_GAP = re.compile(r"(?:\s+|#.*)*")
_FLOW_ITEM = re.compile(rf"(?:(?![ \t]#)[^{_FLOW_MARKS}\n])*")
# A name may hold a wide comma, so one ends a value only if a key follows.
_FLOW_VALUE = re.compile(
    rf"(?:(?![ \t]#|[{_WIDE_COMMAS}]\s*{_PLAIN_KEY}[{_COLONS}])[^,\[\]{{}}\uff5d\n])*"
)
_REST_OF_LINE = re.compile(".*\n?")


def with_yaml_punctuation(text: str) -> str:
    """The text's lines must end in a bare line feed."""
    return _Retyper(text).retyped() if _WORTH_SCANNING.search(text) else text


class _Retyper:
    """Follows just enough of YAML's grammar to know a key, a value and a comment apart."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._typed: list[str] = []

    def retyped(self) -> str:
        while self._at < len(self._text):
            self._line()
        return "".join(self._typed)

    def _ahead(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._at)

    def _replace(self, old: str, new: str) -> str:
        self._at += len(old)
        self._typed.append(new)
        return new

    def _copy(self, pattern: re.Pattern[str]) -> str:
        found = self._ahead(pattern)
        return self._replace(found[0], found[0]) if found else ""

    def _line(self) -> None:
        column = indent = len(self._copy(_INDENT))
        while mark := self._ahead(_LIST_MARK):
            column += len(self._replace(mark[0], "- ".ljust(len(mark[0]))))
        has_key = self._key()
        self._copy(_ANCHOR_AND_TAG)
        if self._ahead(_FLOW_START):
            self._flow()
        elif not self._quoted(_CURLY_VALUE):
            value = self._copy(_REST_OF_LINE).strip()
            if has_key and value[:1] not in "#&!":
                self._copy_text_from(column + 1)
            elif column > indent and value.startswith(("|", ">")):
                self._copy_text_from(indent + 1)
            return
        self._copy(_REST_OF_LINE)

    def _copy_text_from(self, column: int) -> None:
        """The further lines of a text, which are indented at least that far."""
        self._copy(re.compile(rf"(?: {{{column}}}.*\n?| *\n)*"))

    def _key(self) -> bool:
        key = self._ahead(_KEY)
        if key is None:
            return False
        self._replace(key[0], _requoted(key[1]) if key[1] else key[0])
        if colon := self._ahead(_COLON):
            is_spaced = self._text[colon.end() : colon.end() + 1].isspace()
            self._replace(colon[0], ":" if is_spaced else ": ")
        return True

    def _quoted(self, curly: re.Pattern[str]) -> bool:
        if found := self._ahead(curly):
            return bool(self._replace(found[0], _requoted(found[0])))
        return bool(self._copy(_STRAIGHT_VALUE))

    def _flow(self) -> None:
        """From an opening bracket to the one that closes it."""
        depth = 0
        after_key = False
        while self._at < len(self._text):
            letter = self._text[self._at]
            mark = _NARROW.get(letter, letter)
            if mark in "[]{},":
                self._replace(letter, mark)
                depth += (mark in "[{") - (mark in "]}")
                after_key = False
                if depth == 0:
                    return
            elif not after_key and self._key():
                after_key = True
            elif not self._copy(_ANCHOR_AND_TAG) and not self._quoted(_CURLY_FLOW_VALUE):
                self._copy(_FLOW_VALUE if after_key else _FLOW_ITEM)
            self._copy(_FLOW_GAP)


def _requoted(curly: str) -> str:
    escaped = curly[1:-1].replace("'", "''")
    return f"'{escaped}'"
