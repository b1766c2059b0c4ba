"""What the player has chosen on the table but not yet made into a move."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec import Struct

from boardgames_qt.models.alhambra import outlook
from boardgames_qt.models.alhambra.components import CURRENCIES
from boardgames_qt.models.alhambra.kinds import Move
from boardgames_qt.models.alhambra.money import in_currency
from boardgames_qt.models.alhambra.state import State, Waiting


class Draft(Struct, frozen=True):
    taking: frozenset[str] = frozenset()  # cards of the display
    paying: frozenset[str] = frozenset()  # cards of the hand
    purchase: Waiting | None = None  # a market tile that waits for its payment to be agreed
    replans: dict[str, str] = {}  # a new place in mind for a tile already bought

    def given_up(self) -> Draft:
        return Draft(replans=self.replans)

    def waiting(self, view: State, seat: int) -> list[Waiting]:
        bought = [
            Waiting(seat, w.tile, self.replans.get(w.tile, w.plan)) for w in view.waiting_for(seat)
        ]
        return [*bought, self.purchase] if self.purchase else bought

    def plan(self, view: State, seat: int, without: str = "") -> outlook.Plan:
        return outlook.plan_of(
            view, seat, [w for w in self.waiting(view, seat) if w.tile != without]
        )

    def purchase_move(self, view: State, tile: str, place: str) -> Move:
        """With those of the chosen cards that are in the tile's currency."""
        cards = in_currency(sorted(self.paying), CURRENCIES[view.market.index(tile)])
        return Move("buy", tile, place, cards)


def taking_move(cards: Iterable[str]) -> Move:
    return Move("take", picks=tuple(sorted(cards)))
