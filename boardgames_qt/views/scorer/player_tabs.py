"""A tab for each player: to turn to their board, and to add, rename, reorder and remove them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, Protocol

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.core.faces import Face
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.player_names import LONGEST_NAME
from boardgames_qt.models.people import People
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.scorer.faults import Alert
from boardgames_qt.views.scorer.roles import Entering
from boardgames_qt.views.table.arts import ButtonFace
from boardgames_qt.views.table.carry import Carry, Target
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.face import draw_face
from boardgames_qt.views.table.layout import around, columns, inset
from boardgames_qt.views.table.paint import draw, draw_seat_symbol, faded, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import SEAT_COLOURS, Palette

TAB_HEIGHT = 38
_FEW = 2  # with more players, the button for another gives up its words
_WIDEST, _TOOL, _GAP = 170, 26, 6


class Seating(Entering[Any], Protocol):
    @property
    def people(self) -> People: ...

    def show_seat(self, seat: int) -> None: ...

    def rename(self, name: str) -> None: ...

    def offer_people(self, at: QRectF) -> None: ...


class _Tab(Art, frozen=True):
    bleed: ClassVar[float] = 3
    palette: Palette
    seat: int
    name: str
    is_shown: bool
    face: Face | None
    tools_width: float

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = SEAT_COLOURS[self.seat]
        palette = self.palette
        if self.is_shown:
            draw(painter, rounded(box, 10), faded(colour, 0.2), pen(colour, 2))
        else:
            draw(painter, rounded(box, 10), palette.panel, pen(palette.line))
        middle = box.center().y()
        if self.face is None:
            draw_seat_symbol(painter, around(QPointF(18, middle), 18), self.seat)
        else:
            draw_face(painter, around(QPointF(17, middle - 1), 26), self.face)
            draw_seat_symbol(painter, around(QPointF(27, middle + 9), 12), self.seat)
        words = box.adjusted(35, 0, -4 - self.tools_width, 0)
        draw_text(painter, words, self.name, 15, palette.ink, "left", bold=self.is_shown)

    def spoken(self, tr: Translator) -> Speech:
        return Speech(tr("spoken.chosen", name=self.name) if self.is_shown else self.name)


def _tools_width(scorer: Seating) -> float:
    """On the shown player's tab."""
    return (3 if len(scorer.people) else 2) * (_TOOL + 4)


def player_tabs(scorer: Seating, area: QRectF) -> Iterator[Sprite]:
    tr = scorer.tr_
    count = len(scorer.tableau.players)
    add = ButtonFace(scorer.palette, tr("scorer.player.add"))
    if count > _FEW:
        add = ButtonFace(scorer.palette, icon="plus")
    has_room = count < GAMES[scorer.tableau.game].most_seats
    tools = [_tools_width(scorer) if seat == scorer.seat else 0 for seat in range(count)]
    room = area.width() - sum(tools) - (add.width() + _GAP if has_room else 0)
    width = min((room + _GAP) / count - _GAP, _WIDEST)
    widths = [width + extra for extra in tools]
    *spots, last = columns(area, [*widths, add.width()], _GAP)
    for seat, spot in enumerate(spots):
        is_shown = seat == scorer.seat
        face = scorer.people.face_of(scorer.tableau.players[seat].name)
        tab = _Tab(scorer.palette, seat, tr.names[seat], is_shown, face, tools[seat])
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
        tip = tr("scorer.player.add") if add.icon else ""
        yield Sprite("player:add", add, inset(last, 0, 3, 3), tip=tip, click=partial(_add, scorer))


def _tools(scorer: Seating, tab: QRectF) -> Iterator[Sprite]:
    tr = scorer.tr_
    seat = scorer.seat
    players = scorer.tableau.players

    scorer.entries["name"] = Entry(players[seat].name, scorer.rename, tr.names[seat], LONGEST_NAME)
    yield Sprite("name", Art(), tab.adjusted(32, 4, -_TOOL - 10, -4))
    tools = [("rename", "pencil", partial(scorer.type_into, "name"))]
    if len(scorer.people):
        tools.insert(0, ("choose", "down", partial(scorer.offer_people, tab)))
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
