"""What the Harmonies table shows without a move being made."""

from itertools import permutations

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPolygonF

from boardgames_qt.models.core.language import LANGUAGES, Translator
from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.models.core.values import Move
from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import CARDS, COLOUR_OF, COLOURS
from boardgames_qt.views.harmonies.art import geometry, pictures
from boardgames_qt.views.harmonies.art.cards import card_face
from boardgames_qt.views.harmonies.art.marks import Badge, Swatches
from boardgames_qt.views.harmonies.art.pieces import Resident
from boardgames_qt.views.harmonies.board_layout import BoardLayout
from boardgames_qt.views.table import text
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.pixmaps import render
from boardgames_qt.views.table.sprite import polygon_in
from tests.views.driver import new_match, play_until
from tests.views.harmonies.gestures import cell, lit, notes, outlined, position

LANDSCAPE = "a1:w a2:w a3:w b1:w e1:f e2:f e5:mm c4:tr c3:g c5:f d4:t"


def badges(driver, kind):
    return {
        id_.split(":")[2]: sprite.art.text
        for id_, sprite in driver.layer("table").items()
        if id_.startswith(f"0:{kind}:") and id_.endswith(":points")
    }


@pytest.mark.parametrize("side", GRIDS)
def test_the_tallest_stack_hides_no_token_of_a_neighbour(side):
    cells = BoardLayout(GRIDS[side], QRectF(0, 0, 600, 500)).cells.values()
    for one, other in permutations(cells, 2):
        low = polygon_in(geometry.token_rect(other, 1), geometry.DISC)
        for tall in (geometry.token_rect(one, 3), geometry.figure_rect(one, 3)):
            assert not low.intersects(polygon_in(tall, ((0, 0), (1, 0), (1, 1), (0, 1))))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_its_own_picture_and_room_for_its_words(qapp, language):
    text.cut_texts.clear()
    for card in CARDS:
        render(card_face(Translator(language), card), QSizeF(120, 166), 1)
    assert text.cut_texts == set()
    files = {ASSETS / pictures.animal(card) for card in CARDS}
    assert len(files) == len(CARDS)
    assert {file for file in files if ASSETS not in file.parents} == set(pictures.openmoji_files())


def test_the_board_shows_what_scores_and_what_does_not(sit_at):
    driver = sit_at(position(LANDSCAPE))
    assert list(badges(driver, "river").values()) == ["5"]
    route = next(s for id_, s in driver.layer("table").items() if id_.startswith("0:river:"))
    assert len(route.art.offsets) == 3
    assert badges(driver, "fields") == {"c5": "0", "e1": "5"}
    assert badges(driver, "mountains") == {"e5": "0"}
    assert badges(driver, "buildings") == {"c4": "5"}
    assert "until another mountain touches it" in driver.sprite(cell("e5")).tip
    driver.click("marks")
    assert badges(driver, "fields") == {}


def test_only_a_building_that_lacks_colours_lists_them(sit_at):
    driver = sit_at(position(f"{LANDSCAPE} a5:tr b4:w"))
    assert driver.sprite("0:buildings:a5").art.colours == ("blue",)
    assert not driver.sprite("0:buildings:c4")
    assert "a5" not in badges(driver, "buildings")


@pytest.mark.parametrize("side", GRIDS)
def test_no_animal_or_badge_lies_on_the_middle_of_a_stacks_top(sit_at, side):
    match = new_match("harmonies", "human,easy", seed=5, side=side)
    driver = sit_at(play_until(match, lambda match: min(match.state.turns) == 7))
    player = match.state.players[0]
    board = driver.table.places.home.board
    covers = [
        polygon_in(sprite.rect, geometry.ROUND)
        for sprite in driver.layer("table").values()
        if isinstance(sprite.art, Resident | Badge | Swatches)
    ]
    assert player.cubes
    for name, tokens in player.tokens.items():
        middle = geometry.face(board.cells[name], len(tokens))
        symbol = around(middle, board.cell_width * 0.28, board.cell_width * 0.22)
        assert not any(cover.intersects(QPolygonF(symbol)) for cover in covers)


@pytest.mark.parametrize("opened", [None, 1, 2])
def test_a_rivals_card_is_planned_on_its_owners_board(sit_at, opened):
    match = position("c3:t d2:f d3:f", seats="human,easy,easy")
    match.state.row[0] = match.state.deck.pop()
    match.state.players[1].cards["wolf"] = 0
    driver = sit_at(match)
    driver.table.sheets.open(opened)
    driver.move("wolf")
    assert notes(driver, "pointed") == [
        "The nearest Wolf habitat needs 2 brown, 1 green, 2 yellow."
    ]
    board = driver.sprite("sheet:1:plate" if opened == 1 else "1:plate").rect
    ghosts = [s for id_, s in driver.layer("pointed").items() if id_.startswith("missing:")]
    assert ghosts
    assert all(board.contains(ghost.rect.center()) for ghost in ghosts)


def test_ones_own_card_is_planned_at_home_even_under_a_rivals_sheet(sit_at):
    driver = sit_at(position("c3:t d2:f d3:f", cards=["otter"]))
    at_home = list(driver.sprite("otter").hover())
    driver.click("rival:1")
    assert list(driver.sprite("otter").hover()) == at_home


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("prefix", ["0", "sheet:1"])
def test_no_cards_hint_covers_the_owners_name_or_the_empty_cells(
    sit_at, settings, language, prefix
):
    settings.choose_language(language)
    match = new_match("harmonies", "human,easy", seed=5)
    driver = sit_at(play_until(match, lambda match: min(match.state.turns) == 4))
    if prefix != "0":
        driver.click("rival:1")
    heading = [driver.sprite(f"{prefix}:{name}").rect for name in ("owner", "empty")]
    for card in CARDS:
        slip = next(s for s in driver.table._gestures.card_hint(card) if s.id == "slip")
        assert not any(slip.rect.intersects(words) for words in heading)


