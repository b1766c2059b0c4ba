"""The alternative action cards that the seat at the screen may pick from, and those it holds."""

from __future__ import annotations

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova.kinds import Decision
from boardgames_qt.models.ark_nova.state import State


class DraftCard(WordedRow, frozen=True):
    is_held: bool  # picked in an earlier round


def draft_cards(sight: Sight[State]) -> list[DraftCard]:
    decision: Decision | None = sight.decision
    if decision is None or decision.kind != "draft":
        return []
    held = decision.values["held"]
    cards = (*decision.values["action_cards"], *held)
    known = sight.view.edition.action_cards
    return [DraftCard(card, card in held) for card in cards if card in known]
