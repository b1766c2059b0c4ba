import pytest

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.table.text import cut_texts
from tests.views.ark_nova.gestures import GESTURES
from tests.views.guided import walk_the_guide


def as_the_guide_says(driver, move):
    move = Move("choose", "cards") if move == Move("choose") else move
    GESTURES[move.kind](driver, move)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guided_game_by_mouse(window, qtbot, language):
    window.settings.choose_language(language)
    cut_texts.clear()
    view = walk_the_guide(window, qtbot, "ark_nova", as_the_guide_says).session.view
    zoo = view.zoos[0]
    assert (zoo.animals, zoo.conservation, view.breaks) == (("507", "521"), 2, 1)
    assert not cut_texts
