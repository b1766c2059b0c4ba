"""What has happened that the player at the screen must not miss: attacks, a break, the end."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.kinds import Event
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.furniture import Z_PRINT, Plate, words
from boardgames_qt.views.ark_nova.tracks import countdown
from boardgames_qt.views.table.arts import ButtonFace
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.text import text_size
from boardgames_qt.views.table.theme import BAD

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_ATTACKS = {
    "venom": "venom",
    "constricted": "constriction",
    "hypnotised": "extra_action",
    "stole_money": "money",
    "stole_card": "card",
}
_MOST_ALERTS = 4
_MARGIN, _ICON, _CROSS, _TEXT = 5, 20, 22, 13


class News:
    """News lasts until the seat makes its next move, or dismisses it."""

    def __init__(self, table: ArkNovaTable) -> None:
        self._table, self._session = table, table.session
        seats, steps = len(table.session.setup.seats), len(table.session.match.steps)
        # For each seat, the first step that is still news.
        self._alerts_from, self._break_from = [steps] * seats, [steps] * seats
        self._steps = steps

    def follow(self) -> None:
        steps = self._session.match.steps
        for starts in (self._alerts_from, self._break_from):
            if len(steps) == self._steps + 1:
                starts[steps[-1].seat] = self._steps
            elif len(steps) != self._steps:  # an undo, or a jump through the game's history
                starts[:] = [len(steps)] * len(starts)
        self._steps = len(steps)

    def _since(self, starts: list[int]) -> Iterator[Event]:
        for step in self._session.match.steps[starts[self._session.seat] :]:
            yield from (event.as_seen_by(self._session.viewer) for event in step.events)

    def _backward(self) -> Iterator[Event]:
        for step in reversed(self._session.match.steps):
            yield from reversed(step.events)

    def alerts(self) -> list[Event]:
        return [
            event
            for event in self._since(self._alerts_from)
            if event.kind == "end_triggered"
            or (event.kind in _ATTACKS and event.values["target"] == self._session.seat)
        ][-_MOST_ALERTS:]

    def dismiss_alerts(self) -> None:
        self._alerts_from[self._session.seat] = self._steps
        self._table.redraw()

    @property
    def has_break(self) -> bool:
        """Whether one is under way, or just over."""
        return self._table.models.supply.phase == "break" or any(
            event.kind == "break_over" for event in self._since(self._break_from)
        )

    def dismiss_break(self) -> None:
        self._break_from[self._session.seat] = self._steps
        self._table.show_tab(None)

    def latest_break(self) -> list[Event]:
        events: list[Event] = []
        for event in self._backward():
            if event.kind == "break_over":
                events.clear()
            events.append(event.as_seen_by(self._session.viewer))
            if event.kind == "break":
                break
        return events[::-1]

    def latest_cards(self, seat: int, count: int) -> list[str]:
        """The last ones that a seat played into its zoo, oldest first."""
        there = {row.id for row in self._table.models.played[seat].rows}
        played = (e.values["card"] for e in self._backward() if e.kind == "played")
        cards = dict.fromkeys(islice((card for card in played if card in there), count))
        return list(cards)[::-1]

    def _wording(self, alert: Event) -> str:
        tr = self._table.tr_
        if alert.kind != "end_triggered":
            return tr.event(alert)
        left = countdown(self._table)
        return tr("ark_nova_table.track.ending.banner", seat=alert.seat, countdown=left)

    def _heights(self, width: float) -> list[float]:
        texts = () if self._session.match.finished else map(self._wording, self.alerts())
        # Measured a little narrow, since they are drawn in bold.
        room = (width - 2 * _MARGIN - _ICON - _CROSS - 8) * 0.9
        return [max(text_size(text, _TEXT, room).height(), _CROSS) + 4 for text in texts]

    def banner_height(self, width: float) -> float:
        heights = self._heights(width)
        return sum(heights) + 2 * _MARGIN if heights else 0

    def banner(self, area: QRectF) -> Iterator[Sprite]:
        """`area` is as tall as `banner_height` asks."""
        yield Sprite("alert", Plate("#fa7c1d17", BAD, 10), area)
        lines, corner = columns(inset(area, _MARGIN), [REST, _CROSS], 3)
        spots = rows(lines, self._heights(area.width()))
        for index, (alert, line) in enumerate(zip(self.alerts(), spots, strict=True)):
            spot, text = columns(line, [_ICON, REST], 5)
            icon = Icon(_ATTACKS.get(alert.kind, "end"))
            yield Sprite(f"alert:{index}:icon", icon, around(spot.center(), _ICON), Z_PRINT)
            said = self._wording(alert)
            yield words(f"alert:{index}", said, text, _TEXT, "#fff3ef", "left", bold=True)
        cross, tip = ButtonFace(self._table.palette, icon="close"), self._table.tr_("table.close")
        spot = rows(corner, [_CROSS, REST])[0]
        yield Sprite("alert:close", cross, spot, Z_PRINT, tip=tip, click=self.dismiss_alerts)
