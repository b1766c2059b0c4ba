"""Moving a worker, a tile or a left-edge token."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSizeF

from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.ids import (
    EXTRA_HIRE,
    PARTNER_ZOOS,
    TASK_PARTNER_ZOO,
    TASK_PROJECT,
    TASK_REPUTATION,
    WORKER,
)
from boardgames_qt.models.ark_nova.kinds import Move, MoveKind, step_of
from boardgames_qt.views.ark_nova.gestures.move_carry import MoveCarry, Spot, whole_zoo
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.zones.boards import FREE_TILES
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.sprite import Grabbed

_ACTION = "association"


def _thriftiest(mover: Mover, ways: list[Way]) -> list[Way]:
    """Of the ways that differ only in extra workers, the one nearest to what the player asked.

    Unasked, it is the fewest that will do without a further X-token.
    """

    def outlay(way: Way) -> tuple[int, int, int]:
        return max(mover.draft.extra_workers - way.move.amount, 0), way.x_tokens, way.move.amount

    best: dict[Move, Way] = {}
    for way in sorted(ways, key=outlay):
        best.setdefault(replace(way.move, amount=0), way)
    return list(best.values())


def _ways(mover: Mover, kind: MoveKind, piece: str | None = None) -> list[Way]:
    return _thriftiest(mover, mover.choices.within(_ACTION, kind, piece))


def _note(mover: Mover, way: Way, *notes: str) -> str:
    extra = way.move.amount
    workers = mover.controls.tr("ark_nova_zoo.carry.extra_workers", n=extra) if extra else ""
    return " · ".join(filter(None, [*notes, workers]))


def _task_ways(mover: Mover, task: str) -> list[Way]:
    """None for a tile that comes as a bonus, since that takes no worker."""
    if mover.tabs.step in FREE_TILES:
        return []
    if task in (TASK_REPUTATION, TASK_PROJECT):
        return _ways(mover, "task" if task == TASK_REPUTATION else "support")
    tiles = PARTNER_ZOOS if task == TASK_PARTNER_ZOO else mover.edition.university_tiles
    return [way for way in _ways(mover, "take") if way.move.piece in tiles]


def gain_reputation(mover: Mover) -> None:
    mover.play(_task_ways(mover, TASK_REPUTATION)[0])


def grab_worker(mover: Mover, number: int) -> Grabbed:
    spots = []
    decoys = []
    for task, rect in mover.places.association.tasks.items():
        ways = _task_ways(mover, task)
        if not ways:
            decoys.append(mover.decoy(_ACTION, Move("task", WORKER, task), rect))
        elif task == TASK_REPUTATION:
            spots.append(Spot(task, rect, ways[0], note=_note(mover, ways[0])))
        else:
            spots.append(Spot(task, rect, drop=partial(mover.revise, task=task)))
    for way in mover.choices.within(_ACTION, "extra", EXTRA_HIRE):
        waiting = mover.own_sprite(f"waiting:{mover.zoo.workers}").rect
        note = mover.controls.tr.piece(EXTRA_HIRE)
        spots.append(Spot(EXTRA_HIRE, waiting, way, note=note))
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


def grab_worker_back(mover: Mover, task: str, number: int) -> Grabbed:
    (way,) = mover.choices.now("choose", task)
    caption = mover.controls.tr("ark_nova_zoo.carry.recall")
    spot = Spot("zoo", mover.places.zoo.area, way, caption=caption)
    return MoveCarry(mover, mover.own_sprite(f"worker:{number}"), [spot])


def toggle_universities(mover: Mover) -> None:
    mover.revise(shows_universities=not mover.draft.shows_universities)


def grab_university_stack(mover: Mover) -> Grabbed:
    mover.revise(shows_universities=True)
    return Objection(mover.controls.tr("ark_nova_zoo.association.pick_university"))


def take_tile(mover: Mover, tile: str) -> None:
    mover.play(_ways(mover, "take", tile)[0])


def grab_tile(mover: Mover, tile: str) -> Grabbed:
    ways = _ways(mover, "take", tile)
    if not ways:
        return mover.objection_to(_ACTION, Move("take", tile))
    if tile in PARTNER_ZOOS:
        space = mover.own_sprite(f"partner_zoo:{len(mover.zoo.partners)}").rect
    else:
        space = mover.own_sprite(f"university:{len(mover.zoo.universities)}").rect
    note = _note(mover, ways[0])
    spots = [
        Spot("space", space, ways[0], note=note),
        whole_zoo(mover.places, ways[0], mover.say("tile"))._replace(note=note),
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
    ways = _ways(mover, "support", token)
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
    picks = ways[0].move.picks
    notes = []
    if cards := [pick for pick in picks if pick in mover.edition.cards]:
        notes.append(mover.say("releases" if is_release else "markers", cards=cards))
    if len(cards) < len(picks):
        notes.append(mover.controls.tr("ark_nova_zoo.carry.icon_tile"))
    return Spot(level, rect, ways[0], note=_note(mover, ways[0], *notes))


def _ask_which(mover: Mover, ways: list[Way]) -> None:
    mover.revise(supports=tuple(ways))
    mover.tabs.show("offer")


def support_with(mover: Mover, piece: str) -> None:
    """One more of the animal, markers or tile that a level takes; the last makes the move."""
    ways = tuple(way for way in mover.draft.supports if piece in way.move.picks)
    if len(ways) == 1:
        mover.play(ways[0])
    else:
        mover.revise(supports=ways)


def donate(mover: Mover) -> None:
    if mover.choices.now("donate"):
        mover.controls.submit(Move("donate"))
    else:
        mover.controls.show(mover.objection_to(_ACTION, Move("donate")))
