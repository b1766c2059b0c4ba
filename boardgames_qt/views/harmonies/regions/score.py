"""A seat's score with its parts, and a lone player's suns."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.zone_model import ZoneModel
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.views.harmonies.art.colours import PALETTE
from boardgames_qt.views.harmonies.art.notes import Tally
from boardgames_qt.views.harmonies.regions.base import Context, HarmoniesRegion, SeatRegion
from boardgames_qt.views.harmonies.rows import Suns
from boardgames_qt.views.harmonies.score_parts import part_picture, part_rule, part_title
from boardgames_qt.views.harmonies.zones import SeatZones
from boardgames_qt.views.table.arts import TITLE_HEIGHT, ButtonFace, Label, Panel, Picture
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import part_mark

_SUN = Picture("harmonies/sun.svg")


def _total_parts_and_foot(panel: QRectF) -> list[QRectF]:
    return rows(inset(panel, 10, TITLE_HEIGHT - 6, 8), [50, REST, 28], 4)


class ScorePanel(SeatRegion):
    def __init__(self, context: Context, owned: SeatZones) -> None:
        super().__init__(context, owned)
        self._standing = self.bind(owned.standing)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        standing = self._standing.only
        total, body, _ = _total_parts_and_foot(area)
        yield Sprite(self.own("score"), Panel(PALETTE, standing.name(tr)), area)
        yield Sprite(
            self.own("score:total"),
            Label(tr.aids.score(standing.total), 38, PALETTE.ink, bold=True),
            total,
            1,
            row=said("spoken.total", n=tr.aids.score(standing.total)),
        )
        lines = rows(body, [REST] * len(standing.parts))
        for (part, points), line in zip(standing.parts.items(), lines, strict=True):
            sprite = Sprite(
                self.own(f"score:{part}"),
                Tally(
                    part_picture(part), tr.aids.score(points), part_title(tr, self.side, part), 16
                ),
                line,
                1,
                tip=part_rule(tr, self.side, part, standing.spirit),
            )
            if tr.aids.live_score:
                sprite.lights = (part_mark(self.seat(), part),)
                sprite.hover = partial(self.gestures.part_hint, standing.earnings[part])
            yield sprite


class MarksSwitch(HarmoniesRegion):
    """Lies at the foot of a score panel, and is given the same area."""

    def __init__(self, context: Context, id_: str, lift: float = 0) -> None:
        super().__init__(context)
        self._id = id_
        self._lift = lift
        self._is_on = self.watch(context.shows_marks.get)
        self._switch = context.shows_marks.set

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        if not self.tr.aids.live_score:
            return
        *_, foot = _total_parts_and_foot(area)
        words = self.tr(f"harmonies_table.marks.{'hide' if self._is_on() else 'show'}")
        yield Sprite(
            self._id,
            ButtonFace(PALETTE, words),
            foot,
            self._lift + 1,
            tip=self.tr("harmonies_table.marks.tip"),
            click=partial(self._switch, not self._is_on()),
        )


class SunLadder(HarmoniesRegion):
    def __init__(self, context: Context, suns: ZoneModel[Suns]) -> None:
        super().__init__(context)
        self._suns = self.bind(suns)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        suns = self._suns.only
        yield Sprite("suns", Panel(PALETTE, suns.name(self.tr)), area)
        ladder, words = rows(inset(area, 10, TITLE_HEIGHT + 6, 8), [56, REST], 4)
        steps = BOX.suns.steps
        for number, spot in enumerate(columns(ladder, [REST] * len(steps), 2)):
            sun, figure = rows(spot, [REST, 18])
            is_won = self.tr.aids.live_score and number < suns.rating.by_score
            yield Sprite(f"sun:{number}", _SUN, sun, 1, opacity=1 if is_won else 0.25)
            label = Label(str(steps[number]), 13, PALETTE.ink if is_won else PALETTE.faint_ink)
            yield Sprite(f"sun:{number}:points", label, figure, 1)
        note = Label(suns.description(self.tr), 13, PALETTE.ink, "left", wrap=True)
        yield Sprite("suns:note", note, words, 1)
