"""How a lesson directs each of Ark Nova's moves."""

from __future__ import annotations

from collections.abc import Callable

from boardgames_qt.models.ark_nova.ids import WORKER
from boardgames_qt.models.ark_nova.kinds import Move, MoveKind
from boardgames_qt.models.ark_nova.measures import MEASURES
from boardgames_qt.views.ark_nova.table import ArkNovaTable
from boardgames_qt.views.ark_nova.tabs import Tab
from boardgames_qt.views.lessons.tutor import Direction, Tutor, correct_picks, press, start_again
from boardgames_qt.views.table.sprite_ids import own

_MADE_IN_TWO_STEPS: tuple[MoveKind, ...] = ("support", "x_token")


def _direct(table: ArkNovaTable, move: Move) -> Direction:
    if table.draft.get().is_halfway and move.kind not in _MADE_IN_TWO_STEPS:
        return start_again(table)
    direct = _DIRECTIONS.get(move.kind)
    direction = direct(table, move) if direct else press(table, move.kind)
    return direction or start_again(table)


def _own(table: ArkNovaTable, name: str) -> str:
    return own(table.controls.seat, name)


def _point(
    table: ArkNovaTable, how: str, move: Move, id_: str, tab: Tab = "association", drag: bool = True
) -> Direction:
    """At the piece, or else at the tab that brings it forward."""
    sprites = table.places.sprites
    if id_ in sprites:
        words = table.tr_(f"ark_nova_lessons.do.{how}", piece=move.piece)
        return Direction(words, [id_], move if drag else None)
    # A roomy table has no tab for the boards: a second click puts a panel away.
    to_click = f"tab:{tab}" if f"tab:{tab}" in sprites else f"tab:{table.tabs.front()}"
    return Direction(table.tr_("ark_nova_lessons.do.tab"), [to_click])


def _action(table: ArkNovaTable, move: Move) -> Direction | None:
    draft = table.draft.get()
    card = _own(table, move.piece)
    laid = draft.x_tokens.get(move.piece, 0)
    if draft.is_halfway or laid > move.amount:
        return None
    if laid < move.amount:
        return _point(table, "add_x", move, f"{card}:add_x", drag=False)
    return _point(table, "action", move, card, drag=False)


def _x_token(table: ArkNovaTable, move: Move) -> Direction | None:
    if not table.draft.get().is_passing:
        return press(table, "pass")
    return _point(table, "action", move, _own(table, move.piece), drag=False)


def _build(table: ArkNovaTable, move: Move) -> Direction:
    return _point(table, "build", move, f"shape:{move.piece}", "buildings")


def _play(table: ArkNovaTable, move: Move) -> Direction:
    is_animal = move.piece in table.controls.view.edition.animals
    return _point(table, "animal" if is_animal else "sponsor", move, move.piece)


def _take(table: ArkNovaTable, move: Move) -> Direction:
    if move.piece in table.controls.view.edition.tiles:
        return _point(table, "tile", move, move.piece)
    return _point(table, "draw" if move.piece == "deck" else "card", move, move.piece)


def _task(table: ArkNovaTable, move: Move) -> Direction:
    at_work = table.controls.view.zoos[table.controls.seat].at_work
    if move.place not in table.places.sprites:
        return _point(table, "task", move, move.place)
    return _point(table, "task", move, _own(table, f"worker:{len(at_work)}"))


def _support(table: ArkNovaTable, move: Move) -> Direction | None:
    draft, view = table.draft.get(), table.controls.view
    if draft.supports:
        is_wanted = any(way.move == move for way in draft.supports)
        animal = Move("pick", move.picks[0] if move.picks else "")
        return _point(table, "release", animal, animal.piece, "offer", False) if is_wanted else None
    project = move.place.partition("/")[0]
    is_posted = any(posted.card == project for posted in view.base_projects + view.played_projects)
    if draft.is_passing or draft.is_selling or draft.project not in ("", project):
        return None
    if not is_posted and not draft.project:
        return _point(table, "project", Move("support", project), project)
    if move.place not in table.places.sprites:
        return _point(table, "support", move, move.place)
    return _point(
        table, "support", Move("support", move.piece, move.place), _own(table, move.piece)
    )


def _pick(table: ArkNovaTable, move: Move) -> Direction | None:
    picking = correct_picks(table, table.draft.get().picks, move.picks)
    if picking and picking.pieces[0] not in table.places.sprites:
        return _point(table, "choose", move, picking.pieces[0], "offer")
    return picking or press(table, "pick")


def _choose(table: ArkNovaTable, move: Move) -> Direction | None:
    if move.piece == WORKER:
        return press(table, "choose")
    ids = f"offer:{move.piece}", move.piece, _own(table, move.piece)
    id_ = next((id_ for id_ in ids if id_ in table.places.sprites), ids[0])
    return _point(table, "choose", move, id_, "offer", drag=False)


_DIRECTIONS: dict[MoveKind, Callable[[ArkNovaTable, Move], Direction | None]] = {
    "action": _action,
    "x_token": _x_token,
    "build": _build,
    "play": _play,
    "take": _take,
    "snap": _take,
    "task": _task,
    "support": _support,
    "pick": _pick,
    "choose": _choose,
}

TUTOR = Tutor(MEASURES, _direct)
