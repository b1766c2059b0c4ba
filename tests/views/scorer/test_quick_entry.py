"""A real table is entered in few gestures, forgives a slip, and names no winner too soon."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames_qt.models.core.hexgrid import cells_in
from boardgames_qt.models.core.language import LANGUAGES
from boardgames_qt.models.harmonies.board import GRIDS
from boardgames_qt.models.harmonies.components import BOX, CARDS
from boardgames_qt.models.harmonies.tableau import HarmoniesTableau
from tests.views.driver import new_match, play_until


class GestureCounter(QObject):
    """A click, a drag and a stroke each press the button once."""

    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)
        return False


def walk(grid, cell, left):
    """From a cell through all the like ones that touch it, turning back at a dead end."""
    left.remove(cell)
    way = [cell]
    for index in cells_in(grid.neighbours[grid.cell_named[cell]]):
        if grid.names[index] in left:
            way += [*walk(grid, grid.names[index], left), cell]
    return way


def enter_board(table, land, grid):
    """No stroke leaves its own patch, so this takes more gestures than a cunning hand needs."""
    for colours in dict.fromkeys(colours for _, colours in land.stacks):
        left = [cell for cell, stack in land.stacks if stack == colours]
        patches = []
        while left:
            patches.append(walk(grid, left[0], left))
        patches.sort(key=len)
        piece = f"box:{'+'.join(colours)}"
        if len(patches[0]) == 1:
            table.drag(piece, patches.pop(0)[0])
        else:
            table.click(piece)
        for patch in patches:
            table.paint(*patch)
    for card, placed in land.cards:
        table.click(f"box:{card}")
        if placed != CARDS[card].cubes:
            table.click(f"card:{card}:{placed}")


@pytest.mark.parametrize("side", BOX.sides)
def test_two_full_harmonies_boards_take_at_most_60_gestures(side, clerk):
    match = new_match("harmonies", "normal,normal", 77, side=side, spirits="true")
    play_until(match, lambda match: False, "normal")
    real = HarmoniesTableau.of_view(match.view(0), ["", ""])
    assert min(len(land.stacks) for land in real.players) >= 17
    table = clerk("harmonies")
    table.click(f"side:{side}")
    gestures = GestureCounter()
    table.view.viewport().installEventFilter(gestures)
    enter_board(table, real.players[0], GRIDS[real.side])
    table.click("player:1")
    enter_board(table, real.players[1], GRIDS[real.side])
    assert [land.stacks for land in table.scorer.tableau.players] == [
        land.stacks for land in real.players
    ]
    assert table.shown_totals() == [score.total for score in match.rules.scores(match.state)]
    assert 0 < gestures.count <= 60


def test_a_quick_stroke_skips_no_cell_spares_full_ones_and_is_undone_as_one(clerk):
    table = clerk("harmonies")
    table.drag("box:yellow", "a3")
    before = table.players
    table.click("box:blue")
    table.paint("a1", "a5")
    blue = {cell: ["blue"] for cell in ("a1", "a2", "a4", "a5")}
    assert table.players[0] == {"board": {**blue, "a3": ["yellow"]}}
    table.click("tool:undo")
    assert table.players == before


def test_a_stroke_shows_its_cells_and_esc_gives_it_up(clerk):
    table = clerk("harmonies")
    table.click("box:blue")
    table.pick_up("cell:c1")
    table.move("cell:c3")
    assert list(table.layer("aim")) == ["ghost:c1", "ghost:c2", "ghost:c3"]
    table.key(Qt.Key.Key_Escape)
    table.drop("cell:c3")
    assert table.players == [{}, {}]


def test_cubes_are_painted_only_onto_stacks(clerk):
    table = clerk("harmonies")
    table.click("box:blue")
    table.paint("a1", "a2")
    table.click("box:cube")
    table.paint("a1", "a4")
    assert table.players[0]["cubes"] == ["a1", "a2"]


def test_choosing_the_brush_again_keeps_it_and_a_right_click_puts_it_down(clerk):
    table = clerk("harmonies")
    for seat in (0, 1):
        table.click(f"sheet:{seat}:head")
        table.click("box:blue")
        table.click("cell:a1")
    table.right_click("box:blue")
    table.click(table.sprite("cell:a2").rect.center())
    assert table.players == [{"board": {"a1": ["blue"]}}] * 2


@pytest.mark.parametrize(
    ("first", "second", "stack"),
    [
        ("yellow", "blue", ["blue"]),
        ("blue", "blue", ["blue"]),
        ("gray+gray", "red", ["red"]),
        ("brown", "green", ["brown", "green"]),
    ],
)
def test_a_token_replaces_what_it_may_not_lie_on(first, second, stack, clerk):
    table = clerk("harmonies")
    table.drag(f"box:{first}", "c3")
    table.click(f"box:{second}")
    table.click("cell:c3")
    assert table.players[0] == {"board": {"c3": stack}}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_animals_are_named_and_in_the_order_of_their_names(language, window, clerk):
    window.settings.choose_language(language)
    table = clerk("harmonies")
    for cards in (BOX.animals, BOX.spirits):
        captions = [table.sprite(f"box:{card}:name") for card in cards]
        captions.sort(key=lambda caption: (caption.rect.y(), caption.rect.x()))
        names = [table.scorer.tr_(f"harmonies.card.{card}") for card in cards]
        assert [caption.art.text for caption in captions] == sorted(names)


def type_appeal(table, appeal):
    table.click("appeal")
    table.type(appeal)


ENTRIES = {
    "alhambra": lambda table, seat: table.drag(("box:tower-11", "box:garden-10")[seat], "1,0"),
    "harmonies": lambda table, seat: table.drag(("box:green", "box:blue")[seat], "a1"),
    "ark_nova": lambda table, seat: type_appeal(table, ("72", "60")[seat]),
}


@pytest.mark.parametrize("game", ENTRIES)
def test_no_winner_is_named_until_every_player_is_entered(game, clerk):
    table = clerk(game)
    ENTRIES[game](table, 0)
    assert table.text("verdict") == "No winner yet: Player 2 is still to be entered."
    assert table.sprite("sheet:total:0").art.colour != table.scorer.palette.accent
    table.click("verdict")
    table.click("player:rename")
    table.type("Bob")
    assert table.text("verdict") == "No winner yet: Bob is still to be entered."
    ENTRIES[game](table, 1)
    assert table.text("verdict") == "Player 1 wins"


def test_a_harmonies_board_that_is_barely_begun_is_not_entered_yet(clerk):
    table = clerk("harmonies")
    table.click("box:brown+brown+green")
    table.paint("a1", "a5")
    table.click("player:1")
    table.click("cell:a1")
    assert table.text("verdict") == "No winner yet: Player 2 is still to be entered."
    table.paint("a2", "a4")
    assert table.text("verdict") == "Player 1 wins"


def test_the_search_sees_the_syllable_that_is_being_composed(window, clerk):
    window.settings.choose_language("ko")
    table = clerk("ark_nova")
    table.click("search")
    event = QInputMethodEvent("자", [])
    event.setCommitString("사")
    QApplication.sendEvent(table.view.line, event)
    assert table.scorer.entries["search"].text == "사자"
    QTest.keyClick(table.view.line, Qt.Key.Key_Return)
    assert table.players[0]["animals"] == [402]
