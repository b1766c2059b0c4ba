"""How a lesson directs each of Harmonies' moves."""

from __future__ import annotations

from boardgames_qt.models.harmonies.components import CARD_OF, COLOUR_OF
from boardgames_qt.models.harmonies.kinds import Move
from boardgames_qt.models.harmonies.measures import MEASURES
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.views.harmonies.table import HarmoniesTable
from boardgames_qt.views.lessons.tutor import Direction, Tutor, press, start_again


def _direct(table: HarmoniesTable, move: Move) -> Direction:
    if move.kind == "end":
        return press(table, "end_turn", "end_anyway") or start_again(table)
    words = table.tr_(f"harmonies_lessons.do.{move.kind}", piece=move.piece, cell=move.place)
    return Direction(words, [CARD_OF.get(move.piece, move.piece)], move)


def _are_alike(view: State, piece: str, other: str) -> bool:
    """Two tokens of one colour in one group."""
    lie_together = any({piece, other} <= set(group) for group in (*view.groups, view.hand))
    return lie_together and COLOUR_OF[piece] == COLOUR_OF[other]


TUTOR = Tutor(MEASURES, _direct, _are_alike)
