"""Judges and scores zoos as they lie on a table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from boardgames_qt.models.ark_nova import scoring
from boardgames_qt.models.ark_nova.counts import tally
from boardgames_qt.models.ark_nova.kinds import Refusal
from boardgames_qt.models.ark_nova.maps import GRID, mask_named
from boardgames_qt.models.ark_nova.park import Park
from boardgames_qt.models.ark_nova.placement import legal_places
from boardgames_qt.models.ark_nova.position_file import read_building_kind
from boardgames_qt.models.ark_nova.state import Posted, State, Zoo
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import PlayerResult, Position
from boardgames_qt.models.core.values import Score

_GRAVEST_FIRST = ("off_map", "overlap", "bad_shape")


class ArkNovaPosition(Position):
    """Its state is a finished game, so every query and the final scoring work on it."""

    def __init__(
        self,
        names: Sequence[str],
        zoos: list[Zoo],
        faults: Sequence[tuple[int, Refusal]] = (),
        base_projects: Sequence[Posted] = (),
    ) -> None:
        self.names = names
        self._faults = faults
        turns = [0] * len(zoos)
        self.state = State(Chance(None), turns, zoos=zoos, phase="over", finals_discarded=True)
        self.state.base_projects = tuple(base_projects)
        if zoos:
            self.state.edition_id = zoos[0].edition_id

    def fault(self) -> tuple[int, Refusal] | None:
        return min(self._faults, key=lambda f: _GRAVEST_FIRST.index(f[1].rule), default=None)

    def results(self) -> list[PlayerResult]:
        results = []
        for seat, zoo in enumerate(self.state.zoos):
            score = scoring.score(self.state, seat)
            income = {part: tally(zoo, part) for part in ("appeal_income", "kiosk_income")}
            results.append(PlayerResult(self.names[seat], Score(score.total, score.parts | income)))
        return results

    def winners(self) -> list[int]:
        return scoring.winners(self.state)

    def places(self, piece: Node, seat: int) -> list[Any]:
        kind = read_building_kind(piece, self.state.edition)
        return [GRID.names_in(p.cells) for p in legal_places(self.state.zoos[seat], kind)]


def faults_in(park: Park) -> Iterator[Refusal]:
    """The gravest rule that each building breaks."""
    covered = 0
    for building in park.buildings:
        if strays := building.cells_off_map:
            yield Refusal("off_map", {"cells": strays}, tuple(strays))
            continue
        cells = mask_named(building.cells)
        if shared := GRID.names_in(cells & covered):
            yield Refusal("overlap", {"cells": shared}, tuple(shared))
        elif not building.mask:
            values = {"kind": building.kind, "cells": list(building.cells)}
            yield Refusal("bad_shape", values, building.cells)
        covered |= cells
