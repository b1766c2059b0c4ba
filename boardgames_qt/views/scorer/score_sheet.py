"""The score sheet: a line for each part, a column for each player, the totals and the winner."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.tableau import AnyTableau, Verdict
from boardgames_qt.views.scorer.doubts import doubts_sign
from boardgames_qt.views.scorer.faults import Alert
from boardgames_qt.views.scorer.roles import Wording
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.paint import downward, draw, faded, lighter, pen, rounded
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.sprite_ids import part_mark
from boardgames_qt.views.table.text import draw_text, text_width
from boardgames_qt.views.table.theme import BAD, SEAT_COLOURS, Palette

_HEAD, _BANNER, _NARROWEST, _WIDEST = 38, 48, 31, 84
_STRIPES = ("#0dffffff", "#00ffffff")


class Line(NamedTuple):
    part: str
    name: str
    icon: Art
    figures: Sequence[int]  # by seat
    is_aside: bool = False  # it stands under the total, of which it is no part


class Scoring(Wording, Protocol):
    """What the sheet shows. It changes nothing but whose board is in sight."""

    @property
    def tableau(self) -> AnyTableau: ...

    @property
    def verdict(self) -> Verdict: ...

    @property
    def seat(self) -> int: ...

    def lines(self) -> list[Line]: ...

    def outcome(self) -> str: ...

    def sheet_note(self) -> str: ...

    def show_seat(self, seat: int) -> None: ...


class _Column(Art, frozen=True):
    """A player's symbol over their figures, with the name if there is room."""

    seat: int
    name: str
    ink: str
    is_shown: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self.is_shown:
            colour = SEAT_COLOURS[self.seat]
            draw(painter, rounded(inset(box, 1), 7), faded(colour, 0.15), pen(faded(colour, 0.6)))
        symbol = around(QPointF(box.center().x(), 12 if self.name else _HEAD / 2), 16)
        paint.draw_seat_symbol(painter, symbol, self.seat)
        draw_text(painter, QRectF(2, 20, box.width() - 4, 16), self.name, 12, self.ink)


class _Figures(Struct, frozen=True):
    """A line, as a screen reader gets it."""

    title: str
    figures: tuple[int, ...]

    def name(self, tr: Narrator) -> str:
        pairs = (f"{name} {figure}" for name, figure in zip(tr.names, self.figures, strict=True))
        return f"{self.title}: {', '.join(pairs)}"

    def description(self, tr: Narrator) -> str:
        return ""


class _Band(Art, frozen=True):
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(box, 6), self.colour)


class Banner(Art, frozen=True):
    bleed: ClassVar[float] = 5
    palette: Palette
    text: str
    tone: Literal["won", "plain", "broken"]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = rounded(box, 9)
        accent = self.palette.accent
        sign = around(QPointF(25, box.center().y()), 30)
        words = box.adjusted(48, 2, -8, -2)
        if self.tone == "won":
            paint.draw_shadow(painter, shape, 2.5, 1.5)
            draw(painter, shape, downward(box, lighter(accent, 114), lighter(accent, 90)))
            paint.draw_svg(painter, sign, "icons/trophy.svg")
            ink = self.palette.accent_ink
            draw_text(painter, words, self.text, 18, ink, "left", bold=True, wrap=True)
        elif self.tone == "broken":
            draw(painter, shape, "#7c1d17", pen(BAD, 1.2))
            Alert().paint(painter, inset(sign, 4))
            draw_text(painter, words, self.text, 14, "#fff3ef", "left", wrap=True)
        else:
            draw(painter, shape, "#14ffffff")
            draw_text(
                painter, inset(box, 8, 2, 2), self.text, 14, self.palette.faint_ink, wrap=True
            )


def score_sheet(scorer: Scoring, area: QRectF) -> Iterator[Sprite]:
    yield from _frame(scorer, area)
    pad, foot = rows(inset(area, 8, TITLE_HEIGHT + 2), [REST, _BANNER], 8)
    offset = scorer.tr_.score_offset
    totals = [result.score.total + offset for result in scorer.verdict.results]
    width = min(max((pad.width() - 140) / len(totals), _NARROWEST), _WIDEST)
    widths = [REST, *[width] * len(totals)]
    yield from _columns(scorer, columns(pad, widths)[1:], width)
    lines = [*scorer.lines(), Line("total", scorer.tr_("scorer.sheet.total"), Art(), totals)]
    if offset:
        added = Line("offset", scorer.tr_("core.score_offset"), Art(), [offset] * len(totals))
        lines.insert(-1, added)
    lines.sort(key=lambda line: line.is_aside)
    spots = rows(pad, [_HEAD, *[REST] * len(lines)])[1:]
    for number, (line, spot) in enumerate(zip(lines, spots, strict=True)):
        shade = "#50000000" if line.part == "total" else _STRIPES[number % 2]
        lights = (part_mark(scorer.seat, line.part),)
        yield Sprite(
            f"sheet:{line.part}",
            _Band(shade),
            spot,
            1,
            lights=lights,
            row=_Figures(line.name, tuple(line.figures)),
        )
        yield from _line(scorer, line, columns(spot, widths))
    yield replace(_banner(scorer, foot), is_news=True)


