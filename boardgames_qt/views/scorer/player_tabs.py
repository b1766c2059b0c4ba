"""A tab for each player: to turn to their board, and to add, rename, reorder and remove them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, Protocol

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.scorer.faults import Alert
from boardgames_qt.views.scorer.roles import Entering
from boardgames_qt.views.table.arts import ButtonFace
from boardgames_qt.views.table.carry import Carry, Target
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.layout import around, columns, inset
from boardgames_qt.views.table.paint import draw, draw_seat_symbol, faded, pen, rounded
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import SEAT_COLOURS, Palette

TAB_HEIGHT = 38
_WIDEST, _TOOL, _GAP = 170, 26, 6
_TOOLS = 2 * (_TOOL + 4)


class Seating(Entering[Any], Protocol):
    def show_seat(self, seat: int) -> None: ...


class _Tab(Art, frozen=True):
    bleed: ClassVar[float] = 3
    palette: Palette
    seat: int
    name: str
    is_shown: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = SEAT_COLOURS[self.seat]
        palette = self.palette
        if self.is_shown:
            draw(painter, rounded(box, 10), faded(colour, 0.2), pen(colour, 2))
        else:
            draw(painter, rounded(box, 10), palette.panel, pen(palette.line))
        draw_seat_symbol(painter, around(QPointF(18, box.center().y()), 18), self.seat)
        words = box.adjusted(33, 0, -6 - _tools_width(self.is_shown), 0)
        draw_text(painter, words, self.name, 15, palette.ink, "left", bold=self.is_shown)


def _tools_width(is_shown: bool) -> float:
    return _TOOLS if is_shown else 0


def player_tabs(scorer: Seating, area: QRectF) -> Iterator[Sprite]:
    tr = scorer.tr_
    count = len(scorer.tableau.players)
    add = ButtonFace(scorer.palette, tr("scorer.player.add"))
    has_room = count < GAMES[scorer.tableau.game].most_seats
    room = area.width() - _TOOLS - (add.width() + _GAP if has_room else 0)
    width = min((room + _GAP) / count - _GAP, _WIDEST)
    widths = [width + _tools_width(seat == scorer.seat) for seat in range(count)]
    *spots, last = columns(area, [*widths, add.width()], _GAP)
    for seat, spot in enumerate(spots):
        is_shown = seat == scorer.seat
        tab = _Tab(scorer.palette, seat, tr.names[seat], is_shown)
        click = partial(scorer.type_into, "name") if is_shown else partial(scorer.show_seat, seat)
        yield Sprite(
            f"player:{seat}",
            tab,
            spot,
            tip=tr("scorer.player.tab_tip", seat=seat),
            click=click,
            grab=partial(_carry, scorer, seat, tab, spots),
        )
        if is_shown:
            yield from _tools(scorer, spot)
        if seat in scorer.verdict.faults:
            yield Sprite(
                f"player:{seat}:fault", Alert(), around(spot.topLeft() + QPointF(5, 4), 17), 3
            )
    if has_room:
        yield Sprite("player:add", add, inset(last, 0, 3, 3), click=partial(_add, scorer))


def _tools(scorer: Seating, tab: QRectF) -> Iterator[Sprite]:
    tr = scorer.tr_
    seat = scorer.seat
    players = scorer.tableau.players

    def rename(name: str) -> None:
        scorer.change_player(replace(scorer.tableau.players[seat], name=" ".join(name.split())))

    scorer.entries["name"] = Entry(players[seat].name, rename, tr.names[seat], longest=20)
    yield Sprite("name", Art(), tab.adjusted(28, 4, -_TOOLS - 4, -4))
    tools = [("rename", "pencil", partial(scorer.type_into, "name"))]
    if len(players) > 1:
        tools.append(("remove", "close", partial(_remove, scorer)))
    for number, (name, icon, action) in enumerate(reversed(tools)):
        spot = around(QPointF(tab.right() - 19 - number * (_TOOL + 4), tab.center().y()), _TOOL)
        face = ButtonFace(scorer.palette, icon=icon)
        tip = tr(f"scorer.player.{name}")
        yield Sprite(f"player:{name}", face, spot, 1, tip=tip, click=action)


def _add(scorer: Seating) -> None:
    tableau = scorer.tableau
    scorer.change(tableau.seating([*tableau.players, tableau.newcomer()]))


def _remove(scorer: Seating) -> None:
    others = [player for seat, player in enumerate(scorer.tableau.players) if seat != scorer.seat]
    scorer.change(scorer.tableau.seating(others))


def _carry(scorer: Seating, seat: int, tab: Art, spots: Sequence[QRectF]) -> Carry:
    def move_to(place: int) -> None:
        players = list(scorer.tableau.players)
        players.insert(place, players.pop(seat))
        scorer.change(scorer.tableau.seating(players))
        scorer.show_seat(place)

    targets = [Target(f"seat:{n}", spot, partial(move_to, n)) for n, spot in enumerate(spots)]
    return Carry([f"player:{seat}"], tab, spots[seat].size(), targets)
