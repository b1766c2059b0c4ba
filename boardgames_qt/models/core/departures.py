"""People who leave a game: they resign, or hand their seat to the computer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from boardgames_qt.models.core.setup import LEVELS, Seat
from boardgames_qt.models.core.values import Event

Leaving = Literal["resigned", "handed_over"]
STAND_IN = "normal"  # plays on for somebody who has resigned, so that the others can finish


class Departure(Struct, frozen=True):
    after_steps: int
    seat: int
    how: Leaving
    level: str  # of the computer that has the seat from then on

    def event(self) -> Event:
        return Event(self.how, self.seat, {"level": self.level})


def seats_after(seats: Sequence[Seat], departures: Sequence[Departure]) -> tuple[Seat, ...]:
    """Who plays each seat now. A seat keeps its name."""
    if not departures:  # the usual case, and asked at every decision
        return tuple(seats)
    levels = {departure.seat: departure.level for departure in departures}
    return tuple(Seat(levels.get(index, seat.kind), seat.name) for index, seat in enumerate(seats))


def resigned_seats(departures: Sequence[Departure]) -> list[int]:
    """The first to resign first."""
    return [departure.seat for departure in departures if departure.how == "resigned"]


def ends_the_game(seats: Sequence[Seat], departures: Sequence[Departure]) -> bool:
    """Whether the latest was a resignation that leaves no contest, or no person to play it."""
    if not departures or departures[-1].how != "resigned":
        return False
    has_people = any(seat.is_human for seat in seats_after(seats, departures))
    return not has_people or len(seats) - len(resigned_seats(departures)) < 2


def are_possible(seats: Sequence[Seat], departures: Sequence[Departure]) -> bool:
    """Whether each is a person's, who was still playing a game that was still on."""
    for count, departure in enumerate(departures):
        earlier = departures[:count]
        people = [n for n, seat in enumerate(seats_after(seats, earlier)) if seat.is_human]
        is_in_order = departure.after_steps >= (earlier[-1].after_steps if earlier else 0)
        is_known = departure.seat in people and departure.level in LEVELS
        if not is_in_order or not is_known or ends_the_game(seats, earlier):
            return False
    return True
