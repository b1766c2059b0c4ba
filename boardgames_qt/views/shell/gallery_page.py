"""All the choices of an option, by their pictures. A click chooses one and goes back."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.choice_pictures import Gallery
from boardgames_qt.views.shell.choice_tiles import choice_tile
from boardgames_qt.views.shell.page import Page, PageHost, Part, styled

_TILE = QSize(428, 166)
_ACROSS = 3
_GAP = 8
_ABOVE_THE_TILES = 100  # the header, and the page's margins


class GalleryPage(Page[PageHost]):
    content_width = 1340

    def __init__(
        self,
        window: PageHost,
        title: Phrase,
        pictures: Gallery,
        chosen: str,
        choose: Callable[[str], object],
    ) -> None:
        super().__init__(window)
        self._title = title
        self._pictures = pictures
        self._chosen = chosen
        self._choose = choose
        self._tiles: QScrollArea | None = None  # made anew with the content

    def content(self) -> list[Part]:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(self.units(_GAP))
        grid.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        for number, (choice, picture) in enumerate(self._pictures.items()):
            take = partial(self._take, choice)
            tile = choice_tile(self, f"choice:{choice}", picture, _TILE, take)
            tile.setCheckable(True)
            tile.setChecked(choice == self._chosen)
            grid.addWidget(tile, *divmod(number, _ACROSS))
        tiles = styled(QWidget(), "body")
        tiles.setLayout(grid)
        self._tiles = QScrollArea(widgetResizable=True)
        self._tiles.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._tiles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tiles.setWidget(tiles)
        return [self.header(self.tr_.phrase(self._title)), self._tiles]

    def rebuild(self) -> None:
        super().rebuild()
        self._fill_the_height()
        QTimer.singleShot(0, self, self._show_chosen)  # once the tiles have their places

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill_the_height()
        super().resizeEvent(event)

    def _fill_the_height(self) -> None:
        """Only the tiles scroll, so that the way back stays in sight."""
        if self._tiles:
            self._tiles.setFixedHeight(max(self.height() - self.units(_ABOVE_THE_TILES), 0))

    def _show_chosen(self) -> None:
        if self._tiles and (tile := self.control(f"choice:{self._chosen}")):
            tile.setFocus()
            self._tiles.ensureWidgetVisible(tile)

    def _take(self, choice: str) -> None:
        self._choose(choice)
        self.shell.go_back()
