"""What the scorer and the score pad say alike."""

from __future__ import annotations

from collections.abc import Sequence

from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.setup import HUMAN, Seat, seat_names
from boardgames_qt.models.registry import rules_of


def narrator_for(game: str, names: Sequence[str], settings: Settings) -> Narrator:
    """A player with no name goes by their number."""
    tr = settings.translator()
    shown = seat_names([Seat(HUMAN, name) for name in names], tr)
    return Narrator(tr.language, rules_of(game), shown, settings.score_offset(game))


def who_has_won(tr: Narrator, totals: Sequence[int], winners: Sequence[int]) -> str:
    if not winners:
        return tr("scorer.sheet.nobody")
    if len(winners) > 1:
        key = "all_tied" if len(winners) == len(totals) else "shared"
    else:
        key = "tie_break" if totals.count(totals[winners[0]]) > 1 else "winner"
    return tr(f"scorer.sheet.{key}", seats=winners)
