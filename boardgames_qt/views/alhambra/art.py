"""Alhambra's tiles, money and furniture."""

from __future__ import annotations

from itertools import pairwise
from typing import ClassVar, Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from boardgames_qt.models.alhambra.components import FOUNTAIN, TILES, wall_letters
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import Cloth
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset
from boardgames_qt.views.table.paint import downward, draw, lighter, oval, pen, rounded, star
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text
from boardgames_qt.views.table.theme import BAD, PAPER, PAPER_INK, Palette

PALETTE = Palette(
    table="#1b5563",
    table_edge="#0c2a38",
    panel="#66061a24",
    line="#40e8cf94",
    ink="#f6efdd",
    faint_ink="#b4c6c6",
    accent="#f0c45a",
    accent_ink="#33230a",
)
CLOTH = Cloth(PALETTE, "alhambra/lattice.svg", 110)
KIND_COLOURS = {
    "pavilion": "#5c9fdc",
    "seraglio": "#d8584a",
    "arcades": "#b07d4b",
    "chambers": "#e4e0d6",
    "garden": "#5aa857",
    "tower": "#9468c4",
}
CURRENCY_COLOURS = {
    "florin": "#ecc92f",
    "dirham": "#3fae6a",
    "denar": "#4a92e0",
    "ducat": "#f0852c",
}
CARD_ASPECT = 0.66
LARGE_CARD, LARGE_TILE = QSizeF(112, 112 / CARD_ASPECT), QSizeF(150, 150)
_SMALL_TILE = 52  # below this width, the price takes more of it
_STONE, _MORTAR, _WALL_DEPTH = "#5d5046", "#211a15", 13


def draw_coin(painter: QPainter, box: QRectF, currency: str) -> None:
    """Florin is a flower, dirham a crescent, denar a star and ducat a crown."""
    colour = CURRENCY_COLOURS[currency]
    with paint.in_units(painter, box, 100) as coin:
        fill = downward(coin, lighter(colour, 125), colour)
        draw(painter, oval(inset(coin, 3)), fill, pen(lighter(colour, 45), 6))
        if currency == "florin":
            sign = QPainterPath()
            for x, y in ((50, 31), (69, 50), (50, 69), (31, 50)):
                sign.addEllipse(QPointF(x, y), 13, 13)
        elif currency == "dirham":
            sign = oval(inset(coin, 20)).subtracted(oval(QRectF(38, 22, 48, 48)))
        elif currency == "denar":
            sign = star(inset(coin, 16), 8, 0.52)
        else:
            corners = ((27, 70), (21, 33), (38, 48), (50, 24), (62, 48), (79, 33), (73, 70))
            sign = paint.polygon(QPolygonF([QPointF(*corner) for corner in corners]))
        draw(painter, sign, lighter(colour, 32))


def _draw_wall(painter: QPainter, side: int) -> None:
    """Two courses of stone and a row of battlements, along one side of a tile of 100."""
    painter.save()
    painter.translate(50, 50)
    painter.rotate(90 * side)
    painter.translate(-50, -50)
    shade = QRectF(0, _WALL_DEPTH, 100, 5)
    painter.fillRect(shade, downward(shade, "#60000000", "#00000000"))
    draw(painter, rounded(QRectF(0, 0, 100, _WALL_DEPTH), 1.5), _MORTAR)
    for stone in range(6):
        shade_of = lighter(_STONE, 92 + (stone * 5 + side * 3) % 4 * 9)
        draw(painter, rounded(QRectF(1 + stone * 16.5, 6.8, 15.3, 5), 1), shade_of)
    for stone in range(7):
        colour = lighter(_STONE, 80 if stone % 2 else 165)
        draw(painter, rounded(QRectF(1 + stone * 14.1, 0.9, 13, 5), 1), colour)
    painter.restore()


class TileArt(Art, frozen=True):
    bleed: ClassVar[float] = 5
    tile: str
    priced: bool = True

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_shadow(painter, rounded(box, 2), min(box.width() / 30, 2.5), box.width() / 50)
        with paint.in_units(painter, box, 100) as square:
            tile = TILES.get(self.tile)
            colour = KIND_COLOURS[tile.kind] if tile else "#e9cf9a"
            fill = downward(square, lighter(colour, 116), lighter(colour, 92))
            draw(painter, rounded(inset(square, 0.5), 4), fill, pen(lighter(colour, 55), 1.2))
            draw(painter, star(inset(square, 5), 8, 0.765), "#24ffffff")
            if tile is None:
                paint.draw_svg(painter, inset(square, 8), f"alhambra/{FOUNTAIN}.svg")
                return
            paint.draw_svg(painter, QRectF(14, 13, 72, 72), f"alhambra/{tile.kind}.svg")
            for side in range(4):
                if tile.walls >> side & 1:
                    _draw_wall(painter, side)
            if self.priced:
                side = 29 if box.width() >= _SMALL_TILE else 40
                seal = QRectF(91 - side, 91 - side, side, side)
                draw(painter, oval(seal), PAPER, pen(PAPER_INK, 1.6))
                draw_text(painter, seal, str(tile.price), round(side * 0.67), PAPER_INK, bold=True)

    def spoken(self, tr: Translator) -> Speech:
        tile = TILES.get(self.tile)
        if tile is None:
            return Speech(tr("alhambra.fountain"))
        name = tr("alhambra.tile", kind=tile.kind, price=tile.price)
        sides = list(wall_letters(tile.walls))
        walls = (
            tr("spoken.alhambra.walls", sides=sides) if sides else tr("spoken.alhambra.no_walls")
        )
        return Speech(name, walls)


