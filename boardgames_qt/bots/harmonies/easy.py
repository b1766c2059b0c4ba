"""A beginner: one token at a time, for the points it scores and the habitats it brings nearer."""

from __future__ import annotations

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.components import COLOUR_OF
from boardgames_qt.models.harmonies.decisions import END
from boardgames_qt.models.harmonies.habitats import nearest_habitat
from boardgames_qt.models.harmonies.scoring import score
from boardgames_qt.models.harmonies.state import Player, State

_HABITAT_WORTH = 5


def _worth(player: Player) -> float:
    habitats = (nearest_habitat(player.board, card) for card in player.unfinished())
    hopes = sum(_HABITAT_WORTH / (1 + len(h.missing_colours)) for h in habitats if h)
    return score(player).total + hopes


def easy(view: State, decision: Decision, chance: Chance) -> Move:
    for kind in ("spirit", "cube", "card", "place"):
        moves = {
            (COLOUR_OF.get(m.piece, m.piece), m.place): m for m in decision.moves if m.kind == kind
        }
        if moves:
            options = chance.shuffled(list(moves.values()))
            return max(options, key=lambda move: _worth(RULES.preview(view, move).player))
    return END
