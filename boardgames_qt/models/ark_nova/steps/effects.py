"""Carrying out the effects that arise together, one at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import cast

from boardgames_qt.models.ark_nova.board import BOARD, bonus_effect
from boardgames_qt.models.ark_nova.cards import SPONSORS
from boardgames_qt.models.ark_nova.counts import size_of
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.gains import advance_break, discard_finals, hire, receive
from boardgames_qt.models.ark_nova.ids import bonus_id, suffix
from boardgames_qt.models.ark_nova.kinds import Move, StepKind
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps import attacks, picking
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.ark_nova.steps.ordering import suggested, unasked
from boardgames_qt.models.core.values import Values


def _gain(play: Play, seat: int, effect: Effect) -> None:
    amount = size_of(play.state, seat, effect)
    receive(play, seat, effect.what, amount, effect.source)
    if effect.rivals_money:
        for rival in play.state.seats_from(seat)[1:]:
            receive(play, rival, "money", amount * effect.rivals_money, effect.source)


def _jump(play: Play, seat: int, effect: Effect) -> None:
    advance_break(play, seat, effect.n)
    receive(play, seat, "money", effect.n, effect.source)


def _markers(play: Play, seat: int, effect: Effect) -> None:
    play.state.zoos[seat].markers += (effect.source,) * effect.n
    play.tell("markers", seat, effect.source, card=effect.source, n=effect.n)


def _take_sponsors(play: Play, seat: int, effect: Effect) -> None:
    for card in play.state.display:
        if card in SPONSORS:
            play.take_from_display(seat, card)


def _milestone(play: Play, seat: int, effect: Effect) -> None:
    if effect.n == BOARD.conservation.discard_final_at:
        discard_finals(play)
    else:
        is_upgrade = effect.n == BOARD.conservation.upgrade_at
        play.push(Frame("upgrade_or_worker" if is_upgrade else "bonus_tile", seat, effect))


# Any other verb is a question, and has a step of its name.
HANDLERS: dict[str, Callable[[Play, int, Effect], None]] = {
    "gain": _gain,
    "jump": _jump,
    "markers": _markers,
    "milestone": _milestone,
    "take_sponsors": _take_sponsors,
    "hire": lambda play, seat, effect: hire(play, seat),
    "draw": lambda play, seat, effect: play.draw_to_hand(seat, effect.n),
    "flock": lambda play, seat, effect: None,  # it has done its work in the housing
    "hunt": picking.hunt,
    "perceive": picking.perceive,
    "scavenge": picking.scavenge,
    "search": picking.search,
    "draw_final": picking.draw_final,
    "take_project": picking.take_project,
    "venom": attacks.venom,
    "constrict": attacks.constrict,
}


class Effects(Step):
    decision = "order"

    def advance(self, play: Play, frame: Frame) -> bool:
        effect = unasked(play.state, frame)
        if effect is not None:
            self._resolve(play, frame, effect)
        return effect is None

    def _resolve(self, play: Play, frame: Frame, effect: Effect) -> None:
        at = frame.effects.index(effect)
        frame.effects = frame.effects[:at] + frame.effects[at + 1 :]
        if not frame.effects:
            self.close(play, frame)
        if handler := HANDLERS.get(effect.do):
            handler(play, frame.seat, effect)
        else:
            play.push(Frame(cast(StepKind, effect.do), frame.seat, effect, left=effect.n))

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", piece) for piece in dict.fromkeys(e.id for e in frame.effects)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self._resolve(play, frame, next(e for e in frame.effects if e.id == move.piece))

    def suggest(self, state: State, zoo: Zoo, frame: Frame) -> Move:
        return Move("choose", suggested(state, frame).id)


class BonusTile(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        tiles = [bonus for space, bonus in state.bonus_tiles if space == frame.effect.n]
        return [Move("choose", bonus_id(b)) for b in (BOARD.conservation.instead_of_tile, *tiles)]

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"space": frame.effect.n}

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        state, bonus = play.state, suffix(move.piece)
        state.bonus_tiles = tuple(tile for tile in state.bonus_tiles if tile[1] != bonus)
        play.tell("chose", frame.seat, move.piece, piece=move.piece)
        play.arise(frame.seat, [bonus_effect(bonus, frame.effect.source)])
