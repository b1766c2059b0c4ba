"""What a move would set off or use up, for the table to show before it is made."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.verb_sequels import of_symbiosis


def borrowable_abilities(view: State) -> dict[str, Effect]:
    """Those of a `symbiosis` decision, by the piece that chooses each."""
    frame = view.stack[-1]
    abilities = of_symbiosis(view, view.zoos[frame.seat], frame.effect, 1)
    return {effect.id: effect for effect in abilities}
