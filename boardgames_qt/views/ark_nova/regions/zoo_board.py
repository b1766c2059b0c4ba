"""A player's board: the counters, the left edge, the map, the tiles and workers, and the icons."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.language import signed
from boardgames_qt.views.ark_nova.art.fittings import Chip, Counter, Plate
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.places import ZooLayout
from boardgames_qt.views.ark_nova.regions.base import Context
from boardgames_qt.views.ark_nova.regions.holdings import Lodge
from boardgames_qt.views.ark_nova.regions.map_plaque import MapPlaque
from boardgames_qt.views.ark_nova.regions.seat_region import SeatRegion
from boardgames_qt.views.ark_nova.regions.zoo_map import ZooMapRegion
from boardgames_qt.views.ark_nova.regions.zoo_sides import LeftEdge, Shelf
from boardgames_qt.views.ark_nova.sprites import Z_PRINT, capitalised, words
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, inset
from boardgames_qt.views.table.sprite import Sprite

_PROJECTED_WIDTH = 148
_PROJECTED_HEIGHT = 20


class ZooCounters(SeatRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._standing = self.bind(zones.standings[seat])
        self._income = self.bind(zones.incomes[seat])
        self._projected = self.bind(zones.projections[seat])
        self._x_tokens_laid = self.watch(lambda: sum(context.draft().x_tokens.values()))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        standing = self._standing.only
        name, *spots, income, score = columns(area, [REST, 64, 48, 52, 60, 52, 62, 92], 2)
        owner = SeatName(
            self.tr.looks[self.seat],
            standing.name(tr),
            self.tr.looks[self.seat].colour,
            14,
            bold=True,
        )
        yield Sprite(self.own("name"), owner, name, Z_PRINT, silent=True)
        for (icon, amount), spot in zip(standing.resources.items(), spots, strict=True):
            if icon == "x_token" and self.is_home:
                amount -= self._x_tokens_laid()
            yield Sprite(
                self.own(icon),
                Counter(icon, str(amount), 18),
                inset(spot, 0, 2, 2),
                Z_PRINT,
                tip=icon_tip(tr, icon),
                lights=(self.own(f"marker:{icon}"),),
            )
        yield self._income_counter(inset(income, 0, 2, 2))
        markers = self.own("marker:appeal"), self.own("marker:conservation")
        tip = standing.description(tr)
        is_projected = self._projected and tr.aids.live_score
        look = partial(self.sheets.toggle, "projection") if is_projected else None
        yield Sprite(
            self.own("score"), Plate(), score, Z_PRINT, tip=tip, lights=markers, click=look
        )
        text = tr("ark_nova_table.zoo.score", total=standing.score.total)
        yield words(self.own("score:text"), text, score, 14, PALETTE.accent, bold=True)

    def _income_counter(self, rect: QRectF) -> Sprite:
        money = sum(part.size for part in self._income if part.effect.what == "money")
        lines = [capitalised(part.name(self.tr)) for part in self._income]
        sources = [part.effect.source for part in self._income]
        return Sprite(
            self.own("income"),
            Counter("income", signed(money)),
            rect,
            Z_PRINT,
            tip="\n".join([self.tr("ark_nova_table.break.next_income"), *lines]),
            lights=(*sources, *map(self.own, [*sources, "marker:appeal"])),
            click=self.showing("break"),
        )


class ProjectedScore(SeatRegion):
    """The figure of “If the game ended now”, which opens its sheet."""

    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self.rows = self.bind(zones.projections[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        for projected in self.rows if self.tr.aids.live_score else ():
            yield Sprite(
                self.own("projected"),
                Chip(("end",), projected.name(self.tr), size=12),
                area,
                Z_PRINT,
                tip=self.tr("ark_nova_table.projection.tip"),
                click=partial(self.sheets.toggle, "projection"),
            )


class ZooIcons(SeatRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._icons = self.bind(zones.icons[seat])

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        for icon, spot in zip(self._icons, columns(area, [REST] * len(self._icons)), strict=True):
            yield Sprite(
                self.own(f"icons:{icon.id}"),
                Icon(icon.id, icon.count or "", dim=not icon.count),
                around(spot.center(), 30),
                Z_PRINT,
                tip=icon.description(self.tr),
                silent=not icon.count,
                lights=(*icon.cards, self.own(f"partner_{icon.id}")),
            )

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.icons", seat=self.seat)


class ZooBoard(SeatRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context, zones, seat)
        self._terrain = self.bind(zones.terrains[seat])
        self._counters = self.contain(ZooCounters(context, zones, seat))
        self._projected = self.contain(ProjectedScore(context, zones, seat))
        self._plaque = self.contain(MapPlaque(context, zones, seat))
        self._lodge = self.contain(Lodge(context, zones, seat))
        self._map = self.contain(ZooMapRegion(context, zones, seat))
        self._left_edge = self.contain(LeftEdge(context, zones, seat))
        self._shelf = self.contain(Shelf(context, zones, seat))
        self._icons = self.contain(ZooIcons(context, zones, seat))

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        layout = ZooLayout(area, any(terrain.holds_cards for terrain in self._terrain))
        yield Sprite(self.own("board"), Panel(PALETTE), area)
        yield from self._counters.sprites(layout.counters)
        if not self._terrain:
            yield from self.missing_map(self.own("no_map"), layout.map.rect, 18)
            return
        yield from self._heading(layout.plaque)
        yield from self._map.sprites(area)
        yield from self._left_edge.sprites(layout.left_edge)
        yield from self._shelf.sprites(layout.shelf)
        yield from self._icons.sprites(layout.icons)

    def _heading(self, area: QRectF) -> Iterator[Sprite]:
        if self._projected.rows:
            area, projected = columns(area, [REST, _PROJECTED_WIDTH], 4)
            projected.setHeight(min(projected.height(), _PROJECTED_HEIGHT))
            yield from self._projected.sprites(projected)
        if self._terrain.only.holds_cards:
            area, lodge = columns(area, [REST, self._lodge.width(area.height())], 4)
            yield from self._lodge.sprites(lodge)
        yield from self._plaque.sprites(area)

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.zoo", seat=self.seat)
