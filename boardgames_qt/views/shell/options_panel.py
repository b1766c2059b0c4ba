"""A new game's options. They scroll by themselves when there are more than fit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.setup import GameInfo, Option
from boardgames_qt.views.shell.cover import Cover
from boardgames_qt.views.shell.drop_down import drop_down
from boardgames_qt.views.shell.page import Page, Part, label, styled
from boardgames_qt.views.table.text import text_width

WIDTH = 460
_GAP = 10
_LEAST_COVER, _MOST_COVER = 90, 330
_WIDEST_BUTTONS = 270  # choices that need more get a drop-down list
_BUTTON_PADDING = 40


def usable_options(info: GameInfo, remembered: Mapping[str, str]) -> dict[str, str]:
    """Every option, at its default where the remembered choice is not one of today's."""
    return {
        option.name: chosen
        if (chosen := remembered.get(option.name, "")) in option.choices
        else option.choices[0]
        for option in info.options
    }


def shown_options(info: GameInfo, seats: int) -> list[Option]:
    return [option for option in info.options if seats == 1 or not option.solo_only]


def unusual_options(
    tr: Translator, options: Sequence[Option], chosen: Mapping[str, str]
) -> list[str]:
    """In words, those that are not at their default."""
    return [
        tr(
            "shell.home.option",
            name=tr(f"options.{option.name}.name"),
            choice=tr(f"options.{option.name}.choice.{chosen[option.name]}"),
        )
        for option in options
        if chosen[option.name] != option.choices[0]
    ]


class OptionsPanel(QScrollArea):
    """Built anew with its page, which keeps the choices."""

    option_chosen = Signal(str, str)  # its name, and the choice

    def __init__(
        self, page: Page[Any], info: GameInfo, seats: int, chosen: Mapping[str, str], height: int
    ) -> None:
        super().__init__(widgetResizable=True)
        self._page = page
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedSize(page.units(WIDTH), page.units(height))
        rows = (self._row(option, chosen[option.name]) for option in shown_options(info, seats))
        self._column = page.stack(*rows, None, gap=_GAP)
        body = styled(QWidget(), "body")
        body.setLayout(self._column)
        self.setWidget(body)
        self._cover = Cover(info.id)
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

    def _row(self, option: Option, chosen: str) -> Part:
        page, tr, key = self._page, self._page.tr_, f"options.{option.name}"
        names = {choice: tr(f"{key}.choice.{choice}") for choice in option.choices}
        choose = partial(self.option_chosen.emit, option.name)
        buttons_width = sum(text_width(name, 15) + _BUTTON_PADDING for name in names.values())
        control: Part
        if buttons_width <= _WIDEST_BUTTONS:
            control = page.choices(option.name, names, chosen, choose)
        else:
            control = drop_down(option.name, page.units(_WIDEST_BUTTONS), names, chosen, choose)
        line = page.row(label(tr(f"{key}.name"), wrap=True), control)
        line.setStretch(0, 1)
        return page.stack(line, label(tr(f"{key}.note"), "faint", wrap=True), gap=2)
