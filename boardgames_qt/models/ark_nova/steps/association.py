"""The Association action: its four tasks and the donation."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, Side
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.gains import donate, hire, receive, take_tile
from boardgames_qt.models.ark_nova.ids import (
    DONATION,
    EXTRA_ACTION,
    EXTRA_HIRE,
    PARTNER_ZOOS,
    TASK_PARTNER_ZOO,
    TASK_PROJECT,
    TASK_REPUTATION,
    TASK_UNIVERSITY,
    WORKER,
    bonus_id,
)
from boardgames_qt.models.ark_nova.kinds import Move, Refusal, RuleBroken
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.requirements import donation_price, money_faults
from boardgames_qt.models.ark_nova.state import Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.base import Action, side_in_use, use_extra
from boardgames_qt.models.ark_nova.steps.supporting import support, support_faults, support_moves
from boardgames_qt.models.ark_nova.tiles import tile_faults, tile_moves
from boardgames_qt.models.core.values import Values

DONATE = Move("donate")
GAIN_REPUTATION = Move("task", WORKER, TASK_REPUTATION)
HIRE, OTHER_ACTION = Move("extra", EXTRA_HIRE), Move("extra", EXTRA_ACTION)
_WORKERS_NEEDED = {0: 1, 1: 2}  # by the own workers already there; with more the task is closed


def task_strength(zoo: Zoo, task: str) -> int:
    cheaper = zoo.perk("project_strength") if task == TASK_PROJECT else 0
    return cheaper or BOARD.association.task_strength[task]


def workers_needed(zoo: Zoo, task: str) -> int | None:
    return _WORKERS_NEEDED.get(zoo.at_work.count(task))


def _task_of(move: Move) -> str:
    if move.kind == "take":
        return TASK_PARTNER_ZOO if move.piece in PARTNER_ZOOS else TASK_UNIVERSITY
    return TASK_PROJECT if move.kind == "support" else move.place


def _extra_workers(zoo: Zoo, side: Side, task: str) -> range:
    """The numbers of further workers that could lower a task's strength; a move's amount."""
    if not side.worker_strength:
        return range(1)
    spare = zoo.free_workers - (workers_needed(zoo, task) or 0)
    return range(1 + max(0, min(spare, ceil(task_strength(zoo, task) / side.worker_strength))))


def _lowered(zoo: Zoo, side: Side, task: str, extra_workers: int) -> int:
    return max(0, task_strength(zoo, task) - extra_workers * side.worker_strength)


def _send_workers(play: Play, seat: int, task: str, extra_workers: int = 0) -> None:
    zoo = play.state.zoos[seat]
    workers = _WORKERS_NEEDED[zoo.at_work.count(task)] + extra_workers
    zoo.at_work += (task,) * workers
    play.tell("task", seat, task, task=task, workers=workers)


class AssociationAction(Action):
    """`done` holds the tasks performed, and the donation or what took its place."""

    decision = "association"

    def may_stop(self, frame: Frame) -> bool:
        return bool(frame.done or frame.extras)

    def _strength_left(self, frame: Frame) -> int:
        return frame.left if self.may_stop(frame) else frame.strength

    def could_go_on(self, state: State, frame: Frame) -> bool:
        return frame.upgraded and bool(frame.done) and not frame.extras

    def _worker_faults(self, zoo: Zoo, task: str, extra_workers: int = 0) -> Iterator[Refusal]:
        needed = workers_needed(zoo, task)
        if needed is None:
            yield Refusal("task_closed", marks=(task,))
        elif needed + extra_workers > zoo.free_workers:
            figures = {"needed": needed + extra_workers, "free": zoo.free_workers}
            yield Refusal("workers", figures, (task,))

    def _task_faults(
        self, zoo: Zoo, side: Side, frame: Frame, task: str, extra_workers: int = 0
    ) -> Iterator[Refusal]:
        if task in frame.done:
            yield Refusal("task_done", marks=(task,))
            return
        strength, left = _lowered(zoo, side, task, extra_workers), self._strength_left(frame)
        if strength > left:
            yield Refusal("strength", {"needed": strength, "strength": left}, (task,))
        yield from self._worker_faults(zoo, task, extra_workers)

    def _donation_timing_faults(self, frame: Frame) -> Iterator[Refusal]:
        if not frame.upgraded:
            yield Refusal("donation_needs_side_2")
        elif not frame.done:
            yield Refusal("donation_needs_task")
        elif DONATION in frame.done:
            yield Refusal("donated_already")

    def _donation_faults(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Refusal]:
        yield from self._donation_timing_faults(frame)
        yield from money_faults(
            zoo, donation_price(state, zoo, side_in_use(state, frame)), DONATION
        )

    def _extra_faults(self, zoo: Zoo, side: Side, frame: Frame, move: Move) -> Iterator[Refusal]:
        if side.instead_of_donation and move.piece == bonus_id(side.instead_of_donation):
            yield from self._donation_timing_faults(frame)
            return
        least = {HIRE: side.hire_from, OTHER_ACTION: side.other_action_from}.get(move, 0)
        if not least or (move == HIRE and zoo.workers == BOARD.most.workers):
            yield Refusal("no_extra")
        elif (left := self._strength_left(frame)) < least:
            yield Refusal("strength", {"needed": least, "strength": left}, (frame.action,))
        elif move == HIRE:
            yield from self._worker_faults(zoo, TASK_PROJECT)

    def _task_moves(
        self, state: State, zoo: Zoo, side: Side, frame: Frame, task: str
    ) -> Iterable[Move]:
        if task == TASK_REPUTATION:
            return [GAIN_REPUTATION]
        if task == TASK_PROJECT:
            return support_moves(state, zoo, frame)
        return tile_moves(state, zoo, task, task in side.from_supply)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        side = side_in_use(state, frame)
        for task in BOARD.association.task_strength if zoo.free_workers else ():
            for extra in _extra_workers(zoo, side, task):
                if not any(self._task_faults(zoo, side, frame, task, extra)):
                    moves = self._task_moves(state, zoo, side, frame, task)
                    yield from (replace(move, amount=extra) for move in moves) if extra else moves
        if frame.done and not any(self._donation_faults(state, zoo, frame)):
            yield DONATE
        if frame.alternative:
            for move in (HIRE, OTHER_ACTION, Move("extra", bonus_id(side.instead_of_donation))):
                if not any(self._extra_faults(zoo, side, frame, move)):
                    yield move

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, zoo = play.state, play.state.zoos[frame.seat]
        side = side_in_use(state, frame)
        if move == DONATE:
            frame.done += (DONATION,)
            donate(play, frame.seat, donation_price(state, zoo, side))
        elif move.kind == "extra":
            self._use_extra(play, frame, side, move)
        else:
            self._perform_task(play, frame, side, move)

    def _perform_task(self, play: Play, frame: Frame, side: Side, move: Move) -> None:
        seat, task = frame.seat, _task_of(move)
        spare = self._strength_left(frame) - _lowered(
            play.state.zoos[seat], side, task, move.amount
        )
        frame.left = spare if frame.upgraded else 0
        frame.done += (task,)
        _send_workers(play, seat, task, move.amount)
        if spare and side.spare_x_token:
            receive(play, seat, "x_token", side.spare_x_token, frame.alternative)
        if task == TASK_REPUTATION:
            receive(play, seat, "reputation", BOARD.association.task_reputation, task)
        elif task == TASK_PROJECT:
            support(play, seat, move)
        else:
            take_tile(play, seat, move.piece, task in side.from_supply)

    def _use_extra(self, play: Play, frame: Frame, side: Side, move: Move) -> None:
        """Each is the last thing that the action does."""
        seat, source = frame.seat, frame.alternative
        frame.left = 0
        use_extra(play, frame, move.piece)
        if move == HIRE:
            _send_workers(play, seat, TASK_PROJECT)
            hire(play, seat)
            play.state.zoos[seat].at_work += (TASK_PROJECT,)
        elif move == OTHER_ACTION:
            play.arise(seat, [Effect("extra_action", after=True, source=source)])
        else:
            frame.done += (DONATION,)
            play.arise(seat, [play.edition.bonus_effect(side.instead_of_donation, source)])

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        price = donation_price(state, zoo, side_in_use(state, frame))
        own = {"left": self._strength_left(frame), "donation": price}
        return {**super().details(state, zoo, frame), **own}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        if not frame.done:
            return frame.step
        kinds = {move.kind for move in self.moves(state, zoo, frame)}
        if "extra" in kinds and kinds <= {"extra", "donate"}:
            return "donate_or_card"
        if DONATION not in frame.done and kinds <= {"donate"}:
            return "donate"
        return "more_tasks" if "donate" in kinds else "another_task"

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        side = side_in_use(state, frame)
        extra = max(0, move.amount) if side.worker_strength else 0
        if move.kind == "donate":
            yield from self._donation_faults(state, zoo, frame)
        elif move.kind == "extra":
            yield from self._extra_faults(zoo, side, frame, move)
        elif move.kind == "take" and move.piece in zoo.edition.tiles:
            task = _task_of(move)
            yield from self._task_faults(zoo, side, frame, task, extra)
            yield from tile_faults(state, zoo, move.piece, task in side.from_supply)
        elif move.kind == "support":
            yield from self._task_faults(zoo, side, frame, TASK_PROJECT, extra)
            yield from support_faults(state, zoo, frame, move)
        elif move.kind == "task" and move.place in BOARD.association.task_strength:
            faults = list(self._task_faults(zoo, side, frame, move.place, extra))
            if not faults and move.place != TASK_REPUTATION:
                rule: RuleBroken = "pick_project" if move.place == TASK_PROJECT else "pick_tile"
                faults.append(Refusal(rule, marks=(move.place,)))
            yield from faults

    def obstacle(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Refusal]:
        if not zoo.free_workers:
            return [Refusal("no_worker", marks=(WORKER,))]
        return [Refusal("no_task", {"strength": frame.strength})]
