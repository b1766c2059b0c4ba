"""What the app works out for a player, and a cardboard table does not."""

from __future__ import annotations

from msgspec import Struct

UNTOLD = "?"


class Aids(Struct, frozen=True):
    """Each can be switched off, for practice."""

    live_score: bool = True
    previews: bool = True  # of what a move would bring
    bag_counts: bool = True  # and those of decks and piles

    def score(self, figure: object) -> str:
        return str(figure) if self.live_score else UNTOLD

    def count(self, left: int) -> int | str:
        return left if self.bag_counts else UNTOLD


ALL_AIDS = Aids()
