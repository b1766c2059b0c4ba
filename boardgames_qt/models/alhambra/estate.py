"""What one player of Alhambra has in a position, legal or not."""

from __future__ import annotations

from msgspec.structs import replace

from boardgames_qt.models.alhambra.building_rules import fault_in
from boardgames_qt.models.alhambra.components import TILES
from boardgames_qt.models.alhambra.palace import ORIGIN, Cell, Layout, palace_of
from boardgames_qt.models.core.tableau import Content, Holdings

MOST_POINTS = 1000


class Estate(Holdings, frozen=True):
    palace: Layout = ()
    reserve: tuple[str, ...] = ()
    points: int = 0  # from earlier scorings

    def content(self) -> Content:
        palace = [{"at": [x, y], "tile": tile} for x, y, tile in self.palace]
        return {"palace": palace, "reserve": list(self.reserve), "points": self.points}

    @property
    def tiles(self) -> list[str]:
        return [*(tile for _, _, tile in self.palace), *self.reserve]

    @property
    def standing(self) -> dict[Cell, str]:
        """The tiles that have a cell to themselves, no further off than a palace can reach."""
        tiles: dict[Cell, str] = {}
        for x, y, tile in self.palace:
            if (x, y) != ORIGIN and abs(x) + abs(y) <= len(TILES):
                tiles.setdefault((x, y), tile)
        return tiles

    @property
    def strays(self) -> list[str]:
        """The rest, which only a file can bring."""
        standing = set(self.standing.values())
        return [tile for _, _, tile in self.palace if tile not in standing]

    def places_for(self, tile: str) -> tuple[Cell, ...]:
        """Where it would keep a legal palace legal."""
        return () if fault_in(self.palace) else palace_of(self.palace).places_for(tile)

    def without(self, *tiles: str) -> Estate:
        palace = tuple(entry for entry in self.palace if entry[2] not in tiles)
        reserve = tuple(tile for tile in self.reserve if tile not in tiles)
        return replace(self, palace=palace, reserve=reserve)
