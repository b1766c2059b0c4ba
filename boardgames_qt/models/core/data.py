"""Loads a game's components from YAML into frozen, typed structs."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from boardgames_qt.models.core.errors import suggestion
from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.node import Node, fold
from boardgames_qt.models.core.resources import DATA
from boardgames_qt.models.core.yaml_tree import read_yaml

T = TypeVar("T")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")


def named_under(key: str) -> msgspec.Meta:
    """Marks a `str` as one of the ids under a catalogue key, which may be given by its name."""
    return msgspec.Meta(extra={"names": key})


def load_data(name: str | Path, shape: type[T]) -> T:
    """Read `data/<name>` as `shape`. A fault is an InputError with the file, line and key."""
    root = read_yaml(DATA / name)
    try:
        return msgspec.convert(_shaped(root, types.type_info(shape)), shape, strict=False)
    except msgspec.ValidationError as error:
        reason, _, path = str(error).partition(" - at `$")
        raise _follow(root, path).error("bad_data", reason=reason) from None


def _shaped(node: Node, shape: types.Type) -> Any:
    """Plain values, with keys and keywords respelt as `shape` has them. msgspec judges the rest."""
    value = node.value
    if isinstance(shape, types.Metadata):
        if shape.extra and "names" in shape.extra:
            return _named(node, shape.extra["names"])
        return _shaped(node, shape.type)
    if isinstance(shape, types.UnionType) and shape.includes_none and len(shape.types) == 2:
        shape = next(one for one in shape.types if not isinstance(one, types.NoneType))
        return None if node.is_empty else _shaped(node, shape)
    if isinstance(value, dict):
        if isinstance(shape, types.StructType):
            return _struct_fields(node, shape)
        if isinstance(shape, types.DictType):
            return _dict_entries(node, shape)
    elif isinstance(value, list):
        if isinstance(shape, types.CollectionType):
            return [_shaped(item, shape.item_type) for item in value]
    elif not node.is_empty:
        if isinstance(shape, types.StrType):
            return node.text()
        if isinstance(shape, types.BoolType):
            return node.flag()
        if isinstance(shape, types.LiteralType) and all(isinstance(v, str) for v in shape.values):
            return node.choice([str(word) for word in shape.values])
    return _plain(node)


@cache
def _names(key: str) -> tuple[tuple[str, ...], dict[str, str]]:
    names = names_under(key)
    return tuple(dict.fromkeys(names.values())), names


def _named(node: Node, key: str) -> str:
    return node.choice(*_names(key))


def _struct_fields(node: Node, shape: types.StructType) -> dict[str, Any]:
    fields = {field.encode_name: field.type for field in shape.fields}
    found = {}
    for key, child in node.entries():
        name = word = key.text()
        if name not in fields:
            name = next((known for known in fields if fold(known) == fold(word)), word)
        if name not in fields and name != shape.tag_field and shape.forbid_unknown_fields:
            raise key.error("unknown_key", word=word, hint=suggestion(fold(word), fields))
        found[name] = _shaped(child, fields[name]) if name in fields else _plain(child)
    return found


def _dict_entries(node: Node, shape: types.DictType) -> dict[str, Any]:
    are_keywords = isinstance(shape.key_type, types.Metadata | types.LiteralType)
    found = {}
    for key, child in node.entries():
        name = _shaped(key, shape.key_type) if are_keywords else key.text()
        if name in found:
            raise key.error("duplicate_key", word=name)
        found[name] = _shaped(child, shape.value_type)
    return found


def _plain(node: Node) -> Any:
    """Unlike YAML 1.1, this leaves `no`, `on`, `010` and `1:2` as text."""
    value = node.value
    if isinstance(value, dict):
        return {key: _plain(child) for key, child in value.items()}
    if isinstance(value, list):
        return [_plain(child) for child in value]
    if node.quoted:
        return value.strip()
    if node.is_empty:
        return None
    if number := _NUMBER.fullmatch(value):
        return float(value) if number[2] else int(value)
    return {"true": True, "false": False}.get(value.lower(), value)


def _follow(node: Node, path: str) -> Node:
    """The deepest node that msgspec's error path leads to; it leaves out a mapping's keys."""
    for key, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        below = node.entries() if node.is_mapping else []
        if named := [child for word, child in below if fold(word.text()) == fold(key)]:
            node = named[0]
        elif isinstance(node.value, list) and index.isdigit():
            node = node.value[int(index)]
        else:
            break
    return node
