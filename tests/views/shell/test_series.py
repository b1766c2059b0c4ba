"""Ark Nova's solo challenge after its end, in both printings' counts."""

import pytest

from boardgames_qt.bindings.preferences import PRINTING
from boardgames_qt.bindings.review import ReviewSession
from boardgames_qt.models.records.wording import number
from tests.views.driver import play_until
from tests.views.shell.finished import finished, keep, texts_on, unplayed
from tests.views.shell.pages import press

PRINTINGS = pytest.mark.parametrize(("printing", "added"), [("first", 0), ("later", 100)])


def challenge():
    return finished("ark_nova", "Ana", challenge="true")


@PRINTINGS
def test_each_of_its_games_gets_the_offset_on_every_page(window, printing, added):
    match = challenge()
    games = [score + added for score in match.state.challenge.scores]
    keep(window, match, "challenge")
    window.settings.choose(PRINTING, printing)

    press(window, "records")
    shown = texts_on(window.page.sheet)
    assert (shown["games"], shown["best"]) == ("1", number(sum(games)))
    assert [shown[f"part:game_{n}:0"] for n in (1, 2, 3)] == [number(game, 1) for game in games]
    window.go_back()

    press(window, "history")
    assert texts_on(window.page.preview)["total:0"] == number(sum(games))

    press(window, "result")
    shown = texts_on(window.page.sheet)
    assert shown["seat:0:total"] == shown["best:0"] == number(sum(games))
    assert [shown[f"seat:0:line:{n}"] for n in range(3)] == list(map(number, games))
    assert "seat:0:line:3" not in shown
    assert shown["notes"].endswith(f"add up to {3 * added} or more.")
    (graph,) = (one.art for one in window.page.sheet.sprites if one.id == "graph")
    start = match.rules.standings(match.states()[0])[0] + added
    for totals in (graph.totals, ReviewSession(match, window.settings).shown_totals()):
        assert (totals[0], totals[-1]) == ((start,), (sum(games),))


def test_the_ending_shows_each_games_zoo_as_it_was_left(window):
    match = challenge()
    ends = [state for state in match.states() if state.phase in ("between", "over")]
    keep(window, match, "challenge")
    press(window, "history")
    press(window, "result")
    sprites = {sprite.id: sprite for sprite in window.page.sheet.sprites}
    for game, end in enumerate(ends, 1):
        own = [id_ for id_ in sprites if id_.startswith(f"seat:0:game_{game}:")]
        assert len(own) == len(["name", "ground", *end.zoos[0].buildings])
    assert len(ends) == 3


def test_one_that_is_resigned_gets_the_offset_for_the_games_begun(window):
    match = unplayed("ark_nova", "Ana", challenge="true")
    play_until(match, lambda m: m.state.challenge.game == 1)
    match.resign(0)
    keep(window, match, "challenge")
    window.settings.choose(PRINTING, "later")
    press(window, "history")
    press(window, "result")
    total = match.rules.scores(match.state)[0].total
    assert texts_on(window.page.sheet)["seat:0:total"] == number(total + 200)
