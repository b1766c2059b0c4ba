"""Choosing an action card, repeating it, and the effects that change the row of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.gains import hire, move_action_card, receive, upgrade
from boardgames_qt.models.ark_nova.ids import WORKER, slot_id, suffix
from boardgames_qt.models.ark_nova.kinds import PERFORMANCES, Move, Refusal
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.animals import AnimalsAction
from boardgames_qt.models.ark_nova.steps.association import AssociationAction
from boardgames_qt.models.ark_nova.steps.base import Action, Step, side_in_use
from boardgames_qt.models.ark_nova.steps.building import BuildAction
from boardgames_qt.models.ark_nova.steps.drawing import CardsAction
from boardgames_qt.models.ark_nova.steps.sponsors import SponsorsAction
from boardgames_qt.models.core.values import Values

_ANIMALS = AnimalsAction()
ACTION_STEPS: dict[str, Action] = {
    "animals": _ANIMALS,
    "build": BuildAction(),
    "cards": CardsAction(),
    "association": AssociationAction(),
    "sponsors": SponsorsAction(),
}
_X_TOKENS = range(BOARD.most.x_tokens + 1)
_PERFORM = {a: [Move("action", a, amount=spent) for spent in _X_TOKENS] for a in ACTIONS}
_ACTION_FOR = {
    "build": "build",
    "fundraise": "sponsors",
    "snap": "cards",
    **dict.fromkeys(("task", "support", "donate"), "association"),
}


def _action_for(state: State, move: Move) -> str | None:
    """The action in which a move is made."""
    if move.kind == "take":
        return "association" if move.piece in state.edition.tiles else "cards"
    if move.kind == "play" and move.piece in state.edition.animals:
        return "animals"
    if move.kind == "play" and move.piece in state.edition.sponsors:
        return "sponsors"
    return _ACTION_FOR.get(move.kind)


def _performance(state: State, seat: int, owner: Zoo, action: str, x_tokens: int) -> Frame:
    borrowed_boost = 0 if owner is state.zoos[seat] else state.zoos[seat].boost
    return Frame(
        PERFORMANCES[action],
        seat,
        action=action,
        upgraded=action in owner.upgraded,
        strength=owner.strength(action) + x_tokens + borrowed_boost,
        alternative=owner.alternative(action) if owner.alternatives else "",
    )


def _borrow(zoo: Zoo, owner: Zoo, action: str) -> None:
    zoo.borrowed = action
    zoo.borrowed_upgraded = action in owner.upgraded


class ChooseAction(Step):
    """The turn's own action. The subclasses narrow which cards may be used, and how."""

    decision = "action"
    uses_hand = True
    is_a_pause = True

    def owner(self, frame: Frame) -> int:
        return frame.seat

    def cards(self, owner: Zoo, frame: Frame) -> tuple[str, ...]:
        return owner.row

    def ways(self, frame: Frame) -> tuple[str, ...]:
        return ("action", "x_token")

    def _holding(self, state: State, zoo: Zoo, frame: Frame, action: str) -> Zoo:
        owner = self.owner(frame)
        if owner != frame.seat:
            zoo = copy(zoo)
            _borrow(zoo, state.zoos[owner], action)
        return zoo

    def _can_begin(self, state: State, zoo: Zoo, frame: Frame, action: str, spent: int) -> bool:
        step, owner = ACTION_STEPS[action], state.zoos[self.owner(frame)]
        if step.is_always_possible and action not in owner.constricted:
            return True
        performance = _performance(state, frame.seat, owner, action, spent)
        return performance.strength > 0 and step.can_begin(state, zoo, performance)

    def _least_needed(self, state: State, zoo: Zoo, frame: Frame, action: str) -> int:
        """Of X-tokens; more than the zoo has if none will do. Strength never rules anything out."""
        most = zoo.x_tokens
        if self._can_begin(state, zoo, frame, action, 0):
            return 0
        if not most or not self._can_begin(state, zoo, frame, action, most):
            return most + 1
        enough = (x for x in range(1, most) if self._can_begin(state, zoo, frame, action, x))
        return next(enough, most)

    def has_moves(self, state: State, zoo: Zoo, frame: Frame) -> bool:
        """A turn can always take an X-token, or spend its five on Cards."""
        return frame.step == "action" or super().has_moves(state, zoo, frame)

    def _uses(self, state: State, zoo: Zoo, frame: Frame, action: str) -> Iterator[Move]:
        ways, most = self.ways(frame), zoo.x_tokens
        if "action" in ways:
            holder = self._holding(state, zoo, frame, action)
            yield from _PERFORM[action][self._least_needed(state, holder, frame, action) : most + 1]
        if "x_token" in ways and most < BOARD.most.x_tokens:
            yield Move("x_token", action)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        for action in self.cards(state.zoos[self.owner(frame)], frame):
            yield from self._uses(state, zoo, frame, action)
        if zoo.opened and self._may_boost(state, zoo, frame):
            yield from (Move("boost", card) for card in zoo.hand)

    def _may_boost(self, state: State, zoo: Zoo, frame: Frame) -> bool:
        power = power_of(zoo)
        if not power.boost(zoo) or state.boosted or state.phase != "turn":
            return False
        return "action" in self.ways(frame) and bool(
            self.cards(state.zoos[self.owner(frame)], frame)
        )

    def offers(self, state: State, frame: Frame, move: Move) -> bool:
        if move.piece in self.cards(state.zoos[self.owner(frame)], frame):
            return move in self._uses(state, state.zoos[frame.seat], frame, move.piece)
        return super().offers(state, frame, move)

    def long_shots(self, state: State, zoo: Zoo, frame: Frame) -> Sequence[Move]:
        """Animals, where no animal can be played until its reputation has brought a bonus."""
        owner, action = state.zoos[self.owner(frame)], "animals"
        is_stopped = zoo.reputation_cap <= zoo.reputation < BOARD.most.reputation
        if action not in owner.upgraded or is_stopped:
            return ()
        if action not in self.cards(owner, frame) or "action" not in self.ways(frame):
            return ()

        def is_helped(spent: int) -> bool:
            return _ANIMALS.opens_with_help(
                state, _performance(state, frame.seat, owner, action, spent)
            )

        most, holder = zoo.x_tokens, self._holding(state, zoo, frame, action)
        if not is_helped(most) or self._can_begin(state, holder, frame, action, most):
            return ()
        return _PERFORM[action][next(filter(is_helped, range(most)), most) : most + 1]

    def with_any_animal(self, state: State, frame: Frame) -> list[Move]:
        """The ways to choose Animals that are strong enough, should the hand have one to play."""
        owner = state.zoos[self.owner(frame)]
        if "animals" not in self.cards(owner, frame) or "action" not in self.ways(frame):
            return []
        return [
            move
            for move in _PERFORM["animals"][: state.zoos[frame.seat].x_tokens + 1]
            if _ANIMALS.is_strong_enough(
                state, _performance(state, frame.seat, owner, "animals", move.amount)
            )
        ]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        if move.kind == "boost":
            _boost(play, frame.seat, move.piece)
        else:
            self._use_card(play, frame, move)

    def _use_card(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        seat, owner, action = frame.seat, self.owner(frame), move.piece
        zoo, row = play.state.zoos[seat], play.state.zoos[owner]
        if owner != seat:
            _borrow(zoo, row, action)
        if action in row.venom:  # on a borrowed card too, it spares this turn's payment
            row.venom = without(row.venom, action)
            zoo.owes_venom = False
        repeats = zoo.multipliers.count(action) if owner == seat else 0
        card = Frame(
            "card_in_use", seat, action=action, other=owner, left=repeats, done=(move.kind,)
        )
        play.push(card)
        _perform(play, card, move)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        owner = self.owner(frame)
        return {"owner": owner, "actions": list(self.cards(state.zoos[owner], frame))}

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.kind == "boost":
            return [Refusal("not_available" if self._may_boost(state, zoo, frame) else "no_boost")]
        if move.kind not in ("action", "x_token"):
            return self._early_faults(state, zoo, frame, move)
        owner, action, marks = state.zoos[self.owner(frame)], move.piece, (move.piece,)
        if action not in (cards := self.cards(owner, frame)):
            return [Refusal("other_action", {"actions": list(cards)}, cards)]
        if move.kind not in self.ways(frame):
            return [Refusal("real_action_only" if move.kind == "x_token" else "x_token_only")]
        zoo = self._holding(state, zoo, frame, action)
        if move.kind == "x_token":
            full = zoo.x_tokens >= BOARD.most.x_tokens
            return [Refusal("x_tokens_full", {"most": BOARD.most.x_tokens})] * full
        if not 0 <= move.amount <= zoo.x_tokens:
            return [Refusal("x_tokens", {"have": zoo.x_tokens})]
        performance = _performance(state, frame.seat, owner, action, move.amount)
        if performance.strength < 1:
            return [Refusal("constricted", {"needed": 1 - owner.strength(action)}, marks)]
        if self._can_begin(state, zoo, frame, action, move.amount):
            return ()
        return ACTION_STEPS[action].obstacle(state, zoo, performance)

    def _early_faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        """A piece was moved before its action was chosen: what would be wrong with it then."""
        action = _action_for(state, move)
        if action is None:
            return ()
        owner, holder = state.zoos[self.owner(frame)], self._holding(state, zoo, frame, action)
        step, performance = ACTION_STEPS[action], _performance(state, frame.seat, owner, action, 0)
        first = [Refusal("action_first", {"action": action}, (action,))]
        if performance.strength < 1 or action == "cards":
            return first
        if move in step.moves(state, holder, performance):
            return first
        return list(step.faults(state, holder, performance, move)) or first


def _boost(play: Play, seat: int, card: str) -> None:
    zoo = play.state.zoos[seat]
    play.state.boosted = True
    zoo.boost = power_of(zoo).boost(zoo)
    play.discard_from_hand(seat, [card])
    play.tell("boosted", seat, n=zoo.boost)


def _perform(play: Play, card: Frame, move: Move) -> None:
    seat, action = card.seat, card.action
    zoo = play.state.zoos[seat]
    zoo.fired = ()
    if move.kind == "x_token":
        play.tell("x_action", seat, action, action=action, owner=card.other)
        receive(play, seat, "x_token", 1, action)
        return
    frame = _performance(play.state, seat, play.state.zoos[card.other], action, move.amount)
    zoo.boost = 0
    side = "II" if frame.upgraded else "I"
    play.tell(
        "action", seat, action, action=action, side=side, strength=frame.strength, owner=card.other
    )
    receive(play, seat, "x_token", -move.amount, action)
    play.push(frame)
    ACTION_STEPS[action].begin(play, frame)
    if frame.alternative:
        play.arise(seat, side_in_use(play.state, frame).effects)


class ExtraAction(ChooseAction):
    def cards(self, owner: Zoo, frame: Frame) -> tuple[str, ...]:
        return (frame.effect.what,) if frame.effect.what else owner.row

    def ways(self, frame: Frame) -> tuple[str, ...]:
        return ("action",) if frame.effect.what else super().ways(frame)

    def may_stop(self, frame: Frame) -> bool:
        return True


class BorrowAction(ExtraAction):
    def owner(self, frame: Frame) -> int:
        return frame.effect.target

    def cards(self, owner: Zoo, frame: Frame) -> tuple[str, ...]:
        return owner.row[: frame.effect.n]


class CardInUse(ChooseAction):
    """Lies beneath an action until its card moves, collecting what waits for that.

    `left` is the multiplier tokens that it may still use, and `done` the way it is being used.
    """

    def owner(self, frame: Frame) -> int:
        return frame.other

    def cards(self, owner: Zoo, frame: Frame) -> tuple[str, ...]:
        return (frame.action,) if frame.left else ()

    def ways(self, frame: Frame) -> tuple[str, ...]:
        return frame.done

    def may_stop(self, frame: Frame) -> bool:
        return True

    def _use_card(self, play: Play, frame: Frame, move: Move) -> None:
        zoo = play.state.zoos[frame.seat]
        frame.left -= 1
        zoo.multipliers = without(zoo.multipliers, frame.action)
        play.tell("multiplier_used", frame.seat, frame.action, action=frame.action)
        _perform(play, frame, move)

    def finish(self, play: Play, frame: Frame) -> None:
        zoo, owner = play.state.zoos[frame.seat], play.state.zoos[frame.other]
        zoo.borrowed, zoo.borrowed_upgraded = "", False
        owner.constricted = without(owner.constricted, frame.action)
        move_action_card(play, frame.other, frame.action, 1)
        play.arise(frame.seat, frame.effects)


class MoveAction(Step):
    """Any card to slot 1, or a named card to either end of the row."""

    decision = "action_card"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        named = frame.effect.what
        options = [(named, 1), (named, len(zoo.row))] if named else [(a, 1) for a in zoo.row]
        return [
            Move("choose", action, slot_id(slot))
            for action, slot in options
            if frame.left and zoo.row[slot - 1] != action
        ]

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        frame.left -= 1
        move_action_card(play, frame.seat, move.piece, int(suffix(move.place)))

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"action": frame.effect.what}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        return "boost" if frame.effect.what else frame.step

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        if move.kind == "choose" and move.piece in zoo.row:
            if frame.effect.what not in ("", move.piece):
                yield Refusal(
                    "other_action", {"actions": [frame.effect.what]}, (frame.effect.what,)
                )
            elif move.place == slot_id(zoo.row.index(move.piece) + 1):
                yield Refusal("there_already", marks=(move.piece,))


class Multiplier(Step):
    decision = "action_card"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", action) for action in zoo.row]

    def advance(self, play: Play, frame: Frame) -> bool:
        if frame.effect.what:
            self.answer(play, frame, Move("choose", frame.effect.what))
        return not frame.effect.what

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        play.state.zoos[frame.seat].multipliers += (move.piece,)
        play.tell("multiplier", frame.seat, move.piece, action=move.piece)


class Upgrade(Step):
    decision = "action_card"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        yield from (Move("choose", action) for action in zoo.row if action not in zoo.upgraded)
        if frame.step == "upgrade_or_worker" and zoo.workers < BOARD.most.workers:
            yield Move("choose", WORKER)

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        if move.piece == WORKER:
            hire(play, frame.seat)
        else:
            upgrade(play, frame.seat, move.piece)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return [Refusal("upgraded_already", marks=(move.piece,))] * (move.piece in zoo.upgraded)
