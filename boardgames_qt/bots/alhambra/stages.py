"""`expert`'s evaluation: weights learnt by self-play, which change as the bag runs out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from boardgames_qt.bots.alhambra.evaluation import Judge
from boardgames_qt.bots.alhambra.majorities import after_sale
from boardgames_qt.bots.alhambra.palace_shape import Ground
from boardgames_qt.bots.alhambra.sketch import Pace, Sketch
from boardgames_qt.bots.knots import shares_of
from boardgames_qt.bots.weights import Profile
from boardgames_qt.models.alhambra.components import TILES, Tile
from boardgames_qt.models.alhambra.palace import Layout, with_tile
from boardgames_qt.models.core.data import load_data

LEARNT_FILE = "alhambra/learnt.yaml"
KNOTS = (1.5, 5, 11, 20)  # the tiles still to come to a seat, for which the weights are given
# The collector makes another game of it, so two seats have weights of their own.
TABLES = {"two_seats": (2,), "more_seats": (3, 4, 5, 6)}

Learnt = Mapping[str, tuple[float, ...]]  # each feature's weight at each knot

# Only its walls matter to a palace's shape, so palaces built of these are often found cached.
_ANY_TILE_WITH = {tile.walls: tile.id for tile in TILES.values()}


@cache
def shipped(seats: int) -> Learnt:
    tables = load_data(LEARNT_FILE, dict[str, dict[str, tuple[float, float, float, float]]])
    return next(tables[name] for name, counts in TABLES.items() if seats in counts)


class Builder(Judge):
    """A judge who gives each tile of a playout its cell, so the next tile meets the new shape."""

    def __init__(self, profile: Profile, pace: Pace, seats: int) -> None:
        super().__init__(profile, pace, seats)
        self._extended = cache(self._best_extension)

    def _best_extension(self, layout: Layout, walls: int) -> tuple[Layout, Ground] | None:
        if (site := self.best_site(layout, walls)) is None:
            return None
        cell, ground = site
        return with_tile(layout, cell, _ANY_TILE_WITH[walls]), ground

    def build(self, sketch: Sketch, seat: int, tile: Tile) -> None:
        built = self._extended(sketch.layouts[seat], tile.walls)
        sketch.races[tile.kind] = after_sale(sketch.races[tile.kind], seat if built else None)
        if built is None:
            sketch.reserves[seat] += 1
        else:
            sketch.layouts[seat], sketch.grounds[seat] = built


class Stages:
    """A judge for each stage of the game."""

    def __init__(self, profile: Profile, learnt: Learnt) -> None:
        self._profile, self._learnt = profile, learnt
        self._judges: dict[tuple[int, int], Judge] = {}

    def judge_for(self, sketch: Sketch) -> Judge:
        stage = sketch.bag - sketch.market.count(None), len(sketch.windows)
        if stage not in self._judges:
            pace = sketch.pace()
            self._judges[stage] = Builder(self._profile_at(pace), pace, len(sketch.purses))
        return self._judges[stage]

    @property
    def sites_sought(self) -> int:
        """How often a judge has had to search a palace for what a tile would add to it."""
        return sum(judge.growth.cache_info().misses for judge in self._judges.values())

    def _profile_at(self, pace: Pace) -> Profile:
        shares = shares_of(KNOTS, pace.tiles)
        weights = {
            name: sum(weight * share for weight, share in zip(at_knots, shares, strict=True))
            for name, at_knots in self._learnt.items()
        }
        return Profile(self._profile.weights | weights, self._profile.search)
