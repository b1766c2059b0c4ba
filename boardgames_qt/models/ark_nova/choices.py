"""What each piece can do at a decision, also when its action card has still to be chosen."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from boardgames_qt.models.ark_nova.kinds import Decision, Move, MoveKind, Refusal
from boardgames_qt.models.ark_nova.previews import collect_sure_gains
from boardgames_qt.models.ark_nova.queries import action_in_progress
from boardgames_qt.models.ark_nova.rules import RULES
from boardgames_qt.models.ark_nova.scoring import track_score
from boardgames_qt.models.ark_nova.state import State


class Way(NamedTuple):
    """A move, and the choice of action card that must come before it, if any."""

    move: Move
    opening: Move | None = None

    @property
    def x_tokens(self) -> int:
        return self.opening.amount if self.opening else 0


class _Standpoint:
    """A view and its decision's moves, by kind and piece."""

    def __init__(self, view: State, decision: Decision | None) -> None:
        self.view, self.decision = view, decision
        self.moves: dict[str, dict[str, list[Move]]] = defaultdict(dict)
        for move in decision.moves if decision else ():
            self.moves[move.kind].setdefault(move.piece, []).append(move)

    def find(self, kind: MoveKind, piece: str | None) -> list[Move]:
        if piece is None:
            return [move for moves in self.moves[kind].values() for move in moves]
        return self.moves[kind].get(piece, [])


class Choices:
    """For one seat's view and its own decision, or None while it has none.

    `x_tokens` is what the player means to spend on each action card. A way spends more only if
    it must, and then the fewest that will do.
    """

    def __init__(self, view: State, decision: Decision | None, x_tokens: Mapping[str, int]) -> None:
        self._now, self._x_tokens = _Standpoint(view, decision), x_tokens
        self._begun: dict[Move, _Standpoint] = {}

    def now(self, kind: MoveKind, piece: str | None = None) -> list[Way]:
        """The decision's own moves of a kind, for one piece or for all."""
        return [Way(move) for move in self._now.find(kind, piece)]

    def within(self, action: str, kind: MoveKind, piece: str | None = None) -> list[Way]:
        """As `now`, with the moves that choosing this action card would lead to."""
        ways = {way.move: way for way in self.now(kind, piece)}
        for opening in self._openings(action):
            for move in self._after(opening).find(kind, piece):
                if move not in ways:
                    ways[move] = Way(move, opening)
        return list(ways.values())

    def supports_of(self, project: str) -> list[Way]:
        ways = self.within("association", "support")
        return [way for way in ways if way.move.place.startswith(f"{project}/")]

    def allows(self, action: str, kind: MoveKind, piece: str | None = None) -> bool:
        """Whether `within` has any way. More strength never rules out anything."""
        strongest = [self._after(opening) for opening in self._openings(action)[-1:]]
        return any(standpoint.find(kind, piece) for standpoint in (self._now, *strongest))

    def refusal(self, action: str, move: Move) -> Refusal | None:
        """Why a move would be wrong even with this action card chosen, where one may be."""
        openings = self._openings(action)
        begun = self._after(openings[-1]) if openings else None
        if begun is not None and begun.decision is not None:
            if begun.decision.count() == 0:
                # Nothing can be done until the question that was passed over has its answer.
                return Refusal("action_first", {"action": action}, (action,))
            return RULES.check(begun.view, move)
        view, decision = self._now.view, self._now.decision
        if decision is None or decision.kind != "action":
            return RULES.check(view, move)
        opening = Move("action", action, amount=self._x_tokens.get(action, 0))
        closed, own = RULES.check(view, opening), RULES.check(view, move)
        is_vague = own is None or own.rule in ("action_first", "not_now")
        return closed if is_vague or (closed and closed.rule == "other_action") else own

    def moves_for(self, way: Way) -> list[Move]:
        """What to submit. A match gives a sole answer by itself."""
        if way.opening is None:
            return [way.move]
        decision = self._after(way.opening).decision
        is_forced = decision is not None and decision.sole_move() == way.move
        return [way.opening] if is_forced else [way.opening, way.move]

    def view_before(self, way: Way) -> State:
        return self._after(way.opening).view if way.opening else self._now.view

    def points(self, way: Way, seat: int) -> int:
        """The change in the live score, less what hangs on a later answer or a reveal."""
        before = self.view_before(way)
        after = RULES.preview(before, way.move)
        collect_sure_gains(after, len(before.stack) - 1)
        return track_score(after.zoos[seat]) - track_score(self._now.view.zoos[seat])

    def _openings(self, action: str) -> list[Move]:
        least = self._x_tokens.get(action, 0)
        return [move for move in self._now.find("action", action) if move.amount >= least]

    def _after(self, opening: Move) -> _Standpoint:
        if opening not in self._begun:
            view = RULES.preview(self._now.view, opening)
            # The reputation that Animals II gives may set off a question, which is passed over.
            while view.stack and view.stack[-1].step != f"{opening.piece}_action":
                view.stack.pop()
            self._begun[opening] = _Standpoint(view, RULES.decision(view))
        return self._begun[opening]


def extra_strength_in_use(view: State) -> int:
    """The action's strength, less what its card has now where it lies.

    X-tokens and map T1's boost raise it. It falls when map 12 strengthens the slot meanwhile.
    """
    card = action_in_progress(view)
    for frame in reversed(view.stack) if card else ():
        if card and frame.step == f"{card.action}_action":
            return frame.strength - view.zoos[card.other].strength(card.action)
    return 0
