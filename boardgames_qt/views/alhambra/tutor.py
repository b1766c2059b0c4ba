"""How a lesson directs each of Alhambra's moves."""

from __future__ import annotations

from boardgames_qt.models.alhambra.kinds import Move
from boardgames_qt.models.alhambra.measures import MEASURES
from boardgames_qt.models.alhambra.state import RESERVE
from boardgames_qt.views.alhambra.table import AlhambraTable
from boardgames_qt.views.lessons.tutor import Direction, Tutor, correct_picks, press, start_again


def _direct(table: AlhambraTable, move: Move) -> Direction:
    draft = table.draft.get()
    purchase = draft.purchase
    if move.kind == "take" and purchase is None:
        picking = correct_picks(table, draft.taking, move.picks)
        return picking or press(table, "take", "take_and_end") or start_again(table)
    if (
        move.kind == "buy"
        and purchase
        and (purchase.tile, purchase.plan) == (move.piece, move.place)
    ):
        picking = correct_picks(table, draft.paying, move.picks)
        return picking or press(table, "pay") or start_again(table)
    if draft != draft.given_up():
        return start_again(table)
    if move.kind == "end_turn":
        return press(table, "end_turn") or start_again(table)
    if move.kind == "place" and _is_planned(table, move):
        return press(table, "build", "build_and_end") or start_again(table)
    return _drag(table, move)


def _is_planned(table: AlhambraTable, move: Move) -> bool:
    controls = table.controls
    return table.draft.get().plan(controls.view, controls.seat).moves[:1] == (move,)


def _drag(table: AlhambraTable, move: Move) -> Direction:
    place = RESERVE if move.kind == "remove" else move.place
    how = "to_reserve" if place == RESERVE else "to_palace"
    words = table.tr_(f"alhambra_lessons.do.{how}", tile=move.piece)
    return Direction(words, [move.piece], Move(move.kind, move.piece, place))


TUTOR = Tutor(MEASURES, _direct)
