"""The majority table: who has how many of each kind, and what a scoring pays for that."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import KINDS, POINTS_PER_WALL, PRIZES
from boardgames_qt.models.alhambra.scoring import PARTS, WALL, Scoring
from boardgames_qt.models.core.aids import UNTOLD
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.alhambra.art import PALETTE, Holding, PartPrizes, part_colour
from boardgames_qt.views.table.arts import Label, SeatName
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.speech import Said, said
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.sprite_ids import part_mark

_SUMS = {"before": 2.8, "pays": 2.8, "total": 3.2}  # their widths, in text sizes


class Style(NamedTuple):
    id: str
    z: float
    text: int
    name_width: float
    head: float
    row: float
    pause: int = 0  # milliseconds between one kind and the next

    def height(self, holders: int) -> float:
        return self.head + self.row * holders


def majority_table(
    area: QRectF, scoring: Scoring, held: Sequence[Scoring], tr: Narrator, style: Style
) -> Iterator[Sprite]:
    holders = len(scoring.counts[WALL])
    sums = [style.text * width for width in _SUMS.values()]
    widths = [style.name_width, *[REST] * len(PARTS), *sums]
    head, *lines = (
        columns(row, widths) for row in rows(area, [style.head, *[style.row] * holders])
    )
    yield from _heading(head, scoring, tr, style)
    for seat, line in enumerate(lines):
        for sprite in _line(line, seat, scoring, held, tr, style):
            sprite.id, sprite.z = f"{style.id}:{seat}:{sprite.id}", style.z
            yield sprite


def _holder(seat: int, tr: Narrator) -> str:
    return tr.names[seat] if seat < len(tr.names) else tr("alhambra_table.collector")


def _is_untold(scoring: Scoring, held: Sequence[Scoring], tr: Narrator) -> bool:
    """A scoring that has been held is on the score track of a cardboard game too."""
    return not tr.aids.live_score and len(held) < scoring.number


def _heading(cells: list[QRectF], scoring: Scoring, tr: Narrator, style: Style) -> Iterator[Sprite]:
    small = max(style.text - 4, 12)
    for number, (part, cell) in enumerate(zip(PARTS, cells[1:], strict=False)):
        if part in KINDS:
            prizes = tuple(PRIZES[part][scoring.number - 1])
            tip = tr("alhambra_table.prizes", name=tr.part(part), prizes=list(prizes))
            art = PartPrizes(part, tuple(map(str, prizes)), small)
        else:
            tip = tr("alhambra_table.wall_prize", points=POINTS_PER_WALL)
            art = PartPrizes(part, (f"×{POINTS_PER_WALL}",), small)
        yield Sprite(
            f"{style.id}:{part}",
            art,
            inset(cell, 2, 0, 2),
            style.z,
            delay=style.pause * number,
            tip=tip,
            lights=tuple(part_mark(seat, part) for seat in range(len(scoring.counts[part]))),
        )
    for name, cell in zip(_SUMS, cells[-len(_SUMS) :], strict=True):
        title = Label(tr(f"alhambra_table.column.{name}"), small, PALETTE.faint_ink, "right")
        yield Sprite(
            f"{style.id}:{name}", title, rows(cell, [REST, small + 8])[1], style.z, silent=True
        )


def _line(
    cells: list[QRectF],
    seat: int,
    scoring: Scoring,
    held: Sequence[Scoring],
    tr: Narrator,
    style: Style,
) -> Iterator[Sprite]:
    name, *entries = cells[: -len(_SUMS)]
    is_player = seat < len(tr.names)
    if is_player:
        yield Sprite(
            "name",
            SeatName(tr.looks[seat], tr.names[seat], PALETTE.ink, style.text - 1),
            name,
            tip=tr.names[seat],
            silent=True,
        )
    else:
        dirk = Label(tr("alhambra_table.collector"), style.text - 1, PALETTE.faint_ink, "left")
        yield Sprite("name", dirk, name.adjusted(style.text * 1.25 + 3, 0, 0, 0), silent=True)
    holder = _holder(seat, tr)
    for number, (part, cell) in enumerate(zip(PARTS, entries, strict=True)):
        count, points = scoring.counts[part][seat], scoring.points[part][seat]
        tip = tr("alhambra_table.holding", name=tr.part(part), count=count, points=points)
        if _is_untold(scoring, held, tr):
            count = 0 if part == WALL else count  # a wall's length is its points
            points = 0
            tip = tr("preferences.practice.hidden")
        holding = Holding(count, points, part_colour(part), style.text, part != WALL)
        yield Sprite(
            part,
            holding,
            inset(cell, 2, 1.5, 1.5),
            delay=style.pause * number,
            tip=tip,
            lights=(part_mark(seat, part),),
            row=Said(f"{holder}, {tip}"),
        )
    yield from _sums(cells[-len(_SUMS) :], seat, scoring, held, tr, style)


def _sums(
    cells: list[QRectF],
    seat: int,
    scoring: Scoring,
    held: Sequence[Scoring],
    tr: Narrator,
    style: Style,
) -> Iterator[Sprite]:
    """The score so far, the gain and their sum. The figure in bold is the seat's real score."""
    earlier = [one for one in held if one.number < scoring.number]
    pays = scoring.total(seat)
    before = sum(one.total(seat) for one in earlier)
    real = "total" if len(held) > len(earlier) else "before"
    parts = [f"{tr.part(part)}: {sum(one.points[part][seat] for one in held)}" for part in PARTS]
    tip = "\n".join([tr("alhambra_table.scored_so_far"), *parts])
    figures = (str(before), f"+{pays}", str(before + pays))
    if _is_untold(scoring, held, tr):
        figures = (str(before), f"+{UNTOLD}", UNTOLD)
    for name, figure, cell in zip(_SUMS, figures, cells, strict=True):
        if name == real:
            label = Label(figure, style.text + 1, PALETTE.ink, "right", bold=True)
        else:
            ink = PALETTE.accent if name == "pays" else PALETTE.faint_ink
            label = Label(figure, style.text - 1, ink, "right")
        delay = style.pause * len(PARTS)
        column = f"alhambra_table.column.{name}"
        row = said(
            "spoken.alhambra.sum",
            name=_holder(seat, tr),
            column=Phrase(column),
            n=figure.lstrip("+"),
        )
        yield Sprite(name, label, cell, delay=delay, tip=tip if name == real else "", row=row)
