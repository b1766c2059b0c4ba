"""Where things lie, for the regions to draw them there and the gestures to find them."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.views.ark_nova.art.geometry import MapGeometry
from boardgames_qt.views.ark_nova.art.style import ASPECT
from boardgames_qt.views.table.layout import REST, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Sprite

ACTION_ROW_HEIGHT = 130


class ZooLayout:
    def __init__(self, area: QRectF) -> None:
        self.area = area
        self.counters, body, self.icons = rows(inset(area, 8, 5, 6), [30, REST, 32], 4)
        self.left_edge, self.ground, self.shelf = columns(body, [54, REST, 56], 4)
        self.map = MapGeometry(self.ground)


class MarketLayout:
    def __init__(self, area: QRectF) -> None:
        inner = inset(area, 6, 6, 6)
        card_width = min((inner.width() + 2) / BOARD.display_slots - 5, 104)
        self.display, lower = rows(inner, [card_width / ASPECT + 72, REST], 6)
        self.piles, self.shapes = columns(lower, [62, REST], 6)
        self.pile_spaces = rows(self.piles, [REST, REST], 4)
        self.deck, self.discards = (
            fitted(inset(space, 0, 0, 15), ASPECT) for space in self.pile_spaces
        )


class AssociationLayout:
    def __init__(self, area: QRectF) -> None:
        self.played_projects, middle, self.base_projects = rows(
            inset(area, 6), [REST, 134, REST], 6
        )
        *tasks, self.donations = columns(middle, [76, REST, 110, 76, 94], 4)
        self.tasks = dict(zip(BOARD.association.task_strength, tasks, strict=True))


class Places:
    """Filled in as the table is arranged."""

    area = QRectF()
    zoo: ZooLayout  # of the seat in front
    market: MarketLayout
    association: AssociationLayout

    def __init__(self) -> None:
        self.sprites: dict[str, Sprite] = {}
        self.levels: dict[str, QRectF] = {}  # of the projects beside the association board

    def lay_out(self, area: QRectF, zoo: QRectF, stage: QRectF) -> None:
        if area != self.area:
            self.area = area
            self.zoo = ZooLayout(zoo)
            self.market = MarketLayout(stage)
            self.association = AssociationLayout(stage)

    def rect(self, sprite: str) -> QRectF:
        return self.sprites[sprite].rect
