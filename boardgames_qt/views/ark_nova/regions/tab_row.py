"""The tabs of the shared boards, and the buttons for the final score and the card browser."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.views.ark_nova.art.fittings import Chip
from boardgames_qt.views.ark_nova.art.pieces import PlayerToken
from boardgames_qt.views.ark_nova.gestures.cards import grab_mark
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import DISC, Z_PIECE, Z_PRINT, invitation
from boardgames_qt.views.ark_nova.tabs import PANELS, Tab, Tabs
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.layout import REST, around, columns
from boardgames_qt.views.table.region import Rows
from boardgames_qt.views.table.sprite import Sprite

_ICONS: dict[Tab, str] = {
    "association": "action_association",
    "buildings": "action_build",
    "played": "action_animals",
    "break": "break",
    "offer": "immediate",
}


class TabRow(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, tabs: Tabs, places: Places) -> None:
        super().__init__(context)
        self._seating = self.bind(zones.seating)
        results = Rows(zones.results)
        self._is_counted = self.watch(lambda: bool(results))
        self._front = self.watch(tabs.front)
        self._has_offer = self.watch(tabs.has_offer)
        self._are_shapes_folded = self.watch(lambda: places.layout.shapes is None)
        self._is_marking = self.watch(lambda: tabs.step == "mark")
        self._toggle = tabs.toggle

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        chips = {
            tab: Chip((icon,), tr(f"ark_nova_table.tab.{tab}"), tab == self._front())
            for tab, icon in _ICONS.items()
            if tab in PANELS or self._are_shapes_folded()
        }
        # As wide as when chosen, so that the tabs stay where they are.
        widths = [replace(chip, chosen=True).width(area.height()) + 2 for chip in chips.values()]
        *spots, _, last = columns(area, [*widths, REST, 76], 3)
        for (tab, chip), spot in zip(chips.items(), spots, strict=True):
            if tab != "offer" or self._has_offer():
                hides_tasks = tab == "association" and not chip.chosen
                marks = tuple(BOARD.association.task_strength) if hides_tasks else ()
                yield Sprite(
                    f"tab:{tab}", chip, spot, Z_PRINT, marks=marks, click=partial(self._toggle, tab)
                )
        if self._is_marking():
            yield from self._mark(spots[-1])
        if self._is_counted():
            chip = Chip(("end",), tr("ark_nova_table.tab.final"))
            show = partial(self.sheets.toggle, "final")
            yield Sprite("tab:final", chip, spots[-1], Z_PRINT, click=show)
        yield Sprite(
            "tab:browser",
            Chip(text=tr("ark_nova_table.tab.browser")),
            last,
            Z_PRINT,
            tip=tr("ark_nova_table.browser.tip"),
            click=partial(self.sheets.toggle, "browser"),
        )

    def _mark(self, room: QRectF) -> Iterator[Sprite]:
        """The token to put on a display card."""
        id_ = "mark:loose"
        art = PlayerToken(self.tr.looks[self._seating.only.seat])
        token = Sprite(id_, art, around(room.center(), room.height()), Z_PIECE, outline=DISC)
        token.tip = self.tr("ark_nova_table.market.loose_mark")
        token.grab = self.gesture(grab_mark, id_)
        yield from (token, invitation(token))

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.tabs")
