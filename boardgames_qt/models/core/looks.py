"""How the seats of one table are told apart."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from boardgames_qt.models.core.faces import COLOURS, FACES, Face


class Look(Struct, frozen=True):
    """A seat's number stands for its shape, so that no seat is known by its colour alone."""

    seat: int
    colour: str  # as #rrggbb
    face: Face | None = None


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
        Look(seat, FACES.colours[given[seat]], face and Face(given[seat], face.animal))
        for seat, face in enumerate(faces)
    ]
