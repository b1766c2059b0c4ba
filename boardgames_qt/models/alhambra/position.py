"""Judges and scores palaces as they lie on a table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from boardgames_qt.models.alhambra.building_rules import RULES_IN_ORDER, fault_in
from boardgames_qt.models.alhambra.estate import Estate
from boardgames_qt.models.alhambra.kinds import Refusal
from boardgames_qt.models.alhambra.palace import palace_of
from boardgames_qt.models.alhambra.position_file import read_tile
from boardgames_qt.models.alhambra.scoring import best_of, hold_scoring
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import PlayerResult, Position
from boardgames_qt.models.core.values import Score


class AlhambraPosition(Position):
    def __init__(
        self, players: Sequence[Estate], scoring: int, collector: Sequence[str] | None
    ) -> None:
        self.names = [player.name for player in players]
        self._players = players
        self._scoring = scoring
        self._collector = collector

    def fault(self) -> tuple[int, Refusal] | None:
        faults = [(seat, f) for seat, p in enumerate(self._players) if (f := fault_in(p.palace))]
        if not faults:
            return None
        seat, fault = min(faults, key=lambda found: RULES_IN_ORDER.index(found[1].rule))
        # With no table to light, the message must name the cells.
        cells = [f"[{mark.partition('/')[0].replace(',', ', ')}]" for mark in fault.marks]
        return seat, Refusal(
            fault.rule, fault.values, fault.marks, (Refusal("at", {"cells": cells}),)
        )

    def results(self) -> list[PlayerResult]:
        scoring = hold_scoring(self._scoring, [p.palace for p in self._players], self._collector)
        return [
            PlayerResult(
                player.name, Score(player.points + scoring.total(seat), scoring.parts(seat))
            )
            for seat, player in enumerate(self._players)
        ]

    def winners(self) -> list[int]:
        return best_of([result.score.total for result in self.results()])

    def places(self, piece: Node, seat: int) -> list[Any]:
        return [list(c) for c in palace_of(self._players[seat].palace).places_for(read_tile(piece))]
