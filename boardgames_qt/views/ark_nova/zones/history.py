"""What the table shows of the past: the latest cards, the end and the last break."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from boardgames_qt.bindings.sight import SeenStep, Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.zones.cards import Card


class Dated(WordedRow, frozen=True):
    step: int  # how many moves came before it
    event: Event

    def name(self, tr: Narrator) -> str:
        return tr.event(self.event)


def _newest_first(history: Sequence[SeenStep]) -> Iterator[tuple[int, int, Event]]:
    for step in reversed(range(len(history))):
        events = history[step].events
        for number in reversed(range(len(events))):
            yield step, number, events[number]


def events_of(history: Sequence[SeenStep], seat: int, *kinds: EventKind) -> list[Event]:
    steps = [step for step in history if not step.kinds.isdisjoint(kinds)]
    return [e for step in steps for e in step.events if e.kind in kinds and e.seat == seat]


def latest_cards(sight: Sight[State], seat: int) -> list[Card]:
    """The cards in a seat's zoo, in the order that they were played."""
    zoo = sight.view.zoos[seat]
    played = events_of(sight.history, seat, "played")
    order = {event.values["card"]: number for number, event in enumerate(played)}
    return [
        Card(card) for card in sorted(zoo.animals + zoo.sponsors, key=lambda c: order.get(c, -1))
    ]


def alerts(sight: Sight[State]) -> list[Dated]:
    """The call of the end, if it came since the last move of the seat in front."""
    found = []
    for step, number, event in _newest_first(sight.history):
        if step + 1 < len(sight.history) and sight.history[step + 1].seat == sight.seat:
            break
        if event.kind == "end_triggered":
            found.append(Dated(f"{step}.{number}", step, event))
    return found[::-1]


def latest_break(sight: Sight[State]) -> list[Dated]:
    if not sight.view.breaks and sight.view.phase != "break":
        return []
    found: list[Dated] = []
    for step, number, event in _newest_first(sight.history):
        if event.kind == "break_over":
            found.clear()
        found.append(Dated(f"{step}.{number}", step, event))
        if event.kind == "break":
            break
    return found[::-1]
