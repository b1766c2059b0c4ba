"""One player's card at the ending: place, name, total, board and the score's parts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.looks import Look
from boardgames_qt.views.records.graphs import Fill
from boardgames_qt.views.records.showcase import Detail
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import Label, Panel, SeatName
from boardgames_qt.views.table.face import FaceArt
from boardgames_qt.views.table.layout import REST, around, columns, fitted, grid, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import GOOD, PAPER_INK, Palette

_METALS = ("#f3c64e", "#d5dbe0", "#d79a62")
_PLAIN_METAL = "#9aa5ab"
_WIDE = 560  # from this width on, the parts are listed beside the board
_ROOMY = 280
_LINE = 22
_CHIP = 54
_MOST_STACKED = 6  # lines under a board; more go into two columns, and details lose their names


class Medal(Art, frozen=True):
    rank: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        metal = _METALS[self.rank - 1] if self.rank <= len(_METALS) else _PLAIN_METAL
        disc = fitted(box)
        fill = paint.downward(disc, paint.lighter(metal, 115), paint.lighter(metal, 85))
        paint.draw(painter, paint.oval(disc), fill, paint.pen(paint.lighter(metal, 55), 1.2))
        draw_text(painter, disc, str(self.rank), round(disc.height() * 0.6), PAPER_INK, bold=True)


class ScoreLine(NamedTuple):
    icon: Art
    name: str
    figure: str
    by_scoring: tuple[str, ...] = ()
    details: tuple[Detail, ...] = ()


class Standing(NamedTuple):
    look: Look
    rank: int | None  # nobody is ranked alone
    has_won: bool
    name: str
    total: str
    summary: str  # the above in words
    remark: str
    is_praise: bool
    board: Callable[[QRectF], Iterable[Sprite]]
    lines: list[ScoreLine]
    scorings: dict[str, str]  # each one's name and sum, if there were several


class SeatCard:
    """`peers` are all of the game's cards, whose boards get the same room."""

    def __init__(self, standing: Standing, peers: list[Standing], palette: Palette) -> None:
        self._standing = standing
        self._palette = palette
        self._has_remarks = any(peer.remark for peer in peers)
        self._most_details = max(len(_details_in(peer)) for peer in peers)

    def sprites(self, area: QRectF) -> Iterator[Sprite]:
        for sprite in self._arrange(area):
            sprite.id = f"seat:{self._standing.look.seat}:{sprite.id}"
            yield sprite

    def _arrange(self, area: QRectF) -> Iterator[Sprite]:
        standing = self._standing
        yield Sprite("panel", Panel(self._palette, active=standing.has_won), area, -1)
        heading, body = rows(inset(area, 10, 6, 8), [40, REST], 4)
        yield from self._heading(heading)
        if self._has_remarks:
            remark, body = rows(body, [18, REST], 4)
            ink = GOOD if standing.is_praise else self._palette.faint_ink
            words = Label(standing.remark, 14, ink, bold=standing.is_praise)
            yield Sprite("remark", words, remark, tip=standing.remark)
        if area.width() >= _WIDE:
            board, sheet = columns(body, [REST, 280 if standing.scorings else 220], 12)
            yield from self._listed(sheet)
        elif standing.scorings:
            board, sheet = rows(body, [REST, _LINE * (len(standing.scorings) + 2) + 4], 6)
            yield from self._tabled(sheet)
        elif (count := len(standing.lines) + self._most_details) <= _MOST_STACKED:
            board, sheet = rows(body, [REST, _LINE * count], 4)
            yield from self._listed(sheet)
        else:
            board, sheet, chips = rows(body, [REST, *self._paired_heights(body.width())], 4)
            yield from self._paired(sheet)
            yield from self._chips(chips)
        yield from standing.board(board)

    def _heading(self, line: QRectF) -> Iterator[Sprite]:
        standing, palette = self._standing, self._palette
        is_roomy = line.width() >= _ROOMY
        if standing.rank is not None:
            medal, line = columns(line, [28 if is_roomy else 22, REST], 5)
            yield Sprite("rank", Medal(standing.rank), medal)
        if is_roomy and standing.look.face:
            face, line = columns(line, [38, REST], 6)
            yield Sprite("face", FaceArt(standing.look.face), face)
        name, total = columns(line, [REST, 60 if is_roomy else 36], 0)
        ink = palette.accent if standing.has_won else palette.ink
        words = SeatName(standing.look.faceless(), standing.name, ink, 18 if is_roomy else 14, True)
        yield Sprite("name", words, name, tip=standing.summary)
        figure = Label(standing.total, 28 if is_roomy else 20, ink, "right", bold=True)
        yield Sprite("total", figure, total)

    def _line(self, id_: str, line: ScoreLine, area: QRectF, is_minor: bool) -> Iterator[Sprite]:
        palette = self._palette
        side = min(area.height() - 2, 28)
        size = 13 if is_minor or side < 22 else 15
        ink = palette.faint_ink if is_minor else palette.ink
        icon, name, *earlier, last = columns(
            area, [side, REST, *[30] * len(line.by_scoring), 34], 4
        )
        yield Sprite(f"{id_}:icon", line.icon, around(icon.center(), side))
        tip = f"{line.name}: {line.figure}"
        yield Sprite(f"{id_}:name", Label(line.name, size, ink, "left"), name, tip=tip)
        for number, (figure, cell) in enumerate(zip(line.by_scoring, earlier, strict=True)):
            yield Sprite(f"{id_}:{number}", Label(figure, 13, palette.faint_ink, "right"), cell)
        yield Sprite(id_, Label(line.figure, size, ink, "right", bold=not is_minor), last)

    def _listed(self, area: QRectF) -> Iterator[Sprite]:
        """Every part and every detail by name."""
        standing = self._standing
        lines = list(standing.lines)
        if standing.scorings:
            lines.insert(0, ScoreLine(Art(), "", "", tuple(standing.scorings)))
            lines.append(ScoreLine(Art(), "", standing.total, tuple(standing.scorings.values())))
        count = len(lines) + self._most_details
        spots = iter(rows(area, [min(area.height() / count, 36)] * count))
        for number, line in enumerate(lines):
            yield from self._line(f"line:{number}", line, next(spots), False)
            for index, detail in enumerate(line.details):
                spot = next(spots).adjusted(16, 0, 0, 0)
                yield from self._line(
                    f"line:{number}:detail:{index}", ScoreLine(*detail), spot, True
                )

    def _tabled(self, area: QRectF) -> Iterator[Sprite]:
        """A column for each part, and a row for each scoring."""
        standing, palette = self._standing, self._palette
        names, *parts, sums = columns(area, [26, *[REST] * len(standing.lines), 26], 1)
        heights = [_LINE + 4, *[REST] * (len(standing.scorings) + 1)]
        scorings = standing.scorings
        yield from self._column("scoring", [*scorings, ""], rows(names, heights)[1:])
        yield from self._column(
            "sum", [*scorings.values(), standing.total], rows(sums, heights)[1:]
        )
        for number, (line, column) in enumerate(zip(standing.lines, parts, strict=True)):
            head, *cells = rows(column, heights)
            tip = f"{line.name}: {line.figure}"
            yield Sprite(f"line:{number}:icon", line.icon, fitted(inset(head, 0, 1, 2)), tip=tip)
            yield from self._column(f"line:{number}", [*line.by_scoring, line.figure], cells)
        rule = rows(area, heights)[-1]
        rule.setHeight(1)
        yield Sprite("rule", Fill(palette.line), rule)

    def _column(self, id_: str, figures: list[str], cells: list[QRectF]) -> Iterator[Sprite]:
        for number, (figure, cell) in enumerate(zip(figures, cells, strict=True), 1):
            is_sum = number == len(figures)
            ink = self._palette.ink if is_sum else self._palette.faint_ink
            yield Sprite(f"{id_}:{number}", Label(figure, 12, ink, bold=is_sum), cell)

    def _paired_heights(self, width: float) -> list[float]:
        chip_rows = ceil(self._most_details / (width // _CHIP))
        return [_LINE * ceil(len(self._standing.lines) / 2), max(chip_rows * (_LINE + 4), 1)]

    def _paired(self, area: QRectF) -> Iterator[Sprite]:
        lines = self._standing.lines
        down = ceil(len(lines) / 2)
        spots = (
            spot
            for half in columns(area, [REST] * 2, area.width() / 16)
            for spot in rows(half, [REST] * down)
        )
        for number, (line, spot) in enumerate(zip(lines, spots, strict=False)):
            yield from self._line(f"line:{number}", line, spot, False)

    def _chips(self, area: QRectF) -> Iterator[Sprite]:
        """The details, with only their icons for names."""
        across = int(area.width() // _CHIP)
        spots = grid(area, across, max(ceil(self._most_details / across), 1))
        for number, (detail, spot) in enumerate(
            zip(_details_in(self._standing), spots, strict=False)
        ):
            icon, figure = columns(spot, [_LINE + 2, REST], 2)
            tip = f"{detail.name}: {detail.figure}"
            yield Sprite(f"detail:{number}:icon", detail.icon, fitted(icon), tip=tip)
            yield Sprite(
                f"detail:{number}", Label(detail.figure, 13, self._palette.ink, "left"), figure
            )


def _details_in(standing: Standing) -> list[Detail]:
    return [detail for line in standing.lines for detail in line.details]
