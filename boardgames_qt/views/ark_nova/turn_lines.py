"""An Ark Nova turn or break in one line. Payments and the like are left to the details."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames_qt.bindings.chapters import Chapter, listed, sentence
from boardgames_qt.models.ark_nova.ids import TASK_REPUTATION, is_unique
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.core.values import Phrase

ATTACKS: tuple[EventKind, ...] = ("venom", "constricted", "hypnotised", "stole_money", "stole_card")
# The deeds that list pieces, and the value that names each piece.
_LISTING: dict[str, str] = {
    "played": "card",
    "supported": "card",
    "released": "card",
    "took": "card",
    "kept_openly": "card",
    "took_tile": "tile",
    "upgraded": "action",
    "x_action": "action",
}
_COUNTING: tuple[EventKind, ...] = ("drew", "kept", "sold")
_PLAIN: tuple[EventKind, ...] = ("hired", "end_triggered")


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"ark_nova_journal.{key}", values)


def _topic(event: Event) -> str | None:
    """The deed that an event is part of, if the line tells of it."""
    values = event.values
    if event.kind == "gain" and values["resource"] == "money":
        return {"sponsors": "raised", "donation": "donated"}.get(values["source"])
    if event.kind == "task":
        return "reputation" if values["task"] == TASK_REPUTATION else None
    if event.kind == "built":
        return None if is_unique(values["kind"]) else "built"  # its sponsor is named
    if event.kind == "break_token":
        return None if values["left"] else "called_break"
    is_told = event.kind in (*_LISTING, *_COUNTING, *ATTACKS, *_PLAIN)
    return event.kind if is_told else None


def _buildings(kind: object, count: int) -> Phrase:
    return _say("buildings" if count > 1 else "building", kind=kind, count=count)


def _deed(topic: str, events: Sequence[Event]) -> Phrase:
    def all_of(name: str) -> list[object]:
        return [event.values[name] for event in events]

    if topic == "built":
        buildings = [_buildings(*kind) for kind in Counter(all_of("kind")).items()]
        return _say(topic, buildings=listed(buildings))
    if topic in _LISTING:
        pieces = [Phrase("journal.piece", {"piece": piece}) for piece in all_of(_LISTING[topic])]
        return _say(topic, pieces=listed(pieces))
    if topic in _COUNTING:
        return _say(topic, count=sum(event.values["count"] for event in events))
    if topic in ATTACKS:
        seats = [Phrase("journal.seat", {"seat": s}) for s in dict.fromkeys(all_of("target"))]
        return _say(topic, seats=listed(seats))
    if topic == "raised":
        return _say(topic, amount=sum(event.values["amount"] for event in events))
    return _say(topic)


def _deeds(turn: Chapter) -> Iterator[Phrase]:
    topics: dict[str, list[Event]] = {}
    projects = [event.values["card"] for event in turn.of_kinds("supported")]
    for event in turn.events:
        if event.kind == "played" and event.values["card"] in projects:
            continue  # a project is played only to be supported
        if event.seat == turn.heading.seat and (topic := _topic(event)):
            topics.setdefault(topic, []).append(event)
    if not topics:
        yield from (_say("action", **event.values) for event in turn.of_kinds("action"))
    yield from (_deed(topic, events) for topic, events in topics.items())


def turn_line(turn: Chapter) -> Phrase:
    return sentence(turn.heading.seat, _deeds(turn))


def break_line(chapter: Chapter) -> Phrase:
    number = chapter.events[0].values["number"]
    money = {event.seat: 0 for event in chapter.of_kinds("income")}
    for gain in chapter.of_kinds("gain"):
        if gain.seat in money and gain.values["resource"] == "money":
            money[gain.seat] += max(gain.values["amount"], 0)
    if not money:
        return _say("break", number=number)
    incomes = [_say("figure", seat=seat, amount=amount) for seat, amount in money.items()]
    return _say("break_with_income", number=number, incomes=incomes)
