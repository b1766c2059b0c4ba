"""Between two turns, a playout does to its sketch just what the rules do to the table."""

import pytest

from boardgames_qt.bots.alhambra.playout import _refill, guess
from boardgames_qt.bots.alhambra.sketch import sketch_of
from boardgames_qt.models.alhambra import RULES
from boardgames_qt.models.core.chance import Chance
from tests.models.alhambra.tables import END_TURN
from tests.models.varied_play import make_a_move, new_match


def figures(sketch):
    return {
        "points": sketch.points,
        "races": sketch.races,
        "market": sketch.market,
        "display": sorted(sketch.display),
        "bag": sketch.bag,
        "scorings_due": [number for number, _ in sketch.windows],
    }


def scorings_compared(view, seed):
    """Ends the turn both ways with the same piles, and returns the scorings that came of it."""
    sketch = sketch_of(view)
    deal = guess(view, Chance(seed))
    _refill(sketch, deal.bag, deal.pile)
    table = RULES.deal(view, Chance(seed))
    RULES.perform(table, END_TURN)
    assert figures(sketch) == figures(sketch_of(table))
    return {scoring.number for scoring in table.scorings[len(view.scorings) :]}


@pytest.mark.parametrize("seats", [2, 4])
def test_refills_and_scorings_are_those_of_the_rules(seats):
    match = new_match("alhambra", seats, {}, seed=4)
    chance = Chance(1)
    scorings_met = set()
    while not match.finished:
        view = match.view(match.decision.seat)
        piles_suffice = len(view.pile) >= len(view.display) and not sketch_of(view).is_ending
        if match.decision.kind == "end_turn" and piles_suffice:
            is_scoring_near = any(window.start == 0 for _, window in sketch_of(view).windows)
            for seed in range(60 if is_scoring_near else 1):
                scorings_met |= scorings_compared(view, seed)
        make_a_move(match, chance)
    assert scorings_met == {1, 2}
