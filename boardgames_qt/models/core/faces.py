"""What a player looks like: an animal on a colour."""

from __future__ import annotations

from msgspec import Struct

from boardgames_qt.models.core.data import load_data


class Faces(Struct, frozen=True, forbid_unknown_fields=True):
    colours: dict[str, str]  # as #rrggbb
    # The rest give each animal's picture.
    animals: dict[str, str]
    levels: dict[str, dict[str, str]]
    own_bot: dict[str, str]


FACES = load_data("faces.yaml", Faces)
COLOURS = tuple(FACES.colours)
ANIMALS = tuple(FACES.animals)  # those that people may choose
PICTURES = {
    animal: picture
    for group in (FACES.animals, FACES.own_bot, *FACES.levels.values())
    for animal, picture in group.items()
}


class Face(Struct, frozen=True):
    colour: str  # one of COLOURS
    animal: str  # one of PICTURES

    @property
    def is_computer(self) -> bool:
        return self.animal not in FACES.animals


def computer_face(level: str, number: int = 0) -> Face:
    """That of the level's first character, or of a later one."""
    animals = list(FACES.levels[level])
    colour = COLOURS[(list(FACES.levels).index(level) + number) % len(COLOURS)]
    return Face(colour, animals[number % len(animals)])


def own_bot_face(number: int = 0) -> Face:
    (robot,) = FACES.own_bot
    return Face(COLOURS[number % len(COLOURS)], robot)
