"""The usual carry: a piece on its way to one of a few places, each allowed or refused."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.carry import Carry, Objection, Target
from boardgames_qt.views.table.sprite import Z_TARGET, Art, Outline, Sprite, shape_contains


class Decoy(NamedTuple):
    """A place that looks as if it might take the piece. The reason is asked for when needed."""

    rect: QRectF
    why: Callable[[], Objection | None]
    outline: Outline = ()


class FewTargetsCarry(Carry):
    def __init__(
        self,
        lifted: Sequence[str],
        art: Art,
        size: QSizeF,
        targets: list[Target],
        decoys: Sequence[Decoy] = (),
    ) -> None:
        super().__init__(lifted, art, size, targets)
        self._decoys = decoys
        # Kept, since the pointer redraws whenever it is given another.
        self._objections: dict[int, Objection | None] = {}

    def object_at(self, point: QPointF) -> Objection | None:
        for index, decoy in enumerate(self._decoys):
            if shape_contains(decoy.rect, decoy.outline, point):
                if index not in self._objections:
                    self._objections[index] = decoy.why()
                return self._objections[index]
        return None

    def preview(self, target: Target) -> Iterable[Sprite]:
        yield Sprite("landing", Halo("#ffffff", target.outline, 0.2), target.rect, Z_TARGET + 1)
