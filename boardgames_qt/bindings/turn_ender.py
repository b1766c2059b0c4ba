"""Ends a person's turn for them, if they have asked for that in Settings."""

from __future__ import annotations

from PySide6.QtCore import QObject, QTimer

from boardgames_qt.bindings.preferences import END_TURN
from boardgames_qt.bindings.session import AnySession
from boardgames_qt.models.core.values import Move

_PAUSE_MS = 900  # to see what the last move brought


class TurnEnder(QObject):
    def __init__(self, session: AnySession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._end_turn)
        session.changed.connect(self._follow)

    def _ending(self) -> Move | None:
        """The move that ends the turn, when nothing else is left to do or undo."""
        session = self._session
        decision = session.match.decision if session.decision else None
        if decision is None or not decision.ends_turn or session.can_undo:
            return None
        return None if self._has_unread_secret(decision.seat) else decision.sole_move()

    def _has_unread_secret(self, seat: int) -> bool:
        """In hot seat the hand is put away with the turn, so what was just drawn needs a look."""
        match = self._session.match
        is_hot_seat = sum(other.is_human for other in match.seats) > 1
        return is_hot_seat and any(seat in event.seen_by for event in match.steps[-1].events)

    def _follow(self) -> None:
        session = self._session
        self._timer.stop()
        # After a take-back, the turn would be gone again before it could be changed.
        if session.has_moved_on and session.settings.chosen(END_TURN) == "on" and self._ending():
            self._timer.start(session.settings.duration(_PAUSE_MS))

    def _end_turn(self) -> None:
        if move := self._ending():
            self._session.submit(move)
