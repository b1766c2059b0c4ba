"""An Alhambra position, to be laid out freely."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from boardgames_qt.models.alhambra.components import FINAL_SCORING
from boardgames_qt.models.alhambra.estate import Estate
from boardgames_qt.models.alhambra.palace import Cell, with_tile
from boardgames_qt.models.alhambra.position import AlhambraPosition
from boardgames_qt.models.alhambra.position_file import read_table
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE, State
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import held_twice
from boardgames_qt.models.core.tableau import Content, Tableau
from boardgames_qt.models.core.values import Phrase

Place = Cell | str  # a cell, RESERVE, COLLECTOR_PLACE, BOX or ASTRAY
BOX, ASTRAY = "box", "astray"


class AlhambraTableau(Tableau[Estate], frozen=True):
    game: ClassVar[str] = "alhambra"
    scoring: int = FINAL_SCORING
    neutral: tuple[str, ...] = ()  # kept, but out of play, while there are not two players

    @classmethod
    def read(cls, root: Node) -> AlhambraTableau:
        return cls(*read_table(root))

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

    @property
    def collected(self) -> tuple[str, ...]:
        """The collector's tiles, if he plays."""
        return self.neutral if self.has_collector else ()

    def position(self) -> AlhambraPosition:
        named = [replace(p, name=name) for p, name in zip(self.players, self.names(), strict=True)]
        return AlhambraPosition(named, self.scoring, self.collected or None)

    def is_entered(self, seat: int) -> bool:
        return bool(self.players[seat].palace)

    def doubts(self) -> list[Phrase]:
        also_collected = [
            Phrase("alhambra.doubt.also_collected", {"seat": seat, "piece": tile})
            for seat, player in enumerate(self.players)
            for tile in player.tiles
            if tile in self.collected
        ]
        return [*held_twice(player.tiles for player in self.players), *also_collected]

    def newcomer(self) -> Estate:
        return Estate()

    def shared_content(self) -> Content:
        return {"scoring": self.scoring, "neutral": list(self.collected)}

    def scorable(self) -> AlhambraTableau:
        return self.seating([player.without(*player.strays) for player in self.players])

    def holders(self) -> dict[str, int | None]:
        """The seat that has each tile; None is the collector."""
        held: dict[str, int | None] = dict.fromkeys(self.collected)
        for seat, player in enumerate(self.players):
            held |= dict.fromkeys(player.tiles, seat)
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
