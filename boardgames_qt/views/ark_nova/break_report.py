"""The break, step by step: the one under way or just over, or else what the next would bring."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.card_text import amount_text, effect_text
from boardgames_qt.models.ark_nova.cards import SPONSORS
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.kinds import Event
from boardgames_qt.models.ark_nova.maps import cells_of
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.furniture import Z_PRINT, Plate, capitalised, effect_icon, words
from boardgames_qt.views.table.arts import ButtonFace, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, grid, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.theme import SEAT_COLOURS

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_STEPS = {
    "hands": "hand_limit",
    "tokens": "multiplier",
    "workers": "worker",
    "display": "card",
    "income": "income",
}
_ORIGINS = {"appeal": "appeal", "kiosk": "kiosk", "token": "map", "map": "map"}
_ORIGIN_ORDER = ("appeal", "kiosk", "map", "cards", "other")
_PART_SIDE, _LABEL_WIDTH = 22, 46
_PAUSE_MS = 450  # between one step's showing and the next
_INCOME_ICONS = {"drew": "card", "took": "card", "built": "action_build", "hired": "worker"}


def income_line(table: ArkNovaTable, effect: Effect, size: int) -> str:
    what = amount_text(effect.what, size) if effect.do == "gain" else effect_text(effect)
    return capitalised(table.tr_("ark_nova_table.break.item", what=what, source=effect.source))


def break_report(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    tr, events = table.tr_, table.news.latest_break() if table.news.has_break else []
    kinds = {event.kind for event in events}
    head, *lines, income = rows(inset(area, 10, 6, 8), [30, *[36] * (len(_STEPS) - 1), REST], 3)
    number = events[0].values.get("number", 0) if events else 0
    title = tr("ark_nova_table.break.title" if events else "ark_nova_table.break.next", n=number)
    yield words("report:title", title, head, 18, PALETTE.accent, "left", bold=True)
    if "break_over" in kinds:
        face = ButtonFace(PALETTE, tr("ark_nova_table.button.go_on"), primary=True)
        spot = QRectF(head.right() - face.width(), head.y(), face.width(), head.height() - 2)
        yield Sprite("report:done", face, spot, Z_PRINT, click=table.news.dismiss_break)
    # The steps between the discards and the income ask nothing.
    reached = len(_STEPS) if "break_over" in kinds else 4 if "workers_returned" in kinds else 0
    for index, (step, rect) in enumerate(zip(_STEPS, [*lines, income], strict=True)):
        sprites = list(_step(table, index, step, rect, events, bool(events) and index == reached))
        if step == "income":
            body = inset(rect, 8, 36, 4)
            sprites += _paid(table, events, body) if events else _forecast(table, body)
        for sprite in sprites:
            sprite.opacity = 0.45 if events and index > reached else 1
            if 0 < index <= reached:
                sprite.id, sprite.delay = f"{sprite.id}:{number}", index * _PAUSE_MS
            yield sprite


def _step(
    table: ArkNovaTable, index: int, step: str, rect: QRectF, events: list[Event], is_now: bool
) -> Iterator[Sprite]:
    tr, id_ = table.tr_, f"report:{step}"
    yield Sprite(id_, Plate(edge=PALETTE.accent if is_now else ""), rect, 1)
    figure, icon, line = columns(
        QRectF(rect.x(), rect.y(), rect.width() - 6, 36), [22, 28, REST], 5
    )
    yield words(f"{id_}:number", str(index + 1), figure, 15, PALETTE.accent, "right", bold=True)
    art, tip = Icon(_STEPS[step]), icon_tip(tr, _STEPS[step])
    yield Sprite(f"{id_}:icon", art, around(icon.center(), 26), Z_PRINT, tip=tip)
    limit = table.models.zoo(table.session.seat).hand_limit
    key = "income_paid" if step == "income" and events else step
    text = tr(f"ark_nova_table.break.step.{key}", limit=limit, n=BOARD.display_discards)
    if step == "display":
        text = next((tr.event(e) for e in events if e.kind == "display_discarded"), text)
    elif step == "hands" and (cut := [e for e in events if e.kind == "discarded"]):
        counts = [tr("ark_nova_table.break.cut", seat=e.seat, n=e.values["count"]) for e in cut]
        text = tr("ark_nova_table.break.step.hands_cut", counts=counts)
    yield words(f"{id_}:text", text, line, 13, PALETTE.ink, "left")


def _forecast(table: ArkNovaTable, area: QRectF) -> Iterator[Sprite]:
    items = queries.income(table.session.view, table.session.seat).items
    across = 2 if len(items) <= 10 else 3
    cells = grid(area, across, max(ceil(len(items) / across), 4), 2)
    for index, ((effect, size), cell) in enumerate(zip(items, cells, strict=False)):
        spot, line = columns(cell, [26, REST], 5)
        icon, tip = effect_icon(effect, size), income_line(table, effect, size)
        yield Sprite(f"report:{index}:icon", icon, around(spot.center(), 26), Z_PRINT, tip=tip)
        source = capitalised(table.tr_.piece(effect.source))
        yield words(f"report:{index}", source, line, 13, PALETTE.ink, "left")


def _paid(table: ArkNovaTable, events: list[Event], area: QRectF) -> Iterator[Sprite]:
    tr, seats = table.tr_, [e.seat for e in events if e.kind == "income" and e.seat is not None]
    for seat, line in zip(seats, rows(area, [REST] * 4), strict=False):
        name, total, room = columns(line, [104, 72, REST], 4)
        owner = SeatName(seat, tr.names[seat], SEAT_COLOURS[seat], 13, bold=True)
        yield Sprite(f"report:{seat}:name", owner, name, Z_PRINT)
        parts = [e for e in events if e.seat == seat and e.kind in ("gain", *_INCOME_ICONS)]
        money = sum(e.values["amount"] for e in parts if e.values.get("resource") == "money")
        text = tr("ark_nova_table.break.total", n=money)
        yield words(f"report:{seat}:total", text, total, 13, PALETTE.ink, "left", bold=True)
        yield from _parts(table, f"report:{seat}", parts, room)


def _origin(event: Event) -> str:
    source = event.values.get("source", "")
    if source in SPONSORS:
        return "cards"
    prefix = source.partition("_")[0]
    return "map" if cells_of(source) else _ORIGINS.get(prefix, "other")


def _parts(table: ArkNovaTable, id_: str, parts: list[Event], area: QRectF) -> Iterator[Sprite]:
    """In a labelled group for each origin."""
    groups = {o: [e for e in parts if _origin(e) == o] for o in _ORIGIN_ORDER}
    groups = {origin: events for origin, events in groups.items() if events}
    spare = area.width() - len(groups) * (_LABEL_WIDTH + 3)
    step = min(_PART_SIDE + 1, spare / max(len(parts) - len(groups), 1))
    widths = [_LABEL_WIDTH + step * (len(events) - 1) for events in groups.values()]
    for (origin, events), group in zip(groups.items(), columns(area, widths, 3), strict=True):
        block = around(group.center(), group.width(), _PART_SIDE + 14)
        icons, foot = rows(block, [_PART_SIDE, REST])
        yield Sprite(f"{id_}:{origin}", Plate("#22000000"), block, 1.5)
        label = table.tr_(f"ark_nova_table.break.from.{origin}")
        yield words(f"{id_}:{origin}:name", label, foot, 10, PALETTE.ink)
        for index, event in enumerate(events):
            name = event.values.get("resource") or _INCOME_ICONS[event.kind]
            icon, tip = Icon(name, event.values.get("amount", "")), table.tr_.event(event)
            centre = icons.center() + QPointF((index - (len(events) - 1) / 2) * step, 0)
            spot = around(centre, _PART_SIDE)
            yield Sprite(f"{id_}:{origin}:part:{index}", icon, spot, Z_PRINT, tip=tip)
