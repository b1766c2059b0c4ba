"""What Harmonies' events sound like."""

from __future__ import annotations

from boardgames_qt.models.core.values import CommonEventKind
from boardgames_qt.models.harmonies.kinds import Event, EventKind
from boardgames_qt.views.table.cues import Cue

_CUES: dict[EventKind | CommonEventKind, Cue] = {
    "group": "tokens",
    "place": "drop",
    "cube": "drop",
    "spirit": "cards",
    "card": "cards",
    "swap": "cards",
    "card_finished": "scoring",
}


def cue_of(event: Event) -> Cue | None:
    return _CUES.get(event.kind)
