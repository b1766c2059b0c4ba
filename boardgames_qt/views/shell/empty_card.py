"""What a page shows until there are games for it."""

from __future__ import annotations

from typing import Any

from PySide6.QtWidgets import QWidget

from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.shell.cover import Cover
from boardgames_qt.views.shell.page import Page, label


def empty_card(page: Page[Any], words: str) -> QWidget:
    covers = (page.picture(Cover(game), 260, 169) for game in GAMES)
    return page.card(
        page.row(None, *covers, None, gap=16), page.row(None, label(words), None), gap=24, margin=48
    )
