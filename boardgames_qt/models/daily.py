"""The deal of the day: the smallest table, the usual options, and the date as its seed."""

from __future__ import annotations

from datetime import date

from msgspec.structs import replace

from boardgames_qt.models.core.setup import HUMAN, Seat, Setup
from boardgames_qt.models.registry import game_info

RIVAL = "normal"  # at the other seats of a game that nobody plays alone
PACESETTER = "hard"  # whose result is there to be beaten
SEAT = 0
_YEARS = range(2000, 3000)


def daily_setup(game: str, day: date, name: str = "") -> Setup:
    info = game_info(game)
    seats = (Seat(HUMAN, name), *[Seat(RIVAL)] * (info.least_seats - 1))
    return info.setup(seats, {}, int(day.strftime("%Y%m%d")))


def pacesetters_setup(game: str, day: date) -> Setup:
    setup = daily_setup(game, day)
    return replace(setup, seats=(Seat(PACESETTER), *setup.seats[1:]))


def day_of(setup: Setup) -> date | None:
    """The day whose deal this is, if it is one."""
    year, rest = divmod(setup.seed, 10_000)
    try:
        day = date(year, *divmod(rest, 100)) if year in _YEARS else None
    except ValueError:
        return None
    is_daily = day is not None and setup == daily_setup(setup.game, day, setup.seats[SEAT].name)
    return day if is_daily else None
