"""A hint's note tells and marks the whole turn."""

from boardgames_qt.bindings.hint_and_coach import HintAndCoach
from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.advice import Hint
from boardgames_qt.bots.registry import advisor_of
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.table.play_view import PlayView
from tests.views.driver import Driver, new_match


def test_a_hint_that_begins_with_a_card_marks_its_group_and_tells_every_move(settings, bots, qtbot):
    match = new_match("harmonies", "human")
    state = match.state
    tokens = state.groups[1]
    places = zip(tokens, ("a1", "c3", "e5"), strict=True)
    moves = [Move("card", state.row[0]), *(Move("place", *pair) for pair in places)]
    told = (*moves, *moves, Move("end"))
    words = [advisor_of("harmonies").describe(state, move) for move in told]
    session = Session(match, settings, bots)
    counsel = HintAndCoach(session)
    counsel.hint = Hint(moves, words, [])
    view = PlayView(table_for(session), counsel)
    qtbot.addWidget(view)
    view.resize(1366, 768)
    view.show()
    note = Driver(view).layer("note")
    assert "end the turn" in note["note"].art.text
    halos = [id_ for id_ in note if id_.startswith("halo:") and "advised" not in id_]
    assert all(any(id_.endswith(f":{token}") for id_ in halos) for token in tokens)
