"""A game's events, as one reader saw them, grouped into turns and rounds. There is no Qt here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.values import CommonEventKind, Event, Phrase

TURN = "turn"
SET_UP = "set_up"
DEPARTURE = "departure"
_ASIDES = get_args(CommonEventKind)  # they may come at any moment, and are no part of the play


class Heading(NamedTuple):
    kind: str  # `TURN`, `SET_UP`, or a game's own word for what comes between turns
    seat: int | None = None  # whose turn


class Chapter(Struct, frozen=True):
    """A turn, or something that comes between turns, such as a scoring or a break."""

    heading: Heading
    round: int  # 0 before the first turn
    start: int  # how many events came before it
    events: tuple[Event, ...] = ()

    def of_kinds(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]


class Chronicler:
    """How a game's events fall into chapters, and how a chapter reads in one line."""

    # Events that announce a turn before its player has done anything.
    preludes: ClassVar[tuple[str, ...]] = ()

    def heading(self, event: Event, current: Heading, so_far: Sequence[Event]) -> Heading | None:
        """The chapter that an event opens, if it does not belong to the current one."""
        return None if event.seat in (None, current.seat) else Heading(TURN, event.seat)

    def round_of(self, heading: Heading, earlier: Sequence[Chapter]) -> int:
        """A round ends when a seat that has played in it comes to play again."""
        latest = earlier[-1].round
        if heading.kind != TURN:
            return latest
        for chapter in reversed(earlier):
            if chapter.round < latest:
                break
            if chapter.heading == heading:
                return latest + 1
        return max(latest, 1)

    def line(self, chapter: Chapter) -> Phrase:
        """Not asked about the set-up."""
        return Phrase("journal.moved", {"seat": chapter.heading.seat})

    def is_done_to(self, event: Event, seat: int) -> bool:
        """Whether a rival did this to that seat."""
        return False

    def has_begun(self, chapter: Chapter) -> bool:
        return any(event.kind not in (*self.preludes, *_ASIDES) for event in chapter.events)


class Chronicle:
    """The chapters so far. Only those that a change touches are made again."""

    def __init__(self, chronicler: Chronicler) -> None:
        self._chronicler = chronicler
        self.chapters: list[Chapter] = []

    def follow(self, events: Sequence[Event], kept: int) -> None:
        """The first `kept` of the events are as they were last time."""
        chapters = self.chapters
        while chapters and chapters[-1].start >= kept:
            chapters.pop()
        current = chapters.pop() if chapters else Chapter(Heading(SET_UP), 0, 0)
        so_far = list(current.events[: kept - current.start])
        for position in range(kept, len(events)):
            event = events[position]
            if heading := self._opened_by(event, current, so_far):
                chapters.append(_holding(current, so_far))
                current = Chapter(heading, self._chronicler.round_of(heading, chapters), position)
                so_far = []
            so_far.append(event)
        chapters.append(_holding(current, so_far))

    def _opened_by(self, event: Event, current: Chapter, so_far: list[Event]) -> Heading | None:
        if event.kind in _ASIDES:
            return None
        return self._chronicler.heading(event, current.heading, so_far)

    def missed_by(self, seat: int) -> list[Chapter]:
        """What has been played since that seat last moved in a turn of its own."""
        missed = []
        for chapter in filter(self._chronicler.has_begun, reversed(self.chapters)):
            if chapter.heading in (Heading(TURN, seat), Heading(SET_UP)):
                break
            missed.append(chapter)
        return missed[::-1]


def _holding(chapter: Chapter, events: list[Event]) -> Chapter:
    return replace(chapter, events=tuple(events))


def listed(things: Sequence[object]) -> object:
    """As "a, b and c". A thing is a `Phrase` or a word."""
    if len(things) == 1:
        return things[0]
    key = "journal.things" if len(things) == 2 else "journal.many_things"
    return Phrase(key, {"first": list(things[:-1]), "last": things[-1]})


def sentence(seat: int | None, deeds: Iterable[Phrase]) -> Phrase:
    """What a seat did. A deed has no subject, and in Korean no ending."""
    *earlier, told = [*deeds] or [Phrase("journal.nothing")]
    for count, deed in enumerate(reversed(earlier)):
        key = "journal.deeds.more" if count else "journal.deeds.last"
        told = Phrase(key, {"first": deed, "rest": told})
    return Phrase("journal.sentence", {"seat": seat, "deeds": told})