@pytest.mark.parametrize(
    ("name", "words"),
    [("a1", "Water\nFrog cube"), ("e5", "Mountain, height 2"), ("c3", "Empty")],
)
def test_a_cells_row_describes_its_stack_and_cube(sit_at, name, words):
    table = sit_at(position("a1:w* e5:mm")).table
    cells = table._zones.home.cells
    index = cells.index(GRIDS["A"].cell_named[name])
    assert index.data(Qt.ItemDataRole.AccessibleDescriptionRole) == words


def test_the_points_can_be_hidden_from_an_enlarged_opponent_too(sit_at):
    driver = sit_at(position(LANDSCAPE))
    driver.click("rival:1")
    driver.click("sheet:marks")
    assert driver.sprite("sheet:marks").art.text == "Show points"
    assert badges(driver, "fields") == {}


def test_side_b_shows_its_islands(sit_at):
    driver = sit_at(position("b1:w b2:w b3:w", side="B"))
    assert badges(driver, "islands") == {"a1": "5", "c1": "5"}
    assert len(driver.sprite("0:islands:a1").art.offsets) == 4


def test_pointing_at_a_part_of_the_score_lights_what_earns_it(sit_at):
    driver = sit_at(position(LANDSCAPE))
    driver.move("0:score:fields")
    assert lit(driver, "pointed") == {cell("e1"), cell("e2")}
    assert "earning:e1-e2" in driver.layer("pointed")
    driver.move("0:score:mountains")
    assert lit(driver, "pointed") == set()


def test_pointing_at_a_card_of_the_row_shows_the_nearest_habitat(sit_at, qtbot):
    driver = sit_at(position("c3:t d2:f d3:f"))
    driver.move("wolf")
    shown = driver.layer("pointed")
    assert [set(cells.split("-")) for cells in outlined(driver, "pointed")] == [{"c3", "d2", "d3"}]
    assert shown["missing:c3:colours"].art.colours == ("brown", "green")
    assert notes(driver, "pointed") == ["The nearest Wolf habitat needs 1 brown, 1 green."]
    qtbot.waitUntil(lambda: "zoom" in driver.layer("tip"))
    assert not driver.layer("tip")["zoom"].rect.intersects(driver.table.places.home.valley)


def test_the_bag_and_everybodys_empty_cells_are_counted(sit_at):
    match = position(LANDSCAPE)
    driver = sit_at(match)
    for colour in COLOURS:
        left = sum(COLOUR_OF[token] == colour for token in match.state.bag)
        assert driver.sprite(f"bag:{colour}").art.count == left
    assert driver.sprite("0:empty").art.text == "12 empty cells"
    assert driver.sprite("rival:1:empty").art.text == "23 empty cells"


def test_an_opponents_moves_stay_marked_on_its_own_board(sit_at):
    match = new_match("harmonies", "human,easy", seed=3)
    play_until(match, lambda match: match.state.turns[1] == 1 and match.decision.seat == 0)
    driver = sit_at(match)
    placed = {token for stack in match.state.players[1].tokens.values() for token in stack}
    assert placed <= lit(driver, "recent")
    cells = {cell(name, seat) for name in GRIDS["A"].names for seat in (0, 1)}
    assert not cells & lit(driver, "recent")
    token = next(
        s for s in driver.layer("recap").values() if len(placed.intersection(s.lights)) == 1
    )
    driver.move(token.id)
    assert len(lit(driver, "pointed") & placed) == 1


def test_an_enlarged_opponent_goes_with_escape_or_when_a_piece_is_picked_up(sit_at):
    match = position("c3:t d2:f d3:f")
    driver = sit_at(match)
    driver.click("rival:1")
    driver.move("wolf")
    assert notes(driver, "pointed") == [
        "The nearest Wolf habitat needs 2 brown, 1 green, 2 yellow."
    ]
    driver.key(Qt.Key.Key_Escape)
    assert not driver.sprite("sheet")
    driver.click("rival:1")
    driver.drag(match.state.groups[0][0], "a1")
    assert not driver.sprite("sheet")
    assert len(match.steps) == 1


def test_advised_moves_are_shown_stacked_in_order(sit_at):
    table = sit_at(position("c3:t")).table
    moves = [
        Move("place", "brown-1", "c3"),
        Move("card", "wolf"),
        Move("place", "green-1", "c3"),
        Move("cube", "wolf-cube-1", "c3"),
    ]
    spot = table.places.home.board.cells["c3"]
    assert [ghost.rect for ghost in table.ghosts_of(moves, [])] == [
        geometry.token_rect(spot, 2),
        geometry.token_rect(spot, 3),
        geometry.cube_rect(spot, 3),
    ]


def test_a_lone_player_sees_the_suns_won_and_the_next_one(sit_at):
    trees = " ".join(f"{name}:ttg" for name in ("a1", "a2", "a3", "a4", "a5", "c1"))
    driver = sit_at(position(trees, seats="human"))
    assert [driver.sprite(f"sun:{n}").opacity == 1 for n in range(3)] == [True, False, False]
    assert driver.sprite("suns:note").art.text.splitlines() == [
        "4 suns: 1 for the score, and 3 for the side and the spirit setting.",
        "The next sun is 28 points away.",
    ]


def test_a_tie_is_explained_by_the_cubes(sit_at):
    assert sit_at(position()).table.result_notes() == [
        "Tie-break: Player 1 placed 0 animal cubes.",
        "Tie-break: Rookie Rabbit placed 0 animal cubes.",
    ]
