"""The pictures on Harmonies' score pad."""

from __future__ import annotations

from boardgames_qt.models.harmonies.pad import HarmoniesPad
from boardgames_qt.views.harmonies.art.pieces import Cube
from boardgames_qt.views.harmonies.score_parts import part_picture
from boardgames_qt.views.scorer.pad_views import PadViews
from boardgames_qt.views.table.arts import Picture
from boardgames_qt.views.table.sprite import Art


def _icon(name: str) -> Art:
    return Cube(is_spirit=False) if name == "cubes" else Picture(part_picture(name))


PAD = PadViews(HarmoniesPad(), _icon)
