"""The recap tells each turn that a seat missed, and the log tells them all, one line a turn."""

import pytest
from PySide6.QtCore import Qt

from boardgames_qt.bindings.chapters import TURN, Chapter, Heading
from boardgames_qt.bindings.journal_models import JournalModels
from boardgames_qt.bindings.session import Session
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Event
from boardgames_qt.views.registry import table_for
from tests.views.driver import new_match, play_until
from tests.views.table.following import (
    MOST_SEATS,
    against_rivals,
    lines,
    move_on,
    move_until,
    next_move,
)

every_game = pytest.mark.parametrize("game", MOST_SEATS)


def at_own_turn(match, turns):
    def is_there(match):
        others = match.state.turns[1:]
        return match.state.turns[0] == turns and min(others) >= turns and match.state.seat == 0

    return play_until(match, is_there)


@every_game
def test_every_turn_of_a_game_has_one_line_and_each_rival_turn_a_recap(game, settings, bots):
    match = against_rivals(game, seats=2)
    table = table_for(Session(match, settings, bots))
    journal = JournalModels(table.session, table.teller, table)
    recapped = set()
    while not match.finished:
        match.submit(next_move(table.session))
        journal.refresh()
        recapped.update(row.id for row in journal.missed.rows)

    turns = [row for row in journal.chapters.rows if row.chapter.heading.kind == TURN]
    for seat, count in enumerate(match.state.turns):
        own = [row for row in turns if row.chapter.heading.seat == seat]
        assert [row.chapter.round for row in own] == list(range(1, count + 1))
        assert {row.id in recapped for row in own} == {seat != 0}
    assert [e for row in journal.chapters.rows for e in row.chapter.events] == list(match.log(0))
    assert journal.chapters.rows == JournalModels(table.session, table.teller, table).chapters.rows
    for language in ("en", "ko"):
        tr = Narrator(language, match.rules, ["A", "B"])
        assert all(row.name(tr).endswith(".") for row in journal.chapters.rows)
        assert not any(tr("journal.nothing") in row.name(tr) for row in turns)


BUILDING = (
    Event("action", 1, {"action": "build", "side": "II", "strength": 4}),
    Event("built", 1, {"kind": "enclosure_3", "place": "a1+a2+a3"}),
    Event("built", 1, {"kind": "kiosk", "place": "b1"}),
    Event("drew", 1, {"count": 1}),
    Event("drew", 1, {"count": 1}),
)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Mina built a size 3 enclosure and a kiosk and drew 2 cards."),
        ("ko", "Mina가 3칸 우리와 매점을 지었고 카드 2장을 뽑았습니다."),
    ],
)
def test_a_turn_reads_as_one_sentence(settings, bots, language, line):
    session = Session(against_rivals("ark_nova"), settings, bots)
    phrase = table_for(session).teller.line(Chapter(Heading(TURN, 1), 1, 0, BUILDING))
    assert Narrator(language, session.rules, ["Jun", "Mina"]).phrase(phrase) == line


@every_game
def test_the_recap_shows_every_rival_in_pictures_until_you_move(sit_at, game):
    driver = sit_at(at_own_turn(against_rivals(game), 1))
    recap = driver.layer("recap")
    turns = [row for row in driver.table.journal.missed.rows if row.chapter.heading.kind == TURN]
    assert [row.chapter.heading.seat for row in turns] == list(range(1, MOST_SEATS[game]))
    for row in turns:
        assert recap[f"recap:{row.id}:words"].art.text.startswith("Rookie ")
        assert recap[f"recap:{row.id}:picture:0"].zoom
    assert all(driver.table.log_area().contains(sprite.rect) for sprite in recap.values())
    move_on(driver.session)
    assert not driver.layer("recap")


def test_an_enlargement_leaves_the_piece_that_it_lights_in_sight(sit_at):
    driver = sit_at(at_own_turn(against_rivals("alhambra"), 1))
    pictures = [s for id_, s in driver.layer("recap").items() if ":picture:" in id_]
    on_table = [picture for picture in pictures if driver.sprite(picture.lights[0])]
    assert on_table
    for picture in on_table:
        driver.move(picture.id)
        driver.view.pointer._explain()
        lit = driver.sprite(picture.lights[0])
        assert not driver.layer("tip")["zoom"].rect.intersects(lit.rect)


def test_in_hot_seat_the_recap_starts_after_the_front_seats_own_turn(sit_at):
    match = new_match("harmonies", "human,human,easy")
    driver = sit_at(play_until(match, lambda m: min(m.state.turns) and m.decision.seat == 1))
    assert [row.chapter.heading.seat for row in driver.table.journal.missed.rows] == [2, 0]


def test_what_was_done_to_you_comes_first(sit_at):
    match = at_own_turn(against_rivals("ark_nova"), 1)
    step = next(step for step in reversed(match.steps) if step.seat == 3)
    step.events.insert(0, Event("stole_money", 3, {"target": 0, "amount": 5}))
    step.events.insert(0, Event("stole_money", 3, {"target": 1, "amount": 5}))
    driver = sit_at(match)
    told = lines(driver, "recap")
    first = min(told, key=lambda id_: driver.sprite(id_).rect.top())
    assert told[first] == "Rookie Turtle stole 5 money from Player 1."
    assert [id_ for id_ in told if id_.startswith("recap:you")] == [first]


def test_a_log_line_opens_to_its_details_and_its_pieces_can_be_pointed_at(sit_at):
    driver = sit_at(against_rivals("alhambra", seats=3))
    move_until(driver.session, lambda: any(e.kind == "built" for e in driver.session.log()))
    row = driver.table.journal.chapters.rows[-1]
    tile = row.chapter.of_kinds("built")[0].values["tile"]
    driver.key(Qt.Key.Key_L)
    assert driver.sprite("log:round:1") is not None
    assert f"log:{row.id}:0" not in lines(driver, "log")
    driver.move(f"log:{row.id}:name:0")
    assert driver.view.pointer.pointed.zoom[0].tile == tile
    assert any(id_.endswith(f":{tile}") for id_ in driver.layer("pointed"))
    driver.click(f"log:{row.id}")
    assert " buys " in lines(driver, "log")[f"log:{row.id}:0"]


def test_a_move_and_its_undoing_touch_only_the_end_of_the_log(sit_at, monkeypatch):
    driver = sit_at(at_own_turn(against_rivals("harmonies", seats=2), 1))
    session = driver.session
    journal = driver.table.journal
    before = list(journal.chapters.rows)
    whole = session.log()
    monkeypatch.setattr(session.match, "log", None)
    move_on(session)
    assert all(old is new for old, new in zip(before, journal.chapters.rows[:-1], strict=True))
    session.undo()
    assert journal.chapters.rows == before
    assert journal.events.events == whole


def test_an_opened_line_holds_the_log_until_you_move(sit_at):
    driver = sit_at(at_own_turn(against_rivals("harmonies"), 4))
    session = driver.session
    chapters = driver.table.journal.chapters

    def is_following():
        return f"log:{chapters.rows[-1].id}" in lines(driver, "log")

    move_until(session, lambda: session.deciding_seat == 1)
    driver.click(next(iter(lines(driver, "log"))))
    move_until(session, lambda: session.deciding_seat == 0)
    assert not is_following()
    move_on(session)
    assert is_following()
