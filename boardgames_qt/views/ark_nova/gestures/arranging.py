"""A card of the hand, which can be put back between two others as well as played."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.gestures.cards import grab_card
from boardgames_qt.views.ark_nova.gestures.mover import Mover
from boardgames_qt.views.ark_nova.hand_order import HandOrder, with_card_moved
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.carry import Carry, Objection, Target
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.speech import said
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
    return HeldCardCarry(mover, card, playing, list(_moves(mover, card, hand, rearrange)))


class _Move(NamedTuple):
    """Dropped on another card, the held one takes its place, by the gap on its far side."""

    other: QRectF
    gap: Target


def _moves(
    mover: Mover, card: str, hand: Sequence[str], rearrange: Callable[[HandOrder], object]
) -> Iterator[_Move]:
    place = hand.index(card)
    for index, other in enumerate(hand):
        if other == card:
            continue
        rect = mover.places.rect(other)
        gap = index if index < place else index + 1
        edge = rect.left() - 1 if index < place else rect.right() + 1
        spot = around(QPointF(edge, rect.center().y()), _GAP_WIDTH, rect.height())
        drop = partial(rearrange, with_card_moved(hand, card, gap))
        row = said("spoken.ark_nova.hand_place", number=gap + 1)
        yield _Move(rect, Target(f"hand:gap:{gap}", spot, drop, row=row))


class HeldCardCarry(Carry):
    def __init__(
        self, mover: Mover, card: str, playing: Carry | Objection, moves: list[_Move]
    ) -> None:
        self._places = mover.places
        self._playing = playing
        self._moves = moves
        sprite = mover.places.sprites[card]
        # Where the keyboard starts with a card that cannot be played, to be told why.
        self._home = Target(
            "hand:home", sprite.rect, lambda: None, row=said("spoken.ark_nova.hand_home")
        )
        gaps = [move.gap for move in moves]
        if isinstance(playing, Carry):
            super().__init__([card], playing.art, playing.size, [*playing.targets, *gaps])
        else:
            super().__init__([card], sprite.art, sprite.rect.size(), [self._home, *gaps])

    def aim(self, point: QPointF) -> Target | Objection | None:
        if self._places.layout.hand.contains(point):
            return self._aim_in_the_hand(point)
        if isinstance(self._playing, Carry):
            return self._playing.aim(point)
        return self._playing if self._places.zoo.area.contains(point) else None

    def _aim_in_the_hand(self, point: QPointF) -> Target | None:
        def distance(rect: QRectF) -> float:
            return (rect.center() - point).manhattanLength()

        for move in self._moves:
            if move.gap.rect.contains(point):
                return move.gap
        nearest = min(self._moves, key=lambda move: distance(move.other))
        return nearest.gap if distance(nearest.other) < distance(self._home.rect) else None

    def glows(self) -> Iterable[Sprite]:
        return self._playing.glows() if isinstance(self._playing, Carry) else ()

    def preview(self, target: Target) -> Iterable[Sprite]:
        if any(target is move.gap for move in self._moves):
            bar = around(target.rect.center(), 6, target.rect.height() + 8)
            return [Sprite("landing", Plate(PALETTE.accent, "#ffffff", 3), bar, Z_TARGET)]
        if isinstance(self._playing, Carry):
            return self._playing.preview(target)
        return overlays.objection_at(self._playing, target.rect, (), self._places.area)
