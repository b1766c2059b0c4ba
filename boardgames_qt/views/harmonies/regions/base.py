"""What all of Harmonies' regions are given."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.zone_model import ZoneModel
from boardgames_qt.views.harmonies.gestures import Gestures
from boardgames_qt.views.harmonies.landscape import token_sprite
from boardgames_qt.views.harmonies.places import Places
from boardgames_qt.views.harmonies.rows import InTurn
from boardgames_qt.views.harmonies.zones import SeatZones
from boardgames_qt.views.table.region import Region, Rows, Words
from boardgames_qt.views.table.sheets import SheetStack
from boardgames_qt.views.table.speech import Worded
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import own
from boardgames_qt.views.table.watched import Watched

T = TypeVar("T", bound=InTurn)
Z_TOKEN = 5


class Context(NamedTuple):
    words: Words
    side: str
    shows_marks: Watched[bool]
    gestures: Gestures
    places: Places
    sheets: SheetStack[int]  # by the seat of the rival on it


class HarmoniesRegion(Region):
    def __init__(self, context: Context) -> None:
        super().__init__(context.words)
        self.side = context.side
        self.gestures = context.gestures
        self.places = context.places
        self.sheets = context.sheets

    def loose_token(self, token: str, rect: QRectF, row: Worded) -> Sprite:
        sprite = token_sprite(token, rect, Z_TOKEN)
        sprite.row = row
        sprite.grab = partial(self.gestures.grab_token, token)
        return sprite


class SeatRegion(HarmoniesRegion):
    """Shows something of one seat's: a rival's, or whichever is in front."""

    def __init__(self, context: Context, owned: SeatZones) -> None:
        super().__init__(context)
        self.seat = self.watch(owned.seat)

    def own(self, name: str) -> str:
        return own(self.seat(), name)

    def bind_own(self, model: ZoneModel[T]) -> Callable[[], list[T]]:
        """Only this seat's rows, so that another's turn does not arrange the region."""
        rows = Rows(model)
        return self.watch(lambda: [row for row in rows if row.seat == self.seat()])
