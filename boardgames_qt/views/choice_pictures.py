"""How a game may show the choices of an option on the set-up page."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from boardgames_qt.models.core.setup import Option
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.table.sprite import Art


class ChoicePicture(NamedTuple):
    art: Art  # fits itself into any box
    title: Phrase
    note: Phrase


Gallery = Mapping[str, ChoicePicture]  # by choice, in the order shown
OptionPictures = Mapping[str, Gallery]  # by option


def gallery_of(option: Option, pictures: OptionPictures, chosen: Mapping[str, str]) -> Gallery:
    """A seat's own option has the table's pictures, led by the one that the table has chosen."""
    if not option.instead_of:
        return pictures[option.name]
    gallery = pictures[option.instead_of]
    shared = gallery[chosen[option.instead_of]]
    same = ChoicePicture(shared.art, option.choice_name(option.default), shared.title)
    return {option.default: same, **gallery}
