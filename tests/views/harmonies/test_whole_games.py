"""Whole games of Harmonies at the table, and what must hold at every step of one."""

import pytest

from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.harmonies import scoring
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.views.table import text
from tests.views.driver import new_match, play_until
from tests.views.harmonies.gestures import make_by_mouse


def any_move(match):
    """Seeded by the step. Cubes and cards come first, or chance would seldom get to them."""
    moves = match.decision.moves
    first = [move for move in moves if move.kind in ("cube", "card")]
    return Chance(len(match.steps)).choice(first or moves)


def play_by_mouse(driver, choose=any_move):
    """Returns the kinds of move made, and how many curtains were lifted."""
    match, kinds, curtains = driver.session.match, set(), 0
    while not match.finished:
        curtains += driver.session.curtain_for is not None
        driver.lift_curtain()
        move, steps = choose(match), len(match.steps)
        make_by_mouse(driver, move)
        assert [step.move for step in match.steps[steps:]] == [move]
        kinds.add(move.kind)
    return kinds, curtains


def test_a_solo_game_by_mouse(sit_at):
    def swap_when_possible(match):
        move = question_for(match, "easy").answer()
        swap = Move("swap", match.state.row[0])
        return swap if move.kind == "end" and swap in match.decision.moves else move

    text.cut_texts.clear()
    driver = sit_at(new_match("harmonies", "human", seed=4), (1366, 720))
    kinds, curtains = play_by_mouse(driver, swap_when_possible)
    player = driver.session.match.state.player
    assert kinds >= {"place", "card", "cube", "swap", "end"}
    assert curtains == 0
    assert driver.sprite("0:score:total").art.text == str(scoring.score(player).total)
    assert driver.table.result_notes()[0].startswith(f"{scoring.suns(player)} suns")
    assert driver.sprite("button:results")
    assert driver.scene() == driver.fresh_scene()
    assert text.cut_texts == set()


def test_four_people_on_side_b_with_spirits_by_mouse(sit_at, settings):
    text.cut_texts.clear()
    settings.choose_language("ko")
    match = new_match("harmonies", "human,human,human,human", seed=2, side="B", spirits="true")
    driver = sit_at(match, (1366, 720))
    kinds, curtains = play_by_mouse(driver)
    assert kinds == {"spirit", "place", "card", "cube", "end"}
    assert curtains == 4
    assert driver.scene() == driver.fresh_scene()
    assert text.cut_texts == set()


def test_the_scene_after_each_undo_is_a_fresh_one(sit_at):
    def has_done_everything(match):
        turn = []
        for step in reversed(match.steps):
            if step.move.kind == "end":
                break
            turn.append(step.move.kind)
        return match.decision.seat == 0 and {"place", "card", "cube"} <= set(turn)

    match = play_until(new_match("harmonies", "human,easy", seed=3), has_done_everything)
    driver = sit_at(match)
    before, undone = driver.scene(), 0
    while driver.session.can_undo:
        driver.click("tool:undo")
        assert driver.scene() == driver.fresh_scene()
        undone += 1
    assert undone >= 3
    for _ in range(undone):
        driver.click("tool:redo")
    assert driver.scene() == before


def test_every_zone_is_a_sound_item_model_through_a_game(sit_at, qtmodeltester):
    match = new_match("harmonies", "human,human", seed=5, spirits="true")
    driver = sit_at(match)
    driver.view.hide()
    changed = set()
    for zone in driver.table.zones:
        qtmodeltester.check(zone)
        for signal in (zone.rowsInserted, zone.dataChanged):
            signal.connect(lambda *_, zone=zone: changed.add(zone))
    while not match.finished:
        driver.session.lift_curtain()
        assert driver.session.submit(any_move(match)) is None
    for zone in driver.table.zones:
        qtmodeltester.check(zone)
    assert changed == set(driver.table.zones)


def test_spirits_stay_secret_until_the_curtain_is_lifted(sit_at, curtain):
    def shown(driver):
        sprites = [*driver.layer("table").values(), *driver.layer("log").values()]
        words = " ".join(f"{s.id} {s.tip} {s.zoom} {s.art}" for s in sprites).lower()
        return {spirit for spirit in offered if spirit in words}

    match = new_match("harmonies", "human,human", seed=5, spirits="true")
    offered = set(match.state.offered)
    driver = sit_at(match)
    assert shown(driver) == set()
    driver.lift_curtain()
    assert shown(driver) == offered
    kept = min(offered)
    driver.click(f"keep:{kept}")
    while driver.session.curtain_for is None:
        make_by_mouse(driver, any_move(match))
    driver.lift_curtain()
    assert shown(driver) == {kept}


def test_a_computers_spirits_are_face_down_on_its_enlarged_board(sit_at):
    match = new_match("harmonies", "human,easy", seed=5, spirits="true")
    play_until(match, lambda match: match.decision.seat == 1)
    driver = sit_at(match)
    driver.click("rival:1")
    assert driver.sprite("sheet:1:spirit:0")
    assert not [id_ for id_ in driver.layer("table") if id_.split(":")[-1] in match.state.offered]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_spirit_on_offer_has_room_for_its_words(sit_at, settings, language):
    text.cut_texts.clear()
    settings.choose_language(language)
    match = new_match("harmonies", "human", spirits="true")
    driver, spirits = sit_at(match, (1366, 720)), list(BOX.spirits)
    for pair in zip(spirits[::2], spirits[1::2], strict=True):
        driver.session.view.offered = list(pair)
        driver.session.changed.emit([])
        assert driver.sprite(f"keep:{pair[0]}")
    assert text.cut_texts == set()


@pytest.mark.parametrize(
    ("seats", "language"),
    [("human", "ko"), ("human,easy", "ko"), ("human,easy", "en"), ("human,easy,easy,easy", "en")],
)
def test_no_text_is_cut_short_on_a_full_table(sit_at, settings, seats, language):
    text.cut_texts.clear()
    settings.choose_language(language)
    match = play_until(
        new_match("harmonies", seats, seed=6, spirits="true"), lambda _: False, "random"
    )
    driver = sit_at(match, (1366, 720))
    if "," in seats:
        driver.click("rival:1")
    assert text.cut_texts == set()
