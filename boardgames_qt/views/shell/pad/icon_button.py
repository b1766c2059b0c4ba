"""A small square button with a picture for its words."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QPushButton

from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.views.shell.page import Page, button, styled

_DRAWN_SIZE = QSize(96, 96)


def _icon(name: str) -> QIcon:
    """Qt's own disabled look is too bright on a dark page."""
    picture = QIcon(str(ASSETS / "icons" / f"{name}.svg")).pixmap(_DRAWN_SIZE)
    faded = QPixmap(picture)
    faded.fill(Qt.GlobalColor.transparent)
    with QPainter(faded) as painter:
        painter.setOpacity(0.3)
        painter.drawPixmap(0, 0, picture)
    icon = QIcon(picture)
    icon.addPixmap(faded, QIcon.Mode.Disabled)
    return icon


def icon_button(
    page: Page[Any], id_: str, icon: str, tip: str, action: Callable[[], object], side: int
) -> QPushButton:
    made = styled(button(id_, "", action), "tool")
    made.setIcon(_icon(icon))
    made.setIconSize(QSize(1, 1) * page.units(side * 0.6))
    made.setFixedSize(page.units(side), page.units(side))
    made.setToolTip(tip)
    made.setAccessibleName(tip)
    return made
