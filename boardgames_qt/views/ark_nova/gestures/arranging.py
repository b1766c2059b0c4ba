"""A card of the hand, which can be put back between two others as well as played."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.gestures.cards import grab_card
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.hand_order import HandOrder, with_card_moved
from boardgames_qt.views.table.carry import Carry, Objection, Target
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Z_TARGET, Grabbed, Sprite

_GAP_WIDTH = 14  # narrow, so that a click on another card still chooses that card


def grab_held_card(
    mover: Mover, card: str, hand: Sequence[str], rearrange: Callable[[HandOrder], object]
) -> Grabbed:
    """One that cannot be played says why, and can be moved all the same."""
    playing = grab_card(mover, card)
    sprites = mover.places.sprites
    if len(hand) < 2 or not all(other in sprites for other in hand):
        return playing
    assert isinstance(playing, Carry | Objection)
    if isinstance(playing, Objection):
        mover.controls.show(playing)
    place = hand.index(card)
    gaps = []
    for index, other in enumerate(hand):
        if index != place:
            gap = index if index < place else index + 1
            rect = sprites[other].rect
            edge = QPointF(
                rect.left() - 1 if index < place else rect.right() + 1, rect.center().y()
            )
            drop = partial(rearrange, with_card_moved(hand, card, gap))
            gaps.append(Target(f"hand:gap:{gap}", around(edge, _GAP_WIDTH, rect.height()), drop))
    others = [sprites[other].rect for other in hand if other != card]
    return HeldCardCarry(sprites[card], playing, list(zip(others, gaps, strict=True)), mover)


class HeldCardCarry(Carry):
    """Over another card of the hand, it would take that card's place."""

    def __init__(
        self,
        card: Sprite,
        playing: Carry | Objection,
        gaps: list[tuple[QRectF, Target]],
        mover: Mover,
    ) -> None:
        self._playing = playing
        self._gaps = gaps
        self._tray = mover.places.rect("hand")
        self._zoo = mover.places.zoo.area
        targets = [gap for _, gap in gaps]
        if isinstance(playing, Carry):
            super().__init__([card.id], playing.art, playing.size, [*playing.targets, *targets])
        else:
            super().__init__([card.id], card.art, card.rect.size(), targets)

    def aim(self, point: QPointF) -> Target | Objection | None:
        if self._tray.contains(point):
            near = [gap for _, gap in self._gaps if gap.rect.contains(point)]
            near += [gap for card, gap in self._gaps if card.contains(point)]
            return near[0] if near else self._beyond_the_end(point)
        if isinstance(self._playing, Carry):
            return self._playing.aim(point)
        return self._playing if self._zoo.contains(point) else None

    def _beyond_the_end(self, point: QPointF) -> Target | None:
        _, first = self._gaps[0]
        last_card, last = self._gaps[-1]
        if first.id == "hand:gap:0" and point.x() < first.rect.x():
            return first
        is_last_place = last.rect.center().x() > last_card.center().x()
        return last if is_last_place and point.x() > last.rect.right() else None

    def glows(self) -> Iterable[Sprite]:
        return self._playing.glows() if isinstance(self._playing, Carry) else ()

    def preview(self, target: Target) -> Iterable[Sprite]:
        if isinstance(self._playing, Carry) and target in self._playing.targets:
            return self._playing.preview(target)
        bar = around(target.rect.center(), 6, target.rect.height() + 8)
        return [Sprite("landing", Plate(PALETTE.accent, "#ffffff", 3), bar, Z_TARGET)]
