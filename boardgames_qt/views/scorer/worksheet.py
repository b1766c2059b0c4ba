"""The table being scored, as it is kept from one visit to the next."""

from __future__ import annotations

from pathlib import Path

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.tableau import AnyTableau, T, verdict_on
from boardgames_qt.views.scorer.drafts import Drafts


def _can_be_judged(tableau: AnyTableau) -> bool:
    try:
        verdict_on(tableau)
    except (InputError, ValueError, LookupError):
        return False
    return True


class Worksheet(Drafts[T]):
    def __init__(self, kind: type[T], folder: Path) -> None:
        nobody = kind()
        blank = nobody.seating([nobody.newcomer()] * 2)
        super().__init__(folder, kind.game, blank, _can_be_judged)

    def change(self, tableau: T, amends: bool = False) -> None:
        """Programs may pass the draft by this name."""
        super().change(tableau, amends)
