"""What every kind of frame can do, and the harbor's sale, which can come at any of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Any

from boardgames_qt.models.ark_nova.board import Side
from boardgames_qt.models.ark_nova.ids import MOVES
from boardgames_qt.models.ark_nova.kinds import (
    Decision,
    DecisionKind,
    Family,
    Move,
    Refusal,
    Selection,
)
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.side_moves import spendable_tiles, with_store_in_hand
from boardgames_qt.models.core.values import Phrase, Values

DONE = Move("done")


def can_sell(state: State, seat: int) -> bool:
    zoo = state.zoos[seat]
    return (
        power_of(zoo).sale_price(zoo) > 0
        and seat == state.seat
        and state.phase == "turn"
        and not state.harbor_used
        and state.last_turns != 0
    )


def _after_sale(zoo: Zoo, card: str) -> Zoo:
    richer = copy(zoo)
    richer.hand = without(zoo.hand, card)
    richer.money += power_of(zoo).sale_price(zoo)
    return richer


class Step:
    """A frame asks while it has moves, and closes when it has none or the player stops.

    `zoo` is passed apart from `state` so that a step can be asked about a zoo as it would be.
    """

    decision: DecisionKind = "choose"
    family: Family = "other"
    spends = False  # whether money from a sale could open up moves
    uses_hand = False  # whether a stored card could
    is_a_pause = False  # whether a kept tile may be spent before it is answered

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return ()

    def long_shots(self, state: State, zoo: Zoo, frame: Frame) -> Sequence[Move]:
        """Further moves, which are legal only if what they bring lets them be finished."""
        return ()

    def may_stop(self, frame: Frame) -> bool:
        return False

    def owes_a_move(self, frame: Frame) -> bool:
        """Whether it would break the rules to close the frame now, even for want of money."""
        return self.spends and not self.may_stop(frame)

    def offers_done(self, state: State, frame: Frame) -> bool:
        """As `may_stop`, for a step in which that depends on more than the frame."""
        return self.may_stop(frame)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        raise NotImplementedError

    def finish(self, play: Play, frame: Frame) -> None:
        """What follows once the frame has left the stack."""

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        """Why a move that is not on offer is wrong."""
        return ()

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        """What the prompt and the table need to know."""
        return {}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        """The prompt's key under `ark_nova.ask`."""
        return frame.step

    def suggest(self, state: State, zoo: Zoo, frame: Frame) -> Move | None:
        return None

    def selections(self, state: State, zoo: Zoo, frame: Frame) -> tuple[Selection, ...]:
        return ()

    def has_moves(self, state: State, zoo: Zoo, frame: Frame) -> bool:
        return any(self.moves(state, zoo, frame))

    def is_open(self, state: State, zoo: Zoo, frame: Frame) -> bool:
        """Whether anything can be done here, if need be after a sale."""
        if self.has_moves(state, zoo, frame) or self.long_shots(state, zoo, frame):
            return True
        if zoo.stored and self.uses_hand and self.has_moves(state, with_store_in_hand(zoo), frame):
            return True
        if (
            zoo.kept
            and self.could_go_on(state, frame)
            and any(spendable_tiles(state, zoo, frame.seat))
        ):
            return True
        may_sell = self.spends and can_sell(state, frame.seat)
        return may_sell and any(self.useful_sales(state, zoo, frame))

    def could_go_on(self, state: State, frame: Frame) -> bool:
        """Whether an action that has done something has the strength for more."""
        return False

    def side_moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        """Those of the store and the kept tiles."""
        if self.uses_hand:
            yield from (Move("retrieve", card) for card in zoo.stored)
        if self.is_a_pause:
            yield from (Move("spend", tile) for tile in spendable_tiles(state, zoo, frame.seat))

    def useful_sales(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[str]:
        return (card for card in zoo.hand if self.has_moves(state, _after_sale(zoo, card), frame))

    def close(self, play: Play, frame: Frame) -> None:
        play.state.stack.pop()
        self.finish(play, frame)

    def advance(self, play: Play, frame: Frame) -> bool:
        """Do what needs no answer. True if the frame, which is on top, now waits for one."""
        if self.is_open(play.state, play.state.zoos[frame.seat], frame):
            return True
        self.close(play, frame)
        return False

    def offers(self, state: State, frame: Frame, move: Move) -> bool:
        """Whether it is one of the step's own plain moves, found without listing them all."""
        if move == DONE:
            return self.offers_done(state, frame)
        return move in self.moves(state, state.zoos[frame.seat], frame)

    def ask(self, state: State, frame: Frame, for_sale: Iterable[str]) -> Decision:
        zoo = state.zoos[frame.seat]
        moves = [*self.moves(state, zoo, frame), *self.long_shots(state, zoo, frame)]
        moves += [Move("sell", card) for card in for_sale]
        if zoo.stored or zoo.kept:
            moves += self.side_moves(state, zoo, frame)
        if self.offers_done(state, frame):
            moves.append(DONE)
        values: dict[str, Any] = {
            "about": frame.step,
            "source": frame.effect.source,
            "left": frame.left,
            **self.details(state, zoo, frame),
        }
        return Decision(
            frame.seat,
            self.decision,
            tuple(moves),
            self.selections(state, zoo, frame),
            {**values, "ask": Phrase(f"ark_nova.ask.{self.wording(state, zoo, frame)}", values)},
            self.suggest(state, zoo, frame),
            ends_turn=self.decision == "end_turn",
        )

    def explain(self, state: State, frame: Frame, move: Move) -> Iterable[Refusal]:
        zoo = state.zoos[frame.seat]
        if move == DONE:
            return [Refusal("must_act")]
        if move.kind == "retrieve":
            return [] if move.piece in zoo.stored else [Refusal("not_stored")]
        if move.kind == "spend":
            return [Refusal("cannot_spend")]
        if move.kind != "sell":
            return self.faults(state, zoo, frame, move) if move.kind in MOVES else ()
        if not can_sell(state, frame.seat):
            return [Refusal("harbor_used" if state.harbor_used else "no_harbor")]
        return [Refusal("sale_strands_action" if move.piece in zoo.hand else "not_available")]


class Automatic(Step):
    """A frame that never asks: all its work is in `finish`."""

    def advance(self, play: Play, frame: Frame) -> bool:
        self.close(play, frame)
        return False


def side_in_use(state: State, frame: Frame) -> Side:
    """The side of the action card that a frame performs, which may be a rival's card."""
    return state.edition.action_cards[frame.alternative or frame.action].sides[frame.upgraded]


def use_extra(play: Play, frame: Frame, use: str) -> None:
    frame.extras += (use,)
    play.tell("extra_used", frame.seat, frame.action, piece=frame.alternative)


class Action(Step):
    """One performance of an action card, on the side and at the strength in its frame."""

    family = "performs"
    spends = True
    uses_hand = True
    is_a_pause = True
    is_always_possible = False  # at any strength above 0

    def can_begin(self, state: State, zoo: Zoo, frame: Frame) -> bool:
        return self.is_always_possible or self.is_open(state, zoo, frame)

    def begin(self, play: Play, frame: Frame) -> None:
        """What the action does before its first question."""

    def may_stop(self, frame: Frame) -> bool:
        return bool(frame.done)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"strength": frame.strength, "upgraded": frame.upgraded}

    def obstacle(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Refusal]:
        """Why the action cannot be started."""
        return ()
