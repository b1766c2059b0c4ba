"""The break, step by step: the one under way or just over, or else what the next would bring."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from math import ceil

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.ark_nova.maps import cells_of
from boardgames_qt.models.core.values import CommonEventKind
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.icons import Icon, icon_tip
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.news import News
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_PRINT, capitalised, effect_badge, words
from boardgames_qt.views.ark_nova.tabs import Tabs
from boardgames_qt.views.ark_nova.waves import with_waves_whole
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import ButtonFace, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, grid, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.text import text_size

_STEPS = {
    "hands": "hand_limit",
    "tokens": "multiplier",
    "workers": "worker",
    "display": "card",
    "income": "income",
}
_ORIGINS = {"appeal": "appeal", "kiosk": "kiosk", "token": "map", "map": "map"}
_ORIGIN_ORDER = ("appeal", "kiosk", "map", "cards", "other")
_STEP_HEIGHT = 36
_BESIDE_THE_TEXT = 86
_PART_SIDE = 22
_LABEL_WIDTH = 46
_PAUSE_MS = 450  # between one step's showing and the next
_LEAVING_THE_DISPLAY: tuple[EventKind, ...] = ("display_discarded", "mark_returned")
_INCOME_ICONS: dict[EventKind | CommonEventKind, str] = {
    "drew": "card",
    "took": "card",
    "built": "action_build",
    "hired": "worker",
    "kept_openly": "search",
    "marked": "mark",
    "stored": "store",
    "rescued": "rescue",
    "grown": "enclosure",
    "removed": "cut_down",
    "reef": "reef",
}


class BreakReport(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones, news: News, tabs: Tabs) -> None:
        super().__init__(context)
        self._events = self.watch(news.break_events)
        self._hand_size = self.bind(zones.hand_size)
        self._income = self.bind(zones.home_income)
        self._go_on = tabs.leave_break

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        events = self._events()
        kinds = {event.kind for event in events}
        heights = [self._height(step, area) for step in _STEPS]
        head, *lines = rows(inset(area, 10, 6, 8), [30, *heights[:-1], REST], 3)
        number = events[0].values.get("number", 0) if events else 0
        title = self.tr(f"ark_nova_table.break.{'title' if events else 'next'}", n=number)
        yield words("report:title", title, head, 18, PALETTE.accent, "left", bold=True)
        if "break_over" in kinds:
            face = ButtonFace(PALETTE, self.tr("ark_nova_table.button.go_on"), primary=True)
            spot = QRectF(head.right() - face.width(), head.y(), face.width(), head.height() - 2)
            yield Sprite("report:done", face, spot, Z_PRINT, click=self._go_on)

        # The steps between the discards and the income ask nothing.
        reached = len(_STEPS) if "break_over" in kinds else 4 if "workers_returned" in kinds else 0
        for index, (step, rect) in enumerate(zip(_STEPS, lines, strict=True)):
            for sprite in self._step(index, step, rect, is_now=bool(events) and index == reached):
                sprite.opacity = 0.45 if events and index > reached else 1
                if 0 < index <= reached:
                    sprite.id += f":{number}"
                    sprite.delay = index * _PAUSE_MS
                yield sprite

    def _height(self, step: str, area: QRectF) -> float:
        text = text_size(self._step_text(step), 13, area.width() - _BESIDE_THE_TEXT)
        return max(text.height(), _STEP_HEIGHT)

    def _step(self, index: int, step: str, rect: QRectF, is_now: bool) -> Iterator[Sprite]:
        id_ = f"report:{step}"
        yield Sprite(id_, Plate(edge=PALETTE.accent if is_now else ""), rect, 1)
        heading = QRectF(rect.x(), rect.y(), rect.width() - 6, rect.height())
        if step == "income":
            heading.setHeight(_STEP_HEIGHT)
        figure, icon, line = columns(heading, [22, 28, REST], 5)
        yield words(f"{id_}:number", str(index + 1), figure, 15, PALETTE.accent, "right", bold=True)
        tip = icon_tip(self.tr, _STEPS[step])
        yield Sprite(f"{id_}:icon", Icon(_STEPS[step]), around(icon.center(), 26), Z_PRINT, tip=tip)
        yield words(f"{id_}:text", self._step_text(step), line, 13, PALETTE.ink, "left")
        if step == "income":
            body = inset(rect, 8, _STEP_HEIGHT, 4)
            yield from self._paid(body) if self._events() else self._forecast(body)

    def _step_text(self, step: str) -> str:
        tr = self.tr
        events = self._events()
        if step == "display" and (told := self._display_text(events)):
            return told
        if step == "hands" and (cut := [e for e in events if e.kind == "discarded"]):
            counts = [tr("ark_nova_table.break.cut", seat=e.seat, n=e.values["count"]) for e in cut]
            return tr("ark_nova_table.break.step.hands_cut", counts=counts)
        key = "income_paid" if step == "income" and events else step
        limit = self._hand_size.only.limit
        return tr(f"ark_nova_table.break.step.{key}", limit=limit, n=BOARD.display_discards)

    def _display_text(self, events: list[Event]) -> str:
        """What left it before the income, which may take more."""
        before = takewhile(lambda event: event.kind != "income", with_waves_whole(events))
        lines = []
        for event in before:
            if event.kind == "wave" and "cards" in event.values:
                lines.append(self.tr("ark_nova_table.break.step.washed", **event.values))
            elif event.kind in _LEAVING_THE_DISPLAY:
                lines.append(self.tr.event(event))
        return " ".join(lines)

    def _forecast(self, area: QRectF) -> Iterator[Sprite]:
        across = 2 if len(self._income) <= 10 else 3
        cells = grid(
            area, across, max(ceil(len(self._income) / across), int(area.height() / 34), 1), 2
        )
        for part, cell in zip(self._income, cells, strict=False):
            spot, line = columns(cell, [26, REST], 5)
            icon = effect_badge(part.effect, part.size, self.edition)
            tip = capitalised(part.name(self.tr))
            yield Sprite(
                f"report:{part.id}:icon", icon, around(spot.center(), 26), Z_PRINT, tip=tip
            )
            source = capitalised(self.tr.piece(part.effect.source))
            yield words(f"report:{part.id}", source, line, 13, PALETTE.ink, "left")

    def _paid(self, area: QRectF) -> Iterator[Sprite]:
        events = self._events()
        seats = [e.seat for e in events if e.kind == "income" and e.seat is not None]
        for seat, line in zip(
            seats,
            rows(area, [min(area.height() / max(len(seats), 1), 52)] * len(seats)),
            strict=False,
        ):
            name, total, room = columns(line, [104, 72, REST], 4)
            owner = SeatName(
                self.tr.looks[seat], self.tr.names[seat], self.tr.looks[seat].colour, 13, bold=True
            )
            yield Sprite(f"report:{seat}:name", owner, name, Z_PRINT)
            parts = [
                e
                for e in events
                if e.seat == seat and (e.kind == "gain" or e.kind in _INCOME_ICONS)
            ]
            money = sum(e.values["amount"] for e in parts if e.values.get("resource") == "money")
            text = self.tr("ark_nova_table.break.total", n=money)
            yield words(f"report:{seat}:total", text, total, 13, PALETTE.ink, "left", bold=True)
            yield from self._parts(f"report:{seat}", parts, room)

    def _origin(self, event: Event) -> str:
        source = event.values.get("source", "")
        if source in self.edition.sponsors:
            return "cards"
        prefix = source.partition("_")[0]
        return "map" if cells_of(source) else _ORIGINS.get(prefix, "other")

    def _parts(self, id_: str, parts: list[Event], area: QRectF) -> Iterator[Sprite]:
        """In a labelled group for each origin."""
        groups = {o: [e for e in parts if self._origin(e) == o] for o in _ORIGIN_ORDER}
        groups = {origin: events for origin, events in groups.items() if events}
        spare = area.width() - len(groups) * (_LABEL_WIDTH + 3)
        step = min(_PART_SIDE + 1, spare / max(len(parts) - len(groups), 1))
        widths = [_LABEL_WIDTH + step * (len(events) - 1) for events in groups.values()]
        for (origin, events), group in zip(groups.items(), columns(area, widths, 3), strict=True):
            block = around(group.center(), group.width(), _PART_SIDE + 14)
            icons, foot = rows(block, [_PART_SIDE, REST])
            yield Sprite(f"{id_}:{origin}", Plate("#22000000"), block, 1.5)
            label = self.tr(f"ark_nova_table.break.from.{origin}")
            yield words(f"{id_}:{origin}:name", label, foot, 10, PALETTE.ink)
            for index, event in enumerate(events):
                name = event.values.get("resource") or _INCOME_ICONS[event.kind]
                icon = Icon(name, event.values.get("amount", ""))
                tip = self.tr.event(event)
                centre = icons.center() + QPointF((index - (len(events) - 1) / 2) * step, 0)
                spot = around(centre, _PART_SIDE)
                yield Sprite(f"{id_}:{origin}:part:{index}", icon, spot, Z_PRINT, tip=tip)

    def heading(self) -> str:
        return self.tr("ark_nova_table.tab.break")
