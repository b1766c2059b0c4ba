"""One seat's board as sprites: its stacks and animals, and the marks that explain its score."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import BOX, CARD_OF, COLOUR_OF
from boardgames_qt.models.harmonies.scoring import Earning
from boardgames_qt.views.harmonies import art, geometry, pictures
from boardgames_qt.views.harmonies.card_art import is_spirit
from boardgames_qt.views.harmonies.geometry import DISC, HEXAGON, ROUND, BoardLayout
from boardgames_qt.views.harmonies.zones import Cell, Zones
from boardgames_qt.views.table.arts import Picture
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Sprite

# Heights above a board's own.
Z_GROUND, Z_OUTLINE, Z_STACK, Z_ROUTE, Z_CUBE, Z_BADGE = 1, 2, 4, 9, 10, 11
_GROWING_MS = 240  # a figure appears once its token has landed


def part_mark(seat: int, part: str) -> str:
    return f"part:{seat}:{part}"


def token_sprite(token: str, rect: QRectF, z: float, prefix: str = "") -> Sprite:
    picture = Picture(pictures.token(COLOUR_OF[token]))
    return Sprite(prefix + token, picture, rect, z, glides=not prefix, outline=DISC, marks=(token,))


def resident(card: str) -> art.Resident:
    return art.Resident(card, is_spirit(card))


class ScoreMarks:
    """The badges, river and islands that explain a board's score."""

    def __init__(
        self,
        side: str,
        layout: BoardLayout,
        earnings: dict[str, list[Earning]],
        seat: int,
        z: float,
        prefix: str,
    ) -> None:
        self.seat, self.z, self._prefix = seat, z, prefix
        self.has_islands = BOX.sides[side].water == "islands"
        self.layout, self.earnings = layout, earnings

    def region(
        self,
        id_: str,
        names: Sequence[str],
        colour: str,
        depth: float = 0.03,
        weight: float = 0.03,
        wash: float = 0,
        dashed: bool = False,
    ) -> Sprite:
        offsets, rect = self.layout.region(names)
        line = art.Region(offsets, colour, depth, weight, wash, dashed)
        return Sprite(id_, line, rect, self.z + Z_OUTLINE)

    def part_name(self, part: str) -> str:
        """Water is scored as a river on one side and as islands on the other."""
        return part if part != "water" else "islands" if self.has_islands else "river"

    def score_marks(self) -> Iterator[Sprite]:
        for part, earnings in self.earnings.items():
            for earning in earnings if part not in ("animals", "spirit") else ():
                id_ = f"{self._prefix}{self.part_name(part)}:{self.seat}:{earning.cells[0]}"
                yield from self._marks(id_, self.part_name(part), earning)

    def _marks(self, id_: str, kind: str, earning: Earning) -> Iterator[Sprite]:
        cell, z = self.layout.cells[earning.cells[-1]], self.z + Z_BADGE
        colour, across = art.GAIN if earning.points else art.LOSS, 0.29
        if kind == "islands":
            yield self.region(id_, earning.cells, art.WATER, depth=0.015, weight=0.025)
            cell, colour, across = self.layout.cells[earning.cells[0]], art.WATER, -0.29
        elif kind == "river" and earning.points:
            offsets, rect = self.layout.region(earning.cells)
            yield Sprite(id_, art.Route(offsets), rect, self.z + Z_ROUTE)
        elif kind == "fields" and earning.points:
            yield self.region(id_, earning.cells, art.WHEAT, depth=0.055, weight=0.022)
        elif kind == "buildings":
            slots = max(len(earning.colours), BOX.scoring.building_colours)
            pip = geometry.spot(cell, 0, -0.41, 0.15)
            row = around(pip.center(), pip.width() * slots, pip.height())
            yield Sprite(id_, art.Swatches(earning.colours, slots), row, z)
        badge = art.Badge(str(earning.points), colour)
        yield Sprite(f"{id_}:points", badge, geometry.spot(cell, across, 0.27, 0.2), z)


class Landscape(ScoreMarks):
    """With a `prefix` it is a still copy of a board that also lies elsewhere on the table."""

    def __init__(
        self, models: Zones, seat: int, side: str, box: QRectF, z: float = 0, prefix: str = ""
    ) -> None:
        earnings = models.standings.rows[seat].earnings
        super().__init__(side, BoardLayout(GRIDS[side], box), earnings, seat, z, prefix)
        self.box = box
        self.cells = {cell.id: cell for cell in models.boards[seat].rows}

    def cell_id(self, name: str) -> str:
        """The rules' bare cell names would light the same cell of every board."""
        return f"{self._prefix}cell:{self.seat}:{name}"

    def sprites(self, tr: Translator | None = None) -> Iterator[Sprite]:
        """With a translator, the cells bear their names and explain themselves."""
        offsets, whole = self.layout.region(list(self.cells))
        yield Sprite(f"{self._prefix}plate:{self.seat}", art.Plate(offsets), whole, self.z)
        parts: dict[str, list[str]] = {name: [] for name in self.cells}
        for part, earnings in self.earnings.items():
            for name in (name for earning in earnings if earning.points for name in earning.cells):
                parts[name].append(part_mark(self.seat, part))
        for name, cell in self.cells.items():
            rect = self.layout.cells[name]
            yield Sprite(
                self.cell_id(name),
                art.Ground(cell.stack, name if tr and not cell.tokens else ""),
                rect,
                self.z + Z_GROUND,
                outline=HEXAGON,
                marks=tuple(parts[name]),
                tip=self._describe(cell, tr) if tr and cell.tokens else "",
            )
            yield from self._stack(cell, rect)

    def _stack(self, cell: Cell, rect: QRectF) -> Iterator[Sprite]:
        prefix, z, top = self._prefix, self.z + Z_STACK, cell.stack.height
        for height, token in enumerate(cell.tokens, 1):
            yield token_sprite(token, geometry.token_rect(rect, height), z + height, prefix)
        if figure := pictures.figure(cell.stack.land):
            id_, spot = f"{prefix}figure:{cell.tokens[-1]}", geometry.figure_rect(rect, top)
            delay = 0 if prefix else _GROWING_MS
            yield Sprite(id_, Picture(figure), spot, z + top + 0.5, glides=not prefix, delay=delay)
        if cell.cube:
            yield Sprite(
                prefix + cell.cube,
                resident(CARD_OF[cell.cube]),
                geometry.cube_rect(rect, top),
                self.z + Z_CUBE,
                glides=not prefix,
                outline=ROUND,
                marks=(cell.cube,),
            )

    def _describe(self, cell: Cell, tr: Translator) -> str:
        stack = cell.stack
        lines = [tr("harmonies_table.cell.name", cell=cell.id, land=stack.land)]
        for part, earnings in self.earnings.items():
            for earning in (earning for earning in earnings if cell.id in earning.cells):
                kind = self.part_name(part)
                key = f"harmonies_table.cell.{kind}"
                if not earning.points and tr.has(f"{key}_idle"):
                    key += "_idle"
                values = {"points": earning.points, "size": len(earning.cells)}
                lines.append(tr(key, **values, count=len(earning.colours), card=earning.card))
        return "\n".join(lines)
