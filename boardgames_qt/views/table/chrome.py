"""What lies round and over every table: the prompt bar and the hot-seat curtain."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import ButtonFace, Label, Panel, SeatName, SeatSymbol
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Z_BAR, Z_CURTAIN, Art, Sprite
from boardgames_qt.views.table.table import AnyTable, Button
from boardgames_qt.views.table.text import text_width
from boardgames_qt.views.table.theme import SEAT_COLOURS, Palette

BAR_HEIGHT = 48
_ICON = 34


class Commands(NamedTuple):
    """What the bar's fixed buttons ask of the window."""

    menu: Callable[[], object]
    rules: Callable[[], object]
    results: Callable[[], object]
    toggle_log: Callable[[], object]


class _Bar(Art, frozen=True):
    bleed: ClassVar[float] = 0
    palette: Palette
    colour: str  # the deciding seat's, when that is the person at the screen

    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = self.palette.table_edge
        painter.fillRect(box, paint.downward(box, paint.lighter(edge, 70), paint.lighter(edge, 95)))
        painter.fillRect(box.adjusted(0, box.height() - 2, 0, 0), QColor(self.colour))


class _Veil(Art, frozen=True):
    bleed: ClassVar[float] = 0
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, paint.faded(self.colour, 0.55))


def prompt_buttons(table: AnyTable, commands: Commands) -> list[Button]:
    session, tr = table.session, table.tr_
    if session.match.finished:
        return [Button("results", tr("table.results"), commands.results, primary=True)]
    if session.curtain_for is not None:
        return [Button("show", tr("table.curtain.button"), session.lift_curtain, primary=True)]
    return table.buttons() if session.decision else []


def _prompt(table: AnyTable) -> str:
    session, tr = table.session, table.tr_
    if session.deciding_seat is None:
        winners = session.rules.winners(session.match.state)
        return tr("table.won", seats=winners) if winners else tr("table.nobody_won")
    if session.curtain_for is not None:
        return tr("table.curtain.prompt")
    return table.prompt() if session.decision else tr("table.thinking")


def _tools(table: AnyTable, commands: Commands) -> list[tuple[str, Callable[[], object] | None]]:
    session = table.session
    undo = ("undo", session.undo if session.can_undo else None)
    return [
        ("take_back", session.take_back) if session.can_take_back else undo,
        ("redo", session.redo if session.can_redo else None),
        ("log", commands.toggle_log),
        ("rules", commands.rules),
        ("menu", commands.menu),
    ]


def prompt_bar(
    table: AnyTable, width: float, buttons: list[Button], commands: Commands
) -> Iterator[Sprite]:
    session, palette, tr = table.session, table.palette, table.tr_
    bar, seat = QRectF(0, 0, width, BAR_HEIGHT), session.deciding_seat
    colour = SEAT_COLOURS[seat] if seat is not None and session.decision else palette.line
    yield Sprite("bar", _Bar(palette, colour), bar, Z_BAR, solid=True)

    tools = _tools(table, commands)
    line, tray = columns(inset(bar, 10, 6, 8), [REST, len(tools) * (_ICON + 5) - 5], 18)
    for (name, action), rect in zip(tools, columns(tray, [_ICON] * len(tools), 5), strict=True):
        face, tip = ButtonFace(palette, icon=name), tr(f"table.tool.{name}")
        yield Sprite(
            f"tool:{name}", face, rect, Z_BAR + 1, 1 if action else 0.35, tip=tip, click=action
        )

    if seat is not None:
        who = SeatName(seat, tr.names[seat], SEAT_COLOURS[seat], 16, bold=True)
        spot, line = columns(line, [min(text_width(who.name, 16, True) + 26, 190), REST], 12)
        yield Sprite("bar:seat", who, spot, Z_BAR + 1)

    faces = [ButtonFace(palette, button.text, primary=button.primary) for button in buttons]
    widths, prompt = [face.width() for face in faces], _prompt(table)
    room = line.width() - sum(widths) - 8 * len(widths)
    words, *spots = columns(line, [max(min(text_width(prompt, 16) + 8, room), 1), *widths], 8)
    label = Label(prompt, 16, palette.ink, "left", wrap=True)
    yield Sprite("bar:prompt", label, inset(words, 0, -4, -4), Z_BAR + 1)
    for button, face, spot in zip(buttons, faces, spots, strict=True):
        yield Sprite(f"button:{button.id}", face, spot, Z_BAR + 1, click=button.action)


def curtain(table: AnyTable, area: QRectF) -> Iterator[Sprite]:
    """Behind it lies the view of nobody, so there is nothing that it could fail to hide."""
    session, palette, tr = table.session, table.palette, table.tr_
    seat = session.curtain_for
    if seat is None:
        return
    yield Sprite("curtain", _Veil(palette.table_edge), area, Z_CURTAIN, solid=True)
    card = around(area.center() - QPointF(0, 30), 440, 250)
    yield Sprite("curtain:card", Panel(palette, raised=True), card, Z_CURTAIN + 1)
    emblem, title, note, foot = rows(inset(card, 24), [52, 40, REST, 40], 6)
    yield Sprite("curtain:emblem", SeatSymbol(seat), emblem, Z_CURTAIN + 2)
    heading = Label(tr("table.curtain.title", seat=seat), 24, palette.ink, bold=True)
    yield Sprite("curtain:title", heading, title, Z_CURTAIN + 2)
    advice = Label(tr("table.curtain.note"), 14, palette.faint_ink, wrap=True)
    yield Sprite("curtain:note", advice, note, Z_CURTAIN + 2)
    face = ButtonFace(palette, tr("table.curtain.button"), primary=True)
    spot = around(foot.center(), face.width() + 40, foot.height())
    yield Sprite("curtain:button", face, spot, Z_CURTAIN + 2, click=session.lift_curtain)
