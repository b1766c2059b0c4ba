"""Why one Alhambra position is better than another, by the piece and the figure."""

from __future__ import annotations

from typing import NamedTuple

from boardgames_qt.models.alhambra import outlook
from boardgames_qt.models.alhambra.components import CURRENCIES, KINDS, TILES
from boardgames_qt.models.alhambra.money import best_payment, in_currency, worth
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.core.values import Phrase

_MOST_PRICES_NAMED = 3
_PRICES = sorted({tile.price for tile in TILES.values() if tile.price})


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"alhambra_advice.reason.{key}", values)


def _standing(view: State, kind: str, seat: int) -> tuple[int, int]:
    """The seat's tiles of a kind, and the most that anybody else has."""
    counts = outlook.forecast(view).counts[kind]
    return counts[seat], max(counts[:seat] + counts[seat + 1 :])


class Contrast(NamedTuple):
    worse: State
    better: State
    seat: int

    def reason(self, feature: str) -> Phrase | None:
        """None for a feature that only fine-tunes, or whose gain has no piece to show for it."""
        tellers = {
            "majorities": self._majority,
            "wall": self._wall,
            "fit": self._room,
            "room": self._room,
            "walled_in": self._room,
            "reserve": self._reserve,
            "coins": self._money,
            "leftovers": self._money,
            "cards": self._exact_prices,
            "exact_odds": self._exact_prices,
            "exact_in_reach": self._tile_in_reach,
            "tile_in_reach": self._tile_in_reach,
            "rivals": self._denial,
        }
        return tellers[feature]() if feature in tellers else None

    def _majority(self) -> Phrase | None:
        was, now = (outlook.forecast(view) for view in (self.worse, self.better))
        seat = self.seat
        grown = [kind for kind in KINDS if now.counts[kind][seat] > was.counts[kind][seat]]
        if not grown:
            return None
        gains = {kind: now.points[kind][seat] - was.points[kind][seat] for kind in grown}
        kind = max(reversed(grown), key=gains.__getitem__)  # of equals, the dearest
        had, were_ahead = _standing(self.worse, kind, seat)
        has, ahead = _standing(self.better, kind, seat)
        takes = "takes_lead" if had <= were_ahead else "extends_lead"
        key = takes if has > ahead else "draws_level" if has == ahead else "catches_up"
        standing = _say(key, kind=kind, own=has, other=ahead)
        return _say("paying", reason=standing, points=gains[kind]) if gains[kind] > 0 else standing

    def _wall(self) -> Phrase | None:
        was, now = (len(view.palace(self.seat).longest_wall) for view in (self.worse, self.better))
        return _say("wall", length=now, was=was) if now > was else None

    def _room(self) -> Phrase | None:
        palaces = [view.palace(self.seat) for view in (self.worse, self.better)]
        unsold = [*self.better.bag, *filter(None, self.better.market)]
        was, now = (sum(bool(palace.places_for(tile)) for tile in unsold) for palace in palaces)
        if now > was:
            return _say("fit", count=now, was=was)
        was, now = (len(palace.openings) for palace in palaces)
        return _say("room", count=now, was=was) if now > was else None

    def _reserve(self) -> Phrase | None:
        had = self.worse.reserves[self.seat]
        new = [tile for tile in self.better.reserves[self.seat] if tile not in had]
        return _say("reserve", tile=new[0]) if new else None

    def _purses(self, currency: str) -> list[tuple[str, ...]]:
        hands = (view.hands[self.seat] for view in (self.worse, self.better))
        return [tuple(in_currency(hand, currency)) for hand in hands]

    def _money(self) -> Phrase | None:
        amounts = {currency: [*map(worth, self._purses(currency))] for currency in CURRENCIES}
        currency = max(amounts, key=lambda one: amounts[one][1] - amounts[one][0])
        was, now = amounts[currency]
        return _say("coins", currency=currency, amount=now, was=was) if now > was else None

    def _new_prices(self, currency: str) -> list[int]:
        was, now = (
            {price for price in _PRICES if worth(best_payment(purse, price) or ()) == price}
            for purse in self._purses(currency)
        )
        return sorted(now - was)

    def _exact_prices(self) -> Phrase | None:
        currency = max(CURRENCIES, key=lambda one: len(self._new_prices(one)))
        prices = self._new_prices(currency)
        if len(prices) > _MOST_PRICES_NAMED:
            return _say("many_exact", currency=currency, count=len(prices))
        return _say("exact_odds", currency=currency, prices=prices) if prices else None

    def _tile_in_reach(self) -> Phrase | None:
        found = []
        for tile in filter(None, self.better.market):
            now = outlook.offer(self.better, self.seat, tile)
            was = outlook.offer(self.worse, self.seat, tile) if tile in self.worse.market else now
            if now.payment and now.surplus == 0 and was.surplus != 0:
                return _say("exact_in_reach", tile=tile, cards=list(now.payment))
            if now.payment and not was.payment:
                found.append(_say("tile_in_reach", tile=tile, cards=list(now.payment)))
        return next(iter(found), None)

    def _denial(self) -> Phrase | None:
        """By what lies open: a hint does not count a rival's cards for the player."""
        was, now = (outlook.forecast(view) for view in (self.worse, self.better))
        rivals = [seat for seat in range(len(self.better.hands)) if seat != self.seat]
        points, rival = max((was.total(seat) - now.total(seat), seat) for seat in rivals)
        if points > 0:
            return _say("costs_rival", seat=rival, points=points)
        left = {*self.better.market, *self.better.display}
        pieces = [p for p in (*self.worse.market, *self.worse.display) if p and p not in left]
        return _say("denies", pieces=pieces) if pieces else None
