"""The folder that a release kept for a player shows whole in this version."""

import pytest
from PySide6.QtWidgets import QPushButton

from boardgames_qt.bindings.library import Library
from boardgames_qt.bindings.settings import Settings
from boardgames_qt.models.position_files import read_position_file
from boardgames_qt.models.registry import GAMES
from boardgames_qt.views.shell.window import Window
from tests.cli.commands import run_json
from tests.releases.facts import plain, standing_of
from tests.releases.kept import releases
from tests.releases.write import write_home
from tests.views.shell.pages import press


@pytest.fixture(params=releases(), ids=str)
def release(request):
    return request.param


@pytest.fixture
def held(release):
    return release.facts["home"]


@pytest.fixture
def home(qapp, release, tmp_path):
    return release.unpack("home", tmp_path)


@pytest.fixture
def window(qtbot, home):
    made = Window(home)
    made.settings.choose_speed("none")
    made.show()
    yield made
    made.close()
    made.deleteLater()


def progress_of(match):
    assert match.is_replayable
    return {"moves_made": len(match.steps), **standing_of(match)}


def files_offered(window, verb):
    ids = (button.property("id") or "" for button in window.page.findChildren(QPushButton))
    return {id_.removeprefix(f"{verb}:") for id_ in ids if id_.startswith(f"{verb}:")}


def test_the_settings_are_remembered(home, held):
    settings = Settings(home)
    assert (settings.language, settings.speed_choice, settings.is_coach_on) == ("ko", "fast", False)
    for game, remembered in held["setups"].items():
        setup = settings.last_setup(game)
        assert [[seat.kind, seat.name] for seat in setup.seats] == remembered["seats"]
        assert setup.options == remembered["options"]
    assert settings.guided_save(held["guided"]["game"]) == held["guided"]["file"]


@pytest.mark.parametrize("shelf", ["unfinished", "finished"])
def test_the_library_lists_and_opens_every_game(home, held, shelf):
    library = Library(home)
    entries = list(getattr(library, shelf)())
    assert sorted(entry.path.name for entry in entries) == sorted(held[shelf])
    for entry in entries:
        opened, fell_back = library.open(entry.path)
        assert not fell_back
        assert library.holds(entry.path) == (shelf == "unfinished")
        assert progress_of(opened.match) == held[shelf][entry.path.name]


def test_solo_games_still_count_as_records(home):
    library = Library(home)
    solo = [entry for entry in library.finished() if len(entry.summary.seats) == 1]
    assert len(solo) == 2
    for entry in solo:
        today = GAMES[entry.summary.game].setup(entry.summary.seats, {}, seed=1)
        assert [record.path for record in library.solo_results(today)] == [entry.path]


def test_each_backup_stands_in_for_a_damaged_autosave(home, held):
    for name, progress in held["unfinished"].items():
        path = home / "games" / name
        path.write_bytes(path.read_bytes()[:100])
        opened, fell_back = Library(home).open(path)
        assert fell_back
        assert opened.replayed
        assert abs(len(opened.match.steps) - progress["moves_made"]) == 1


def test_a_discarded_game_can_be_restored(home, held):
    library = Library(home)
    ((name, progress),) = held["discarded"].items()
    library.restore(home / "games" / name)
    assert name in [entry.path.name for entry in library.unfinished()]
    assert progress_of(library.open(home / "games" / name)[0].match) == progress


def test_the_window_continues_every_unfinished_game(window, held):
    assert window.notice.text() == ""
    for name, progress in held["unfinished"].items():
        window.go_home()
        press(window, "all")
        assert files_offered(window, "continue") == set(held["unfinished"])
        press(window, f"continue:{name}")
        match = window.game.session.match
        assert progress_of(match) == progress
        assert window.notice.text() == ""
        assert window.game.autosave.path.name == name
        if name == held["guided"]["file"]:
            assert window.game.guide.step.say == held["guided"]["step"]
        else:
            assert window.game.guide is None
            assert len(match.takebacks) == 1


def test_the_window_shows_the_history_and_the_last_set_ups(window, held):
    press(window, "history")
    assert {result.file for result in window.page.history.results} == set(held["finished"])
    for game, remembered in held["setups"].items():
        window.go_home()
        press(window, f"new:{game}")
        press(window, "start")
        setup = window.game.session.setup
        assert plain([(seat.kind, seat.name) for seat in setup.seats]) == remembered["seats"]
        for option in GAMES[game].options:
            if option.name in remembered["options"] and not option.solo_only:
                assert setup.options[option.name] == remembered["options"][option.name]


@pytest.mark.parametrize("game", GAMES)
def test_the_scorer_has_its_table_and_reads_its_exported_file(
    window, release, held, game, tmp_path
):
    path = release.unpack("positions", tmp_path) / f"{game}.yaml"
    code, report = run_json("score", path)
    assert code == 0
    assert [player["total"] for player in report["players"]] == held["positions"][game]
    assert not report.get("warnings")

    press(window, f"score:{game}")
    scorer = window.page.scorer
    assert window.notice.text() == ""
    assert scorer.tableau.content() == read_position_file(path).tableau.content()
    assert [result.score.total for result in scorer.verdict.results] == held["positions"][game]
    assert scorer.worksheet.can_undo


def test_the_next_release_can_write_its_own(qapp, tmp_path, held):
    assert write_home(tmp_path).keys() == held.keys()
    assert len(list(Library(tmp_path / "home").unfinished())) == len(GAMES) + 1
