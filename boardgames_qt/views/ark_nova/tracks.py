"""The top of the table: appeal and conservation running toward each other, and the break."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.board import BOARD, appeal_income
from boardgames_qt.models.ark_nova.ids import bonus_id
from boardgames_qt.views.ark_nova.art.icons import BonusTile, Icon, bonus_tip, icon_tip
from boardgames_qt.views.ark_nova.art.pieces import PlayerToken
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.furniture import DISC, Z_PIECE, Z_PRINT, Plate, own, words
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.paint import draw, pen, rounded
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import SEAT_COLOURS

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

TRACKS_HEIGHT = 72
_SPACES = BOARD.targets[0] + 3  # the start of the conservation track lies beyond the last appeal


def _span(lane: QRectF, first: float, end: float) -> QRectF:
    step = lane.width() / _SPACES
    return QRectF(lane.x() + first * step, lane.y(), (end - first) * step, lane.height())


def _scoring_area(lane: QRectF, conservation: int) -> QRectF:
    end = BOARD.targets[conservation - 1] if conservation else _SPACES
    return _span(lane, BOARD.targets[conservation], end)


class _Lanes(Art, frozen=True):
    """Appeal above, shaded by income; conservation below, each space under its scoring area."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        appeal, conservation = rows(box, [REST, REST], 2)
        lane = _span(appeal, 0, BOARD.most.appeal + 1)
        with paint.clipped(painter, rounded(lane, 5)):
            for index, ends in enumerate(pairwise((*BOARD.income_steps, _SPACES))):
                painter.fillRect(_span(appeal, *ends), QColor(("#a8453c", "#953a33")[index % 2]))
        for space in range(BOARD.most.appeal + 1):
            cell = _span(appeal, space, space + 1)
            if space % 5:
                draw(painter, paint.oval(around(cell.center(), 2)), "#80ffe3d6")
            elif space:
                draw_text(
                    painter, around(cell.center(), 22, 16), str(space), 10, "#fff1e8", bold=True
                )
        for space in range(len(BOARD.targets)):
            area = inset(_scoring_area(conservation, space), 0.6, 0, 0)
            draw(
                painter, rounded(area, 3), ("#37854a", "#2c733f")[space % 2], pen("#30ffffff", 0.6)
            )
            draw_text(painter, area, str(space), 11, "#eaffe6", bold=True)


def markers(
    table: ArkNovaTable, track: str, centres: list[QPointF], side: float = 19
) -> Iterator[Sprite]:
    """Every seat's marker on a track. Those on one space fan out, the seat in front on top."""
    tr, front = table.tr_, table.session.seat
    for seat, centre in enumerate(centres):
        together = [other for other, spot in enumerate(centres) if spot == centre]
        shift = (together.index(seat) - (len(together) - 1) / 2) * side * 0.42
        rect, value = (
            around(centre + QPointF(shift, 0), side),
            getattr(table.models.zoo(seat), track),
        )
        tip = tr(
            f"ark_nova_table.track.{track}",
            seat=seat,
            n=value,
            income=appeal_income(value),
            target=table.models.players.rows[seat].score.parts["target"],
            slot=table.models.zoo(seat).reach,
        )
        id_, z = own(seat, f"marker:{track}"), Z_PIECE + (seat == front)
        yield Sprite(id_, PlayerToken(seat), rect, z, glides=True, outline=DISC, tip=tip)


