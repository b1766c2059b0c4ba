"""The hot-seat curtain."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import ButtonFace, Label, Panel, SeatSymbol
from boardgames_qt.views.table.layout import REST, around, inset, rows
from boardgames_qt.views.table.sprite import Z_CURTAIN, Art, Sprite
from boardgames_qt.views.table.table import AnyTable


class _Veil(Art, frozen=True):
    bleed: ClassVar[float] = 0
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, paint.faded(self.colour, 0.55))

    def is_plain(self) -> bool:
        return True


def curtain(table: AnyTable, area: QRectF) -> Iterator[Sprite]:
    """Behind it lies the view of nobody, so there is nothing that it could fail to hide."""
    session, palette, tr = table.session, table.palette, table.tr_
    seat = session.curtain_for
    if seat is None or not session.is_curtained:
        return
    yield Sprite(
        "curtain",
        _Veil(palette.table_edge),
        area,
        Z_CURTAIN,
        solid=True,
        heading=tr("spoken.part.curtain"),
    )
    card = around(area.center() - QPointF(0, 30), 440, 250)
    yield Sprite("curtain:card", Panel(palette, raised=True), card, Z_CURTAIN + 1)
    emblem, title, note, foot = rows(inset(card, 24), [52, 40, REST, 40], 6)
    yield Sprite("curtain:emblem", SeatSymbol(tr.looks[seat]), emblem, Z_CURTAIN + 2)
    heading = Label(tr("table.curtain.title", seat=seat), 24, palette.ink, bold=True)
    yield Sprite("curtain:title", heading, title, Z_CURTAIN + 2)
    advice = Label(tr("table.curtain.note"), 14, palette.faint_ink, wrap=True)
    yield Sprite("curtain:note", advice, note, Z_CURTAIN + 2)
    face = ButtonFace(palette, tr("table.curtain.button"), primary=True)
    spot = around(foot.center(), face.width() + 40, foot.height())
    yield Sprite("curtain:button", face, spot, Z_CURTAIN + 2, click=session.lift_curtain)
