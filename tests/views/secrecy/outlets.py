"""Every way in which the app tells a person something about a game in play.

An outlet takes the driver of a table, and gives all that it shows as values that `==` compares.
It makes no move. A new one joins the test by being listed at the end of this file.
"""

from msgspec.structs import asdict
from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import QApplication

from boardgames_qt.bindings.review import ReviewSession
from boardgames_qt.bots.review import seats_to_review, turn_questions
from boardgames_qt.models.registry import tableau_type
from boardgames_qt.views.registry import illustrator_for
from boardgames_qt.views.rulebook.book import Book
from boardgames_qt.views.shell.review_view import ReviewView
from boardgames_qt.views.table.access.reading import Reading
from boardgames_qt.views.table.carry import Objection
from tests.views.driver import Driver

_CONTROLS = ("button:", "curtain:", "note:", "peek:", "tool:", "log:")


def _looks(sprite):
    """Its art, place, tip, zoom and every other field, and what pointing at it brings up."""
    fields = {name: callable(value) or value for name, value in asdict(sprite).items()}
    return fields | {"hover": sprite.hover and [_looks(more) for more in sprite.hover()]}


def on_stage(driver):
    layers = sorted({layer for layer, _ in driver.view.stage.snapshot()})
    return [sprite for layer in layers for sprite in driver.layer(layer).values()]


def sprites(driver):
    """The table, with its prompt bar, curtain, log and notes."""
    return [_looks(sprite) for sprite in on_stage(driver)]


def item_models(driver):
    for model in driver.view.findChildren(QAbstractItemModel):
        roles = sorted({*model.roleNames(), Qt.ItemDataRole.UserRole})
        for row in range(model.rowCount()):
            column = 0
            while model.hasIndex(row, column):
                yield [model.data(model.index(row, column), role) for role in roles]
                column += 1


def log(driver):
    """With the values that a line's wording leaves out."""
    return [*driver.session.log(), *driver.session.recent_events()]


def journal(driver):
    """Every turn's line and details, with the pieces that picture it and are shown in play."""
    table = driver.table
    for row in table.journal.chapters.rows:
        yield row.name(table.tr_), row.description(table.tr_)
        yield [list(table.teller.pieces(event, table.tr_)) for event in row.chapter.events]
    yield from map(_looks, driver.layer("recap").values())


def coach(driver):
    return driver.view.counsel.remarks()


def hint(driver):
    driver.key(Qt.Key.Key_H)
    while driver.view.counsel.is_thinking:
        QApplication.processEvents()
    yield driver.view.counsel.hint
    yield from map(_looks, driver.layer("note").values())
    driver.key(Qt.Key.Key_Escape)


def position_export(driver):
    session = driver.session
    tableau = tableau_type(session.setup.game).of_view(session.view, session.narrator.names)
    return tableau.encode().splitlines()


def pick_ups(driver):
    """Why a piece cannot be moved, or else where it can go and what it would bring there."""
    for sprite in on_stage(driver):
        carry = sprite.grab() if sprite.grab else None
        if isinstance(carry, Objection):
            yield carry.text, carry.marks
        elif carry is not None:
            yield [(target.id, target.row) for target in carry.targets]
            yield from map(_looks, carry.glows())
            for target in carry.targets[:1]:
                yield from map(_looks, carry.preview(target))
    driver.key(Qt.Key.Key_Escape)


def sheets(driver):
    """Whatever a click opens: tabs, rivals' boards, lists of cards. Also behind the curtain."""
    for sprite in on_stage(driver):
        if sprite.click and not sprite.grab and not sprite.id.startswith(_CONTROLS):
            before = driver.layer("table")
            sprite.click()
            opened = driver.layer("table").values()
            yield from (_looks(new) for new in opened if new is not before.get(new.id))


def spoken(driver):
    """All that a screen reader is offered, and what it is told of the moves so far."""
    table = driver.table
    for item in Reading(table.is_available).of(driver.view.pointer.picker.sprites, table.tr_):
        yield item.part, item.name, item.description
    yield from driver.told


def player_aid(driver):
    """The rule that it opens at, which is all that it takes from the game."""
    game, decision = driver.session.setup.game, driver.table.decision
    rule = decision and Book(game, illustrator_for(game), "en").rule_for(decision)
    return [rule and rule.id]


def findings(driver):
    """For every turn, as any of them may be among the costliest."""
    match = driver.session.match
    return [question.answer() for question in turn_questions(match, seats_to_review(match))]


def review_table(driver):
    """The verdict, a finding, and the table from every seat, each at an earlier move."""
    match = driver.session.match
    session = ReviewSession(match, driver.session.settings)
    reviewer = Driver(ReviewView(session))
    reviewer.view.show()
    list(session.review.run())
    session.progressed.emit()
    if session.findings:
        reviewer.sprite("review:finding:0").click()
        yield from map(_looks, reviewer.layer("comparison").values())
    yield session.verdict()
    for seat in range(len(match.setup.seats)):
        session.go_to(len(match.steps) // (seat + 1), seat)
        yield from sprites(reviewer)
        yield from item_models(reviewer)
    reviewer.view.close()
    reviewer.view.deleteLater()


OUTLETS = [
    sprites,
    item_models,
    log,
    journal,
    spoken,
    coach,
    hint,
    position_export,
    pick_ups,
    sheets,
    player_aid,
]
# Slow ones that go through the whole of an unfinished game, so that one late look is enough.
OUTLETS_ON_THE_PAST = [findings, review_table]
