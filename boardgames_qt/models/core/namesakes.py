"""Players who go by one name."""

from __future__ import annotations

from collections.abc import Sequence


def told_apart(names: Sequence[str]) -> list[str]:
    """Each name that several players share gains its seat's number: "Ana (1)", "Ana (3)"."""
    told = list(names)
    while len(set(told)) < len(told):
        told = [
            f"{name} ({number})" if told.count(name) > 1 else name
            for number, name in enumerate(told, 1)
        ]
    return told
