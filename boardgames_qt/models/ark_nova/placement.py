"""Where a building may go, and why it may not."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from boardgames_qt.models.ark_nova.board import BOARD, BuildingKind
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.kinds import Move, Refusal, RuleBroken
from boardgames_qt.models.ark_nova.maps import BORDER, GRID, ZooMap, cells_of, place_id
from boardgames_qt.models.ark_nova.state import Zoo, without
from boardgames_qt.models.core.hexgrid import Offset, cells_in, mask_of

_CELLS = range(len(GRID.names))
# How much rock and water a building may cover. With "any", it need not touch them either.
_Leave = Literal["none", "one_cell", "any"]
_Ground = tuple[Edition, str, str, bool, _Leave]  # the parameters of `_on_terrain`


class Placement(NamedTuple):
    cells: int
    around: int
    move: Move


@cache
def around(cells: int) -> int:
    """The cells that touch one building."""
    return GRID.around(cells)


@cache
def _too_close_to_kiosk(cells: int) -> int:
    kiosk = cells.bit_length() - 1
    return mask_of(cell for cell in _CELLS if GRID.distance(kiosk, cell) < BOARD.kiosk_distance)


def placements(kind: str, edition: Edition = BASE) -> dict[int, Placement]:
    """Every way to lay a kind of building on a bare grid, by the cells that it covers."""
    return _placements(kind, edition.buildings[kind].shape)


@cache
def _placements(kind: str, shape: tuple[Offset, ...]) -> dict[int, Placement]:
    masks = GRID.masks_of(shape)
    return {m: Placement(m, around(m), Move("build", kind, place_id(m))) for m in masks}


def _leave(zoo: Zoo, over_terrain: bool) -> _Leave:
    return "any" if zoo.perk("ignore_terrain") else "one_cell" if over_terrain else "none"


def _terrain_faults(
    layout: ZooMap, kind: BuildingKind, cells: int, build_2: bool, leave: _Leave, buried: int = 0
) -> Iterator[Refusal]:
    """`buried` is the rock and water that no longer count."""
    if kind.on_water:
        if cells & ~layout.water:
            yield _at("not_on_water", cells & ~layout.water)
    elif leave != "any":
        if leave == "one_cell" and (cells & ~layout.land).bit_count() > 1:
            yield _at("one_terrain_cell", cells & ~layout.land)
        for name, terrain, wanted in (
            ("rock", layout.rock, kind.rock),
            ("water", layout.water, kind.water),
        ):
            if cells & terrain and leave == "none":
                yield _at("on_terrain", cells & terrain, terrain=name)
            if (around(cells) & terrain & ~buried).bit_count() < wanted:
                yield _at("needs_terrain", cells, terrain=name, n=wanted)
    if not build_2 and cells & layout.needs_build_2:
        yield _at("cell_needs_build_2", cells & layout.needs_build_2)
    if (cells & BORDER).bit_count() < kind.border:
        yield _at("needs_border", cells & ~BORDER, n=kind.border)


def _at(rule: RuleBroken, cells: int, **values: object) -> Refusal:
    names = GRID.names_in(cells)
    return Refusal(rule, {"cells": names, **values}, tuple(names))


@cache
def _on_terrain(
    edition: Edition, map_id: str, kind: str, build_2: bool, leave: _Leave
) -> tuple[Placement, ...]:
    layout = edition.map_of(map_id)
    building = edition.buildings[kind]
    barred = ~layout.land if leave == "none" and not building.on_water else 0
    return tuple(
        placement
        for cells, placement in placements(kind, edition).items()
        if not cells & barred and not any(_terrain_faults(layout, building, cells, build_2, leave))
    )


@lru_cache(maxsize=256)  # most turns build nothing, and every choice of action asks again
def _on_free_cells(ground: _Ground, covered: int, blocked: int) -> tuple[Placement, ...]:
    edition, _, kind, _, _ = ground
    options = _on_terrain(*ground)
    if edition.buildings[kind].detached:
        return tuple([p for p in options if not p[0] & blocked])
    if not covered:
        return tuple([p for p in options if p[0] & BORDER])
    return tuple([p for p in options if p[1] & covered and not p[0] & blocked])


def _fitting(
    zoo: Zoo, kind: str, covered: int, over_terrain: bool = False
) -> tuple[Placement, ...]:
    edition = zoo.edition
    building = edition.buildings[kind]
    blocked = covered
    if building.group == "kiosk":
        for standing in zoo.buildings:
            if standing.kind == kind:
                blocked |= _too_close_to_kiosk(standing.cells)
    elif building.group == "special" and any(b.kind == kind for b in zoo.buildings):
        return ()
    build_2, leave = zoo.side_two("build"), _leave(zoo, over_terrain)
    places = _on_free_cells((edition, zoo.map, kind, build_2, leave), covered, blocked)
    if (building.rock or building.water) and (buried := covered & ~zoo.flooded & ~zoo.layout.land):
        return tuple(
            place
            for place in places
            if not any(_terrain_faults(zoo.layout, building, place.cells, build_2, leave, buried))
        )
    return places


def _room_for(zoo: Zoo, kinds: tuple[str, ...], covered: int) -> bool:
    """Whether these buildings, the last one first, can all still be placed."""
    return not kinds or any(
        _room_for(zoo, kinds[:-1], covered | p.cells) for p in _fitting(zoo, kinds[-1], covered)
    )


def legal_places(zoo: Zoo, kind: str, over_terrain: bool = False) -> list[Placement]:
    """By the placement rules alone. A place must leave room for a unique building still owed.

    With `over_terrain`, one of its cells may be rock or water.
    """
    places = _fitting(zoo, kind, zoo.covered, over_terrain)
    if owed := without(zoo.unplaced, kind):
        return [p for p in places if _room_for(zoo, owed, zoo.covered | p.cells)]
    return list(places)


def may_cover(zoo: Zoo, cell: int) -> bool:
    """Whether a building beside this one cell may grow onto it."""
    layout = zoo.layout
    barred = zoo.covered if zoo.side_two("build") else zoo.covered | layout.needs_build_2
    if not zoo.perk("ignore_terrain"):
        barred |= ~layout.land
    return not cell & barred and _room_for(zoo, zoo.unplaced, zoo.covered | cell)


def placement_faults(zoo: Zoo, kind: str, place: str, over_terrain: bool = False) -> list[Refusal]:
    """Every placement rule that this breaks, each marking the cells at fault."""
    building = zoo.edition.buildings[kind]
    cells = cells_of(place)
    if cells is None:
        strays = [name for name in place.split("+") if name not in GRID.cell_named]
        return [Refusal("off_map", {"cells": strays}, tuple(strays))]
    if cells not in placements(kind, zoo.edition):
        return [_at("bad_shape", cells, kind=kind)]
    faults = [_at("overlap", cells & zoo.covered)] if cells & zoo.covered else []
    leave, buried = _leave(zoo, over_terrain), zoo.covered & ~zoo.flooded
    faults += _terrain_faults(zoo.layout, building, cells, zoo.side_two("build"), leave, buried)
    if not building.detached:
        if not zoo.covered and not cells & BORDER:
            faults.append(_at("not_on_border", cells))
        elif zoo.covered and not (around(cells) | cells) & zoo.covered:
            faults.append(_at("not_adjacent", cells))
    for twin in (standing for standing in zoo.buildings if standing.kind == kind):
        if building.group == "special":
            faults.append(_at("one_per_zoo", twin.cells, kind=kind))
        elif building.group == "kiosk" and cells & _too_close_to_kiosk(twin.cells):
            faults.append(_at("kiosk_too_close", twin.cells))
            break
    owed = without(zoo.unplaced, kind)
    if not faults and not _room_for(zoo, owed, zoo.covered | cells):
        faults.append(_at("blocks_unique", cells, kind=owed[-1]))
    return faults


def touching(zoo: Zoo, cells: int, terrain: int) -> int:
    """How many different cells of a terrain a building touches. Covered ones no longer count.

    The water under the tunnel does, for the tunnel too.
    """
    near = around(cells)
    return ((near & ~zoo.covered | (near | cells) & zoo.flooded) & terrain).bit_count()


def bonuses_under(layout: ZooMap, cells: int) -> dict[str, str]:
    """The placement bonuses on these cells, by cell name."""
    return {GRID.names[c]: layout.bonuses[c] for c in cells_in(cells & layout.bonus_cells)}
