"""A beginner: one move at a time, for the points it scores and the habitats it brings nearer."""

from __future__ import annotations

from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.components import COLOUR_OF
from boardgames_qt.models.harmonies.decisions import END
from boardgames_qt.models.harmonies.habitats import nearest_habitat
from boardgames_qt.models.harmonies.kinds import Decision, Move
from boardgames_qt.models.harmonies.scoring import score
from boardgames_qt.models.harmonies.state import Player, State

_ORDER = ("spirit", "cube", "card", "place")


def _features(player: Player) -> dict[str, float]:
    habitats = (nearest_habitat(player.board, card) for card in player.unfinished())
    nearness = sum(1 / (1 + len(habitat.missing_colours)) for habitat in habitats if habitat)
    return {"points": score(player).total, "near_habitat": nearness}


def greedy_move(profile: Profile, view: State, decision: Decision, chance: Chance) -> Move:
    def worth(move: Move) -> float:
        return sum(profile.weigh(_features(RULES.preview(view, move).player)).values())

    for kind in _ORDER:
        # Tokens of one colour are alike to a player who does not look at the rest of a group.
        moves = [move for move in decision.moves if move.kind == kind]
        distinct = {(COLOUR_OF.get(move.piece, move.piece), move.place): move for move in moves}
        if distinct:
            return max(chance.shuffled(list(distinct.values())), key=worth)
    return END
