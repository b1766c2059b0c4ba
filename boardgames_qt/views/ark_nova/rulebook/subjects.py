"""Reads what a figure is about. A `zoo` is a player of a position file."""

from __future__ import annotations

from collections.abc import Mapping

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE, EDITION_OPTIONS, editions_with
from boardgames_qt.models.ark_nova.position import ArkNovaPosition, faults_in
from boardgames_qt.models.ark_nova.position_file import read_parks
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.node import Node

Fields = Mapping[str, Node]


def fields_of(subject: Node, *required: str, optional: tuple[str, ...] = ()) -> Fields:
    """Any figure may switch an expansion on, by its option."""
    return subject.fields(required, optional, flags=EDITION_OPTIONS)


def edition_in(fields: Fields) -> Edition:
    options = [option for option in EDITION_OPTIONS if option in fields]
    return next(editions_with(options)) if options else BASE


def state_with(fields: Fields) -> State:
    """Its only zoo is the figure's."""
    node = fields["zoo"]
    options = {option: fields[option] for option in EDITION_OPTIONS if option in fields}
    game = Node("ark_nova", node.file, node.line)
    (park,) = read_parks(Node({"game": game, "players": node, **options}, node.file, node.line))
    if fault := next(faults_in(park), None):
        raise node.error("bad_data", reason=fault.rule)
    return ArkNovaPosition([""], [park.as_zoo()]).state
