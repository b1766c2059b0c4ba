"""An Ark Nova turn or break in one line. Payments and the like are left to the details."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from boardgames_qt.bindings.chapters import Chapter, listed, sentence
from boardgames_qt.models.ark_nova.ids import TASK_REPUTATION, is_unique
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.ark_nova.waves import with_waves_whole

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
    "marked": "card",
    "rescued": "card",
    "sent_away": "card",
    "camouflage_used": "card",
    "tile_kept": "piece",
    "tile_spent": "piece",
    "area_claimed": "piece",
}
# Those whose events list several cards each.
_LISTING_CARDS: tuple[EventKind, ...] = ("display_discarded", "discarded_openly")
_BUILDING: tuple[EventKind, ...] = ("built", "removed", "put_back")
_COUNTING: tuple[EventKind, ...] = (
    "drew",
    "kept",
    "discarded",
    "sold",
    "tucked",
    "stored",
    "retrieved",
)
_PLAIN: tuple[EventKind, ...] = (
    "hired",
    "end_triggered",
    "reef",
    "grown",
    "boosted",
    "concealed",
    "worker_returned",
    "found_nothing",
)
_MOVING: tuple[EventKind, ...] = ("card_moved", "break_token")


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
    is_told = event.kind in (
        *_LISTING,
        *_LISTING_CARDS,
        *_BUILDING,
        *_COUNTING,
        *ATTACKS,
        *_PLAIN,
        *_MOVING,
    )
    return event.kind if is_told else None


def _buildings(kind: object, count: int) -> Phrase:
    return _say("buildings" if count > 1 else "building", kind=kind, count=count)


def _pieces(pieces: Iterable[object]) -> object:
    return listed([Phrase("journal.piece", {"piece": piece}) for piece in pieces])


def _deed(topic: str, events: Sequence[Event]) -> Phrase:
    def all_of(name: str) -> list[object]:
        return [event.values[name] for event in events]

    if topic in _BUILDING:
        buildings = [_buildings(*kind) for kind in Counter(all_of("kind")).items()]
        return _say(topic, buildings=listed(buildings))
    if topic in _LISTING:
        return _say(topic, pieces=_pieces(all_of(_LISTING[topic])))
    if topic in _LISTING_CARDS:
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
    events = with_waves_whole(_without_routine(turn))
    deeds = _deeds(event for event in events if event.seat in (seat, None))
    actions = [_say("action", **event.values) for event in turn.of_kinds("action")]
    return _with_the_tide(sentence(seat, deeds or actions), turn)


def _with_the_tide(line: Phrase, chapter: Chapter) -> Phrase:
    """What waves and marks did to the display is nobody's deed."""
    waves = [event for event in with_waves_whole(chapter.events) if event.kind == "wave"]
    if washed := [card for wave in waves for card in wave.values.get("cards", ())]:
        line = _say("sentences", first=line, next=_say("washed", pieces=_pieces(washed)))
    for event in chapter.of_kinds("mark_returned"):
        returned = Phrase("ark_nova.event.mark_returned", {"seat": event.seat, **event.values})
        line = _say("sentences", first=line, next=returned)
    return line


def ending_line(chapter: Chapter) -> Phrase:
    line = _say("ending")
    for event in chapter.of_kinds("challenge_score"):
        line = _say(
            "sentences", first=line, next=Phrase("ark_nova.event.challenge_score", event.values)
        )
    return line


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
        return _with_the_tide(_say("break", number=number), chapter)
    incomes = [_income(chapter, seat, amount) for seat, amount in money.items()]
    line = _say("break_with_income", number=number, incomes=incomes)
    # The discards down to the hand limit come before, and are routine.
    paying = list(dropwhile(lambda event: event.kind != "income", chapter.events))
    for seat in money:
        if deeds := _deeds(event for event in paying if event.seat == seat):
            line = _say("sentences", first=line, next=sentence(seat, deeds))
    return _with_the_tide(line, chapter)
