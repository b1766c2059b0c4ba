"""What a game gives to the ending, to History and to the records."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.sight import SeenStep, Sight
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.rules import S
from boardgames_qt.models.core.tableau import AnyTableau
from boardgames_qt.views.table.arts import Cloth
from boardgames_qt.views.table.sprite import Art, Sprite

T = TypeVar("T", bound=AnyTableau)


class Detail(NamedTuple):
    """One source of a part's points, such as a card."""

    icon: Art
    name: str
    figure: str


class Showcase(ABC, Generic[S, T]):
    cloth: ClassVar[Cloth]
    subtracted_parts: ClassVar[tuple[str, ...]] = ()  # of which less is better

    @abstractmethod
    def board(self, final: Sight[S], seat: int, area: QRectF) -> Iterable[Sprite]:
        """A seat's board, as large as fits. History gives a sight with no history."""

    @abstractmethod
    def laid_board(self, tableau: T, seat: int, area: QRectF) -> Iterable[Sprite]:
        """The same for a real table that was entered in the scorer."""

    @abstractmethod
    def part_icon(self, part: str) -> Art:
        """For any word at all, since a file may have been edited."""

    @abstractmethod
    def figures(self, final: Sight[S], seat: int) -> dict[str, int]:
        """Besides the turns. Each is worded by `<game>_ending.figure.<name>`."""

    def scorings(self, view: S, seat: int, tr: Narrator) -> dict[str, dict[str, int]]:
        """For a game that scores its parts several times: each time's name, and what it paid."""
        return {}

    def details(self, view: S, seat: int, part: str, tr: Narrator) -> list[Detail]:
        return []


AnyShowcase = Showcase[Any, Any]


def final_sight(view: S, history: Sequence[SeenStep] = ()) -> Sight[S]:
    return Sight(
        view,
        seat=0,
        viewer=None,
        is_curtained=False,
        deciding_seat=None,
        decision=None,
        history=history,
        recent=(),
        has_moved_on=False,
    )


def count_events(final: Sight[Any], seat: int, *kinds: str) -> int:
    events = (event for step in final.history for event in step.events)
    return sum(event.seat == seat and event.kind in kinds for event in events)
