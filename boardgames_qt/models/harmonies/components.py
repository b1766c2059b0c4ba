"""What the box holds, loaded once: tokens, stacks, cards and the scoring tables."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Struct

from boardgames_qt.models.core.data import load_data, named_under
from boardgames_qt.models.core.hexgrid import Offset

Colour = Annotated[str, named_under("harmonies.colour")]


class Stack(Struct, frozen=True):
    """What stands on a cell. Its `land` is worded by `harmonies.land.<land>`."""

    colours: tuple[Colour, ...]  # from the bottom up
    land: str
    terrain: str = ""  # none for an empty cell, bare trunks and a lone red

    @property
    def height(self) -> int:
        return len(self.colours)


class Bonus(Struct, frozen=True):
    """What a spirit pays for each cell by its height, or for each group by its size."""

    per: Literal["cells", "groups"]
    terrain: str
    points: tuple[int, ...]

    def pays(self, measure: int) -> int:
        return self.points[min(measure, len(self.points)) - 1]


class Card(Struct, frozen=True):
    """An animal, or a spirit if it has a `bonus`. The cube goes on the pattern's first cell."""

    shape: str
    lands: tuple[str, ...]
    points: tuple[int, ...] = (0,)  # the card's worth after each cube
    bonus: Bonus | None = None

    @property
    def offsets(self) -> tuple[Offset, ...]:
        return BOX.shapes[self.shape]

    @property
    def cubes(self) -> int:
        return len(self.points)

    def worth(self, placed: int) -> int:
        return self.points[placed - 1] if placed else 0


class Side(Struct, frozen=True):
    columns: tuple[int, ...]
    water: Literal["river", "islands"]
    suns: int


class _Scoring(Struct, frozen=True):
    tree_by_height: tuple[int, ...]
    mountain_by_height: tuple[int, ...]
    field: int
    field_size: int
    building: int
    building_colours: int
    river_by_length: tuple[int, ...]
    river_further: int
    island: int


class _Suns(Struct, frozen=True):
    steps: tuple[int, ...]
    by_spirit: dict[str, int]


class _Box(Struct, frozen=True, forbid_unknown_fields=True):
    tokens: dict[Colour, int]
    spellings: dict[str, str]
    group_size: int
    market_size: int
    solo_market_size: int
    card_places: int
    ending_empty_cells: int
    sides: dict[str, Side]
    stacks: tuple[Stack, ...]
    scoring: _Scoring
    suns: _Suns
    shapes: dict[str, tuple[Offset, ...]]
    animals: dict[str, Card]
    spirits: dict[str, Card]


BOX = load_data("harmonies/components.yaml", _Box)
COLOURS = tuple(BOX.tokens)
CARDS = {**BOX.animals, **BOX.spirits}

# Piece ids. A token such as `blue-7` and a cube such as `otter-cube-2` keep theirs all game.
COLOUR_OF = {
    f"{colour}-{number}": colour
    for colour, count in BOX.tokens.items()
    for number in range(1, count + 1)
}
CUBES = {
    name: tuple(f"{name}-cube-{number}" for number in range(1, card.cubes + 1))
    for name, card in CARDS.items()
}
CARD_OF = {cube: name for name, cubes in CUBES.items() for cube in cubes}

# A stack's *kind* is its index in STACKS.
STACKS = BOX.stacks
KIND_OF = {stack.colours: kind for kind, stack in enumerate(STACKS)}
EMPTY = KIND_OF[()]

# For each colour, the kinds that it may cover and what each becomes.
GROWTH = {
    colour: {
        KIND_OF[colours[:-1]]: kind
        for colours, kind in KIND_OF.items()
        if colours[-1:] == (colour,)
    }
    for colour in COLOURS
}
LAND_KINDS = {
    stack.land: tuple(kind for kind, other in enumerate(STACKS) if other.land == stack.land)
    for stack in STACKS
}
TERRAIN_KINDS = {
    stack.terrain: tuple(
        kind for kind, other in enumerate(STACKS) if other.terrain == stack.terrain
    )
    for stack in STACKS
    if stack.terrain
}


def _missing(stack: Stack, land: str) -> tuple[str, ...] | None:
    goals = (STACKS[kind].colours for kind in LAND_KINDS[land])
    return next((g[stack.height :] for g in goals if g[: stack.height] == stack.colours), None)


# MISSING[land][kind]: the colours that would turn that stack into the land; None if none can.
MISSING = {land: tuple(_missing(stack, land) for stack in STACKS) for land in LAND_KINDS}


def colours_of(tokens: list[str] | tuple[str, ...]) -> list[str]:
    return [COLOUR_OF[token] for token in tokens]
