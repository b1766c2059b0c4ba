"""How cheaply a board could house the cubes that are left on its cards.

Every way to lay every card's pattern has one byte in a large integer, holding what that habitat
would still cost. Changing a cell is then one addition, and the cheapest habitat one `bytes.find`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from boardgames_qt.models.harmonies.board import GRIDS, Board
from boardgames_qt.models.harmonies.components import CARDS, EMPTY, KIND_OF, MISSING, STACKS
from boardgames_qt.models.harmonies.habitats import layouts

TOKEN_COST = 3
_SCARCE_COST = {"red": 1}
_EMPTY_CELL_COST = 1
_IMPOSSIBLE = 63  # four of these still fit in a byte
_COSTS = range(32)

# A cell's *condition* is its kind of stack, plus CUBED if a cube stands on it.
CUBED = 16
_CONDITIONS = 2 * CUBED


def conditions_of(board: Board) -> bytearray:
    return bytearray(k + CUBED * (board.cubes >> cell & 1) for cell, k in enumerate(board.kinds))


def _building(land: str, takes_cube: bool, condition: int) -> tuple[int, int]:
    """What it costs to make this land of a cell, and the cell's condition afterwards."""
    cubed, kind = divmod(condition, CUBED)
    missing = MISSING[land][kind] if kind < len(STACKS) else None
    if missing is None or (cubed and (missing or takes_cube)):
        return _IMPOSSIBLE, condition
    cost = sum(TOKEN_COST + _SCARCE_COST.get(colour, 0) for colour in missing)
    built = KIND_OF[STACKS[kind].colours + missing] + CUBED * (cubed or takes_cube)
    return cost + _EMPTY_CELL_COST * (kind == EMPTY), built


@cache
def _role(land: str, takes_cube: bool) -> tuple[bytes, bytes]:
    costs, built = zip(*(_building(land, takes_cube, c) for c in range(_CONDITIONS)), strict=True)
    return bytes(costs), bytes(built)


class _CardCosts:
    def __init__(self, side: str, card: str) -> None:
        roles = [_role(land, index == 0) for index, land in enumerate(CARDS[card].lands)]
        self.habitats = [
            tuple((cell, built) for cell, (_, built) in zip(cells, roles, strict=True))
            for _, cells in layouts(side, card)
        ]
        # For each cell and role, a 1 in the byte of each habitat that uses the cell so.
        ones = [[0] * len(roles) for _ in GRIDS[side].names]
        for byte, habitat in enumerate(self.habitats):
            for role, (cell, _) in enumerate(habitat):
                ones[cell][role] += 1 << 8 * byte
        self.shares = [
            sum(costs[condition] * one for (costs, _), one in zip(roles, by_role, strict=True))
            for by_role in ones
            for condition in range(_CONDITIONS)
        ]


_card_costs = cache(_CardCosts)


class Blueprint(dict[int, int]):
    """For some cards, each cell's share of all the costs, by `cell * _CONDITIONS + condition`."""

    def __init__(self, side: str, cards: tuple[str, ...]) -> None:
        self._parts: list[tuple[list[int], int]] = []
        self._habitats: list[tuple[int, tuple[tuple[int, bytes], ...]]] = []
        self._blinds: list[int] = []  # each hides one card's bytes
        for slot, card in enumerate(cards):
            costs, shift = _card_costs(side, card), 8 * len(self._habitats)
            self._parts.append((costs.shares, shift))
            self._blinds.append((1 << 8 * len(costs.habitats)) - 1 << shift)
            self._habitats += [(slot, habitat) for habitat in costs.habitats]

    def __missing__(self, key: int) -> int:
        self[key] = share = sum(shares[key] << shift for shares, shift in self._parts)
        return share

    def costs(self, conditions: bytearray) -> int:
        return sum(self[cell * _CONDITIONS + c] for cell, c in enumerate(conditions))

    def change(self, cell: int, old: int, new: int) -> int:
        return self[cell * _CONDITIONS + new] - self[cell * _CONDITIONS + old]

    def complete(self, costs: int) -> Iterator[tuple[int, int]]:
        """The habitats that cost nothing more, as (the card's slot, the cube's cell)."""
        packed, byte = costs.to_bytes(len(self._habitats), "little"), -1
        while (byte := packed.find(0, byte + 1)) >= 0:
            slot, habitat = self._habitats[byte]
            yield slot, habitat[0][0]

    def schedule(
        self, costs: int, conditions: bytearray, cubes_left: Sequence[int], budget: int
    ) -> list[tuple[int, int]]:
        """Build the cheapest habitat, in the mind, again and again. Gives each (slot, cost).

        Habitats that share cells come out cheap, and those that want the same cell dear.
        """
        conditions, left, hidden, plan = conditions[:], list(cubes_left), 0, []
        habitats, size = self._habitats, len(self._habitats)
        for slot, count in enumerate(left):
            if not count:
                hidden |= self._blinds[slot]
        for _ in range(sum(left)):
            packed = (costs | hidden).to_bytes(size, "little")
            for cost in _COSTS:
                if cost in packed:
                    break
            else:
                break
            budget -= cost
            if budget < 0:
                break
            slot, habitat = habitats[packed.find(cost)]
            plan.append((slot, cost))
            left[slot] -= 1
            if not left[slot]:
                hidden |= self._blinds[slot]
            for cell, built in habitat:
                old = conditions[cell]
                if (new := built[old]) != old:
                    conditions[cell] = new
                    cell *= _CONDITIONS
                    costs += self[cell + new] - self[cell + old]
        return plan


blueprint_for = lru_cache(maxsize=256)(Blueprint)
