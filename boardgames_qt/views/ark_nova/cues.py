"""What Ark Nova's events sound like."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.ids import DONATION
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.core.values import CommonEventKind
from boardgames_qt.views.table.cues import Cue

_CUES: dict[EventKind | CommonEventKind, Cue] = {
    "action": "cards",
    "x_action": "cards",
    "upgraded": "cards",
    "played": "cards",
    "released": "cards",
    "drew": "cards",
    "took": "cards",
    "looked": "cards",
    "showed": "cards",
    "kept": "cards",
    "kept_openly": "cards",
    "kept_final": "cards",
    "discarded": "cards",
    "discarded_final": "cards",
    "tucked": "cards",
    "stole_card": "cards",
    "drafted": "cards",
    "action_cards": "cards",
    "dealt_openly": "cards",
    "wave": "cards",
    "mark_returned": "cards",
    "display_discarded": "cards",
    "discarded_openly": "cards",
    "showed_hand": "cards",
    "stored": "cards",
    "retrieved": "cards",
    "rescued": "cards",
    "sent_away": "cards",
    "marked": "drop",
    "spaces_taken": "drop",
    "tile_kept": "drop",
    "tile_spent": "drop",
    "worker_returned": "drop",
    "area_claimed": "drop",
    "removed": "drop",
    "grown": "drop",
    "put_back": "drop",
    "lifted": "pick_up",
    "built": "drop",
    "moved_in": "drop",
    "task": "drop",
    "took_tile": "drop",
    "supported": "drop",
    "stole_money": "money",
    "break": "scoring",
    "challenge_score": "scoring",
}


def cue_of(event: Event) -> Cue | None:
    if event.kind == "gain" and event.values["resource"] == "money":
        is_a_price = event.values["amount"] < 0 and event.values["source"] != DONATION
        return None if is_a_price else "money"  # a purchase sounds like what it buys
    return _CUES.get(event.kind)
