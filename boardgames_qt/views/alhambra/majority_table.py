"""The majority table: who has how many of each kind, and what a scoring pays for that."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import KINDS, POINTS_PER_WALL, PRIZES
from boardgames_qt.models.alhambra.scoring import PARTS, WALL, Scoring
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.alhambra.art import KIND_COLOURS, PALETTE, Holding, PartIcon
from boardgames_qt.views.table.arts import Label, SeatName
from boardgames_qt.views.table.layout import REST, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import part_mark


class Style(NamedTuple):
    id: str
    z: float
    text: int
    name_width: float
    head: float
    row: float
    all_prizes: bool = False  # else there is room only for the first
    pause: int = 0  # milliseconds between one kind and the next

    def height(self, holders: int) -> float:
        return self.head + self.row * holders


def majority_table(
    area: QRectF, scoring: Scoring, held: Sequence[Scoring], tr: Narrator, style: Style
) -> Iterator[Sprite]:
    holders = len(scoring.counts[WALL])
    widths = [style.name_width, *[REST] * len(PARTS), style.text * 2.3, style.text * 2.5]
    head, *lines = (
        columns(row, widths) for row in rows(area, [style.head, *[style.row] * holders])
    )
    yield from _heading(head, scoring, tr, style)
    for seat, line in enumerate(lines):
        for sprite in _line(line, seat, scoring, held, tr, style):
            sprite.id, sprite.z = f"{style.id}:{seat}:{sprite.id}", style.z
            yield sprite


def _heading(cells: list[QRectF], scoring: Scoring, tr: Narrator, style: Style) -> Iterator[Sprite]:
    small = style.text - 3
    for number, (part, cell) in enumerate(zip(PARTS, cells[1:], strict=False)):
        picture, caption = rows(inset(cell, 1, 0, 2), [REST, small + 4])
        if part in KINDS:
            prizes = PRIZES[part][scoring.number - 1]
            pays = "·".join(map(str, prizes)) if style.all_prizes else f"+{prizes[0]}"
            tip = tr("alhambra_table.prizes", name=tr.part(part), prizes=list(prizes))
        else:
            pays, tip = (
                tr("alhambra_table.each", points=POINTS_PER_WALL),
                tr("alhambra_table.wall_prize", points=POINTS_PER_WALL),
            )
        lights = tuple(part_mark(seat, part) for seat in range(len(scoring.counts[part])))
        id_, delay = f"{style.id}:{part}", style.pause * number
        yield Sprite(
            id_, PartIcon(part), fitted(picture), style.z, delay=delay, tip=tip, lights=lights
        )
        yield Sprite(
            f"{id_}:pays", Label(pays, small, PALETTE.faint_ink), caption, style.z, delay=delay
        )
    for name, cell in zip(("pays", "total"), cells[-2:], strict=True):
        title = Label(tr(f"alhambra_table.column.{name}"), small, PALETTE.faint_ink)
        yield Sprite(f"{style.id}:{name}", title, rows(cell, [REST, small + 8])[1], style.z)


def _line(
    cells: list[QRectF],
    seat: int,
    scoring: Scoring,
    held: Sequence[Scoring],
    tr: Narrator,
    style: Style,
) -> Iterator[Sprite]:
    name, *entries, pays, total = cells
    is_player = seat < len(tr.names)
    if is_player:
        yield Sprite(
            "name",
            SeatName(seat, tr.names[seat], PALETTE.ink, style.text - 1),
            name,
            tip=tr.names[seat],
        )
    else:
        dirk = Label(tr("alhambra_table.collector"), style.text - 1, PALETTE.faint_ink, "left")
        yield Sprite("name", dirk, name.adjusted(style.text * 1.25 + 3, 0, 0, 0))
    for number, (part, cell) in enumerate(zip(PARTS, entries, strict=True)):
        count, points = scoring.counts[part][seat], scoring.points[part][seat]
        holding = Holding(
            count, points, KIND_COLOURS.get(part, "#8d7a66"), style.text, part != WALL
        )
        tip = tr("alhambra_table.holding", name=tr.part(part), count=count, points=points)
        yield Sprite(
            part,
            holding,
            cell,
            delay=style.pause * number,
            tip=tip,
            lights=(part_mark(seat, part),),
        )
    last = style.pause * len(PARTS)
    yield Sprite(
        "pays", Label(f"+{scoring.total(seat)}", style.text - 1, PALETTE.accent), pays, delay=last
    )
    parts = [f"{tr.part(part)}: {sum(one.points[part][seat] for one in held)}" for part in PARTS]
    tip = "\n".join([tr("alhambra_table.scored_so_far"), *parts])
    ink = PALETTE.ink if is_player else PALETTE.faint_ink
    figure = Label(str(sum(one.total(seat) for one in held)), style.text + 2, ink, bold=is_player)
    yield Sprite("total", figure, total, delay=last, tip=tip)
