"""The base game of Ark Nova under the names that it had before it was an edition."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.maps import FeatureRule
from boardgames_qt.models.ark_nova.state import Zoo

FOR_SALE = BASE.for_sale


def final_cards_for(seats: int) -> list[str]:
    return BASE.final_deck(seats)


def unlocked(self: Zoo, rule: FeatureRule) -> int:
    """The figure of the map's ability once all its cells are covered; else 0."""
    feature = self.layout.feature
    return feature.n if feature.rule == rule and not feature.cells & ~self.covered else 0


SPONSOR_OF = BASE.sponsor_of
