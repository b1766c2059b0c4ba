"""A hint's moves, shown on the table as ghosts of their pieces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.maps import mask_named
from boardgames_qt.models.ark_nova.state import Building
from boardgames_qt.views.ark_nova.art.pieces import PlayerToken, Worker
from boardgames_qt.views.ark_nova.art.small_card import SmallCard
from boardgames_qt.views.ark_nova.card_sprites import ASPECT
from boardgames_qt.views.ark_nova.furniture import BLANK, Z_CARD, own
from boardgames_qt.views.ark_nova.zones import Built
from boardgames_qt.views.ark_nova.zoo_board import building_sprite
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Art, Sprite

if TYPE_CHECKING:
    from boardgames_qt.views.ark_nova.table import ArkNovaTable

_OPACITY, _Z = 0.75, Z_CARD + 5


def ghosts(
    table: ArkNovaTable, moves: Sequence[Move], sprites: Sequence[Sprite]
) -> Iterator[Sprite]:
    """A piece with no place to go is only outlined. One behind another tab is left out."""
    seat, shown = table.session.seat, {sprite.id: sprite for sprite in sprites}

    def find(name: str) -> Sprite | None:
        return next(filter(None, map(shown.get, (own(seat, name), f"offer:{name}", name))), None)

    for index, move in enumerate(moves):
        id_, piece, place = f"advised:{index}", find(move.piece), find(move.place)
        if move.kind == "build":
            row = Built(move.place, Building(move.piece, mask_named(move.place.split("+"))))
            built = building_sprite(table, seat, row, table.home.map)
            yield Sprite(id_, built.art, built.rect, _Z, _OPACITY, outline=built.outline)
        elif place is not None and (landing := _landing(table, move)):
            art, width, height = landing
            yield Sprite(id_, art, around(place.rect.center(), width, height), _Z, _OPACITY)
        if piece is not None and move.kind != "build":
            yield Sprite(f"{id_}:piece", BLANK, piece.rect, piece.z + 0.05, outline=piece.outline)


def _landing(table: ArkNovaTable, move: Move) -> tuple[Art, float, float] | None:
    seat = table.session.seat
    if move.kind == "play":
        view = table.session.view
        face = SmallCard(move.piece, table.tr_.language, solo=view.solo, head_start=view.head_start)
        return face, 44, 44 / ASPECT
    return {"support": (PlayerToken(seat), 26, 26), "task": (Worker(seat), 32, 40)}.get(move.kind)
