"""The item models really carry each table: a region learns of a move by their signals alone."""

import ast
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF, Qt

import boardgames_qt.views
from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.levels import question_for
from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.table.log_view import LogView
from boardgames_qt.views.table.recap_view import RecapView
from boardgames_qt.views.table.region import Region
from tests.views.ark_nova.later_zones import LATER_ZONES, zones_named
from tests.views.driver import new_match, play_until
from tests.views.harmonies.gestures import position

AREA = QRectF(8, 56, 1350, 656)
OPTIONS = {"alhambra": {}, "harmonies": {"spirits": "true"}, "ark_nova": {"map": "draft"}}
every_game = pytest.mark.parametrize("game", OPTIONS)


def sit(game, settings, bots, seats="human,human"):
    return Session(new_match(game, seats, 4, **OPTIONS[game]), settings, bots)


def moves_of(session):
    """Plays a game to its end, now and then at random, and yields after each change."""
    chance = Chance(1)
    while not session.match.finished:
        if session.curtain_for is not None:
            session.lift_curtain()
        else:
            level = "easy" if chance.below(8) else "random"
            session._record(session.match.submit(question_for(session.match, level).answer()))
        yield


def picture(table):
    """What a table shows: behind each tab, and also on the rival's sheet."""
    table.sheets.drop_announcements()
    sprites = list(table.arrange(AREA))
    table.sheets.open(table.rival_seats[0])
    for tab in (
        ("buildings", "association", "played", "break") if hasattr(table, "tabs") else [None]
    ):
        if tab is not None:
            table.tabs.show(tab)
        sprites += table.arrange(AREA)
    if tab is not None:
        table.tabs.chosen.set(None)
    table.sheets.open(None)
    return [(s.id, s.art, s.rect, s.tip) for s in sprites], table.decision, table.recent_marks()


def unfollowed(session):
    table = table_for(session)
    session.changed.disconnect(table.item_models._refresh)
    session.turned_over.disconnect(table.item_models._turn_over)
    return table


def zones_in_play(table, game):
    """Their numbers. Ark Nova's later zones have a test of their own."""
    names = LATER_ZONES if game == "ark_nova" else ()
    later = [zone for name in names for zone in zones_named(table, name)]
    return {number for number, zone in enumerate(table.zones) if zone not in later}


def zones_never_missed(session, suspects):
    """Each move is kept from one of the zones that it changes, the rarest to change first."""
    whole = table_for(session)
    cut = unfollowed(session)
    unnoticed = set(suspects)
    changes = Counter()
    for _ in moves_of(session):
        changed = [n for n in unnoticed if whole.zones[n].rows != cut.zones[n].rows]
        changes.update(changed)
        number = min(changed, key=changes.get, default=None)
        if number is None:
            cut.item_models._refresh([])
            continue
        zone = cut.zones[number]
        zone.blockSignals(True)
        cut.item_models._refresh([])
        without_signals = picture(cut)
        zone.blockSignals(False)
        zone.layoutChanged.emit()
        if picture(cut) != without_signals:
            unnoticed.remove(number)
        if not unnoticed:
            break
    return unnoticed


@every_game
def test_a_table_goes_wrong_if_any_zone_is_cut_off(game, settings, bots):
    suspects = zones_in_play(table_for(sit(game, settings, bots)), game)
    for seats in ("human,easy", "easy,human", "human,human"):
        suspects = zones_never_missed(sit(game, settings, bots, seats), suspects)
    assert suspects == set()


@every_game
def test_a_table_that_follows_the_signals_is_the_one_that_would_be_built_anew(game, settings, bots):
    session = sit(game, settings, bots)
    table = table_for(session)
    for count, _ in enumerate(moves_of(session)):
        list(table.arrange(AREA))
        if count % 19 == 0:
            if hasattr(table, "news"):  # a table that has just been opened has none
                table.news.dismiss_alerts()
                table.news.dismiss_break()
            assert picture(table) == picture(unfollowed(session))


@pytest.fixture
def arranged(monkeypatch):
    """The names of the regions that are arranged from now on."""
    names = []
    sprites = Region.sprites

    def noting(region, area):
        before = region._sprites
        is_journal = isinstance(region, LogView | RecapView)  # every move adds to it
        if sprites(region, area) is not before and not is_journal:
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


def test_a_rivals_move_leaves_the_zoo_in_front_as_it_is(sit_at, arranged):
    match = play_until(new_match("ark_nova", "human,easy"), lambda m: min(m.state.turns) == 2)
    session = sit_at(play_until(match, lambda m: m.decision.seat == 1)).session
    arranged.clear()
    session._record(match.submit(question_for(match).answer()))
    assert "RivalStrip" in arranged
    assert not {"ZooBoard", "ZooMapRegion", "ActionRow", "HandTray"} & set(arranged)


@every_game
def test_every_row_has_a_name_in_the_language_chosen(game, settings, bots):
    session = sit(game, settings, bots)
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
