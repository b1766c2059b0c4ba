"""What a game gives its lessons: its measures, and how each move is made at its table."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from boardgames_qt.bindings.lesson_session import Likeness
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.lessons.figures import Measures
from boardgames_qt.views.table.table import AnyTable


class Direction(NamedTuple):
    """The one thing to do next. The prompt bar says it, and the arrows point at it."""

    words: str
    pieces: Sequence[str]  # ids of sprites: those to click, or with a `drag`, to pick up
    drag: Move | None = None  # shown as a ghost where it lands


class Tutor(Struct, frozen=True):
    measures: Measures
    direct: Callable[[Any, Move], Direction]  # takes the game's table, as its draft stands
    are_alike: Likeness = lambda view, piece, other: False


def press(table: AnyTable, *ids: str) -> Direction | None:
    """The first of the bar's buttons that has one of these ids."""
    for button in table.buttons():
        if button.id in ids:
            words = table.tr_("lessons.do.press", button=button.text)
            return Direction(words, [f"button:{button.id}"])
    return None


def correct_picks(
    table: AnyTable, picked: Collection[str], wanted: Sequence[str]
) -> Direction | None:
    """First the picks to put back, and then those that are missing."""
    if wrong := sorted(piece for piece in picked if piece not in wanted):
        return Direction(table.tr_("lessons.do.unpick", pieces=wrong), wrong)
    if missing := [piece for piece in wanted if piece not in picked]:
        return Direction(table.tr_("lessons.do.pick", pieces=missing), missing)
    return None


def start_again(table: AnyTable) -> Direction:
    """For a draft that leads away from the wanted move."""
    return press(table, "cancel") or Direction(table.tr_("lessons.do.escape"), [])
