"""“If the game ended now”, and the discards that a player saw."""

import pytest

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.projection import projection
from boardgames_qt.models.ark_nova.scoring import score
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.table.pixmaps import render
from tests.views.ark_nova.gestures import make
from tests.views.ark_nova.scenes import Table, match_at, watch_for_cuts
from tests.views.ark_nova.test_decisions import asked

FAVORITE_ZOO = 7  # pays for reputation
LARGE_ANIMAL_ZOO = 1
FEDERAL_GRANTS = 220  # pays 1 conservation from reputation 9


def renowned():
    return Table(
        appeal=40,
        conservation=5,
        reputation=9,
        finals=[LARGE_ANIMAL_ZOO, FAVORITE_ZOO],
        sponsors=[FEDERAL_GRANTS],
    )


def texts(driver):
    shown = driver.layer("table").items()
    return {id_: s.art.text for id_, s in shown if hasattr(s.art, "text")}


def test_the_figure_is_in_sight_and_its_sheet_has_each_line(sit_at):
    driver = sit_at(match_at(renowned()))
    assert texts(driver)["0:score:text"] == "Score −64"
    assert texts(driver)["0:projected"] == "If it ended now: −58"
    driver.click("0:score")
    shown = texts(driver)
    assert "not counted" in shown["projection:final_1:name"]
    assert shown["projection:final_7:have"] == "You have 9"
    assert driver.layer("table")["projection:final_7:gain"].art.amount == 2
    assert driver.layer("table")["projection:220:gain"].art.amount == 1
    assert shown["projection:total"] == "40 − 98 = −58"


def test_it_is_the_score_that_ending_the_game_gives():
    arranged = renowned().give(0, finals=[FAVORITE_ZOO])
    arranged.state.finals_discarded = True
    foreseen = projection(arranged.state, 0).final.total
    assert foreseen == score(arranged.finish().state, 0).total == -58


def test_the_weaker_final_card_stays_uncounted_while_its_discard_is_being_chosen():
    state = asked("discard_final", renowned()).state
    state.finals_discarded = True
    assert [line.is_counted for line in projection(state, 0).lines] == [False, True, True]


def test_a_rivals_figure_has_their_sponsors_but_not_their_final_cards(sit_at):
    arranged = Table().give(1, reputation=9, finals=[FAVORITE_ZOO, 1], sponsors=[FEDERAL_GRANTS])
    driver = sit_at(match_at(arranged))
    driver.click("0:projected")
    assert texts(driver)["projection:rivals"].endswith("Rookie Rabbit (−112)")


@pytest.mark.parametrize(("language", "count"), [("en", 6), ("ko", 16)])
def test_the_sheet_cuts_no_words_however_many_lines_it_has(language, count, sit_at, settings):
    settings.choose_language(language)
    scoring = [card for card, s in BASE.sponsors.items() if s.end and not s.building]
    arranged = Table(4, finals=[9, 4], sponsors=scoring[len(scoring) - count :])
    driver = sit_at(match_at(arranged), (1366, 720))
    driver.click("0:projected")
    cuts = watch_for_cuts()
    parts = [s for id_, s in driver.layer("table").items() if id_.startswith("projection:")]
    for part in parts:
        render(part.art, part.rect.size(), 0.25)
    assert sum(part.id.endswith(":gain") for part in parts) == count + 2
    assert all(driver.sprite("sheet").rect.contains(part.rect) for part in parts)
    assert not cuts


def test_only_the_discards_that_were_seen_can_be_looked_through(sit_at):
    driver = sit_at(match_at(asked("discard", Table(hand=[507, 401]).discards(402, 403))))
    make(driver, Move("pick", picks=("507",)))
    driver.click("discards")
    shown = driver.layer("table")
    assert shown["sheet"].art.title == "Discards: the 1 of 3 that you saw"
    assert [card for card in BASE.cards if f"browser:{card}" in shown] == ["507"]
