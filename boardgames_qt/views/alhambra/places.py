"""Where things lie. The regions write it as they are arranged, and the gestures read it."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.views.alhambra.art import CARD_ASPECT
from boardgames_qt.views.alhambra.palace_board import PalaceBoard

UNDECIDED = ""  # the place of a tile that is bought with no place in mind
LARGEST_CELL = 104
CARD_SIZE = QSizeF(64, 64 / CARD_ASPECT)


class Places:
    def __init__(self) -> None:
        self.palace = PalaceBoard(QRectF(), [], LARGEST_CELL)
        self.trays: dict[str, QRectF] = {}  # the places other than cells where a tile can land
        self.reserved_tiles: dict[str, QRectF] = {}
        self.stalls: dict[str, QRectF] = {}  # by the tile on sale there
        self.hand = QRectF()
        self.hand_cards: dict[str, QRectF] = {}
        self.bag = QRectF()
        self.pile = QRectF()
        self.discards = QRectF()
