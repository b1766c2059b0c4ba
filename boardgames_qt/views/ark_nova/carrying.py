"""A piece on its way to one of a few places, each of which the rules allow or refuse."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.views.ark_nova.art.geometry import MAP_OUTLINE
from boardgames_qt.views.ark_nova.furniture import Caption
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.carry import Carry, Objection, Target, points_tag
from boardgames_qt.views.table.layout import kept_inside
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_TARGET, Outline, Sprite, shape_contains

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_SNAP = 36  # a card's own size would reach across half the zoo


class Spot(NamedTuple):
    """A place that takes the piece: by `drop` if it has one, and else by playing `way`."""

    id: str
    rect: QRectF
    way: Way | None = None
    outline: Outline = ()
    caption: str = ""
    note: str | None = None  # beside the points; None if the move can bring none
    drop: Callable[[], object] | None = None


class Wrong(NamedTuple):
    """A place that looks as if it might take the piece. The reason is asked when needed."""

    rect: QRectF
    why: Callable[[], Refusal | None]
    outline: Outline = ()


def whole_zoo(table: ArkNovaTable, way: Way, caption: str) -> Spot:
    """The map as one place, for a piece that joins the zoo without standing on it."""
    return Spot("zoo", table.home.map.cells_rect(GRID.all_cells), way, MAP_OUTLINE, caption, "")


def opening_note(table: ArkNovaTable, way: Way) -> str:
    """Which action card the move would use, if none is chosen yet."""
    if way.opening is None:
        return ""
    key = "uses_with_x" if way.x_tokens else "uses"
    return table.tr_(f"ark_nova_table.carry.{key}", action=way.opening.piece, n=way.x_tokens)


def joined(*notes: str | None) -> str:
    return " · ".join(filter(None, notes))


class MoveCarry(Carry):
    def __init__(
        self,
        table: ArkNovaTable,
        piece: Sprite,
        spots: Sequence[Spot],
        wrongs: Sequence[Wrong] = (),
        size: QSizeF | None = None,
    ) -> None:
        self._table, self._wrongs = table, wrongs
        self._spots = {spot.id: spot for spot in spots}
        self._objections: dict[int, Objection | None] = {}
        targets = [Target(s.id, s.rect, partial(self._drop, s), s.outline) for s in spots]
        super().__init__([piece.id], piece.art, size or piece.rect.size(), targets)
        self.reach = _SNAP

    def _drop(self, spot: Spot) -> None:
        if spot.drop is not None:
            spot.drop()
        elif spot.way is not None:
            self._table.play(spot.way)

    def object_at(self, point: QPointF) -> Objection | None:
        for index, wrong in enumerate(self._wrongs):
            if shape_contains(wrong.rect, wrong.outline, point):
                if index not in self._objections:
                    refusal = wrong.why()
                    self._objections[index] = self._table.objection(refusal) if refusal else None
                return self._objections[index]
        return None

    def glows(self) -> Iterator[Sprite]:
        yield from super().glows()
        for spot in self._spots.values():
            if spot.caption:
                caption = Caption(spot.caption)
                rect = kept_inside(caption.rect_at(spot.rect.center()), self._table.area)
                yield Sprite(f"caption:{spot.id}", caption, rect, Z_TARGET + 2)

    def preview(self, target: Target) -> Iterator[Sprite]:
        table, spot = self._table, self._spots[target.id]
        yield Sprite("landing", Halo("#ffffff", spot.outline, 0.2), spot.rect, Z_TARGET + 1)
        if not spot.caption:
            yield self.ghost(spot.rect)
        if spot.way is None:
            return
        note = joined(spot.note, opening_note(table, spot.way))
        if spot.note is not None:
            tag = points_tag(table.choices.points(spot.way, table.session.seat), note, spot.rect)
        elif note:
            caption, above = Caption(note), QPointF(spot.rect.center().x(), spot.rect.top() - 18)
            tag = Sprite("note", caption, caption.rect_at(above), Z_CARRIED + 10)
        else:
            return
        tag.rect = kept_inside(tag.rect, table.area)
        yield tag
