"""What a gesture may do: ask the rules about the view, make a move, or object."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic

from boardgames_qt.bindings.session import Session
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.values import Move, Refusal
from boardgames_qt.views.table.carry import Objection


class Controls(Generic[S]):
    """The session less its match, so that no gesture can learn a secret."""

    def __init__(
        self,
        session: Session[S],
        objection: Callable[[Refusal], Objection],
        show: Callable[[Objection], object],
    ) -> None:
        self._session = session
        self.objection = objection
        self.show = show

    @property
    def tr(self) -> Narrator:
        return self._session.narrator

    @property
    def view(self) -> S:
        return self._session.view

    @property
    def seat(self) -> int:
        return self._session.seat

    @property
    def decision(self) -> Decision | None:
        return self._session.decision

    @property
    def is_face_down(self) -> bool:
        """Whether others are watching, so that nothing shown may depend on the hand."""
        return self._session.is_face_down

    def refusal_to_act(self) -> Refusal | None:
        return self._session.refusal_to_act()

    def check(self, move: Move) -> Refusal | None:
        return self._session.check(move)

    def check_with_guide(self, move: Move) -> Refusal | None:
        """Why a guided game would not have a move that the rules allow."""
        return self._session.gate(move)

    def preview(self, move: Move) -> S:
        return self._session.preview(move)

    def object_to(self, refusal: Refusal) -> None:
        self.show(self.objection(refusal))

    def submit(self, *moves: Move) -> bool:
        """Make the moves in turn, up to the first that is refused, which is explained."""
        for move in moves:
            if refusal := self._session.submit(move):
                self.object_to(refusal)
                return False
        return True
