"""What the parts of a scorer may ask of it. Each part names the narrowest role that will do.

`Scorer` plays them all, and no part imports it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, Protocol

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.tableau import Holdings, T, Verdict
from boardgames_qt.models.core.values import Refusal
from boardgames_qt.views.scorer.faults import Blemish
from boardgames_qt.views.table.entry import Entry
from boardgames_qt.views.table.theme import Palette


class Wording(Protocol):
    """For what only shows something."""

    palette: ClassVar[Palette]

    @property
    def tr_(self) -> Narrator: ...

    def words(self, key: str, /, **values: Any) -> str: ...


class Typing(Wording, Protocol):
    """For what takes the keyboard or the wheel. Both are offered anew with the sprites."""

    entries: dict[str, Entry]  # by sprite id
    wheels: list[tuple[QRectF, Callable[[int], object]]]

    def type_into(self, entry: str) -> None: ...


class Editing(Wording, Protocol[T]):
    """For what changes the table."""

    @property
    def tableau(self) -> T: ...

    @property
    def verdict(self) -> Verdict: ...

    @property
    def seat(self) -> int: ...

    def having(self, player: Holdings) -> T: ...

    def change(self, tableau: T, series: str = "") -> None: ...

    def change_player(self, player: Holdings, series: str = "") -> None: ...


class Entering(Editing[T], Typing, Protocol[T]):
    """For what changes the table by typing."""


class Handling(Editing[T], Protocol[T]):
    """For pieces that are carried between the box and the board, or taken off."""

    removers: dict[str, Callable[[], object]]  # by sprite id

    @property
    def box_rect(self) -> QRectF: ...

    @property
    def player_rect(self) -> QRectF: ...

    @property
    def board_rect(self) -> QRectF: ...

    def blemishes(self, refusal: Refusal) -> list[Blemish]: ...

    def reason(self, refusal: Refusal) -> str: ...
