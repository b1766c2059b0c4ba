"""Reads YAML as people type and save it, into a tree of `Node`s."""

from __future__ import annotations

import codecs
import re
from pathlib import Path
from typing import Any

import yaml

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.node import Node, fold
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.core.yaml_typing import with_yaml_punctuation

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_NODES = 200_000  # with aliases expanded

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]")
_FENCE = "```"
_FENCE_START = re.compile(rf"([ \n]*){_FENCE}\w*")
_LETTERS_PER_NODE = 64  # a long text counts as several values, so that aliases cannot multiply it
_LONGEST_KEY_SHOWN = 40  # every node below a key repeats it in its path
_COLON = re.compile(r"\s*:")
# Comments that look like a value: a number, or whatever stands in an empty value's place.
_NUMBER_COMMENT = re.compile(r"[ \t,:\[\]{}]*(#[0-9]+\b.*)")
_VALUE_COMMENT = re.compile(r"[ \t]*(#(?:\S| *[0-9\[{]).*)")
# The parser's words for what it was reading, and the slip that most often stops it there.
_SLIPS = {
    "mapping values are not allowed": "stray_colon",
    "simple key": "no_colon",
    "quoted scalar": "open_quote",
    "flow sequence": "open_bracket",
    "flow mapping": "open_bracket",
    "block mapping": "out_of_line",
    "block collection": "out_of_line",
    "while scanning": "needs_quotes",
    "while parsing a tag": "needs_quotes",
    "entries are not allowed": "needs_quotes",
}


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


def read_prose(path: Path) -> Node:
    """A file of sentences, whose curly quotes and dashes are all meant as they stand."""
    return _tree(_tidied(decode(read_bytes(path, MAX_BYTES), str(path))), str(path))


def parse_yaml(text: str, file: str) -> Node:
    return _tree(with_yaml_punctuation(_tidied(text)), file)


def _tidied(text: str) -> str:
    """Without what web pages, chats and old editors add. Every line keeps its number."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")
    text = text.replace("\xa0", " ").replace("\u3000", " ").replace("\u200b", "")
    opening = _FENCE_START.match(text)
    if opening and (fenced := text[opening.end() :].rstrip()).endswith(_FENCE):
        return opening[1] + fenced.removesuffix(_FENCE)
    return text


def _tree(text: str, file: str) -> Node:
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError("control_character", file, line, code=f"U+{ord(control[0]):04X}")
    try:
        return _TreeBuilder(text, file).document()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text, file) from None
    except yaml.YAMLError:
        raise InputError("bad_encoding", file) from None


def _explained(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if any(re.match(r" *\t", row) for row in text.splitlines()[line - 1 : line]):
        return InputError("tab", file, line)
    if "nesting" in str(error.problem):  # libyaml reads ahead, and meets its own limit first
        return InputError("too_deep", file, line, most=MAX_DEPTH)
    start = error.context_mark.line + 1 if error.context_mark else line
    for words, slip in _SLIPS.items():
        if words in f"{error.context} {error.problem}":
            reason = Phrase(f"core.slip.{slip}", {"start": start})
            return InputError("bad_yaml", file, line, reason=reason)
    return InputError("bad_yaml", file, line, reason=error.problem)


class _TreeBuilder:
    """Builds from parser events, so that the limits hold before anything large exists."""

    def __init__(self, text: str, file: str) -> None:
        self._text = text
        self._file = file
        self._events = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # node, size, height
        self._unused_anchors: dict[Node, str] = {}  # those of scalars
        self._doubted_comments: set[int] = set()  # by where they start
        self._doubts: list[Phrase] = []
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
        for node, anchor in self._unused_anchors.items():
            if node.value:
                node.doubt("anchor", f"&{anchor}")
            else:
                node.value = f"&{anchor}"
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
            self._unused_anchors.pop(node, None)
            self._count(size, depth + height, line)
            return node
        size_before = self._size
        deepest_before, self._deepest = self._deepest, depth
        self._count(1, depth, line)
        node = Node("", self._file, line, path)
        node.doubts = self._doubts
        if isinstance(event, yaml.ScalarEvent):
            self._fill_scalar(node, event)
        elif isinstance(event, yaml.SequenceStartEvent):
            self._fill_list(node, depth + 1)
        else:
            self._fill_mapping(node, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _fill_scalar(self, node: Node, event: Any) -> None:
        self._size += len(event.value) // _LETTERS_PER_NODE
        node.value = event.value
        node.quoted = bool(event.style)
        if event.anchor:
            self._unused_anchors[node] = event.anchor
        # No file of ours has tags of its own, so this is a text that begins with "!".
        if event.tag and event.tag.startswith("!") and (event.tag != "!" or not event.value):
            node.value = f"{event.tag} {event.value}".strip()
        if not node.quoted and event.end_mark.line > event.start_mark.line:
            node.doubt("runs_on", event.value)
        pattern = _NUMBER_COMMENT if event.value else _VALUE_COMMENT
        comment = pattern.match(self._text, event.end_mark.index)
        if comment and comment.start(1) not in self._doubted_comments:
            self._doubted_comments.add(comment.start(1))
            node.doubt("comment", comment[1].strip())

    def _fill_list(self, node: Node, depth: int) -> None:
        items: list[Node] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, f"{node.path}[{len(items)}]", depth))
        node.value = items

    def _fill_mapping(self, node: Node, depth: int) -> None:
        entries: dict[str, Node] = {}
        seen = set()
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._node(event, node.path, depth)
            word = key.text()
            spelling = word if word.isidentifier() and word.islower() else fold(word)
            if spelling in seen:
                raise key.error("duplicate_key", word=word)
            seen.add(spelling)
            node.key_lines.append(key.line)
            below = f"{node.path}.{word[:_LONGEST_KEY_SHOWN]}".lstrip(".")
            entries[word] = value = self._node(next(self._events), below, depth)
            value.bare = value.value == "" and not self._colon_follows(event)
        node.value = entries

    def _colon_follows(self, key: Any) -> bool:
        return bool(_COLON.match(self._text, key.end_mark.index))
