"""All that the person at the screen may know at one moment: what the item models are fed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Generic

from msgspec import Struct

from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.match import Step
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.values import Event


class SeenStep(Struct, frozen=True):
    """A move as the viewer saw it. The move itself is left out, since it can name a secret."""

    seat: int
    events: tuple[Event, ...]
    kinds: frozenset[str]  # of its events, to pass over it quickly


class Sight(Struct, Generic[S], frozen=True):
    view: S
    seat: int  # whose board is in front
    viewer: int | None  # whose secrets may be shown
    is_curtained: bool
    deciding_seat: int | None  # None once the game is over
    decision: Decision | None  # only if it is for the person at the screen
    history: Sequence[SeenStep]
    recent: Sequence[Event]  # what others have done since the seat in front last acted
    has_moved_on: bool  # it follows from the last sight by a move, not by an undo or a jump
    is_face_down: bool = False  # the seat in front decides, and has not asked to see its secrets
    open_views: Mapping[int, S] = {}  # of the other people, if they play with open hands
    winners: Sequence[int] = ()
    is_cut_short: bool = False  # by a resignation, so that there is no final count

    @property
    def is_over(self) -> bool:
        return self.deciding_seat is None

    @property
    def is_played_out(self) -> bool:
        return self.is_over and not self.is_cut_short


def _as_seen(step: Step, viewer: int | None) -> SeenStep:
    events = tuple(event.as_seen_by(viewer) for event in step.events)
    return SeenStep(step.seat, events, frozenset(event.kind for event in events))


class SeenHistory:
    """A match's steps with their secrets taken out, which is done once for each step."""

    def __init__(self) -> None:
        self._viewer: int | None = None
        self._sources: list[Step] = []
        self._seen: list[SeenStep] = []

    def of(self, steps: Sequence[Step], viewer: int | None) -> tuple[SeenStep, ...]:
        kept = min(len(steps), len(self._sources)) if viewer == self._viewer else 0
        while kept and steps[kept - 1] is not self._sources[kept - 1]:
            kept -= 1
        self._seen[kept:] = [_as_seen(step, viewer) for step in steps[kept:]]
        self._sources = list(steps)
        self._viewer = viewer
        return tuple(self._seen)
