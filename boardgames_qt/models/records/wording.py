"""Words that the window and the command line both use for the records."""

from __future__ import annotations

from math import copysign, floor

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.player_names import shown_names
from boardgames_qt.models.core.setup import OWN_BOT
from boardgames_qt.models.people import Person
from boardgames_qt.models.records.ledger import PartMeans, Rival

_SLACK = 1e-9  # a half may be stored as a hair less


def player_name(tr: Translator, player: Rival) -> str:
    if isinstance(player, Person):
        return shown_names([player.name])[0]
    if player == OWN_BOT:
        return tr("records.own_bot")
    return tr("records.computer", level=player)


def part_name(tr: Translator, game: str, part: str) -> str:
    key = f"{game}.part.{part}"
    return tr(key) if tr.has(key) else part


def scored_parts(own: PartMeans, *others: PartMeans) -> list[str]:
    """Without those for which nobody ever got a point, as when the options leave one out."""
    return [part for part in own if any(means.get(part) for means in (own, *others))]


def rounded(value: float, decimals: int) -> float:
    """As by hand and in a spreadsheet, where 6.25 is 6.3. Python's own `round` gives 6.2."""
    size = floor(abs(value) * 10**decimals + 0.5 + _SLACK) / 10**decimals
    return copysign(size, value) + 0  # adding 0 clears a −0


def number(value: float | None, decimals: int = 0) -> str:
    if value is None:
        return "–"
    return f"{rounded(value, decimals):.{decimals}f}".replace("-", "−")
