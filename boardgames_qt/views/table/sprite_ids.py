"""Ids for things that the table shows more than once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from boardgames_qt.views.table.sprite import Sprite


def own(seat: int, name: str) -> str:
    """The id or mark of a thing that every seat has one of, such as a cell or a worker."""
    return f"{seat}:{name}"


def part_mark(seat: int, part: str) -> str:
    """The mark of everything that earns a seat that part of its score."""
    return own(seat, f"part:{part}")


def silenced(sprites: Iterable[Sprite]) -> Iterator[Sprite]:
    """For what a screen reader is better told by other sprites."""
    return (replace(sprite, silent=True) for sprite in sprites)


def copies(prefix: str, sprites: Iterable[Sprite], lift: float = 0) -> Iterator[Sprite]:
    """Second pictures of things, only to be looked at. They are lit along with the first."""
    for sprite in sprites:
        yield replace(
            sprite,
            id=f"{prefix}:{sprite.id}",
            marks=(*sprite.marks, sprite.id),
            z=sprite.z + lift,
            glides=False,
            delay=0,
            click=None,
            grab=None,
        )