class CardArt(Art, frozen=True):
    bleed: ClassVar[float] = 6
    currency: str
    value: int
    name: str
    chosen: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_shadow(painter, rounded(box, 6), 3, 1.5)
        colour = CURRENCY_COLOURS[self.currency]
        with paint.in_units(painter, box, 66) as card:
            fill = downward(card, lighter(colour, 118), lighter(colour, 92))
            draw(painter, rounded(card, 6), fill, pen(lighter(colour, 45)))
            niche = QPainterPath(QPointF(20, card.height() - 19))
            niche.lineTo(20, 38)
            niche.cubicTo(14, 22, 34, 17, 41, 8)
            niche.cubicTo(48, 17, 66, 22, 61, 38)
            niche.lineTo(61, card.height() - 19)
            niche.closeSubpath()
            draw(painter, niche, PAPER, pen(lighter(colour, 55)))
            # The index is at the left edge, which is what shows in a fan.
            draw_text(painter, QRectF(1, 2, 18, 22), str(self.value), 19, PAPER_INK, bold=True)
            draw_coin(painter, QRectF(3, 25, 14, 14), self.currency)
            draw_text(
                painter,
                QRectF(21, 20, 40, 34),
                str(self.value),
                32,
                PAPER_INK,
                bold=True,
                serif=True,
            )
            draw_coin(painter, around(QPointF(41, 66), 22), self.currency)
            name = QRectF(3, card.height() - 18, 60, 16)
            draw_text(painter, name, self.name, 12, PAPER_INK, bold=True)
        if self.chosen:
            paint.draw_glow(painter, rounded(box, 6), "#ffffff", 5)

    def spoken(self, tr: Translator) -> Speech:
        name = tr("alhambra.card", currency=self.currency, value=self.value)
        return Speech(tr("spoken.chosen", name=name) if self.chosen else name)


class CardBack(Art, frozen=True):
    bleed: ClassVar[float] = 5

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint.draw_shadow(painter, rounded(box, 4), 2, 1.5)
        with paint.in_units(painter, box, 66) as card:
            draw(
                painter, rounded(card, 7), downward(card, "#8f2f3a", "#651d2a"), pen("#2b0c12", 1.5)
            )
            draw(painter, rounded(inset(card, 6), 3), None, pen(PALETTE.accent, 1.8))
            draw(painter, star(around(card.center(), 40), 8, 0.765), PALETTE.accent)
            draw(painter, star(around(card.center(), 22), 8, 0.765), "#651d2a")


class Stall(Art, frozen=True):
    """A market slot, in its currency's colour."""

    currency: str
    name: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = CURRENCY_COLOURS[self.currency]
        fill = downward(box, paint.faded(colour, 0.42).name(paint.ARGB), "#30000000")
        draw(painter, rounded(box, 9), fill, pen(colour, 1.3))
        draw_coin(painter, QRectF(7, 4, 20, 20), self.currency)
        draw_text(
            painter,
            QRectF(32, 3, box.width() - 36, 22),
            self.name,
            14,
            PALETTE.ink,
            "left",
            bold=True,
        )


class Purse(Art, frozen=True):
    """A currency's coin, and the total that the hand holds of it."""

    currency: str
    total: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        middle, ink = box.center().x(), PALETTE.ink if self.total else PALETTE.faint_ink
        draw_coin(painter, around(QPointF(middle - 12, box.center().y()), 18), self.currency)
        draw_text(
            painter,
            QRectF(middle + 1, 0, 32, box.height()),
            str(self.total),
            15,
            ink,
            "left",
            bold=True,
        )

    def spoken(self, tr: Translator) -> Speech:
        return Speech(
            tr(
                "alhambra_table.purse",
                name=tr(f"alhambra.currency.{self.currency}"),
                total=self.total,
            )
        )


class Verdict(Art, frozen=True):
    """A short finding about a market tile, with a sign that says the same as its colour."""

    text: str
    tone: Literal["best", "good", "bad"]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        sign = around(QPointF(8, box.center().y()), 14)
        if self.tone == "best":
            draw(painter, rounded(box, box.height() / 2), PALETTE.accent)
            draw(painter, star(sign.translated(1, 0), 5, 0.5), PALETTE.accent_ink)
        else:
            Tick(self.tone == "good").paint(painter, sign)
        ink = {"best": PALETTE.accent_ink, "good": PALETTE.ink, "bad": "#ffb4ab"}[self.tone]
        draw_text(
            painter,
            box.adjusted(19, 0, -2, 0),
            self.text,
            12,
            ink,
            "left",
            bold=self.tone == "best",
        )


