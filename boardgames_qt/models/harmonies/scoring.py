"""Scores, and the cells that earn them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from boardgames_qt.models.core.hexgrid import HexGrid, cells_in
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.harmonies.board import GRIDS, Board
from boardgames_qt.models.harmonies.components import BOX, CARD_OF, CARDS, COLOURS, Bonus
from boardgames_qt.models.harmonies.state import Player

_TABLE = BOX.scoring


class Earning(Struct, frozen=True):
    """One tree, mountain, field, building, river, island or card, and what it scores.

    Those that score nothing are listed too: a lone mountain, a single yellow, a building short
    of colours. A river's cells are its counted route, from end to end.
    """

    cells: tuple[str, ...]
    points: int
    colours: tuple[str, ...] = ()  # for a building, those around it
    card: str = ""


def _earning(board: Board, cells: int, points: int, colours: tuple[str, ...] = ()) -> Earning:
    return Earning(tuple(board.grid.names_in(cells)), points, colours)


@lru_cache(maxsize=1 << 12)
def _around(grid: HexGrid, ring: int) -> int:
    return grid.around(ring)


def _rings(grid: HexGrid, water: int, source: int) -> list[int]:
    """The water that is 0, 1, 2... steps from `source`."""
    rings, ring = [], 1 << source
    while ring:
        rings.append(ring)
        water &= ~ring
        ring = _around(grid, ring) & water
    return rings


@lru_cache(maxsize=1 << 12)
def river_route(side: str, water: int) -> tuple[int, ...]:
    """The longest of the shortest routes between two water cells."""
    grid, route, allowed = GRIDS[side], [], water
    spreads = [_rings(grid, water, source) for source in cells_in(water)]
    for ring in reversed(max(spreads, key=len) if spreads else []):
        route.append(next(cells_in(ring & allowed)))
        allowed = grid.neighbours[route[-1]]
    return tuple(reversed(route))


def river_points(length: int) -> int:
    listed = min(length, len(_TABLE.river_by_length) - 1)
    return _TABLE.river_by_length[listed] + (length - listed) * _TABLE.river_further


def _trees(board: Board) -> Iterator[Earning]:
    for cell in cells_in(board.terrain("tree")):
        yield _earning(board, 1 << cell, _TABLE.tree_by_height[board.stack(cell).height - 1])


def _mountains(board: Board) -> Iterator[Earning]:
    mountains = board.terrain("mountain")
    for cell in cells_in(mountains):
        points = _TABLE.mountain_by_height[board.stack(cell).height - 1]
        yield _earning(board, 1 << cell, points if board.grid.neighbours[cell] & mountains else 0)


def _fields(board: Board) -> Iterator[Earning]:
    for group in board.grid.groups(board.terrain("field")):
        yield _earning(board, group, _TABLE.field if group.bit_count() >= _TABLE.field_size else 0)


def _buildings(board: Board) -> Iterator[Earning]:
    for cell in cells_in(board.terrain("building")):
        around = board.grid.neighbours[cell]
        colours = tuple(colour for colour in COLOURS if board.topped_with(colour) & around)
        points = _TABLE.building if len(colours) >= _TABLE.building_colours else 0
        yield _earning(board, 1 << cell, points, colours)


def _water(board: Board) -> Iterator[Earning]:
    grid, water = board.grid, board.terrain("water")
    if BOX.sides[board.side].water == "islands":
        for island in grid.groups(grid.all_cells & ~water):
            yield _earning(board, island, _TABLE.island)
    elif route := river_route(board.side, water):
        yield Earning(tuple(grid.names[cell] for cell in route), river_points(len(route)))


def _animals(player: Player) -> Iterator[Earning]:
    for card, placed in player.cards.items():
        if card != player.spirit:
            cells = tuple(cell for cell, cube in player.cubes.items() if CARD_OF[cube] == card)
            yield Earning(cells, CARDS[card].worth(placed), card=card)


def bonus_earnings(board: Board, bonus: Bonus) -> list[Earning]:
    """What a spirit would pay on this board, once its cube is placed."""
    cells = board.terrain(bonus.terrain)
    if bonus.per == "groups":
        return [_earning(board, g, bonus.pays(g.bit_count())) for g in board.grid.groups(cells)]
    return [_earning(board, 1 << c, bonus.pays(board.stack(c).height)) for c in cells_in(cells)]


def earnings(player: Player) -> dict[str, list[Earning]]:
    """What earns each part of the score."""
    board = player.board
    bonus = CARDS[player.spirit].bonus if player.cards.get(player.spirit) else None
    return {
        "trees": list(_trees(board)),
        "mountains": list(_mountains(board)),
        "fields": list(_fields(board)),
        "buildings": list(_buildings(board)),
        "water": list(_water(board)),
        "animals": list(_animals(player)),
        "spirit": bonus_earnings(board, bonus) if bonus else [],
    }


def score(player: Player) -> Score:
    parts = {part: sum(e.points for e in earned) for part, earned in earnings(player).items()}
    return Score(sum(parts.values()), parts)


def winners(players: Sequence[Player]) -> list[int]:
    return best_of([(score(player).total, player.animal_cubes) for player in players])


def best_of(ranks: Sequence[tuple[int, int]]) -> list[int]:
    """The winning seats, given each one's total and the cubes that have left its animal cards."""
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def suns(player: Player) -> int:
    """A solo game's rating."""
    bonus = CARDS[player.spirit].bonus if player.spirit else None
    return suns_for(score(player).total, player.board.side, bonus.per if bonus else "none")


def suns_for(total: int, side: str, spirit_kind: str) -> int:
    earned = bisect_right(BOX.suns.steps, total)
    return earned + BOX.sides[side].suns + BOX.suns.by_spirit[spirit_kind]
