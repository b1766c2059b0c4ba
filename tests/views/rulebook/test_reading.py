"""The rulebook's page and the player aid, used by mouse and keys in the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.rulebook.markup import WORD_JOINER
from boardgames_qt.views.rulebook.page import RulebookPage
from boardgames_qt.views.rulebook.refusal_link import LINK
from boardgames_qt.views.shell.home_page import HomePage
from boardgames_qt.views.table.text import cut_texts
from tests.views.driver import new_match, play_until
from tests.views.shell.pages import press, sit_down

Key = Qt.Key


def open_book(window, game):
    press(window, f"rules:{game}")
    QApplication.processEvents()
    return window.page


def lines_of(contents):
    return [contents.item(row).text().strip() for row in range(contents.count())]


def choose(page, ending):
    row = next(n for n, line in enumerate(lines_of(page.contents)) if line.endswith(ending))
    spot = page.contents.visualItemRect(page.contents.item(row)).center()
    QTest.mouseClick(page.contents.viewport(), Qt.LeftButton, pos=spot)
    QApplication.processEvents()


def search(reader, text):
    QTest.keyClicks(reader.search_line, text)
    QTest.keyClick(reader.search_line, Key.Key_Return)


def press_f1(window):
    window.activateWindow()
    QApplication.processEvents()
    QTest.keyClick(window.windowHandle(), Key.Key_F1)
    QApplication.processEvents()
    return window.aid_dock.aid


def my_turn(window, game):
    match = play_until(new_match(game, "human,easy", 3), lambda m: m.decision.seat == 0)
    return sit_down(window, match)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_chapter_fits_its_page(window, game, language):
    window.settings.choose_language(language)
    page = open_book(window, game)
    cut_texts.clear()
    for chapter in page.book.outline.chapters:
        page.open_at(chapter.rules[0].id)
        assert page.leaf.document().size().width() <= page.leaf.viewport().width(), chapter.id
        assert not set("{}*<[") & set(page.leaf.words()), chapter.id
        page.leaf.grab()
    assert not cut_texts


def test_the_contents_and_the_links_turn_the_pages(window):
    page = open_book(window, "alhambra")
    choose(page, "Building rules")
    choose(page, "No holes")
    assert "enclose empty space" in page.leaf.words()
    bar = page.leaf.verticalScrollBar()
    at_the_rule = bar.value()
    bar.setValue(0)
    choose(page, "No holes")
    assert bar.value() == at_the_rule > 0

    choose(page, "The game")
    cursor = QTextCursor(page.leaf.document())
    cursor.setPosition(page.leaf.toPlainText().index("Majorities") + 3)
    spot = page.leaf.cursorRect(cursor).center()
    QTest.mouseClick(page.leaf.viewport(), Qt.LeftButton, pos=spot)
    assert page.contents.currentItem().text().endswith("Majorities")

    QTest.keyClick(page.leaf, Key.Key_Escape)
    assert isinstance(window.page, HomePage)


def test_the_arrow_keys_go_through_the_whole_contents_and_back(window):
    page = open_book(window, "alhambra")
    rules = list(page.book.rules)
    for key, last in ((Key.Key_Down, rules[-1]), (Key.Key_Up, rules[0])):
        for _ in range(2 * len(rules)):
            QTest.keyClick(page.contents, key)
            QApplication.processEvents()
        assert page.rule.id == last


def test_a_search_finds_rules_and_single_cards(window):
    page = open_book(window, "ark_nova")
    search(page, "KIOSK income")
    assert "Income" in [section.title for section in page.found]
    assert len(lines_of(page.contents)) == len(page.found) < 10

    QTest.keyClick(page.search_line, Key.Key_Escape)
    assert page.found is None
    search(page, "venom")
    assert page.found[0].rule.id == "attacks"

    QTest.keyClick(page.search_line, Key.Key_Escape)
    search(page, "cheetah")
    (gallery,) = (s.figures[0].block for s in page.found if s.rule.id == "every_animal")
    assert [item.id for item in gallery.items] == ["401"]


@pytest.mark.parametrize("text", ["zzzz", "(", "<b>", "\\", "a.*z", "[money"])
def test_a_search_takes_any_text_as_it_stands(window, text):
    page = open_book(window, "harmonies")
    search(page, text)
    assert bool(page.found) == (text == "(")
    assert ("Nothing found" in page.leaf.words()) != (text == "(")


def test_a_korean_search_sees_the_syllable_being_composed(window, qtbot):
    window.settings.choose_language("ko")
    page = open_book(window, "harmonies")
    typing = QInputMethodEvent("달", [])
    typing.setCommitString("수")
    QApplication.sendEvent(page.search_line, typing)
    qtbot.waitUntil(lambda: page.found is not None)
    assert [item.id for item in page.found[-1].figures[0].block.items] == ["otter"]


def test_a_korean_word_is_never_broken(window):
    window.settings.choose_language("ko")
    page = open_book(window, "ark_nova")
    page.open_at("action_row")
    document = page.leaf.document()
    block, broken = document.begin(), []
    while block.isValid():
        document.documentLayout().blockBoundingRect(block)
        for number in range(1, block.layout().lineCount()):
            before = block.text()[: block.layout().lineAt(number).textStart()]
            broken.append(before.rstrip(WORD_JOINER)[-1])
        block = block.next()
    assert len(broken) > 10
    assert set(broken) == {" "}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_lists_its_own_keys(window, game):
    page = open_book(window, game)
    page.open_at("keys")
    words = page.leaf.words()
    assert "Ctrl+Z" in words
    assert ("Turn the building" in words) == ("card browser" in words) == (game == "ark_nova")


@pytest.mark.parametrize(
    ("game", "rule"),
    [("alhambra", "one_action"), ("harmonies", "a_turn"), ("ark_nova", "opening_hand")],
)
def test_f1_opens_the_rule_of_the_decision_beside_the_table(window, game, rule):
    driver = my_turn(window, game)
    aid = press_f1(window)
    assert aid.rule.id == rule
    assert aid.isVisible()
    assert driver.view.isVisible()
    assert driver.view.mapTo(window, QPoint(driver.view.width(), 0)).x() == aid.x()
    assert driver.view.hasFocus()

    assert press_f1(window) is None
    assert driver.view.width() == window.width()


def test_the_aid_follows_the_turn_until_its_reader_turns_elsewhere(window):
    driver = my_turn(window, "alhambra")
    aid = press_f1(window)
    session = window.game.session
    assert session.submit(session.decision.moves[0]) is None
    QApplication.processEvents()
    assert aid.rule.id == "refill"

    QTest.keyClick(window.windowHandle(), Key.Key_F, Qt.ControlModifier)
    assert aid.search_line.hasFocus()
    search(aid, "wall")
    driver.click("tool:undo")
    assert session.decision.kind == "act"
    assert "Wall meets wall" in aid.leaf.words()


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_fits_the_aid(window, game):
    my_turn(window, game)
    aid = press_f1(window)
    for rule in aid.book.rules:
        aid.open_at(rule)
        assert aid.leaf.document().size().width() <= aid.leaf.viewport().width(), rule


def test_the_computer_plays_on_beside_the_aid(window, qtbot):
    my_turn(window, "alhambra")
    aid = press_f1(window)
    session = window.game.session
    turns = session.match.state.turns[1]
    for _ in range(2):
        assert session.submit(session.decision.moves[0]) is None
    qtbot.waitUntil(lambda: session.match.state.turns[1] > turns, timeout=20_000)
    assert aid.isVisible()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_refusal_links_to_its_rule(window, by_key):
    driver = my_turn(window, "harmonies")
    session = window.game.session
    taken, other, *_ = session.view.groups
    driver.drag(taken[0], "c3")
    driver.click(other[0])
    assert driver.said() == session.narrator("harmonies.refusal.one_group")
    link = driver.layer("objection")[LINK]
    assert "Take a group of tokens" in link.art.title
    if by_key:
        press_f1(window)
    else:
        driver.click(link.rect.center())
    assert window.aid_dock.aid.rule.id == "take_tokens"


def test_the_aid_leads_to_the_whole_book_and_goes_with_its_game(window):
    driver = my_turn(window, "alhambra")
    aid = press_f1(window)
    QTest.mouseClick(aid.book_button, Qt.LeftButton)
    assert isinstance(window.page, RulebookPage)
    assert window.page.rule.id == "one_action"
    assert window.page.width() == window.width()
    assert not aid.isVisible()

    press(window, "back")
    assert aid.isVisible()
    assert window.page is driver.view
    window.go_home()
    assert not aid.isVisible()
    assert window.page.width() == window.width()


def heading_height(leaf, rule):
    """How far below the top of the paper that rule's heading is."""
    block = leaf.document().begin()
    while not any(rule in span.format.anchorNames() for span in block.textFormats()):
        block = block.next()
        assert block.isValid()
    return leaf.cursorRect(QTextCursor(block)).top()


def test_the_book_stays_at_the_rule_asked_for_whatever_the_windows_size(window):
    window.show_rules("ark_nova", "marks")
    for size in [(1366, 720), (1000, 560), (1900, 1000)]:
        window.resize(*size)
        QApplication.processEvents()
        assert 0 <= heading_height(window.page.leaf, "marks") < 40
