"""The badges, river and islands that explain a board's score."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.models.harmonies.scoring import Earning
from boardgames_qt.views.harmonies.art import geometry
from boardgames_qt.views.harmonies.art.colours import GAIN, LOSS, WATER, WHEAT
from boardgames_qt.views.harmonies.art.marks import Badge, Border, Swatches
from boardgames_qt.views.harmonies.board_layout import Z_BADGE, Z_OUTLINE, BoardLayout
from boardgames_qt.views.harmonies.score_parts import scored_as
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import own

_SCORED_ON_CARDS = ("animals", "spirit")


def score_marks(
    board: BoardLayout, side: str, seat: int, earnings: dict[str, list[Earning]]
) -> Iterator[Sprite]:
    for part, earned in earnings.items():
        if part in _SCORED_ON_CARDS:
            continue
        kind = scored_as(side, part)
        for earning in earned:
            id_ = own(seat, f"{kind}:{earning.cells[0]}")
            yield from _reason(board, id_, kind, earning)
            if earning.points or kind != "buildings":  # its row of colours says what it lacks
                yield _points(board, f"{id_}:points", kind, earning)


def _reason(board: BoardLayout, id_: str, kind: str, earning: Earning) -> Iterator[Sprite]:
    offsets, rect = board.region(earning.cells)
    if kind == "islands":
        yield Sprite(id_, Border(offsets, WATER, 0.015, 0.025), rect, board.z + Z_OUTLINE)
    elif kind == "river" and earning.points:
        yield Sprite(id_, Border(offsets, WATER, 0.04, 0.03), rect, board.z + Z_OUTLINE)
    elif kind == "fields" and earning.points:
        yield Sprite(id_, Border(offsets, WHEAT, 0.055, 0.022), rect, board.z + Z_OUTLINE)
    elif kind == "buildings" and not earning.points:
        slots = BOX.scoring.building_colours
        pip = geometry.spot(board.cells[earning.cells[-1]], 0, 0.35, 0.15)
        row = around(pip.center(), pip.width() * slots, pip.height())
        yield Sprite(id_, Swatches(earning.colours, slots), row, board.z + Z_BADGE)


def _points(board: BoardLayout, id_: str, kind: str, earning: Earning) -> Sprite:
    # On the left, since an animal settles on the right.
    if kind == "islands":  # above the badge that the cell may have of its own
        spot = geometry.spot(board.cells[earning.cells[0]], -0.29, -0.27, 0.2)
        colour = WATER
    else:
        spot = geometry.spot(board.cells[earning.cells[-1]], -0.27, 0.28, 0.2)
        colour = GAIN if earning.points else LOSS
    return Sprite(id_, Badge(str(earning.points), colour), spot, board.z + Z_BADGE)
