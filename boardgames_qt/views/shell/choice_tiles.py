"""A pictured choice of an option, as a button."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.setup import Option
from boardgames_qt.views.choice_pictures import ChoicePicture, Gallery
from boardgames_qt.views.shell.art_button import ArtButton
from boardgames_qt.views.shell.page import Page
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text

CHIP = QSize(118, 46)
_PICTURE_ASPECT = 1.1


class _Tile(Art, frozen=True):
    picture: Art
    title: str
    note: str
    hint: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        inner = inset(box, 8, 6, 6)
        picture, words = columns(inner, [inner.height() * _PICTURE_ASPECT, REST], 10)
        self.picture.paint(painter, picture)
        title, note = rows(words, [24, REST])
        if self.hint:
            title, hint = columns(title, [REST, 70])
            draw_text(painter, hint, self.hint, 14, PALETTE.accent, "right")
        draw_text(painter, title, self.title, 16, PALETTE.ink, "left", bold=True)
        draw_text(painter, note, self.note, 14, PALETTE.faint_ink, "left", wrap=True, top=True)


class _Chip(Art, frozen=True):
    picture: Art
    name: str
    is_faint: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        inner = inset(box, 5, 3, 3)
        picture, name = columns(inner, [inner.height() * _PICTURE_ASPECT, REST], 4)
        self.picture.paint(painter, picture)
        ink = PALETTE.faint_ink if self.is_faint else PALETTE.ink
        draw_text(painter, name, self.name, 14, ink, bold=not self.is_faint, wrap=True)


def choice_tile(
    page: Page[Any],
    id_: str,
    choice: ChoicePicture,
    size: QSize,
    action: Callable[[], object],
    hint: str = "",
) -> ArtButton:
    """Its picture, title and note. The `hint` says what a click does."""
    title, note = page.tr_.phrase(choice.title), page.tr_.phrase(choice.note)
    tile = ArtButton(id_, _Tile(choice.art, title, note, hint), size, page.scale, action)
    tile.setAccessibleName(title)
    tile.setAccessibleDescription(note)
    return tile


def own_choice_chip(
    page: Page[Any], option: Option, choice: str, gallery: Gallery, action: Callable[[], object]
) -> ArtButton:
    """A seat's own choice, or faintly the table's. Its tooltip tells the rest."""
    tr, picture = page.tr_, gallery[choice]
    name = tr.phrase(option.choice_name(choice))
    art = _Chip(picture.art, name, is_faint=choice == option.default)
    chip = ArtButton(f"gallery:{option.name}", art, CHIP, page.scale, action)
    title, note = tr.phrase(picture.title), tr.phrase(picture.note)
    chip.setAccessibleName(f"{tr(f'options.{option.name}.name')}: {title}")
    chip.setAccessibleDescription(note)
    chip.setToolTip(f"<p><b>{escape(title)}</b><br>{escape(note)}</p>")
    return chip
