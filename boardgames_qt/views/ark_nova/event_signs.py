"""How an event shows on the table: what it lights, and where its pieces fly from and to."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite_ids import own

_FROM_THE_DECK: tuple[EventKind, ...] = ("drew", "refilled", "looked", "showed")
_TO_THE_DISCARDS: tuple[EventKind, ...] = (
    "discarded",
    "display_discarded",
    "sold",
    "discarded_openly",
)
_TO_A_SEAT: tuple[EventKind, ...] = ("played", "took", "mark_returned", "rescued")


def _names_card(event: Event, card: str) -> bool:
    return card in (*event.values.get("cards", ()), *event.secret.get("cards", ()))


def _strip_of(event: Event, places: Places) -> QRectF | None:
    strip = places.sprites.get(f"strip:{event.seat}")
    return around(strip.rect.center(), 30, 42) if strip else None


def source_of(piece: str, events: Sequence[Event], places: Places) -> QRectF | None:
    for event in events:
        if event.kind in _FROM_THE_DECK and _names_card(event, piece):
            return places.market.deck
        if event.kind == "supported" and piece == f"token:{event.marks[0]}":
            return _strip_of(event, places)
    return None


def destination_of(piece: str, events: Sequence[Event], places: Places) -> QRectF | None:
    for event in events:
        if event.kind in _TO_THE_DISCARDS and _names_card(event, piece):
            return places.market.discards
        if event.kind == "sent_away" and piece == event.values["card"]:
            return places.market.discards
        if event.kind in _TO_A_SEAT and piece == event.values.get("card"):
            return _strip_of(event, places) or around(places.rect("tab:played").center(), 24, 34)
    return None


def marks_of(event: Event) -> tuple[str, ...]:
    if event.seat is None:
        return event.marks
    if event.kind == "gain":  # not its source: after a break, that would light everything
        return (own(event.seat, f"marker:{event.values['resource']}"),)
    marks = [*event.marks, *(own(event.seat, mark) for mark in event.marks)]
    if "actions" in event.values:
        marks += [own(event.values["target"], action) for action in event.values["actions"]]
    return tuple(marks)
