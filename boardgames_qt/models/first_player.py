"""Choosing who starts. The seed picks a seat, so the choice is one of seed or of seating."""

from __future__ import annotations

from msgspec.structs import replace

from boardgames_qt.models.core.chance import fresh_seed
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.setup import Setup
from boardgames_qt.models.registry import rules_of


def starting_seat(setup: Setup) -> int:
    decision = Match(rules_of(setup.game), setup).decision
    assert decision is not None
    return decision.seat


def seated_to_start(setup: Setup, first: int) -> Setup:
    """The same deal, with everybody moved round until that player sits at the starting seat."""
    shift = first - starting_seat(setup)
    return replace(setup, seats=setup.seats[shift:] + setup.seats[:shift])


def dealt_to_start(setup: Setup, first: int) -> Setup:
    """The same seats, with a fresh deal in which that one starts."""
    while True:
        setup = replace(setup, seed=fresh_seed())
        if starting_seat(setup) == first:
            return setup
