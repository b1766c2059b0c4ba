"""What all of Alhambra's regions are given."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF

from boardgames_qt.views.alhambra.art import PALETTE, Frame
from boardgames_qt.views.alhambra.draft import Draft
from boardgames_qt.views.alhambra.gestures import Gestures
from boardgames_qt.views.alhambra.palace_board import tile_sprite
from boardgames_qt.views.alhambra.places import Places
from boardgames_qt.views.table.region import Region, Words
from boardgames_qt.views.table.sheets import SheetStack, sheet_frame
from boardgames_qt.views.table.sprite import Sprite


class ScoringSheetKey(NamedTuple):
    number: int


SheetKey = int | Literal["bag"] | ScoringSheetKey  # a plain number is a rival's seat
_PLANNED_OPACITY = 0.72


class Context(NamedTuple):
    words: Words
    draft: Callable[[], Draft]
    gestures: Gestures
    places: Places
    sheets: SheetStack[SheetKey]


class AlhambraRegion(Region):
    def __init__(self, context: Context) -> None:
        super().__init__(context.words)
        self.gestures = context.gestures
        self.places = context.places
        self.sheets = context.sheets

    def bought_tile(self, tile: str, rect: QRectF) -> Sprite:
        sprite = tile_sprite(tile, rect, 10, self.tr)
        sprite.grab = partial(self.gestures.grab_bought_tile, tile)
        return sprite

    def planned_tile(self, tile: str, rect: QRectF) -> Iterator[Sprite]:
        """A tile that is only meant to go there."""
        sprite = self.bought_tile(tile, rect)
        sprite.opacity = _PLANNED_OPACITY
        sprite.tip = self.tr("alhambra_table.ghost_tip", tile=tile)
        yield sprite
        yield Sprite(f"frame:{tile}", Frame(), rect, 11, glides=True)

    def frame(self, id_: str, rect: QRectF, z: float, title: str) -> list[Sprite]:
        return sheet_frame(id_, rect, z, title, self.sheets.close_top, PALETTE, self.tr)
