"""The card beside History's list: the chosen game's winning board and ranking."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.history_model import HistoryModel
from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.records.result import Result
from boardgames_qt.models.records.wording import number, part_name
from boardgames_qt.views.records.seat_card import Medal
from boardgames_qt.views.shell.kept_boards import board_sprites
from boardgames_qt.views.shell.style import PALETTE
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.face import FaceArt
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Sprite

_PLACE_HEIGHT = 32


def preview_places(
    history: HistoryModel, result: Result, area: QRectF
) -> tuple[QRectF, list[Sprite]]:
    """The room that is left for the board, and the heading and the ranking round it."""
    count = len(result.finishers)
    title, board, notes, places = rows(area, [28, REST, 34, count * _PLACE_HEIGHT], 4)
    game = Label(history.text(result, "game"), 19, PALETTE.accent, "left", bold=True)
    date = Label(history.text(result, "date"), 13, PALETTE.faint_ink, "right")
    marks = Label(history.text(result, "notes"), 13, PALETTE.faint_ink, wrap=True)
    sprites = [
        Sprite("game", game, title),
        Sprite("date", date, title),
        Sprite("notes", marks, notes),
    ]
    for seat, line in zip(result.ranking(), rows(places, [REST] * count), strict=True):
        sprites += _place(history, result, seat, inset(line, 0, 2, 2))
    return board, sprites


def _place(history: HistoryModel, result: Result, seat: int, line: QRectF) -> Iterator[Sprite]:
    medal, face, name, total = columns(line, [22, 28, REST, 60], 8)
    ink = PALETTE.accent if result.finishers[seat].has_won else PALETTE.ink
    words = history.roll.names(result)[seat]
    figure = history.total(result, seat)
    if len(result.finishers) > 1:
        yield Sprite(f"rank:{seat}", Medal(result.ranks()[seat]), medal)
    yield Sprite(f"face:{seat}", FaceArt(history.roll.face(result, seat)), fitted(face))
    yield Sprite(f"name:{seat}", Label(words, 16, ink, "left"), name, tip=f"{words}: {figure}")
    yield Sprite(f"total:{seat}", Label(figure, 18, ink, "right", bold=True), total)


def _parts(result: Result, area: QRectF, tr: Translator) -> Iterator[Sprite]:
    """What was typed on a score pad, with a column for each place."""
    parts = list(dict.fromkeys(part for finisher in result.finishers for part in finisher.parts))
    count = len(parts) + 1
    head, *lines = rows(area, [min(_PLACE_HEIGHT, area.height() / count)] * count)
    widths = [REST, *[36] * len(result.finishers)]
    for seat, cell in zip(result.ranking(), columns(head, widths)[1:], strict=True):
        yield Sprite(f"column:{seat}", Medal(result.ranks()[seat]), around(cell.center(), 20))
    for part, line in zip(parts, lines, strict=True):
        name, *cells = columns(line, widths)
        words = part_name(tr, result.game, part)
        figures = [number(result.finishers[seat].parts.get(part)) for seat in result.ranking()]
        tip = f"{words}: {', '.join(figures)}"
        yield Sprite(f"part:{part}", Label(words, 14, PALETTE.faint_ink, "left"), name, tip=tip)
        for place, (figure, cell) in enumerate(zip(figures, cells, strict=True)):
            yield Sprite(f"part:{part}:{place}", Label(figure, 14, PALETTE.ink), cell)


def preview_board(folder: Path, result: Result, area: QRectF, tr: Translator) -> list[Sprite]:
    try:
        if sprites := board_sprites(folder, result, result.ranking()[0], area):
            return sprites
        if any(finisher.parts for finisher in result.finishers):
            return list(_parts(result, area, tr))
        excuse = tr("history.no_board")
    except InputError as error:
        excuse = tr.phrase(error.phrase)
    return [Sprite("no_board", Label(excuse, 14, PALETTE.faint_ink, wrap=True), area, tip=excuse)]
