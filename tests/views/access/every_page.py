"""A walk through every page of the app."""

from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.shell.leave_page import LeavePage
from boardgames_qt.views.shell.results_page import ResultsPage
from tests.views.driver import new_match
from tests.views.shell.finished import finished, keep
from tests.views.shell.pages import press, sit_down

FROM_HOME = ["history", "records", "people", "settings", "all", "guide:alhambra", "daily"]
FOR_EACH_GAME = ["new", "score", "pad"]
FURTHER = {"guide:alhambra": "take", "new:ark_nova": "gallery", "about": "licences"}


def visit_every_page(window):
    """Gives a name for each, while it is on show."""
    window.settings.people.change(lambda people: people.added("Ann").added("Bo"))
    played = finished("harmonies", "Ann,easy")
    keep(window, played, "kept")
    for seed in range(3):
        window.start_game(new_match("harmonies", "human,human", seed).setup)
    window.go_to(LeavePage(window, window.game.session))
    yield "leaving"
    window.go_home()
    yield "home"
    games = [f"{page}:{game}" for page in FOR_EACH_GAME for game in GAMES]
    for button in (*FROM_HOME, *games, "rules:harmonies", "about"):
        press(window, button)
        yield button
        if button in FURTHER:
            press(window, FURTHER[button])
            yield f"{button}, {FURTHER[button]}"
        window.go_home()
    table = sit_down(window, played).table
    window.aid_dock.toggle()
    yield "player aid"
    window.go_to(ResultsPage(window, table))
    yield "ending"
    window.review(played)
    yield "review"