class Tick(Art, frozen=True):
    is_good: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(
            painter, oval(box), "#1f9257" if self.is_good else BAD, pen("#ffffff", box.width() / 16)
        )
        icon = "icons/tick.svg" if self.is_good else "icons/cross.svg"
        paint.draw_svg(painter, inset(box, box.width() * 0.16), icon)


class Ground(Art, frozen=True):
    """The paved hilltop that a palace stands on."""

    bleed: ClassVar[float] = 6
    plain: bool = False  # a small one, just to set the dark walls off from the dark cloth

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shape = rounded(box, 6 if self.plain else 10)
        paint.draw_shadow(painter, shape, 3, 2)
        draw(painter, shape, downward(box, "#d9c190", "#c4a36d"), pen("#7c5c2c", 1.2))
        if not self.plain:
            paint.draw_repeated(painter, inset(box, 6), "alhambra/paving.svg", 44)
            draw(painter, rounded(inset(box, 6), 6), None, pen("#557c5c2c"))


class Plot(Art, frozen=True):
    """An empty cell that some tile could fill."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(inset(box, 4), 5), "#1cffffff", pen("#736b4a1c", 1.2, dashed=True))


class Frame(Art, frozen=True):
    """The dashes round a tile that is not built yet."""

    bleed: ClassVar[float] = 3

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(box, 4), None, pen("#ffffff", 2.5, dashed=True))


class WallTrace(Art, frozen=True):
    """A line along the longest wall, through corners given in cells from the box's top left."""

    bleed: ClassVar[float] = 6
    corners: tuple[tuple[int, int], ...]
    cell: float

    def paint(self, painter: QPainter, box: QRectF) -> None:
        points = [QPointF(x, y) * self.cell for x, y in self.corners]
        width = min(max(self.cell / 18, 1.4), 4)
        for colour, thickness in (("#b3402800", width * 1.9), ("#ffd84d", width)):
            painter.setPen(pen(colour, thickness))
            painter.drawLines([QLineF(a, b) for a, b in pairwise(points)])


class WallLength(Art, frozen=True):
    bleed: ClassVar[float] = 4
    length: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, oval(box), "#ffd84d", pen("#402800", 1.5))
        draw_text(painter, box, str(self.length), 13, PAPER_INK, bold=True)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # the majority table has it


class Holding(Art, frozen=True):
    """One entry of the majority table: a count and, if it pays, how much."""

    count: int
    points: int
    colour: str
    size: int = 14
    counted: bool = True  # a wall's count is its points, and need not be said twice

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if not self.points:
            ink = PALETTE.ink if self.count else "#55b4c6c6"
            draw_text(painter, box, str(self.count or "·"), self.size, ink)
            return
        draw(
            painter,
            rounded(inset(box, 0.5), 5),
            paint.faded(self.colour, 0.3),
            pen(paint.faded(self.colour, 0.8)),
        )
        if not self.counted:
            draw_text(painter, box, f"+{self.points}", self.size - 1, PALETTE.accent)
            return
        split = box.width() * 0.38
        count = QRectF(2, 0, split - 2, box.height())
        draw_text(painter, count, str(self.count), self.size, PALETTE.ink, bold=True)
        points = QRectF(split, 0, box.width() - split - 2, box.height())
        draw_text(painter, points, f"+{self.points}", self.size - 2, PALETTE.accent)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # its tip says more


class PartIcon(Art, frozen=True):
    """A kind's building on its colour, or a wall."""

    part: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colour = KIND_COLOURS.get(self.part, "#d9c190")
        draw(painter, rounded(box, box.width() / 6), downward(box, lighter(colour, 116), colour))
        paint.draw_svg(painter, inset(box, box.width() / 14), f"alhambra/{self.part}.svg")


def part_colour(part: str) -> str:
    return KIND_COLOURS.get(part, "#8d7a66")


class PartPrizes(Art, frozen=True):
    """The head of a column of the majority table: what each place wins, the first on top."""

    part: str
    prizes: tuple[str, ...]
    size: int

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw(painter, rounded(box, 5), paint.faded(part_colour(self.part), 0.18))
        picture, figures = columns(inset(box, 1), [REST, self.size * 1.35])
        PartIcon(self.part).paint(painter, fitted(inset(picture, 1)))
        step = self.size * 1.15
        for place, prize in enumerate(self.prizes):
            shift = (place - (len(self.prizes) - 1) / 2) * step
            line = around(figures.center() + QPointF(0, shift), figures.width(), self.size * 1.3)
            ink = PALETTE.faint_ink if place else PALETTE.accent
            draw_text(painter, line, prize, self.size, ink)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()
