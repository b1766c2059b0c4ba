"""A building on its way to the map: it turns, finds a way to fit, and says what it would bring."""

from collections.abc import Iterator
from functools import cache, partial
from math import hypot
from typing import ClassVar

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.ids import slot_id
from boardgames_qt.models.ark_nova.kinds import Move, Refusal
from boardgames_qt.models.ark_nova.maps import GRID, place_id
from boardgames_qt.models.ark_nova.placement import legal_places, placement_faults, placements
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.views.ark_nova.art.buildings import Building, loose_building
from boardgames_qt.views.ark_nova.art.fittings import Caption
from boardgames_qt.views.ark_nova.art.geometry import (
    HEX_OUTLINE,
    bounds_of,
    building_outline,
    building_rect,
    turns_of,
)
from boardgames_qt.views.ark_nova.art.style import PALETTE, SUNLIT
from boardgames_qt.views.ark_nova.gestures.building_facts import fact_panel
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.carry import Carry, Objection, Target, points_tag
from boardgames_qt.views.table.layout import inset, kept_inside
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_GHOST, Z_TARGET, Art, Sprite
from boardgames_qt.views.table.theme import BAD

_TRYING = "#ffffff"  # the light on places that fit a building which cannot be built now
_ABOVE_THE_ROW = 8  # the action card in use stands out this far, with its glow
# In hex radii: how far the piece jumps to fit as it is held, and to fit by turning.
_SNAP, _TURNING_SNAP = 1.0, 1.15


@cache
def _layings(kind: str, edition: Edition) -> dict[str, tuple[int, int]]:
    """The cells and the turns of every place on a bare grid."""
    return {
        place_id(cells): (cells, turns_of(kind, cells, edition))
        for cells in placements(kind, edition)
    }


@cache
def _unit_bounds(cells: int) -> tuple[float, float, float, float]:
    box = bounds_of((GRID.axial[cell] for cell in cells_in(cells)), 1)
    return box.x(), box.y(), box.width(), box.height()


def grab_shape(mover: Mover, kind: str, sprite_id: str, amount: int = 0) -> Carry | Objection:
    """`amount` is the move's: 1 for an action card's extra, or the `used` of a lifted building."""
    offered = mover.choices.within("build", "build", kind)
    if ways := [way for way in offered if way.move.amount == amount]:
        return BuildCarry(mover, kind, sprite_id, ways, amount if mover.zoo.lifted else 0)
    if mover.tabs.step == "lift":
        return Objection(mover.controls.tr("ark_nova_zoo.shape.lift_first"))
    if amount or mover.zoo.lifted or not mover.zoo.has_map:
        return mover.objection_to("build", Move("build", kind, amount=amount))
    if places := [placement.move.place for placement in legal_places(mover.zoo, kind)]:
        return TrialCarry(mover, kind, sprite_id, places)
    is_built = mover.edition.buildings[kind].group == "special" and any(
        building.kind == kind for building in mover.zoo.buildings
    )
    return mover.controls.objection(
        Refusal("one_per_zoo" if is_built else "no_place", {"kind": kind})
    )


