"""One player's board, to lay stacks and cubes on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.values import Phrase
from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.kinds import Refusal
from boardgames_qt.models.harmonies.land import Colours, Land
from boardgames_qt.models.harmonies.tableau import HarmoniesTableau
from boardgames_qt.views.harmonies.art import geometry
from boardgames_qt.views.harmonies.art.board import Ground, Plate, Valley
from boardgames_qt.views.harmonies.art.geometry import CELL_HEIGHT, HEXAGON
from boardgames_qt.views.harmonies.art.pieces import Cube
from boardgames_qt.views.harmonies.board_layout import Z_CUBE, Z_GROUND, Z_STACK, BoardLayout
from boardgames_qt.views.harmonies.score_marks import score_marks
from boardgames_qt.views.harmonies.scorer.stack_art import CUBE, StackArt, stack_of
from boardgames_qt.views.harmonies.scorer.stroke import Stroke
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.free_carry import FreeCarry, Landing, put_away
from boardgames_qt.views.scorer.roles import Handling
from boardgames_qt.views.table.layout import REST, around, fitted, inset, packed, rows
from boardgames_qt.views.table.speech import Said
from boardgames_qt.views.table.sprite import Z_GHOST, Art, Sprite
from boardgames_qt.views.table.sprite_ids import part_mark, silenced


def _ghost(colours: Colours, after: Land, cell: str) -> Art:
    return StackArt(after.stack(cell), with_ground=True) if colours else StackArt(CUBE)


class LandscapePlan:
    """Made anew for each arrangement. `stamp` is what a click or a stroke lays on cells."""

    def __init__(
        self, scorer: Handling[HarmoniesTableau], land: Land, area: QRectF, stamp: Colours | None
    ) -> None:
        self._scorer = scorer
        self._land = land
        self._area = area
        self._stamp = stamp
        cells = GRIDS[scorer.tableau.side]
        places = dict.fromkeys([*dict(land.stacks), *land.cubes])
        strays = [name for name in places if name not in cells.cell_named]
        room = inset(area, 22, 20, 18)
        self._strays: dict[str, QRectF] = {}  # the places that this side of the board lacks
        if strays:
            shelf, room = rows(room, [62, REST], 14)
            spots = (fitted(spot, 1 / CELL_HEIGHT) for spot in packed(shelf, len(strays), 62))
            self._strays = dict(zip(strays, spots, strict=True))
        self._layout = BoardLayout(cells, room)
        self._cells = self._layout.cells
        self._free_cells = {name: rect for name, rect in self._cells.items() if self._is_free(name)}

    def _is_free(self, cell: str) -> bool:
        """For a stroke, which never paints over anything."""
        if self._stamp == CUBE:
            return bool(self._land.stack(cell)) and cell not in self._land.cubes
        return not self._land.stack(cell)

    def sprites(self) -> Iterator[Sprite]:
        tableau = self._scorer.tableau
        seat = self._scorer.seat
        yield Sprite("valley", Valley(), self._area)
        offsets, whole = self._layout.region(list(self._cells))
        yield Sprite("plate", Plate(offsets), whole, 1)
        earnings = tableau.earnings(seat)
        for name, rect in (self._cells | self._strays).items():
            marks = tuple(
                part_mark(seat, part)
                for part, earned in earnings.items()
                if any(earning.points and name in earning.cells for earning in earned)
            )
            yield from self._cell(name, rect, marks)
        yield from silenced(score_marks(self._layout, tableau.side, seat, earnings))

    def _cell(self, name: str, rect: QRectF, marks: tuple[str, ...]) -> Iterator[Sprite]:
        scorer = self._scorer
        land = self._land
        stamp = self._stamp
        colours = land.stack(name)
        has_cube = name in land.cubes
        ground = Ground(stack_of(colours), "" if colours else name)
        cell = Sprite(f"cell:{name}", ground, rect, 1 + Z_GROUND, outline=HEXAGON, marks=marks)
        on_it = scorer.words("piece.cube") if has_cube else ""
        cell.row = Said(
            Phrase("harmonies_table.cell.name", {"cell": name, "land": ground.stack.land}), on_it
        )
        if stamp is not None and name in self._cells:
            cell.click = lambda: scorer.change_player(self._laid(stamp, name))
            if not colours:  # over a stack, it would pass for what the last click has made
                cell.hover = lambda: [Sprite("ghost", StackArt(stamp), rect, Z_GHOST, 0.5)]
        if colours or has_cube or name in self._strays:
            moved = partial(land.swapped, name)
            cell.grab = partial(self._carry, f"stack:{name}", colours, moved, land.cleared(name))
            bare = land.with_cube(name, False) if has_cube else land.cleared(name)
            scorer.removers[cell.id] = partial(scorer.change_player, bare)
        if stamp is not None and name in self._free_cells:
            cell.grab = partial(self._stroke, stamp, name)
        yield cell
        if colours:
            yield Sprite(f"stack:{name}", StackArt(colours), rect, 1 + Z_STACK + rect.y() / 1e4)
        if has_cube:
            spot = geometry.cube_rect(rect, min(max(len(colours), 1), 6))
            cube = around(spot.center(), rect.width() * 0.24)
            yield Sprite(f"cube:{name}", Cube(is_spirit=False), cube, 1 + Z_CUBE)

    def _laid(self, colours: Colours, *cells: str) -> Land:
        land = self._land
        for cell in cells:
            land = land.with_cube(cell) if colours == CUBE else land.laid(cell, colours)
        return land

    def _stroke(self, stamp: Colours, start: str) -> Stroke:
        def paint(cells: Sequence[str]) -> None:
            self._scorer.change_player(self._laid(stamp, *cells))

        return Stroke(StackArt(stamp, with_ground=True), self._free_cells, start, paint)

    def carry_from_box(self, lifted: str, colours: Colours) -> FreeCarry:
        return self._carry(lifted, colours, partial(self._laid, colours))

    def _carry(
        self, lifted: str, colours: Colours, onto: Callable[[str], Land], gone: Land | None = None
    ) -> FreeCarry:
        scorer = self._scorer
        landings = [
            Landing(
                name,
                rect,
                partial(scorer.having, onto(name)),
                HEXAGON,
                ghost=_ghost(colours, onto(name), name),
            )
            for name, rect in self._cells.items()
        ]
        size = landings[0].rect.size()
        if gone is not None:
            landings.append(put_away(scorer, partial(scorer.having, gone)))
        return FreeCarry(scorer, lifted, StackArt(colours), size, landings)

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        places = self._cells | self._strays
        names = self._strays if refusal.rule == "off_board" else refusal.marks
        return [Blemish(places[name], HEXAGON) for name in names if name in places]
