"""A finished game of Ark Nova: the zoos, and what each end effect added."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.models.ark_nova.scoring import final_score
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.tableau import ArkNovaTableau
from boardgames_qt.models.core.language import signed
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import MapGeometry, turns_of
from boardgames_qt.views.ark_nova.art.icons import ICON_NAMES, Icon
from boardgames_qt.views.ark_nova.art.style import CLOTH
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.ark_nova.sprites import Z_PIECE, building_sprite
from boardgames_qt.views.ark_nova.zones.zoos import buildings
from boardgames_qt.views.records.showcase import Detail, Showcase
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.sprite import Art, Sprite


def _map_in(area: QRectF) -> MapGeometry:
    return MapGeometry(inset(area, area.height() / 50))  # the ground's rim lies outside it


def _challenge_figures(final: Sight[State]) -> dict[str, int]:
    """Of all its games, though the table holds only the last."""
    events = [event for step in final.history for event in step.events]
    kinds = Counter(event.kind for event in events)
    played = {event.values["card"] for event in events if event.kind == "played"}
    edition = final.view.edition
    return {
        "breaks": kinds["break"],
        "animals": len(played & edition.animals.keys()) - kinds["released"],
        "sponsors": len(played & edition.sponsors.keys()) - kinds["sent_away"],
        "projects": kinds["supported"],
    }


class ArkNovaShowcase(Showcase[State, ArkNovaTableau]):
    cloth = CLOTH
    subtracted_parts = ("target",)

    def board(self, final: Sight[State], seat: int, area: QRectF) -> Iterator[Sprite]:
        zoo = final.view.zoos[seat]
        if not zoo.has_map:  # somebody resigned during the draft
            return
        geometry = _map_in(area)
        yield Sprite("ground", ZooGround(zoo.map, final.view.edition), geometry.rect)
        for built in buildings(final, seat):
            yield building_sprite(seat, built, geometry, final.view.edition)

    def laid_board(self, tableau: ArkNovaTableau, seat: int, area: QRectF) -> Iterator[Sprite]:
        park = tableau.players[seat]
        geometry = _map_in(area)
        yield Sprite("ground", ZooGround(park.map, park.edition), geometry.rect)
        for number, laid in enumerate(park.buildings):
            if laid.mask:
                turns = turns_of(laid.kind, laid.mask, park.edition)
                art = Building(laid.kind, turns, laid.occupied, edition=park.edition)
                yield Sprite(f"building:{number}", art, geometry.cells_rect(laid.mask), Z_PIECE)

    def part_icon(self, part: str) -> Art:
        return Icon(part if part in ICON_NAMES else "end")

    def figures(self, final: Sight[State], seat: int) -> dict[str, int]:
        if final.view.challenge:
            return _challenge_figures(final)
        zoo = final.view.zoos[seat]
        return {
            "breaks": final.view.breaks,
            "animals": len(zoo.animals),
            "sponsors": len(zoo.sponsors),
            "projects": len(zoo.opened),
        }

    def details(self, view: State, seat: int, part: str, tr: Narrator) -> list[Detail]:
        gains = final_score(view, seat).gains if view.phase == "over" else []
        return [
            Detail(Icon(gain.resource), tr.piece(gain.source), signed(gain.amount))
            for gain in gains
            if gain.resource == part and gain.amount
        ]
