"""Each game can be played to its end with nothing but what a screen reader offers."""

import random

import pytest

from boardgames_qt.bindings.chapters import TURN, Heading
from tests.views.access.listener import Role, faults_in, tree
from tests.views.driver import new_match

MOST_PRESSES = 600


class BlindPlayer:
    """Knows no rules. It mostly presses the main button, or else something said to be available."""

    def __init__(self, view, tr):
        self._view = view
        self._tr = tr
        self._chance = random.Random(1)

    def press_something(self):
        tr = self._tr
        nodes = tree(self._view)
        assert faults_in(nodes) == []
        buttons = [node for node in nodes if node.role == Role.Button]
        places = [b for b in buttons if b.part == tr("spoken.part.places")]
        main = [b for b in buttons if b.state.defaultButton]
        available = [b for b in buttons if b.description.startswith(tr("spoken.available"))]
        in_bar = [b for b in buttons if b.part == tr("spoken.part.bar")]
        if main or not any(node.name.endswith(tr("table.thinking")) for node in nodes):
            first, second = (available, main) if self._chance.random() < 0.1 else (main, available)
            self._chance.choice(places[:1] or first or second or in_bar[:1]).press()


@pytest.mark.parametrize(
    ("game", "seats", "language"),
    [
        ("alhambra", "human,easy", "ko"),
        ("harmonies", "human,easy", "en"),
        ("ark_nova", "human", "en"),
    ],
)
def test_a_game_is_played_to_its_end_through_the_accessible_tree(
    game, seats, language, sit_at, settings, heard
):
    settings.choose_language(language)
    match = new_match(game, seats)
    driver = sit_at(match)
    driver.session.resume()
    tr = driver.table.tr_
    player = BlindPlayer(driver.view, tr)
    for _ in range(MOST_PRESSES):
        if not match.finished:
            player.press_something()
    assert match.finished
    tree(driver.view)
    assert tr("table.results") in heard[-1]
    told = " ".join(heard)
    for row in driver.table.journal.chapters.rows:
        if row.chapter.heading == Heading(TURN, 1):
            assert row.name(tr) in told
