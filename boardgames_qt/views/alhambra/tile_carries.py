"""A tile in the hand: where it may go, what it would score, and why not elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.alhambra import legality, outlook
from boardgames_qt.models.alhambra.kinds import Move, Refusal, RuleBroken
from boardgames_qt.models.alhambra.palace import Cell, cell_id, palace_of, parse_cell
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE, State, Waiting
from boardgames_qt.views.alhambra.art import Tick, TileArt
from boardgames_qt.views.alhambra.draft import Draft
from boardgames_qt.views.alhambra.money_cards import card_art
from boardgames_qt.views.alhambra.places import UNDECIDED, Places
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.carry import Carry, Objection, Target, points_tag
from boardgames_qt.views.table.controls import Controls
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_GHOST, Z_TARGET, Sprite
from boardgames_qt.views.table.theme import BAD

_ABOUT_WALLS: tuple[RuleBroken, ...] = ("wall_mismatch", "unreachable", "hole")
_CUTTING_OFF: tuple[RuleBroken, ...] = ("not_adjacent", "unreachable")


class TileCarry(Carry):
    """A tile on its way to a cell or a tray. Subclasses say what each place would mean."""

    def __init__(self, controls: Controls[State], places: Places, draft: Draft, tile: str) -> None:
        self.controls = controls
        self.places = places
        self.draft = draft
        self.tile = tile
        self.board = places.palace
        self.view = controls.view
        self.seat = controls.seat
        self.plan = draft.plan(self.view, self.seat, without=tile)
        self.before = outlook.forecast_with(self.view, self.seat, self.plan)
        self._objections: dict[str, Objection | None] = {}
        targets = [
            Target(place, rect, partial(self.drop, place))
            for place, rect in self.spots().items()
            if self.refusal(place) is None
        ]
        super().__init__([tile], TileArt(tile), QSizeF(self.board.cell, self.board.cell), targets)

    def spots(self) -> dict[str, QRectF]:
        """The places worth asking the rules about."""
        palace = palace_of(self.plan.layout)
        cells = {cell_id(c): self.board.rect_of(c) for c in (*palace.border, *palace.tiles)}
        return cells | {place: rect for place, rect in self.places.trays.items() if place}

    def refusal(self, place: str) -> Refusal | None:
        raise NotImplementedError

    def outcome(self, place: str) -> outlook.Plan:
        """The palace as it would be, tiles that are only planned included."""
        raise NotImplementedError

    def drop(self, place: str) -> None:
        raise NotImplementedError

    def turn(self, steps: int) -> Objection:
        return Objection(self.controls.tr("alhambra_table.no_turning"))

    def object_at(self, point: QPointF) -> Objection | None:
        place = next((p for p, rect in self.spots_aside().items() if rect.contains(point)), None)
        if place is None and self.board.area.contains(point):
            cell, palace = self.board.cell_at(point), palace_of(self.plan.layout)
            is_near = cell in palace.tiles or cell in palace.border
            place = cell_id(cell) if is_near or not self.nearest(point) else None
        if place is None:
            return None
        if place not in self._objections:
            self._objections[place] = self._objection(place)
        return self._objections[place]

    def spots_aside(self) -> dict[str, QRectF]:
        return {place: rect for place, rect in self.places.trays.items() if place}

    def _objection(self, place: str) -> Objection | None:
        refusal = self.refusal(place)
        if refusal is None:
            return None
        faults = filter(None, map(self.board.rect_of_mark, refusal.marks))
        sprites = [
            Sprite(f"fault:{number}", Halo(BAD, wash=0.55), rect, Z_CARRIED + 1)
            for number, rect in enumerate(faults)
        ]
        if refusal.rule in _ABOUT_WALLS and (cell := parse_cell(place)):
            ghost = self.ghost(self.board.rect_of(cell))
            ghost.opacity = 0.45
            sprites += [ghost, *self._side_marks(cell)]
        return Objection(self.wording(refusal), sprites=sprites, rule=refusal.rule)

    def wording(self, refusal: Refusal) -> str:
        return self.controls.tr.refusal(refusal)

    def _side_marks(self, cell: Cell) -> Iterator[Sprite]:
        for side, matches in outlook.side_matches(self.plan.layout, cell, self.tile).items():
            spot = around(self.board.middle_of((cell, side)), min(22, self.board.cell * 0.4))
            yield Sprite(f"side:{side}", Tick(matches), spot, Z_CARRIED + 2)

    def preview(self, target: Target) -> Iterator[Sprite]:
        ghost, plan = self.ghost(target.rect), self.outcome(target.id)
        yield ghost
        if cell := parse_cell(target.id):
            yield from self._side_marks(cell)
        if not self.controls.tr.aids.previews:
            return
        wall = palace_of(plan.layout)
        if wall.longest_wall != palace_of(self.plan.layout).longest_wall:
            yield from self.board.wall(wall, "planned-wall", Z_GHOST + 1)
        if target.id != UNDECIDED:
            after = outlook.forecast_with(self.view, self.seat, plan)
            gain = after.total(self.seat) - self.before.total(self.seat)
            yield points_tag(
                gain, self.controls.tr(f"alhambra_table.at_scoring.{after.number}"), ghost.rect
            )


class NewTileCarry(TileCarry):
    """A tile from the market, or one that is bought and still to be placed."""

    def __init__(
        self,
        controls: Controls[State],
        places: Places,
        draft: Draft,
        tile: str,
        dropped: Callable[[str], object],
    ) -> None:
        super().__init__(controls, places, draft, tile)
        self._dropped = dropped

    def spots(self) -> dict[str, QRectF]:
        can_wait = self.view.phase in legality.ACTING
        return super().spots() | ({UNDECIDED: self.places.trays[UNDECIDED]} if can_wait else {})

    def glows(self) -> Iterator[Sprite]:
        yield from super().glows()
        shows_payment = not (self.draft.paying or self.controls.is_face_down)
        if self.tile in self.view.market and shows_payment:
            for card in outlook.offer(self.view, self.seat, self.tile).payment or ():
                spot = self.places.hand_cards[card]
                yield Sprite(
                    f"paying:{card}", card_art(self.controls.tr, card, chosen=True), spot, Z_TARGET
                )

    def refusal(self, place: str) -> Refusal | None:
        if place == UNDECIDED:
            return None
        return legality.check_place(self.view, self.plan.layout, self.tile, place)

    def outcome(self, place: str) -> outlook.Plan:
        others = [w for w in self.draft.waiting(self.view, self.seat) if w.tile != self.tile]
        return outlook.plan_of(
            self.view, self.seat, [*others, Waiting(self.seat, self.tile, place)]
        )

    def drop(self, place: str) -> None:
        self._dropped(place)


class RedesignCarry(TileCarry):
    """A tile of the palace or of the reserve."""

    def __init__(self, controls: Controls[State], places: Places, draft: Draft, tile: str) -> None:
        self._palace = controls.view.palace(controls.seat)
        self._source = self._palace.cell_of(tile)
        super().__init__(controls, places, draft, tile)
        self.plan = outlook.plan_of(self.view, self.seat, [])  # a redesign comes before any ghost

    def spots(self) -> dict[str, QRectF]:
        if self._source is not None:
            return self.spots_aside()
        return {
            cell_id(c): self.board.rect_of(c) for c in (*self._palace.border, *self._palace.tiles)
        }

    def spots_aside(self) -> dict[str, QRectF]:
        trays = {p: rect for p, rect in super().spots_aside().items() if p == COLLECTOR_PLACE}
        if self._source is None:
            return trays
        return {**self.places.reserved_tiles, RESERVE: self.places.trays[RESERVE], **trays}

    def _move(self, place: str) -> Move:
        if self._source is None:
            return Move(
                "swap" if parse_cell(place) in self._palace.tiles else "add", self.tile, place
            )
        if place in self.places.reserved_tiles:
            return Move("swap", place, cell_id(self._source))
        return Move("remove", self.tile, place)

    def aim(self, point: QPointF) -> Target | Objection | None:
        if self._source is not None and self.board.rect_of(self._source).contains(point):
            return None
        # A reserve tile that will not swap must say so, though it lies within the reserve's tray.
        over_a_tile = any(rect.contains(point) for rect in self.places.reserved_tiles.values())
        return (over_a_tile and self.object_at(point)) or super().aim(point)

    def refusal(self, place: str) -> Refusal | None:
        return self.controls.check(self._move(place))

    def wording(self, refusal: Refusal) -> str:
        if self._source is None or refusal.rule not in _CUTTING_OFF:
            return super().wording(refusal)
        tiles = [
            tile for cell, tile in self._palace.tiles.items() if cell_id(cell) in refusal.marks
        ]
        return self.controls.tr("alhambra_table.cuts_off", tiles=tiles)

    def outcome(self, place: str) -> outlook.Plan:
        after = self.controls.preview(self._move(place))
        return outlook.plan_of(after, self.seat, self.draft.waiting(after, self.seat))

    def drop(self, place: str) -> None:
        self.controls.submit(self._move(place))
