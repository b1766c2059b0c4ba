"""A building on its way to the map: it turns, finds a way to fit, and says what it would bring."""

from collections.abc import Iterator
from functools import cache, partial
from math import hypot

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.ark_nova import queries
from boardgames_qt.models.ark_nova.card_text import bonus_name
from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.maps import GRID, place_id
from boardgames_qt.models.ark_nova.placement import placements
from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.geometry import (
    HEX_OUTLINE,
    bounds_of,
    building_outline,
    building_rect,
    turns_of,
)
from boardgames_qt.views.ark_nova.art.icons import Bonus, Icon
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.sprites import words
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.carry import Carry, Objection, Target, points_tag
from boardgames_qt.views.table.layout import inset, kept_inside
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_GHOST, Z_TARGET, Art, Sprite
from boardgames_qt.views.table.text import text_size
from boardgames_qt.views.table.theme import BAD

_SUNLIT = "#ffe94a"  # the usual green would not show on grass

_FACTS_WIDTH, _TEXT_WIDTH = 250, 200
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


def grab_shape(mover: Mover, kind: str, sprite_id: str) -> Carry | Objection:
    if ways := mover.choices.within("build", "build", kind):
        return BuildCarry(mover, kind, sprite_id, ways)
    return mover.objection_to("build", Move("build", kind))


