"""Whether an event from a save's log holds what the table reads from it, besides its words."""

from __future__ import annotations

import msgspec

from boardgames_qt.models.ark_nova.effects import ACTIONS, RESOURCES
from boardgames_qt.models.ark_nova.kinds import Event
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.audit import all_among


class _Values(msgspec.Struct):
    """A value has the same type in every kind of event."""

    card: str | None = None
    cards: list[str] = []
    place: str | None = None
    source: str = ""
    host: str = ""
    kind: str | None = None
    tile: str | None = None
    action: str | None = None
    piece: str = ""
    resource: str | None = None
    actions: list[str] = []
    action_cards: list[str] = []
    target: int = 0
    amount: int = 0
    count: int = 0
    number: int = 0
    steps: int = 0
    slot: int = 0


def is_sound_event(state: State, event: Event) -> bool:
    try:
        values = msgspec.convert({**event.values, **event.secret}, _Values)
    except msgspec.ValidationError:
        return False
    edition = state.edition
    if event.kind == "played" and values.place is None:
        return False
    if event.kind == "played" and values.place and values.card not in edition.animals:
        return False
    if event.kind == "supported" and not event.marks:
        return False
    return (
        (values.card is None or values.card in edition.cards)
        and all_among(values.cards, edition.cards)
        and values.resource in (None, *RESOURCES)
        and all_among(values.actions, ACTIONS)
        and all_among(values.action_cards, edition.action_cards)
        and values.action in (None, *ACTIONS)
        and values.kind in (None, *edition.buildings)
        and values.tile in (None, *edition.tiles)
    )
