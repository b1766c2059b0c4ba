"""The open decision as those who watch know it, while its seat's cards lie face down."""

from __future__ import annotations

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.ids import HIDDEN, HIDDEN_ACTION, HIDDEN_FINAL
from boardgames_qt.models.ark_nova.kinds import Decision, Move, Selection
from boardgames_qt.models.ark_nova.offers import ask
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.action_row import ChooseAction

_BACKS = frozenset((HIDDEN, HIDDEN_FINAL, HIDDEN_ACTION))


def public_decision(view: State) -> Decision:
    """`view` is an onlooker's. `values["backs"]` counts the unknown cards to pick from."""
    decision = ask(view)
    moves = [move for move in decision.moves if _BACKS.isdisjoint((move.piece, *move.picks))]
    moves += [move for move in _hoped_for(view) if move not in moves]
    decision = replace(decision, moves=tuple(moves))
    if view.stack[-1].step == "recall" and HIDDEN in view.discards:
        # How many of the discards would do is known only to the seat that looks through them.
        values = {**decision.values, "cards": [], "backs": 1, "left": 1}
        return replace(decision, selections=(), values=values)
    cards = decision.values.get("cards", ())
    if _BACKS.isdisjoint(cards):
        return decision
    skips = (Selection(s.move, (), 0, 0) for s in decision.selections if s.least == 0)
    values = {**decision.values, "cards": [], "backs": len(cards)}
    return replace(decision, selections=tuple(skips), values=values)


def _hoped_for(view: State) -> list[Move]:
    frame = view.stack[-1]
    step, zoo = STEPS[frame.step], view.zoos[frame.seat]
    if isinstance(step, ChooseAction) and HIDDEN in zoo.hand + zoo.stored:
        return step.with_any_animal(view, frame)
    return []
