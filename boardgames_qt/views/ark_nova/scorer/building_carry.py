"""A building in the hand."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QSizeF

from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova.maps import GRID, place_id
from boardgames_qt.models.ark_nova.park import Laid
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.models.core.hexgrid import mask_of
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import (
    MapGeometry,
    building_rect,
    turns_of,
)
from boardgames_qt.views.scorer.free_carry import PUT_AWAY, FreeCarry, Landing
from boardgames_qt.views.scorer.roles import Handling
from boardgames_qt.views.table.carry import Target
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Art


class BuildingCarry(FreeCarry):
    """It turns, and snaps to whichever place has its middle nearest to the pointer."""

    def __init__(
        self,
        scorer: Handling[ArkNovaTableau],
        geometry: MapGeometry,
        lifted: str,
        building: Laid,
        lay: Callable[[Laid], ArkNovaTableau],
        away: Landing | None,
    ) -> None:
        super().__init__(scorer, lifted, Art(), QSizeF(), [])
        self._map = geometry
        self._building = building
        self._edition = scorer.tableau.edition
        self._shape = self._edition.buildings[building.kind].shape
        self.can_turn = len(self._shape) > 1
        self._lay = lay
        self._away = away
        self._turns = turns_of(building.kind, building.mask, self._edition) if building.mask else 0
        self.turn(0)

    def turn(self, steps: int) -> None:
        building = self._building
        kind = building.kind
        self._turns = turns = (self._turns + steps) % 6
        self.art = Building(kind, turns, building.occupied, edition=self._edition)
        self.size = building_rect(kind, turns, self._map.radius, self._edition).size()
        lays = (GRID.lay(self._shape, cell, turns) for cell in range(len(GRID.names)))
        landings = [
            Landing(
                place_id(cells),
                self._map.cells_rect(cells),
                partial(self._lay, replace(building, cells=tuple(GRID.names_in(cells)))),
                row=WordedRow(place_id(cells)),
            )
            for cells in map(mask_of, filter(None, lays))
        ]
        self.offer([*landings, self._away] if self._away else landings)

    def aim(self, point: QPointF) -> Target | None:
        if not inset(self._map.rect, -self._map.radius / 2).contains(point):
            return next(
                (t for t in self.targets if t.id == PUT_AWAY and t.rect.contains(point)), None
            )
        places = (target for target in self.targets if target.id != PUT_AWAY)
        return min(places, key=lambda target: QLineF(point, target.rect.center()).length())
