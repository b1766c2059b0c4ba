"""The rivals' panels: their order, and the room that they share with the journal."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from boardgames_qt.bindings.session import Session
from boardgames_qt.bots.levels import question_for
from boardgames_qt.views.registry import table_for
from boardgames_qt.views.table.scaling import is_roomy
from tests.views.driver import new_match

SIZES = [
    (1350, 656),
    (1384, 1236),
    (1584, 836),
    (1780, 880),
    (1950, 1040),
    (2160, 1160),
    (2310, 917),
]
MARKETS = {"alhambra": ("market", "display"), "harmonies": ("groups", "row")}
SEAT_COUNTS = [("alhambra", n) for n in range(2, 7)] + [("harmonies", n) for n in range(1, 5)]


def rects(table, area):
    return {sprite.id: sprite.rect for sprite in table.arrange(area)}


@pytest.mark.parametrize(("game", "seats"), SEAT_COUNTS)
def test_the_journal_has_its_room_and_a_rivals_sheet_spares_the_markets(
    game, seats, settings, bots
):
    match = new_match(game, ",".join(["human", *["easy"] * (seats - 1)]))
    table = table_for(Session(match, settings, bots))
    table.sheets.open(seats - 1 or None)
    for size in SIZES:
        area = QRectF(8, 56, *size)
        shown = rects(table, area)
        journal = table.log_area()
        enough = [(320, 400), (480, 300)] if is_roomy(area) else [(240, 280), (400, 220)]
        assert any(journal.width() >= w and journal.height() >= h for w, h in enough)
        assert [id_ for id_, rect in shown.items() if rect.intersects(journal)] == []
        apart = [*MARKETS[game], *(f"rival:{seat}" for seat in range(1, seats))]
        if seats > 1:
            apart.append("sheet")
        for one, other in combinations(apart, 2):
            assert not shown[one].intersects(shown[other])


@pytest.mark.parametrize("game", ["alhambra", "harmonies", "ark_nova"])
def test_the_rivals_keep_their_order_while_people_take_turns(game, settings, bots):
    session = Session(new_match(game, "easy,human,human,human"), settings, bots)
    table = table_for(session)
    orders = {}
    while len(orders) < 3:
        session.lift_curtain()
        orders[session.seat] = table.rival_seats
        session._record(session.match.submit(question_for(session.match, "easy").answer()))
    assert orders == {1: [2, 3, 0], 2: [1, 3, 0], 3: [1, 2, 0]}
