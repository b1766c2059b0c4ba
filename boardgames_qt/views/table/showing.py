"""A rival's pieces are held up, and then travel to their places. It takes no input."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.looks import Look
from boardgames_qt.views.table import overlays, paint
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, kept_inside
from boardgames_qt.views.table.sprite import Z_CURTAIN, Art, Sprite
from boardgames_qt.views.table.stage import Stage
from boardgames_qt.views.table.teller import Billing, Piece
from boardgames_qt.views.table.text import draw_text, text_size
from boardgames_qt.views.table.theme import GLIDE_MS

LAYER = "showing"
_READ_MS = 950  # how long a card stays up
_GLANCE_MS = 250  # and a piece with nothing to read on it
_Z = Z_CURTAIN - 10
_GAP = 12
_WIDEST_SHARE = 0.55  # of the table, for a row of pieces
_TOWARD_BOARD = 0.4  # how far from the table's middle they are held
_CAPTION_SIZE = 15
_CAPTION_WIDTH = 280  # or that of the pieces, if they are wider
_SYMBOL = 16
_UNSEEN_PIECE = 34  # the size at which one with no sprite leaves or reaches a board


class _Tray(Art, frozen=True):
    """What the pieces are held up on, in the seat's colour, with a caption at its foot."""

    bleed: ClassVar[float] = 12
    look: Look
    caption: str
    pieces_width: float

    def caption_size(self) -> QSizeF:
        symbol = QSizeF(_SYMBOL + 6, 0)
        room = max(_CAPTION_WIDTH, self.pieces_width - symbol.width())
        return text_size(self.caption, _CAPTION_SIZE, room) + symbol

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = paint.rounded(box, 14)
        paint.draw_shadow(painter, shape, 7, 4)
        paint.draw(painter, shape, "#f014171c", paint.pen(self.look.colour, 2))
        size = self.caption_size()
        middle = QPointF(box.center().x(), box.bottom() - _GAP - size.height() / 2)
        symbol, words = columns(around(middle, size.width(), size.height()), [_SYMBOL, REST], 6)
        paint.draw_seat_symbol(painter, fitted(symbol), self.look)
        draw_text(painter, words, self.caption, _CAPTION_SIZE, "#ffffff", "left", wrap=True)


class Act(NamedTuple):
    """What there is to show of a move or a turn."""

    look: Look
    caption: str
    pieces: Sequence[Piece]
    board: str  # the id of the seat's board


class Showing(QObject):
    """The stage does the moving: this only tells it where the pieces are next."""

    running_changed = Signal()

    def __init__(self, stage: Stage, duration: Callable[[int], int]) -> None:
        super().__init__(stage)
        self._stage = stage
        self._duration = duration
        self.is_running = False
        self._landings: dict[str, QRectF] = {}
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._send_off)
        self._flight = QTimer(self, singleShot=True)
        self._flight.timeout.connect(self.stop)

    def start(
        self, act: Act, area: QRectF, table: Sequence[Sprite], before: Sequence[Sprite] = ()
    ) -> None:
        """`before` is the table before the move. A replay has none, and hides nothing."""
        self.stop()
        if not act.pieces or not self._duration(GLIDE_MS):
            return
        board = next((sprite.rect for sprite in table if sprite.id == act.board), area)
        sizes = _held_sizes(act.pieces, area)
        tray = _Tray(act.look, act.caption, _row_width(sizes))
        tray_spot, spots = _held_up(sizes, tray.caption_size(), board, area)
        held = [Sprite("showing:tray", tray, tray_spot, _Z - 1, glides=True)]
        self._landings = {}
        origins: dict[str, QRectF] = {}
        stood_in_for: set[str] = set()
        for number, (piece, spot) in enumerate(zip(act.pieces, spots, strict=True)):
            assert piece.large is not None
            id_ = f"showing:{number}"
            held.append(Sprite(id_, piece.large[0], spot, _Z, glides=True))
            origin = _sprite_of(piece, before, board)
            landing = _sprite_of(piece, table, board)
            is_from_hand = before and piece.billing == Billing.HELD_UP and not piece.pile
            has_origin = origin is not None or is_from_hand
            origins[id_] = _place_of(origin, board, spot) if has_origin else _shrunk(spot)
            pile = next((sprite for sprite in table if sprite.id == piece.pile), None)
            self._landings[id_] = _place_of(landing or pile, board, spot)
            if before and (origin is None or landing is None or origin.rect != landing.rect):
                stood_in_for.update(sprite.id for sprite in (origin, landing) if sprite)
        self._stage.veil(stood_in_for)
        self._stage.show(LAYER, held, lambda sprite: origins.get(sprite.id))
        is_read = not before or any(piece.billing == Billing.HELD_UP for piece in act.pieces)
        self._hold.start(self._duration(GLIDE_MS + (_READ_MS if is_read else _GLANCE_MS)))
        self._set_running(True)

    def stop(self) -> None:
        if self.is_running:
            self._hold.stop()
            self._flight.stop()
            self._stage.veil(())
            self._stage.show(LAYER, [])
            self._set_running(False)

    def _send_off(self) -> None:
        self._stage.send(LAYER, self._landings)
        self._flight.start(self._duration(GLIDE_MS))

    def _set_running(self, is_running: bool) -> None:
        self.is_running = is_running
        self.running_changed.emit()


def _held_sizes(pieces: Sequence[Piece], area: QRectF) -> list[QSizeF]:
    sizes = [piece.large[1] for piece in pieces if piece.large]
    gaps = _GAP * (len(sizes) - 1)
    shrink = min((area.width() * _WIDEST_SHARE - gaps) / sum(size.width() for size in sizes), 1)
    return [size * shrink for size in sizes]


def _row_width(sizes: Sequence[QSizeF]) -> float:
    return sum(size.width() for size in sizes) + _GAP * (len(sizes) - 1)


def _held_up(
    sizes: Sequence[QSizeF], caption: QSizeF, board: QRectF, area: QRectF
) -> tuple[QRectF, list[QRectF]]:
    """The tray, between the table's middle and the board, and the row of pieces on it."""
    width = _row_width(sizes)
    height = max(size.height() for size in sizes)
    centre = area.center() + (board.center() - area.center()) * _TOWARD_BOARD
    inner_width = max(width, caption.width())
    tray = around(centre, inner_width + 2 * _GAP, height + caption.height() + 3 * _GAP)
    tray = kept_inside(tray, inset(area, _GAP))
    left = tray.center().x() - width / 2
    spots = []
    for size in sizes:
        spots.append(QRectF(QPointF(left, tray.top() + _GAP + (height - size.height()) / 2), size))
        left += size.width() + _GAP
    return tray, spots


def _sprite_of(piece: Piece, sprites: Sequence[Sprite], board: QRectF) -> Sprite | None:
    found = overlays.marked(sprites, piece.marks[:1])
    return max(found, key=lambda sprite: board.contains(sprite.rect.center()), default=None)


def _place_of(sprite: Sprite | None, board: QRectF, held: QRectF) -> QRectF:
    rect = sprite.rect if sprite else around(board.center(), _UNSEEN_PIECE)
    return fitted(rect, held.width() / held.height())


def _shrunk(rect: QRectF) -> QRectF:
    return around(rect.center(), rect.width() * 0.6, rect.height() * 0.6)
