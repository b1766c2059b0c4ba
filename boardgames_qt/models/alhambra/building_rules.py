"""The five tests that a palace must pass after every change, and what is at fault if not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

from boardgames_qt.models.alhambra.kinds import Refusal, RuleBroken
from boardgames_qt.models.alhambra.palace import (
    ORIGIN,
    Cell,
    Layout,
    beside,
    cell_id,
    segment_id,
    walls_of,
)

RULES_IN_ORDER = ("occupied", "not_adjacent", "wall_mismatch", "unreachable", "hole")


def _flood(start: Cell, passable: Callable[[Cell, int], bool]) -> set[Cell]:
    reached, edge = {start}, [start]
    while edge:
        cell = edge.pop()
        for side in range(4):
            if (other := beside(cell, side)) not in reached and passable(cell, side):
                reached.add(other)
                edge.append(other)
    return reached


def _refuse(rule: RuleBroken, cells: Iterable[Cell]) -> Refusal:
    marks = tuple(map(cell_id, sorted(cells)))
    return Refusal(rule, {"count": len(marks)}, marks)


def fault_in(layout: Layout) -> Refusal | None:
    uses = Counter([ORIGIN, *((x, y) for x, y, _ in layout)])
    if shared := [cell for cell, count in uses.items() if count > 1]:
        return _refuse("occupied", shared)

    walls = {ORIGIN: 0, **{(x, y): walls_of(tile) for x, y, tile in layout}}

    def joined(cell: Cell, side: int) -> bool:
        return beside(cell, side) in walls

    def walled(cell: Cell, side: int) -> bool:
        return bool(walls[cell] >> side & 1)

    if apart := walls.keys() - _flood(ORIGIN, joined):
        return _refuse("not_adjacent", apart)
    if clashes := [
        segment_id((cell, side))
        for cell in walls
        for side in range(4)
        if joined(cell, side) and walled(cell, side) and not walled(beside(cell, side), side ^ 2)
    ]:
        return Refusal("wall_mismatch", {"count": len(clashes)}, tuple(clashes))
    if cut_off := walls.keys() - _flood(ORIGIN, lambda c, s: joined(c, s) and not walled(c, s)):
        return _refuse("unreachable", cut_off)

    xs, ys = zip(*walls, strict=True)
    box = {(x, y) for x in range(min(xs) - 1, max(xs) + 2) for y in range(min(ys) - 1, max(ys) + 2)}
    empty = box - walls.keys()
    if holes := empty - _flood(min(box), lambda cell, side: beside(cell, side) in empty):
        return _refuse("hole", holes)
    return None
