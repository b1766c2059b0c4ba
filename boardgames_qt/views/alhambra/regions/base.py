"""What all of Alhambra's regions are given."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Final, Literal, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import FINAL_SCORING
from boardgames_qt.views.alhambra.art import PALETTE, Frame
from boardgames_qt.views.alhambra.draft import Draft
from boardgames_qt.views.alhambra.gestures import Gestures
from boardgames_qt.views.alhambra.palace_board import tile_sprite
from boardgames_qt.views.alhambra.places import Places
from boardgames_qt.views.alhambra.zones import Built, HeldScoring
from boardgames_qt.views.table.arts import ButtonFace, Label
from boardgames_qt.views.table.layout import REST, around, inset, rows
from boardgames_qt.views.table.region import Region, Words
from boardgames_qt.views.table.sheets import SheetStack, sheet_frame
from boardgames_qt.views.table.speech import Said
from boardgames_qt.views.table.sprite import Z_ABOVE_CURTAIN, Sprite


class ScoringSheetKey(NamedTuple):
    number: int


LEFTOVERS: Final = "leftovers"
SheetKey = int | Literal["bag", "leftovers"] | ScoringSheetKey  # a plain number is a rival's seat
_PLANNED_OPACITY = 0.72


def announcements(scorings: Iterable[HeldScoring], has_leftovers: bool) -> list[SheetKey]:
    """In the order of play: the last market is handed out just before the final scoring."""
    keys = [ScoringSheetKey(row.scoring.number) for row in scorings]
    earlier: list[SheetKey] = [key for key in keys if key.number != FINAL_SCORING]
    final = keys[len(earlier) :]
    return [*earlier, LEFTOVERS, *final] if has_leftovers else [*keys]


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

    def planned_tile(self, tile: str, rect: QRectF, row: Built | None = None) -> Iterator[Sprite]:
        """A tile that is only meant to go there."""
        sprite = self.bought_tile(tile, rect)
        sprite.row = row
        sprite.opacity = _PLANNED_OPACITY
        sprite.tip = self.tr("alhambra_table.ghost_tip", tile=tile)
        yield sprite
        yield Sprite(f"frame:{tile}", Frame(), rect, 11, glides=True)

    def frame(self, id_: str, rect: QRectF, z: float, title: str) -> list[Sprite]:
        return sheet_frame(id_, rect, z, title, self.sheets.close_top, PALETTE, self.tr)

    def announcement(
        self, area: QRectF, width: float, height: float, title: str
    ) -> tuple[list[Sprite], QRectF]:
        """A sheet with its title and its button, and the room of that size between them."""
        z = Z_ABOVE_CURTAIN
        sheet = around(area.center(), min(width + 40, area.width()), height + 140)
        head, body, foot = rows(inset(sheet, 20, 12, 16), [50, height, REST], 6)
        heading = Label(title, 28, PALETTE.accent, bold=True, serif=True)
        face = ButtonFace(PALETTE, self.tr("alhambra_table.go_on"), primary=True)
        spot = around(foot.center(), face.width() + 50, 36).translated(0, 5)
        sprites = [
            *(replace(one, heading=title) for one in self.frame("scoring", sheet, z, "")),
            Sprite("scoring:title", heading, head, z + 1, row=Said(title)),
            Sprite("scoring:done", face, spot, z + 1, click=self.sheets.close_top),
        ]
        return sprites, body
