"""The legal moves: those that a step accepts, and after which the turn can still end legally."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from itertools import chain, takewhile
from math import comb

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.engine import STEPS, propose
from boardgames_qt.models.ark_nova.kinds import Decision, Move, Refusal, RuleBroken, Selection
from boardgames_qt.models.ark_nova.lookahead import LookAhead
from boardgames_qt.models.ark_nova.obligations import after_venom, is_bound, is_in_doubt
from boardgames_qt.models.ark_nova.requirements import all_of
from boardgames_qt.models.ark_nova.shortcuts import every_pick
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.base import DONE


def _as_selection(whole: Selection, picks: list[Move]) -> Selection:
    """A selection made only of these picks, which come smallest first. Mostly it has them all."""
    used = {card for move in picks for card in move.picks}
    options = tuple(card for card in whole.options if card in used)
    found = Counter(len(move.picks) for move in picks)
    least = len(picks[0].picks)
    sizes = range(least, max(found) + 1)
    complete = list(takewhile(lambda size: found[size] == comb(len(options), size), sizes))
    if complete:
        return Selection(whole.move, options, least, complete[-1])
    return Selection(whole.move, picks[0].picks, least, least)


class _Offer:
    """Sorts the moves that a step proposes, looking ahead only for those that need it."""

    def __init__(self, state: State, proposal: Decision) -> None:
        self.state = state
        self.frame = state.stack[-1]
        self.step = STEPS[self.frame.step]
        self.zoo = state.zoos[self.frame.seat]
        self.proposal = proposal

    @cached_property
    def _look_ahead(self) -> LookAhead:
        return LookAhead(self.state)

    @cached_property
    def _affordable(self) -> set[Move]:
        """What could be done even if the venom were paid for first."""
        return {DONE, *self.step.moves(self.state, after_venom(self.zoo), self.frame)}

    def _is_plainly_safe(self, move: Move) -> bool:
        if self.frame.seat != self.state.seat:
            return True
        if is_in_doubt(self.state):
            return False
        if move.kind == "retrieve":
            return True
        if move.kind in ("sell", "pick"):
            return not self.step.owes_a_move(self.frame)
        return move in self._affordable

    def leaves_an_end(self, move: Move) -> bool:
        return self._is_plainly_safe(move) or self._look_ahead.allows(move)

    def is_lost(self) -> bool:
        """Whether no move leaves a legal end, as in an old or edited save. Then any will do."""
        picks = chain.from_iterable(map(every_pick, self.proposal.selections))
        return not any(map(self.leaves_an_end, chain(self.proposal.moves, picks)))

    def decision(self) -> Decision:
        moves = list(filter(self.leaves_an_end, self.proposal.moves))
        selections = []
        for whole in self.proposal.selections:
            if self._is_plainly_safe(whole.move):
                selections.append(whole)
            elif picks := list(filter(self.leaves_an_end, every_pick(whole))):
                selections.append(_as_selection(whole, picks))
                moves += [move for move in picks if not selections[-1].allows(move)]
        if not moves and not selections:
            return self.proposal
        suggested = self.proposal.suggested
        if suggested is not None and suggested not in moves:
            suggested = next((move for move in moves if move.kind == suggested.kind), None)
        return replace(
            self.proposal, moves=tuple(moves), selections=tuple(selections), suggested=suggested
        )

    def dead_end(self, move: Move) -> Refusal:
        """Why a proposed move leaves no legal end."""
        marks = (move.piece,) if move.piece else ()
        if self.zoo.owes_venom:
            cured = self.state.copy()
            cured.zoos[self.frame.seat].owes_venom = False
            if LookAhead(cured).allows(move):
                money = BOARD.abilities.venom_money
                return Refusal("venom_due", {"money": money}, (*marks, *self.zoo.venom))
        if move.kind == "action" and (refusal := self.faults(move)):
            return refusal
        rule: RuleBroken = "sale_strands_action" if move.kind == "sell" else "strands_action"
        return Refusal(rule, marks=marks)

    def faults(self, move: Move) -> Refusal | None:
        return all_of(self.step.explain(self.state, self.frame, move))


def _has_long_shots(state: State) -> bool:
    frame = state.stack[-1]
    return bool(STEPS[frame.step].long_shots(state, state.zoos[frame.seat], frame))


def ask(state: State) -> Decision:
    proposal = propose(state)
    if is_bound(state) or (proposal.kind == "action" and _has_long_shots(state)):
        return _Offer(state, proposal).decision()
    return proposal


def refusal_of(state: State, move: Move) -> Refusal | None:
    frame = state.stack[-1]
    if not is_bound(state) and STEPS[frame.step].offers(state, frame, move):
        return None
    offer = _Offer(state, propose(state))
    if offer.proposal.allows(move):
        return None if offer.leaves_an_end(move) or offer.is_lost() else offer.dead_end(move)
    if refusal := offer.faults(move):
        return refusal
    placed = [
        other
        for other in offer.proposal.moves
        if other.place and (other.kind, other.piece) == (move.kind, move.piece)
    ]
    if not placed:
        return Refusal("not_now")
    if any(map(offer.leaves_an_end, placed)) or offer.is_lost():
        return Refusal("choose_place")
    return offer.dead_end(placed[0])
