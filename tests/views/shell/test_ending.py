"""The ending's sheet."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QScrollArea

from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.harmonies.components import CARDS
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.shell import exporting
from boardgames_qt.views.table.text import cut_texts
from tests.releases.kept import releases
from tests.views.driver import Driver, play_until
from tests.views.shell.finished import finished, keep, texts_on, unplayed
from tests.views.shell.pages import press, sit_down


def ending_of(window, path):
    window.open_game(path)
    Driver(window.game.view).click("button:results")
    return texts_on(window.page.sheet)


def test_alhambra_shows_each_scoring_and_the_exact_payments(window):
    match = finished("alhambra", "민준,easy")
    shown = ending_of(window, keep(window, match, "palace"))
    for seat, score in enumerate(match.rules.scores(match.state)):
        walls = [scoring.points["wall"][seat] for scoring in match.state.scorings]
        assert shown[f"seat:{seat}:line:7:name"] == "Longest wall"
        assert [shown[f"seat:{seat}:line:7:{n}"] for n in range(3)] == list(map(str, walls))
        assert shown[f"seat:{seat}:total"] == str(score.total)
        exact = [e for e in match.log(None) if (e.kind, e.seat) == ("bought_exactly", seat)]
        assert exact and shown[f"figure:Exact payments:{seat}"] == str(len(exact))
    lefts = {one.id: one.rect.x() for one in window.page.sheet.sprites}
    (winner,) = match.winners()
    assert lefts[f"seat:{winner}:panel"] < lefts[f"seat:{1 - winner}:panel"]
    graph = next(one.art for one in window.page.sheet.sprites if one.id == "graph")
    assert len(graph.totals) > sum(match.state.turns)
    assert list(graph.totals[-1]) == [score.total for score in match.rules.scores(match.state)]


def test_harmonies_shows_each_animal_card(window):
    match = finished("harmonies", "Ana,easy")
    shown = ending_of(window, keep(window, match, "valley"))
    tr, cards = window.game.session.narrator, match.state.players[0].cards
    listed = {
        shown[f"{id_}:name"]: int(figure)
        for id_, figure in shown.items()
        if id_.startswith("seat:0:line:5:detail:") and not id_.endswith(":name")
    }
    assert listed == {tr.piece(card): CARDS[card].worth(placed) for card, placed in cards.items()}
    assert sum(listed.values()) == int(shown["seat:0:line:5"]) > 0


def test_a_personal_best_is_told_once_it_beats_an_earlier_like_game(window):
    games = (finished("harmonies", "Ana,easy", seed) for seed in (1, 2))
    worse, better = sorted(games, key=lambda match: match.rules.scores(match.state)[0].total)
    to_beat = worse.rules.scores(worse.state)[0].total
    assert "seat:0:remark" not in ending_of(window, keep(window, worse, "first", 1))
    shown = ending_of(window, keep(window, better, "second", 2))
    assert shown["seat:0:remark"] == f"Personal best, up from {to_beat}"
    shown = ending_of(window, keep(window, better, "second", 2, ["branch"]))
    assert "seat:0:remark" not in shown
    assert "Practice branch · Not in the records" in shown["facts"]


def test_it_is_saved_as_one_picture(window, tmp_path, monkeypatch):
    ending_of(window, keep(window, finished("harmonies", "Ana,easy"), "valley"))
    monkeypatch.setattr(exporting, "file_to_write", lambda *_: tmp_path / "end.png")
    press(window, "picture")
    picture = QImage(str(tmp_path / "end.png"))
    assert (picture.width(), picture.height()) == (2728, 1336)
    assert picture.pixelColor(0, 0).alpha() == 255
    sheet = window.page.sheet
    on_screen = sheet.grab().toImage()
    for board in ("seat:0:valley", "seat:1:valley"):
        corner = next(one.rect for one in sheet.sprites if one.id == board).topLeft().toPoint()
        sky = corner + QPoint(12, 12)
        saved = picture.pixelColor((sky + QPoint(12, 12)) * 2)
        assert saved.getRgb() == pytest.approx(on_screen.pixelColor(sky).getRgb(), abs=3)

    monkeypatch.setattr(exporting, "file_to_write", lambda *_: tmp_path / "end.png" / "no.png")
    press(window, "picture")
    assert "cannot be written" in window.notice.text()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("moves", [0, 40])
def test_somebody_who_resigns_comes_last(window, game, moves):
    match = play_until(unplayed(game, "Ana,easy"), lambda match: len(match.steps) >= moves)
    match.resign(0)
    shown = ending_of(window, keep(window, match, "resigned"))
    assert (shown["headline"], shown["seat:0:remark"]) == ("Rookie Rabbit wins", "Resigned")
    window.grab()


@pytest.mark.parametrize("game", GAMES)
def test_it_fits_a_small_screen_with_the_fewest_and_the_most_seats(window, tmp_path, game):
    release = releases()[0]
    names = [name for name in release.facts["saves"] if name.startswith(f"{game}-finished")]
    for name in (names[0], names[GAMES[game].most_seats - GAMES[game].least_seats]):
        match = release.open_save(name, tmp_path).match
        sit_down(window, match).click("button:results")
        for language in LANGUAGES:
            window.settings.choose_language(language)
            cut_texts.clear()
            window.grab()
            assert not cut_texts
            assert window.page.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    assert len(match.seats) == GAMES[game].most_seats


def test_a_game_played_with_a_hint_says_so_in_its_save_at_once(qtbot, window):
    window.start_game(unplayed("alhambra", "Ana,Bo").setup)
    game = window.game
    game.session.lift_curtain()
    Driver(game.view).click("tool:hint")
    qtbot.waitUntil(lambda: game.counsel.hint is not None, timeout=30_000)
    assert window.library.open(game.autosave.path)[0].match.practice == {"hints"}


def test_a_lesson_and_a_branch_are_marked_in_their_saves(window):
    window.start_guide("harmonies")
    assert window.library.open(window.game.autosave.path)[0].match.practice == {"lesson"}
    window.review_file(keep(window, finished("harmonies", "Ana,easy"), "valley"))
    Driver(window.page).click("button:again")
    assert window.library.open(window.game.autosave.path)[0].match.practice == {"branch"}
