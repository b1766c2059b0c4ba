"""Handling Harmonies' pieces: the ways to move them, previews, refusals and the last turn."""

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.models.core.values import Move
from tests.views.harmonies.gestures import cell, lit, notes, outlined, position

OTTER = "a1:g a2:g a3:w"


def by_drag(driver, piece, target):
    driver.drag(piece, target)


def by_clicks(driver, piece, target):
    driver.click(piece)
    driver.click(target)


def by_keys(driver, piece, target):
    hand = driver.view.pointer
    for wanted, now in ((piece, lambda: hand.pointed), (target, lambda: hand.aimed)):
        for _ in range(80):
            if now() is not None and now().id == wanted:
                break
            driver.key(Qt.Key.Key_Tab)
        driver.key(Qt.Key.Key_Space)


@pytest.mark.parametrize("gesture", [by_drag, by_clicks, by_keys])
def test_each_way_of_moving_makes_the_same_moves(sit_at, gesture):
    match = position(OTTER, cards=["otter"])
    driver, token = sit_at(match), match.state.groups[3][1]
    gesture(driver, "otter", "a3")
    gesture(driver, token, "c3")
    gesture(driver, "bat", "cards")
    assert [step.move for step in match.steps] == [
        Move("cube", "otter-cube-1", "a3"),
        Move("place", token, "c3"),
        Move("card", "bat"),
    ]


def test_a_placed_token_brings_its_group_to_the_tray(sit_at):
    match = position()
    driver, (first, *others) = sit_at(match), match.state.groups[0]
    driver.pick_up(first)
    assert driver.layer("glows")["glow:group"].rect == driver.sprite("dish:0").rect
    driver.drop("c3")
    assert all(driver.sprite("0:taken").rect.contains(driver.sprite(t).rect) for t in others)


def test_a_miss_and_escape_change_nothing(sit_at):
    match = position()
    driver, token = sit_at(match), match.state.groups[0][0]
    before = driver.scene()
    driver.drag(token, "log")
    driver.pick_up(token)
    driver.move("c3")
    driver.key(Qt.Key.Key_Escape)
    driver.drop(cell("c3"))
    assert match.steps == []
    assert driver.scene() == before


def aim(sit_at, layout, colour, place, **more):
    match = position(layout, [colour], **more)
    driver = sit_at(match)
    driver.pick_up(match.state.hand[0])
    driver.move(driver.sprite(cell(place)).rect.center())
    return driver


def test_only_the_legal_cells_glow(sit_at):
    driver = aim(sit_at, "a1:t a2:w a3:tt a4:m", "green", "c3")
    dark = set(driver.table.places.home.board.cells) - {
        id_.removeprefix("glow:") for id_ in driver.layer("glows")
    }
    assert dark == {"a2", "a4"}


@pytest.mark.parametrize(
    ("layout", "colour", "place", "stack", "tag", "note"),
    [
        ("c3:tt", "green", "c3", ("brown", "brown", "green"), (7, "Tree, height 3"), []),
        ("a1:f a2:f a4:f a5:f", "yellow", "a3", ("yellow",), (-5, "Field"), ["Fields −5"]),
        ("b1:w a2:w a3:w b3:w c3:w", "blue", "b2", ("blue",), (-6, "Water"), ["Water −6"]),
    ],
)
def test_the_preview_shows_the_stack_and_its_points(
    sit_at, layout, colour, place, stack, tag, note
):
    driver = aim(sit_at, layout, colour, place)
    shown = driver.layer("aim")
    assert shown["ghost"].art.stack.colours == stack
    assert (shown["points"].art.points, shown["points"].art.note) == tag
    assert notes(driver, "aim") == note


def test_the_preview_names_a_habitat_that_it_completes(sit_at):
    driver = aim(sit_at, "a1:g a2:g", "blue", "a3", cards=["otter"])
    assert notes(driver, "aim") == ["Completes a habitat for your Otter"]
    assert outlined(driver, "aim") == {"a3-a2-a1"}


def test_the_preview_names_a_habitat_that_it_spoils(sit_at):
    driver = aim(sit_at, "a1:m a2:f", "gray", "a1", cards=["meerkat"])
    assert notes(driver, "aim") == ["Spoils a habitat of your Meerkat"]
    assert outlined(driver, "aim") == {"a1-a2"}


