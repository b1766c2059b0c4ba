"""The secret draft of the alternative action cards."""

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.models.core.values import Move
from boardgames_qt.views.ark_nova.art.draft_face import DraftFace
from tests.views.ark_nova.scenes import watch_for_cuts
from tests.views.driver import new_match


def drafting(seats="human,human"):
    return new_match("ark_nova", seats, 3, marine_worlds="true")


def faces(driver):
    return {id_: s for id_, s in driver.layer("table").items() if isinstance(s.art, DraftFace)}


def keeping(*cards):
    match = drafting("human")
    match.state.zoos[0].drafted = cards
    match.resume(match.state, match.opening, [])
    return match


def test_the_cards_lie_face_down_until_their_seat_looks(sit_at):
    match = drafting()
    driver = sit_at(match)
    assert not faces(driver)
    assert driver.sprite("face_down:stage:2")
    tray = driver.sprite("stage").rect
    driver.lift_curtain()
    assert tuple(faces(driver)) == match.state.zoos[match.decision.seat].draft_offer
    assert driver.sprite("stage").rect == tray


def test_a_card_is_dragged_to_the_hand_and_waits_there(sit_at):
    match = drafting()
    seat = match.decision.seat
    card = match.decision.moves[1].piece
    driver = sit_at(match)
    driver.lift_curtain()
    driver.drag(card, "pick")
    assert match.state.zoos[seat].drafted == (card,)
    assert not faces(driver)
    driver.lift_curtain()
    driver.click(match.decision.moves[0].piece)
    driver.lift_curtain()
    assert driver.table.places.layout.hand.contains(faces(driver)[card].rect)


def test_two_cards_of_one_action_are_refused_at_the_second(sit_at):
    match = keeping("build_1", "build_4", "cards_2")
    driver = sit_at(match)
    driver.click("build_1")
    assert not driver.sprite("button:pick")
    driver.click("build_4")
    assert driver.said() == "The two cards must be for different actions."
    driver.click("cards_2")
    driver.key(Qt.Key.Key_Return)
    assert match.steps[0].move == Move("pick", picks=("build_1", "cards_2"))
    assert driver.sprite("0:build").art.alternative.card == "build_1"
    assert driver.sprite("0:animals").art.alternative is None


@pytest.mark.parametrize("language", ["en", "ko"])
def test_four_cards_can_be_read_together(language, sit_at, settings):
    settings.choose_language(language)
    cuts = watch_for_cuts()
    driver = sit_at(keeping("sponsors_1", "sponsors_3", "sponsors_4", "animals_4"), (1366, 720))
    assert [face.rect.width() >= 220 for face in faces(driver).values()] == [True] * 4
    assert not cuts
