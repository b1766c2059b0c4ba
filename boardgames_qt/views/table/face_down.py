"""Cards that lie face down while others watch, and the words on how to look at them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, fanned, inset
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Z_PANEL, Art, Sprite
from boardgames_qt.views.table.text import draw_text, text_width
from boardgames_qt.views.table.theme import Palette

NOTICE = "peek:"  # begins the id of the words on how to look
_Z = Z_PANEL - 10
_TALLEST_BACK = 190
_NOTICE_HEIGHT = 32
_EYE = 20


class SecretPlace(NamedTuple):
    """Where the seat in front keeps secret cards. Pointing there turns them all up."""

    tray: str  # the id of the sprite that they lie on
    backs: int = 0  # how many to draw, unless the game draws its own
    back: Art = Art()
    aspect: float = 1


class _Notice(Art, frozen=True):
    bleed: ClassVar[float] = 8
    palette: Palette
    text: str

    def width(self) -> float:
        return text_width(self.text, 14) + _EYE + 36

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, box.height() / 2)
        paint.draw_shadow(painter, shape, 4, 2)
        paint.draw(painter, shape, self.palette.table_edge, paint.pen(self.palette.accent, 1.2))
        eye = around(QPointF(12 + _EYE / 2, box.center().y()), _EYE)
        paint.draw_svg(painter, eye, "icons/peek.svg")
        draw_text(painter, box.adjusted(_EYE + 18, 0, -12, 0), self.text, 14, self.palette.ink)

    def spoken(self, tr: Translator) -> Speech:
        return Speech(tr("spoken.look_at_cards"))


def face_down_sprites(
    place: SecretPlace, tray: Sprite, text: str, palette: Palette, look: Callable[[], object]
) -> Iterator[Sprite]:
    area = inset(tray.rect, 12, 10, 10)
    height = min(area.height(), _TALLEST_BACK)
    row = around(area.center(), area.width(), height)
    spots = fanned(row, place.backs, QSizeF(height * place.aspect, height))
    for number, spot in enumerate(spots):
        yield Sprite(f"face_down:{tray.id}:{number}", place.back, spot, _Z, silent=True)
    if not tray.is_operable:  # or a click is meant for the tray, to put something there
        if spots:
            backs = spots[0].united(spots[-1])
            yield Sprite(
                f"{NOTICE}{tray.id}:backs", Art(), backs, _Z + 0.5, click=look, silent=True
            )
        notice = _Notice(palette, text)
        bottom = row.bottom() if spots else area.center().y()
        centre = QPointF(area.center().x(), bottom - _NOTICE_HEIGHT / 2 - 6)
        rect = around(centre, min(notice.width(), area.width()), _NOTICE_HEIGHT)
        yield Sprite(NOTICE + tray.id, notice, rect, _Z + 1, click=look, heading=tray.heading)
