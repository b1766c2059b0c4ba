"""The bit-mask code agrees with slow, obvious versions."""

from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames_qt.models.core.values import Move
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.board import Board
from boardgames_qt.models.harmonies.components import CARDS, CUBES, LAND_KINDS
from boardgames_qt.models.harmonies.habitats import complete_habitats, cube_cells
from boardgames_qt.models.harmonies.scoring import river_route
from tests.models.harmonies.tables import random_states


def slow_cube_cells(board, card):
    land_at = {at: board.stack(cell).land for cell, at in enumerate(board.grid.axial)}
    found, offsets = set(), card.offsets
    for _ in range(6):
        offsets = [(-r, q + r) for q, r in offsets]
        for cell, (q, r) in enumerate(board.grid.axial):
            lands = tuple(land_at.get((q + dq, r + dr)) for dq, dr in offsets)
            if lands == card.lands and not board.cubes >> cell & 1:
                found.add(board.grid.names[cell])
    return found


def slow_river_length(grid, water):
    steps = {(a, b): grid.distance(a, b) for a in water for b in water if grid.distance(a, b) < 2}
    for via, a, b in product(water, repeat=3):
        if (a, via) in steps and (via, b) in steps:
            steps[a, b] = min(steps.get((a, b), 99), steps[a, via] + steps[via, b])
    return max(steps.values(), default=-1) + 1


@pytest.mark.parametrize("side", "AB")
@settings(max_examples=6)
@given(random=st.randoms(use_true_random=True))
def test_patterns(side, random):
    for name, card in CARDS.items():
        board = Board.blank(side)
        for cell in range(len(board.kinds)):
            board.set_kind(cell, random.choice(LAND_KINDS[random.choice(card.lands)]))
            board.cubes |= (random.random() < 0.2) << cell
        expected = slow_cube_cells(board, card)
        assert set(board.grid.names_in(cube_cells(board, name))) == expected
        assert {habitat.cube_cell for habitat in complete_habitats(board, name)} == expected


@given(st.lists(st.booleans(), min_size=23, max_size=23))
def test_rivers(wet):
    grid, water = Board.blank("A").grid, [cell for cell in range(23) if wet[cell]]
    route = river_route("A", sum(1 << cell for cell in water))
    assert len(route) == slow_river_length(grid, water)
    assert set(route) <= set(water)
    assert all(grid.distance(*pair) == 1 for pair in pairwise(route))


@pytest.mark.parametrize(("seats", "side"), [(1, "A"), (2, "B")])
def test_the_offered_moves_are_those_that_pass_the_check(seats, side):
    for state in random_states(seats, 3, side=side, spirits="true"):
        tokens = [*state.hand, *(token for group in state.groups for token in group)]
        cubes = [cube for card in state.player.cards for cube in CUBES[card]]
        cells = state.player.board.grid.names
        tried = [Move("end"), *(Move(*pair) for pair in product(("spirit", "card", "swap"), CARDS))]
        tried += [Move("place", *pair) for pair in product(tokens, cells)]
        tried += [Move("cube", *pair) for pair in product(cubes, cells)]
        legal = [move for move in tried if RULES.check(state, move) is None]
        assert sorted(map(str, legal)) == sorted(map(str, RULES.decision(state).moves))
