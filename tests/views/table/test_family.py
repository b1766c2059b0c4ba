"""Several people at one screen: face-down hands, open hands, and whose turn it is."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from boardgames_qt.bindings.preferences import END_TURN, HOT_SEAT
from boardgames_qt.bindings.session import Session
from boardgames_qt.bindings.turn_ender import TurnEnder
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.table import peek
from boardgames_qt.views.table.peek import PEEK_KEY
from tests.views.driver import new_match, play_until
from tests.views.secrecy.twins import held_by

GAMES = {"alhambra": {}, "harmonies": {"spirits": "true"}, "ark_nova": {}}
AWAY = "bar:prompt"


@pytest.fixture(autouse=True)
def no_dwelling(monkeypatch):
    monkeypatch.setattr(peek, "_DWELL_MS", 0)
    monkeypatch.setattr(peek, "_LINGER_MS", 0)


def two_people(game, seed=1):
    return new_match(game, "human,human", seed, **GAMES[game])


def shows_hand(driver):
    QTest.qWait(5)
    match = driver.session.match
    held = held_by(match.setup.game, match.state, match.decision.seat)
    return not driver.layer("table").keys().isdisjoint(held)


def tray(driver):
    return driver.sprite(driver.table.secret_places()[0].tray).rect.center()


def hold_key(driver):
    QTest.keyPress(driver.view, PEEK_KEY)


def release_key(driver):
    QTest.keyRelease(driver.view, PEEK_KEY)


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_shows_only_while_it_is_pointed_at_or_the_key_is_held(game, sit_at):
    driver = sit_at(two_people(game))
    driver.move(AWAY)
    assert driver.sprite("curtain") is None
    assert not shows_hand(driver)
    driver.move(tray(driver))
    assert shows_hand(driver)
    driver.move(AWAY)
    assert not shows_hand(driver)
    hold_key(driver)
    assert shows_hand(driver)
    release_key(driver)
    assert not shows_hand(driver)


def test_the_keyboard_turns_a_hand_up_without_holding_a_key(sit_at):
    driver = sit_at(two_people("harmonies"))
    driver.key(Qt.Key.Key_Tab)
    assert driver.view.pointer.pointed.id.startswith("peek:")
    driver.key(Qt.Key.Key_Space)
    assert shows_hand(driver)
    driver.key(Qt.Key.Key_Escape)
    assert not shows_hand(driver)


def test_neither_a_resting_mouse_nor_a_held_key_shows_the_next_hand(sit_at):
    driver = sit_at(two_people("alhambra"))
    seat = driver.session.seat
    driver.drag(driver.session.view.display[0], "hand")
    driver.move(tray(driver))
    assert not shows_hand(driver), "it came there to drop a card"
    hold_key(driver)
    driver.key(Qt.Key.Key_Return)
    assert driver.session.seat != seat
    driver.move(tray(driver))
    assert not shows_hand(driver)


def test_a_draft_outlives_a_peek(sit_at):
    driver = sit_at(two_people("alhambra"))
    card = driver.session.view.display[0]
    driver.click(card)
    driver.key(PEEK_KEY)
    assert driver.table.draft.get().taking == {card}
    driver.click("hand")
    assert driver.session.match.steps[-1].move == Move("take", picks=(card,))


def test_a_hand_stays_up_while_its_cards_are_carried_or_picked(sit_at):
    driver = sit_at(two_people("alhambra"))
    card = driver.session.view.hands[driver.session.seat][0]
    hold_key(driver)
    driver.pick_up(card)
    release_key(driver)
    assert shows_hand(driver)
    driver.drop("tool:menu")
    assert not shows_hand(driver)
    hold_key(driver)
    driver.click(card)
    release_key(driver)
    driver.move(AWAY)
    assert shows_hand(driver)
    driver.click("button:cancel")
    assert not shows_hand(driver)


def test_a_tile_can_be_bought_without_showing_the_hand(sit_at):
    match = play_until(two_people("alhambra"), lambda m: m.decision.selections)
    tile = match.decision.selections[0].move.piece
    driver = sit_at(match)
    driver.drag(tile, "reserve")
    assert not shows_hand(driver)
    driver.click("button:pay")
    assert (match.steps[-1].move.kind, match.steps[-1].move.piece) == ("buy", tile)


@pytest.mark.parametrize("is_possible", [True, False])
def test_the_hidden_cards_decide_on_animals_and_keep_the_reason(is_possible, settings, bots):
    animals = Move("action", "animals")

    def is_the_moment(match):
        decision = match.decision
        public = match.rules.public_decision(match.view(None))
        return public.allows(animals) and decision.allows(animals) == is_possible

    session = Session(play_until(two_people("ark_nova"), is_the_moment), settings, bots)
    refusal = session.submit(animals)
    assert (refusal and refusal.rule) == (None if is_possible else "face_down")


@pytest.mark.parametrize("game", GAMES)
def test_every_move_that_names_no_secret_is_offered_face_down(game):
    match = two_people(game)
    while not match.finished:
        decision = match.decision
        held = set(held_by(game, match.state, decision.seat))
        public = match.rules.public_decision(match.view(None))
        for move in decision.moves:
            assert public.allows(move) or held & {move.piece, move.place.partition("/")[0]}
        match.submit(question_for(match, "easy").answer())


@pytest.mark.parametrize("game", GAMES)
def test_open_hands_show_at_once_and_the_setting_can_change_in_play(game, sit_at, settings):
    driver = sit_at(two_people(game))
    settings.choose(HOT_SEAT, "open")
    assert shows_hand(driver)
    settings.choose(HOT_SEAT, "curtain")
    assert not shows_hand(driver)
    assert driver.sprite("curtain") is not None


@pytest.mark.parametrize("game", ["alhambra", "ark_nova"])
def test_open_hands_are_in_the_peoples_panels_but_not_the_computers(game, sit_at, settings):
    settings.choose(HOT_SEAT, "open")
    match = new_match(game, "human,human,easy")
    driver = sit_at(play_until(match, lambda m: min(m.state.turns) and m.decision.seat == 0))
    for rival, is_open in ((1, True), (2, False)):
        driver.table.sheets.open(rival)
        shown = {id_.rpartition(":")[2] for id_ in driver.layer("table")}
        hand = match.state.hands[rival] if game == "alhambra" else match.state.zoos[rival].hand
        assert shown.issuperset(hand) == is_open


@pytest.mark.parametrize("game", GAMES)
def test_a_banner_names_the_next_player_until_they_move(game, sit_at):
    driver = sit_at(new_match(game, "human,human"))
    session = driver.session
    seat = session.seat

    def move():
        session.lift_curtain()
        session.submit(question_for(session.match, "easy").answer())

    while session.seat == seat:
        assert not driver.layer("turn_banner")
        move()
    (banner,) = driver.layer("turn_banner").values()
    assert banner.art.text == f"Player {session.seat + 1}'s turn"


@pytest.mark.parametrize(
    ("setting", "can_undo", "ends"),
    [("on", False, True), ("on", True, False), ("off", False, False)],
)
def test_a_turn_ends_itself_only_with_nothing_to_undo(setting, can_undo, ends, settings, bots):
    def is_the_moment(match):
        decision = match.decision
        return decision.ends_turn and decision.seat == 0 and match.can_undo == can_undo

    match = play_until(new_match("ark_nova", "human,easy"), is_the_moment)
    last_move = match.steps[-1].move
    match.rewind(len(match.steps) - 1)
    settings.choose(END_TURN, setting)
    session = Session(match, settings, bots)
    TurnEnder(session, session)
    session.submit(last_move)
    QTest.qWait(5)
    assert match.decision.ends_turn != ends


def test_in_hot_seat_a_turn_that_drew_cards_waits_for_a_look_at_them(settings, bots):
    def has_just_drawn(match):
        drew = match.steps and any(event.kind == "drew" for event in match.steps[-1].events)
        return drew and match.decision.ends_turn and match.decision.sole_move()

    match = play_until(new_match("ark_nova", "human,human"), has_just_drawn)
    last_move = match.steps[-1].move
    match.rewind(len(match.steps) - 1)
    settings.choose(END_TURN, "on")
    session = Session(match, settings, bots)
    TurnEnder(session, session)
    session.lift_curtain()
    assert session.submit(last_move) is None
    QTest.qWait(5)
    assert match.decision.ends_turn


def test_a_face_down_hand_is_not_told_how_much_it_is_short(sit_at):
    driver = sit_at(two_people("alhambra"))
    moves = (Move("buy", tile) for tile in driver.session.view.market)
    driver.table.submit(next(m for m in moves if driver.session.check(m).rule == "cannot_afford"))
    assert driver.said() == driver.table.tr_("core.refusal.face_down")


def test_a_click_on_the_backs_turns_them_up(sit_at):
    driver = sit_at(two_people("alhambra"))
    back = driver.sprite("face_down:hand:0").rect
    driver.view.pointer.press(back.topLeft() + QPointF(9, 9))
    driver.view.pointer.release(back.topLeft() + QPointF(9, 9))
    assert shows_hand(driver)


def test_the_bar_says_that_the_computer_waits_for_a_lifted_piece(sit_at):
    match = new_match("ark_nova", "human,easy")
    driver = sit_at(play_until(match, lambda m: m.state.turns[0] and m.decision.seat), (1920, 1080))
    driver.pick_up("shape:enclosure_2")
    assert "put the piece down" in driver.layer("waiting")["waiting:bar:prompt"].art.text
    driver.key(Qt.Key.Key_Escape)
    assert not driver.layer("waiting")
