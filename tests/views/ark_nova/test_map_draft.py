"""A map shows only once it is chosen."""

from boardgames_qt.models.ark_nova.ids import suffix
from boardgames_qt.views.ark_nova.art.zoo_map import ZooGround
from tests.views.driver import new_match


def maps_on_show(driver):
    arts = (sprite.art for sprite in driver.layer("table").values())
    return sorted(art.map_id for art in arts if isinstance(art, ZooGround))


def offered(match):
    return [suffix(move.piece) for move in match.decision.moves]


def test_only_the_maps_on_offer_and_those_chosen_are_on_the_table(sit_at):
    match = new_match("ark_nova", "human,human", seed=5, map="draft")
    driver = sit_at(match)
    assert maps_on_show(driver) == sorted(offered(match))
    assert not any(zoo.has_map for zoo in driver.session.view.zoos)
    chosen = match.decision.moves[1].piece
    driver.click(chosen)
    assert maps_on_show(driver) == sorted([suffix(chosen), *offered(match)])
