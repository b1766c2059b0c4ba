"""The coach says each thing once."""

from collections import defaultdict

import pytest

from boardgames_qt.bindings.hint_and_coach import HintAndCoach
from boardgames_qt.bindings.preferences import HOT_SEAT
from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.levels import question_for
from tests.views.driver import new_match


@pytest.mark.parametrize("game", ["alhambra", "harmonies", "ark_nova"])
def test_a_remark_comes_in_one_turn_only_whatever_its_figures(game, settings, bots):
    settings.choose(HOT_SEAT, "open")
    match = new_match(game, "human,human")
    session = Session(match, settings, bots)
    coach = HintAndCoach(session)
    turns_of_remark = defaultdict(set)
    while not match.finished:
        if coach.remarks():
            remark = coach.show_remark()
            assert coach.remarks()[0] == remark, "it stays while it is being read"
            said = session.seat, remark.same_as or remark.phrase.key, remark.marks[:1]
            turns_of_remark[said].add(match.state.turns[session.seat])
        slips = len(match.steps) % 4 == 0
        session.submit(question_for(match, "random" if slips else "easy").answer())
    assert {len(turns) for turns in turns_of_remark.values()} == {1}
