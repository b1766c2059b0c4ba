"""Sprites as a screen reader meets them: named items, in the named parts of a table."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.views.table.arts import ButtonFace, Label, Panel
from boardgames_qt.views.table.speech import (
    Speech,
    has_words,
    repeats,
    sentences,
    without_repeats,
)
from boardgames_qt.views.table.sprite import Sprite
from boardgames_qt.views.table.transcript import speech_of_art

_SAME_LINE = 4  # table units between the middles of two texts


class Item(Struct):
    """One stop for the keyboard."""

    sprite: Sprite
    part: str
    name: str
    description: str = ""

    @property
    def id(self) -> str:
        return self.sprite.id

    @property
    def is_main(self) -> bool:
        art = self.sprite.art
        return isinstance(art, ButtonFace) and art.primary

    @property
    def in_full(self) -> str:
        return sentences([self.name, self.description])


class Reading:
    """A region that was not arranged gives the same sprites, and so is not worded again."""

    def __init__(self, is_available: Callable[[Sprite], bool]) -> None:
        self._is_available = is_available
        self._known: dict[str, tuple[list[Sprite], list[Item]]] = {}
        self._tr: Narrator | None = None

    def of(self, sprites: Iterable[Sprite], tr: Narrator) -> list[Item]:
        """Part by part, and within a part as the table listed them."""
        before = self._known if tr is self._tr else {}
        self._tr = tr
        self._known = {}
        for part, members in _parts(_in_sight(list(sprites)), tr).items():
            old_members, items = before.get(part, ([], []))
            if list(map(id, members)) != list(map(id, old_members)):
                items = numbered(_items_of(part, members, tr), tr)
            self._known[part] = members, items
        return [self._as_now(item, tr) for _, items in self._known.values() for item in items]

    def _as_now(self, item: Item, tr: Narrator) -> Item:
        if not (item.sprite.is_operable and self._is_available(item.sprite)):
            return item
        return replace(item, description=sentences([tr("spoken.available"), item.description]))


def speech_of(sprite: Sprite, tr: Narrator, captions: Sequence[Sprite] = ()) -> Speech:
    """From its picture and its row, then from what is written over it, and last from its tip."""
    speeches = [speech for one in (sprite, *captions) for speech in _speeches(one, tr)]
    names = without_repeats(speech.name for speech in speeches)
    tip = sprite.tip.splitlines()
    if tip and not any(map(has_words, names)):
        title, _, tip[0] = tip[0].partition(". ")
        names = without_repeats([title.removesuffix("."), *names])
    name = ", ".join(names)
    details = [line for speech in speeches for line in speech.description.splitlines()]
    if sprite.zoom is not None and sprite.row is None and (enlarged := sprite.zoom[0].spoken(tr)):
        details += [enlarged.name, *enlarged.description.splitlines()]
    details = [line for line in without_repeats([*details, *tip]) if not repeats(line, name)]
    return Speech(name, "\n".join(details))


def _speeches(sprite: Sprite, tr: Narrator) -> Iterator[Speech]:
    pictured = speech_of_art(sprite.art, sprite.rect.size(), tr)
    yield Speech(pictured.name)
    if sprite.row is not None:
        yield Speech(sprite.row.name(tr), sprite.row.description(tr))
    yield Speech(description=pictured.description)


def lies_on(sprite: Sprite, ground: Sprite) -> bool:
    return sprite.z >= ground.z and ground.rect.contains(sprite.rect.center())


def _in_sight(sprites: list[Sprite]) -> Iterator[Sprite]:
    covers = [sprite for sprite in sprites if sprite.solid]
    for sprite in sprites:
        is_covered = any(c.z > sprite.z and c.rect.contains(sprite.rect.center()) for c in covers)
        is_greyed = isinstance(sprite.art, ButtonFace) and not sprite.is_operable
        if not (sprite.silent or is_covered or is_greyed):
            yield sprite


def _parts(sprites: Iterable[Sprite], tr: Narrator) -> dict[str, list[Sprite]]:
    """A sprite is in its region's part, or else in that of the panel beneath it."""
    sprites = list(sprites)
    titles = [(s, s.art.title) for s in sprites if isinstance(s.art, Panel) and s.art.title]
    titles += [(s, s.heading) for s in sprites if s.solid and s.heading]
    titles.sort(key=lambda titled: -titled[0].z)
    parts = defaultdict(list)
    for sprite in sprites:
        beneath = (title for panel, title in titles if lies_on(sprite, panel))
        parts[sprite.heading or next(beneath, tr("spoken.part.table"))].append(sprite)
    return parts


def _items_of(part: str, sprites: list[Sprite], tr: Narrator) -> Iterator[Item]:
    sprites = [*sprites, *(cell for sprite in sprites if sprite.cells for cell in sprite.cells())]
    captions = _captions(sprites)
    taken = {caption.id for group in captions.values() for caption in group}
    line: Item | None = None
    for sprite in sprites:
        if sprite.id in taken:
            continue
        name, details = speech_of(sprite, tr, captions.get(sprite.id, ()))
        if not sprite.is_operable and (not name or (name == part and not details)):
            continue
        if line is not None and _continues(line.sprite, sprite):
            line.name += f", {name}"
            line.description = sentences([line.description, details])
            continue
        item = Item(sprite, part, name, sentences([details]))
        line = item if _is_plain(sprite) else None
        yield item


def _is_plain(sprite: Sprite) -> bool:
    return not (sprite.is_pointable or sprite.row or sprite.is_news)


def _continues(first: Sprite, sprite: Sprite) -> bool:
    """A row of a table is read across, with any name in it that enlarges its piece."""
    is_a_name = isinstance(sprite.art, Label) and not sprite.is_operable and sprite.zoom is not None
    is_level = abs(first.rect.center().y() - sprite.rect.center().y()) <= _SAME_LINE
    return is_level and (is_a_name or _is_plain(sprite))


def _captions(sprites: list[Sprite]) -> dict[str, list[Sprite]]:
    """A figure or a sign that lies on a piece is read with it."""
    pieces = [s for s in sprites if s.is_pointable and not (s.solid or isinstance(s.art, Panel))]
    captions = defaultdict(list)
    for sprite in sprites:
        if sprite.is_pointable or sprite.is_news:
            continue
        middle = sprite.rect.center()
        beneath = [
            (piece.z, -(piece.rect.center() - middle).manhattanLength(), piece.id)
            for piece in pieces
            if piece.z <= sprite.z and piece.contains(middle)
        ]
        if beneath:
            captions[max(beneath)[2]].append(sprite)
    return captions


def numbered(items: Iterable[Item], tr: Narrator) -> list[Item]:
    """Like things are told apart, so that a step from one to the next is heard."""
    listed = list(items)
    totals = Counter(item.name for item in listed)
    seen = Counter[str]()
    for item in listed:
        name = item.name
        seen[name] += 1
        if name and totals[name] > 1:
            item.name = tr("spoken.numbered", name=name, number=seen[name], count=totals[name])
    return listed
