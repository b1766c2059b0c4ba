"""A setting adds 100 wherever a player reads a total of Ark Nova, and nowhere else."""

import pytest

from boardgames_qt.bindings.preferences import PRINTING
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.saves import save_match
from boardgames_qt.views.shell.results_page import ResultsPage
from tests.views.ark_nova.gestures import make
from tests.views.ark_nova.scenes import Table, match_at
from tests.views.driver import Driver, new_match, play_until
from tests.views.scorer.conftest import Clerk
from tests.views.secrecy.outlets import on_stage
from tests.views.shell.finished import texts_on
from tests.views.shell.pages import press, sit_down


def text(driver, id_):
    return driver.layer("table")[id_].art.text


def test_the_table_follows_the_setting_at_once(sit_at, settings):
    driver = sit_at(match_at(Table(appeal=56, conservation=18)))
    assert text(driver, "0:score:text") == "Score −14"
    settings.choose(PRINTING, "later")
    assert text(driver, "0:score:text") == "Score 86"
    assert text(driver, "0:projected") == "If it ended now: 86"
    assert text(driver, "strip:1:score") == "−14"
    assert driver.sprite("0:score").tip.startswith("Appeal 56 − target 70 + 100 = 86.")


def test_the_final_sheet_and_the_log_have_it(sit_at, settings):
    settings.choose(PRINTING, "later")
    arranged = Table(appeal=56, conservation=18)
    arranged.state.last_turns = 1
    arranged.state.finals_discarded = True
    driver = sit_at(match_at(arranged))
    for move in (Move("x_token", "cards"), Move("done")):
        make(driver, move)
    assert text(driver, "final:0:total") == "56 − 70 + 100 = 86"
    lines = [driver.session.narrator.event(event) for event in driver.session.log()]
    assert any("Player 1 scores 86: appeal 56 − target 70 + 100." in line for line in lines)


def test_the_results_the_history_and_the_review_have_it_but_not_the_save(window):
    window.settings.choose(PRINTING, "later")
    match = play_until(new_match("ark_nova", "human"), lambda _: False)
    (total,) = (score.total for score in match.rules.scores(match.state))
    path = window.library.finished_folder / "solo.bgsave"
    path.parent.mkdir(parents=True, exist_ok=True)
    save_match(match, path)
    window.go_home()
    press(window, "history")
    assert window.page.history.text(window.page.games.result_at(0), "total") == str(total + 100)
    window.go_home()
    press(window, "records")
    assert texts_on(window.page.sheet)["best"] == str(total + 100)

    table = sit_down(window, match).table
    window.go_to(ResultsPage(window, table))
    shown = list(texts_on(window.page.sheet).values())
    assert shown.count(str(total + 100)) >= 2  # the sheet, and the list of best results
    assert "+100" in shown and str(total) not in shown

    window.review(match)
    window.page.session.go_to(len(match.steps), 0)
    figures = {sprite.id: sprite for sprite in on_stage(Driver(window.page))}
    assert figures["review:total:0"].art.text == str(total + 100)
    assert window.library.solo_results(match.setup)[0].summary.totals == [total]


@pytest.mark.parametrize(("game", "total"), [("ark_nova", -14), ("harmonies", 0)])
def test_the_scorer_has_it_for_ark_nova_alone(game, total, window):
    window.settings.choose(PRINTING, "later")
    window.go_home()
    window.page.control(f"score:{game}").click()
    assert set(Clerk(window).shown_totals()) == {total}
