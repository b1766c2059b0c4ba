"""What a table is worth to a seat, in points: a weighted sum of named features."""

from __future__ import annotations

from functools import cache
from math import exp, log
from operator import add, sub

from boardgames_qt.bots.alhambra.majorities import Race, after_sale, expected_points, lead
from boardgames_qt.bots.alhambra.palace_shape import Ground, extensions, ground_of
from boardgames_qt.bots.alhambra.purses import Purse, after_paying, means_of
from boardgames_qt.bots.alhambra.sketch import Pace, Sketch
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.alhambra.components import Tile
from boardgames_qt.models.alhambra.palace import Cell, Layout

_CLEAR_LEAD = 6  # in one currency: enough to expect its last tile
_USEFUL_RESERVE = 2
_RIVAL_SPREAD = 15  # a rival this many points further ahead counts about three times as much


class Judge:
    """One profile's opinions, for one decision. Its quick estimates use the pace at that time."""

    def __init__(self, profile: Profile, pace: Pace, seats: int) -> None:
        self.profile, self.pace, self.seats = profile, pace, seats
        self._weights = profile.weights
        self._action = self._weights["action"] * pace.spending
        self._coin = self._weights["price"] * pace.spending
        self.purse_value = cache(self._purse_value)
        self.payments = cache(self._payments)
        self.growth = cache(self._growth)
        self.race_gain = cache(self._race_gain)

    def features(self, sketch: Sketch, seat: int, pace: Pace) -> dict[str, float]:
        ground, purses = sketch.grounds[seat], sketch.purses[seat]
        majorities = coins = hoard = exact_odds = cards = leftovers = exact = affordable = 0.0
        for kind, race in sketch.races.items():
            majorities += expected_points(kind, race, pace.schedule)[seat]
        for slot, purse in enumerate(purses):
            means, tile = means_of(purse), sketch.market[slot]
            coins += means.coins
            hoard += means.hoard
            exact_odds += means.exact_odds
            cards += len(purse)
            if 0 < pace.spending < 1:
                richest = max(sum(p[slot]) for p in sketch.purses if p is not purses)
                leftovers += max(0, min(0.5 + (means.total - richest) / (2 * _CLEAR_LEAD), 1))
            if tile is not None and means.total >= tile.price:
                profit = self.tile_gain(sketch, seat, tile) - self._coin * tile.price
                if means.sums >> tile.price & 1:
                    exact += max(profit + self._action, 0)
                else:
                    affordable += max(profit, 0)
        return {
            "points": sketch.points[seat],
            "majorities": majorities,
            "wall": ground.wall * len(pace.schedule),
            "loose_wall": ground.loose_wall * pace.building,
            "fit": ground.fit * pace.building,
            "room": ground.room * pace.building,
            "walled_in": ground.walled_in * pace.tiles,
            "reserve": min(sketch.reserves[seat], _USEFUL_RESERVE) * pace.building,
            "coins": coins * pace.spending,
            "hoard": hoard * pace.spending,
            "exact_odds": exact_odds * pace.spending,
            "cards": cards * pace.spending,
            "leftovers": leftovers * (1 - pace.spending),
            "exact_in_reach": exact,
            "tile_in_reach": affordable,
        }

    def advantage(self, sketch: Sketch, seat: int) -> float:
        """At the end of a turn: the seat's worth less its rivals', the leaders counting most."""
        if sketch.is_ending:
            sketch = self.with_leftovers_built(sketch)
        pace, weights = sketch.pace(), self._weights
        worths = [
            sum([weights[name] * n for name, n in self.features(sketch, one, pace).items()])
            for one in range(self.seats)
        ]
        own = worths.pop(seat)
        odds = sum([exp((worth - own) / _RIVAL_SPREAD) for worth in worths]) / len(worths)
        return -_RIVAL_SPREAD * log(odds)

    def with_leftovers_built(self, sketch: Sketch) -> Sketch:
        sketch = sketch.copy()
        for slot, tile in enumerate(sketch.market):
            totals = [sum(purses[slot]) for purses in sketch.purses]
            if tile is not None and totals.count(max(totals)) == 1:
                self.build(sketch, totals.index(max(totals)), tile)
            sketch.market[slot] = None
        return sketch

    def ground_value(self, ground: Ground) -> float:
        weights, pace = self._weights, self.pace
        return (
            weights["wall"] * ground.wall * len(pace.schedule)
            + weights["loose_wall"] * ground.loose_wall * pace.building
            + weights["fit"] * ground.fit * pace.building
            + weights["room"] * ground.room * pace.building
            + weights["walled_in"] * ground.walled_in * pace.tiles
        )

    def reserve_value(self, tiles: int) -> float:
        return self._weights["reserve"] * min(tiles, _USEFUL_RESERVE) * self.pace.building

    def _purse_value(self, purse: Purse) -> float:
        weights, means = self._weights, means_of(purse)
        return self.pace.spending * (
            weights["coins"] * means.coins
            + weights["hoard"] * means.hoard
            + weights["exact_odds"] * means.exact_odds
            + weights["cards"] * len(purse)
        )

    def _payments(self, purse: Purse, price: int) -> tuple[Purse | None, Purse | None]:
        """What is left after the best exact payment, and after the best overpayment."""
        rests, change = after_paying(purse, price), sum(purse) - price
        return (
            max((r for r in rests if sum(r) == change), key=self._keeping, default=None),
            max((r for r in rests if sum(r) < change), key=self._keeping, default=None),
        )

    def _keeping(self, purse: Purse) -> tuple[float, int]:
        return self.purse_value(purse), sum(purse)

    def best_site(self, layout: Layout, walls: int) -> tuple[Cell, Ground] | None:
        """For a tile with these walls, with the ground that it would make."""
        sites = extensions(layout, walls)
        return max(sites, key=lambda site: self.ground_value(site[1]), default=None)

    def _growth(self, layout: Layout, walls: int) -> tuple[float, Ground] | None:
        """The gain and the change in the ground from such a tile's best place, if it has one."""
        if (site := self.best_site(layout, walls)) is None:
            return None
        change = Ground._make(map(sub, site[1], ground_of(layout)))
        return self.ground_value(change), change

    def _race_gain(self, kind: str, race: Race, seat: int, holder: int | None) -> float:
        """What the seat gains on its rivals if the next tile of the kind goes to `holder`."""
        view = self.pace.schedule, seat, self.seats
        gain = lead(kind, after_sale(race, holder), *view) - lead(kind, race, *view)
        return self._weights["majorities"] * gain

    def races_lead(self, sketch: Sketch, seat: int) -> float:
        view = self.pace.schedule, seat, self.seats
        leads = [lead(kind, race, *view) for kind, race in sketch.races.items()]
        return self._weights["majorities"] * sum(leads)

    def tile_gain(self, sketch: Sketch, seat: int, tile: Tile) -> float:
        growth = self.growth(sketch.layouts[seat], tile.walls)
        if growth is None:
            return self.race_gain(tile.kind, sketch.races[tile.kind], seat, None)
        return growth[0] + self.race_gain(tile.kind, sketch.races[tile.kind], seat, seat)

    def reach_value(self, purse: Purse, price: int, gain: float) -> float:
        """The worth of being able to afford a tile with this gain, as `features` counts it."""
        profit, feature = gain - self._coin * price, "tile_in_reach"
        if means_of(purse).sums >> price & 1:
            profit, feature = profit + self._action, "exact_in_reach"
        return self._weights[feature] * profit if profit > 0 else 0.0

    def build(self, sketch: Sketch, seat: int, tile: Tile) -> None:
        """Roughly: as if the palace had not changed shape since its layout was taken."""
        growth = self.growth(sketch.layouts[seat], tile.walls)
        sketch.races[tile.kind] = after_sale(sketch.races[tile.kind], seat if growth else None)
        if growth is None:
            sketch.reserves[seat] += 1
            return
        sketch.grounds[seat] = Ground._make(map(add, sketch.grounds[seat], growth[1]))