def _frame(scorer: Scoring, area: QRectF) -> Iterator[Sprite]:
    tr = scorer.tr_
    frame = partial(Panel, scorer.palette, tr("scorer.sheet.title"))
    if scorer.verdict.faults:
        yield Sprite("sheet", frame(tr("scorer.sheet.provisional")), area)
    elif doubts := scorer.tableau.doubts():
        yield Sprite("sheet", frame(), area)
        yield doubts_sign(tr, doubts, area)
    else:
        yield Sprite("sheet", frame(scorer.sheet_note()), area)


def _columns(scorer: Scoring, spots: Sequence[QRectF], width: float) -> Iterator[Sprite]:
    names = scorer.tr_.names
    are_named = all(text_width(name, 11) <= width - 6 for name in names)
    for seat, (name, spot) in enumerate(zip(names, spots, strict=True)):
        column = _Column(seat, name if are_named else "", scorer.palette.ink, seat == scorer.seat)
        yield Sprite(f"sheet:{seat}", column, spot, 2, silent=True)
        head = QRectF(spot.x(), spot.y(), width, _HEAD)
        turn_to = partial(scorer.show_seat, seat)
        yield Sprite(f"sheet:{seat}:head", Art(), head, 2, tip=name, click=turn_to)


def _line(scorer: Scoring, line: Line, cells: list[QRectF]) -> Iterator[Sprite]:
    palette = scorer.palette
    verdict = scorer.verdict
    id_ = f"sheet:{line.part}"
    title = cells[0]
    is_total = line.part == "total"
    winners = verdict.winners if is_total and not scorer.tableau.seats_to_enter() else []
    side = min(title.height() - 6, 26)
    icon = around(QPointF(title.x() + 4 + side / 2, title.center().y()), side)
    yield Sprite(f"{id_}:icon", line.icon, icon, 3)
    ink = palette.faint_ink if line.is_aside else palette.ink
    name = Label(line.name, 17 if is_total else 14, ink, "left", is_total, wrap=True)
    yield Sprite(f"{id_}:name", name, title.adjusted(8 if is_total else side + 10, 0, -2, 0), 3)
    for seat, (figure, cell) in enumerate(zip(line.figures, cells[1:], strict=True)):
        colour = palette.accent if seat in winners else ink
        label = Label(str(figure).replace("-", "−"), 20 if is_total else 16, colour, bold=is_total)
        opacity = 0.45 if seat in verdict.faults or not (figure or is_total) else 1
        if text_width(label.text, label.size, is_total) > cell.width():
            label = Label(label.text, 14, colour, bold=is_total)
        yield Sprite(f"{id_}:{seat}", label, cell, 3, opacity)


def _banner(scorer: Scoring, area: QRectF) -> Sprite:
    tr = scorer.tr_
    verdict = scorer.verdict
    tableau = scorer.tableau
    if verdict.faults:
        seat = min(verdict.faults)
        banner = Banner(scorer.palette, tr("scorer.sheet.broken", seat=seat), "broken")
        return Sprite("verdict", banner, area, 1, click=partial(scorer.show_seat, seat))
    missing = tableau.seats_to_enter()
    if len(missing) == len(tableau.players):
        banner = Banner(scorer.palette, tr("scorer.sheet.empty"), "plain")
    elif missing:
        banner = Banner(scorer.palette, tr("scorer.sheet.missing", seat=missing[0]), "plain")
        return Sprite("verdict", banner, area, 1, click=partial(scorer.show_seat, missing[0]))
    elif not verdict.winners:
        banner = Banner(scorer.palette, tr("scorer.sheet.nobody"), "plain")
    else:
        banner = Banner(scorer.palette, scorer.outcome(), "won")
    return Sprite("verdict", banner, area, 1)
