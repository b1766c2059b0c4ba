"""How the seats of one table are told apart."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from boardgames_qt.models.core.faces import COLOURS, FACES, Face, own_bot_face


class Look(Struct, frozen=True):
    """A seat's number stands for its shape, so that no seat is known by its colour alone."""

    seat: int
    colour_name: str
    animal: str | None = None

    @property
    def colour(self) -> str:
        return FACES.colours[self.colour_name]

    @property
    def face(self) -> Face | None:
        return Face(self.colour_name, self.animal) if self.animal else None

    @property
    def is_character(self) -> bool:
        """Whether it is one of the computer's animals, named by a title and its kind."""
        return any(self.animal in animals for animals in FACES.levels.values())

    def faceless(self) -> Look:
        """For where there is room for the symbol alone."""
        return Look(self.seat, self.colour_name)

    def taken_over(self) -> Look:
        """Once the computer plays the seat."""
        return Look(self.seat, self.colour_name, own_bot_face().animal)


# Where no people sit, as in a rulebook's examples, a seat's number stands for its plain look.
AnyLook = Look | int


def as_look(look: AnyLook) -> Look:
    return look if isinstance(look, Look) else Look(look, COLOURS[look])


def seat_looks(faces: Sequence[Face | None]) -> list[Look]:
    """No colour twice. People have theirs, in seat order; the rest their seat's, or a spare one."""
    wishes = [(n, face.colour) for n, face in enumerate(faces) if face and not face.is_computer]
    wishes += [(seat, COLOURS[seat]) for seat in range(len(faces))]
    wishes += [(seat, colour) for seat in range(len(faces)) for colour in COLOURS]
    given: dict[int, str] = {}
    for seat, colour in wishes:
        if seat not in given and colour not in given.values():
            given[seat] = colour
    return [
        Look(seat, given[seat], face.animal if face else None) for seat, face in enumerate(faces)
    ]
