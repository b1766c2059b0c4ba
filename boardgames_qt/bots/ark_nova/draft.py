"""Drafting the alternative action cards, by what each is worth over a whole game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import combinations

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.kinds import Decision, Move

_UPGRADED_SHARE = 0.4  # of a game in which a card lies on side II, if it may never get there


def action_card_worth(weights: Mapping[str, float], card: str, upgraded_share: float) -> float:
    """Over the standard card, for a whole game."""
    first, second = weights[f"{card}_i"], weights[f"{card}_ii"]
    return first + upgraded_share * (second - first)


def _best_pair(weights: Mapping[str, float], edition: Edition, cards: Iterable[str]) -> float:
    """Only one card can be kept for each action."""
    best: dict[str, float] = {}
    for card in cards:
        action = edition.action_cards[card].action
        best[action] = max(best.get(action, 0), action_card_worth(weights, card, _UPGRADED_SHARE))
    return max(map(sum, combinations([*best.values(), 0.0], 2)))


def drafted(weights: Mapping[str, float], edition: Edition, decision: Decision) -> Move:
    def worth(move: Move) -> float:
        return _best_pair(weights, edition, move.picks or (*decision.values["held"], move.piece))

    return max(decision.moves, key=worth)
