"""How a rival's panel is divided: the board beside the rest where it is wide, or else above."""

from __future__ import annotations

from PySide6.QtCore import QRectF

from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.views.harmonies.art.cards import CARD_ASPECT
from boardgames_qt.views.harmonies.art.geometry import bounds
from boardgames_qt.views.harmonies.board_layout import BoardLayout
from boardgames_qt.views.table.layout import REST, columns, fitted, grid, inset, rows

_WIDE = 1.3  # width over height
_HEADING = 24
_CARD_GAP = 5
_FINISHED = 36
_ROOM_FOR_FIGURES = 300  # beside a wide board
_HEIGHT_FOR_MORE = 290  # from here there are larger figures, and room for the finished cards


class StripLayout:
    def __init__(self, area: QRectF, side: str) -> None:
        inner = inset(area, 8, 3, 5)
        shows_more = area.height() >= _HEIGHT_FOR_MORE
        self.figure_size = 15 if shows_more else 12
        parts_height = self.figure_size * 1.5
        self.finished: QRectF | None = None
        if area.width() > area.height() * _WIDE:
            widest = max(inner.width() * 0.42, inner.width() - _ROOM_FOR_FIGURES)
            board_width = min(inner.height() * _aspect(side), widest)
            ground, rest = columns(inner, [board_width, REST], 8)
            self.heading, cards, self.parts = rows(rest, [_HEADING, REST, parts_height], 3)
            if board_width / _aspect(side) < inner.height() - parts_height:
                ground.setBottom(self.parts.top())
                self.parts.setLeft(ground.left())
            if shows_more:
                cards, self.finished = rows(cards, [REST, _FINISHED], 4)
        else:
            cards_height = min(inner.width() / BOX.card_places / CARD_ASPECT, inner.height() * 0.27)
            heights = [_HEADING, REST, cards_height, parts_height]
            self.heading, ground, cards, self.parts = rows(inner, heights, 4)
            if shows_more:
                has_spare_width = ground.width() > ground.height() * _aspect(side)
                divide = columns if has_spare_width else rows
                ground, self.finished = divide(ground, [REST, _FINISHED], 4)
        self.cards = _card_places(cards)
        self.board = BoardLayout(GRIDS[side], inset(ground, 2, 4, 7))


def _aspect(side: str) -> float:
    whole = bounds(BoardLayout(GRIDS[side], QRectF(0, 0, 100, 100)).cells.values())
    return whole.width() / whole.height()


def _card_places(area: QRectF) -> list[QRectF]:
    """In a row or in a square, whichever makes them larger."""
    ways = [grid(area, BOX.card_places, 1, _CARD_GAP), grid(area, 2, 2, _CARD_GAP)]
    places = [[fitted(spot, CARD_ASPECT) for spot in way] for way in ways]
    return max(places, key=lambda way: way[0].width())
