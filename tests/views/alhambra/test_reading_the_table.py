"""What the Alhambra table shows without a move being made."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from boardgames_qt.models.alhambra.components import CARDS
from boardgames_qt.models.alhambra.scoring import PARTS
from tests.views.alhambra.positions import DISPLAY, position
from tests.views.driver import new_match, play_until


def test_the_majority_table_reads_as_a_sum(sit_at):
    match = new_match("alhambra", "human,easy,easy", seed=2)
    driver = sit_at(play_until(match, lambda match: len(match.state.scorings) == 2))
    assert driver.sprite("majority:tower").art.prizes == ("21", "13", "6")
    for seat, score in enumerate(match.rules.scores(match.state)):
        cells = [driver.sprite(f"majority:{seat}:{part}") for part in PARTS]
        pays = sum(cell.art.points for cell in cells)
        sums = [driver.sprite(f"majority:{seat}:{name}") for name in ("pays", "before", "total")]
        assert [sum_.art.text for sum_ in sums] == [
            f"+{pays}",
            str(score.total),
            str(pays + score.total),
        ]
    cells = [driver.sprite(f"majority:{seat}:{part}").rect for seat in (0, 1) for part in PARTS]
    for one, other in combinations(cells, 2):
        assert not one.adjusted(-2, -2, 2, 2).intersects(other)


@pytest.mark.parametrize("count", [12, 24, 40])
def test_a_large_hand_shows_every_cards_value_and_coin(sit_at, count):
    hand = tuple(sorted(sorted(CARDS.keys() - DISPLAY)[::2][:count]))
    match = position()
    match.state.hands[0] = hand
    driver = sit_at(match, (1366, 720))
    cards = [driver.sprite(card) for card in hand]
    for under, over in combinations(cards, 2):
        index = QRectF(under.rect.x(), under.rect.y(), 18, 38)
        assert not over.rect.intersects(index)
    assert all(driver.sprite("hand").rect.contains(card.rect) for card in cards)


def test_a_roomy_table_shows_the_prices_of_every_rivals_tiles(sit_at):
    match = new_match("alhambra", ",".join(["human", *["easy"] * 5]), seed=5)
    state = play_until(match, lambda match: len(match.state.bag) < 12).state
    *built, (_, _, kept) = state.palaces[1]
    state.palaces[1] = tuple(built)
    state.reserves[1] += (kept,)
    driver = sit_at(match, (1920, 1080))
    for seat in range(1, 6):
        for tile in (*state.reserves[seat], *(tile for _, _, tile in state.palaces[seat])):
            assert driver.sprite(tile).art.priced
            assert driver.sprite(f"rival:{seat}").rect.contains(driver.sprite(tile).rect)