def score_tracks(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    tr, zoos = table.tr_, [player.zoo for player in table.models.players.rows]
    yield Sprite("tracks", Panel(PALETTE), area)
    upper, foot = rows(inset(area, 8, 5, 2), [42, REST], 1)
    start, lanes, end = columns(upper, [22, REST, 22], 5)
    appeal, conservation = rows(lanes, [REST, REST], 2)
    yield Sprite("tracks:lanes", _Lanes(), lanes, 1, tip=tr("ark_nova_table.track.tip"))
    for name, x, lane in (("appeal", start, appeal), ("conservation", end, conservation)):
        spot = around(QPointF(x.center().x(), lane.center().y()), 24)
        yield Sprite(f"{name}_track", Icon(name), spot, Z_PRINT, tip=icon_tip(tr, name))
    front = zoos[table.session.seat]
    if gap := max(0, -table.models.players.rows[table.session.seat].score.total):
        between = _span(lanes, front.appeal + 0.5, front.appeal + gap)
        line = around(between.center(), between.width(), 3)
        yield Sprite(
            "tracks:gap", Plate(SEAT_COLOURS[table.session.seat], radius=1.5), line, Z_PRINT
        )
    yield from markers(
        table, "appeal", [_span(appeal, z.appeal, z.appeal + 1).center() for z in zoos]
    )
    areas = [_scoring_area(conservation, zoo.conservation).center() for zoo in zoos]
    yield from markers(table, "conservation", areas)
    yield from _milestones(table, QRectF(lanes.x(), foot.y(), lanes.width(), foot.height()))
    if table.models.supply.phase != "over":
        yield from _distances(table, foot.adjusted(0, 0, -250, 0))


def _milestones(table: ArkNovaTable, lane: QRectF) -> Iterator[Sprite]:
    track, tr = BOARD.conservation, table.tr_
    signs: dict[int, list[tuple[str, Art, str]]] = {
        track.upgrade_at: [(icon, Icon(icon), "") for icon in ("upgrade", "worker")],
        **{space: [] for space in track.tiles_at},
        track.discard_final_at: [("final", Icon("end"), "")],
    }
    for space, bonus in table.models.supply.bonus_tiles:
        signs[space].append((bonus_id(bonus), BonusTile(bonus), bonus_tip(tr, bonus)))
    for space, shown in signs.items():
        key = {track.upgrade_at: "upgrade", track.discard_final_at: "final"}.get(space, "tile")
        rule = tr(f"ark_nova_table.track.milestone.{key}", n=space)
        shown = shown or [(f"money:{space}", BonusTile(track.instead_of_tile), "")]
        for index, (name, art, tip) in enumerate(shown):
            offset = QPointF((index - (len(shown) - 1) / 2) * 22, 0)
            spot = around(_scoring_area(lane, space).center() + offset, 21)
            yield Sprite(f"milestone:{name}", art, spot, Z_PRINT, tip=f"{rule}\n{tip}".strip())


def _distances(table: ArkNovaTable, line: QRectF) -> Iterator[Sprite]:
    tr, view = table.tr_, table.session.view
    for seat, spot in enumerate(columns(line, [REST] * 4, 8)[: len(view.zoos)]):
        gap = queries.distance_to_end(view, seat)
        key = "met" if not gap else "short" if view.solo else "distance"
        text = tr(f"ark_nova_table.track.{key}", seat=seat, n=gap)
        lights = own(seat, "marker:appeal"), own(seat, "marker:conservation")
        art = SeatName(seat, text, PALETTE.ink if gap else PALETTE.accent, 12)
        yield Sprite(own(seat, "distance"), art, spot, Z_PRINT, lights=lights)


def countdown(table: ArkNovaTable) -> str:
    """How much of the game is left, once its end is triggered."""
    view = table.session.view
    is_own = view.phase == "turn" and view.seat == table.session.viewer
    key = "none" if not view.last_turns else "yours" if is_own else "turns"
    return table.tr_(f"ark_nova_table.track.ending.{key}", n=view.last_turns)


def break_track(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    tr, view, supply = table.tr_, table.session.view, table.models.supply
    steps, left, title = view.table.break_steps, supply.break_left, tr("ark_nova_table.tab.break")
    note = tr("ark_nova_table.break.steps_left" if left else "ark_nova_table.break.due", n=left)
    if view.solo:
        number, left = queries.solo_clock(view)
        steps = BOARD.solo_rounds[number - 1]
        title = tr("ark_nova_table.break.round", n=number, of=len(BOARD.solo_rounds))
        note = tr("ark_nova_table.break.turns_left", n=left)
    is_break = supply.phase == "break"
    if is_break:
        left, title, note = 0, tr("ark_nova_table.tab.break"), tr("ark_nova_table.break.now")
    is_ending = supply.last_turns is not None and supply.phase != "over"
    panel, tip = Panel(PALETTE, title, note, active=is_ending or is_break), icon_tip(tr, "break")
    yield Sprite("break_track", panel, area, tip=tip, click=partial(table.show_tab, "break"))
    lane, foot = rows(inset(area, 16, 28, 1), [24 if is_ending else 36, REST])
    centres = [
        QPointF(lane.x() + lane.width() * n / steps, lane.center().y()) for n in range(steps + 1)
    ]
    for number, centre in enumerate(centres):
        fill = (
            PALETTE.accent
            if number == steps
            else "#30ffffff"
            if number < steps - left
            else "#c0e9f5df"
        )
        side = 13 if number == steps else 7
        yield Sprite(f"break:{number}", Plate(fill, radius=side / 2), around(centre, side), 1)
    spot = around(centres[steps - left], 24)
    yield Sprite("break:token", Icon("break"), spot, Z_PIECE, glides=True)
    if is_ending:
        text = countdown(table)
        yield words("break:ending", text, inset(foot, -10, 0, 0), 12, PALETTE.accent, bold=True)
