"""Moves that may come with other questions: taking back a stored card, and spending a kept tile."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy

from boardgames_qt.models.ark_nova.gains import spend_tile
from boardgames_qt.models.ark_nova.ids import kept_id
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import buyable_sponsors
from boardgames_qt.models.ark_nova.state import State, Zoo, without

# Each is spent for the bonus of its own name. The other kept tiles go with an animal or a project.
_SPENT_ALONE = ("sponsor_for_money", "extra_shift")
_USES = {kept_id(use): use for use in _SPENT_ALONE}


def with_store_in_hand(zoo: Zoo) -> Zoo:
    emptied = copy(zoo)
    emptied.hand += zoo.stored
    emptied.stored = ()
    return emptied


def retrieve(play: Play, seat: int, card: str) -> None:
    zoo = play.state.zoos[seat]
    zoo.stored = without(zoo.stored, card)
    zoo.hand += (card,)
    play.whisper("retrieved", seat, [card])


def spendable_tiles(state: State, zoo: Zoo, seat: int) -> Iterator[str]:
    """Only in the own turn, and while no unique building waits for its place."""
    if seat != state.seat or state.phase != "turn" or state.last_turns == 0 or zoo.unplaced:
        return
    if "sponsor_for_money" in zoo.kept and any(buyable_sponsors(state, zoo)):
        yield kept_id("sponsor_for_money")
    if "extra_shift" in zoo.kept and zoo.at_work:
        yield kept_id("extra_shift")


def spend(play: Play, seat: int, tile: str) -> None:
    spend_tile(play, seat, _USES[tile])
    play.arise(seat, [play.edition.bonus_effect(_USES[tile], tile)])
