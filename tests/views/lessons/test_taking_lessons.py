"""Lessons in the window, by mouse."""

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.bindings.bot_process import BotProcess
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.lessons.notation import read_moves
from boardgames_qt.views.rulebook.page import RulebookPage
from boardgames_qt.views.shell.window import Window
from boardgames_qt.views.table.text import cut_texts
from tests.views.alhambra.by_mouse import make_move
from tests.views.lessons.pupil import CHAPTERS, Pupil, each_chapter
from tests.views.shell.pages import press, words_on

KEYS = [f"lesson:{key}" for key in ("chapters", "rules", "again", "back", "help", "next")]


@pytest.fixture(autouse=True)
def no_bots(monkeypatch):
    monkeypatch.setattr(BotProcess, "ask", lambda *_: pytest.fail("a bot was asked"))


def moves_made(pupil):
    return tuple(step.move for step in pupil.lesson.session.match.steps)


def click_something_else(pupil, chance):
    """Any piece that can be handled, other than those pointed at."""
    driver, picker = pupil.driver, pupil.room.view.pointer.picker
    pointed_at = pupil.arrows()
    others = [
        sprite.id
        for sprite in driver.layer("table").values()
        if pupil.room.view.table.is_playable(sprite) and sprite.id not in pointed_at
    ]
    if others and picker.exposed_point(driver.sprite(other := others[chance.below(len(others))])):
        pupil.double_click(other) if chance.below(3) == 0 else pupil.click(other)
    if pupil.room.view.pointer.carry is not None:
        driver.key(Qt.Key.Key_Escape)


@each_chapter
def test_the_arrows_lead_through_a_chapter_despite_wrong_and_double_clicks(window, game, chapter):
    number = CHAPTERS.index((game, chapter))
    window.settings.choose_language(LANGUAGES[number % 2])
    cut_texts.clear()
    pupil = Pupil(window, game, chapter)
    lesson, chance = pupil.lesson, Chance(number)
    places = [pupil.driver.sprite(key).rect for key in KEYS]
    steps_seen = []

    def look_and_blunder():
        if lesson.number not in steps_seen:
            steps_seen.append(lesson.number)
            on_table = pupil.driver.layer("table").values()
            names = {name for sprite in on_table for name in (sprite.id, *sprite.marks)}
            assert names >= set(lesson.scene.step.point)
            assert bool(lesson.scene.step.enlarge) == ("enlarged" in pupil.driver.layer("signs"))
            assert [pupil.driver.sprite(key).rect for key in KEYS] == places
            click_something_else(pupil, chance)

    def click(id_):
        is_button = id_.startswith(("lesson:", "button:"))
        pupil.double_click(id_) if is_button else pupil.click(id_)

    pupil.follow_until(lambda: lesson.is_at_puzzle, look_and_blunder, click)
    for_the_learner = [n for n, scene in enumerate(lesson.scenes[:-1]) if not scene.is_only_watched]
    assert [n for n in steps_seen if n in for_the_learner] == for_the_learner
    assert (lesson.phase, pupil.arrows()) == ("trying", [])

    pupil.click("lesson:help")
    pupil.follow_until(lambda: lesson.phase == "shown")
    assert moves_made(pupil) == lesson.scene.lead + lesson.scene.moves
    assert [pupil.driver.sprite(key).rect for key in KEYS] == places
    assert not cut_texts


def test_while_a_note_only_explains_the_bar_and_the_arrow_ask_for_next(window):
    pupil = Pupil(window, "harmonies", "turn")
    pupil.click("lesson:next")
    assert pupil.driver.prompt() == "Read the note below, then press “Next”."
    assert pupil.arrows() == ["lesson:next"]
    pupil.driver.drag("gray-21", "a2")
    assert pupil.driver.said().startswith("Read the note first")
    assert moves_made(pupil) == ()
    pupil.driver.key(Qt.Key.Key_Return)
    assert pupil.driver.prompt() == "Drag the Ray card to your cards in play."


def test_wrong_picks_make_the_arrows_point_at_what_to_change(window):
    pupil = Pupil(window, "ark_nova", "opening")
    pupil.follow_until(lambda: pupil.lesson.phase == "playing")
    for card in ("511", "490", "457", "205"):
        pupil.click(card)
    assert sorted(pupil.arrows()) == ["205", "457"]
    assert pupil.driver.prompt().startswith("Click Gorilla Field Research, Mandrill again")
    assert pupil.driver.sprite("button:pick") is None
    pupil.click("457")
    pupil.click("205")
    assert sorted(pupil.arrows()) == ["114", "420"]


