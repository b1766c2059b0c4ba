"""One part of a table, arranged from item models and only when they signal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.filtered_zone import FilteredZone
from boardgames_qt.bindings.zone_model import R, ZoneModel
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.table.sprite import Sprite

T = TypeVar("T")
P = TypeVar("P", bound="Region")
Words = Callable[[], Narrator]  # the narrator of the language now chosen


class Rows(Generic[R]):
    """A model's rows as its signals last announced them."""

    def __init__(self, model: ZoneModel[R] | FilteredZone[R]) -> None:
        self._model = model
        self.announced = tuple(model.rows)
        changes = model.rowsInserted, model.rowsRemoved, model.rowsMoved, model.dataChanged
        for signal in (*changes, model.layoutChanged):
            signal.connect(self._catch_up)

    def _catch_up(self) -> None:
        self.announced = tuple(self._model.rows)

    def __iter__(self) -> Iterator[R]:
        return iter(self.announced)

    def __len__(self) -> int:
        return len(self.announced)

    def __getitem__(self, position: int) -> R:
        return self.announced[position]

    @property
    def ids(self) -> list[str]:
        return [row.id for row in self.announced]

    @property
    def only(self) -> R:
        """For a model that always has one row."""
        (row,) = self.announced
        return row

    @property
    def first(self) -> R | None:
        return self.announced[0] if self.announced else None


class Region:
    """Subclasses `bind` their models, `watch` their part of the draft, and write `arrange`.

    `arrange` may read nothing else that changes, since its sprites are kept until one of those
    does, or the size or the language. Nor may anybody change the sprites that it gave.
    """

    def __init__(self, words: Words) -> None:
        self.area = QRectF()  # where it was last arranged
        self._words = words
        self._inputs: list[Callable[[], object]] = [words]
        self._arranged_for: list[object] = []
        self._sprites: list[Sprite] = []

    @property
    def tr(self) -> Narrator:
        return self._words()

    def bind(self, model: ZoneModel[R] | FilteredZone[R]) -> Rows[R]:
        rows = Rows(model)
        self.watch(lambda: rows.announced)
        return rows

    def watch(self, read: Callable[[], T]) -> Callable[[], T]:
        """Depend on a frozen value that the player has chosen, such as the cards picked."""
        self._inputs.append(read)
        return read

    def contain(self, part: P) -> P:
        """Depend on all that another region does, whose sprites `arrange` passes on."""
        self._inputs += part._inputs
        return part

    def arrange(self, area: QRectF) -> Iterable[Sprite]:
        raise NotImplementedError

    def heading(self) -> str:
        """Its name for a screen reader, unless its panel's title or an outer region gives that."""
        return ""

    def sprites(self, area: QRectF) -> list[Sprite]:
        inputs = [QRectF(area), *(read() for read in self._inputs)]
        if inputs != self._arranged_for:
            self.area = QRectF(area)
            self._sprites = list(self.arrange(area))
            heading = self.heading()
            for sprite in self._sprites:
                sprite.board = sprite.board or self.area
                sprite.heading = sprite.heading or heading
        self._arranged_for = inputs
        return self._sprites
