"""One player's map, to lay buildings on."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.ids import map_id
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.ark_nova.park import Laid, Park
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import (
    HEX_OUTLINE,
    MapGeometry,
    building_outline,
    turns_of,
)
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.scorer.building_carry import BuildingCarry
from boardgames_qt.views.scorer.controls import choices
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.scorer.free_carry import put_away
from boardgames_qt.views.scorer.roles import Handling
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Halo, Label, Panel
from boardgames_qt.views.table.layout import REST, inset, packed, rows
from boardgames_qt.views.table.speech import Said
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import part_mark

_CAUTION = "#ff9a3d"
_MAP_ROW = 24


class ZooPlan:
    """Made anew for each arrangement."""

    def __init__(self, scorer: Handling[ArkNovaTableau], park: Park, area: QRectF) -> None:
        self._scorer = scorer
        self._park = park
        self._area = area
        self._maps_rect, self.rect = rows(
            inset(area, 8, TITLE_HEIGHT + 2, 4), [2 * _MAP_ROW + 3, REST], 5
        )
        ground = self.rect
        strays = [index for index, building in enumerate(park.buildings) if not building.mask]
        self._strays: dict[int, QRectF] = {}  # the buildings that the map has no place for
        if strays:
            shelf, ground = rows(ground, [52, REST], 4)
            self._strays = dict(zip(strays, packed(shelf, len(strays), 52), strict=True))
        self._map = MapGeometry(ground)

    def sprites(self) -> Iterator[Sprite]:
        scorer = self._scorer
        park = self._park
        is_printed = park.map in park.edition.maps
        name = scorer.tr_.piece(map_id(park.map)) if is_printed else scorer.words("own_map")
        barred = park.barred_cells()
        note = "" if barred else scorer.words("zoo_note")
        yield Sprite("zoo", Panel(PALETTE, name, note), self._area)
        yield from self._map_choices()
        yield Sprite("ground", ZooGround(park.map, edition=park.edition), self._map.rect, 1)
        for index, building in enumerate(park.buildings):
            yield self._standing(index, building)
        if barred:
            yield from self._caution(barred)

    def _map_choices(self) -> Iterator[Sprite]:
        scorer = self._scorer
        maps = sorted(self._park.edition.maps, key=lambda each: (each.endswith("a"), len(each)))
        half = len(maps) // 2 + 2  # the longer names come last
        lines = rows(self._maps_rect, [REST, REST], 3)
        for line, some in zip(lines, (maps[:half], maps[half:]), strict=True):
            names = {each: each for each in some}
            buttons = choices(scorer, "map", line, names, self._park.map, self._choose_map)
            for button, each in zip(buttons, names, strict=True):
                button.tip = scorer.tr_.piece(map_id(each))
                yield button

    def carry_from_box(self, lifted: str, building: Laid) -> BuildingCarry:
        lay = partial(self._scorer.tableau.built, self._scorer.seat)
        return BuildingCarry(self._scorer, self._map, lifted, building, lay, None)

    def _caution(self, cells: int) -> Iterator[Sprite]:
        """Most likely a slip of the hand, but it does not hold up the score."""
        title = QRectF(self._area.topLeft(), QSizeF(self._area.width(), 30))
        words = Label(self._scorer.words("on_terrain"), 13, _CAUTION, "right", bold=True)
        yield Sprite("caution", words, title.adjusted(title.width() * 0.38, 0, -10, 0), 1)
        for cell in cells_in(cells):
            halo = Halo(_CAUTION, HEX_OUTLINE, wash=0.45)
            yield Sprite(f"caution:{GRID.names[cell]}", halo, self._map.cell_rect(cell), 3)

    def _choose_map(self, chosen: str) -> None:
        self._scorer.change_player(self._park.on_map(chosen))

    def _standing(self, index: int, building: Laid) -> Sprite:
        scorer = self._scorer
        park = self._park
        kind = building.kind
        shelved = self._strays.get(index)
        key = "spoken.ark_nova.occupied"
        name = scorer.tr_(key, kind=kind) if building.occupied else scorer.tr_.piece(kind)
        turns = 0 if shelved else turns_of(kind, building.mask, park.edition)
        sprite = Sprite(
            f"building:{index}",
            Building(kind, turns, building.occupied, edition=park.edition),
            shelved or self._map.cells_rect(building.mask),
            2,
            outline=() if shelved else building_outline(kind, turns, park.edition),
            marks=(part_mark(scorer.seat, "kiosk_income"),) if kind == "kiosk" else (),
            tip=scorer.tr_.piece(park.edition.sponsor_of.get(kind, kind)),
            row=Said(", ".join([name, *building.cells])),
        )

        def rebuilt(other: Laid | None) -> ArkNovaTableau:
            return scorer.having(park.rebuilt(index, other))

        away = put_away(scorer, partial(rebuilt, None))
        sprite.grab = partial(BuildingCarry, scorer, self._map, sprite.id, building, rebuilt, away)
        scorer.removers[sprite.id] = lambda: scorer.change(rebuilt(None))
        if kind in park.edition.standard_sizes:
            sprite.tip = scorer.words("flip_tip", kind=kind)
            flipped = replace(building, occupied=not building.occupied)
            sprite.click = lambda: scorer.change(rebuilt(flipped))
        return sprite

    def blemishes(self, refusal: Refusal) -> list[Blemish]:
        if refusal.rule != "overlap":
            return [Blemish(rect) for rect in self._strays.values()]
        return [
            Blemish(self._map.cell_rect(GRID.cell_named[c]), HEX_OUTLINE) for c in refusal.marks
        ]
