"""What a player plans by: the score if the game ended now, and the discards that they saw."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova.projection import Projection, projection, public_total
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.zones.cards import Card


class Projected(WordedRow, frozen=True):
    """Only the viewer has a row, and only while the game runs."""

    appeal: int  # on the tracks
    conservation: int
    projection: Projection

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.projection.figure", total=self.projection.final.total)


class RivalProjected(WordedRow, frozen=True):
    """With the end effects of the rival's sponsors, but none of their final scoring cards."""

    seat: int
    total: int

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.projection.rival", seat=self.seat, total=self.total)


def projected(sight: Sight[State], seat: int) -> Iterator[Projected]:
    zoo = sight.view.zoos[seat]
    is_running = not sight.is_over and sight.view.phase != "between"
    if seat == sight.viewer and is_running and zoo.has_map:
        yield Projected("projected", zoo.appeal, zoo.conservation, projection(sight.view, seat))


def rivals_projected(sight: Sight[State]) -> Iterator[RivalProjected]:
    for seat in () if sight.is_over else sight.view.seats_from(sight.seat)[1:]:
        yield RivalProjected(str(seat), seat, public_total(sight.view, seat))


def seen_discards(sight: Sight[State]) -> list[Card]:
    return [Card(card) for card in sight.view.discards if card in sight.view.edition.cards]
