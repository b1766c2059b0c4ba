"""A palace's shape in a few figures: its wall, and its room to grow."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from boardgames_qt.models.alhambra.components import TILES
from boardgames_qt.models.alhambra.footprint import Footprint
from boardgames_qt.models.alhambra.palace import Cell, Layout, palace_of

_TILES_BY_WALLS = tuple(Counter(tile.walls for tile in TILES.values()).items())
_NEXT_OPENING = 0.7  # what a further opening is worth, against the one before


class Ground(NamedTuple):
    wall: float
    loose_wall: float  # outer segments that may yet join the longest wall
    fit: float  # the share of all tiles that have a place
    room: float  # from 0, with no opening, towards 1
    walled_in: float  # near 0 until few tiles fit, and 1 when none does


def _ground(footprint: Footprint) -> Ground:
    longest, segments = footprint.outer_wall()
    fit = sum([count for walls, count in _TILES_BY_WALLS if footprint.places(walls)]) / len(TILES)
    room = 1 - _NEXT_OPENING ** footprint.openings.bit_count()
    return Ground(longest, segments - longest, fit, room, (1 - fit) ** 3)


@lru_cache(maxsize=1024)
def ground_of(layout: Layout) -> Ground:
    return _ground(palace_of(layout).footprint)


@lru_cache(maxsize=4096)
def extensions(layout: Layout, walls: int) -> tuple[tuple[Cell, Ground], ...]:
    """Each place for a tile with these walls, and the ground that it would make."""
    footprint = palace_of(layout).footprint
    cells = footprint.cells(footprint.places(walls))
    return tuple([(cell, _ground(footprint.plus(cell, walls))) for cell in cells])
