"""The prompt bar: who must do what, buttons for what has no piece to move, and the tools."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_qt.models.core.looks import AnyLook, as_look
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import ButtonFace, Label, SeatName
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.layout import REST, columns, inset
from boardgames_qt.views.table.sprite import Z_BAR, Art, Sprite
from boardgames_qt.views.table.text import text_width
from boardgames_qt.views.table.theme import Palette

BAR_HEIGHT = 48
PROMPT = "bar:prompt"
_ICON = 34


class Tool(NamedTuple):
    name: str  # also its icon, in assets/icons
    tip: str
    action: Callable[[], object] | None  # None greys it out


class Bar(NamedTuple):
    prompt: str
    buttons: Sequence[Button] = ()
    tools: Sequence[Tool] = ()
    who: tuple[AnyLook, str] | None = None  # the seat that it speaks of, and its name
    is_waiting: bool = False  # for the person at the screen
    is_to_the_only_person: bool = False  # who need not hear their name each time
    is_passing: bool = False  # it says only that a rival is thinking, which is not announced


class _Prompt(Struct, frozen=True):
    """The bar's words, with what Enter would do."""

    who: str
    prompt: str
    primary: str

    def name(self, tr: Narrator) -> str:
        return f"{self.who}: {self.prompt}" if self.who else self.prompt

    def description(self, tr: Narrator) -> str:
        return tr("spoken.enter", button=self.primary) if self.primary else ""


class _Strip(Art, frozen=True):
    bleed: ClassVar[float] = 0
    palette: Palette
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        edge = self.palette.table_edge
        painter.fillRect(box, paint.downward(box, paint.lighter(edge, 70), paint.lighter(edge, 95)))
        painter.fillRect(box.adjusted(0, box.height() - 2, 0, 0), QColor(self.colour))


def bar_sprites(bar: Bar, palette: Palette, width: float, heading: str = "") -> Iterator[Sprite]:
    strip, z = QRectF(0, 0, width, BAR_HEIGHT), Z_BAR + 1
    colour = as_look(bar.who[0]).colour if bar.who and bar.is_waiting else palette.line
    yield Sprite("bar", _Strip(palette, colour), strip, Z_BAR, solid=True, heading=heading)

    line, *icons = columns(inset(strip, 10, 6, 8), [REST, *[_ICON] * len(bar.tools)], 5)
    line = line.adjusted(0, 0, -12, 0)
    if bar.who is not None:
        look, name = as_look(bar.who[0]), bar.who[1]
        emblem_width = 32 if look.face else 26
        spot, line = columns(line, [min(text_width(name, 16, True) + emblem_width, 190), REST], 12)
        owner = SeatName(look, name, look.colour, 16, bold=True)
        yield Sprite("bar:seat", owner, spot, z, silent=True)

    faces = [ButtonFace(palette, button.text, primary=button.primary) for button in bar.buttons]
    widths = [face.width() for face in faces]
    room = line.width() - sum(widths) - 8 * len(widths)
    words, *spots = columns(line, [max(min(text_width(bar.prompt, 16) + 8, room), 1), *widths], 8)
    label = Label(bar.prompt, 16, palette.ink, "left", wrap=True)
    primary = next((button.text for button in bar.buttons if button.primary), "")
    row = _Prompt(
        bar.who[1] if bar.who and not bar.is_to_the_only_person else "", bar.prompt, primary
    )
    yield Sprite(PROMPT, label, inset(words, 0, -4, -4), z, row=row, is_news=not bar.is_passing)
    for button, face, spot in zip(bar.buttons, faces, spots, strict=True):
        yield Sprite(f"button:{button.id}", face, spot, z, click=button.action)
    for (name, tip, action), spot in zip(bar.tools, icons, strict=True):
        face, opacity = ButtonFace(palette, icon=name), 1 if action else 0.35
        yield Sprite(f"tool:{name}", face, spot, z, opacity, tip=tip, click=action)
