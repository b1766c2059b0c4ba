"""A piece that may go anywhere. Its preview tells the points, or the rule that it would break."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.core.tableau import AnyTableau, verdict_on
from boardgames_qt.views.scorer.faults import red_lights
from boardgames_qt.views.scorer.roles import Handling
from boardgames_qt.views.table.arts import Bubble, Halo
from boardgames_qt.views.table.carry import Carry, Target, points_tag
from boardgames_qt.views.table.layout import inset, kept_inside
from boardgames_qt.views.table.speech import Worded, said
from boardgames_qt.views.table.sprite import Z_GHOST, Z_TARGET, Z_TIP, Art, Outline, Sprite
from boardgames_qt.views.table.theme import FOCUS, GOOD

PUT_AWAY = "box"


class Landing(NamedTuple):
    """A place for the piece, and the tableau that dropping it there would make."""

    id: str
    rect: QRectF
    outcome: Callable[[], AnyTableau]
    outline: Outline = ()
    glows: bool = False
    is_tray: bool = False  # it arranges its pieces itself, so there is no ghost
    ghost: Art | None = None  # if what would lie there is more than the piece
    row: Worded | None = None  # as a target's


def put_away(scorer: Handling[Any], outcome: Callable[[], AnyTableau]) -> Landing:
    return Landing(PUT_AWAY, scorer.box_rect, outcome, is_tray=True, row=said("spoken.put_away"))


class FreeCarry(Carry):
    def __init__(
        self,
        scorer: Handling[Any],
        lifted: str,
        art: Art,
        size: QSizeF,
        landings: Sequence[Landing],
    ) -> None:
        super().__init__([lifted], art, size, [])
        self.scorer = scorer
        self.offer(landings)

    def offer(self, landings: Sequence[Landing]) -> None:
        self.landings = {landing.id: landing for landing in landings}
        self.targets = [
            Target(e.id, e.rect, partial(self._land, e), e.outline, e.row) for e in landings
        ]

    def _land(self, landing: Landing) -> None:
        self.scorer.change(landing.outcome())

    def nearest(self, point: QPointF) -> Target | None:
        """A near miss snaps to the board, but never puts a piece away."""
        target = super().nearest(point)
        return None if target is None or self.landings[target.id].is_tray else target

    def glows(self) -> Iterator[Sprite]:
        for landing in self.landings.values():
            if landing.glows:
                halo = Halo(GOOD, landing.outline, wash=0.07 if landing.is_tray else 0.38, reach=4)
                yield Sprite(f"glow:{landing.id}", halo, inset(landing.rect, 2), Z_TARGET)

    def preview(self, target: Target) -> Iterator[Sprite]:
        scorer = self.scorer
        landing = self.landings[target.id]
        if landing.is_tray:
            yield Sprite("ghost", Halo(FOCUS, wash=0.12), target.rect, Z_GHOST)
            if target.id == PUT_AWAY:
                yield _remark(Bubble(scorer.tr_("scorer.put_away")), target.rect.center(), scorer)
            return
        yield Sprite("ghost", landing.ghost or self.art, target.rect, Z_GHOST, 0.8)
        seat = scorer.seat
        before, after = scorer.verdict, verdict_on(landing.outcome())
        fault = after.faults.get(seat)
        if fault is not None and fault != before.faults.get(seat):
            yield from red_lights(scorer.blemishes(fault), "would_break", Z_GHOST + 1)
            bubble = Bubble(scorer.reason(fault), "bad")
            rise = (target.rect.height() + bubble.size().height()) / 2 + 14
            yield _remark(bubble, target.rect.center() - QPointF(0, rise), scorer)
        elif gain := after.results[seat].score.total - before.results[seat].score.total:
            yield points_tag(gain, "", target.rect)


def _remark(bubble: Bubble, centre: QPointF, scorer: Handling[Any]) -> Sprite:
    rect = QRectF(QPointF(), bubble.size())
    rect.moveCenter(centre)
    return Sprite("remark", bubble, kept_inside(rect, scorer.box_rect | scorer.board_rect), Z_TIP)


def card_carry(
    scorer: Handling[Any], sprite: Sprite, outcome: Callable[[], AnyTableau], is_own: bool = False
) -> FreeCarry:
    """A card has one place to go: from the box to the player, or back."""
    landing = Landing("cards", scorer.player_rect, outcome, glows=True, is_tray=True)
    landings = [put_away(scorer, outcome) if is_own else landing]
    return FreeCarry(scorer, sprite.id, sprite.art, sprite.rect.size(), landings)
