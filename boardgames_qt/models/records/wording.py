"""Words that the window and the command line both use for the records."""

from __future__ import annotations

from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.player_names import shown_names
from boardgames_qt.models.core.setup import OWN_BOT
from boardgames_qt.models.people import Person
from boardgames_qt.models.records.ledger import PartMeans, Rival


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


def number(value: float | None, decimals: int = 0) -> str:
    if value is None:
        return "–"
    return f"{round(value, decimals) + 0:.{decimals}f}".replace("-", "−")  # adding 0 clears a −0
