"""What a game gives to have a score pad."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import Struct

from boardgames_qt.models.core.pad import AnyPad
from boardgames_qt.views.table.sprite import Art


class PadViews(Struct, frozen=True):
    pad: AnyPad
    icon: Callable[[str], Art]  # for the name that a row gives
