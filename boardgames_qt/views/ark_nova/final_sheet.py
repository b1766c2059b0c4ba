"""The final score: each end effect, the target number, and the subtraction."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.core.language import signed
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.large_card import LargeCard
from boardgames_qt.views.ark_nova.art.style import LARGE_CARD, PALETTE
from boardgames_qt.views.ark_nova.furniture import Z_PRINT, Counter, Plate, words
from boardgames_qt.views.table.arts import SeatName
from boardgames_qt.views.table.layout import REST, around, columns, fanned, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.theme import SEAT_COLOURS

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_COLUMN, _LINE, _FIXED_HEIGHT, _PAUSE_MS = 272, 28, 290, 500


def final_sheet(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    view = table.session.view
    scores = [queries.final_score(view, seat) for seat in range(len(view.zoos))]
    lines = max(1, *(len(score.gains) for score in scores))
    height = min(_FIXED_HEIGHT + lines * _LINE, area.height())
    sheet = around(area.center(), len(scores) * (_COLUMN + 8) + 20, height)
    yield from table.sheet(
        "sheet", sheet, Z_PANEL, table.tr_("ark_nova_table.final.title"), table.escape
    )
    body, winners = inset(sheet, 14, 42), table.session.rules.winners(view)
    for seat, column in enumerate(fanned(body, len(scores), QSizeF(_COLUMN, body.height()), 8)):
        for sprite in _column(table, seat, column, lines, seat in winners):
            sprite.id, sprite.z = f"final:{seat}:{sprite.id}", sprite.z + Z_PANEL + 1
            yield sprite


def _column(
    table: ArkNovaTable, seat: int, area: QRectF, lines: int, won: bool
) -> Iterator[Sprite]:
    tr, zoo = table.tr_, table.session.view.zoos[seat]
    score = queries.final_score(table.session.view, seat)
    yield Sprite("plate", Plate(edge=PALETTE.accent if won else ""), area)
    name, before, gains, after, target, total = rows(
        inset(area, 10, 6, 6), [32, 30, REST, 30, 30, 70], 4
    )
    yield Sprite(
        "name", SeatName(seat, tr.names[seat], SEAT_COLOURS[seat], 17, True), name, Z_PRINT
    )
    yield from _tracks(
        "before", tr("ark_nova_table.final.before"), zoo.appeal, zoo.conservation, before, 0
    )
    for index, (gain, line) in enumerate(
        zip(score.gains, rows(gains, [REST] * lines), strict=False)
    ):
        spot, text = columns(line, [26, REST], 6)
        icon, side = Icon(gain.resource, gain.amount, dim=not gain.amount), min(26, line.height())
        yield Sprite(
            f"gain:{index}:icon", icon, around(spot.center(), side), Z_PRINT, delay=_PAUSE_MS
        )
        label = words(f"gain:{index}", tr.piece(gain.source), text, 13, PALETTE.ink, "left")
        label.zoom, label.delay = (LargeCard(gain.source, tr.language), LARGE_CARD), _PAUSE_MS
        yield label
    yield from _tracks(
        "after", tr("ark_nova_table.final.after"), score.appeal, score.conservation, after, 2
    )
    said = tr("ark_nova_table.final.target", conservation=score.conservation, target=score.target)
    sum_ = f"{score.appeal} − {score.target} = {signed(score.total)}"
    colour = PALETTE.accent if won else PALETTE.ink
    line, verdict = rows(total, [44, REST])
    closing = [
        words("target", said, target, 13, PALETTE.ink, "left"),
        words("total", sum_, line, 28, colour, bold=True),
        words("verdict", tr("ark_nova_table.final.winner") if won else "", verdict, 15, colour),
    ]
    for order, sprite in enumerate(closing, 3):
        sprite.delay = order * _PAUSE_MS
        yield sprite


def _tracks(
    id_: str, text: str, appeal: int, conservation: int, line: QRectF, order: int
) -> Iterator[Sprite]:
    label, *spots = columns(inset(line, 6, 3, 3), [REST, 60, 52], 2)
    sprites = [
        Sprite(id_, Plate("#30000000"), line, 1),
        words(f"{id_}:name", text, label, 13, align="left"),
    ]
    for icon, amount, spot in zip(
        ("appeal", "conservation"), (appeal, conservation), spots, strict=True
    ):
        sprites.append(Sprite(f"{id_}:{icon}", Counter(icon, str(amount), 16), spot, Z_PRINT))
    for sprite in sprites:
        sprite.delay = order * _PAUSE_MS
        yield sprite
