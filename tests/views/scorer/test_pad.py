"""The score pad by keyboard and mouse, and keeping a result from it or from the pieces."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPushButton, QScrollArea

from boardgames_qt.bindings.preferences import PRINTING
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.core.values import Score
from boardgames_qt.models.records.archive import Archive
from boardgames_qt.models.records.cardboard import (
    CardboardGame,
    keep_cardboard_game,
    read_cardboard_game,
)
from boardgames_qt.models.registry import GAMES, tableau_type
from boardgames_qt.views.shell.window import Window
from tests.cli.commands import run_json
from tests.models.real_pads import counted, finished

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton


class Scribe:
    """Fills in the pad that the window shows. Keys go to whatever has the focus."""

    def __init__(self, window, game=None):
        self.window = window
        if game is not None:
            self.click(f"pad:{game}")

    def __getitem__(self, id_):
        QApplication.processEvents()
        return self.window.page.control(id_)

    def click(self, *ids):
        for id_ in ids:
            QTest.mouseClick(self[id_], LEFT)

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.focusWidget(), key, modifier)

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def enter(self, *texts):
        for text in texts:
            self.type(str(text))
            self.key(Key.Key_Return)

    @property
    def focus(self):
        return self.window.focusWidget().property("id")

    @property
    def verdict(self):
        return self["verdict"].text()

    def totals(self):
        return [self[f"total:{seat}"].text() for seat in range(len(self.window.page.sheet.names))]


@pytest.fixture(autouse=True)
def _active(window, qtbot):
    with qtbot.waitActive(window):
        window.activateWindow()


def open_menu():
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    return menu


def choose(text):
    menu = open_menu()
    entry = next(entry for entry in menu.actions() if entry.text() == text)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(entry).center())


def history(window):
    results, skipped = Archive(window.folder).read()
    assert skipped == []
    return [[(f.seat.name, f.total, f.has_won) for f in result.finishers] for result in results]


def two_zoos(window):
    pad = Scribe(window, "ark_nova")
    pad.click("name:0")
    pad.enter("Ann", 72, 20, "2+1", "", "")
    pad.click("name:1")
    pad.enter("Bob", 60, 20, "", 3, "")
    return pad


def test_six_counts_and_a_wall_score_an_alhambra_player(window):
    pad = Scribe(window, "alhambra")
    pad.click("scoring:1", "box:0:1.pavilion")
    pad.enter(2, "", "", 1, "", 3, 7)
    assert pad.verdict == "No winner yet. Still to fill in: Player 2, Pavilions."
    pad.enter(1, 1, "", "", "", 3, 4)
    pad.enter("", 2, "", "", "", "")
    assert [pad[f"points:{seat}:1.tower"].text() for seat in range(3)] == ["3 pt", "3 pt", ""]
    assert pad.totals() == [f"★ {1 + 4 + 3 + 7}", str(3 + 4)]
    assert (pad.verdict, pad["keep"].isEnabled()) == ("In the lead: Player 1", False)
    pad.click("scoring:2")
    assert (pad["subtotal:0:0"].text(), pad["box:0:2.earlier"]) == ("15", None)


def test_a_real_game_of_harmonies_is_typed_by_keys_alone_and_kept(window):
    match = finished("harmonies", 2, side="B")
    pad = Scribe(window, "harmonies")
    pad.click("side:B", "box:0:tree_1")
    fields = window.page.sheet.reading.form.fields
    for player in counted(match).players:
        pad.enter(*(player.typed[field.id] for field in fields))
    assert pad.focus == "keep"
    pad.key(Key.Key_Return)
    (result,) = Archive(window.folder).read().results
    scores = match.rules.scores(match.state)
    assert [(f.total, f.parts) for f in result.finishers] == [(s.total, s.parts) for s in scores]
    assert (result.options["side"], result.tags, result.counts) == ("B", ("cardboard",), True)
    assert pad["keep"].text() == "Kept in History"


def test_tab_goes_across_the_arrows_go_down_and_a_button_fills_the_rest(window):
    pad = Scribe(window, "harmonies")
    pad.type("2")
    assert not pad["fill_blanks"].isEnabled()
    pad.key(Key.Key_Tab)
    pad.key(Key.Key_Down)
    assert pad.focus == "box:1:tree_2"
    pad.type("1")
    pad.click("fill_blanks")
    assert (pad.totals(), pad.verdict) == (["2", "★ 3"], "Player 2 wins")


def test_a_tie_asks_for_its_tie_break(window):
    pad = Scribe(window, "ark_nova")
    pad.enter(70, 20, "", "", "", 70, 20)
    assert pad.verdict == "A tie. To break it, fill in: Player 1, Projects supported."
    pad.enter("", "", 3)
    assert pad.focus == "box:0:projects_supported"
    pad.enter(2)
    assert pad.verdict == "Player 2 wins on the tie-break"


def test_a_slip_is_named_and_stays_to_be_mended(window):
    pad = two_zoos(window)
    pad.click("box:1:appeal")
    pad.enter(600)
    assert pad.verdict == "Bob, Appeal: 600 is out of range; use 0 to 113."
    assert (pad.focus, pad["box:1:appeal"].text()) == ("box:1:appeal", "600")
    assert pad["box:1:appeal"].property("wrong")
    assert not pad["keep"].isEnabled()
    pad.enter(90)
    assert (pad.totals(), pad.verdict) == (["11", "★ 35"], "Bob wins")


def test_undo_brings_back_a_number_a_player_and_a_cleared_pad(window):
    pad = two_zoos(window)
    pad.click("remove:0")
    assert pad["name:0"].text() == "Bob"
    pad.click("undo", "clear")
    assert (pad.totals(), pad["name:1"].text()) == (["–", "–"], "Bob")
    pad.type("55")
    for _ in range(2):
        pad.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (pad.totals(), pad["box:0:end_appeal"].text()) == (["★ 11", "5"], "2+1")
    pad.key(Key.Key_Y, Qt.KeyboardModifier.ControlModifier)
    assert pad.totals() == ["–", "–"]


def test_what_was_typed_survives_another_language_a_resize_and_quitting(window, qtbot):
    pad = Scribe(window, "ark_nova")
    pad.enter(72)
    pad.type("2o")
    window.settings.choose_language("ko")
    window.resize(1920, 1080)
    assert (pad["box:0:conservation"].text(), pad.focus) == ("2o", "box:0:conservation")
    window.close()
    again = Window(window.folder, "en")
    qtbot.addWidget(again)
    again.show()
    pad = Scribe(again, "ark_nova")
    assert [pad[f"box:0:{id_}"].text() for id_ in ("appeal", "conservation")] == ["72", "2o"]


@pytest.mark.parametrize("content", ["{", '{"now": {"players": []}}'])
def test_a_damaged_pad_is_set_aside_with_a_notice(content, window):
    kept = window.folder / "scorer" / "harmonies_pad.json"
    kept.parent.mkdir(parents=True)
    kept.write_text(content)
    assert Scribe(window, "harmonies").totals() == ["–", "–"]
    assert str(kept.with_suffix(".damaged")) in window.notice.text()
    assert kept.with_suffix(".damaged").read_text() == content


def test_a_later_printing_shows_its_hundred_and_keeps_the_plain_total(window):
    window.settings.choose(PRINTING, PRINTING.choices[1])
    pad = two_zoos(window)
    assert pad.totals() == ["★ 111", "105"]
    pad.click("keep")
    assert history(window) == [[("Ann", 11, True), ("Bob", 5, False)]]


def test_a_recount_can_replace_the_kept_game_or_join_it(window):
    pad = two_zoos(window)
    pad.click("keep")
    assert window.notice.text() == "Kept in History: Ann with 11, Bob with 5"
    assert [person.name for person in window.settings.people.known] == ["Ann", "Bob"]
    pad.click("box:1:end_appeal")
    pad.type("9")
    pad.click("keep")
    assert not open_menu().geometry().contains(pad["keep"].mapToGlobal(pad["keep"].rect().center()))
    choose("Put it in place of the last one (Ann with 11, Bob with 5)")
    assert history(window) == [[("Ann", 11, False), ("Bob", 14, True)]]
    pad.click("keep")
    choose("Keep it once more, as a new game")
    assert len(history(window)) == 2


def test_a_kept_game_counts_in_the_records(window, monkeypatch):
    two_zoos(window).click("keep")
    monkeypatch.setenv("BOARDGAMES_HOME", str(window.folder))
    records = run_json("stats")[1]["records"]
    assert [(r["person"], r["games"], r["wins"], r["best"]) for r in records] == [
        ("Ann", 1, 1, 11),
        ("Bob", 1, 0, 5),
    ]


def test_a_game_from_another_day_is_never_offered_for_replacing(window):
    scores = [Score(1, {}), Score(0, {})]
    old = CardboardGame(game="ark_nova", names=["A", "B"], scores=scores, winners=[0], ended_at=1)
    keep_cardboard_game(window.folder, old)
    two_zoos(window).click("keep")
    assert (QApplication.activePopupWidget(), len(history(window))) == (None, 2)


def test_a_history_that_cannot_be_written_is_reported_and_the_numbers_stay(window):
    pad = two_zoos(window)
    (window.folder / "finished").write_text("in the way")
    pad.click("keep")
    assert window.notice.text().startswith("The game could not be kept.")
    assert (pad.totals(), pad["keep"].text()) == (["★ 11", "5"], "Keep in History")


def test_the_pad_offers_each_known_person_once(window):
    window.settings.people.remember(["Ann", "R&D"])
    pad = Scribe(window, "harmonies")
    pad.click("choose:0")
    choose("R&&D")
    assert window.page.sheet.names == ["R&D", ""]
    pad.click("choose:1")
    assert [entry.isEnabled() for entry in open_menu().actions()] == [True, False]
    choose("Ann")
    assert pad["name:1"].text() == "Ann"


@pytest.mark.parametrize("game", GAMES)
def test_a_table_laid_out_piece_by_piece_is_kept_under_the_chosen_people(game, window, clerk):
    window.settings.people.remember(["Ann"])
    match = finished(game, 2)
    table = clerk(game)
    table.click("keep")
    assert window.notice.text().startswith("Enter every player")
    table.scorer.change(tableau_type(game).of_view(match.view(0), ["", "Bob"]))
    table.click("player:choose")
    choose("Ann")
    table.click("keep")
    winners = match.rules.winners(match.state)
    totals = [score.total for score in match.rules.scores(match.state)]
    assert history(window) == [[("Ann", totals[0], 0 in winners), ("Bob", totals[1], 1 in winners)]]
    (file,) = (window.folder / "finished").iterdir()
    assert read_cardboard_game(file).tableau().content() == table.scorer.tableau.content()
    assert table.text("keep") == "Kept in History"


def test_a_scoring_before_the_last_is_not_kept_and_the_pad_is_a_click_away(window, clerk):
    table = clerk("alhambra")
    table.scorer.change(tableau_type("alhambra").of_view(finished("alhambra", 2).view(0), "AB"))
    table.click("scoring:2")
    table.click("keep")
    assert window.notice.text().startswith("Only a finished game can be kept")
    assert history(window) == []
    table.click("pad")
    Scribe(window).click("back")
    assert window.page is table.view


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_word_fits_the_least_window_from_the_fewest_players_to_the_most(
    game, language, window
):
    window.settings.choose_language(language)
    window.resize(1366, 720)
    pad = Scribe(window, game)
    sheet = window.page.sheet
    sheet.change(counted(finished(game, 2)).with_answer("spirits", "true"))
    if pad["remove:0"]:
        pad.click("remove:0")
    while True:
        QApplication.processEvents()
        assert window.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0
        for widget in (*window.page.findChildren(QLabel), *window.page.findChildren(QPushButton)):
            if widget.isVisible() and widget.text() and not widget.hasHeightForWidth():
                assert widget.width() >= widget.sizeHint().width(), widget.text()
        if not pad["add"].isEnabled():
            break
        pad.click("add")
    assert len(sheet.names) == GAMES[game].most_seats
