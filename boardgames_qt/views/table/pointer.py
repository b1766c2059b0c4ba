"""Pointing at pieces, picking them up, carrying them and letting go.

Mouse and keyboard both end up here, which is why either can do all that the other does.
"""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal

from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.arts import FocusRing
from boardgames_qt.views.table.carry import Carry, Objection, Target
from boardgames_qt.views.table.desk import Desk
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.picking import Picker, next_in_order, next_toward, on_next_board
from boardgames_qt.views.table.pop_up import pop_up
from boardgames_qt.views.table.sprite import Z_CARRIED, Art, Sprite
from boardgames_qt.views.table.stage import Stage
from boardgames_qt.views.table.theme import FOCUS, OBJECTION_MS, TIP_DELAY_MS

TABLE_LAYER = "table"
HANDLES_LAYER = "handles"
_DRAG_AFTER = 5  # table units


class Pointer(QObject):
    picked_up = Signal()
    dropped = Signal()  # let go, on a target or not
    refused = Signal()

    def __init__(self, table: Desk, stage: Stage, canvas: Callable[[], QRectF]) -> None:
        super().__init__(stage)
        self._table, self._stage, self._canvas = table, stage, canvas
        self.picker = Picker()
        self.carry: Carry | None = None
        self.aimed: Target | Objection | None = None
        self.objection: Objection | None = None  # the latest, on show while `is_objecting`
        self.pointed: Sprite | None = None
        self.by_keyboard = False
        self.shows_glows = True
        self._point = QPointF()
        self._is_mouse_in = False
        self._pressed: tuple[str, QPointF] | None = None
        self._dragging = False
        self._kind_in_hand = Art
        self._spot = QRectF()  # where the last thing was tried, for its objection
        self._tip_timer = QTimer(self, singleShot=True)
        self._tip_timer.timeout.connect(self._explain)
        self._objection_timer = QTimer(self, singleShot=True, interval=OBJECTION_MS)
        self._objection_timer.timeout.connect(self.clear_objection)
        table.objected.connect(self.object)

    @property
    def mouse(self) -> QPointF | None:
        """Where it is, while it is on the table and the keyboard has not taken over."""
        return self._point if self._is_mouse_in and not self.by_keyboard else None

    @property
    def is_objecting(self) -> bool:
        return bool(self._stage.shown("objection"))

    def table_changed(self, sprites: list[Sprite]) -> None:
        self.picker = Picker(sprites)
        kept = self.picker.get(self.pointed.id) if self.pointed else None
        if self.by_keyboard:
            self._point_at(kept if kept and self.picker.exposed_point(kept) else None)
        else:
            # Only what is still under the pointer; nothing new pops up until it moves.
            self._point_at(kept if kept is self.picker.at(self._point) else None)

    def move(self, point: QPointF) -> None:
        self._point = point
        self._is_mouse_in = True
        self.by_keyboard = False
        if self._pressed and (point - self._pressed[1]).manhattanLength() > _DRAG_AFTER:
            sprite = self.picker.get(self._pressed[0])
            if sprite is not None and sprite.grab is not None:
                self._pressed = None
                self._pick_up(sprite, dragging=True)
        if self.carry is not None:
            self._aim(self.carry.aim(point))
        elif (sprite := self.picker.at(point)) is not self.pointed:
            self._point_at(sprite)

    def leave(self) -> None:
        self._is_mouse_in = False
        if not self.by_keyboard:
            self._point_at(None)

    def press(self, point: QPointF) -> None:
        self._pressed = None
        self.clear_objection()
        self.move(point)
        sprite = self.picker.at(point)
        if self.carry is not None:
            # Over another piece, a click that cannot land changes the choice instead.
            held = sprite is not None and sprite.id in self.carry.lifted
            landing = isinstance(self.aimed, Target) and (
                self.aimed.rect.contains(point) or not (sprite and sprite.is_operable)
            )
            if not held and (landing or isinstance(self.aimed, Objection)):
                self._let_go()
                return
            self.cancel()
            if held:
                return
        if sprite is not None and sprite.is_operable:
            self._pressed = sprite.id, point

    def release(self, point: QPointF) -> None:
        pressed, self._pressed = self._pressed, None
        if self._dragging:
            self.move(point)
            self._let_go()
        elif pressed and (sprite := self.picker.at(point)) and sprite.id == pressed[0]:
            self._operate(sprite)

    def stop_dragging(self) -> None:
        """Keep the piece, as if a click had picked it up."""
        self._dragging = False
        self._stage.show("held", [])

    def step(self, direction: QPointF | int) -> None:
        """An arrow key's direction, or Tab's 1 or -1."""
        self.by_keyboard = True
        self.clear_objection()
        if self.carry is not None:
            aimed = self.aimed if isinstance(self.aimed, Target) else None
            if aimed is None or isinstance(direction, int):
                order = direction if isinstance(direction, int) else 1
                target = next_in_order(self.carry.targets, aimed.id if aimed else None, order)
            else:
                target = next_toward(self.carry.targets, aimed.rect.center(), direction)
            self._aim(target or aimed)
            return
        spots = self._playable_first()
        now = self.pointed
        if now is None or isinstance(direction, int):
            order = direction if isinstance(direction, int) else 1
            self._point_at(next_in_order(spots, now.id if now else None, order))
        else:
            self._point_at(next_toward(spots, now.rect.center(), direction) or now)

    def jump(self, step: int) -> None:
        """To the next board or the one before, and there to what can be played."""
        if self.carry is None:
            self.by_keyboard = True
            self.clear_objection()
            self._point_at(on_next_board(self._playable_first(), self.pointed, step))

    def focus_on(self, sprite: Sprite) -> None:
        self.by_keyboard = True
        self._point_at(sprite)

    def aim_at(self, target: Target) -> None:
        self.by_keyboard = True
        self._aim(target)

    def drop_on(self, target: Target) -> None:
        self.aim_at(target)
        self.confirm()

    def focus_on_playable(self, from_the_start: bool) -> None:
        """There is a new decision. Within a turn, the focus stays as near as it can."""
        if not self.by_keyboard or self.carry is not None:
            return
        if from_the_start or self.pointed is None:
            self._point_at(next(filter(self._table.is_playable, self.picker.focusable()), None))
        elif not self._table.is_playable(self.pointed):
            self._focus_near(self.pointed.rect)
        self._tip_timer.stop()  # nobody has asked about it

    def _playable_first(self) -> list[Sprite]:
        return sorted(self.picker.focusable(), key=self._table.is_playable, reverse=True)

    def confirm(self) -> None:
        """Space: let go of what is carried, or operate what has the focus."""
        self.clear_objection()
        if self.carry is not None:
            self._let_go()
        elif self.by_keyboard and self.pointed is not None:
            sprite, was_playable = self.pointed, self._table.is_playable(self.pointed)
            self._operate(sprite)
            is_playable = self.pointed is not None and self._table.is_playable(self.pointed)
            if was_playable and not is_playable and self.carry is None:
                self._focus_near(sprite.rect)

    def turn(self, steps: int) -> None:
        if self.carry is None:
            return
        if objection := self.carry.turn(steps):
            if isinstance(self.aimed, Objection):
                self._aim(None)  # one bubble at a time
            self._spot = self._carried_rect()
            self.object(objection)
            return
        self._show_glows()
        aimed = self.aimed if self.by_keyboard and isinstance(self.aimed, Target) else None
        self.aimed = None
        self._aim(self.carry.aim(aimed.rect.center() if aimed else self._point), force=True)

    def cancel(self) -> None:
        """Put back whatever is carried."""
        if self._put_down(self._carried_rect()):
            self._table.redraw()

    def empty(self) -> None:
        """As `cancel`, when the table is about to be arranged anyway."""
        self._put_down(self._carried_rect())

    def object(self, objection: Objection, spot: QRectF | None = None) -> None:
        self.objection = objection
        self._spot = spot or self._spot
        self._tip_timer.stop()
        self._stage.show("tip", [])
        shown = overlays.objection_at(objection, self._spot, self.picker.sprites, self._canvas())
        self._stage.show("objection", shown)
        self._objection_timer.start()
        self.refused.emit()

    def clear_objection(self) -> None:
        self._stage.show("objection", [])

    def _operate(self, sprite: Sprite) -> None:
        self._spot = sprite.rect
        if sprite.click is not None:
            sprite.click()
        elif sprite.grab is not None:
            self._pick_up(sprite, dragging=False)

    def _pick_up(self, sprite: Sprite, dragging: bool) -> None:
        assert sprite.grab is not None
        self._spot = sprite.rect
        grabbed = sprite.grab()
        if isinstance(grabbed, Objection):
            self.object(grabbed)
            return
        assert isinstance(grabbed, Carry)
        self.carry, self._dragging, self.aimed = grabbed, dragging, None
        self._kind_in_hand = type(sprite.art)
        if not self.by_keyboard:
            self._point_at(None)
        for layer in ("pointed", "tip"):
            self._stage.show(layer, [])
        self._tip_timer.stop()
        if dragging:
            self._stage.lift(TABLE_LAYER, grabbed.lifted)
        self._show_glows()
        if self.by_keyboard:
            self.step(1)
        self.picked_up.emit()

    def _show_glows(self) -> None:
        assert self.carry is not None
        held = [] if self._dragging else overlays.lit(self.picker.sprites, self.carry.lifted, FOCUS)
        self._stage.show("glows", [*held, *(self.carry.glows() if self.shows_glows else ())])

    def _carried_rect(self) -> QRectF:
        if self.carry is None:
            return QRectF()
        if self.by_keyboard and isinstance(self.aimed, Target):
            return self.aimed.rect
        return around(self._point, self.carry.size.width(), self.carry.size.height())

    def _aim(self, aimed: Target | Objection | None, force: bool = False) -> None:
        carry = self.carry
        assert carry is not None
        changed, self.aimed = force or aimed is not self.aimed, aimed
        if self._dragging:
            # Over a place it turns faint, to let the ghost and its marks be read.
            held = Sprite("held", carry.art, self._carried_rect(), Z_CARRIED, 0.25 if aimed else 1)
            self._stage.show("held", [held])
        if not changed:
            return
        if isinstance(aimed, Objection):
            spot = self._carried_rect()
            shown = overlays.objection_at(aimed, spot, self.picker.sprites, self._canvas())
        else:
            shown = list(carry.preview(aimed)) if aimed else []
        if aimed is not None:
            self.clear_objection()
        self._stage.show("aim", shown)

    def _let_go(self) -> None:
        aimed, source, self._spot = self.aimed, self._spot, self._carried_rect()
        self._put_down(self._spot)
        self.dropped.emit()
        if isinstance(aimed, Target):
            aimed.drop()
        self._table.redraw()
        if isinstance(aimed, Objection):
            self.object(aimed)
        elif self.by_keyboard:
            self._focus_near(source)

    def _focus_near(self, source: QRectF) -> None:
        """After a piece is put down, the next is likely to be one of the same kind, or close by."""
        playable = filter(self._table.is_playable, self.picker.focusable())

        def remoteness(sprite: Sprite) -> tuple[bool, float]:
            is_alike = type(sprite.art) is self._kind_in_hand
            return not is_alike, (sprite.rect.center() - source.center()).manhattanLength()

        self._point_at(min(playable, key=remoteness, default=self.pointed))

    def _put_down(self, rect: QRectF) -> bool:
        if self.carry is None:
            return False
        self.carry, self.aimed, self._dragging = None, None, False
        self._stage.set_down(TABLE_LAYER, rect)
        for layer in ("glows", "aim", "held", HANDLES_LAYER):
            self._stage.show(layer, [])
        return True

    def _point_at(self, sprite: Sprite | None) -> None:
        same = sprite is not None and self.pointed is not None and sprite.id == self.pointed.id
        self.pointed = sprite
        shown: list[Sprite] = []
        if sprite is not None:
            shown += overlays.lit(
                self.picker.sprites, sprite.lights, self._table.palette.accent, 0.08
            )
            shown += sprite.hover() if sprite.hover else ()
            if self.by_keyboard:
                shown.append(
                    Sprite("focus", FocusRing(sprite.outline), sprite.rect, sprite.z + 0.6)
                )
            elif sprite.is_operable:
                shown.append(overlays.halo_round(sprite, "#b0ffffff", 0.07, 3))
        self._stage.show("pointed", shown)
        self._stage.show("tip", [])
        self._tip_timer.stop()
        if sprite is not None and not same:
            self._tip_timer.start(TIP_DELAY_MS)

    def _explain(self) -> None:
        if self.pointed is None or self.carry is not None:
            return
        needed = self._table.kept_in_sight()
        needed += [sprite.rect for sprite in self.picker.sprites if sprite.id == "bar"]
        if self.pointed.zoom is not None:  # the piece that it is a picture of
            needed += [s.rect for s in overlays.marked(self.picker.sprites, self.pointed.lights)]
        bubbles = [s.rect for s in self._stage.shown("objection") if s.id == "objection"]
        shown = pop_up(self.pointed, self._canvas(), self.picker.sprites, needed, bubbles)
        self._stage.show("tip", shown)
