"""One seat's board as sprites: its cells, stacks and animals."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.harmonies.components import CARD_OF, COLOUR_OF
from boardgames_qt.views.harmonies.art import geometry, pictures
from boardgames_qt.views.harmonies.art.board import Ground, Plate
from boardgames_qt.views.harmonies.art.cards import is_spirit
from boardgames_qt.views.harmonies.art.geometry import DISC, HEXAGON, ROUND
from boardgames_qt.views.harmonies.art.pieces import Resident
from boardgames_qt.views.harmonies.board_layout import Z_CUBE, Z_GROUND, Z_STACK, BoardLayout
from boardgames_qt.views.harmonies.rows import Cell
from boardgames_qt.views.table.arts import Picture
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import own, part_mark

_GROWING_MS = 240  # a figure appears once its token has landed


def token_art(token: str) -> Picture:
    return Picture(pictures.token(COLOUR_OF[token]))


def token_sprite(token: str, rect: QRectF, z: float) -> Sprite:
    return Sprite(token, token_art(token), rect, z, glides=True, outline=DISC, marks=(token,))


def resident(card: str) -> Resident:
    return Resident(card, is_spirit(card))


def landscape(
    board: BoardLayout, seat: int, cells: Iterable[Cell], tr: Narrator | None = None
) -> Iterator[Sprite]:
    """With a narrator, the cells bear their names and explain themselves."""
    offsets, whole = board.region(list(board.cells))
    yield Sprite(own(seat, "plate"), Plate(offsets), whole, board.z)
    for cell in cells:
        yield Sprite(
            own(seat, cell.id),
            Ground(cell.stack, cell.id if tr and not cell.tokens else ""),
            board.cells[cell.id],
            board.z + Z_GROUND,
            outline=HEXAGON,
            marks=tuple(part_mark(seat, share.part) for share in cell.shares if share.points),
            tip=cell.score_text(tr) if tr and cell.tokens else "",
            row=cell,
        )
        yield from _stack(board, cell)


def _stack(board: BoardLayout, cell: Cell) -> Iterator[Sprite]:
    rect = board.cells[cell.id]
    z = board.z + Z_STACK
    top = cell.stack.height
    for height, token in enumerate(cell.tokens, 1):
        yield token_sprite(token, geometry.token_rect(rect, height), z + height)
    if figure := pictures.figure(cell.stack.land):
        yield Sprite(
            f"figure:{cell.tokens[-1]}",
            Picture(figure),
            geometry.figure_rect(rect, top),
            z + top + 0.5,
            glides=True,
            delay=_GROWING_MS,
        )
    if cell.cube:
        yield Sprite(
            cell.cube,
            resident(CARD_OF[cell.cube]),
            geometry.cube_rect(rect, top),
            board.z + Z_CUBE,
            glides=True,
            outline=ROUND,
            marks=(cell.cube,),
        )