@pytest.mark.parametrize(
    ("layout", "colour", "words"),
    [
        ("c3:m", "green", "Green goes on an empty cell, or on one or two brown tokens."),
        ("c3:w", "red", "Nothing goes on top of water."),
        ("c3:m*", "gray", "A cell with a cube takes no more tokens."),
    ],
)
def test_a_refusal_names_the_stacking_rule_at_the_cell(sit_at, layout, colour, words):
    driver = aim(sit_at, layout, colour, "c3")
    assert driver.said() == words
    assert lit(driver, "aim") == {cell("c3")}
    driver.drop(cell("c3"))
    assert driver.said() == words
    assert driver.session.match.steps == []


def test_pieces_that_cannot_be_picked_up_say_why(sit_at):
    match = position("a1:g", ["red"], cards=["otter", "koala", "bear", "boar"])
    driver = sit_at(match)
    for piece, words in {
        match.state.groups[1][0]: "You take only one group a turn.",
        "wolf": "You hold 4 unfinished cards. Finish one first.",
        "koala": "The nearest Koala habitat needs 1 brown, 1 green.",
    }.items():
        driver.click(piece)
        assert (driver.said(), driver.view.pointer.carry) == (words, None)


def test_a_solo_swap_waits_for_the_tokens(sit_at):
    driver = sit_at(position(seats="human"))
    driver.drag("wolf", "swap")
    assert driver.said() == "Take a group and place its tokens first."


def test_a_ready_card_calls_and_its_cube_lights_each_habitat(sit_at):
    driver = sit_at(position(f"{OTTER} c1:w c2:g c3:g e5:w", cards=["otter", "bear"]))
    assert driver.sprite("ready:otter")
    assert not driver.sprite("ready:bear")
    driver.pick_up("otter")
    assert outlined(driver, "glows") == {"a3-a2-a1", "c1-c2-c3"}
    driver.move("c1")
    assert outlined(driver, "aim") == {"c1-c2-c3"}
    assert driver.layer("aim")["points"].art.points == 5
    driver.move(cell("e5"))
    assert driver.said() == "The Otter habitat here still needs: green, green."


@pytest.mark.parametrize("seats", ["human", "human,easy"])
def test_ending_the_last_turn_with_a_cube_to_place_is_warned_of(sit_at, seats):
    match = position(OTTER, [], ["otter"], seats, last_round=True)
    driver = sit_at(match)
    assert driver.sprite("0:last_round")
    driver.key(Qt.Key.Key_Return)
    assert driver.prompt() == "This is your last turn, and you could still place a cube."
    assert driver.sprite("warning").art.notes[0].text == "The Otter cube can still go on a3."
    driver.key(Qt.Key.Key_Return)
    assert not driver.sprite("warning")
    assert match.steps == []
    driver.click("button:end_turn")
    driver.click("button:end_anyway")
    assert [step.move for step in match.steps] == [Move("end")]


def test_a_rivals_sheet_neither_hides_the_warning_nor_takes_its_answer(sit_at):
    driver = sit_at(position(OTTER, [], ["otter"], last_round=True))
    driver.click("rival:1")
    driver.click("button:end_turn")
    assert not driver.sprite("sheet")
    driver.click("rival:1")
    driver.click("button:go_back")
    assert driver.sprite("sheet")
    assert not driver.sprite("warning")


def test_a_last_swap_is_warned_of_too_and_the_cube_can_still_be_placed(sit_at):
    match = position(OTTER, [], ["otter"], "human", last_round=True)
    driver = sit_at(match)
    driver.drag("wolf", "swap")
    assert driver.sprite("warning")
    driver.drag("otter", "a3")
    assert not driver.sprite("warning")
    driver.click("button:end_turn")
    assert [step.move.kind for step in match.steps] == ["cube", "end"]


def test_an_earlier_turn_ends_without_a_warning(sit_at):
    match = position(OTTER, [], ["otter"])
    driver = sit_at(match)
    assert not driver.sprite("0:last_round")
    driver.click("button:end_turn")
    assert match.decision.seat == 1


def test_the_keyboard_goes_from_one_token_to_the_next(sit_at):
    driver = sit_at(position())
    driver.key(Qt.Key.Key_Tab)
    for _ in range(2 * 3):
        driver.key(Qt.Key.Key_Space)
    assert [step.move.kind for step in driver.session.match.steps] == ["place"] * 3
