"""Choosing who starts. The seed picks a seat, so the choice is one of seed or of seating."""

from __future__ import annotations

from msgspec.structs import replace

from boardgames_qt.models.core.chance import fresh_seed
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.registry import game_info, rules_of


def starting_seat(setup: Setup) -> int:
    rules = rules_of(setup.game)
    opening, _ = rules.start(len(setup.seats), setup.options, setup.seed)
    return rules.first_seat(opening)


def _moved_round(setup: Setup, shift: int) -> Setup:
    """A seat's own options go with its player."""
    count = len(setup.seats)
    own = {
        (option.instead_of, option.seat - 1): option.name
        for option in game_info(setup.game).options
        if 1 <= option.seat <= count
    }
    moved = {
        name: setup.options[own[shared, (seat + shift) % count]]
        for (shared, seat), name in own.items()
    }
    seats = setup.seats[shift:] + setup.seats[:shift]
    return replace(setup, seats=seats, options=setup.options | moved)


def seated_to_start(setup: Setup, first: int) -> Setup:
    """The same deal, with everybody moved round until that player sits at the starting seat."""
    return _moved_round(setup, first - starting_seat(setup))


def dealt_to_start(setup: Setup, first: int) -> Setup:
    """The same seats, with a fresh deal in which that one starts."""
    while True:
        setup = replace(setup, seed=fresh_seed())
        if starting_seat(setup) == first:
            return setup
