"""A review's finding: the turn that was played and the better one, side by side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from boardgames_qt.bots.review import Finding, Line
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.records.showcase import AnyShowcase, final_sight
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.arts import TITLE_HEIGHT, ButtonFace, Label, Panel
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Z_BAR, Art, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.text import draw_text, text_size
from boardgames_qt.views.table.theme import ADVICE

_Z = Z_BAR - 10
_PLAYED = "#9fd8ff"
_BADGE = 24
_TALLEST_STEP = 64
_STEPS_WIDTH = 290
_PICTURE = 56
_PICTURES_WIDTH = 120
_REASON_SIZE = 16


class _Number(Art, frozen=True):
    number: int
    colour: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        disc = paint.rounded(inset(box, 1), box.width() / 2)
        paint.draw(painter, disc, self.colour, paint.pen("#331b44", 1.6))
        draw_text(painter, box, str(self.number), 14, "#331b44", bold=True)


class _Shrunk(Art, frozen=True):
    """An art as it looks at its width on the table, since not all of them scale their text."""

    art: Art
    width: float

    def paint(self, painter: QPainter, box: QRectF) -> None:
        scale = box.width() / self.width
        painter.scale(scale, scale)
        self.art.paint(painter, QRectF(0, 0, self.width, box.height() / scale))


def _named(sprites: Sequence[Sprite], name: str) -> Sprite | None:
    """By its id, which may begin with its owner, or else by a mark."""
    if not name:
        return None
    by_id = (s for s in sprites if s.id == name or s.id.endswith(f":{name}"))
    by_mark = (s for s in sprites if name in s.marks)
    return next((s for s in (*by_id, *by_mark) if type(s.art) is not Art), None)


class ComparisonSheet:
    """The table must show the moment before the turn, for the steps take their pictures from it."""

    def __init__(
        self, table: AnyTable, showcase: AnyShowcase, on_table: Sequence[Sprite], found: Finding
    ) -> None:
        self._palette = table.palette
        self._tr = table.tr_
        self._showcase = showcase
        self._on_table = on_table
        self._found = found

    def sprites(self, area: QRectF, close: Callable[[], object]) -> Iterator[Sprite]:
        tr, found = self._tr, self._found
        yield Sprite("compare", Panel(self._palette, raised=True), area, _Z, solid=True)
        why = "\n".join(
            [
                tr("advice.review.why", why=found.why),
                tr("advice.review.evidence", loss=found.loss, deals=found.deals),
            ]
        )
        inner = inset(area, 16, 10, 14)
        why_height = text_size(why, _REASON_SIZE, inner.width()).height()
        head, body, foot = rows(inner, [34, REST, why_height], 10)
        face = ButtonFace(self._palette, tr("advice.review.see_table"))
        title, button = columns(head, [REST, face.width()], 10)
        words = tr("advice.review.turn", seat=found.seat, turn=found.turn, loss=found.loss)
        heading = Label(words, 20, self._palette.accent, "left", bold=True)
        yield Sprite("compare:title", heading, title, _Z + 1)
        yield Sprite("compare:close", face, button, _Z + 1, click=close)
        halves = columns(body, [REST, REST], 12)
        yield from self._half("played", found.lines[0], _PLAYED, halves[0])
        yield from self._half("better", found.lines[1], ADVICE, halves[1])
        reasons = Label(why, _REASON_SIZE, self._palette.ink, "left", wrap=True)
        yield Sprite("compare:why", reasons, foot, _Z + 1)

    def _half(self, name: str, line: Line, colour: str, area: QRectF) -> Iterator[Sprite]:
        id_ = f"compare:{name}"
        panel = Panel(self._palette, self._tr(f"advice.review.{name}"), active=colour == ADVICE)
        yield Sprite(id_, panel, area, _Z + 1)
        inner = inset(area, 10, TITLE_HEIGHT + 6, 10)
        steps, board = columns(inner, [max(inner.width() * 0.4, _STEPS_WIDTH), REST], 8)
        yield from self._steps(id_, line, colour, steps)
        yield from self._board(id_, line, colour, fitted(board, 0.88))

    def _steps(self, id_: str, line: Line, colour: str, area: QRectF) -> Iterator[Sprite]:
        count = len(line.choices)
        height = min(area.height() / max(count, 1), _TALLEST_STEP)
        steps = zip(line.choices, line.words, rows(area, [height] * count), strict=True)
        for number, (move, words, row) in enumerate(steps, 1):
            badge, pictures, text = columns(row, [_BADGE, _PICTURES_WIDTH, REST], 6)
            spot = around(badge.center(), min(_BADGE, height))
            yield Sprite(f"{id_}:number:{number}", _Number(number, colour), spot, _Z + 2)
            drawn = list(self._pictures(f"{id_}:piece:{number}", move, inset(pictures, 0, 4, 4)))
            yield from drawn
            text.setLeft(drawn[-1].rect.right() + 8 if drawn else pictures.left())
            label = Label(self._tr.phrase(words), 14, self._palette.ink, "left", wrap=True)
            yield Sprite(f"{id_}:step:{number}", label, text, _Z + 2)

    def _pictures(self, id_: str, move: Move, area: QRectF) -> Iterator[Sprite]:
        """Side by side, or overlapping where they are many."""
        pieces = [p for name in (move.piece, *move.picks) if (p := _named(self._on_table, name))]
        room = QRectF(area.topLeft(), QSizeF(_PICTURE, area.height()))
        sizes = [fitted(room, piece.rect.width() / piece.rect.height()) for piece in pieces]
        whole = sum(size.width() + 2 for size in sizes[:-1])
        squeeze = min((area.width() - sizes[-1].width()) / whole, 1) if whole else 1
        left = area.left()
        for index, (piece, spot) in enumerate(zip(pieces, sizes, strict=True)):
            spot.moveLeft(left)
            art = _Shrunk(piece.art, piece.rect.width())
            yield Sprite(f"{id_}:{index}", art, spot, _Z + 2 + index / 100, zoom=piece.zoom)
            left += (spot.width() + 2) * squeeze

    def _board(self, id_: str, line: Line, colour: str, area: QRectF) -> Iterator[Sprite]:
        """As the turn leaves it, with each step's number where it put something."""
        board = list(self._showcase.board(final_sight(line.foreseen), self._found.seat, area))
        for sprite in board:
            z = _Z + 2 + sprite.z / 1000
            yield replace(sprite, id=f"{id_}:board:{sprite.id}", z=z, glides=False, marks=())
        numbered: Counter[str] = Counter()
        for number, move in enumerate(line.choices, 1):
            if place := _named(board, move.place):
                shift = QPointF(numbered[place.id] * _BADGE * 0.75, 0)
                corner = place.rect.center() - QPointF(1, 1) * min(place.rect.height() * 0.3, 18)
                numbered[place.id] += 1
                spot = around(corner + shift, _BADGE)
                yield Sprite(f"{id_}:at:{number}", _Number(number, colour), spot, _Z + 4)
