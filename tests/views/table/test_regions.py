"""The item models really carry each table: a region learns of a move by their signals alone."""

import ast
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF, Qt

import boardgames_qt.views
from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.table.region import Region
from tests.views.driver import new_match
from tests.views.harmonies.gestures import position

AREA = QRectF(8, 56, 1350, 656)
OPTIONS = {"alhambra": {}, "harmonies": {"spirits": "true"}}
every_game = pytest.mark.parametrize("game", OPTIONS)


def hot_seat(game, settings, bots):
    return Session(new_match(game, "human,human", 4, **OPTIONS[game]), settings, bots)


def moves_of(session):
    """Plays a game to its end, now and then at random, and yields after each change."""
    chance = Chance(1)
    while not session.match.finished:
        if session.curtain_for is not None:
            session.lift_curtain()
        else:
            level = "easy" if chance.below(8) else "random"
            assert session.submit(question_for(session.match, level).answer()) is None
        yield


def picture(table):
    """What a table shows, also on the rival's sheet."""
    table.sheets.drop_announcements()
    table.sheets.opened = table.rival_seats[0]
    sprites = [(s.id, s.art, s.rect, s.tip) for s in table.arrange(AREA)]
    return sprites, table.decision, list(table.recent_marks())


@every_game
def test_a_table_goes_wrong_if_any_zone_is_cut_off(game, settings, bots):
    session = hot_seat(game, settings, bots)
    whole = table_for(session)
    unnoticed = {number: table_for(session) for number in range(len(whole.zones))}
    for number, table in unnoticed.items():
        table.zones[number].blockSignals(True)
    for _ in moves_of(session):
        right = picture(whole)
        for number, table in list(unnoticed.items()):
            if picture(table) != right:
                session.changed.disconnect(table.item_models._refresh)
                del unnoticed[number]
        if not unnoticed:
            break
    assert [whole.zones[number].rows for number in unnoticed] == []


@every_game
def test_a_table_that_follows_the_signals_is_the_one_that_would_be_built_anew(game, settings, bots):
    session = hot_seat(game, settings, bots)
    table = table_for(session)
    for count, _ in enumerate(moves_of(session)):
        shown = picture(table)
        if count % 7 == 0:
            fresh = table_for(session)
            session.changed.disconnect(fresh.item_models._refresh)
            assert picture(fresh) == shown


@pytest.fixture
def arranged(monkeypatch):
    """The names of the regions that are arranged from now on."""
    names = []
    sprites = Region.sprites

    def noting(region, area):
        before = region._sprites
        if sprites(region, area) is not before:
            names.append(type(region).__name__)
        return region._sprites

    monkeypatch.setattr(Region, "sprites", noting)
    return names


@every_game
def test_nothing_is_arranged_when_nothing_has_changed(game, sit_at, arranged):
    driver = sit_at(new_match(game, "human,easy", **OPTIONS[game]))
    assert arranged
    arranged.clear()
    driver.table.redraw()
    assert arranged == []


def test_a_move_arranges_only_the_regions_that_it_changed(sit_at, arranged):
    driver = sit_at(new_match("alhambra", "human,easy,easy", seed=1))
    while driver.session.decision is None:
        driver.session._record(
            driver.session.match.submit(question_for(driver.session.match).answer())
        )
    arranged.clear()
    assert driver.session.submit(Move("take", picks=(driver.session.view.display[0],))) is None
    assert {"MoneyDisplay", "Hand"} <= set(arranged) <= {"MoneyDisplay", "Hand", "BuildingMarket"}


def test_a_token_arranges_only_the_board_that_it_lands_on(sit_at, arranged):
    session = sit_at(position(hand=["blue", "blue", "blue"], seats="human,easy,easy")).session

    def arranged_by(move):
        arranged.clear()
        assert session._record(session.match.submit(move)) is None
        return sorted(arranged)

    def placing(cell):
        return Move("place", session.view.hand[0], cell)

    assert arranged_by(placing("a1")) == ["Board", "ScorePanel", "TakenTray"]
    for cell in ("a2", "a3"):
        arranged_by(placing(cell))
    arranged_by(Move("end"))
    assert arranged_by(Move("place", session.view.groups[0][0], "a1")) == [
        "RivalStrip",
        "TokenMarket",
    ]
    assert arranged_by(placing("a2")) == ["RivalStrip"]


@every_game
def test_every_row_has_a_name_in_the_language_chosen(game, settings, bots):
    session = hot_seat(game, settings, bots)
    table = table_for(session)

    def texts(role):
        return [zone.index(n).data(role) for zone in table.zones for n in range(zone.rowCount())]

    for count, _ in enumerate(moves_of(session)):
        if count % 25 == 0:
            english = texts(Qt.ItemDataRole.DisplayRole)
            settings.choose_language("ko")
            korean = texts(Qt.ItemDataRole.AccessibleTextRole)
            assert None not in texts(Qt.ItemDataRole.AccessibleDescriptionRole)
            settings.choose_language("en")
            assert all(english) and all(korean)
            assert [name for name in korean if name.isascii()] == []


@every_game
def test_no_file_of_a_game_reads_the_match(game):
    folder = Path(boardgames_qt.views.__file__).parent / game
    reads = [
        f"{path.name}:{node.lineno}"
        for path in folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("match", "session")
    ]
    assert reads == []
