"""A wave and the cards that it washes out, which the rules tell one after the other."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.kinds import Event


def with_waves_whole(events: Iterable[Event]) -> list[Event]:
    """Each wave gets the discarded `cards`. A marked card has an event of its own."""
    told: list[Event] = []
    for event in events:
        last = told[-1] if told else None
        if event.kind == "display_discarded" and last is not None and last.kind == "wave":
            told[-1] = replace(last, values={**last.values, **event.values})
        else:
            told.append(event)
    return told
