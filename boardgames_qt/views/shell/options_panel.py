"""A new game's options. They scroll by themselves when there are more than fit."""

from __future__ import annotations

from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from boardgames_qt.models.core.setup import Choices, Option
from boardgames_qt.views.choice_pictures import OptionPictures
from boardgames_qt.views.shell.choice_tiles import choice_tile
from boardgames_qt.views.shell.cover import Cover
from boardgames_qt.views.shell.drop_down import drop_down
from boardgames_qt.views.shell.page import Page, Part, label, styled
from boardgames_qt.views.shell.spoken_names import about
from boardgames_qt.views.table.text import text_width

WIDTH = 460
_HEIGHT = 464
_GAP = 7
_TILE = QSize(WIDTH, 98)
_LEAST_COVER, _MOST_COVER = 90, 410
_WIDEST_BUTTONS = 270  # choices that need more get a drop-down list
_BUTTON_PADDING = 40


class OptionsPanel(QScrollArea):
    """The table's options that apply. Built anew with its page, which keeps the choices."""

    option_chosen = Signal(str, str)  # its name, and the choice
    gallery_wanted = Signal(str)  # the name of an option that has pictures

    def __init__(
        self, page: Page[Any], game: str, choices: Choices, pictures: OptionPictures
    ) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName("options")
        self._page = page
        self._pictures = pictures
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedSize(page.units(WIDTH), page.units(_HEIGHT))
        shown = (option for option in choices.applying() if not option.seat)
        rows = (self._row(option, choices.in_force(option)) for option in shown)
        self._column = page.stack(*rows, None, gap=_GAP)
        body = styled(QWidget(), "body")
        body.setLayout(self._column)
        self.setWidget(body)
        self._cover = Cover(game)
        self._is_fitted = False

    def showEvent(self, event: QShowEvent) -> None:
        # Only now have the words their font, and so their height.
        if not self._is_fitted:
            self._is_fitted = True
            self._use_spare_room()
        super().showEvent(event)

    def _use_spare_room(self) -> None:
        page = self._page
        spare = int((self.height() - self._column.heightForWidth(self.width())) / page.scale)
        if spare < 0:
            self._column.setContentsMargins(0, 0, page.units(_GAP), 0)  # clear of the scroll bar
        elif (room := spare - _GAP - 2) >= _LEAST_COVER:
            self._column.insertWidget(0, page.picture(self._cover, WIDTH, min(room, _MOST_COVER)))

    def _tile(self, option: Option, chosen: str) -> Part:
        page, picture = self._page, self._pictures[option.name][chosen]
        open_gallery = partial(self.gallery_wanted.emit, option.name)
        hint = page.tr_("options.gallery.open")
        tile = choice_tile(page, f"gallery:{option.name}", picture, _TILE, open_gallery, hint)
        tile.setMinimumWidth(1)  # it makes way for a scroll bar
        name = page.tr_(f"options.{option.name}.name")
        tile.setAccessibleName(f"{name}: {tile.accessibleName()}")
        tile.setToolTip(page.tr_(f"options.{option.name}.note"))
        return tile

    def _row(self, option: Option, chosen: str) -> Part:
        page, tr, key = self._page, self._page.tr_, f"options.{option.name}"
        if option.name in self._pictures:
            return self._tile(option, chosen)
        names = {choice: tr.phrase(option.choice_name(choice)) for choice in option.choices}
        choose = partial(self.option_chosen.emit, option.name)
        buttons_width = sum(text_width(name, 15) + _BUTTON_PADDING for name in names.values())
        control: QWidget | QLayout
        if buttons_width <= _WIDEST_BUTTONS:
            control = page.choices(option.name, names, chosen, choose)
        else:
            control = drop_down(option.name, page.units(_WIDEST_BUTTONS), names, chosen, choose)
        about(tr(f"{key}.name"), control, tr(f"{key}.note"))
        line = page.row(label(tr(f"{key}.name"), wrap=True), control)
        line.setStretch(0, 1)
        return page.stack(line, label(tr(f"{key}.note"), "faint", wrap=True), gap=1)
