"""What Alhambra's events sound like."""

from __future__ import annotations

from boardgames_qt.models.alhambra.kinds import Event, EventKind
from boardgames_qt.models.core.values import CommonEventKind
from boardgames_qt.views.table.cues import Cue

_CUES: dict[EventKind | CommonEventKind, Cue] = {
    "took": "cards",
    "reshuffled": "cards",
    "bought": "money",
    "bought_exactly": "money",
    "built": "drop",
    "reserved": "drop",
    "gave": "drop",
    "redesign_add": "drop",
    "redesign_remove": "drop",
    "redesign_swap": "drop",
    "scoring": "scoring",
    "final_scoring": "scoring",
}


def cue_of(event: Event) -> Cue | None:
    return _CUES.get(event.kind)
