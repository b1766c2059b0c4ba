"""A piece on its way to one of a few places, with what each would bring."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.views.ark_nova.art.fittings import Caption
from boardgames_qt.views.ark_nova.art.geometry import MAP_OUTLINE
from boardgames_qt.views.ark_nova.art.style import SUNLIT
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.carry import Target, points_tag
from boardgames_qt.views.table.few_targets import Decoy, FewTargetsCarry
from boardgames_qt.views.table.layout import kept_inside
from boardgames_qt.views.table.speech import Said, Worded
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_TARGET, Outline, Sprite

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
    row: Worded | None = None  # as a target's


def whole_zoo(places: Places, way: Way, caption: str) -> Spot:
    """The map as one place, for a piece that joins the zoo without standing on it."""
    return Spot("zoo", places.zoo.map.cells_rect(GRID.all_cells), way, MAP_OUTLINE, caption, "")


def _row_of(spot: Spot) -> Worded | None:
    """A screen reader names a place by its caption, or as the move does."""
    if spot.caption:
        return Said(spot.caption)
    return WordedRow(spot.way.move.place) if spot.way and spot.way.move.place else spot.row


class MoveCarry(FewTargetsCarry):
    def __init__(
        self,
        mover: Mover,
        piece: Sprite,
        spots: Sequence[Spot],
        decoys: Sequence[Decoy] = (),
        size: QSizeF | None = None,
    ) -> None:
        self._mover = mover
        self._spots = {spot.id: spot for spot in spots}
        targets = [
            Target(s.id, s.rect, partial(self._drop, s), s.outline, _row_of(s)) for s in spots
        ]
        super().__init__([piece.id], piece.art, size or piece.rect.size(), targets, decoys)
        self.reach = _SNAP

    def _drop(self, spot: Spot) -> None:
        if spot.drop is not None:
            spot.drop()
        elif spot.way is not None:
            self._mover.play(spot.way)

    def glows(self) -> Iterator[Sprite]:
        for glow, spot in zip(super().glows(), self._spots.values(), strict=True):
            is_building = bool(spot.outline) and spot.outline != MAP_OUTLINE
            yield replace(glow, art=Halo(SUNLIT, spot.outline, 0.45, 6)) if is_building else glow
        for spot in self._spots.values():
            if spot.caption:
                caption = Caption(spot.caption)
                rect = kept_inside(caption.rect_at(spot.rect.center()), self._mover.places.area)
                yield Sprite(f"caption:{spot.id}", caption, rect, Z_TARGET + 2)

    def preview(self, target: Target) -> Iterator[Sprite]:
        spot = self._spots[target.id]
        yield from super().preview(target)
        if not spot.caption:
            yield self.ghost(spot.rect)
        if spot.way is not None and (tag := self._tag(spot, spot.way)):
            yield replace(tag, rect=kept_inside(tag.rect, self._mover.places.area))

    def _tag(self, spot: Spot, way: Way) -> Sprite | None:
        mover = self._mover
        note = " · ".join(filter(None, [spot.note, mover.opening_note(way)]))
        if spot.note is not None and mover.controls.tr.aids.previews:
            return points_tag(mover.choices.points(way, mover.controls.seat), note, spot.rect)
        if not note:
            return None
        caption = Caption(note)
        above = QPointF(spot.rect.center().x(), spot.rect.top() - 18)
        return Sprite("note", caption, caption.rect_at(above), Z_CARRIED + 10)
