"""The stacks to choose from, and the board that they are laid on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import KIND_OF, STACKS, Stack
from boardgames_qt.models.harmonies.kinds import Refusal
from boardgames_qt.models.harmonies.land import Colours, Land
from boardgames_qt.views.harmonies.art import geometry
from boardgames_qt.views.harmonies.art.board import Ground, Plate, Valley
from boardgames_qt.views.harmonies.art.geometry import CELL_HEIGHT, HEXAGON
from boardgames_qt.views.harmonies.art.pieces import Cube, WholeStack, draw_cube
from boardgames_qt.views.harmonies.board_layout import Z_CUBE, Z_GROUND, Z_STACK, BoardLayout
from boardgames_qt.views.harmonies.score_marks import score_marks
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.free_carry import FreeCarry, Landing, put_away
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Halo, Label, Panel
from boardgames_qt.views.table.layout import REST, around, fitted, grid, inset, packed, rows
from boardgames_qt.views.table.sprite import Z_GHOST, Art, Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.harmonies.scorer.desk import HarmoniesScorer

CUBE: Colours = ()  # in place of a stack
_PIECES = [*(stack.colours for stack in STACKS if stack.colours), CUBE]
_ACROSS = 5


def _stack_of(colours: Colours) -> Stack:
    """One that cannot be built is drawn as bare tokens on sand."""
    return STACKS[KIND_OF[colours]] if colours in KIND_OF else Stack(colours[:6], "empty")


class _Piece(Art, frozen=True):
    """A stack, or a cube, in the box of a cell."""

    bleed: ClassVar[float] = 34
    colours: Colours
    with_ground: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.colours == CUBE:
            draw_cube(painter, around(box.center(), box.width() * 0.36), is_spirit=False)
        else:
            WholeStack(_stack_of(self.colours), self.with_ground).paint(painter, box)


def _ghost(colours: Colours, after: Land, cell: str) -> Art:
    return _Piece(after.stack(cell), with_ground=True) if colours else _Piece(CUBE)


class Stacks:
    def __init__(self, scorer: HarmoniesScorer) -> None:
        self._scorer, self._land = scorer, scorer.player
        self._cells: dict[str, QRectF] = {}
        self._strays: dict[str, QRectF] = {}  # the places that this side of the board lacks

    def box(self, area: QRectF) -> Iterator[Sprite]:
        scorer, palette = self._scorer, self._scorer.palette
        yield Sprite(
            "box", Panel(palette, scorer.words("stacks"), scorer.words("stacks_note")), area
        )
        spots = grid(inset(area, 6, TITLE_HEIGHT + 4, 4), _ACROSS, -(-len(_PIECES) // _ACROSS), 2)
        for colours, spot in zip(_PIECES, spots, strict=False):
            id_ = f"box:{'+'.join(colours) or 'cube'}"
            picture, caption = rows(spot, [REST, 17])
            rect = fitted(inset(picture, 3, 7, 0), 1 / CELL_HEIGHT)
            land = _stack_of(colours).land
            name = scorer.words(f"piece.{land if colours else 'cube'}", base=colours[:1])
            yield Sprite(f"{id_}:name", Label(name, 12, palette.faint_ink), caption, 1)
            yield Sprite(
                id_,
                _Piece(colours, with_ground=True),
                rect,
                2,
                tip=scorer.words("stack_tip", colours=colours)
                if colours
                else scorer.words("cube_tip"),
                click=partial(scorer.choose_stamp, colours),
                grab=partial(self._carry, id_, colours, partial(self._laid, colours)),
            )
            if colours == scorer.stamp:
                yield Sprite("stamp", Halo(palette.accent, wash=0.2, reach=4), inset(spot, 1), 1)

    def board(self, area: QRectF) -> Iterator[Sprite]:
        scorer, land, side = self._scorer, self._land, self._scorer.tableau.side
        yield Sprite("valley", Valley(), area)
        places = dict.fromkeys([*dict(land.stacks), *land.cubes])
        strays = [name for name in places if name not in GRIDS[side].cell_named]
        room = inset(area, 22, 20, 18)
        if strays:
            shelf, room = rows(room, [62, REST], 14)
            spots = (fitted(spot, 1 / CELL_HEIGHT) for spot in packed(shelf, len(strays), 62))
            self._strays = dict(zip(strays, spots, strict=True))
        layout = BoardLayout(GRIDS[side], room)
        self._cells = layout.cells
        offsets, whole = layout.region(list(layout.cells))
        yield Sprite("plate", Plate(offsets), whole, 1)
        earnings = scorer.tableau.earnings(scorer.seat)
        for name, rect in (self._cells | self._strays).items():
            marks = tuple(
                f"{part}@{scorer.seat}"
                for part, earned in earnings.items()
                if any(earning.points and name in earning.cells for earning in earned)
            )
            yield from self._cell(name, rect, marks)
        yield from score_marks(layout, side, scorer.seat, earnings)

    def _cell(self, name: str, rect: QRectF, marks: tuple[str, ...]) -> Iterator[Sprite]:
        scorer, land = self._scorer, self._land
        colours, has_cube, stamp = land.stack(name), name in land.cubes, scorer.stamp
        ground = Ground(_stack_of(colours), "" if colours else name)
        cell = Sprite(f"cell:{name}", ground, rect, 1 + Z_GROUND, outline=HEXAGON, marks=marks)
        if stamp is not None and name in self._cells:
            cell.click = lambda: scorer.change_player(self._laid(stamp, name))
            if not colours:  # over a stack, it would pass for what the last click has made
                cell.hover = lambda: [Sprite("ghost", _Piece(stamp), rect, Z_GHOST, 0.5)]
        if colours or has_cube or name in self._strays:
            moved = partial(land.swapped, name)
            cell.grab = partial(self._carry, f"stack:{name}", colours, moved, land.cleared(name))
            bare = land.with_cube(name, False) if has_cube else land.cleared(name)
            scorer.removers[cell.id] = partial(scorer.change_player, bare)
        yield cell
        if colours:
            yield Sprite(f"stack:{name}", _Piece(colours), rect, 1 + Z_STACK + rect.y() / 1e4)
        if has_cube:
            spot = geometry.cube_rect(rect, min(max(len(colours), 1), 6))
            cube = around(spot.center(), rect.width() * 0.24)
            yield Sprite(f"cube:{name}", Cube(is_spirit=False), cube, 1 + Z_CUBE)

    def _laid(self, colours: Colours, cell: str) -> Land:
        return self._land.with_cube(cell) if colours == CUBE else self._land.laid(cell, colours)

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
        return FreeCarry(scorer, lifted, _Piece(colours), size, landings)

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        places = self._cells | self._strays
        names = self._strays if refusal.rule == "off_board" else refusal.marks
        return [Blemish(places[name], HEXAGON) for name in names if name in places]
