"""Where things lie. It is written as the table is arranged, and the gestures read it."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.views.harmonies.art.cards import CARD_ASPECT
from boardgames_qt.views.harmonies.board_layout import BoardLayout
from boardgames_qt.views.harmonies.strip_layout import StripLayout
from boardgames_qt.views.table.arts import TITLE_HEIGHT
from boardgames_qt.views.table.layout import REST, columns, fitted, grid, inset, rows

_SCORE_WIDTH = 152
_CHIP_HEIGHT = 38


def board_in(valley: QRectF, side: str, lift: float = 0) -> BoardLayout:
    return BoardLayout(GRIDS[side], inset(valley, 14, 34, 15), lift + 1)


def card_places(panel: QRectF) -> tuple[list[QRectF], QRectF]:
    """The places of a seat's unfinished cards, and where the finished ones gather."""
    inner = inset(panel, 8, TITLE_HEIGHT + 2, 6)
    if inner.width() > inner.height() * BOX.card_places * CARD_ASPECT:
        widths = [inner.height() * CARD_ASPECT] * BOX.card_places
        *places_in_a_row, finished = columns(inner, [*widths, REST], 7)
        return places_in_a_row, finished
    height = min((inner.width() - 7) / CARD_ASPECT + 7, inner.height() - _CHIP_HEIGHT - 6)
    places, finished = rows(inner, [height, REST], 6)
    return [fitted(place, CARD_ASPECT) for place in grid(places, 2, 2, 7)], finished


def _cards_beside_valley(area: QRectF) -> list[QRectF]:
    filling_the_height = (area.height() - TITLE_HEIGHT - _CHIP_HEIGHT - 20) * CARD_ASPECT + 24
    return columns(area, [min(filling_the_height, area.width() * 0.385), REST], 8)


def _cards_below_valley(area: QRectF) -> list[QRectF]:
    card_width = area.width() / (BOX.card_places + 1.7)
    valley, cards = rows(area, [REST, card_width / CARD_ASPECT + TITLE_HEIGHT + 8], 8)
    return [cards, valley]


class PlayerLayout:
    """A seat's things at full size. On a sheet they lie `lift` above the table."""

    def __init__(self, area: QRectF, side: str, lift: float = 0) -> None:
        rest, column = columns(area, [REST, _SCORE_WIDTH], 8)
        self.taken, self.score = rows(column, [max(112, area.height() * 0.2), REST], 8)
        ways = [_cards_beside_valley(rest), _cards_below_valley(rest)]
        self.cards, self.valley = max(ways, key=lambda way: board_in(way[1], side).cell_width)
        self.board = board_in(self.valley, side, lift)


class Places:
    def __init__(self, side: str) -> None:
        self.home = PlayerLayout(QRectF(), side)
        self.in_sight = self.home  # or the rival's sheet that covers it
        self.dishes: dict[str, QRectF] = {}  # by the tokens on them
        self.bag = QRectF()
        self.deck = QRectF()
        self.swap: QRectF | None = None  # only in a solo game
        self.strips: dict[int, StripLayout] = {}  # by seat
        self.rival_cubes: dict[int, dict[str, QRectF]] = {}  # by seat, each cube's card
