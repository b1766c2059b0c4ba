"""A finished game of Alhambra: the palaces, and each of the three scorings."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.models.alhambra.palace import Palace, cell_id, palace_of
from boardgames_qt.models.alhambra.scoring import PARTS
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.alhambra.tableau import AlhambraTableau
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.alhambra.art import CLOTH, Ground, PartIcon, TileArt
from boardgames_qt.views.alhambra.palace_board import PalaceBoard
from boardgames_qt.views.records.showcase import Showcase, count_events
from boardgames_qt.views.table.sprite import Art, Sprite

_LARGEST_TILE = 72
_LEAST_DETAILED = 30  # on a smaller tile, prices and the wall's trace would hide the buildings


def _palace(palace: Palace, area: QRectF) -> Iterator[Sprite]:
    board = PalaceBoard(area, palace.tiles, _LARGEST_TILE, margin=0.2)
    is_detailed = board.cell >= _LEAST_DETAILED
    yield Sprite("ground", Ground(plain=not is_detailed), area)
    for cell, tile in palace.tiles.items():
        yield Sprite(cell_id(cell), TileArt(tile, priced=is_detailed), board.rect_of(cell), 1)
    if is_detailed:
        yield from board.wall(palace, "wall", 2)


class AlhambraShowcase(Showcase[State, AlhambraTableau]):
    cloth = CLOTH

    def board(self, final: Sight[State], seat: int, area: QRectF) -> Iterator[Sprite]:
        return _palace(final.view.palace(seat), area)

    def laid_board(self, tableau: AlhambraTableau, seat: int, area: QRectF) -> Iterator[Sprite]:
        return _palace(palace_of(tableau.scorable().players[seat].palace), area)

    def part_icon(self, part: str) -> Art:
        return PartIcon(part) if part in PARTS else Art()

    def figures(self, final: Sight[State], seat: int) -> dict[str, int]:
        redesigns = ("redesign_add", "redesign_remove", "redesign_swap")
        return {
            "bought": count_events(final, seat, "bought", "bought_exactly"),
            "exact": count_events(final, seat, "bought_exactly"),
            "took": count_events(final, seat, "took"),
            "redesigns": count_events(final, seat, *redesigns),
        }

    def scorings(self, view: State, seat: int, tr: Narrator) -> dict[str, dict[str, int]]:
        return {
            tr(f"alhambra_ending.scoring.{scoring.number}"): scoring.parts(seat)
            for scoring in view.scorings
        }
