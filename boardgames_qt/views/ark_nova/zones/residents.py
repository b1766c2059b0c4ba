"""Which animals to picture in which building. The rules tie none to one, so the history tells."""

from __future__ import annotations

from collections.abc import Sequence

from boardgames_qt.bindings.sight import SeenStep
from boardgames_qt.models.ark_nova.kinds import Event, EventKind
from boardgames_qt.models.ark_nova.maps import cells_of, place_id
from boardgames_qt.models.ark_nova.state import Building, Zoo
from boardgames_qt.views.ark_nova.zones.history import events_of

_TELLING: tuple[EventKind, ...] = (
    "played",
    "moved_in",
    "spaces_taken",
    "released",
    "lifted",
    "grown",
)


class Residents:
    def __init__(self, history: Sequence[SeenStep], seat: int, zoo: Zoo) -> None:
        self._zoo = zoo
        self._places: dict[str, str] = {}  # that each animal entered last, the earliest first
        self._lifted: dict[str, str] = {}  # the kind of building that each was lifted in
        self._tanks: dict[str, list[str]] = {}  # the aquarium of each of its tokens
        for event in events_of(history, seat, *_TELLING):
            self._follow(event)
        self._settle_the_lifted()

    def of(self, building: Building) -> list[str]:
        """With an entry for each token, in a building that takes tokens."""
        edition = self._zoo.edition
        place = place_id(building.cells)
        cards = [card for card in self._places if card in self._zoo.animals]
        if building.kind in edition.aquariums:
            return [c for c in cards for tank in self._tanks.get(c, ()) if tank == building.kind]
        here = [card for card in cards if self._places[card] == place]
        if building.kind in edition.standard_sizes:
            return here[-1:]
        return [card for card in here for _ in range(edition.animals[card].spaces)]

    def guests_of(self, building: Building) -> list[str]:
        """The sea animals that entered it, and take no space."""
        animals, place = self._zoo.edition.animals, place_id(building.cells)
        here = (card for card in self._zoo.animals if self._places.get(card) == place)
        return [card for card in here if animals[card].aquarium == 0]

    def _follow(self, event: Event) -> None:
        values = event.values
        if event.kind == "spaces_taken":
            if newest := next(reversed(self._places), None):
                self._tanks.setdefault(newest, []).extend([values["kind"]] * values["n"])
        elif event.kind == "lifted":
            for card in self._within(values["place"]):
                self._lifted[card] = values["kind"]
                self._places[card] = ""
        elif event.kind == "grown":
            for card in self._within(values["place"]):
                self._places[card] = values["place"]
        else:
            card = values["card"]
            for known in (self._places, self._lifted, self._tanks):
                known.pop(card, None)
            if place := event.marks[-1] if event.kind == "moved_in" else values.get("place"):
                self._places[card] = place

    def _within(self, place: str) -> list[str]:
        cells = cells_of(place) or 0
        return [card for card, home in self._places.items() if (cells_of(home) or 0) & cells]

    def _settle_the_lifted(self) -> None:
        """Each goes to a building of its kind, and not to one that another is known to fill."""
        for card, kind in self._lifted.items():
            is_shared = kind not in self._zoo.edition.standard_sizes
            for building in self._zoo.buildings:
                place = place_id(building.cells)
                has_a_stranger = building.used and place not in self._places.values()
                if building.kind == kind and (is_shared or has_a_stranger):
                    self._places[card] = place
                    break
