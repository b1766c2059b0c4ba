"""“If the game ended now”: the tracks, each end effect, and the score that they would make."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.card_text import effect_text
from boardgames_qt.models.ark_nova.projection import EndLine
from boardgames_qt.views.ark_nova.art.fittings import Counter, Plate
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import BLANK, Z_PRINT, words
from boardgames_qt.views.ark_nova.zones.planning import Projected
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.sprite_ids import copies
from boardgames_qt.views.table.text import text_size

_WIDEST = 720
_MARGIN = 14
_NAME = 17
_AIR = 10
_BESIDE_THE_RULE = 142  # the count, the gain and the gaps
_TRACKS = 32
_SUM = 62
_RIVALS = 38
_GAP = 4
_FRAME = 38 + 10


class ProjectionSheet(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, seat: int) -> None:
        super().__init__(context)
        self._projected = self.bind(zones.projections[seat])
        self._rivals = self.bind(zones.rival_projections)

    def _say(self, key: str, **values: object) -> str:
        return self.tr(f"ark_nova_table.projection.{key}", **values)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        projected = self._projected.first
        if projected is None:
            return
        width = min(area.width(), _WIDEST)
        heights = [_TRACKS, REST, _TRACKS, _SUM, _RIVALS if self._rivals else 1]
        fixed = _FRAME + sum(heights) + _GAP * (len(heights) - 1)
        with_rules = [self._height(line, width) for line in projected.projection.lines]
        wanted = max(sum(height + _AIR for height in with_rules), _TRACKS)
        sheet = around(area.center(), width, min(fixed + wanted, area.height()))
        sheet.moveTop(area.top())
        yield from self.frame(sheet, self._say("title"))
        spots = rows(inset(sheet, _MARGIN, 38, 10), heights, _GAP)
        yield from copies("projection", self._parts(projected, spots, with_rules), Z_PANEL + 1)

    def _rule(self, line: EndLine) -> str:
        return self.tr.phrase(effect_text(line.effect, self.edition))

    def _height(self, line: EndLine, sheet_width: float) -> float:
        room = sheet_width - 2 * _MARGIN - _BESIDE_THE_RULE
        return _NAME + text_size(self._rule(line), 12, room).height()

    def _effects(
        self, lines: Sequence[EndLine], area: QRectF, with_rules: list[float]
    ) -> Iterator[Sprite]:
        """Too many for the sheet leave their rules to the cards' enlargements."""
        if not lines:
            yield words("none", self._say("none"), area, 13)
            return
        air = (area.height() - sum(with_rules)) / len(lines)
        has_rules = air >= 0
        margin = max(air / 2, 0)
        spots = rows(area, [height + air if has_rules else REST for height in with_rules])
        for line, spot in zip(lines, spots, strict=True):
            yield from self._effect(line, inset(spot, 0, margin, margin), has_rules)

    def _parts(
        self, projected: Projected, spots: list[QRectF], with_rules: list[float]
    ) -> Iterator[Sprite]:
        before, effects, after, total, rivals = spots
        lines, final = projected.projection
        yield from self._tracks("before", projected.appeal, projected.conservation, before)
        yield from self._effects(lines, effects, with_rules)
        yield from self._tracks("after", final.appeal, final.conservation, after)

        target, sum_line = rows(total, [22, REST])
        figures = {"conservation": final.conservation, "target": final.target}
        yield words("target", self.tr("ark_nova_table.final.target", **figures), target, 13)
        said = self.tr(
            "ark_nova_table.final.sum", appeal=final.appeal, total=final.total, **figures
        )
        yield words("total", said, sum_line, 26, PALETTE.accent, bold=True)
        if self._rivals:
            standings = " · ".join(rival.name(self.tr) for rival in self._rivals)
            yield words("rivals", self._say("rivals", standings=standings), rivals, 13)

    def _tracks(self, id_: str, appeal: int, conservation: int, line: QRectF) -> Iterator[Sprite]:
        label, *spots = columns(inset(line, 8, 4, 4), [REST, 64, 56], 2)
        name = self.tr(f"ark_nova_table.final.{id_}")
        yield Sprite(id_, Plate("#40000000"), line, 1)
        yield words(f"{id_}:name", name, label, 14, PALETTE.ink, "left", bold=True)
        amounts = {"appeal": appeal, "conservation": conservation}
        for (icon, amount), spot in zip(amounts.items(), spots, strict=True):
            yield Sprite(f"{id_}:{icon}", Counter(icon, str(amount), 17), spot, Z_PRINT)

    def _effect(self, line: EndLine, area: QRectF, has_rule: bool) -> Iterator[Sprite]:
        tr = self.tr
        card = line.effect.source
        yield Sprite(
            card, BLANK, area, Z_PRINT, zoom=self.printing.zoom(tr, card), zoom_beside=area
        )
        text, have, gain = columns(inset(area, 8, 0, 0), [REST, 80, 30], 8)
        name = tr.piece(card) if line.is_counted else self._say("dropped", card=card)
        ink = PALETTE.ink if line.is_counted else PALETTE.faint_ink
        if has_rule:
            text, rule = rows(text, [_NAME, REST])
            yield words(f"{card}:rule", self._rule(line), rule, 12, align="left")
        yield words(f"{card}:name", name, text, 13, ink, "left", bold=True)
        if line.have is not None:
            yield words(f"{card}:have", self._say("have", n=line.have), have, 13, ink, "right")
        icon = Icon(line.effect.what, line.amount, dim=not (line.amount and line.is_counted))
        yield Sprite(f"{card}:gain", icon, around(gain.center(), min(30, gain.height())), Z_PRINT)
