import pytest

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.views.table.text import cut_texts
from tests.views.guided import walk_the_guide
from tests.views.harmonies.gestures import make_by_mouse


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guided_game_by_mouse(window, qtbot, language):
    window.settings.choose_language(language)
    cut_texts.clear()
    session = walk_the_guide(window, qtbot, "harmonies", make_by_mouse).session
    kinds = [step.move.kind for step in session.match.steps if step.seat == 0]
    assert kinds[:6] == ["card", "place", "place", "cube", "place", "end"]
    parts = session.rules.scores(session.view)[0].parts
    assert (parts["trees"], parts["mountains"], parts["animals"]) == (1 + 3, 0, 2)
    assert not cut_texts
