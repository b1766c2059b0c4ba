"""A hint's moves, shown on the table as ghosts of their pieces."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from boardgames_qt.models.ark_nova.kinds import Move
from boardgames_qt.models.ark_nova.maps import mask_named
from boardgames_qt.models.ark_nova.state import Building
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.art.pieces import PlayerToken, Worker
from boardgames_qt.views.ark_nova.art.style import ASPECT
from boardgames_qt.views.ark_nova.card_faces import Printing
from boardgames_qt.views.ark_nova.places import Places
from boardgames_qt.views.ark_nova.sprites import BLANK, Z_CARD, building_sprite
from boardgames_qt.views.ark_nova.zones.zoos import Built
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.sprite_ids import own

_OPACITY = 0.75
_Z = Z_CARD + 5


def ghosts(
    moves: Sequence[Move], seat: int, places: Places, printing: Printing, tr: Narrator
) -> Iterator[Sprite]:
    """A piece with no place to go is only outlined. One behind another tab is left out."""

    def find(name: str) -> Sprite | None:
        ids = own(seat, name), f"offer:{name}", name
        return next(filter(None, map(places.sprites.get, ids)), None)

    for index, move in enumerate(moves):
        id_ = f"advised:{index}"
        if move.kind == "build":
            row = Built(move.place, Building(move.piece, mask_named(move.place.split("+"))))
            built = building_sprite(tr.looks[seat], row, places.zoo.map, printing.edition)
            yield Sprite(id_, built.art, built.rect, _Z, _OPACITY, outline=built.outline)
            continue
        if (place := find(move.place)) and (landing := _landing(move, seat, printing, tr)):
            art, width, height = landing
            yield Sprite(id_, art, around(place.rect.center(), width, height), _Z, _OPACITY)
        if piece := find(move.piece):
            yield Sprite(f"{id_}:piece", BLANK, piece.rect, piece.z + 0.05, outline=piece.outline)


def _landing(
    move: Move, seat: int, printing: Printing, tr: Narrator
) -> tuple[Art, float, float] | None:
    if move.kind == "play":
        return printing.small(tr, move.piece), 44, 44 / ASPECT
    if move.kind == "support":
        return PlayerToken(tr.looks[seat]), 26, 26
    return (Worker(tr.looks[seat]), 32, 40) if move.kind == "task" else None
