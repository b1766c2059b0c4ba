"""An Ark Nova turn or break in one line. Payments and the like are left to the details."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from boardgames_qt.bindings.chapters import Chapter, listed, sentence
from boardgames_qt.models.ark_nova.ids import TASK_REPUTATION, is_unique
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.core.values import Phrase

ATTACKS: tuple[EventKind, ...] = ("venom", "constricted", "hypnotised", "stole_money", "stole_card")
ACTIONS_CHOSEN: tuple[EventKind, ...] = ("action", "x_action")
SCORED = ("conservation", "appeal")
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
_COUNTING: tuple[EventKind, ...] = ("drew", "kept", "discarded", "sold", "tucked")
_PLAIN: tuple[EventKind, ...] = ("hired", "end_triggered")
_MOVING: tuple[EventKind, ...] = ("card_moved", "break_token", "display_discarded")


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
    if event.kind == "break_token" and not values["left"]:
        return "called_break"
    is_told = event.kind in (*_LISTING, *_COUNTING, *ATTACKS, *_PLAIN, *_MOVING)
    return event.kind if is_told else None


def _buildings(kind: object, count: int) -> Phrase:
    return _say("buildings" if count > 1 else "building", kind=kind, count=count)


def _pieces(pieces: Iterable[object]) -> object:
    return listed([Phrase("journal.piece", {"piece": piece}) for piece in pieces])


def _deed(topic: str, events: Sequence[Event]) -> Phrase:
    def all_of(name: str) -> list[object]:
        return [event.values[name] for event in events]

    if topic == "built":
        buildings = [_buildings(*kind) for kind in Counter(all_of("kind")).items()]
        return _say(topic, buildings=listed(buildings))
    if topic in _LISTING:
        return _say(topic, pieces=_pieces(all_of(_LISTING[topic])))
    if topic == "display_discarded":
        cards = [card for event in events for card in event.values["cards"]]
        return _say(topic, pieces=_pieces(cards))
    if topic == "card_moved":
        return _say(topic, moves=listed([_say("card_move", **event.values) for event in events]))
    if topic in ("break_token", "called_break"):
        return _say(topic, steps=sum(event.values["steps"] for event in events))
    if topic in _COUNTING:
        return _say(topic, count=sum(event.values["count"] for event in events))
    if topic in ATTACKS:
        seats = [Phrase("journal.seat", {"seat": s}) for s in dict.fromkeys(all_of("target"))]
        return _say(topic, seats=listed(seats))
    if topic == "raised":
        return _say(topic, amount=sum(event.values["amount"] for event in events))
    return _say(topic)


def _without_routine(turn: Chapter) -> Iterator[Event]:
    """A used action card always goes to slot 1, and a project is played only to be supported."""
    projects = [event.values["card"] for event in turn.of_kinds("supported")]
    in_use: set[str] = set()
    for event in turn.events:
        if event.kind in ACTIONS_CHOSEN:
            in_use.add(event.values["action"])
        if event.kind == "card_moved" and event.values["action"] in in_use:
            in_use.remove(event.values["action"])
        elif event.kind != "played" or event.values["card"] not in projects:
            yield event


def _deeds(events: Iterable[Event]) -> list[Phrase]:
    topics: dict[str, list[Event]] = {}
    for event in events:
        if topic := _topic(event):
            topics.setdefault(topic, []).append(event)
    return [_deed(topic, told) for topic, told in topics.items()]


def net_gains(chapter: Chapter, seat: int | None) -> Counter[str]:
    totals: Counter[str] = Counter()
    for gain in chapter.of_kinds("gain"):
        if gain.seat == seat:
            totals[gain.values["resource"]] += gain.values["amount"]
    return totals


def turn_line(turn: Chapter) -> Phrase:
    seat = turn.heading.seat
    # Digging in the display is told with no seat.
    deeds = _deeds(event for event in _without_routine(turn) if event.seat in (seat, None))
    actions = [_say("action", **event.values) for event in turn.of_kinds("action")]
    return sentence(seat, deeds or actions)


def _income(chapter: Chapter, seat: int | None, money: int) -> Phrase:
    figure = _say("figure", seat=seat, amount=money)
    totals = net_gains(chapter, seat)
    points = [
        Phrase(f"ark_nova_cards.amount.{name}", {"n": totals[name]})
        for name in SCORED
        if totals[name]
    ]
    return _say("figure_with_points", figure=figure, points=points) if points else figure


def break_line(chapter: Chapter) -> Phrase:
    number = chapter.events[0].values["number"]
    money = {event.seat: 0 for event in chapter.of_kinds("income")}
    for gain in chapter.of_kinds("gain"):
        if gain.seat in money and gain.values["resource"] == "money":
            money[gain.seat] += max(gain.values["amount"], 0)
    if not money:
        return _say("break", number=number)
    incomes = [_income(chapter, seat, amount) for seat, amount in money.items()]
    line = _say("break_with_income", number=number, incomes=incomes)
    # The discards down to the hand limit come before, and are routine.
    paying = list(dropwhile(lambda event: event.kind != "income", chapter.events))
    for seat in money:
        if deeds := _deeds(event for event in paying if event.seat == seat):
            line = _say("sentences", first=line, next=sentence(seat, deeds))
    return line
