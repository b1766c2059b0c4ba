"""An Ark Nova position, to be laid out freely."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import latest_edition
from boardgames_qt.models.ark_nova.ids import university_id
from boardgames_qt.models.ark_nova.park import Laid, Park
from boardgames_qt.models.ark_nova.position import ArkNovaPosition, faults_in
from boardgames_qt.models.ark_nova.position_file import read_parks
from boardgames_qt.models.ark_nova.scoring import EndGain, final_score
from boardgames_qt.models.ark_nova.state import Posted, State
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import held_twice
from boardgames_qt.models.core.tableau import Content, Tableau
from boardgames_qt.models.core.values import Phrase


def _cards_claimed(park: Park) -> list[str]:
    """A unique building stands for its sponsor, whether or not the card is listed."""
    sponsors = (park.edition.sponsor_of.get(building.kind) for building in park.buildings)
    tiles = map(university_id, park.universities)
    singles = (tile for tile in tiles if tile in park.edition.animal_universities)
    return [*park.cards, *filter(None, sponsors), *singles]


class ArkNovaTableau(Tableau[Park], frozen=True):
    game: ClassVar[str] = "ark_nova"

    @classmethod
    def read(cls, root: Node) -> ArkNovaTableau:
        return cls(read_parks(root))

    @classmethod
    def of_view(cls, view: State, names: Sequence[str]) -> ArkNovaTableau:
        parks = []
        for seat, park in enumerate(map(Park.of_zoo, view.zoos, names)):
            supported = (posted.card for posted in view.base_projects if seat in posted.levels)
            parks.append(replace(park, base_projects_supported=tuple(supported)))
        return cls(tuple(parks))

    @property
    def edition(self) -> Edition:
        return self.players[0].edition if self.players else latest_edition()

    def shared_content(self) -> Content:
        return dict.fromkeys(self.edition.options, True)

    def position(self) -> ArkNovaPosition:
        zoos = [park.as_zoo() for park in self.players]
        faults = [(s, fault) for s, park in enumerate(self.players) for fault in faults_in(park)]
        return ArkNovaPosition(self.names(), zoos, faults, self._base_projects())

    def _base_projects(self) -> list[Posted]:
        """A position does not say on which level a token lies."""
        supporters = defaultdict(list)
        for seat, park in enumerate(self.players):
            for card in park.base_projects_supported:
                supporters[card].append(seat)
        return [Posted(card, tuple(seats)) for card, seats in supporters.items()]

    def in_edition(self, edition: Edition) -> ArkNovaTableau:
        return self.seating([park.in_edition(edition) for park in self.players])

    def emptied(self) -> ArkNovaTableau:
        return super().emptied().in_edition(self.edition)

    def doubts(self) -> list[Phrase]:
        return [*held_twice(map(_cards_claimed, self.players)), *self._special_enclosure_doubts()]

    def _special_enclosure_doubts(self) -> Iterator[Phrase]:
        for seat, park in enumerate(self.players):
            for kind, count in Counter(building.kind for building in park.buildings).items():
                if count > 1 and self.edition.buildings[kind].group == "special":
                    yield Phrase("ark_nova.doubt.special_twice", {"seat": seat, "piece": kind})

    def newcomer(self) -> Park:
        return Park.empty(self.edition)

    def holders(self) -> dict[str, int]:
        return {card: seat for seat, park in enumerate(self.players) for card in park.cards}

    def dealt(self, seat: int, card: str) -> ArkNovaTableau:
        """The card leaves whoever had it."""
        return self.seating(
            [
                park if (card in park.cards) == (s == seat) else park.toggled("cards", card)
                for s, park in enumerate(self.players)
            ]
        )

    def built(self, seat: int, building: Laid) -> ArkNovaTableau:
        """A unique building moves if the zoo has it already, and brings its sponsor along."""
        park = self.players[seat]
        sponsor = self.edition.sponsor_of.get(building.kind)
        others = (b for b in park.buildings if not sponsor or b.kind != building.kind)
        after = self.with_player(seat, replace(park, buildings=(*others, building)))
        return after.dealt(seat, sponsor) if sponsor else after

    def end_gains(self, seat: int) -> list[EndGain]:
        return final_score(self.position().state, seat).gains


TABLEAU = ArkNovaTableau
