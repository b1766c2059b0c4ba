"""The pieces that lie on and beside a map: kept tiles, areas' signs, cards and loose tokens."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.card_text import bonus_name
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.views.ark_nova.art.card_parts import CardBack
from boardgames_qt.views.ark_nova.art.geometry import (
    MapGeometry,
    bounds_of,
    centre_of,
    shape_of,
    turns_of,
)
from boardgames_qt.views.ark_nova.art.icons import BonusTile
from boardgames_qt.views.ark_nova.art.inhabited import LooseToken
from boardgames_qt.views.ark_nova.art.pieces import EmptySpace
from boardgames_qt.views.ark_nova.art.style import ASPECT, SHORT_ASPECT
from boardgames_qt.views.ark_nova.art.zoo_map import AREA_SIGN, AreaBorders, AreaSign
from boardgames_qt.views.ark_nova.gestures.association import support_with
from boardgames_qt.views.ark_nova.gestures.map_powers import LODGE, grab_stored
from boardgames_qt.views.ark_nova.gestures.tokens import grab_loose_token
from boardgames_qt.views.ark_nova.regions.base import Context
from boardgames_qt.views.ark_nova.regions.seat_region import SeatRegion
from boardgames_qt.views.ark_nova.sprites import (
    BLANK,
    DISC,
    Z_CARD,
    Z_PIECE,
    Z_PRINT,
    capitalised,
    invitation,
)
from boardgames_qt.views.ark_nova.zones.holdings import AreaState, KeptTile, Lodged
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.layout import REST, around, columns, fitted
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite

# The map's short columns leave a notch under each of these cells.
_NOTCHES = ("i6", "g6", "e6", "c6", "a6")


class KeptTiles(SeatRegion):
    """It is given the map's rectangle."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._tiles = self.bind(zones.kept_tiles[seat])
        self._supporting = self.watch(lambda: context.draft().supporting_cards)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        geometry = MapGeometry(area)
        side = geometry.radius * 1.05
        for tile, notch in zip(self._tiles, _NOTCHES, strict=False):
            above = geometry.cell_rect(GRID.cell_named[notch])
            spot = QRectF(above.center().x() - side / 2, above.bottom() + side * 0.1, side, side)
            yield from self._tile(tile, spot)

    def _tile(self, tile: KeptTile, spot: QRectF) -> Iterator[Sprite]:
        art = BonusTile(tile.bonus, self.edition)
        sprite = Sprite(self.own(tile.id), art, spot, Z_PIECE + 2, glides=True)
        sprite.tip = f"{capitalised(tile.name(self.tr))}\n{tile.description(self.tr)}"
        yield sprite
        if self.is_home and tile.id in self._supporting():
            sprite.click = self.gesture(support_with, tile.id)
            yield invitation(sprite)
        elif tile.may_spend:
            sprite.tip += "\n" + self.tr("ark_nova_zoo.map.spend")
            sprite.click = self.submitting(Move("spend", tile.id))
            yield invitation(sprite)


