"""Moving a worker, a tile or a left-edge token."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QSizeF

from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.ids import (
    PARTNER_ZOOS,
    TASK_PARTNER_ZOO,
    TASK_PROJECT,
    TASK_REPUTATION,
    WORKER,
)
from boardgames_qt.models.ark_nova.kinds import Move, StepKind, step_of
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot, whole_zoo
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.table.sprite import Grabbed

_ACTION = "association"
_FREE_TILES: tuple[StepKind, ...] = ("partner_zoo", "university")


def _task_ways(mover: Mover, task: str) -> list[Way]:
    """None for a tile that comes as a bonus, since that takes no worker."""
    if mover.tabs.step in _FREE_TILES:
        return []
    if task in (TASK_REPUTATION, TASK_PROJECT):
        return mover.choices.within(_ACTION, "task" if task == TASK_REPUTATION else "support")
    tiles = PARTNER_ZOOS if task == TASK_PARTNER_ZOO else mover.edition.university_tiles
    return [way for way in mover.choices.within(_ACTION, "take") if way.move.piece in tiles]


def grab_worker(mover: Mover, number: int) -> Grabbed:
    spots = []
    decoys = []
    for task, rect in mover.places.association.tasks.items():
        ways = _task_ways(mover, task)
        if not ways:
            decoys.append(mover.decoy(_ACTION, Move("task", WORKER, task), rect))
        elif task == TASK_REPUTATION:
            spots.append(Spot(task, rect, ways[0], note=""))
        else:
            spots.append(Spot(task, rect, drop=partial(mover.revise, task=task)))
    if not spots:
        return mover.objection_to(_ACTION, Move("task", WORKER, TASK_REPUTATION))
    mover.tabs.show("association")
    # A worker that is put on a project must not slip to the task beneath it.
    open_levels = {way.move.place for way in _task_ways(mover, TASK_PROJECT)}
    for level, rect in mover.places.levels.items():
        if level in open_levels:
            spots.append(Spot(level, rect, drop=partial(mover.revise, task=TASK_PROJECT)))
        else:
            decoys.append(mover.decoy(_ACTION, Move("support", mover.next_token, level), rect))
    return MoveCarry(mover, mover.own_sprite(f"worker:{number}"), spots, decoys)


def take_tile(mover: Mover, tile: str) -> None:
    mover.play(mover.choices.within(_ACTION, "take", tile)[0])


def grab_tile(mover: Mover, tile: str) -> Grabbed:
    ways = mover.choices.within(_ACTION, "take", tile)
    if not ways:
        return mover.objection_to(_ACTION, Move("take", tile))
    if tile in PARTNER_ZOOS:
        space = mover.own_sprite(f"partner_zoo:{len(mover.zoo.partners)}").rect
    else:
        space = mover.own_sprite(f"university:{len(mover.zoo.universities)}").rect
    spots = [
        Spot("space", space, ways[0], note=""),
        whole_zoo(mover.places, ways[0], mover.say("tile")),
    ]
    return MoveCarry(mover, mover.places.sprites[tile], spots, size=space.size())


def grab_token(mover: Mover, token: str) -> Grabbed:
    decision = mover.decision
    if decision is None or (
        decision.kind != "action" and step_of(decision) != "association_action"
    ):
        return mover.objection_to(_ACTION, Move("support", token))
    mover.tabs.show("association")
    mover.revise(supports=())
    ways = mover.choices.within(_ACTION, "support", token)
    spots = []
    decoys = []
    for level, rect in mover.places.levels.items():
        if here := [way for way in ways if way.move.place == level]:
            spots.append(_level_spot(mover, level, here))
        else:
            decoys.append(mover.decoy(_ACTION, Move("support", token, level), rect))
    return MoveCarry(mover, mover.own_sprite(token), spots, decoys, QSizeF(26, 26))


def _level_spot(mover: Mover, level: str, ways: list[Way]) -> Spot:
    rect = mover.places.levels[level]
    if len(ways) > 1:
        return Spot(level, rect, drop=partial(_ask_which, mover, ways))
    is_release = mover.edition.projects[level.partition("/")[0]].kind == "release"
    picks = list(ways[0].move.picks)
    note = mover.say("releases" if is_release else "markers", cards=picks) if picks else ""
    return Spot(level, rect, ways[0], note=note)


def _ask_which(mover: Mover, ways: list[Way]) -> None:
    mover.revise(supports=tuple(ways))
    mover.tabs.show("offer")


def donate(mover: Mover) -> None:
    if mover.choices.now("donate"):
        mover.controls.submit(Move("donate"))
    else:
        mover.controls.show(mover.objection_to(_ACTION, Move("donate")))
