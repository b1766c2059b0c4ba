"""The buildings to choose from."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova.park import Laid, Park
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import (
    building_rect,
)
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.scorer.roles import Wording
from boardgames_qt.views.table.arts import Label
from boardgames_qt.views.table.carry import Carry
from boardgames_qt.views.table.layout import REST, around, fitted, grid, inset, rows
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Sprite

_ACROSS, _HEADING, _LARGEST_RADIUS = 5, 20, 24
_SHELVES = {  # and the groups of buildings on each
    "occupied": ("standard",),
    "empty": ("standard",),
    "other": ("kiosk", "pavilion", "special"),
    "unique": ("unique",),
}


def building_box(
    scorer: Wording, park: Park, carry: Callable[[str, Laid], Carry], area: QRectF
) -> Iterator[Sprite]:
    """`carry` takes a sprite's id and its building."""
    edition = park.edition
    shelves = {
        shelf: [kind.id for kind in edition.buildings.values() if kind.group in groups]
        for shelf, groups in _SHELVES.items()
    }
    downs = {shelf: ceil(len(kinds) / _ACROSS) for shelf, kinds in shelves.items()}
    line = (area.height() - _HEADING * len(downs)) / sum(downs.values())
    rooms = rows(area, [_HEADING + line * down for down in downs.values()])
    for (shelf, kinds), room in zip(shelves.items(), rooms, strict=True):
        title, body = rows(room, [_HEADING, REST])
        heading = Label(scorer.words(f"shelf.{shelf}"), 13, PALETTE.faint_ink, "left")
        yield Sprite(f"shelf:{shelf}", heading, inset(title, 2, 0, 0), 1)
        for kind, spot in zip(kinds, grid(body, _ACROSS, downs[shelf]), strict=False):
            if sponsor := edition.sponsor_of.get(kind):
                spot, foot = rows(spot, [REST, _HEADING])
                number = Label(sponsor, 12, PALETTE.faint_ink)
                yield Sprite(f"box:{kind}:number", number, foot.translated(0, -6), 1, silent=True)
            building = Laid(kind, (), shelf == "occupied", edition.id)
            sprite = _spare(scorer, park, building, inset(spot, 3))
            sprite.grab = partial(carry, sprite.id, building)
            yield sprite


def _spare(scorer: Wording, park: Park, building: Laid, spot: QRectF) -> Sprite:
    kind = building.kind
    sponsor = park.edition.sponsor_of.get(kind)
    shape = building_rect(kind, 0, _LARGEST_RADIUS, park.edition)
    room = around(spot.center(), min(spot.width(), shape.width()), spot.height())
    is_built = sponsor and any(standing.kind == kind for standing in park.buildings)
    return Sprite(
        f"box:{kind}:occupied" if building.occupied else f"box:{kind}",
        Building(kind, 0, building.occupied, edition=park.edition),
        fitted(room, shape.width() / shape.height()),
        2,
        opacity=0.3 if is_built else 1,
        tip=scorer.words("spare_tip", kind=sponsor or kind),
        row=said("spoken.ark_nova.occupied", kind=kind) if building.occupied else WordedRow(kind),
    )
