"""Tells whom the seats of finished games stand for."""

from __future__ import annotations

from boardgames_qt.models.core.faces import Face
from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.player_names import look_of
from boardgames_qt.models.core.setup import Seat, bot_face, seat_names
from boardgames_qt.models.people import People, Person
from boardgames_qt.models.records.result import Result

_NUMBERED = "core.seat_name.human"


class Roll:
    """It remembers its answers, since thousands of games have the same few names."""

    def __init__(self, people: People, tr: Translator) -> None:
        self._people = people
        self._tr = tr
        self._by_seat: dict[tuple[str, int], Person] = {}
        self._by_look: dict[str, Person] = {}
        self._names: dict[tuple[Seat, ...], list[str]] = {}

    def person(self, result: Result, seat: int) -> Person | None:
        """None for a computer player."""
        finisher = result.finishers[seat]
        if not finisher.is_person:
            return None
        key = (finisher.seat.name, seat)
        if key not in self._by_seat:
            person = self._people.person_named(finisher.seat.name) or self._nameless(seat + 1)
            self._by_seat[key] = self._by_look.setdefault(look_of(person.name), person)
        return self._by_seat[key]

    def _nameless(self, number: int) -> Person:
        """Counted as "Player 1", a name that can be merged into a person like any other."""
        for language in LANGUAGES:
            if listed := self._people.find(Translator(language)(_NUMBERED, number=number)):
                return listed
        person = self._people.person_named(self._tr(_NUMBERED, number=number))
        assert person is not None
        return person

    def names(self, result: Result) -> list[str]:
        """Each seat's present name, ready to be shown."""
        seats = result.seats
        if seats not in self._names:
            people = (self.person(result, number) for number in range(len(seats)))
            renamed = [
                Seat(seat.kind, person.name) if person else seat
                for seat, person in zip(seats, people, strict=True)
            ]
            self._names[seats] = seat_names(renamed, self._tr)
        return self._names[seats]

    def face(self, result: Result, seat: int) -> Face:
        person = self.person(result, seat)
        return person.face if person else bot_face(result.seats, seat)
