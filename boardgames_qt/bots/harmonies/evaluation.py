"""What a sketch is worth to a seat: a weighted sum of named features, in points."""

from __future__ import annotations

import math
from collections.abc import Mapping
from copy import copy
from operator import mul

from boardgames_qt.bots.harmonies.blueprint import TOKEN_COST
from boardgames_qt.bots.harmonies.landscape import PROSPECTS, surveyor_for
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.models.harmonies.components import BOX, CARDS
from boardgames_qt.models.harmonies.queries import rounds_in_bag
from boardgames_qt.models.harmonies.scoring import score
from boardgames_qt.models.harmonies.state import State

FEATURES = (
    "points",
    "habitats",
    "planned_cubes",
    "planned_tokens",
    "spirit_habitat",
    "spirit_growth",
    "spirit_prospect",
    "card_place",
    "empty_cell",
    "turn_left",
    "waiting_stacks",
    "closing_lead",
    *PROSPECTS,
)

_POINTS_A_TURN = 10  # what a rival is expected to add with a last turn
_SAFE_LEAD = 6
_UNLIKELY = 0.04  # habitats less likely than this are not planned

# For each card, the gain from its next cube, by how many cubes are left on it.
_GAINS = {
    name: [0, *(card.worth(n) - card.worth(n - 1) for n in range(card.cubes, 0, -1))]
    for name, card in CARDS.items()
}


class Outlook:
    """What some number of turns still allows."""

    def __init__(self, weights: Mapping[str, float], turns: float) -> None:
        self.turns = turns
        # How far a prospect can be trusted to come true.
        self.hope = 1 - math.exp(-turns / max(weights["patience"], 0.1))
        # The chance of finding the tokens for habitats that cost so much in all.
        self.affordable = [1.0]
        supply = turns * BOX.group_size * TOKEN_COST * max(weights["supply"], 0.1)
        steepness = max(weights["supply_steepness"], 1)
        while supply and self.affordable[-1] > _UNLIKELY and len(self.affordable) < 120:
            self.affordable.append(1 / (1 + (len(self.affordable) / supply) ** steepness))


