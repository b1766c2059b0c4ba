"""The people who play here. Saves hold only names, so a person keeps every former one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.faces import ANIMALS, COLOURS, Face
from boardgames_qt.models.core.player_names import LONGEST_NAME, is_blank, look_of, plain_name
from boardgames_qt.models.core.setup import Seat, bot_face


class Person(Struct, frozen=True):
    name: str
    colour: str
    animal: str
    former_names: tuple[str, ...] = ()

    @property
    def face(self) -> Face:
        return Face(self.colour, self.animal)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.former_names)


def tidy_name(name: str) -> str:
    return " ".join(plain_name(name).split())


class People:
    """A value: each change gives a new one, or raises InputError.

    Names that a reader would take for one, such as "Ana" and "ana ", are one name.
    """

    def __init__(self, people: Iterable[Person] = ()) -> None:
        self._people = tuple(sorted(people, key=lambda person: look_of(person.name)))
        self._by_name: dict[str, Person] = {}
        for person in self._people:
            for name in person.names:
                self._require_free(name)
                self._by_name[look_of(name)] = person

    def __iter__(self) -> Iterator[Person]:
        return iter(self._people)

    def __len__(self) -> int:
        return len(self._people)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, People) and self._people == other._people

    def __getitem__(self, index: int) -> Person:
        return self._people[index]

    def find(self, name: str) -> Person | None:
        """The listed person who has that name, or once had it."""
        return self._by_name.get(look_of(name))

    def person_named(self, name: str) -> Person | None:
        """Whom a saved name stands for; None for a blank one.

        A name that is not listed is a person of its own, with a face that follows from it.
        """
        if is_blank(name):
            return None
        if person := self.find(name):
            return person
        animal, colour = divmod(crc32(look_of(name).encode(errors="replace")), len(COLOURS))
        return Person(tidy_name(name), COLOURS[colour], ANIMALS[animal % len(ANIMALS)])

    def faces(self, seats: Sequence[Seat]) -> list[Face | None]:
        """One for each seat; None for somebody with no name."""
        return [
            self.face_of(seat.name) if seat.is_human else bot_face(seats, index)
            for index, seat in enumerate(seats)
        ]

    def face_of(self, name: str) -> Face | None:
        person = self.person_named(name)
        return person.face if person else None

    def under_present_names(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        def renamed(seat: Seat) -> Seat:
            person = self.find(seat.name) if seat.is_human else None
            return replace(seat, name=person.name) if person else seat

        return tuple(map(renamed, seats))

    def rarest_face(self) -> Face:
        """For somebody new."""
        colours = Counter(person.colour for person in self)
        animals = Counter(person.animal for person in self)
        return Face(min(COLOURS, key=colours.__getitem__), min(ANIMALS, key=animals.__getitem__))

    def added(self, name: str, face: Face | None = None) -> People:
        self._require_new(name)
        face = face or self.rarest_face()
        return People([*self, Person(tidy_name(name), face.colour, face.animal)])

    def including(self, names: Iterable[str]) -> People:
        """With a new person for each name that is not known yet."""
        people = self
        for name in names:
            if not is_blank(name) and people.find(name) is None:
                people = people.added(name)
        return people

    def joined_by(self, others: Iterable[Person]) -> People:
        return People([*self, *others])

    def reverted(self, after: People, before: People) -> People:
        """With one change undone, and whatever else has changed since then kept."""
        kept = (person for person in self if person in before or person not in after)
        return People([*kept, *(person for person in before if person not in after)])

    def with_face(self, name: str, face: Face) -> People:
        person = self._listed(name)
        return self._swapped(person, replace(person, colour=face.colour, animal=face.animal))

    def renamed(self, name: str, new_name: str) -> People:
        person = self._listed(name)
        self.without(name)._require_new(new_name)
        former = _other_than(new_name, person.names)
        return self._swapped(person, replace(person, name=tidy_name(new_name), former_names=former))

    def merged(self, name: str, into: str) -> People:
        """The first person's games count for the second, whose name and face stay."""
        leaving, staying = self._listed(name), self._listed(into)
        if leaving == staying:
            return self
        both = replace(staying, former_names=(*staying.former_names, *leaving.names))
        return self.without(name)._swapped(staying, both)

    def split(self, former_name: str) -> People:
        """Make a former name a person again, which undoes a merge."""
        person = self._listed(former_name)
        rest = replace(person, former_names=_other_than(former_name, person.former_names))
        return self._swapped(person, rest).added(former_name)

    def without(self, name: str) -> People:
        """Their games stay, under the names that they hold."""
        person = self._listed(name)
        return People(other for other in self if other != person)

    def _swapped(self, old: Person, new: Person) -> People:
        return People(new if person == old else person for person in self)

    def _listed(self, name: str) -> Person:
        person = self.find(name)
        if person is None:
            raise InputError("people.error.gone", word=name)
        return person

    def _require_new(self, name: str) -> None:
        self._require_free(name)
        if len(tidy_name(name)) > LONGEST_NAME:
            raise InputError("long_name", word=name, most=LONGEST_NAME)

    def _require_free(self, name: str) -> None:
        if is_blank(name):
            raise InputError("people.error.no_name")
        holder = self.find(name)
        if holder is None:
            return
        if look_of(holder.name) == look_of(name):
            raise InputError("people.error.name_taken", word=holder.name)
        raise InputError("people.error.former_name", word=tidy_name(name), name=holder.name)


def _other_than(name: str, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(other for other in names if look_of(other) != look_of(name))
