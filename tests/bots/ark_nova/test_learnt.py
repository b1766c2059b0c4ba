"""The learnt corrections: how they are read, and the practice games that they come from."""

import pytest

from boardgames_qt.bots.ark_nova.horizon import THE_END, horizon_of
from boardgames_qt.bots.ark_nova.learnt import Learnt, shipped
from boardgames_qt.bots.ark_nova.search import judge_at, make_bot
from boardgames_qt.bots.weights import Profile, profile_of
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.scoring import final_score
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.data import load_data
from learning.ark_nova.nudges import NUDGES
from learning.ark_nova.practice import practise
from learning.ark_nova.writing import as_yaml
from tests.models.ark_nova.table import Table

SOLO_SEED = 1
NORMAL = profile_of("ark_nova", "normal")
COINS = Learnt({"money.coins": (2, 7, 15, 39), "money.coins+rivals": (1, 1, 1, 1)})


def judge_of(t, learnt, horizon=None):
    view = RULES.view(t.state, 0)
    return judge_at(NORMAL.weights, learnt, view, 0, horizon or horizon_of(view, 0))


@pytest.mark.parametrize(("turns", "weight"), [(1, 1), (2, 2), (10, 10), (21, 27), (31, 39)])
def test_a_weight_lies_on_the_line_between_its_knots(turns, weight):
    assert COINS.at(turns, has_rivals=False)["money.coins"] == pytest.approx(weight)


def test_a_game_with_rivals_adds_their_weight():
    assert COINS.at(7, has_rivals=True) == {"money.coins": 8}


def test_with_no_turn_left_the_value_is_the_final_score():
    t = Table(animals=[404, 405], hand=[507, 220], money=30, appeal=50, conservation=12)
    t.state.finals_discarded = True
    value = judge_of(t, shipped(), THE_END).value(t.state)
    assert value == pytest.approx(final_score(t.state, 0).total)


def test_a_correction_counts_under_its_own_feature():
    t = Table(seats=1, money=10)
    horizon = horizon_of(t.state, 0)._replace(turns=7)
    plain, corrected = (judge_of(t, one, horizon).features(t.state) for one in (Learnt({}), COINS))
    assert corrected == pytest.approx(plain | {"money": plain["money"] + 70})


def test_the_features_add_up_to_the_value():
    t = Table(animals=[404, 405], hand=[507, 220, 428], upgraded="build association")
    judge = judge_of(t, shipped())
    assert sum(judge.features(t.state).values()) == pytest.approx(judge.value(t.state))


@pytest.mark.parametrize("action", ["build", "sponsors"])
def test_a_correction_sways_the_choice(action):
    t = Table(hand=[507, 220], money=30)
    bot = make_bot(NORMAL, Learnt({f"action_row.{action}_1": (50,) * 4}))
    assert bot(RULES.view(t.state, 0), t.decision, Chance(1)).piece == action


def test_the_file_is_read_as_it_is_written(tmp_path):
    path = tmp_path / "learnt.yaml"
    path.write_text(as_yaml(Learnt({**COINS.weights, "time.any": (0, 0, 0.0001, 0)})))
    assert load_data(path, dict[str, tuple[float, ...]]) == COINS.weights


@pytest.mark.parametrize("nudge", NUDGES)
def test_a_nudge_changes_the_zoo_and_leaves_it_playable(nudge):
    t = Table(hand=[507, 220], upgraded="cards", reputation=5, conservation=3, x_tokens=2)
    t.me.opened = (0,)
    states = [t.state.copy() for _ in range(6)]
    for seed, state in enumerate(states):
        Chance(seed).shuffle(state.deck)
        nudge(state, state.zoos[0], Chance(seed))
        assert RULES.decision(state).count()
    assert any(state.zoos[0] != t.me for state in states)


def test_a_practice_game_notes_every_turn_and_hides_what_it_drew():
    hasty = Profile(NORMAL.weights, {"breadth": 1, "width": 1, "turns": 1})
    (career,) = practise(hasty, Learnt({}), SOLO_SEED)
    assert [turn.horizon.turns for turn in career.turns] == list(reversed(range(27)))
    last = career.turns[-1]
    assert last.judge(NORMAL.weights).value(last.reached) == pytest.approx(career.score)
    assert any(set(turn.reached.zoos[0].hand) - turn.known for turn in career.turns)
