import pytest

from boardgames_qt.bots import tuning
from boardgames_qt.bots.harmonies import BOTS, make_bot
from boardgames_qt.bots.harmonies.blueprint import TOKEN_COST
from boardgames_qt.bots.harmonies.evaluation import FEATURES, Judge
from boardgames_qt.bots.harmonies.sketch import Sketch
from boardgames_qt.bots.weights import Profile, profile_of
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.harmonies import RULES
from boardgames_qt.models.harmonies.habitats import cube_cells
from boardgames_qt.models.harmonies.scoring import score
from tests.models.harmonies.tables import game, make, mid_turn, player, random_states

NORMAL, HARD = profile_of("harmonies", "normal"), profile_of("harmonies", "hard")
# All of the hard player's code, at the least cost.
HASTY = Profile(HARD.weights, dict.fromkeys(HARD.search, 1) | {"cards": 0})


def finish_turn(state, bot):
    turns, moves = sum(state.turns), []
    while sum(state.turns) == turns:
        moves.append(bot(RULES.view(state, state.seat), RULES.decision(state), Chance(1)))
        make(state, moves[-1].kind, moves[-1].piece, moves[-1].place)
    return moves


@pytest.mark.parametrize(("seats", "side"), [(1, "A"), (1, "B"), (3, "A"), (4, "B")])
def test_a_sketch_agrees_with_the_rules(seats, side):
    for state in random_states(seats, seats, side=side, spirits="true"):
        sketch, after = Sketch.of(state.player), state.copy()
        for _, card, cell in sketch.steps:
            make(after, "cube", after.player.next_cube(card), after.player.board.grid.names[cell])
        own = after.player
        assert sketch.board == own.board
        assert not any(cube_cells(own.board, card) for card in own.unfinished())
        features = Judge(NORMAL.weights, state, state.seat).features(sketch)
        assert features["points"] == score(own).total


def test_a_value_is_the_sum_of_its_named_features():
    view = mid_turn("a1:w a2:tt b1:f c3:rr", kingfisher=0, gecko=0)
    judge, sketch = Judge(NORMAL.weights, view, view.seat), Sketch.of(view.player)
    shares = NORMAL.weigh(judge.features(sketch))
    assert tuple(shares) == FEATURES
    assert sum(shares.values()) == pytest.approx(judge.value(sketch))
    assert shares["tall_trunk"] > 0 == shares["trunk"]


def test_habitats_that_share_a_cell_are_planned_cheaper():
    sketch = Sketch.of(player("c3:tt", salmon=4, bat=2))
    plan = sketch.blueprint.schedule(sketch.costs, sketch.conditions, sketch.cubes_left, 99)
    assert [cost // TOKEN_COST for _, cost in plan] == [2, 1]


def test_a_plan_may_use_its_whole_budget_but_no_more():
    sketch = Sketch.of(player("c3:tt", salmon=4, bat=2))

    def plan_within(budget):
        return sketch.blueprint.schedule(sketch.costs, sketch.conditions, sketch.cubes_left, budget)

    plan = plan_within(99)
    total = sum(cost for _, cost in plan)
    assert (plan_within(total), plan_within(total - 1)) == (plan, plan[:-1])


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_last_turn_places_a_cube_before_building_over_its_habitat(level):
    state = mid_turn("c3:mm c2:w c4:f b3:m", ["gray", "yellow"], llama=0, vulture=1)
    state.last_round = state.took_card = True
    seat = state.seat
    moves = finish_turn(state, BOTS[level])
    assert [move.kind for move in moves] == ["place", "cube", "place", "cube", "end"]
    assert state.players[seat].cards == {"llama": 1, "vulture": 2}


@pytest.mark.parametrize(("seats", "side"), [(1, "B"), (3, "A")])
def test_a_whole_game_with_foresight(seats, side):
    state, bot = game(seats, side=side, spirits="true"), make_bot(HASTY)
    while not state.over:
        finish_turn(state, bot)
    RULES.audit(state)
    assert min(result.total for result in RULES.scores(state)) > 60


def test_a_turn_begun_by_somebody_else_is_finished():
    state = game()
    make(state, "card", state.row[0])
    make(state, "place", state.groups[3][1], "c3")
    kinds = [move.kind for move in finish_turn(state, make_bot(HASTY)) if move.kind != "cube"]
    assert kinds == ["place", "place", "end"]


def test_the_tuning_script_reports_each_weight(capsys):
    tuning.main(["harmonies", "--seats", "1", "--rounds", "1"])
    report = capsys.readouterr().out
    assert "1 rounds" in report and "tall_trunk" in report
