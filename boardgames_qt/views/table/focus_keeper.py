"""Brings the keyboard's focus to what can be played, at each new decision."""

from __future__ import annotations

from PySide6.QtCore import QObject

from boardgames_qt.views.table.pointer import Pointer
from boardgames_qt.views.table.table import AnyTable


class FocusKeeper(QObject):
    """Make it after whatever arranges the table, so that it hears of a change last."""

    def __init__(self, pointer: Pointer, table: AnyTable) -> None:
        super().__init__(pointer)
        self._pointer = pointer
        self._session = table.session
        self._turn = self._open_turn()
        table.item_models.refreshed.connect(self._follow)
        self._session.turned_over.connect(self._follow)

    def _open_turn(self) -> tuple[int, int] | None:
        decision = self._session.decision
        return (decision.seat, self._session.view.turns[decision.seat]) if decision else None

    def _follow(self) -> None:
        turn = self._open_turn()
        if turn is not None:
            self._pointer.focus_on_playable(from_the_start=turn != self._turn)
        self._turn = turn
