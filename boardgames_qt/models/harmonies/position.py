"""Position files: boards and cards as they lie on a table."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator

from boardgames_qt.models.core.language import names_under
from boardgames_qt.models.core.positions import PlayerResult, Position, player_entries, player_name
from boardgames_qt.models.core.yaml_tree import Node, fold
from boardgames_qt.models.harmonies import scoring
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import BOX, CARDS, COLOURS, EMPTY, KIND_OF
from boardgames_qt.models.harmonies.habitats import cube_cells
from boardgames_qt.models.harmonies.kinds import Refusal
from boardgames_qt.models.harmonies.refusals import off_board
from boardgames_qt.models.harmonies.state import Player
from boardgames_qt.models.registry import GAMES

_GRAVEST_FIRST = ("off_board", "bad_stack", "bad_cube")
_CELL = re.compile(r"([a-z])_?([0-9]{1,3})")


class HarmoniesPosition(Position):
    def __init__(self, side: str, solo: bool, entries: list[Node]) -> None:
        self._solo = solo
        self._players: list[Player] = []
        self._faults: list[tuple[int, Refusal]] = []
        names = []
        for seat, entry in enumerate(entries):
            fields = entry.fields(optional=("name", "board", "cubes", "animals", "spirit"))
            names.append(player_name(fields, seat))
            player = Player(Board.blank(side))
            self._faults += [(seat, fault) for fault in _lay_out(player.board, fields)]
            _hand_out(player, fields)
            self._players.append(player)
        self.names = names

    def fault(self) -> tuple[int, Refusal] | None:
        return min(self._faults, key=lambda f: _GRAVEST_FIRST.index(f[1].rule), default=None)

    def results(self) -> list[PlayerResult]:
        return [
            PlayerResult(name, scoring.score(p), {"suns": scoring.suns(p)} if self._solo else {})
            for name, p in zip(self.names, self._players, strict=True)
        ]

    def winners(self) -> list[int]:
        return scoring.winners(self._players)

    def places(self, piece: Node, seat: int) -> list[str]:
        board = self._players[seat].board
        name = piece.choice((*COLOURS, *CARDS), {**_colour_names(), **_card_names(CARDS)})
        cells = board.places_for(name) if name in COLOURS else cube_cells(board, name)
        return board.grid.names_in(cells)


def read_position(root: Node) -> Position:
    fields = root.fields(required=("game", "players"), optional=("side", "solo"))
    side = fields["side"].choice(BOX.sides) if "side" in fields else next(iter(BOX.sides))
    solo = "solo" in fields and fields["solo"].flag()
    entries = player_entries(fields["players"], GAMES["harmonies"].most_seats)
    if solo and len(entries) > 1:
        raise fields["solo"].error("harmonies.error.solo_players", count=len(entries))
    return HarmoniesPosition(side, solo, entries)


def _colour_names() -> dict[str, str]:
    return {**names_under("harmonies.colour"), **BOX.spellings}


def _card_names(among: Container[str]) -> dict[str, str]:
    return {name: card for name, card in names_under("harmonies.card").items() if card in among}


def _listed(node: Node) -> list[Node]:
    """A list, or a single word in place of a list of one."""
    return [node] if isinstance(node.value, str) and not node.is_empty else node.items()


def _cell_names(nodes: list[Node]) -> list[str]:
    names: list[str] = []
    for node in nodes:
        found = _CELL.fullmatch(fold(node.text()))
        if not found:
            raise node.error("harmonies.error.not_a_cell", word=node.text())
        name = f"{found[1]}{int(found[2])}"
        if name in names:
            raise node.error("harmonies.error.cell_twice", word=name)
        names.append(name)
    return names


def _lay_out(board: Board, fields: dict[str, Node]) -> Iterator[Refusal]:
    """Fill the board, and yield each rule that its stacks and cubes break."""
    entries = fields["board"].entries() if "board" in fields else []
    cell_named, aliases = board.grid.cell_named, _colour_names()
    for place, (_, stack) in zip(_cell_names([key for key, _ in entries]), entries, strict=True):
        colours = tuple(token.choice(COLOURS, aliases) for token in _listed(stack))
        if fault := off_board(board, place):
            yield fault
        elif colours not in KIND_OF:
            yield Refusal("bad_stack", {"cell": place, "colours": list(colours)}, (place,))
        else:
            board.set_kind(cell_named[place], KIND_OF[colours])
    for place in _cell_names(_listed(fields["cubes"]) if "cubes" in fields else []):
        if fault := off_board(board, place):
            yield fault
        elif board.kinds[cell_named[place]] == EMPTY:
            yield Refusal("bad_cube", {"cell": place}, (place,))
        else:
            board.cubes |= 1 << cell_named[place]


def _hand_out(player: Player, fields: dict[str, Node]) -> None:
    for key, placed in fields["animals"].entries() if "animals" in fields else []:
        card = key.choice(BOX.animals, _card_names(BOX.animals))
        if card in player.cards:
            raise key.error("used_twice", word=card)
        player.cards[card] = placed.integer(0, CARDS[card].cubes)
    if "spirit" in fields:
        spirit = fields["spirit"].fields(required=("card",), optional=("placed",))
        player.spirit = spirit["card"].choice(BOX.spirits, _card_names(BOX.spirits))
        player.cards[player.spirit] = int("placed" in spirit and spirit["placed"].flag())
