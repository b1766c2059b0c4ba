"""The pictures on Alhambra's score pad."""

from __future__ import annotations

from boardgames_qt.models.alhambra.pad import EARLIER, AlhambraPad
from boardgames_qt.views.alhambra.art import PartIcon
from boardgames_qt.views.scorer.pad_views import PadViews
from boardgames_qt.views.table.arts import Picture
from boardgames_qt.views.table.sprite import Art


def _icon(name: str) -> Art:
    return Picture("icons/log.svg") if name == EARLIER else PartIcon(name)


PAD = PadViews(AlhambraPad(), _icon)
