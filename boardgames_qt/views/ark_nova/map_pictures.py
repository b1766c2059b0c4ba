"""The maps as the set-up page offers them."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.card_text import building_name, map_name, map_text
from boardgames_qt.models.ark_nova.editions import DRAFT, latest_edition
from boardgames_qt.models.ark_nova.maps import MAPS_OFFERED, ZooMap
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.ark_nova.art.buildings import Building
from boardgames_qt.views.ark_nova.art.geometry import MapGeometry, turns_of
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from boardgames_qt.views.choice_pictures import ChoicePicture, OptionPictures
from boardgames_qt.views.table.layout import inset
from boardgames_qt.views.table.paint import in_units
from boardgames_qt.views.table.sprite import Art

_EDITION = latest_edition()
_UNITS = 460  # across a map, so that lines and shadows shrink with it


def _paint_at(painter: QPainter, art: Art, rect: QRectF) -> None:
    painter.save()
    painter.translate(rect.topLeft())
    art.paint(painter, QRectF(0, 0, rect.width(), rect.height()))
    painter.restore()


class MapPicture(Art, frozen=True):
    """A map with the buildings that stand on it from the start."""

    map_id: str

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with in_units(painter, box, _UNITS) as sheet:
            geometry = MapGeometry(inset(sheet, 10))
            _paint_at(painter, ZooGround(self.map_id, _EDITION), geometry.rect)
            for kind, cells in _EDITION.maps[self.map_id].buildings.items():
                building = Building(kind, turns_of(kind, cells, _EDITION), edition=_EDITION)
                _paint_at(painter, building, geometry.cells_rect(cells))


class DraftPicture(Art, frozen=True):
    """One map lying over another."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        lower, upper = _EDITION.draft_maps[:2]
        across, down = box.width() * 0.3, box.height() * 0.3
        MapPicture(lower).paint(painter, box.adjusted(0, 0, -across, -down))
        MapPicture(upper).paint(painter, box.adjusted(across, down, 0, 0))


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"options.map.picture.{key}", values)


def _picture_of(zoo_map: ZooMap) -> ChoicePicture:
    title = map_name(zoo_map.id)
    if zoo_map.advanced:
        title = _say("title", id=zoo_map.id, name=map_name(zoo_map.id.removesuffix("a")))
    standing = list(map(building_name, zoo_map.buildings))
    plain = _say("standing", buildings=standing) if standing else _say("no_power")
    return ChoicePicture(MapPicture(zoo_map.id), title, map_text(zoo_map) or plain)


def option_pictures() -> OptionPictures:
    draft = ChoicePicture(
        DraftPicture(), Phrase(f"options.map.choice.{DRAFT}"), _say("draft", n=MAPS_OFFERED)
    )
    maps = {map_id: _picture_of(zoo_map) for map_id, zoo_map in _EDITION.maps.items()}
    return {"map": {DRAFT: draft, **maps}}
