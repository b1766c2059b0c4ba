"""The note, the recap and the log share the journal, and none lies on another."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from boardgames_qt.views.table.journal_layout import divide
from boardgames_qt.views.table.note import FOLDED_HEIGHT, Note
from tests.views.driver import play_until
from tests.views.table.following import MOST_SEATS, against_rivals


@pytest.mark.parametrize("height", [120, 220, 280, 400, 700])
def test_the_parts_stay_inside_the_journal_and_apart(height):
    room = QRectF(1000, 300, 240, height)
    for note in (0, 90, 200, 900):
        for recap in (0, 60, 210, 900):
            for may_fold in (False, True):
                parts = [part for part in divide(room, note, recap, may_fold) if part]
                assert parts
                assert all(room.contains(part) for part in parts)
                assert not any(one.intersects(other) for one, other in combinations(parts, 2))


def test_an_unasked_note_folds_only_where_the_recap_needs_the_room():
    room = QRectF(0, 0, 240, 280)
    assert divide(room, 130, 100, may_fold=True).note.height() == 130
    assert divide(room, 130, 210, may_fold=True).note.height() == FOLDED_HEIGHT
    assert divide(room, 130, 210, may_fold=False).note.height() == 130


def test_the_coach_waits_folded_above_a_full_recap_until_it_is_opened(sit_at):
    match = against_rivals("alhambra")
    driver = sit_at(play_until(match, lambda m: min(m.state.turns) and m.decision.seat == 0))
    driver.view.note = lambda: Note("Coach", "A remark of some length. " * 8, is_unasked=True)
    driver.view.show_extras()
    assert not driver.sprite("note").art.lines
    assert driver.sprite("recap:more") is None
    driver.click("note:open")
    assert driver.sprite("note").art.lines
    assert not driver.sprite("note").rect.intersects(driver.sprite("recap").rect)
    first = set(driver.layer("recap"))
    driver.click("recap:more")
    assert set(driver.layer("recap")) - first


@pytest.mark.parametrize("game", MOST_SEATS)
def test_a_long_note_is_read_whole_page_by_page_inside_the_journal(sit_at, game):
    driver = sit_at(against_rivals(game))
    driver.view.note = lambda: Note("Title", "\n".join(f"line {n}" for n in range(40)))
    driver.view.show_extras()
    read = []
    while driver.sprite("note").art.lines.start not in read:
        slip = driver.sprite("note")
        assert driver.table.log_area().contains(slip.rect)
        assert not any(slip.rect.intersects(s.rect) for s in driver.layer("log").values())
        read += slip.art.lines
        driver.click("note:page")
    assert read[:40] == list(range(40))


@pytest.mark.parametrize("may_fold", [False, True])
@pytest.mark.parametrize("recap", [245, 900])
def test_a_roomy_journal_keeps_its_log_below_the_coach_and_the_recap(may_fold, recap):
    layout = divide(QRectF(0, 0, 320, 400), 130, recap, may_fold, keeps_log=True)
    assert layout.recap is not None
    assert layout.log.height() >= 90
