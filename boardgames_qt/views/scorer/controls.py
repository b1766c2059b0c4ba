"""What sets a figure or an option that no piece stands for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.node import Node
from boardgames_qt.views.scorer.roles import Typing, Wording
from boardgames_qt.views.table.arts import ButtonFace, Label, Panel, SeatSymbol
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.layout import REST, around, columns, inset
from boardgames_qt.views.table.paint import draw, pen, rounded
from boardgames_qt.views.table.speech import Said, said
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.text import Align, draw_text, text_width

V = TypeVar("V")
Z_CONTROL = 5.0


class Well(Art, frozen=True):
    """A text that a click lets one type over."""

    text: str
    colour: str
    size: int = 17
    align: Align = "centre"
    bold: bool = True

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(box, 7), "#59000000", pen("#38ffffff"))
        words = inset(box, 2 if self.align == "centre" else 9, 0, 0)
        draw_text(painter, words, self.text, self.size, self.colour, self.align, bold=self.bold)


def choices(
    scorer: Wording,
    id_: str,
    area: QRectF,
    names: Mapping[V, str],
    chosen: V,
    choose: Callable[[V], object],
) -> Iterator[Sprite]:
    """A row of buttons of which one is down. Longer words get wider buttons."""
    wanted = [text_width(name, 14, True) + 14 for name in names.values()]
    spare = (area.width() - sum(wanted) - 4 * (len(names) - 1)) / len(names)
    spots = columns(area, [width + spare for width in wanted], 4)
    for (value, name), spot in zip(names.items(), spots, strict=True):
        face = ButtonFace(scorer.palette, name, primary=value == chosen)
        row = said("spoken.is_chosen") if value == chosen else None
        yield Sprite(f"{id_}:{value}", face, spot, Z_CONTROL, click=partial(choose, value), row=row)


def counter(
    scorer: Typing,
    id_: str,
    area: QRectF,
    value: int,
    limits: tuple[int, int],
    set_to: Callable[[int], object],
    title: str = "",
) -> Iterator[Sprite]:
    """A number to step with its buttons or the wheel, or to click and type. `title` is spoken."""
    least, most = limits

    def step(amount: int) -> None:
        set_to(min(max(value + amount, least), most))

    def accept(text: str) -> None:
        set_to(Node(text or str(least), "", 0).integer(least, most))

    less, figure, more = columns(area, [area.height(), REST, area.height()], 3)
    scorer.entries[id_] = Entry(str(value), accept, longest=5, group="counter")
    scorer.wheels.append((area, lambda notches: step(-notches)))
    tip = scorer.tr_("scorer.counter_tip", least=least, most=most)
    well = Well(str(value), scorer.palette.ink)
    yield Sprite(
        id_,
        well,
        figure,
        Z_CONTROL,
        tip=tip,
        click=partial(scorer.type_into, id_),
        row=Said(f"{title} {value}"),
    )
    for icon, spot, amount in (("minus", less, -1), ("plus", more, 1)):
        face = ButtonFace(scorer.palette, icon=icon)
        opacity = 1 if least <= value + amount <= most else 0.35
        yield Sprite(
            f"{id_}:{icon}",
            face,
            spot,
            Z_CONTROL,
            opacity,
            click=partial(step, amount),
            row=said(f"spoken.{icon}", title=title, n=value),
        )


def tray(
    scorer: Wording,
    id_: str,
    area: QRectF,
    title: str,
    purpose: str,
    is_empty: bool,
    note: str = "",
) -> Iterator[Sprite]:
    """A panel for pieces, which says what it is for until it has some."""
    yield Sprite(id_, Panel(scorer.palette, title, "" if is_empty else note), area)
    if is_empty:
        words = Label(purpose, 13, scorer.palette.faint_ink, wrap=True)
        yield Sprite(f"{id_}:note", words, inset(area, 12, 24, 6), 1)


def taken_mark(piece: Sprite, seat: int) -> Sprite:
    """Fade a piece in the box that somebody has, and give the symbol to lay over it."""
    piece.opacity = 0.3
    return Sprite(
        f"{piece.id}:holder", SeatSymbol(seat), around(piece.rect.center(), 22), piece.z + 1
    )
