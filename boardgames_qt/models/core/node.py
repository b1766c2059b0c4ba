"""A value from a YAML file, which knows its file, line and key.

Every scalar stays text until its reader asks for a type, so `No` and `007` can be names.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from boardgames_qt.models.core.errors import InputError, shortened, suggestion
from boardgames_qt.models.core.values import Phrase

_DASHES = "\u2010-\u2015\u2212"
_DASH = re.compile(f"[{_DASHES}]")
_SEPARATORS = re.compile(rf"[\s_\-{_DASHES}]+")
_COMMA = re.compile("[,\uff0c\u3001]")
_INTEGER = re.compile(r"[+-]?[0-9]{1,18}(\.0*)?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NULLS = {"", "~", "null", "Null", "NULL"}


def fold(word: str) -> str:
    """One spelling for an id or key, whatever its case, spaces, hyphens and character widths."""
    return _SEPARATORS.sub("_", unicodedata.normalize("NFKC", word).strip()).lower()


def squeeze(word: str) -> str:
    """As `fold`, and whether or not its parts are written apart."""
    return fold(word).replace("_", "")


class Node:
    """A scalar, list or mapping. Each reading method raises InputError if it is something else."""

    __slots__ = ("bare", "doubts", "file", "key_lines", "line", "path", "quoted", "value")

    def __init__(
        self, value: str | list[Node] | dict[str, Node], file: str, line: int, path: str = ""
    ) -> None:
        self.value = value
        self.file, self.line, self.path = file, line, path
        self.quoted = False
        self.bare = False  # it is the value of a key that has not even a colon
        self.key_lines: list[int] = []  # a mapping's values may start below their keys
        self.doubts: list[Phrase] = []  # one list for all the nodes of a file

    def error(self, cause: str, /, **values: Any) -> InputError:
        return InputError(cause, self.file, self.line, self.path, **values)

    def doubt(self, cause: str, word: str) -> None:
        """Note something that can be read, but may not be what its writer meant."""
        values = {"line": self.line, "word": shortened(word)}
        self.doubts.append(Phrase(f"core.doubt.{cause}", values))

    @property
    def is_empty(self) -> bool:
        return isinstance(self.value, str) and not self.quoted and self.value in _NULLS

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.value, dict)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected_text")
        return unicodedata.normalize("NFC", self.value).strip()

    def integer(self, least: int, most: int) -> int:
        text = self.value if isinstance(self.value, str) else ""
        text = _DASH.sub("-", unicodedata.normalize("NFKC", text).strip())
        if len(numbers := text.split()) > 1 and all(map(_INTEGER.fullmatch, numbers)):
            raise self.error("missing_comma", word=text)
        if not _INTEGER.fullmatch(text):
            raise self.error("expected_number", least=least, most=most)
        number = int(text.partition(".")[0])
        if not least <= number <= most:
            raise self.error("out_of_range", number=number, least=least, most=most)
        return number

    def flag(self) -> bool:
        if self.bare:
            return True
        if not isinstance(self.value, str) or fold(self.value) not in _FLAGS:
            raise self.error("expected_flag")
        return _FLAGS[fold(self.value)]

    def choice(self, ids: Collection[str], aliases: Mapping[str, str] | None = None) -> str:
        """One of `ids`, loosely spelt or given by another name, such as its Korean one."""
        word = self.text()
        if word in ids:
            return word
        if not word:
            raise self.error("no_value", hint=suggestion(word, ids))
        names = {**(aliases or {}), **{id_: id_ for id_ in ids}}
        for spelling in (fold, squeeze):
            spelt = {spelling(name): id_ for name, id_ in names.items()}
            if spelling(word) in spelt:
                return spelt[spelling(word)]
        raise self.error("unknown_value", word=word, hint=suggestion(word, ids, aliases or ()))

    def items(self, most: int | None = None) -> list[Node]:
        """A list. Its brackets may be left out, and so may the dash before a lone entry."""
        items = self._as_list()
        if most is not None and len(items) > most:
            raise self.error("too_many_entries", count=len(items), most=most)
        return items

    def _as_list(self) -> list[Node]:
        if isinstance(self.value, list):
            return self.value
        if self.is_empty or not self.value:
            return []
        if isinstance(self.value, dict):
            return [self]
        words = filter(str.strip, _COMMA.split(self.value))
        return [Node(word, self.file, self.line, self.path) for word in words]

    def entries(self, most: int | None = None) -> list[tuple[Node, Node]]:
        """A mapping with keys of the writer's choosing, as (key, value)."""
        pairs = self._pairs()
        if most is not None and len(pairs) > most:
            raise self.error("too_many_entries", count=len(pairs), most=most)
        for key, node in pairs:
            if node.bare:
                raise key.error("bare_key", word=key.text())
        return pairs

    def _pairs(self) -> list[tuple[Node, Node]]:
        if self.is_empty or self.value == []:
            return []
        if not isinstance(self.value, dict):
            raise self.error("expected_mapping")
        lines = self.key_lines or [node.line for node in self.value.values()]
        return [
            (Node(key, self.file, line, node.path), node)
            for line, (key, node) in zip(lines, self.value.items(), strict=True)
        ]

    def field(self, name: str) -> Node | None:
        """One key's value, whatever other keys the mapping has."""
        return next((node for key, node in self._pairs() if fold(key.text()) == name), None)

    def fields(
        self, required: Iterable[str] = (), optional: Iterable[str] = (), flags: Iterable[str] = ()
    ) -> dict[str, Node]:
        """A mapping with fixed keys. A key with nothing after its colon counts as left out.

        `flags` are optional keys that may stand alone, with no colon, for true.
        """
        required, flags = tuple(required), tuple(flags)
        known = {squeeze(name): name for name in (*required, *optional, *flags)}
        if not self.is_mapping and not self.is_empty and self.value:
            raise self.error("expected_fields", words=list(known.values()))
        found = {}
        for key, node in self._pairs():
            word = key.text()
            name = known.get(squeeze(word))
            if name is None and word.endswith(")") and "(" not in word:
                raise key.error("round_brackets")
            if name is None:
                raise key.error("unknown_key", word=word, hint=suggestion(word, known.values()))
            if name in found:
                raise key.error("duplicate_key", word=word)
            if node.bare and name not in flags:
                raise key.error("bare_key", word=word)
            if node.bare or not node.is_empty:
                found[name] = node
            elif name in flags and not node.value:
                node.doubt("empty_flag", word)
        for name in required:
            if name not in found:
                raise self.error("missing_key", word=name)
        return found
