"""Loads a game's components from YAML into frozen, typed structs."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from boardgames_qt.models.core.resources import DATA
from boardgames_qt.models.core.yaml_tree import Node, read_yaml

T = TypeVar("T")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?")


def load_data(name: str | Path, shape: type[T]) -> T:
    """Read `data/<name>` as `shape`. A fault is an InputError with the file, line and key."""
    root = read_yaml(DATA / name)
    try:
        return msgspec.convert(_plain(root), shape, strict=False)
    except msgspec.ValidationError as error:
        reason, _, path = str(error).partition(" - at `$")
        raise _follow(root, path).error("bad_data", reason=reason) from None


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
        if isinstance(node.value, dict) and key in node.value:
            node = node.value[key]
        elif isinstance(node.value, list) and index.isdigit():
            node = node.value[int(index)]
        else:
            break
    return node
