"""What a game gives its rulebook: the figures that the outline asks for, and its numbers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct

from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.rulebook import ALLOWED
from boardgames_qt.models.core.values import Refusal, Values
from boardgames_qt.views.rulebook.scene import Scene
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.theme import Palette


class Diagram(Struct, frozen=True):
    """`values` fill its caption. With a `verdict` it bears a tick or a cross."""

    scene: Scene
    values: Values = {}
    verdict: str = ""


class Table(Struct, frozen=True):
    """Its first row is the heading. Cells may hold the marks of `markup.py`."""

    rows: Sequence[Sequence[str]]
    is_prose: bool = False  # sentences, which stand at the left


class Item(Struct, frozen=True):
    """A card, tile, icon or term. A search looks in its name, its text and its `keywords`."""

    id: str
    name: str
    scene: Scene | None = None
    text: str = ""
    keywords: str = ""


class Glossary(Struct, frozen=True):
    """Each item's picture, with its name and text beside it."""

    items: Sequence[Item]
    column_width: float = 420  # at least


class Gallery(Struct, frozen=True):
    """Pictures in rows, each over its text."""

    items: Sequence[Item]


Block = Diagram | Table | Glossary | Gallery
Drawing = Callable[[Node, Narrator], Block]


class Illustrator(Struct, frozen=True):
    palette: Palette
    cloth: Art
    facts: Values  # the components' figures, for any rule's text
    drawings: Mapping[str, Drawing]  # by the kind that the outline names
    icon: Callable[[str], Art]  # for `[name]` in a text
    # The names that a decision may have in the outline, the most precise first.
    topics_of: Callable[[Decision], Sequence[str]] = lambda decision: [decision.kind]


def verdict_of(refusal: Refusal | None) -> str:
    return refusal.rule if refusal else ALLOWED
