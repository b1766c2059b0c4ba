"""Brings a save of an earlier format up to the present one, before it is decoded.

A new field with a default needs no step here. Renaming, removing or reinterpreting one does.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]  # a save as plain JSON

# The first turns format 1 into format 2, in place, and so on. A released step never changes.
MIGRATIONS: list[Callable[[Document], None]] = []


def migrate(save: Document) -> None:
    for step in MIGRATIONS[save["version"] - 1 :]:
        step(save)
        save["version"] += 1
