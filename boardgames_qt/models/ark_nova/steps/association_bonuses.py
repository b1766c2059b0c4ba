"""What bonuses do at the association board: a tile, a donation, or a worker taken back."""

from __future__ import annotations

from collections.abc import Iterable

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.gains import donate, take_tile
from boardgames_qt.models.ark_nova.ids import DONATION
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import donation_price, money_faults
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.association import DONATE
from boardgames_qt.models.ark_nova.steps.base import Step
from boardgames_qt.models.ark_nova.tiles import tile_faults, tile_moves, tiles_of
from boardgames_qt.models.core.values import Values


class FreeTile(Step):
    """A partner zoo or university that comes as a bonus, with no worker."""

    decision = "association"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return tile_moves(state, zoo, f"task_{frame.step}")

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        take_tile(play, frame.seat, move.piece)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.piece in tiles_of(state, f"task_{frame.step}"):
            return tile_faults(state, zoo, move.piece)
        return [Refusal("other_tile", {"tile": frame.step})]


class FreeDonation(Step):
    """One that needs neither a worker nor side II."""

    decision = "association"
    spends = True

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [DONATE] if donation_price(state, zoo) <= zoo.money else []

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        donate(play, frame.seat, donation_price(play.state, play.state.zoos[frame.seat]))

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        return {"donation": donation_price(state, zoo)}

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        return money_faults(zoo, donation_price(state, zoo), DONATION) if move == DONATE else ()


class ExtraShift(Step):
    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return [Move("choose", task) for task in dict.fromkeys(zoo.at_work)]

    def may_stop(self, frame: Frame) -> bool:
        return True

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        zoo = play.state.zoos[frame.seat]
        zoo.at_work = without(zoo.at_work, move.piece)
        play.tell("worker_returned", frame.seat, move.piece, task=move.piece)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        is_a_task = move.piece in BOARD.association.task_strength
        return [Refusal("no_worker_there", marks=(move.piece,))] if is_a_task else ()
