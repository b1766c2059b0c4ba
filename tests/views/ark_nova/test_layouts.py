"""What is in sight together, at each size of window and each number of seats."""

from functools import cache
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.core.values import Move
from boardgames_qt.views.ark_nova.art.geometry import building_outline
from boardgames_qt.views.ark_nova.sprites import DISC
from boardgames_qt.views.ark_nova.table_layout import TableLayout
from boardgames_qt.views.table.scaling import is_roomy
from boardgames_qt.views.table.sprite import polygon_in
from tests.views.ark_nova.gestures import make
from tests.views.ark_nova.scenes import Table, match_at, repeated_ids, watch_for_cuts
from tests.views.driver import new_match, play_until

COMPACT = (1366, 720)
ROOMY = (1920, 1080)
SHAPES = [f"shape:{kind.id}" for kind in BASE.for_sale]
ASSOCIATION = [*BOARD.association.task_strength, "donation"]


@cache
def under_way(seats):
    match = new_match("ark_nova", ",".join(["human", *["easy"] * (seats - 1)]), 3)

    def is_far_enough(match):
        is_asked = (match.decision.seat, match.decision.kind) == (0, "action")
        return is_asked and match.state.zoos[0].sponsors and match.state.played_projects

    return play_until(match, is_far_enough)


def hidden(driver, ids):
    """Those that are missing, off the screen or covered."""

    def is_in_sight(sprite):
        is_exposed = sprite is not None and driver.view.pointer.picker.exposed_point(sprite)
        return is_exposed and driver.view.canvas.contains(sprite.rect)

    return [id_ for id_ in ids if not is_in_sight(driver.sprite(id_))]


def compared(driver):
    """The display, the projects and the hand."""
    view = driver.session.view
    projects = [posted.card for posted in view.base_projects + view.played_projects]
    return [*filter(None, view.display), *projects, *view.zoos[0].hand]


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_the_display_the_projects_and_the_hand_are_in_sight_together(seats, sit_at):
    driver = sit_at(under_way(seats), COMPACT)
    assert not hidden(driver, compared(driver) + ASSOCIATION)
    driver.click("tab:buildings")
    assert not hidden(driver, compared(driver) + SHAPES)
    driver.click("tab:played")
    assert not hidden(driver, driver.session.view.zoos[0].sponsors)
    assert not repeated_ids(driver)


@pytest.mark.parametrize("seats", [1, 4])
def test_a_roomy_table_folds_nothing_away(seats, sit_at):
    driver = sit_at(under_way(seats), ROOMY)
    sponsors = driver.session.view.zoos[0].sponsors
    assert not hidden(driver, [*compared(driver), *ASSOCIATION, *SHAPES, *sponsors])
    assert all(driver.sprite(f"strip:{seat}:ground") for seat in range(1, seats))


def test_build_unfolds_the_shapes_until_it_is_done(sit_at):
    driver = sit_at(match_at(Table(hand=[507, 401])), COMPACT)
    assert hidden(driver, SHAPES) == SHAPES
    driver.click("0:build")
    assert not hidden(driver, compared(driver) + SHAPES)
    driver.drag("shape:pavilion", "b4")
    assert driver.session.view.zoos[0].buildings[-1].kind == "pavilion"
    assert not hidden(driver, ASSOCIATION)


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize(
    "size", [(1350, 656), (1350, 1000), (1584, 836), (1780, 880), (2160, 1160), (2900, 900)]
)
def test_the_parts_lie_apart_and_the_journal_has_its_room(size, seats):
    area = QRectF(8, 56, *size)
    layout = TableLayout(area, seats)
    _, panels, journal = layout.side_column(0, max(seats - 1, 1))
    names = "score_tracks break_track zoo shapes actions display projects association played hand"
    parts = [*filter(None, (getattr(layout, name) for name in names.split())), *panels, journal]
    assert all(area.adjusted(-0.1, -0.1, 0.1, 0.1).contains(part) for part in parts)
    assert not any(one.intersects(other) for one, other in combinations([*parts, layout.tabs], 2))
    width, height = (320, 400) if is_roomy(area) else (240, 280)
    assert journal.width() >= width and journal.height() >= height


def test_a_rivals_panel_has_icons_tiles_and_income(sit_at):
    match = under_way(4)
    driver = sit_at(match, COMPACT)
    seat, zoo = max(enumerate(match.state.zoos[1:], 1), key=lambda pair: len(pair[1].partners))
    partners = [f"strip:{seat}:partner_{name}" for name in zoo.partners]
    icons = {f"strip:{seat}:icons:{icon}": n for icon, n in zoo.icons.items() if icon in BASE.icons}
    assert partners and icons
    assert not hidden(driver, [*partners, *icons, f"{seat}:income"])
    assert {id_: driver.sprite(id_).art.count for id_ in icons} == icons
    income = driver.sprite(f"{seat}:income").art.text
    driver.click(f"strip:{seat}")
    assert driver.sprite(f"sheet:{seat}:income").art.text == income


@pytest.mark.parametrize("size", [COMPACT, ROOMY])
def test_a_rivals_zoo_leaves_the_display_and_the_journal_in_sight(size, sit_at):
    driver = sit_at(under_way(4), size)
    driver.click("strip:2")
    assert not hidden(driver, filter(None, driver.session.view.display))
    sheets = [driver.sprite(id_).rect for id_ in ("sheet", "sheet:zoo")]
    assert not any(sheet.intersects(driver.table.log_area()) for sheet in sheets)
    driver.pick_up("deck")
    assert driver.sprite("sheet") is None


def test_a_rivals_hand_says_nothing_of_open_cards_where_there_are_none(sit_at):
    driver = sit_at(match_at(Table().give(1, hand=[401, 402])))
    driver.click("strip:1")
    assert driver.sprite("sheet:hand:note").art.text == "2 cards in hand"


def test_a_project_brought_from_the_display_leaves_its_slot(sit_at):
    arranged = Table(upgraded="association", row="cards build animals sponsors association")
    arranged.give(0, partners="africa asia europe")
    arranged.state.display = ("102", *arranged.state.display[1:])
    driver = sit_at(match_at(arranged))
    make(driver, Move("action", "association"))
    driver.drag("102", "projects")
    assert driver.table.places.layout.projects.contains(driver.sprite("102").rect.center())
    assert not repeated_ids(driver)


@pytest.mark.parametrize("size", [COMPACT, ROOMY])
@pytest.mark.parametrize("marine_worlds", ["false", "true"])
def test_no_building_for_sale_touches_its_price_or_its_name(size, marine_worlds, sit_at):
    table = Table(map="0", marine_worlds=marine_worlds)
    driver = sit_at(match_at(table.act("build", 5)), size)
    edition = driver.session.view.edition
    for kind in edition.for_sale:
        id_ = f"shape:{kind.id}"
        piece = driver.sprite(f"{id_}:0").rect
        rim = polygon_in(piece, building_outline(kind.id, 0, edition))
        coin = polygon_in(driver.sprite(f"{id_}:price").rect, DISC)
        assert not rim.intersects(coin), kind.id
        assert piece.bottom() + 2 <= driver.sprite(f"{id_}:name").rect.top(), kind.id


def test_the_longest_action_card_names_are_whole_on_a_rivals_sheet(sit_at, painted_nowhere):
    table = Table(marine_worlds="true").give(1, alternatives="association_1 sponsors_2")
    driver = sit_at(match_at(table), COMPACT)
    cuts = watch_for_cuts()
    driver.click("strip:1")
    driver.view.grab()
    assert driver.sprite("sheet:zoo")
    assert not cuts
