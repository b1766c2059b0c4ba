"""Where a card's pattern lies on a board, or could come to lie."""

from __future__ import annotations

from functools import cache, lru_cache

from msgspec import Struct

from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.models.harmonies.board import GRIDS, Board
from boardgames_qt.models.harmonies.components import CARDS, EMPTY, LAND_KINDS, MISSING

_HEADROOM = 32  # masks are first moved this far up, so that every later shift is downwards
_KINDS_WANTED = {name: [LAND_KINDS[land] for land in card.lands] for name, card in CARDS.items()}


class Habitat(Struct, frozen=True):
    """A card's pattern laid on a board. It is complete if nothing is `missing`."""

    card: str
    cells: tuple[str, ...]  # in the order of the card's lands
    sixths: int  # clockwise turns of the printed pattern
    missing: dict[str, tuple[str, ...]] = {}  # by cell, from the bottom up

    @property
    def cube_cell(self) -> str:
        return self.cells[0]

    @property
    def missing_colours(self) -> list[str]:
        return [colour for colours in self.missing.values() for colour in colours]


@cache
def layouts(side: str, card: str) -> tuple[tuple[int, tuple[int, ...]], ...]:
    """Every way to lay the card's pattern on the side, as (sixths, cells)."""
    grid, offsets = GRIDS[side], CARDS[card].offsets
    return tuple(
        (sixths, tuple(cells))
        for anchor in range(len(grid.names))
        for sixths in range(6)
        if (cells := grid.lay(offsets, anchor, sixths))
    )


@cache
def _slides(side: str, card: str) -> tuple[tuple[tuple[int, ...], int], ...]:
    """Layouts that differ only by where they start, as (shifts onto the cube's cell, starts)."""
    starts: dict[tuple[int, ...], int] = {}
    for _, (anchor, *others) in layouts(side, card):
        shifts = tuple(_HEADROOM + cell - anchor for cell in others)
        starts[shifts] = starts.get(shifts, 0) | 1 << anchor
    return tuple(starts.items())


def cube_cells(board: Board, card: str) -> int:
    """The cells where the card's next cube may go."""
    masks, lands = board.masks, []
    for kinds in _KINDS_WANTED[card]:
        cells = masks[kinds[0]] if len(kinds) == 1 else board.cells_of(kinds)
        if not cells:
            return 0
        lands.append(cells)
    return _matches(board.side, card, *lands) & ~board.cubes


@lru_cache(maxsize=1 << 12)
def _matches(side: str, card: str, homes: int, *others: int) -> int:
    found = 0
    for shifts, starts in _slides(side, card):
        if cells := starts & homes:
            for index, shift in enumerate(shifts):
                cells &= others[index] << _HEADROOM >> shift
            found |= cells
    return found


def possible_habitats(board: Board, card: str) -> list[Habitat]:
    """Each habitat that is complete or can still be built, the nearest to complete first."""
    names, lands, closed = board.grid.names, CARDS[card].lands, set(cells_in(board.cubes))
    ranked = []
    for sixths, cells in layouts(board.side, card):
        if cells[0] in closed:
            continue
        missing = {}
        for cell, land in zip(cells, lands, strict=True):
            colours = MISSING[land][board.kinds[cell]]
            if colours is None or (colours and cell in closed):
                break
            if colours:
                missing[names[cell]] = colours
        else:
            rank = sum(map(len, missing.values())), sum(board.kinds[c] == EMPTY for c in cells)
            ranked.append((rank, Habitat(card, tuple(names[c] for c in cells), sixths, missing)))
    return [habitat for _, habitat in sorted(ranked, key=lambda entry: entry[0])]


def complete_habitats(board: Board, card: str) -> list[Habitat]:
    """The habitats that could take the card's next cube. Several may share a cube's cell."""
    if not cube_cells(board, card):
        return []
    return [habitat for habitat in possible_habitats(board, card) if not habitat.missing]


def nearest_habitat(board: Board, card: str) -> Habitat | None:
    """Where the fewest tokens are missing; None if the pattern can no longer be built."""
    return next(iter(possible_habitats(board, card)), None)
