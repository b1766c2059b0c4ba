"""Carrying out the effects that arise together, one at a time."""

from __future__ import annotations

from collections.abc import Iterable

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.ids import bonus_id, suffix
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.ark_nova.steps.ordering import suggested, unasked
from boardgames_qt.models.ark_nova.verbs import VERBS
from boardgames_qt.models.core.values import Values


class Effects(Step):
    decision = "order"
    is_a_pause = True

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
        VERBS[effect.do].handler(play, frame.seat, effect)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", piece) for piece in dict.fromkeys(e.id for e in frame.effects)]

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self._resolve(play, frame, next(e for e in frame.effects if e.id == move.piece))

    def suggest(self, state: State, zoo: Zoo, frame: Frame) -> Move:
        return Move("choose", suggested(state, frame).id)


class BonusTile(Step):
    """The effect's figure is the space: on the conservation track, or the top of reputation's."""

    def _is_for_reputation(self, frame: Frame) -> bool:
        return frame.effect.n == BOARD.most.reputation

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        return "reputation_tile" if self._is_for_reputation(frame) else frame.step

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        tiles = [bonus for space, bonus in state.bonus_tiles if space == frame.effect.n]
        track = BOARD.reputation if self._is_for_reputation(frame) else BOARD.conservation
        return [Move("choose", bonus_id(bonus)) for bonus in (track.instead_of_tile, *tiles)]

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"space": frame.effect.n}

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        state, bonus = play.state, suffix(move.piece)
        state.bonus_tiles = tuple(tile for tile in state.bonus_tiles if tile[1] != bonus)
        play.tell("chose", frame.seat, move.piece, piece=move.piece)
        play.arise(frame.seat, [play.edition.bonus_effect(bonus, frame.effect.source)])
