"""`people.json` in the app's folder."""

from __future__ import annotations

from pathlib import Path

import msgspec
from msgspec import Struct

from boardgames_qt.models.core.errors import InputError
from boardgames_qt.models.core.faces import ANIMALS, COLOURS
from boardgames_qt.models.core.writing import write_atomically
from boardgames_qt.models.core.yaml_tree import decode, read_bytes
from boardgames_qt.models.people import People, Person

FILE_NAME = "people.json"
VERSION = 1
_MAX_BYTES = 2_000_000


class _Stamp(Struct):
    version: int


class _File(_Stamp):
    people: list[Person]


def read_people(folder: Path) -> People:
    """Nobody, if there is no file. One that cannot be used raises InputError, which names it."""
    path = folder / FILE_NAME
    if not path.exists():
        return People()
    file = str(path)
    text = decode(read_bytes(path, _MAX_BYTES), file)
    try:
        if msgspec.json.decode(text, type=_Stamp).version > VERSION:
            raise InputError("people.error.newer", file)
        people = msgspec.json.decode(text, type=_File).people
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("people.error.damaged", file, reason=str(error)) from None
    for person in people:
        if person.colour not in COLOURS or person.animal not in ANIMALS:
            reason = f"{person.name}: {person.colour}, {person.animal}"
            raise InputError("people.error.damaged", file, reason=reason)
    try:
        return People(people)
    except InputError as error:
        raise InputError("people.error.damaged", file, reason=error.phrase) from None


def write_people(people: People, folder: Path) -> None:
    content = msgspec.json.encode(_File(VERSION, list(people)))
    write_atomically(folder / FILE_NAME, msgspec.json.format(content) + b"\n")
