"""A piece in the hand, as a screen reader meets it: its places, and what each would bring."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.table.access.reading import Item, numbered, speech_of
from boardgames_qt.views.table.carry import Target
from boardgames_qt.views.table.pointer import Pointer
from boardgames_qt.views.table.speech import repeats, sentences, without_repeats
from boardgames_qt.views.table.sprite import Art, Sprite

PLACE = "place:"  # begins the id of a target's item
_ALIKE = 0.6  # the share of their joint area in which two rectangles must agree


def targets_in_reach(pointer: Pointer) -> list[Target]:
    """The one aimed at may fit only as the carry itself has turned the piece."""
    targets = list(pointer.carry.targets) if pointer.carry else []
    if isinstance(pointer.aimed, Target) and pointer.aimed not in targets:
        targets.append(pointer.aimed)
    return targets


def place_items(
    targets: Sequence[Target], pointer: Pointer, table: Sequence[Item], tr: Narrator
) -> list[Item]:
    """The carried piece's targets, and last the way to put it back."""
    part = tr("spoken.part.places")
    items = []
    for target in targets:
        drop = partial(pointer.drop_on, target)
        sprite = Sprite(PLACE + target.id, Art(), target.rect, click=drop)
        items.append(Item(sprite, part, _name_of(target, table, tr)))
    put_back = Sprite("put_back", Art(), QRectF(0, 0, 1, 1), click=pointer.cancel)
    return [*numbered(items, tr), Item(put_back, part, tr("spoken.put_back"))]


def _name_of(target: Target, table: Sequence[Item], tr: Narrator) -> str:
    """Its own name, or that of the thing in its place, or that of the part that it lies in."""
    if target.row is not None:
        return target.row.name(tr)
    things = [item for item in table if item.sprite.row or item.sprite.is_pointable]
    alike = max(things, key=lambda item: _agreement(item.sprite.rect, target.rect))
    if _agreement(alike.sprite.rect, target.rect) >= _ALIKE:
        return alike.name
    middle = target.rect.center()
    return min(table, key=lambda item: (item.sprite.rect.center() - middle).manhattanLength()).part


def _agreement(one: QRectF, other: QRectF) -> float:
    shared = one.intersected(other)
    whole = one.united(other)
    return shared.width() * shared.height() / max(whole.width() * whole.height(), 1)


def preview_words(preview: Sequence[Sprite], piece: str, tr: Narrator) -> str:
    """All but the ghost, which is only the piece again."""
    spoken = (sprite for sprite in preview if sprite.id != "ghost" and not sprite.silent)
    names = without_repeats(speech_of(sprite, tr).name for sprite in spoken)
    return sentences(name for name in names if not repeats(name, piece))
