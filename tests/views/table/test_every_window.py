"""At every size of window, in both languages and at every seat count, all can be read."""

import pytest

from boardgames_qt.bindings.hint_and_coach import HintAndCoach
from boardgames_qt.bindings.session import Session
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.table.note import Note
from boardgames_qt.views.table.play_view import PlayView
from boardgames_qt.views.table.text import cut_texts
from tests.views.driver import Driver, new_match, play_until

SIZES = (1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)
LATE_TURN = {"alhambra": 9, "harmonies": 6, "ark_nova": 20}
TABLES = [
    (game, seats, {})
    for game, info in GAMES.items()
    for seats in range(info.least_seats, info.most_seats + 1)
]
TABLES.append(("ark_nova", 3, {"marine_worlds": "true", "map": "draft", "map_pool": "wide"}))


def late_match(game, seats, options):
    match = new_match(game, ",".join(["human", *["normal"] * (seats - 1)]), seats, **options)
    return play_until(match, lambda m: m.decision.seat == 0 and m.state.turns[0] >= LATE_TURN[game])


@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_no_text_is_cut_and_a_note_covers_nothing(
    game, seats, options, qtbot, settings, bots, painted_nowhere
):
    session = Session(late_match(game, seats, options), settings, bots)
    view = PlayView(table_for(session), HintAndCoach(session))
    view.note = lambda: Note("Coach", session.narrator("table.curtain.note") * 3)
    qtbot.addWidget(view)
    view.setUpdatesEnabled(False)
    view.show()
    driver = Driver(view)
    for language in LANGUAGES:
        settings.choose_language(language)
        for size in SIZES:
            view.resize(*size)
            note = driver.sprite("note").rect.adjusted(1, 1, -1, -1)
            others = (s for s in view.pointer.picker.sprites if not s.id.startswith("note"))
            covered = [s.id for s in others if s.id != "cloth" and s.rect.intersects(note)]
            assert (covered, cut_texts) == ([], set()), (language, size)
            assert view.canvas.width() * view.stage.scale == pytest.approx(size[0])
            assert driver.sprite("log") or driver.sprite("recap")
