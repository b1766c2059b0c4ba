"""What moving a worker, a tile or a left-edge token means. The rules judge every one of them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSizeF

from boardgames_qt.models.ark_nova.cards import PROJECTS
from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.ids import (
    PARTNER_ZOOS,
    TASK_PARTNER_ZOO,
    TASK_PROJECT,
    TASK_REPUTATION,
    UNIVERSITIES,
    WORKER,
)
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.views.ark_nova.carrying import MoveCarry, Spot, Wrong, whole_zoo
from boardgames_qt.views.table.carry import Carry, Objection
from boardgames_qt.views.table.sprite import Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_ACTION = "association"


def task_ways(table: ArkNovaTable, task: str) -> list[Way]:
    """None for a tile that comes as a bonus, since that takes no worker."""
    if table.about in ("partner_zoo", "university"):
        return []
    if task in (TASK_REPUTATION, TASK_PROJECT):
        return table.choices.within(_ACTION, "task" if task == TASK_REPUTATION else "support")
    tiles = PARTNER_ZOOS if task == TASK_PARTNER_ZOO else UNIVERSITIES
    return [way for way in table.choices.within(_ACTION, "take") if way.move.piece in tiles]


def grab_worker(table: ArkNovaTable, worker: Sprite) -> Carry | Objection:
    spots, wrongs = [], []
    for task, rect in table.association.tasks.items():
        ways = task_ways(table, task)
        if not ways:
            why = partial(table.choices.refusal, _ACTION, Move("task", WORKER, task))
            wrongs.append(Wrong(rect, why))
        elif task == TASK_REPUTATION:
            spots.append(Spot(task, rect, ways[0], note=""))
        else:
            spots.append(Spot(task, rect, drop=partial(_send_ahead, table, task)))
    if not spots:
        return table.objection_to(_ACTION, Move("task", WORKER, TASK_REPUTATION))
    table.show_tab("association")
    return MoveCarry(table, worker, spots, wrongs)


def _send_ahead(table: ArkNovaTable, task: str) -> None:
    table.draft.task = task


def grab_tile(table: ArkNovaTable, tile: Sprite) -> Carry | Objection:
    ways = table.choices.within(_ACTION, "take", tile.id)
    if not ways:
        return table.objection_to(_ACTION, Move("take", tile.id))
    space = table.home.next_partner if tile.id in PARTNER_ZOOS else table.home.next_university
    zoo = whole_zoo(table, ways[0], table.tr_("ark_nova_table.carry.tile"))
    return MoveCarry(table, tile, [Spot("space", space, ways[0], note=""), zoo], size=space.size())


def grab_token(table: ArkNovaTable, token: str, sprite: Sprite) -> Carry | Objection:
    decision = table.session.decision
    if decision is None or (decision.kind != "action" and table.about != "association_action"):
        return table.objection_to(_ACTION, Move("support", token))
    table.draft.supports = []
    table.show_tab("association")
    ways, spots, wrongs = table.choices.within(_ACTION, "support", token), [], []
    for level, rect in table.association.levels.items():
        if here := [way for way in ways if way.move.place == level]:
            spots.append(_level_spot(table, level, here))
        else:
            why = partial(table.choices.refusal, _ACTION, Move("support", token, level))
            wrongs.append(Wrong(rect, why))
    return MoveCarry(table, sprite, spots, wrongs, QSizeF(26, 26))


def _level_spot(table: ArkNovaTable, level: str, ways: list[Way]) -> Spot:
    rect, picks, tr = table.association.levels[level], ways[0].move.picks, table.tr_
    is_release = PROJECTS[level.partition("/")[0]].kind == "release"
    if len(ways) > 1:
        return Spot(level, rect, drop=partial(_ask_which, table, ways))
    key = "ark_nova_table.carry.releases" if is_release else "ark_nova_table.carry.markers"
    return Spot(level, rect, ways[0], note=tr(key, cards=list(picks)) if picks else "")


def _ask_which(table: ArkNovaTable, ways: list[Way]) -> None:
    table.draft.supports = ways
    table.show_tab("offer")
