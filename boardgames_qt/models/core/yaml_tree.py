"""Reads YAML as people type and save it, into nodes that know their file, line and key.

Every scalar stays text until its reader asks for a type, so `No` and `007` can be names.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from boardgames_qt.models.core.errors import InputError, suggestion

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_NODES = 200_000  # with aliases expanded

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"[+-]?[0-9]{1,18}(\.0*)?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NULLS = {"", "~", "null", "Null", "NULL"}
_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]")
_LINE_END = re.compile(r"\r\n?|\n")
_FENCED = re.compile(r"([ \r\n]*)```\w*(.*)```", re.DOTALL)
_LETTERS_PER_NODE = 64  # a long text counts as several values, so that aliases cannot multiply it
_LONGEST_KEY_SHOWN = 40  # every node below a key repeats it in its path


def fold(word: str) -> str:
    """One spelling for an id or key, whatever its case, spaces, hyphens and character widths."""
    return _SEPARATORS.sub("_", unicodedata.normalize("NFKC", word).strip()).lower()


class Node:
    """A scalar, list or mapping. Each reading method raises InputError if it is something else."""

    __slots__ = ("file", "key_lines", "line", "path", "quoted", "value")

    def __init__(
        self, value: str | list[Node] | dict[str, Node], file: str, line: int, path: str = ""
    ) -> None:
        self.value, self.file, self.line, self.path = value, file, line, path
        self.quoted = False
        self.key_lines: list[int] = []  # a mapping's values may start below their keys

    def error(self, cause: str, /, **values: Any) -> InputError:
        return InputError(cause, self.file, self.line, self.path, **values)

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
        text = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
        if not _INTEGER.fullmatch(text):
            raise self.error("expected_number", least=least, most=most)
        number = int(text.partition(".")[0])
        if not least <= number <= most:
            raise self.error("out_of_range", number=number, least=least, most=most)
        return number

    def flag(self) -> bool:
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
        spellings = {fold(name): id_ for name, id_ in (aliases or {}).items()}
        spellings.update((fold(id_), id_) for id_ in ids)
        if fold(word) not in spellings:
            raise self.error("unknown_value", word=word, hint=suggestion(word.lower(), ids))
        return spellings[fold(word)]

    def items(self) -> list[Node]:
        if self.is_empty:
            return []
        if not isinstance(self.value, list):
            raise self.error("expected_list")
        return self.value

    def entries(self) -> list[tuple[Node, Node]]:
        """A mapping with keys of the writer's choosing, as (key, value)."""
        if self.is_empty:
            return []
        if not isinstance(self.value, dict):
            raise self.error("expected_mapping")
        lines = self.key_lines or [node.line for node in self.value.values()]
        return [
            (Node(key, self.file, line, node.path), node)
            for line, (key, node) in zip(lines, self.value.items(), strict=True)
        ]

    def fields(self, required: Iterable[str] = (), optional: Iterable[str] = ()) -> dict[str, Node]:
        """A mapping with fixed keys. A key with nothing after it counts as left out."""
        required = tuple(required)
        known = {fold(name): name for name in (*required, *optional)}
        found = {}
        for key, node in self.entries():
            word = fold(key.text())
            if word not in known:
                raise key.error(
                    "unknown_key", word=key.text(), hint=suggestion(word, known.values())
                )
            if not node.is_empty:
                found[known[word]] = node
        for name in required:
            if name not in found:
                raise self.error("missing_key", word=name)
        return found


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError("no_file", str(path)) from None
    except OSError as error:
        raise InputError("cannot_read", str(path), reason=error.strerror) from None
    if len(content) > limit:
        raise InputError("too_large", str(path), megabytes=limit // 1_000_000)
    return content


def decode(content: bytes, file: str) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or the Korean Windows code page."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp949"]
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError("bad_encoding", file)


def read_yaml(path: Path) -> Node:
    return parse_yaml(decode(read_bytes(path, MAX_BYTES), str(path)), str(path))


def _tidied(text: str) -> str:
    """Without what web pages, chats and old editors add. Every line keeps its number."""
    text = text.replace("\xa0", " ").replace("\u3000", " ").replace("\u200b", "").rstrip("\x1a")
    fenced = _FENCED.fullmatch(text.rstrip())
    return fenced[1] + fenced[2] if fenced else text


def parse_yaml(text: str, file: str) -> Node:
    text = _tidied(text)
    if control := _CONTROL.search(text):
        line = len(_LINE_END.findall(text, 0, control.start())) + 1
        raise InputError("control_character", file, line, code=f"U+{ord(control[0]):04X}")
    try:
        return _TreeBuilder(yaml.parse(text, _LOADER), file).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        if any(re.match(r" *\t", row) for row in text.splitlines()[line : line + 1]):
            raise InputError("tab", file, line + 1) from None
        if "nesting" in str(error.problem):  # libyaml reads ahead, and meets its own limit first
            raise InputError("too_deep", file, line + 1, most=MAX_DEPTH) from None
        raise InputError("bad_yaml", file, line + 1, reason=error.problem) from None
    except yaml.YAMLError:
        raise InputError("bad_encoding", file) from None


class _TreeBuilder:
    """Builds from parser events, so that the limits hold before anything large exists."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self._events, self._file = events, file
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # node, size, height
        self._size = self._deepest = 0

    def document(self) -> Node:
        documents = [
            self._node(next(self._events), "", 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if not document.is_empty]
        if not documents:
            raise InputError("empty_file", self._file)
        if len(documents) > 1:
            raise documents[1].error("several_documents")
        return documents[0]

    def _count(self, nodes: int, depth: int, line: int) -> None:
        self._size += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise InputError("too_deep", self._file, line, most=MAX_DEPTH)
        if self._size > MAX_NODES:
            raise InputError("too_many_values", self._file, line, most=MAX_NODES)

    def _node(self, event: Any, path: str, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError("unknown_alias", self._file, line, path, word=event.anchor)
            node, size, height = self._anchors[event.anchor]
            self._count(size, depth + height, line)
            return node
        size_before, deepest_before, self._deepest = self._size, self._deepest, depth
        self._count(1, depth, line)
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value) // _LETTERS_PER_NODE
            node = Node(event.value, self._file, line, path)
            node.quoted = bool(event.style)
        elif isinstance(event, yaml.SequenceStartEvent):
            items: list[Node] = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                items.append(self._node(item, f"{path}[{len(items)}]", depth + 1))
            node = Node(items, self._file, line, path)
        else:
            node = self._mapping(line, path, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _mapping(self, line: int, path: str, depth: int) -> Node:
        entries: dict[str, Node] = {}
        mapping, seen = Node(entries, self._file, line, path), set()
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._node(event, path, depth)
            word = key.text()
            spelling = word if word.isidentifier() and word.islower() else fold(word)
            if spelling in seen:
                raise key.error("duplicate_key", word=word)
            seen.add(spelling)
            mapping.key_lines.append(key.line)
            below = f"{path}.{word[:_LONGEST_KEY_SHOWN]}".lstrip(".")
            entries[word] = self._node(next(self._events), below, depth)
        return mapping
