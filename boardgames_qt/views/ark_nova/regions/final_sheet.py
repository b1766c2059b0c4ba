"""The final score: each end effect, the target number, and the subtraction."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova.scoring import EndGain
from boardgames_qt.views.ark_nova.art.fittings import Counter, Plate
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_PRINT, words
from boardgames_qt.views.ark_nova.zones.boards import Result
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Halo, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fanned, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite

_COLUMN = 272
_LINE = 28
_FIXED_HEIGHT = 290
_PAUSE_MS = 500


class FinalSheet(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._results = self.bind(zones.results)
        self._challenge = self.bind(zones.challenge)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        count = len(self._results)
        lines = max([1, *(len(result.final.gains) for result in self._results)])
        height = min(_FIXED_HEIGHT + lines * _LINE, area.height())
        sheet = around(area.center(), count * (_COLUMN + 8) + 20, height)
        challenge = self._challenge.first
        title = challenge.name(self.tr) if challenge else self.tr("ark_nova_table.final.title")
        yield from self.frame(sheet, title)
        body = inset(sheet, 14, 42)
        spots = fanned(body, count, QSizeF(_COLUMN, body.height()), 8)
        for result, column in zip(self._results, spots, strict=True):
            for sprite in self._column(result, column, lines):
                yield replace(
                    sprite, id=f"final:{result.seat}:{sprite.id}", z=sprite.z + Z_PANEL + 1
                )

    def _column(self, result: Result, area: QRectF, lines: int) -> Iterator[Sprite]:
        final = result.final
        name, before, gains, after, target, total = rows(
            inset(area, 10, 6, 6), [32, 30, REST, 30, 30, 70], 4
        )
        yield Sprite("plate", Plate(), area)
        owner = SeatName(
            self.tr.looks[result.seat],
            result.name(self.tr),
            self.tr.looks[result.seat].colour,
            17,
            True,
        )
        yield Sprite("name", owner, name, Z_PRINT)
        stages = [
            self._tracks("before", result.appeal, result.conservation, before),
            self._gains(final.gains, rows(gains, [REST] * lines)),
            self._tracks("after", final.appeal, final.conservation, after),
            *([line] for line in self._conclusion(result, target, total)),
        ]
        if result.has_won:
            stages.append([Sprite("won", Halo(PALETTE.accent, wash=0.08), area, 0.5)])
        for order, stage in enumerate(stages):
            yield from (replace(sprite, delay=order * _PAUSE_MS) for sprite in stage)

    def _tracks(self, id_: str, appeal: int, conservation: int, line: QRectF) -> Iterator[Sprite]:
        label, *spots = columns(inset(line, 6, 3, 3), [REST, 60, 52], 2)
        yield Sprite(id_, Plate("#30000000"), line, 1)
        yield words(f"{id_}:name", self.tr(f"ark_nova_table.final.{id_}"), label, 13, align="left")
        amounts = {"appeal": appeal, "conservation": conservation}
        for (icon, amount), spot in zip(amounts.items(), spots, strict=True):
            yield Sprite(f"{id_}:{icon}", Counter(icon, str(amount), 16), spot, Z_PRINT)

    def _gains(self, gains: list[EndGain], lines: list[QRectF]) -> Iterator[Sprite]:
        for index, (gain, line) in enumerate(zip(gains, lines, strict=False)):
            spot, text = columns(line, [26, REST], 6)
            icon = Icon(gain.resource, gain.amount, dim=not gain.amount)
            yield Sprite(
                f"gain:{index}:icon", icon, around(spot.center(), min(26, line.height())), Z_PRINT
            )
            label = words(
                f"gain:{index}", self.tr.piece(gain.source), text, 13, PALETTE.ink, "left"
            )
            yield replace(label, zoom=self.printing.zoom(self.tr, gain.source))

    def _conclusion(self, result: Result, target: QRectF, total: QRectF) -> Iterator[Sprite]:
        final = result.final
        line, verdict = rows(total, [44, REST])
        said = self.tr(
            "ark_nova_table.final.target", conservation=final.conservation, target=final.target
        )
        yield words("target", said, target, 13, PALETTE.ink, "left")
        subtraction = self.tr(
            "ark_nova_table.final.sum", appeal=final.appeal, target=final.target, total=final.total
        )
        yield words("total", subtraction, line, 28, PALETTE.ink, bold=True)
        won = self.tr("ark_nova_table.final.winner") if result.has_won else ""
        challenge = self._challenge.first
        said = challenge.description(self.tr) if challenge else won
        yield words("verdict", said, verdict, 15, PALETTE.accent)

    def heading(self) -> str:
        return self.tr("ark_nova_table.tab.final")
