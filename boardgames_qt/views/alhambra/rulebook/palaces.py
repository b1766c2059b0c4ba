"""Diagrams of palaces.

A palace is written as rows of tile ids, with `.` for an empty cell. The tile after `*` is the one
that is being built or moved.
"""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.alhambra.building_rules import fault_in
from boardgames_qt.models.alhambra.components import FINAL_SCORING, FOUNTAIN
from boardgames_qt.models.alhambra.kinds import Move, Refusal
from boardgames_qt.models.alhambra.palace import Cell, Layout, cell_id, palace_of
from boardgames_qt.models.alhambra.position_file import read_tile
from boardgames_qt.models.alhambra.scoring import WALL, Scoring, hold_scoring
from boardgames_qt.models.alhambra.state import RESERVE
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.alhambra.art import Frame, Ground, TileArt
from boardgames_qt.views.alhambra.majority_table import Style, majority_table
from boardgames_qt.views.alhambra.palace_board import PalaceBoard
from boardgames_qt.views.alhambra.rulebook.pieces import tile_on_plinth
from boardgames_qt.views.rulebook.figures import Diagram, verdict_of
from boardgames_qt.views.rulebook.scene import (
    INK,
    Scene,
    above,
    beside,
    bounds_of,
    in_sequence,
    named,
    piece,
    scene_of,
)
from boardgames_qt.views.table.arts import Halo, SeatName
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.theme import BAD

_CELL = 52
_RIM = 12
_TABLE_STYLE = Style("example", z=0, text=14, name_width=44, head=42, row=28)
_TABLE_WIDTH = 540


class _Plan(NamedTuple):
    layout: Layout
    starred: Cell | None


def _read(rows: Node) -> _Plan:
    cells = {
        (x, y): Node(word, row.file, row.line, row.path)
        for y, row in enumerate(rows.items())
        for x, word in enumerate(row.text().split())
        if word != "."
    }
    fountain = next((cell for cell, word in cells.items() if word.value == FOUNTAIN), None)
    if fountain is None:
        raise rows.error("missing_key", word=FOUNTAIN)
    del cells[fountain]
    layout = []
    starred = None
    for (x, y), word in cells.items():
        cell = (x - fountain[0], y - fountain[1])
        if word.text().startswith("*"):
            starred = cell
            word.value = word.text().removeprefix("*")
        layout.append((*cell, read_tile(word)))
    return _Plan(tuple(sorted(layout)), starred)


def _drawn(plan: _Plan, refusal: Refusal | None = None, with_wall: bool = False) -> Scene:
    tiles = {(0, 0): FOUNTAIN, **{(x, y): tile for x, y, tile in plan.layout}}
    board = PalaceBoard(QRectF(0, 0, 20 * _CELL, 20 * _CELL), tiles, _CELL)
    sprites = [Sprite(tile, TileArt(tile), board.rect_of(cell), 1) for cell, tile in tiles.items()]
    sprites.append(Sprite("ground", Ground(plain=True), inset(bounds_of(sprites), -_RIM)))
    if plan.starred:
        sprites.append(Sprite("new", Frame(), inset(board.rect_of(plan.starred), -1.5), 2))
    for spot in filter(None, map(board.rect_of_mark, refusal.marks if refusal else ())):
        sprites.append(Sprite("fault", Halo(BAD, wash=0.4), spot, 3))
    if with_wall:
        sprites += board.wall(palace_of(plan.layout), "wall", 3)
    return scene_of(sprites)


def palace(subject: Node, tr: Narrator) -> Diagram:
    plan = _read(subject)
    fault = fault_in(plan.layout)
    return Diagram(_drawn(plan, fault), verdict=verdict_of(fault))


def _read_legal(rows: Node) -> _Plan:
    plan = _read(rows)
    if fault := fault_in(plan.layout):
        raise rows.error("bad_data", reason=fault.rule)
    return plan


def wall(subject: Node, tr: Narrator) -> Diagram:
    plan = _read_legal(subject)
    scored = hold_scoring(FINAL_SCORING, [plan.layout], None)
    values = {"length": scored.counts[WALL][0], "points": scored.points[WALL][0]}
    return Diagram(_drawn(plan, with_wall=True), values)


def redesign(subject: Node, tr: Narrator) -> Diagram:
    """The starred tile is taken out, or swapped for the one in `reserve`."""
    fields = subject.fields(required=("palace",), optional=("reserve",))
    plan = _read_legal(fields["palace"])
    assert plan.starred is not None
    state, _ = RULES.start(3, {}, 0)
    state.palaces[state.seat] = plan.layout
    if "reserve" in fields:
        tile = read_tile(fields["reserve"])
        state.reserves[state.seat] = (tile,)
        move = Move("swap", tile, cell_id(plan.starred))
    else:
        move = Move("remove", palace_of(plan.layout).tiles[plan.starred], RESERVE)
    refusal = RULES.check(state, move)
    reserve = named(tile_on_plinth(move.piece, _CELL), tr("alhambra_rulebook.reserve"), 64)
    ends = [_drawn(plan, refusal), reserve]
    scene = in_sequence(*(reversed(ends) if move.kind == "swap" else ends), gap=3)
    return Diagram(scene, verdict=verdict_of(refusal))


def _scored(subject: Node) -> tuple[list[_Plan], Scoring]:
    fields = subject.fields(required=("number", "palaces"))
    plans = [_read_legal(rows) for rows in fields["palaces"].items()]
    number = fields["number"].integer(1, FINAL_SCORING)
    return plans, hold_scoring(number, [plan.layout for plan in plans], None)


def scored_palaces(subject: Node, tr: Narrator) -> Diagram:
    plans, _ = _scored(subject)
    owned = (
        above(
            piece(SeatName(seat, tr.names[seat], INK, 15, True), 44, 20), _drawn(plan, None, True)
        )
        for seat, plan in enumerate(plans)
    )
    return Diagram(beside(*owned, align=0))


def scoring(subject: Node, tr: Narrator) -> Diagram:
    """The table's own majority table. A caption may use `<part>_<seat>` and `total_<seat>`."""
    plans, scored = _scored(subject)
    area = QRectF(0, 0, _TABLE_WIDTH, _TABLE_STYLE.height(len(plans)))
    values: dict[str, int] = {}
    for seat, name in enumerate(tr.names[: len(plans)]):
        figures = {**scored.parts(seat), "total": scored.total(seat)}
        values |= {f"{part}_{name.lower()}": points for part, points in figures.items()}
    return Diagram(scene_of(majority_table(area, scored, [scored], tr, _TABLE_STYLE)), values)
