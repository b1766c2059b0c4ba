"""Where things lie, for the regions to draw them there and the gestures to find them."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.views.ark_nova.art.geometry import MapGeometry
from boardgames_qt.views.ark_nova.art.style import ASPECT
from boardgames_qt.views.ark_nova.table_layout import TableLayout
from boardgames_qt.views.table.layout import REST, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Sprite

_TASK_SHARES = (0.17, 0.27, 0.22, 0.15, 0.19)  # of the width; the last is for donations


class ZooLayout:
    """A map that `holds_cards` has room for them beside its plaque."""

    def __init__(self, area: QRectF, holds_cards: bool = False) -> None:
        self.area = area
        self.counters, self.plaque, body, self.icons = rows(
            inset(area, 8, 5, 6), [30, 48 if holds_cards else 20, REST, 32], 4
        )
        self.left_edge, self.ground, self.shelf = columns(body, [54, REST, 56], 4)
        self.map = MapGeometry(self.ground)


class MarketLayout:
    def __init__(self, area: QRectF) -> None:
        inner = inset(area, 4)
        piles, self.display = columns(inner, [inner.height() * 0.3, REST], 4)
        self.pile_spaces = rows(piles, [REST, REST], 2)
        self.deck, self.discards = (
            fitted(inset(space, 0, 0, 14), ASPECT) for space in self.pile_spaces
        )


class AssociationLayout:
    def __init__(self, area: QRectF) -> None:
        room = area.width() - 3 * (len(_TASK_SHARES) - 1)
        *tasks, self.donations = columns(area, [room * share for share in _TASK_SHARES], 3)
        self.tasks = dict(zip(BOARD.association.task_strength, tasks, strict=True))


class Places:
    """Filled in as the table is arranged."""

    area = QRectF()
    layout: TableLayout
    zoo: ZooLayout  # of the seat in front
    market: MarketLayout
    association: AssociationLayout

    def __init__(self, seats: int) -> None:
        self._seats = seats
        self._holds_cards = False
        self.sprites: dict[str, Sprite] = {}
        self.levels: dict[str, QRectF] = {}  # of the projects beside the association board

    def lay_out(self, area: QRectF, holds_cards: bool = False) -> None:
        if (area, holds_cards) != (self.area, self._holds_cards):
            self.area = area
            self._holds_cards = holds_cards
            self.layout = layout = TableLayout(area, self._seats)
            self.zoo = ZooLayout(layout.zoo, holds_cards)
            self.market = MarketLayout(layout.display)
            self.association = AssociationLayout(layout.association)

    def rect(self, sprite: str) -> QRectF:
        return self.sprites[sprite].rect
