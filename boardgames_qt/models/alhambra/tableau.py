"""An Alhambra position, to be laid out freely."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from boardgames_qt.models.alhambra.building_rules import fault_in
from boardgames_qt.models.alhambra.components import FINAL_SCORING, TILES
from boardgames_qt.models.alhambra.palace import ORIGIN, Cell, Layout, palace_of, with_tile
from boardgames_qt.models.alhambra.position import read_tile
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE, State
from boardgames_qt.models.core.tableau import Content, Holdings, Tableau, given, listed, name_in
from boardgames_qt.models.core.yaml_tree import Node

MOST_POINTS = 1000
Place = Cell | str  # a cell, RESERVE, COLLECTOR_PLACE, BOX or ASTRAY
BOX, ASTRAY = "box", "astray"


class Estate(Holdings, frozen=True):
    palace: Layout = ()
    reserve: tuple[str, ...] = ()
    points: int = 0  # from earlier scorings

    def content(self) -> Content:
        palace = [{"at": [x, y], "tile": tile} for x, y, tile in self.palace]
        return {"palace": palace, "reserve": list(self.reserve), "points": self.points}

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


def _read_estate(node: Node) -> Estate:
    fields, palace = given(node), []
    for entry in map(given, listed(fields.get("palace"))):
        x, y = (number.integer(-(10**18), 10**18) for number in entry["at"].items())
        palace.append((x, y, read_tile(entry["tile"])))
    reserve = tuple(map(read_tile, listed(fields.get("reserve"))))
    points = fields["points"].integer(0, MOST_POINTS) if "points" in fields else 0
    return Estate(name_in(fields), tuple(sorted(palace)), reserve, points)


class AlhambraTableau(Tableau[Estate], frozen=True):
    game: ClassVar[str] = "alhambra"
    scoring: int = FINAL_SCORING
    neutral: tuple[str, ...] = ()  # kept, but out of play, while there are not two players

    @classmethod
    def read(cls, root: Node) -> AlhambraTableau:
        fields = given(root)
        return cls(
            tuple(map(_read_estate, listed(fields.get("players")))),
            fields["scoring"].integer(1, FINAL_SCORING) if "scoring" in fields else FINAL_SCORING,
            tuple(map(read_tile, listed(fields.get("neutral")))),
        )

    @classmethod
    def of_view(cls, view: State, names: Sequence[str]) -> AlhambraTableau:
        """Set for the next scoring, or once the game is over for the last."""
        earlier = [scoring for scoring in view.scorings if scoring.number != FINAL_SCORING]
        players = (
            Estate(name, view.palaces[s], view.reserves[s], sum(e.total(s) for e in earlier))
            for s, name in enumerate(names)
        )
        is_ending = view.phase in ("leftover", "over")
        return cls(
            tuple(players), FINAL_SCORING if is_ending else len(earlier) + 1, view.collector or ()
        )

    @property
    def has_collector(self) -> bool:
        return len(self.players) == 2

    def newcomer(self) -> Estate:
        return Estate()

    def shared_content(self) -> Content:
        neutral = list(self.neutral) if self.has_collector else []
        return {"scoring": self.scoring, "neutral": neutral}

    def scorable(self) -> AlhambraTableau:
        return self.seating([player.without(*player.strays) for player in self.players])

    def holders(self) -> dict[str, int | None]:
        """The seat that has each tile; None is the collector."""
        held: dict[str, int | None] = dict.fromkeys(self.neutral if self.has_collector else ())
        for seat, player in enumerate(self.players):
            held |= dict.fromkeys([*(tile for _, _, tile in player.palace), *player.reserve], seat)
        return held

    def moved(self, seat: int, tile: str, source: Place, place: Place) -> AlhambraTableau:
        """A tile from the box leaves whoever had it. One that it lands on takes its old place."""
        if source == place:
            return self
        after = self._lifted(seat, tile, source)
        if isinstance(place, tuple) and (displaced := after.players[seat].standing.get(place)):
            after = after._lifted(seat, displaced, place)._laid(seat, displaced, source)
        return after._laid(seat, tile, place)

    def _lifted(self, seat: int, tile: str, source: Place) -> AlhambraTableau:
        after = self
        if source in (BOX, COLLECTOR_PLACE):
            after = replace(self, neutral=tuple(other for other in self.neutral if other != tile))
        if source == BOX:
            return after.seating([player.without(tile) for player in self.players])
        return after.with_player(seat, self.players[seat].without(tile))

    def _laid(self, seat: int, tile: str, place: Place) -> AlhambraTableau:
        player = self.players[seat]
        if isinstance(place, tuple):
            player = replace(player, palace=with_tile(player.palace, place, tile))
        elif place == RESERVE:
            player = replace(player, reserve=(*player.reserve, tile))
        elif place == COLLECTOR_PLACE and tile not in self.neutral:
            return replace(self, neutral=(*self.neutral, tile))
        return self.with_player(seat, player)


TABLEAU = AlhambraTableau