class BuildCarry(Carry):
    """`targets` are the places for the piece as it is held; `aim` also tries it turned."""

    def __init__(self, mover: Mover, kind: str, sprite_id: str, ways: list[Way]) -> None:
        self._mover = mover
        self._kind = kind
        self._edition = mover.edition
        self._map = mover.places.zoo.map
        self._layings = _layings(kind, mover.edition)
        self._ways = {way.move.place: way for way in ways}
        self._rotations = 1 + max(turns for _, turns in self._layings.values())
        self._all = [self._target(way) for way in ways]
        self._objections: dict[str, Objection] = {}
        super().__init__([sprite_id], Art(), self._map.rect.size(), [])
        self._hold(min(self._layings[place][1] for place in self._ways))

    def _target(self, way: Way) -> Target:
        cells, turns = self._layings[way.move.place]
        rect = self._rect(cells)
        outline = building_outline(self._kind, turns, self._edition)
        return Target(way.move.place, rect, partial(self._mover.play, way), outline)

    def _rect(self, cells: int) -> QRectF:
        """As `MapGeometry.cells_rect`, but quick enough for every place at once."""
        x, y, width, height = _unit_bounds(cells)
        origin, radius = self._map.origin, self._map.radius
        return QRectF(origin + QPointF(x, y) * radius, QSizeF(width, height) * radius)

    def _hold(self, turns: int) -> None:
        self.turns = turns % self._rotations
        self.art = Building(self._kind, self.turns, edition=self._edition)
        self.size = building_rect(self._kind, self.turns, self._map.radius, self._edition).size()
        self._as_held = [t for t in self._all if self._layings[t.id][1] == self.turns]
        self.targets = self._as_held or self._all

    def turn(self, steps: int) -> None:
        self._hold(self.turns + steps)

    def aim(self, point: QPointF) -> Target | Objection | None:
        def gap(rect: QRectF) -> float:
            offset = rect.center() - point
            return hypot(offset.x(), offset.y()) / self._map.radius

        for targets, reach in ((self._as_held, _SNAP), (self._all, _TURNING_SNAP)):
            best = min(targets, key=lambda target: gap(target.rect), default=None)
            if best is not None and gap(best.rect) <= reach:
                return best
        if not self._map.rect.contains(point):
            return None
        as_held = (cells for cells, turns in self._layings.values() if turns == self.turns)
        place = place_id(min(as_held, key=lambda cells: gap(self._rect(cells))))
        if place in self._ways:
            return next(target for target in self._all if target.id == place)
        if place not in self._objections:
            self._objections[place] = self._objection(place)
        return self._objections[place]

    def _objection(self, place: str) -> Objection:
        objection = self._mover.objection_to("build", Move("build", self._kind, place))
        faults = (GRID.cell_named[mark] for mark in objection.marks if mark in GRID.cell_named)
        red = [self._halo("fault", cell, BAD, 0.5, Z_GHOST + 1) for cell in set(faults)]
        return Objection(objection.text, sprites=[self._ghost(place, 0.6), *red])

    def _halo(self, name: str, cell: int, colour: str, wash: float, z: float) -> Sprite:
        rect = inset(self._map.cell_rect(cell), 2.3, 2, 2)
        return Sprite(f"{name}:{cell}", Halo(colour, HEX_OUTLINE, wash, 3), rect, z)

    def _ghost(self, place: str, opacity: float) -> Sprite:
        cells, turns = self._layings[place]
        rect = self._map.cells_rect(cells)
        art = Building(self._kind, turns, edition=self._edition)
        outline = building_outline(self._kind, turns, self._edition)
        return Sprite("ghost", art, rect, Z_GHOST, opacity, outline=outline)

    def glows(self) -> Iterator[Sprite]:
        reached = 0
        for place in self._ways:
            reached |= self._layings[place][0]
        return (self._halo("glow", cell, _SUNLIT, 0.4, Z_TARGET) for cell in cells_in(reached))

    def preview(self, target: Target) -> Iterator[Sprite]:
        mover = self._mover
        way = self._ways[target.id]
        seat = mover.controls.seat
        view = mover.choices.view_before(way)
        facts = queries.placement_facts(view, seat, self._kind, target.id)
        yield (ghost := self._ghost(target.id, 0.88))
        yield overlays.halo_round(ghost, "#ffffff", reach=7)  # or it would pass for a built one
        zoo = view.zoos[seat]
        beside = GRID.around(self._layings[target.id][0]) & ~zoo.layout.land & ~zoo.covered
        yield from (self._halo("beside", c, "#ffffff", 0.1, Z_GHOST) for c in cells_in(beside))
        for card in filter(None, map(mover.places.sprites.get, facts.animals)):
            yield overlays.halo_round(card, PALETTE.accent, 0.2)
        tag = points_tag(mover.choices.points(way, seat), mover.opening_note(way), target.rect)
        tag.rect = kept_inside(tag.rect, mover.places.area)
        yield tag
        yield from self._fact_sheet(list(self._facts(facts)))

    def _facts(self, facts: queries.PlacementFacts) -> Iterator[tuple[Art, str]]:
        def say(key: str, **values: object) -> str:
            return self._mover.controls.tr(f"ark_nova_table.facts.{key}", **values)

        yield Icon("money", facts.cost), say("cost" if facts.cost else "free", n=facts.cost)
        for bonus in facts.bonuses.values():
            yield Bonus(bonus, edition=self._edition), say("bonus", bonus=bonus_name(bonus))
        for terrain, count in (("rock", facts.rock), ("water", facts.water)):
            if count:
                yield Icon(terrain), say("touches", terrain=terrain, n=count)
        if facts.kiosk_income:
            yield Icon("kiosk"), say("kiosk", n=facts.kiosk_income)
        elif facts.kiosk_income_occupied:
            yield Icon("kiosk"), say("kiosk_later", n=facts.kiosk_income_occupied)
        if facts.animals:
            yield Icon("action_animals"), say("animals", cards=facts.animals)

    def _fact_sheet(self, lines: list[tuple[Art, str]]) -> Iterator[Sprite]:
        """Between the map and the hand, so that it hides neither."""
        heights = [max(text_size(text, 13, _TEXT_WIDTH).height(), 24) + 4 for _, text in lines]
        sheet, z = QRectF(0, 0, _FACTS_WIDTH, sum(heights) + 12), Z_CARRIED + 5
        sheet.moveBottomLeft(self._mover.places.rect("hand").topLeft() + QPointF(4, -9))
        yield Sprite("facts", Plate("#f50d2423", PALETTE.accent, 9), sheet, z)
        top = sheet.y() + 6
        for index, ((icon, text), height) in enumerate(zip(lines, heights, strict=True)):
            spot = QRectF(sheet.x() + 8, top + height / 2 - 12, 24, 24)
            yield Sprite(f"facts:{index}:icon", icon, spot, z + 1)
            line = QRectF(spot.right() + 6, top, _TEXT_WIDTH + 1, height)
            yield words(f"facts:{index}", text, line, 13, PALETTE.ink, "left", z=z + 1)
            top += height
