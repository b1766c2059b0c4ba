"""The scene. It is told which sprites there should be, and animates its way there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from PySide6.QtCore import (
    QDeadlineTimer,
    QEasingCurve,
    QObject,
    QPointF,
    QRectF,
    QSizeF,
    Qt,
    QTimer,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from boardgames_qt.views.table.direct_item import DirectItem, is_painted_directly
from boardgames_qt.views.table.pixmaps import PixmapCache, margin
from boardgames_qt.views.table.sprite import Z_PANEL, Art, Sprite
from boardgames_qt.views.table.theme import FADE_MS, GLIDE_MS

# Where a piece comes from, or goes to, when it has no other place on the table.
Offstage = Callable[[Sprite], QRectF | None]

_EASING = QEasingCurve(QEasingCurve.Type.OutCubic)
_FRAME_MS = 16  # drawing while idle starts this long after a change, which is painted first
_AHEAD_MS = 5
# A change's own frame has little time to spare, so most of a great one is drawn in those after it.
_DRAWING_AT_ONCE_MS = 2
_DRAWING_MS = 8
_LARGE = 60_000  # square units; such a picture takes more than the time at once
_FAR = 90  # a piece that goes further than this flies above the others
# Among equal heights, the later sprite lies a step higher. That leaves room for newcomers between.
_Z_STEP = 1e-6
_Z_BETWEEN = 1e-10


def _is_large(size: QSizeF) -> bool:
    return size.width() * size.height() > _LARGE


class _Actor:
    """A sprite's item, and where that is just now. Qt drops items that Python does not hold."""

    def __init__(self, sprite: Sprite) -> None:
        self.sprite, self.rect, self.opacity = sprite, sprite.rect, sprite.opacity
        self.z, self.drawn_width = sprite.z, sprite.rect.width()
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.borrowed: tuple[Art, QSizeF] | None = None  # what the item's pixmap shows
        self.direct_item: DirectItem | None = None  # its child, in place of a pixmap
        self.animation: QVariantAnimation | None = None
        self.lifted = False
        self._height: float | None = None  # the sprite's, when `z` was chosen

    def lie_above(self, z: float, step: float) -> float:
        """It keeps its own z if that will do, since Qt repaints an item whose z changes."""
        if self.z <= z or self._height != self.sprite.z:
            self._height = self.sprite.z
            self.z = z + step
            if self.animation is None:
                self.item.setZValue(self.z)
        return self.z


