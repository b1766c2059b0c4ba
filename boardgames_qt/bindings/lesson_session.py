"""A lesson's match: the rivals make recorded moves, and nothing is saved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.bindings.session import Session
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.match import Match
from boardgames_qt.models.core.values import Move, Refusal
from boardgames_qt.models.lessons.course import LEARNER

Likeness = Callable[[Any, str, str], bool]  # whether, in a view, one piece does as well as another


class LessonSession(Session[Any]):
    def __init__(self, match: Match[Any], settings: Settings, are_alike: Likeness) -> None:
        unused_bots = BotProcess()
        super().__init__(match, settings, unused_bots)
        unused_bots.setParent(self)
        self._are_alike = are_alike
        self._start = len(match.steps)
        self._script: Sequence[Move] | None = ()
        self.gate = self._gate

    def expect(self, script: Sequence[Move] | None) -> None:
        """From here on take only these moves, or with None, any of the learner's."""
        self._start = len(self.match.steps)
        self._script = script
        self._ask_bot()

    @property
    def moves_left(self) -> Sequence[Move]:
        return (self._script or ())[len(self.match.steps) - self._start :]

    @property
    def wanted(self) -> Move | None:
        """The move that the learner is to make now."""
        return next(iter(self.moves_left), None) if self.deciding_seat == LEARNER else None

    def play_out(self, moves: Sequence[Move]) -> None:
        """At once, and one by one, so that the table puts up what they bring."""
        for move in moves:
            self._record(self.match.submit(move))

    def submit(self, move: Move) -> Refusal | None:
        wanted = self.wanted
        is_as_good = wanted is not None and self._fits(move, wanted)
        return super().submit(wanted if wanted and is_as_good else move)

    def refusal_to_act(self) -> Refusal | None:
        is_reading = self._script is not None and not self.moves_left
        refusal = super().refusal_to_act()
        return Refusal("read_first") if refusal and is_reading else refusal

    @property
    def can_undo(self) -> bool:
        return super().can_undo and len(self.match.steps) > self._start

    @property
    def can_redo(self) -> bool:
        return False  # it would get round the gate

    def resume(self) -> None:
        self._running = True
        self._ask_bot()

    def pause(self) -> None:
        self._running = False
        self._cancel_bot()

    def _fits(self, move: Move, wanted: Move) -> bool:
        is_same_piece = move.piece == wanted.piece
        return (
            replace(move, piece=wanted.piece, picks=wanted.picks) == wanted
            and set(move.picks) == set(wanted.picks)
            and (is_same_piece or self._are_alike(self.view, move.piece, wanted.piece))
        )

    def _gate(self, move: Move) -> Refusal | None:
        if self._script is None:
            return None
        if self.wanted is None:
            return Refusal("read_first")
        return None if self._fits(move, self.wanted) else Refusal("off_the_guide")

    def _ask_bot(self) -> None:
        if self._running and self.moves_left and self.deciding_seat != LEARNER:
            self._on_bot_answer(self.moves_left[0])