class Areas(SeatRegion):
    """Their borders and signs, over the buildings. It is given the map's rectangle."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._terrain = self.bind(zones.terrains[seat])
        self._areas = self.bind(zones.areas[seat])
        self._choices = self.watch_choices(zones)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        terrain = self._terrain.only
        if not terrain.layout.feature.areas:
            return
        geometry = MapGeometry(area)
        borders = AreaBorders(terrain.id, self.edition)
        yield Sprite(self.own("borders"), borders, geometry.rect, Z_PIECE + 0.3)
        for state in self._areas:
            is_paying = bool(state.area.bonus) and not state.uncovered
            sign = AreaSign(state.area, "met" if is_paying else "", self.edition)
            spot = around(geometry.heart(state.area.cells), geometry.radius * AREA_SIGN)
            sprite = Sprite(self.own(state.id), sign, spot, Z_PIECE + 0.5, glides=True)
            sprite.outline = () if state.area.bonus else DISC
            sprite.tip = f"{capitalised(state.name(self.tr))}\n{self._about(state)}"
            yield from self.choosable(sprite, self._choices().get(state.id))

    def _about(self, state: AreaState) -> str:
        if not state.area.bonus:
            rewards = [bonus_name(each) for each in self._terrain.only.layout.feature.rewards]
            return self.tr("ark_nova_zoo.area.marker", continent=state.area.name, rewards=rewards)
        key = "open" if state.uncovered else "covered"
        bonus = self.bonus_tip(state.area.bonus)
        return self.tr(f"ark_nova_zoo.area.{key}", n=state.uncovered, bonus=bonus)


class Lodge(SeatRegion):
    """The places of a map's store or rescue station."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._terrain = self.bind(zones.terrains[seat])
        self._cards = self.bind(zones.lodged_cards[seat])
        self._options = self.bind(zones.zoo_options[seat])

    def width(self, height: float) -> float:
        return self._terrain.only.layout.feature.places * (height * SHORT_ASPECT + 3) - 3

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        terrain = self._terrain.only
        feature = terrain.layout.feature
        whole = Sprite(self.own(LODGE), BLANK, area, 1, tip=terrain.description(self.tr))
        yield whole
        if any(options.may_lodge for options in self._options):
            yield invitation(whole)
        spots = columns(area, [REST] * feature.places, 3)
        for number, (spot, lodged) in enumerate(zip_longest(spots, self._cards)):
            yield Sprite(self.own(f"{LODGE}:{number}"), EmptySpace(feature.rule), spot, Z_PRINT)
            if lodged is not None:
                yield from self._card(lodged, spot)

    def _card(self, lodged: Lodged, spot: QRectF) -> Iterator[Sprite]:
        about = lodged.description(self.tr)
        if not lodged.card:
            yield Sprite(self.own(lodged.id), CardBack(), fitted(spot, ASPECT), Z_CARD, tip=about)
            return
        sprite = self.card(lodged.card, spot)
        sprite.tip = "\n".join(filter(None, [sprite.tip, about]))
        yield sprite
        if lodged.is_stored and self.is_home:
            sprite.grab = self.gesture(grab_stored, lodged.card)
        if lodged.may_retrieve:
            sprite.click = self.submitting(Move("retrieve", lodged.card))
            yield invitation(sprite)


class LooseTokens(SeatRegion):
    """Those that an animal is about to bring or free. It is given the map's rectangle."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._spreads = self.bind(zones.token_spreads[seat])
        self._buildings = self.bind(zones.buildings[seat])
        self._shifted = self.watch(lambda: context.draft().split)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        geometry = MapGeometry(area)
        for spread in self._spreads:
            kinds = self._shifted() or spread.suggested
            art = LooseToken(spread.id, self.tr.looks[self.seat], spread.is_leaving)
            for number, kind in enumerate(kinds):
                earlier = kinds[:number].count(kind)
                centre = self._space(geometry, kind, -1 - earlier if spread.is_leaving else earlier)
                spot = around(centre, geometry.radius * 1.5)
                sprite = Sprite(self.own(f"loose:{number}"), art, spot, Z_PIECE + 3, glides=True)
                sprite.outline = DISC
                sprite.tip = self.tr("ark_nova_zoo.tokens.tip", card=spread.id)
                sprite.row = said("spoken.ark_nova.token_in", card=spread.id, kind=kind)
                sprite.grab = self.gesture(grab_loose_token, kinds, number)
                yield from (sprite, invitation(sprite))

    def _space(self, geometry: MapGeometry, kind: str, offset: int) -> QPointF:
        """The middle of a building's first free space, or of one that many further on."""
        building = next(b.building for b in self._buildings if b.building.kind == kind)
        cells = shape_of(kind, turns_of(kind, building.cells, self.edition), self.edition)
        corner = geometry.cells_rect(building.cells).topLeft()
        origin = corner - bounds_of(cells, geometry.radius).topLeft()
        return origin + centre_of(cells[::-1][building.used + offset], geometry.radius)
