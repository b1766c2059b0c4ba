"""The buildings to choose from, and the map that they are laid on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from boardgames_qt.models.ark_nova.board import BUILDINGS
from boardgames_qt.models.ark_nova.ids import map_id
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.maps import GRID, MAPS, place_id
from boardgames_qt.models.ark_nova.park import SPONSOR_OF, Laid
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.models.core.hexgrid import cells_in, mask_of
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import (
    HEX_OUTLINE,
    MapGeometry,
    building_outline,
    building_rect,
    turns_of,
)
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.scorer.controls import choices
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.free_carry import PUT_AWAY, FreeCarry, Landing, put_away
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Halo, Label, Panel
from boardgames_qt.views.table.carry import Target
from boardgames_qt.views.table.layout import REST, around, fitted, grid, inset, packed, rows
from boardgames_qt.views.table.sprite import Art, Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.scorer.desk import ArkNovaScorer

_ACROSS, _HEADING, _LARGEST_RADIUS = 5, 20, 24
_CAUTION = "#ff9a3d"


def _kinds(*groups: str) -> list[str]:
    return [kind.id for kind in BUILDINGS.values() if kind.group in groups]


_SHELVES = {
    "occupied": _kinds("standard"),
    "empty": _kinds("standard"),
    "other": _kinds("kiosk", "pavilion", "special"),
    "unique": _kinds("unique"),
}


class _BuildingCarry(FreeCarry):
    """It turns, and snaps to whichever place has its middle nearest to the pointer."""

    def __init__(
        self,
        scorer: ArkNovaScorer,
        lifted: str,
        building: Laid,
        lay: Callable[[Laid], ArkNovaTableau],
        away: Landing | None,
    ) -> None:
        super().__init__(scorer, lifted, Art(), QSizeF(), [])
        self._map, self._building, self._lay, self._away = scorer.grounds.map, building, lay, away
        self._turns = turns_of(building.kind, building.mask) if building.mask else 0
        self.turn(0)

    def turn(self, steps: int) -> None:
        building, kind = self._building, self._building.kind
        self._turns = turns = (self._turns + steps) % 6
        self.art = Building(kind, turns, building.occupied)
        self.size = building_rect(kind, turns, self._map.radius).size()
        lays = (GRID.lay(BUILDINGS[kind].shape, cell, turns) for cell in range(len(GRID.names)))
        landings = [
            Landing(
                place_id(cells),
                self._map.cells_rect(cells),
                partial(self._lay, replace(building, cells=tuple(GRID.names_in(cells)))),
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


class Grounds:
    map: MapGeometry

    def __init__(self, scorer: ArkNovaScorer) -> None:
        self._scorer = scorer
        self._strays: list[QRectF] = []

    def box(self, area: QRectF) -> Iterator[Sprite]:
        downs = {shelf: -(-len(kinds) // _ACROSS) for shelf, kinds in _SHELVES.items()}
        line = (area.height() - _HEADING * len(downs)) / sum(downs.values())
        shelves = rows(area, [_HEADING + line * down for down in downs.values()])
        for (shelf, kinds), room in zip(_SHELVES.items(), shelves, strict=True):
            title, body = rows(room, [_HEADING, REST])
            heading = Label(self._scorer.words(f"shelf.{shelf}"), 13, PALETTE.faint_ink, "left")
            yield Sprite(f"shelf:{shelf}", heading, inset(title, 2, 0, 0), 1)
            for kind, spot in zip(kinds, grid(body, _ACROSS, downs[shelf]), strict=False):
                if kind in SPONSOR_OF:
                    spot, foot = rows(spot, [REST, _HEADING])
                    number = Label(SPONSOR_OF[kind], 12, PALETTE.faint_ink)
                    yield Sprite(f"box:{kind}:number", number, foot.translated(0, -6), 1)
                yield self._spare(Laid(kind, (), shelf == "occupied"), inset(spot, 3))

    def _spare(self, building: Laid, spot: QRectF) -> Sprite:
        scorer, kind = self._scorer, building.kind
        id_ = f"box:{kind}:occupied" if building.occupied else f"box:{kind}"
        shape = building_rect(kind, 0, _LARGEST_RADIUS)
        room = around(spot.center(), min(spot.width(), shape.width()), spot.height())
        lay = partial(scorer.tableau.built, scorer.seat)
        is_built = kind in SPONSOR_OF and any(b.kind == kind for b in scorer.player.buildings)
        return Sprite(
            id_,
            Building(kind, 0, building.occupied),
            fitted(room, shape.width() / shape.height()),
            2,
            opacity=0.3 if is_built else 1,
            tip=scorer.words("spare_tip", kind=SPONSOR_OF.get(kind, kind)),
            grab=partial(_BuildingCarry, scorer, id_, building, lay, None),
        )

    def zoo(self, area: QRectF) -> Iterator[Sprite]:
        scorer, park = self._scorer, self._scorer.player
        name = scorer.tr_.piece(map_id(park.map)) if park.map in MAPS else scorer.words("own_map")
        barred = park.barred_cells()
        note = "" if barred else scorer.words("zoo_note")
        yield Sprite("zoo", Panel(PALETTE, name, note), area)
        maps, ground = rows(inset(area, 8, TITLE_HEIGHT + 2, 4), [26, REST], 5)
        for sprite, each in zip(
            choices(scorer, "map", maps, {m: m for m in MAPS}, park.map, self._choose_map),
            MAPS,
            strict=True,
        ):
            sprite.tip = scorer.tr_.piece(map_id(each))
            yield sprite
        scorer.board_rect = ground
        strays = [index for index, building in enumerate(park.buildings) if not building.mask]
        if strays:
            shelf, ground = rows(ground, [52, REST], 4)
            self._strays = packed(shelf, len(strays), 52)
        self.map = MapGeometry(ground)
        yield Sprite("ground", ZooGround(park.map), self.map.rect, 1)
        shelved = dict(zip(strays, self._strays, strict=True))
        for index, building in enumerate(park.buildings):
            yield self._standing(index, building, shelved.get(index))
        if barred:
            yield from self._caution(barred, QRectF(area.topLeft(), QSizeF(area.width(), 30)))

    def _caution(self, cells: int, title: QRectF) -> Iterator[Sprite]:
        """Most likely a slip of the hand, but it does not hold up the score."""
        words = Label(self._scorer.words("on_terrain"), 13, _CAUTION, "right", bold=True)
        yield Sprite("caution", words, title.adjusted(title.width() * 0.38, 0, -10, 0), 1)
        for cell in cells_in(cells):
            halo = Halo(_CAUTION, HEX_OUTLINE, wash=0.45)
            yield Sprite(f"caution:{GRID.names[cell]}", halo, self.map.cell_rect(cell), 3)

    def _choose_map(self, chosen: str) -> None:
        self._scorer.change_player(self._scorer.player.on_map(chosen))

    def _standing(self, index: int, building: Laid, shelved: QRectF | None) -> Sprite:
        scorer, park, kind = self._scorer, self._scorer.player, building.kind
        turns = 0 if shelved else turns_of(kind, building.mask)
        sprite = Sprite(
            f"building:{index}",
            Building(kind, turns, building.occupied),
            shelved or self.map.cells_rect(building.mask),
            2,
            outline=() if shelved else building_outline(kind, turns),
            marks=(f"kiosk_income@{scorer.seat}",) if kind == "kiosk" else (),
            tip=scorer.tr_.piece(SPONSOR_OF.get(kind, kind)),
        )

        def rebuilt(other: Laid | None) -> ArkNovaTableau:
            return scorer.having(park.rebuilt(index, other))

        away = put_away(scorer, partial(rebuilt, None))
        sprite.grab = partial(_BuildingCarry, scorer, sprite.id, building, rebuilt, away)
        scorer.removers[sprite.id] = lambda: scorer.change(rebuilt(None))
        if BUILDINGS[kind].group == "standard":
            sprite.tip = scorer.words("flip_tip", kind=kind)
            flipped = replace(building, occupied=not building.occupied)
            sprite.click = lambda: scorer.change(rebuilt(flipped))
        return sprite

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        if refusal.rule != "overlap":
            return [Blemish(rect) for rect in self._strays]
        return [Blemish(self.map.cell_rect(GRID.cell_named[c]), HEX_OUTLINE) for c in refusal.marks]