class Judge:
    """Values one seat's sketches in one position.

    A sketch is valued with `tokens` still to place in this turn; if negative, with that many
    tokens of later turns already placed.
    """

    def __init__(self, weights: Mapping[str, float], view: State, seat: int) -> None:
        self._weights = weights
        self._vector = [weights[name] for name in FEATURES]
        self._surveyor = surveyor_for(view.side)
        self._doubt = [math.exp(-max(weights["doubt"], 0) * cost) for cost in range(64)]
        self._outlooks: dict[tuple[int, int], Outlook] = {}
        self._values: dict[tuple[object, ...], float] = {}
        seats = len(view.players)
        place = [(other - view.first) % seats for other in range(seats)]
        # A seat that has had its turn in this round is judged in the next.
        self._round = int(place[seat] < place[view.seat])
        rivals = [other for other in range(seats) if other != seat]
        limits = [float(0 if view.last_round else rounds_in_bag(view))]
        for rival in rivals:
            empty = view.players[rival].board.empty_count
            limits.append(self.rounds_allowed(empty, yet_to_play=place[rival] >= place[view.seat]))
        self._most_turns = max(min(limits) - self._round, 0)
        self._to_beat = max(
            (
                score(view.players[rival]).total + _POINTS_A_TURN * (place[rival] > place[seat])
                for rival in rivals
            ),
            default=None,
        )

    def with_horizon(self, turns: float) -> Judge:
        """For a position with at most so many later turns, and no regard for the rivals' points."""
        judge = copy(self)
        judge._most_turns, judge._to_beat = max(turns, 0), None
        judge._outlooks, judge._values = {}, {}
        return judge

    def rounds_allowed(self, empty: int, yet_to_play: bool) -> float:
        """How many rounds a rival with so many empty cells is likely to allow after this one."""
        turns = self._turns_with(empty)
        return turns - yet_to_play + self._weights["rival_slack"] * (turns > 1)

    def _turns_with(self, empty: float) -> float:
        spare = empty - BOX.ending_empty_cells
        return max(spare / max(self._weights["cells_a_turn"], 1) + 0.4, 1) if spare > 0 else 0

    def turns_left(self, sketch: Sketch) -> float:
        return self._outlook(sketch.board.empty_count, 0).turns

    def _outlook(self, empty: int, tokens: int) -> Outlook:
        if (empty, tokens) not in self._outlooks:
            later, in_hand = divmod(tokens, BOX.group_size)
            share = in_hand / BOX.group_size
            own = self._turns_with(empty - share * self._weights["cells_a_turn"])
            turns = max(min(own, self._most_turns + later), 0) + share
            self._outlooks[empty, tokens] = Outlook(self._weights, turns)
        return self._outlooks[empty, tokens]

    def value(self, sketch: Sketch, tokens: int = 0) -> float:
        key = sketch.key, tokens
        value = self._values.get(key)
        if value is None:
            value = self._values[key] = sum(map(mul, self._vector, self._measure(sketch, tokens)))
        return value

    def points(self, sketch: Sketch) -> int:
        """The score, if the game ended now."""
        points = self._surveyor.survey(sketch.board)[0] + sketch.animal_points
        if sketch.spirit and (bonus := CARDS[sketch.spirit].bonus) and not sketch.awaits_spirit:
            points += self._surveyor.bonus(sketch.board, bonus)[0]
        return points

    def features(self, sketch: Sketch, tokens: int = 0) -> dict[str, float]:
        return dict(zip(FEATURES, self._measure(sketch, tokens), strict=True))

    def _measure(self, sketch: Sketch, tokens: int) -> list[float]:
        board, empty = sketch.board, sketch.board.empty_count
        outlook = self._outlook(empty, tokens)
        hope = outlook.hope
        points, prospects = self._surveyor.survey(board)
        points += sketch.animal_points
        *habitats, spirit_chance = self._habitats(sketch, outlook)
        spirit = [0.0, 0.0, 0.0]
        if sketch.spirit and (bonus := CARDS[sketch.spirit].bonus):
            paid, more = self._surveyor.bonus(board, bonus)
            to_come = self._weights[sketch.spirit] * outlook.turns
            if sketch.awaits_spirit:
                spirit = [spirit_chance * amount for amount in (paid, to_come, more * hope)]
            else:
                points, spirit = points + paid, [0, to_come, more * hope]
        lead = 0.0
        if empty <= BOX.ending_empty_cells and self._to_beat is not None:
            closes = tokens >= 0 and self._most_turns > 0
            lead = closes * math.tanh((points - self._to_beat) / _SAFE_LEAD)
        waiting = prospects[0] + prospects[1] + prospects[2]
        return [
            points,
            *habitats,
            *spirit,
            sketch.free_places * min(outlook.turns, 6) / 6,
            empty * hope,
            outlook.turns,
            waiting * waiting * hope / (1 + outlook.turns),
            lead,
            *[hope * amount for amount in prospects],
        ]

    def _habitats(self, sketch: Sketch, outlook: Outlook) -> tuple[float, ...]:
        """The animal points, cubes and tokens that are expected, and the spirit cube's chance."""
        affordable, cards, left = outlook.affordable, sketch.cards, list(sketch.cubes_left)
        plan = sketch.blueprint.schedule(sketch.costs, sketch.conditions, left, len(affordable) - 1)
        chances = [1.0] * len(cards)
        expected = cubes = costs = spirit_chance = 0.0
        spent = 0
        for slot, cost in plan:
            spent += cost
            chances[slot] *= self._doubt[cost]
            chance = chances[slot] * affordable[spent]
            if cards[slot] == sketch.spirit:
                spirit_chance = chance
            expected += chance * _GAINS[cards[slot]][left[slot]]
            cubes += chance
            costs += chance * cost
            left[slot] -= 1
        return expected, cubes, costs / TOKEN_COST, spirit_chance
