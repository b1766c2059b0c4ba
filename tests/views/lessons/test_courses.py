"""Every chapter's moves, puzzle and words, away from the table."""

import re

import pytest

from boardgames_qt.bindings.lesson import Lesson, Subject
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.language import LANGUAGES, PLACEHOLDER, catalogue
from boardgames_qt.models.core.rulebook import outline_of
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.lessons.course import LEARNER, course_of
from boardgames_qt.models.lessons.figures import figure_of, stretch_of
from boardgames_qt.models.lessons.notation import read_moves, write_move
from boardgames_qt.models.lessons.script import (
    is_attempt_over,
    lesson_match,
    missed_goal,
    scenes_of,
)
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.lessons.board import MOST_LINES, TEXT_SIZE
from boardgames_qt.views.registry import illustrator_for, tutor_for
from boardgames_qt.views.table.text import wrapped
from tests.views.lessons.pupil import each_chapter

NOTE_WIDTH = 960  # in the narrowest table


def attempt(game, chapter, choose):
    """Plays the puzzle until it is judged, and gives the moves and the goal missed."""
    scene, puzzle = scenes_of(game, chapter)[-1], course_of(game).chapters[chapter].puzzle
    match = lesson_match(scene.setup, scene.lead)
    start = len(match.steps)
    assert match.decision.seat == LEARNER
    while not is_attempt_over(puzzle, match, start):
        assert isinstance(match.submit(choose(match.decision)), list)
    missed = missed_goal(puzzle, stretch_of(match, start), tutor_for(game).measures)
    return tuple(step.move for step in match.steps[start:]), missed


def failing_moves(game, chapter):
    chance = Chance(1)
    attempts = (attempt(game, chapter, lambda asked: asked.sample(chance)) for _ in range(20))
    return next(moves for moves, missed in attempts if missed)


@each_chapter
def test_the_answer_solves_the_puzzle(game, chapter):
    answer = scenes_of(game, chapter)[-1].moves
    moves = iter(answer)
    assert attempt(game, chapter, lambda asked: next(moves)) == (answer, None)


def notes_of(lesson, failure):
    """All that the chapter can say."""
    lesson.go_to(0)
    for number in range(len(lesson.scenes) - 1):
        lesson.number = number
        yield lesson.words()
    lesson.go_to(lesson.number + 1)
    yield lesson.words()
    lesson.session.play_out(failure)
    assert lesson.phase == "missed"
    for goal in course_of(lesson.subject.game).chapters[lesson.chapter].puzzle.goals:
        lesson.missed_goal = goal
        yield lesson.words()
    lesson.go_to(lesson.number)
    lesson.session.play_out(lesson.scene.moves)
    assert lesson.phase == "solved"
    yield lesson.words()
    lesson.show_answer()
    yield lesson.words()


@each_chapter
def test_legal_moves_can_miss_and_every_note_is_used_and_fits(settings, game, chapter):
    tutor = tutor_for(game)
    subject = Subject(game, illustrator_for(game).facts, tutor.measures, tutor.are_alike)
    lesson = Lesson(subject, settings, chapter)
    notes = list(notes_of(lesson, failing_moves(game, chapter)))
    prefix = f"{game}_lessons.{chapter}."
    listed = {key for key in catalogue("en", f"{game}_lessons") if key.startswith(prefix)}
    assert {note.key for note in notes} == listed - {f"{prefix}title", f"{prefix}summary"}
    for language in LANGUAGES:
        settings.choose_language(language)
        for note in notes:
            text = lesson.session.narrator.phrase(note)
            assert len(wrapped(text, NOTE_WIDTH, TEXT_SIZE)) <= MOST_LINES, text


@pytest.mark.parametrize("game", GAMES)
def test_no_figure_is_written_into_the_words(game):
    for language in LANGUAGES:
        for key, text in catalogue(language, f"{game}_lessons").items():
            # Korean writes the names of places, heights and scorings with digits.
            prose = re.sub(r"[1-3][위층차]", "", PLACEHOLDER.sub("", text))
            assert not re.search(r"\d", prose), key


@each_chapter
def test_a_chapter_has_its_rule_in_the_book(game, chapter):
    assert course_of(game).chapters[chapter].rule in outline_of(game).rules


def test_figures_are_taken_before_after_and_across_a_step():
    _, _, exact, overpaid, *_ = scenes_of("alhambra", "buying")
    measures = tutor_for("alhambra").measures
    expected = {
        "money": 16,
        "after money": 9,
        "loss money ducat": 7,
        "gain cards": -1,
        "earlier loss money denar": 7,
        "events bought": 1,
        "events bought_exactly": 0,
        "price seraglio-5-SW": 5,
    }
    assert {name: figure_of(name, overpaid.stretch, measures) for name in expected} == expected
    assert figure_of("events bought_exactly", exact.stretch, measures) == 1


def test_moves_are_read_as_they_are_written():
    moves = (Move("support", "token_4", "121/2", ("471", "239"), 2), Move("done"))
    assert read_moves("; ".join(map(write_move, moves))) == moves


def test_a_move_that_the_rules_refuse_is_named():
    setup = scenes_of("alhambra", "buying")[0].setup
    with pytest.raises(ValueError, match=r"move 1, `take \+denar-9a`, is refused: not_on_display"):
        lesson_match(setup, read_moves("take +denar-9a"))


@each_chapter
def test_the_dots_advance_one_at_a_time_past_the_rivals_moves(game, chapter):
    script = course_of(game).chapters[chapter]
    stops = [n for n, scene in enumerate(scenes_of(game, chapter)) if not scene.is_only_watched]
    assert [script.note_at(number) for number in stops] == list(range(script.note_count))


@pytest.mark.parametrize("section", ["lessons", *(f"{game}_lessons" for game in GAMES)])
def test_korean_lessons_keep_to_the_formal_style(section):
    """Requests end in -세요, as everywhere in the app."""
    informal = re.compile(r"\w*(?:(?<![세필])요|죠)(?=[.!?]|$)")
    assert informal.findall("\n".join(catalogue("ko", section).values())) == []