class Stage(QGraphicsScene):
    """Sprites are in table units and items in pixels, so a still picture is never resampled."""

    layer_shown = Signal()

    def __init__(self, duration: Callable[[int], int], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._duration = duration
        self._cache = PixmapCache(1, 1)
        self._layers: dict[str, dict[str, _Actor]] = {}
        self._leaving: set[_Actor] = set()
        self._veiled: frozenset[str] = frozenset()
        self._ahead: Iterator[Sprite] = iter(())
        self._overdue: dict[_Actor, None] = {}  # blank, or with a picture of another size
        self._time_to_draw = QDeadlineTimer()
        self._ahead_timer = QTimer(self, interval=_AHEAD_MS)
        self._ahead_timer.timeout.connect(self._draw_while_idle)

    @property
    def scale(self) -> float:
        return self._cache.scale

    def rescale(self, scale: float, pixel_ratio: float) -> None:
        """Empties the stage if anything differs; show the layers again afterwards."""
        if (scale, pixel_ratio) != (self._cache.scale, self._cache.pixel_ratio):
            self.empty()
            self._cache = PixmapCache(scale, pixel_ratio)

    def empty(self) -> None:
        for actor in self._actors():
            self._remove(actor)
        self._layers = {}

    def _actors(self) -> list[_Actor]:
        return [*self._leaving, *(a for layer in self._layers.values() for a in layer.values())]

    @property
    def is_animating(self) -> bool:
        return bool(self._overdue) or any(actor.animation is not None for actor in self._actors())

    def shown(self, layer: str) -> list[Sprite]:
        return [actor.sprite for actor in self._layers.get(layer, {}).values()]

    def snapshot(self) -> dict[tuple[str, str], tuple[Art, QPointF, float, int, float]]:
        """What the items really show, and how each layer's are stacked, for comparing stages."""
        return {
            (layer, a.sprite.id): (
                a.sprite.art,
                a.item.pos(),
                a.item.scale(),
                from_the_bottom,
                a.item.opacity(),
            )
            for layer, actors in self._layers.items()
            for from_the_bottom, a in enumerate(
                sorted(actors.values(), key=lambda actor: actor.item.zValue())
            )
        }

    def show(
        self,
        layer: str,
        sprites: Iterable[Sprite],
        source: Offstage | None = None,
        destination: Offstage | None = None,
    ) -> None:
        """Make a layer hold just these sprites. It animates only if given the two `Offstage`s."""
        before, after = self._layers.get(layer, {}), dict[str, _Actor]()
        self._layers[layer] = after
        is_in_a_hurry = source is not None and self._duration(FADE_MS) > 0
        self._time_to_draw.setRemainingTime(_DRAWING_AT_ONCE_MS if is_in_a_hurry else -1)
        tops: dict[float, float] = {}  # for each height, the z of the last sprite there
        step = _Z_BETWEEN if before else _Z_STEP
        for sprite in sprites:
            if sprite.id in after:
                raise ValueError(f"two sprites are called {sprite.id}")
            actor = before.pop(sprite.id, None)
            if actor is None:
                after[sprite.id] = actor = self._enter(sprite, source)
            else:
                after[sprite.id] = actor
                self._update(actor, sprite, animate=source is not None)
            tops[sprite.z] = actor.lie_above(tops.get(sprite.z, sprite.z), step)
        for actor in before.values():
            if destination is not None and actor.sprite.glides:
                self._leaving.add(actor)
                self._animate(actor, destination(actor.sprite) or actor.rect, 0)
            else:
                self._remove(actor)
        self.layer_shown.emit()

    def draw_ahead(self, sprites: Iterable[Sprite]) -> None:
        """Fill the cache with their pictures, one at a time so that no frame waits long."""
        self._ahead = iter(sprites)
        self._ahead_timer.start(_FRAME_MS)

    def _draw_while_idle(self) -> None:
        self._ahead_timer.setInterval(_AHEAD_MS)
        if self._overdue:
            self._time_to_draw.setRemainingTime(_DRAWING_MS)
            while self._overdue and not self._time_to_draw.hasExpired():
                actor = next(iter(self._overdue))
                self._draw(actor, may_wait=False)
                self._place(actor)
            return
        for sprite in self._ahead:
            is_new = not self._cache.holds(sprite.art, sprite.rect.size())
            self._cache.get(sprite.art, sprite.rect.size())  # an old one is thereby kept longer
            if is_new:
                return
        self._ahead_timer.stop()

    def veil(self, ids: Iterable[str]) -> None:
        """Keep just these sprites out of sight, while something else stands in for them."""
        changed = self._veiled.symmetric_difference(ids)
        self._veiled ^= changed
        for actor in self._actors() if changed else ():
            if actor.sprite.id in changed:
                self._place(actor)

    def send(self, layer: str, places: Mapping[str, QRectF]) -> None:
        """Glide a layer's sprites to these places as they are drawn now, and fade out the rest."""
        for id_, actor in self._layers.get(layer, {}).items():
            self._animate(actor, places.get(id_, actor.rect), float(id_ in places))

    def lift(self, layer: str, ids: Iterable[str]) -> None:
        """Leave only a trace of the pieces that are in the hand."""
        for actor in filter(None, map(self._layers[layer].get, ids)):
            actor.lifted = True
            self._place(actor)

    def set_down(self, layer: str, rect: QRectF) -> None:
        """The lifted pieces are at `rect`; the next `show` glides them to where they belong."""
        for actor in self._layers.get(layer, {}).values():
            if actor.lifted:
                self._halt(actor)
                actor.lifted, actor.rect = False, rect
                self._place(actor)

    def _draw(self, actor: _Actor, may_wait: bool) -> None:
        art, size = actor.sprite.art, actor.sprite.rect.size()
        is_direct = is_painted_directly(art, size, self.scale * self._cache.pixel_ratio)
        is_ready = is_direct or self._cache.holds(art, size)
        if may_wait and not is_ready and self._is_out_of_time(size):
            self._time_to_draw.setRemainingTime(0)  # so that nothing comes before its ground
            self._overdue[actor] = None
            self._ahead_timer.start(_FRAME_MS)
            return
        self._wipe(actor)
        actor.drawn_width = size.width()
        if is_direct:
            actor.direct_item = DirectItem(art, size, self.scale, actor.item)
        else:
            actor.item.setPixmap(self._cache.borrow(art, size))
            actor.borrowed = art, size

    def _wipe(self, actor: _Actor) -> None:
        self._overdue.pop(actor, None)
        if actor.borrowed is not None:
            actor.item.setPixmap(QPixmap())
            self._cache.give_back(*actor.borrowed)
            actor.borrowed = None
        if actor.direct_item is not None:
            self.removeItem(actor.direct_item)
            actor.direct_item = None

    def _is_out_of_time(self, size: QSizeF) -> bool:
        is_in_a_hurry = not self._time_to_draw.isForever()
        return self._time_to_draw.hasExpired() or (is_in_a_hurry and _is_large(size))

    def _enter(self, sprite: Sprite, source: Offstage | None) -> _Actor:
        actor = _Actor(sprite)
        self._draw(actor, may_wait=True)
        self.addItem(actor.item)
        if source is not None and (sprite.glides or sprite.delay):
            actor.item.setZValue(sprite.z + 1e-3)
            actor.rect, actor.opacity = (sprite.glides and source(sprite)) or sprite.rect, 0
            self._animate(actor, sprite.rect, sprite.opacity, sprite.delay)
        else:
            self._place(actor)
        return actor

    def _update(self, actor: _Actor, sprite: Sprite, animate: bool) -> None:
        if sprite is actor.sprite and actor.rect is sprite.rect:
            return  # its region was not arranged, and it has not been carried
        old, actor.sprite = actor.sprite, sprite
        redrawn = old.art != sprite.art or old.rect.size() != sprite.rect.size()
        if redrawn:
            self._draw(actor, may_wait=old.art == sprite.art)  # never leave an outdated picture
            if not animate and old.art == sprite.art and _is_large(old.rect.size()):
                self._cache.forget(old.art, old.rect.size())  # the log has a new size each turn
        heading = (old.rect, old.opacity) if actor.animation else (actor.rect, actor.opacity)
        if heading == (sprite.rect, sprite.opacity):
            if actor.animation is None:
                actor.rect = sprite.rect
            if redrawn:
                self._place(actor)
        elif animate and sprite.glides:
            self._animate(actor, sprite.rect, sprite.opacity)
        else:
            self._finish(actor, sprite.rect, sprite.opacity)

    def _place(self, actor: _Actor) -> None:
        sprite, scale = actor.sprite, self.scale
        shrink = actor.rect.width() / actor.drawn_width if actor.drawn_width else 1
        edge = margin(sprite.art, scale) * shrink
        actor.item.setPos(
            round(actor.rect.x() * scale - edge), round(actor.rect.y() * scale - edge)
        )
        actor.item.setScale(1 if abs(shrink - 1) < 1e-3 else shrink)
        opacity = actor.opacity * (0.25 if actor.lifted else 1)
        actor.item.setOpacity(0 if sprite.id in self._veiled else opacity)

    def _animate(self, actor: _Actor, rect: QRectF, opacity: float, delay: int = 0) -> None:
        self._halt(actor)
        far = (rect.center() - actor.rect.center()).manhattanLength() > _FAR
        wait, length = self._duration(delay), self._duration(GLIDE_MS if far else FADE_MS)
        if not length:
            self._finish(actor, rect, opacity)
            return
        actor.item.setZValue(max(actor.item.zValue(), actor.sprite.z, Z_PANEL - 2 if far else 0))
        actor.animation = animation = QVariantAnimation(self)
        animation.setStartValue(-wait / length)
        animation.setEndValue(1.0)
        animation.setDuration(wait + length)
        journey = (actor.rect, actor.opacity, rect, opacity)
        animation.valueChanged.connect(partial(self._advance, actor, *journey))
        animation.finished.connect(partial(self._finish, actor, rect, opacity))
        animation.start()
        self._place(actor)

    def _advance(
        self, actor: _Actor, start: QRectF, was: float, end: QRectF, will_be: float, time: float
    ) -> None:
        done = _EASING.valueForProgress(max(time, 0))
        corner = start.topLeft() + (end.topLeft() - start.topLeft()) * done
        actor.rect = QRectF(corner, start.size() + (end.size() - start.size()) * done)
        # A leaving piece stays visible for most of its way.
        actor.opacity = was + (will_be - was) * (done if will_be else max(time, 0) ** 3)
        self._place(actor)

    def _finish(self, actor: _Actor, rect: QRectF, opacity: float) -> None:
        if actor in self._leaving:
            self._remove(actor)
            return
        self._halt(actor)
        actor.rect, actor.opacity = rect, opacity
        actor.item.setZValue(actor.z)
        self._place(actor)

    def _halt(self, actor: _Actor) -> None:
        if actor.animation is not None:
            actor.animation.stop()
            actor.animation.deleteLater()
            actor.animation = None

    def _remove(self, actor: _Actor) -> None:
        self._halt(actor)
        self._leaving.discard(actor)
        self._wipe(actor)
        self.removeItem(actor.item)
