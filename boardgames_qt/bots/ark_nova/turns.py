"""Plays whole turns on the real rules, with the rivals doing nothing but bring the break nearer."""

from __future__ import annotations

from collections.abc import Callable, Container
from operator import attrgetter
from typing import NamedTuple

from boardgames_qt.bots.ark_nova.answers import after_move, quick_answer
from boardgames_qt.bots.ark_nova.evaluation import Judge
from boardgames_qt.bots.ark_nova.options import options
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.engine import family_of
from boardgames_qt.models.ark_nova.kinds import Decision, Move
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.steps.base import DONE

_BEFORE_THE_ACTION = ("sell", "boost", "spend")  # tried only as the first move of a plan's turn
_WEIGHTY = (
    *("action", "card_in_use", "extra_action", "borrow_action"),
    *("bonus_tile", "upgrade_or_worker"),
)
_MOST_ACTIONS = 3  # in one turn; multipliers and extra actions beyond these are passed over
_IDLE_TURN = 3  # one rival's turn in so many leaves the break token alone


class Ending(NamedTuple):
    value: float
    state: State
    first: Move


by_value = attrgetter("value")


def _is_played_out(state: State) -> bool:
    """A plan never goes on into the next game of a challenge."""
    return state.phase in ("between", "over")


def _is_weighty(state: State) -> bool:
    """Whether the decision is searched, rather than answered by a rule of thumb."""
    frame = state.stack[-1]
    if frame.step == "cards_action":
        return not frame.done
    return frame.step in _WEIGHTY or family_of(frame.step) == "performs"


class TurnFinder:
    def __init__(
        self,
        judge: Judge,
        last_judge: Judge,
        breadth: int,
        width: int,
        worth_of_ending: Callable[[float], float] = float,
    ) -> None:
        """`width` half-made turns go on.

        Where the turn ends the game, `last_judge` gives the score and `worth_of_ending` its value.
        """
        self.judge, self.last_judge, self.breadth, self.width = judge, last_judge, breadth, width
        self._worth_of_ending = worth_of_ending
        self.seat = judge.seat
        self._began_in_turn = False

    def ends_game(self, state: State) -> bool:
        zoo = state.zoos[self.seat]
        if state.solo or state.phase != "turn" or state.seat != self.seat:
            return _is_played_out(state)
        return zoo.appeal >= BOARD.targets[zoo.conservation]

    def value(self, state: State) -> float:
        if self.last_judge is not self.judge and self.ends_game(state):
            return self._worth_of_ending(self.last_judge.value(state))
        return self.judge.value(state)

    def _is_over(self, state: State) -> bool:
        """From the set-up or a break, the search stops where the next turn begins."""
        if _is_played_out(state):
            return True
        frame = state.stack[-1]
        if frame.step == "action":
            return frame.seat != self.seat or not self._began_in_turn
        return frame.step == "end_turn"

    def _settled(self, state: State) -> State:
        """Answers the small questions in place."""
        while not self._is_over(state) and not (
            state.stack[-1].seat == self.seat and _is_weighty(state)
        ):
            decision = RULES.decision(state)
            assert decision is not None
            RULES.perform(state, quick_answer(self.judge, state, decision))
        return state

    def endings(self, state: State, decision: Decision) -> list[Ending]:
        """The good ways to finish the turn from any of the seat's decisions."""
        self._began_in_turn = state.phase == "turn"
        return self._endings(state, decision, None, self.width, 0, ())

    def _endings(
        self,
        state: State,
        decision: Decision,
        first: Move | None,
        width: int,
        actions: int,
        tried: Container[Move],
    ) -> list[Ending]:
        """`tried` are the moves that the same action allowed with fewer X-tokens."""
        is_choice_of_action = decision.kind == "action"
        if is_choice_of_action and actions >= _MOST_ACTIONS:
            moves = [DONE]
        else:
            breadth = self.breadth if width == self.width else 1
            moves = [m for m in options(self.judge, state, decision, breadth) if m not in tried]
        endings, unfinished = [], []
        for move in moves:
            if move.kind in _BEFORE_THE_ACTION and first is not None and len(moves) > 1:
                continue
            stays = move == DONE and decision.ends_turn
            after = state if stays else self._settled(after_move(state, move))
            if self._is_over(after):
                endings.append(Ending(self.value(after), after, first or move))
            else:
                value = 0 if is_choice_of_action else self.judge.value(after)
                unfinished.append(Ending(value, after, move))
        if not is_choice_of_action:
            unfinished = sorted(unfinished, key=by_value, reverse=True)[: width + (first is None)]
        if actions or not is_choice_of_action:
            width = max(1, width - 1)
        weaker: dict[str, set[Move]] = {}
        for _, after, move in unfinished:
            following = RULES.decision(after)
            assert following is not None
            repeats = weaker.get(move.piece, ())
            chosen = actions + (move.kind in ("action", "x_token"))
            endings += self._endings(after, following, first or move, width, chosen, repeats)
            if move.kind == "action" and _does_one_thing(after):
                weaker[move.piece] = set(following.moves)
        return endings

    def next_turn(self, state: State) -> State | None:
        """The start of the seat's next turn, or None if it has no more."""
        state = state.copy()
        while not _is_played_out(state):
            frame = state.stack[-1]
            if frame.step == "action" and frame.seat == self.seat:
                return state
            if frame.step == "action":
                state.stack.pop()
                if state.break_left and sum(state.turns) % _IDLE_TURN:
                    state.break_left -= 1
            elif frame.step == "end_turn":
                RULES.perform(state, DONE)
            else:
                decision = RULES.decision(state)
                assert decision is not None
                RULES.perform(state, quick_answer(self.judge, state, decision))
        return None


def _does_one_thing(state: State) -> bool:
    frame = state.stack[-1]
    return not frame.upgraded and frame.action in ("build", "association", "sponsors")
