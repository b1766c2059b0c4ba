"""How a game may show the choices of an option on the set-up page."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.table.sprite import Art


class ChoicePicture(NamedTuple):
    art: Art  # fits itself into any box
    title: Phrase
    note: Phrase


# By option, then by choice in the order of its gallery. A seat's own option uses the table's.
OptionPictures = Mapping[str, Mapping[str, ChoicePicture]]
