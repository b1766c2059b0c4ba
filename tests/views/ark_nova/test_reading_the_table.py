"""What the table tells: news, rivals, secrets, hints and the card browser."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.ark_nova.art.icons import Bonus, Icon
from boardgames_qt.views.ark_nova.card_search import Search
from tests.views.ark_nova.gestures import make, show
from tests.views.ark_nova.scenes import Table, match_at, watch_for_cuts
from tests.views.driver import new_match, play_until

VENOMOUS = next(c for c, a in BASE.animals.items() if any(e.do == "venom" for e in a.abilities))
TABS = ("played", "break", "buildings", "association")


def faces(driver):
    return {s.art.card for s in driver.layer("table").values() if hasattr(s.art, "card")}


@pytest.fixture(scope="module")
def late_game():
    match = new_match("ark_nova", "human,easy,easy,easy", 3, map="draft")
    return play_until(match, lambda m: m.state.last_turns is not None)


def test_the_curtain_hides_every_hand_and_a_rivals_sheet_shows_only_backs(sit_at, curtain):
    arranged = Table(hand=[507]).give(1, hand=[401, 402])
    secrets = [{*zoo.hand, *zoo.finals} for zoo in arranged.zoos]
    driver = sit_at(match_at(arranged, humans=2))
    assert not faces(driver) & (secrets[0] | secrets[1])
    driver.lift_curtain()
    driver.click("strip:1")
    assert driver.layer("table")["sheet:1:money"].art.text == "25"
    assert secrets[0] <= faces(driver)
    assert not faces(driver) & secrets[1]


def test_an_attack_is_announced_to_its_victim_and_only_the_attackers_moves_are_marked(sit_at):
    arranged = Table(hand=[VENOMOUS], money=50, row="cards animals build association sponsors")
    home = arranged.qualify(VENOMOUS).give(1, appeal=30).house(VENOMOUS)
    driver = sit_at(match_at(arranged, humans=2))
    driver.lift_curtain()
    driver.drag(VENOMOUS, home)
    while driver.session.deciding_seat == 0:
        assert driver.sprite("recap:you:0") is None
        make(driver, driver.session.decision.suggested)
    driver.lift_curtain()
    told = driver.sprite("recap:you:0:words").art.text
    assert told.startswith("Player 1 put venom on Player 2's")
    assert driver.sprite("1:animals:venom") is not None
    marked = {id_.split(":", 2)[2] for id_ in driver.layer("recent")}
    assert {f"strip:0:{home}", "strip:0:animals", "1:animals"} <= marked
    assert "1:sponsors" not in marked


def test_the_break_is_shown_step_by_step_behind_curtains(sit_at, curtain):
    arranged = Table(hand=[401, 402, 403, 404]).give(1, hand=[405, 406, 407, 408])
    arranged.state.break_left = 1
    driver = sit_at(match_at(arranged, humans=2))
    for move in (Move("action", "sponsors"), Move("done")):
        make(driver, move)
    driver.click("tab:break")
    shown = driver.layer("table")
    assert (driver.table.tabs.front(), shown["report:title"].art.text) == ("break", "Break 1")
    assert shown["report:hands"].opacity > shown["report:income"].opacity
    driver.click("tab:offer")
    make(driver, Move("pick", picks=("401",)))
    assert driver.session.curtain_for == 1
    make(driver, Move("pick", picks=("405",)))
    shown = driver.layer("table")
    assert shown["report:hands:text"].art.text == "Cards discarded: 1 by Player 1, 1 by Player 2"
    assert [shown[f"report:{seat}:total:1"].art.text for seat in (0, 1)] == ["+5 money"] * 2
    driver.click("report:done")
    assert driver.table.tabs.front() == "association"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(1366, 720), (1920, 1080)])
def test_nothing_is_cut_or_off_the_screen_late_in_a_game_of_four(
    late_game, language, size, sit_at, settings
):
    settings.choose_language(language)
    cuts, driver = watch_for_cuts(), sit_at(late_game, size)
    for place in (*TABS, "strip:1", "strip:2", "strip:3"):
        show(driver, place) if place in TABS else driver.click(place)
        for sprite in driver.layer("table").values():
            assert driver.view.canvas.contains(sprite.rect), sprite.id
    assert not cuts


def test_every_icon_has_a_tooltip(late_game, sit_at):
    driver = sit_at(late_game)
    for tab in TABS:
        show(driver, tab)
        for sprite in driver.layer("table").values():
            if isinstance(sprite.art, Icon | Bonus):
                under = driver.view.pointer.picker.at(sprite.rect.center())
                assert under is not None and under.tip, sprite.id


def test_a_hint_is_shown_as_ghosts(sit_at):
    driver = sit_at(match_at(Table(hand=[507])))
    advised = [Move("action", "build"), Move("build", "enclosure_2", "b4+b5"), Move("done")]
    card, building = driver.table.ghosts_of(advised, list(driver.layer("table").values()))
    assert card.rect == driver.sprite("0:build").rect
    assert building.art.kind == "enclosure_2"


def matching_cards(query, kind="all"):
    return [card for card in BASE.cards if Search(query, kind).finds(card, BASE)]


def test_the_browser_finds_cards_by_either_language_number_or_ability():
    assert matching_cards("greater RHEA") == matching_cards("507") == ["507"]
    assert VENOMOUS in set(matching_cards("venom", "animal")) & set(matching_cards("독"))
    assert matching_cards("") == list(BASE.cards)
    assert len(matching_cards("", "project")) == 32


def test_the_browser_takes_keys_and_composed_korean(sit_at):
    driver = sit_at(match_at(Table()))

    def found():
        return {
            s.art.card
            for id_, s in driver.layer("table").items()
            if id_.startswith("browser:") and s.zoom
        }

    driver.click("tab:browser")
    first_page = found()
    driver.wheel("browser:all", 1)
    assert found() and not found() & first_page
    line = driver.view.focusWidget()
    assert isinstance(line, QLineEdit)
    QTest.keyClicks(line, "greater rhea")
    assert found() == {"507"}
    driver.click("browser:clear")
    assert driver.view.focusWidget() is line
    assert line.text() == ""
    event = QInputMethodEvent("루", [])
    event.setCommitString("캥거")
    QApplication.sendEvent(line, event)
    assert found() == set(matching_cards("kangaroo")) != set()
    QTest.keyClick(line, Qt.Key.Key_Escape)
    assert not found()
    assert driver.view.focusWidget() is driver.view


def test_the_next_player_does_not_find_the_last_ones_search(sit_at):
    driver = sit_at(new_match("ark_nova", "human,human"))
    driver.lift_curtain()
    driver.click("tab:browser")
    QTest.keyClicks(driver.view.line, "rhea")
    driver.key(Qt.Key.Key_Escape)
    driver.session.submit(driver.session.decision.nth(0))
    driver.lift_curtain()
    driver.click("tab:browser")
    assert driver.view.line.text() == ""