def test_another_move_is_refused_but_a_twin_token_will_do(window):
    pupil = Pupil(window, "harmonies", "animals")
    pupil.click("lesson:next")
    before = moves_made(pupil)
    pupil.driver.drag("blue-7", "e1")
    assert "Follow the arrows" in pupil.driver.said()
    assert moves_made(pupil) == before
    pupil.driver.drag("blue-7", "c3")
    assert moves_made(pupil) == before + read_moves("place blue-3 @c3")


def test_back_and_undo_and_starting_over(window):
    pupil = Pupil(window, "alhambra", "scoring")
    lesson = pupil.lesson
    pupil.follow_until(lambda: lesson.scene.step.say == "take_the_lead")
    assert pupil.driver.sprite("tool:undo").click is None
    pupil.click("lesson:help")
    assert moves_made(pupil) == lesson.scene.lead + lesson.scene.moves[:1]
    pupil.click("tool:undo")
    assert moves_made(pupil) == lesson.scene.lead
    pupil.double_click("lesson:back")
    assert lesson.scene.step.say == "more_places"
    pupil.click("lesson:back")
    assert "You get 19 points" in pupil.note()
    assert pupil.driver.sprite("scoring:done") is not None
    pupil.click("lesson:again")
    assert (lesson.number, moves_made(pupil)) == (0, lesson.scenes[0].lead)


def test_a_chapter_that_was_left_is_resumed_even_after_a_restart(window, qtbot):
    pupil = Pupil(window, "alhambra", "walls")
    pupil.follow_until(lambda: pupil.lesson.number == 3)
    note, moves = pupil.note(), moves_made(pupil)
    pupil.driver.click("lesson:chapters")
    assert "at step 4 of 8" in words_on(window)
    assert window.page.focusWidget().property("id") == "take:walls"
    window.settings.sync()
    later = Window(window.folder, "en")
    qtbot.addWidget(later)
    later.show()
    pupil = Pupil(later, "alhambra", "walls")
    assert (pupil.note(), moves_made(pupil)) == (note, moves)


def test_a_miss_says_why_and_any_way_to_the_goal_passes(window):
    pupil = Pupil(window, "alhambra", "buying")
    pupil.lesson.go_to(len(pupil.lesson.scenes) - 1)
    for move in read_moves("take +denar-5b; end_turn"):
        make_move(pupil.driver, move)
    assert pupil.note().startswith("You built 0 tiles, and the goal is 2.")
    assert pupil.arrows() == ["lesson:again"]
    assert window.settings.lesson_progress("alhambra").outcomes == {}

    pupil.click("lesson:again")
    unlike_the_answer = """
        buy chambers-9-W @0,-1 +denar-9b; buy chambers-7-NE @1,0 +florin-7b; take +denar-5b"""
    for move in read_moves(unlike_the_answer):
        make_move(pupil.driver, move)
    pupil.click("button:build_and_end")
    assert pupil.lesson.phase == "solved"
    pupil.double_click("lesson:next")
    assert (pupil.lesson.chapter, pupil.lesson.number) == ("walls", 0)
    pupil.driver.click("lesson:chapters")
    assert "solved" in words_on(window)
    assert any(words.startswith("1 of 5 chapters done") for words in words_on(window))


def test_a_finished_lesson_game_is_not_saved_or_recorded(window):
    pupil = Pupil(window, "harmonies", "ending")
    pupil.follow_until(lambda: pupil.lesson.session.match.finished)
    assert pupil.lesson.session.match.practice == {"lesson"}
    assert list(window.folder.rglob("*.bg*")) == []


def test_the_rules_open_at_the_chapter_and_lead_back(window):
    pupil = Pupil(window, "alhambra", "reserve")
    pupil.driver.click("lesson:rules")
    assert isinstance(window.page, RulebookPage)
    assert window.page.rule.id == "redesign"
    window.go_back()
    assert window.page is pupil.room
    pupil.driver.click("lesson:chapters")
    press(window, "rules:walls")
    assert window.page.rule.id == "walls"


def test_progress_that_cannot_be_used_starts_the_chapter_afresh(window):
    progress = window.settings.lesson_progress("harmonies").at("gone", 2).at("turn", 99)
    window.settings.remember_lessons("harmonies", progress)
    assert Pupil(window, "harmonies", "turn").lesson.number == 0