class _ShapeCarry(Carry):
    """`targets` are the places for the piece as it is held; `aim` also tries it turned."""

    _glow: ClassVar[str]

    def __init__(
        self, mover: Mover, kind: str, sprite_id: str, places: list[str], used: int = 0
    ) -> None:
        self._mover = mover
        self._used = used
        self._kind = kind
        self._edition = mover.edition
        self._map = mover.places.zoo.map
        self._layings = _layings(kind, mover.edition)
        self._rotations = 1 + max(turns for _, turns in self._layings.values())
        self.can_turn = self._rotations > 1
        self._all = {place: self._target(place) for place in places}
        self._objections: dict[str, Objection] = {}
        super().__init__([sprite_id], Art(), self._map.rect.size(), [])
        self._hold(min(self._layings[place][1] for place in places))

    def _drop(self, place: str) -> None:
        raise NotImplementedError

    def _why_not_at(self, place: str) -> Objection:
        raise NotImplementedError

    def _facts_at(self, place: str) -> queries.PlacementFacts:
        raise NotImplementedError

    def _tag(self, target: Target) -> Sprite:
        """What stands over the ghost."""
        raise NotImplementedError

    def _target(self, place: str) -> Target:
        cells, turns = self._layings[place]
        outline = building_outline(self._kind, turns, self._edition)
        row = WordedRow(place)
        return Target(place, self._rect(cells), partial(self._drop, place), outline, row)

    def _rect(self, cells: int) -> QRectF:
        """As `MapGeometry.cells_rect`, but quick enough for every place at once."""
        x, y, width, height = _unit_bounds(cells)
        origin, radius = self._map.origin, self._map.radius
        return QRectF(origin + QPointF(x, y) * radius, QSizeF(width, height) * radius)

    def _art(self, turns: int) -> Building:
        controls = self._mover.controls
        look = controls.tr.looks[controls.seat]
        return loose_building(self._kind, turns, self._used, look, self._edition)

    def _hold(self, turns: int) -> None:
        self.turns = turns % self._rotations
        self.art = self._art(self.turns)
        self.size = building_rect(self._kind, self.turns, self._map.radius, self._edition).size()
        self._as_held = [t for t in self._all.values() if self._layings[t.id][1] == self.turns]
        self.targets = self._as_held or list(self._all.values())

    def turn(self, steps: int) -> None:
        self._hold(self.turns + steps)

    def aim(self, point: QPointF) -> Target | Objection | None:
        def gap(rect: QRectF) -> float:
            offset = rect.center() - point
            return hypot(offset.x(), offset.y()) / self._map.radius

        for targets, reach in ((self._as_held, _SNAP), (self._all.values(), _TURNING_SNAP)):
            best = min(targets, key=lambda target: gap(target.rect), default=None)
            if best is not None and gap(best.rect) <= reach:
                return best
        if not self._map.rect.contains(point):
            return None
        as_held = (cells for cells, turns in self._layings.values() if turns == self.turns)
        place = place_id(min(as_held, key=lambda cells: gap(self._rect(cells))))
        if place in self._all:
            return self._all[place]
        if place not in self._objections:
            self._objections[place] = self._objection(place)
        return self._objections[place]

    def _objection(self, place: str) -> Objection:
        objection = self._why_not_at(place)
        faults = (GRID.cell_named[mark] for mark in objection.marks if mark in GRID.cell_named)
        red = [self._halo("fault", cell, BAD, 0.5, Z_GHOST + 1) for cell in set(faults)]
        return Objection(
            objection.text, sprites=[self._ghost(place, 0.6), *red], rule=objection.rule
        )

    def _halo(self, name: str, cell: int, colour: str, wash: float, z: float) -> Sprite:
        rect = inset(self._map.cell_rect(cell), 2.3, 2, 2)
        return Sprite(f"{name}:{cell}", Halo(colour, HEX_OUTLINE, wash, 3), rect, z)

    def _ghost(self, place: str, opacity: float) -> Sprite:
        cells, turns = self._layings[place]
        rect = self._map.cells_rect(cells)
        art = self._art(turns)
        outline = building_outline(self._kind, turns, self._edition)
        return Sprite("ghost", art, rect, Z_GHOST, opacity, outline=outline)

    def glows(self) -> Iterator[Sprite]:
        reached = 0
        for place in self._all:
            reached |= self._layings[place][0]
        return (self._halo("glow", cell, self._glow, 0.4, Z_TARGET) for cell in cells_in(reached))

    def preview(self, target: Target) -> Iterator[Sprite]:
        mover = self._mover
        zoo = mover.zoo
        facts = self._facts_at(target.id)
        yield (ghost := self._ghost(target.id, 0.88))
        yield overlays.halo_round(ghost, "#ffffff", reach=7)  # or it would pass for a built one
        if not mover.controls.tr.aids.previews:
            return
        beside = GRID.around(self._layings[target.id][0]) & ~zoo.layout.land & ~zoo.covered
        yield from (self._halo("beside", c, "#ffffff", 0.1, Z_GHOST) for c in cells_in(beside))
        for card in filter(None, map(mover.places.sprites.get, facts.animals)):
            yield overlays.halo_round(card, PALETTE.accent, 0.2)
        tag = self._tag(target)
        tag.rect = kept_inside(tag.rect, mover.places.area)
        yield tag
        # Over the action cards, which alone do not matter to the choice of a shape and its place.
        first, last = (mover.own_sprite(slot_id(n)).rect for n in (1, len(zoo.row)))
        row = first.united(last).adjusted(0, -_ABOVE_THE_ROW, 0, 0)
        yield from fact_panel(mover.controls.tr, self._kind, facts, self._edition, row)


class BuildCarry(_ShapeCarry):
    _glow = SUNLIT

    def __init__(
        self, mover: Mover, kind: str, sprite_id: str, ways: list[Way], used: int = 0
    ) -> None:
        self._ways = {way.move.place: way for way in ways}
        self._amount = ways[0].move.amount
        super().__init__(mover, kind, sprite_id, list(self._ways), used)

    def _drop(self, place: str) -> None:
        self._mover.play(self._ways[place])

    def _why_not_at(self, place: str) -> Objection:
        move = Move("build", self._kind, place, amount=self._amount)
        return self._mover.objection_to("build", move)

    def _facts_at(self, place: str) -> queries.PlacementFacts:
        view = self._mover.choices.view_before(self._ways[place])
        seat = self._mover.controls.seat
        as_extra = bool(self._amount and not self._used)
        facts = queries.placement_facts(view, seat, self._kind, place, as_extra)
        return facts._replace(animals=[]) if self._used else facts

    def _tag(self, target: Target) -> Sprite:
        mover = self._mover
        way = self._ways[target.id]
        points = mover.choices.points(way, mover.controls.seat)
        return points_tag(points, mover.opening_note(way), target.rect)


class TrialCarry(_ShapeCarry):
    """A building that cannot be built now, lifted to see where it would fit."""

    _glow = _TRYING

    def _drop(self, place: str) -> None:
        mover = self._mover
        sponsor = self._edition.sponsor_of.get(self._kind)
        if sponsor:
            reason = mover.say("comes_with", card=sponsor)
        else:
            reason = mover.objection_to("build", Move("build", self._kind, place)).text
        mover.controls.show(Objection(mover.say("only_tried", reason=reason)))

    def _why_not_at(self, place: str) -> Objection:
        first, *others = placement_faults(self._mover.zoo, self._kind, place)
        return self._mover.controls.objection(replace(first, also=tuple(others)))

    def _facts_at(self, place: str) -> queries.PlacementFacts:
        controls = self._mover.controls
        at_rest = replace(controls.view, stack=[])  # another building may be free just now
        return queries.placement_facts(at_rest, controls.seat, self._kind, place)

    def _tag(self, target: Target) -> Sprite:
        caption = Caption(self._mover.say("trying"), is_muted=True)
        above = QPointF(target.rect.center().x(), target.rect.top() - 20)
        return Sprite("points", caption, caption.rect_at(above), Z_CARRIED + 10)
