"""A thing has one pop-up, which hides nothing that the player needs."""

from functools import cache

import pytest

from boardgames_qt.models.core.values import Refusal
from boardgames_qt.views.table.layout import around
from tests.views.driver import new_match, play_until

GAMES = ["alhambra", "harmonies", "ark_nova"]
SCORES = {"alhambra": "majorities", "harmonies": "0:score", "ark_nova": "0:score"}


@cache
def under_way(game):
    match = new_match(game, "human,easy,easy")
    return play_until(match, lambda m: min(m.state.turns) >= 4 and m.decision.seat == 0)


def pop_ups(driver, id_):
    driver.view.pointer.move(driver.point(id_))
    driver.view.pointer._explain()
    return list(driver.layer("tip").values())


def rows_of_cards(game, state):
    if game == "alhambra":
        return [state.display, state.hands[0], state.market]
    if game == "harmonies":
        return [state.row, list(state.players[0].unfinished())]
    projects = [posted.card for posted in state.base_projects]
    actions = [f"0:{action}" for action in state.zoos[0].row]
    return [state.display, state.zoos[0].hand, projects, actions]


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
@pytest.mark.parametrize("game", GAMES)
def test_one_pop_up_leaves_the_row_the_score_and_the_journal_in_sight(game, size, sit_at):
    driver = sit_at(under_way(game), size)
    for row in rows_of_cards(game, under_way(game).state):
        needed = [driver.table.log_area(), driver.sprite(SCORES[game]).rect]
        needed += [driver.sprite(card).rect for card in row]
        for card in row:
            sprite = driver.sprite(card)
            shown = pop_ups(driver, card)
            assert len(shown) == bool(sprite.zoom or sprite.tip), card
            for pop_up in shown:
                assert driver.view.canvas.contains(pop_up.rect), card
                assert not any(map(pop_up.rect.intersects, needed)), card


@pytest.mark.parametrize("game", GAMES)
def test_a_pop_up_keeps_off_a_refusal(game, sit_at):
    driver = sit_at(under_way(game))
    card = rows_of_cards(game, under_way(game).state)[0][1]
    (unhindered,) = pop_ups(driver, card)
    refusal = driver.table.objection(Refusal("not_your_turn"))
    driver.view.pointer.object(refusal, around(unhindered.rect.center(), 2))
    assert not driver.layer("tip")
    (pop_up,) = pop_ups(driver, card)
    assert not pop_up.rect.intersects(driver.layer("objection")["objection"].rect)
