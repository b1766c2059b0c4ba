"""A finished game of Harmonies: the landscapes, and what each animal card earned."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import CARD_OF
from boardgames_qt.models.harmonies.scoring import earnings
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.models.harmonies.tableau import HarmoniesTableau
from boardgames_qt.views.harmonies.art import geometry
from boardgames_qt.views.harmonies.art.board import Ground, Plate, Valley
from boardgames_qt.views.harmonies.art.colours import CLOTH
from boardgames_qt.views.harmonies.art.pieces import Cube, WholeStack
from boardgames_qt.views.harmonies.board_layout import Z_CUBE, Z_GROUND, Z_STACK, BoardLayout
from boardgames_qt.views.harmonies.landscape import resident
from boardgames_qt.views.harmonies.score_parts import PART_SYMBOLS, part_picture
from boardgames_qt.views.records.showcase import Detail, Showcase
from boardgames_qt.views.table.arts import Picture
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Art, Sprite


def _landscape(board: Board, cubes: Mapping[str, Art], area: QRectF) -> Iterator[Sprite]:
    margin = area.height() / 24
    layout = BoardLayout(board.grid, inset(area, margin, margin * 1.6, margin))
    offsets, whole = layout.region(list(layout.cells))
    yield Sprite("valley", Valley(), area)
    yield Sprite("plate", Plate(offsets), whole, layout.z)
    for cell, (name, rect) in enumerate(layout.cells.items()):
        stack = board.stack(cell)
        yield Sprite(name, Ground(stack, ""), rect, layout.z + Z_GROUND)
        nearness = (rect.y() - area.y()) / area.height()
        yield Sprite(f"{name}:stack", WholeStack(stack, False), rect, layout.z + Z_STACK + nearness)
        if name in cubes:
            spot = geometry.cube_rect(rect, stack.height)
            yield Sprite(f"{name}:cube", cubes[name], spot, layout.z + Z_CUBE)


class HarmoniesShowcase(Showcase[State, HarmoniesTableau]):
    cloth = CLOTH

    def board(self, final: Sight[State], seat: int, area: QRectF) -> Iterator[Sprite]:
        player = final.view.players[seat]
        residents = {cell: resident(CARD_OF[cube]) for cell, cube in player.cubes.items()}
        return _landscape(player.board, residents, area)

    def laid_board(self, tableau: HarmoniesTableau, seat: int, area: QRectF) -> Iterator[Sprite]:
        land = tableau.players[seat]
        cubes = dict.fromkeys(land.cubes, Cube(is_spirit=False))
        return _landscape(land.as_player(tableau.side).board, cubes, area)

    def part_icon(self, part: str) -> Art:
        return Picture(part_picture(part)) if part in PART_SYMBOLS else Art()

    def figures(self, final: Sight[State], seat: int) -> dict[str, int]:
        player = final.view.players[seat]
        animals = set(player.cards) - {player.spirit}
        return {
            "cards": len(animals),
            "finished": len(animals.difference(player.unfinished())),
            "cubes": player.animal_cubes,
            "empty": player.board.empty_count,
        }

    def details(self, view: State, seat: int, part: str, tr: Narrator) -> list[Detail]:
        return [
            Detail(resident(earned.card), tr.piece(earned.card), str(earned.points))
            for earned in earnings(view.players[seat])[part]
            if earned.card
        ]
