"""An action card tells its whole table, what it does to the break, and whether it can be used."""

import pytest
from PySide6.QtCore import QSizeF, Qt

from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.strength_table import strength_table
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.views.table.pixmaps import render
from tests.views.ark_nova.scenes import Table, match_at, watch_for_cuts


@pytest.mark.parametrize(
    ("action", "upgraded", "lines"),
    [
        ("animals", False, {"animals": (0, 1, 1, 1, 2)}),
        ("animals", True, {"animals": (1, 1, 2, 2, 2), "reputation": (0, 0, 0, 0, 1)}),
        ("build", False, {"spaces": (1, 2, 3, 4, 5)}),
        (
            "cards",
            False,
            {"draw": (1, 1, 2, 2, 3), "discard": (1, 0, 1, 0, 1), "snap": (0, 0, 0, 0, 1)},
        ),
        (
            "cards",
            True,
            {"draw": (1, 2, 2, 3, 4), "discard": (0, 1, 0, 1, 1), "snap": (0, 0, 1, 1, 1)},
        ),
        ("sponsors", True, {"levels": (2, 3, 4, 5, 6), "money": (2, 4, 6, 8, 10)}),
    ],
)
def test_the_tables_are_the_printed_ones(action, upgraded, lines):
    assert dict(strength_table(Table().me, action, upgraded).lines) == lines


def test_the_veterinarian_moves_the_project_to_strength_4():
    assert strength_table(Table().me, "association", False).tasks[4] == ("task_project",)
    tasks = strength_table(Table(sponsors=[203]).me, "association", False).tasks
    assert tasks[3:] == (("task_university", "task_project"), ())


def test_the_face_has_the_side_that_is_up_and_the_enlargement_both(sit_at):
    driver = sit_at(match_at(Table(upgraded="sponsors", x_tokens=2)))
    driver.click("0:sponsors:add_x")
    card = driver.sprite("0:sponsors")
    enlarged, _ = card.zoom
    assert card.art.strength == enlarged.strength == card.art.table.strengths[-1] == 6
    assert card.art.table == enlarged.tables[1]
    assert [dict(table.lines)["money"][-1] for table in enlarged.tables] == [6, 12]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_is_cut_from_an_action_card(language, sit_at, settings):
    settings.choose_language(language)
    cuts = watch_for_cuts()
    for arranged in (
        Table(money=0, at_work=("task_reputation",)),
        Table(1, upgraded=ACTIONS, row=ACTIONS[::-1], hand=[507]),
    ):
        driver = sit_at(match_at(arranged), (1366, 720))
        for action in ACTIONS:
            card = driver.sprite(f"0:{action}")
            render(card.art, QSizeF(104, 100), 0.25)
            render(*card.zoom, 0.25)
    assert not cuts


@pytest.mark.parametrize(
    ("left", "cards", "sponsors"),
    [(5, (2, False), (5, True)), (1, (1, True), (1, True))],
)
def test_cards_and_sponsors_say_what_they_do_to_the_break(left, cards, sponsors, sit_at):
    for action, (steps, calls_break) in (("cards", cards), ("sponsors", sponsors)):
        arranged = Table()
        arranged.state.break_left = left
        driver = sit_at(match_at(arranged))
        card = driver.sprite(f"0:{action}")
        assert card.art.push == (steps, calls_break)
        assert f"break token {steps} step" in card.tip
        assert ("calls the break" in card.tip) == calls_break
        driver.click(card.id)
        assert driver.session.view.break_left == left - steps


def test_the_button_for_money_warns_of_the_break_and_a_solo_game_has_none(sit_at):
    arranged = Table(hand=[223])
    arranged.state.break_left = 4
    button = sit_at(match_at(arranged.act("sponsors", 5))).sprite("button:fundraise")
    assert button.art.text == "Take 5 money and call the break"
    assert sit_at(match_at(Table(1))).sprite("0:cards").art.push is None


def test_a_card_that_cannot_be_used_says_why_on_its_face(sit_at):
    arranged = Table(hand=[507], x_tokens=1, at_work=("task_reputation",))
    arranged.house(507)
    driver = sit_at(match_at(arranged))

    def obstacles():
        faces = {action: driver.sprite(f"0:{action}").art for action in ACTIONS}
        return {action: face.obstacle for action, face in faces.items() if face.obstacle}

    assert obstacles() == {"animals": "Needs 1 X-token", "association": "No free worker"}
    assert driver.sprite("0:association:add_x") is None
    driver.click("0:animals:add_x")
    assert obstacles() == {"association": "No free worker"}
    driver.click("0:build")
    assert obstacles() == {"association": "No free worker"}


def test_passing_for_an_x_token_is_asked_for_in_words_and_can_be_called_off(sit_at):
    driver = sit_at(match_at(Table()))
    driver.click("button:pass")
    assert "X-token instead of an action" in driver.prompt()
    driver.key(Qt.Key.Key_Escape)
    assert not driver.session.match.steps
    driver.click("button:pass")
    driver.click("0:sponsors")
    zoo = driver.session.view.zoos[0]
    assert (zoo.row[0], zoo.x_tokens, zoo.money) == ("sponsors", 1, 25)
