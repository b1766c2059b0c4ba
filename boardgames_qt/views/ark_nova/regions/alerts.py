"""The red banner: the call of the end."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.kinds import Event
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.news import News
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_PRINT, words
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import ButtonFace
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.text import text_size
from boardgames_qt.views.table.theme import BAD

_MARGIN = 5
_ICON = 20
_CROSS = 22
_TEXT = 13


class AlertBanner(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, news: News) -> None:
        super().__init__(context)
        self._clock = self.bind(zones.clock)
        self._alerts = self.watch(news.alerts)
        self._dismiss = news.dismiss_alerts

    def _wording(self, alert: Event) -> str:
        left = self._clock.only.countdown(self.tr)
        return self.tr("ark_nova_table.track.ending.banner", seat=alert.seat, countdown=left)

    def _heights(self, width: float) -> list[float]:
        texts = () if self._clock.only.is_over else map(self._wording, self._alerts())
        # Measured a little narrow, since they are drawn in bold.
        room = (width - 2 * _MARGIN - _ICON - _CROSS - 8) * 0.9
        return [max(text_size(text, _TEXT, room).height(), _CROSS) + 4 for text in texts]

    def height(self, width: float) -> float:
        heights = self._heights(width)
        return sum(heights) + 2 * _MARGIN if heights else 0

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("alert", Plate("#fa7c1d17", BAD, 10), area)
        lines, corner = columns(inset(area, _MARGIN), [REST, _CROSS], 3)
        spots = rows(lines, self._heights(area.width()))
        for index, (alert, line) in enumerate(zip(self._alerts(), spots, strict=True)):
            spot, text = columns(line, [_ICON, REST], 5)
            icon = Icon("end")
            yield Sprite(f"alert:{index}:icon", icon, around(spot.center(), _ICON), Z_PRINT)
            said = self._wording(alert)
            yield words(f"alert:{index}", said, text, _TEXT, "#fff3ef", "left", bold=True)
        yield Sprite(
            "alert:close",
            ButtonFace(PALETTE, icon="close"),
            rows(corner, [_CROSS, REST])[0],
            Z_PRINT,
            tip=self.tr("table.close"),
            click=self._dismiss,
        )

    def heading(self) -> str:
        return self.tr("spoken.part.news")
