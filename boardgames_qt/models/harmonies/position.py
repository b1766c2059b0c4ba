"""Judges and scores boards and cards as they lie on a table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import PlayerResult, Position
from boardgames_qt.models.harmonies import scoring
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import COLOURS, KIND_OF
from boardgames_qt.models.harmonies.habitats import cube_cells
from boardgames_qt.models.harmonies.kinds import Refusal
from boardgames_qt.models.harmonies.land import Land
from boardgames_qt.models.harmonies.position_file import read_piece
from boardgames_qt.models.harmonies.refusals import off_board

_GRAVEST_FIRST = ("off_board", "bad_stack", "bad_cube")


class LandsPosition(Position):
    def __init__(self, names: Sequence[str], lands: Sequence[Land], side: str, solo: bool) -> None:
        self.names = names
        self._solo = solo
        self._players = [land.as_player(side) for land in lands]
        self._faults = [
            (seat, fault)
            for seat, land in enumerate(lands)
            for fault in _faults_in(land, self._players[seat].board)
        ]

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
        name = read_piece(piece)
        cells = board.places_for(name) if name in COLOURS else cube_cells(board, name)
        return board.grid.names_in(cells)


def _faults_in(land: Land, board: Board) -> Iterator[Refusal]:
    for cell, colours in land.stacks:
        if fault := off_board(board, cell):
            yield fault
        elif colours not in KIND_OF:
            yield Refusal("bad_stack", {"cell": cell, "colours": list(colours)}, (cell,))
    for cell in land.cubes:
        if fault := off_board(board, cell):
            yield fault
        elif not land.stack(cell):
            yield Refusal("bad_cube", {"cell": cell}, (cell,))
