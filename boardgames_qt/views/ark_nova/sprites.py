"""Sprites that several regions make alike, and the heights that they lie at."""

from collections.abc import Iterator
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova import effect_icons
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.ark_nova.ids import PARTNER_ZOOS, suffix
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.looks import AnyLook, Look, as_look
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import MapGeometry, building_outline, turns_of
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.ark_nova.art.inhabited import Inhabited, Shared, Stocked
from boardgames_qt.views.ark_nova.art.pieces import (
    PartnerZoo,
    PlayerToken,
    UniversityTile,
    Worker,
    partner_zoo_tip,
    university_tip,
)
from boardgames_qt.views.ark_nova.art.style import PALETTE, SUNLIT
from boardgames_qt.views.ark_nova.zones.zoos import Built
from boardgames_qt.views.table import overlays
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Art, Outline, Sprite
from boardgames_qt.views.table.sprite_ids import own
from boardgames_qt.views.table.text import Align
from boardgames_qt.views.table.theme import GOOD

Z_PRINT = 2.0
Z_PIECE = 10.0
Z_CARD = 20.0
BLANK = Art()
DISC: Outline = tuple((0.5 + cos(n * pi / 8) / 2, 0.5 + sin(n * pi / 8) / 2) for n in range(16))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def words(
    id_: str,
    text: str,
    rect: QRectF,
    size: int = 12,
    colour: str = PALETTE.faint_ink,
    align: Align = "centre",
    *,
    bold: bool = False,
    z: float = Z_PRINT,
) -> Sprite:
    return Sprite(id_, Label(text, size, colour, align, bold, wrap=True), rect, z)


def invitation(sprite: Sprite, on_grass: bool = False) -> Sprite:
    """The light round a piece that can be used now."""
    if on_grass:
        halo = overlays.halo_round(sprite, SUNLIT, wash=0.4, reach=5)
    else:
        halo = overlays.halo_round(sprite, GOOD, reach=3)
    halo.id, halo.glides = f"usable:{sprite.id}", sprite.glides
    return halo


def effect_badge(effect: Effect, size: int, edition: Edition) -> Icon:
    return Icon(effect_icons.effect_icon(effect, edition), size if effect.do == "gain" else "")


def worker_sprite(look: Look, number: int, rect: QRectF) -> Sprite:
    return Sprite(own(look.seat, f"worker:{number}"), Worker(look), rect, Z_PIECE, glides=True)


def tile_sprite(tr: Translator, tile: str, rect: QRectF, edition: Edition) -> Sprite:
    name = suffix(tile)
    if tile in PARTNER_ZOOS:
        return Sprite(tile, PartnerZoo(name), rect, Z_PIECE, tip=partner_zoo_tip(tr, name))
    return Sprite(
        tile, UniversityTile(name, edition), rect, Z_PIECE, tip=university_tip(tr, name, edition)
    )


def building_sprite(look: AnyLook, built: Built, geometry: MapGeometry, edition: Edition) -> Sprite:
    kind = built.building.kind
    used = built.building.used
    turns = turns_of(kind, built.building.cells, edition)
    if kind in edition.aquariums:
        animals = built.lodgers, built.guests
        art: Building = Stocked(kind, turns, False, used, look, edition, *animals)
    elif edition.buildings[kind].group == "special":
        art = Shared(kind, turns, False, used, look, edition, built.lodgers)
    elif used and built.resident:
        art = Inhabited(kind, turns, occupied=True, edition=edition, card=built.resident)
    else:
        art = Building(kind, turns, bool(used), 0, look, edition)
    rect = geometry.cells_rect(built.building.cells)
    outline = building_outline(kind, turns, edition)
    return Sprite(
        own(as_look(look).seat, built.id), art, rect, Z_PIECE, glides=True, outline=outline
    )


def track_markers(
    tr: Narrator, track: str, centres: list[QPointF], tips: list[str], front: int, side: float
) -> Iterator[Sprite]:
    """Every seat's marker on a track. Those on one space fan out, the seat in front on top."""
    for seat, (centre, tip) in enumerate(zip(centres, tips, strict=True)):
        together = [other for other, spot in enumerate(centres) if spot == centre]
        shift = (together.index(seat) - (len(together) - 1) / 2) * side * 0.42
        yield Sprite(
            own(seat, f"marker:{track}"),
            PlayerToken(tr.looks[seat]),
            around(centre + QPointF(shift, 0), side),
            Z_PIECE + 1 if seat == front else Z_PIECE,
            glides=True,
            outline=DISC,
            tip=tip,
        )
