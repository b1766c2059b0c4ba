"""Reads what a figure is about. A `zoo` is a player of a position file."""

from __future__ import annotations

from collections.abc import Container, Mapping

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE, EDITION_OPTIONS, editions_with
from boardgames_qt.models.ark_nova.kinds import Decision
from boardgames_qt.models.ark_nova.position import ArkNovaPosition, faults_in
from boardgames_qt.models.ark_nova.position_file import read_parks
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.registry import game_info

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


def open_decision(state: State) -> Decision:
    decision = RULES.decision(state)
    assert decision is not None
    return decision


def first_turn(switched_on: Container[str]) -> State:
    """Of two players on map A, with these options."""
    options = {
        option.name: "true" if option.name in switched_on else option.choices[0]
        for option in game_info(RULES.game).options
    }
    state, _ = RULES.start(2, options, 0)
    while state.phase == "setup":
        RULES.perform(state, open_decision(state).nth(0))
    return state
