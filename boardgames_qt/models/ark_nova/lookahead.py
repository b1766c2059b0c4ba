"""Tries the rest of a turn on the real rules, to learn whether it can still end legally.

It plays on a copy in which every card that the seat cannot know is a blank. A blank can be drawn,
discarded or sold, but never played, so nothing that is found here depends on a hidden card.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count, islice
from typing import Any

import msgspec

from boardgames_qt.models.ark_nova.engine import STEPS, carry_out, propose
from boardgames_qt.models.ark_nova.ids import HIDDEN
from boardgames_qt.models.ark_nova.kinds import EventKind, Move
from boardgames_qt.models.ark_nova.obligations import is_plainly_met, venom_shortfall
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.secrets import EVERYONE, view_of
from boardgames_qt.models.ark_nova.shortcuts import may_bring_money, worth_trying
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.base import DONE
from boardgames_qt.models.core.chance import Chance


def _blinded(state: State) -> State:
    """The same for a state and for the view of the seat whose turn it is."""
    blind = view_of(state, state.seat)
    blanks = (f"{HIDDEN}_{number}" for number in count())
    blind.chance = Chance(0)  # it only ever picks among blanks
    blind.seen = {}
    blind.deck = list(islice(blanks, len(blind.deck)))
    blind.discards = tuple(islice(blanks, len(blind.discards)))
    blind.spare_projects = tuple(card for card in blind.spare_projects if card != HIDDEN)
    for rival in blind.seats_from(blind.seat)[1:]:
        zoo = blind.zoos[rival]
        zoo.hand = tuple(islice(blanks, len(zoo.hand)))
    return blind


class _Rehearsal(Play):
    """A move that nobody watches."""

    __slots__ = ()

    def tell(self, kind: EventKind, seat: int | None, /, *marks: str, **values: Any) -> None:
        pass

    def show(self, cards: Iterable[str], seats: int = EVERYONE) -> None:
        pass

    def discard(self, cards: Sequence[str], seen_by: int = EVERYONE) -> None:
        """Only luck could bring a discard back, so it turns blank."""
        first = len(self.state.discards)
        super().discard([f"{HIDDEN}_discard_{first + offset}" for offset in range(len(cards))])


def _after(state: State, move: Move) -> State | None:
    """The state at the next question, or None if an action ends with nothing done."""
    play = _Rehearsal(state.copy())
    carry_out(play, move)
    while True:
        frame = play.state.stack[-1]
        step = STEPS[frame.step]
        if step.advance(play, frame):
            return play.state
        if step.owes_a_move(frame):
            return None


def _fingerprint(state: State) -> bytes:
    """The same for states that differ only in the order in which things were gained."""
    twin = state.copy()
    zoo = twin.zoos[twin.seat]
    zoo.hand = tuple(sorted(zoo.hand))
    zoo.buildings = tuple(sorted(zoo.buildings, key=lambda building: building.cells))
    return msgspec.msgpack.encode(twin)


class LookAhead:
    """For one decision of the seat whose turn it is."""

    def __init__(self, state: State) -> None:
        self._start = _blinded(state)
        self._verdicts: dict[bytes, bool] = {}

    def allows(self, move: Move) -> bool:
        """Whether the turn can end legally after a move that the step itself accepts."""
        if move == DONE and self._start.stack[-1].step == "end_turn":
            return is_plainly_met(self._start)
        after = _after(self._start, move)
        return after is not None and self._can_end(after)

    def _can_end(self, state: State) -> bool:
        if is_plainly_met(state):
            return True
        if venom_shortfall(state.zoos[state.seat]) and not may_bring_money(state):
            return False
        key = _fingerprint(state)
        if key not in self._verdicts:
            self._verdicts[key] = self._search(state)
        return self._verdicts[key]

    def _search(self, state: State) -> bool:
        decision = propose(state)
        sequels = (_after(state, move) for move in worth_trying(state, decision))
        if decision.seat != state.seat:  # a rival may answer as suits the seat least
            return all(after is not None and self._can_end(after) for after in sequels)
        unsettled = []
        for after in filter(None, sequels):
            if is_plainly_met(after):
                return True
            unsettled.append(after)
        return any(map(self._can_end, unsettled))
