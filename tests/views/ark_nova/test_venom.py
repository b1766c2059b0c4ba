"""At the table, a turn that owes money for venom says so and can be played to its end."""

from boardgames_qt.models.core.values import Move
from tests.models.ark_nova.test_obligations import COUGAR, LAMA, owing_a_sale, poisoned
from tests.views.ark_nova.gestures import make, mine
from tests.views.ark_nova.scenes import match_at


def test_only_the_animal_that_brings_the_money_back_can_be_dragged(sit_at):
    arranged = poisoned(10, hand=[COUGAR, LAMA], row="build animals cards association sponsors")
    home = arranged.qualify(COUGAR).qualify(LAMA).house(COUGAR)
    driver = sit_at(match_at(arranged))
    driver.pick_up(str(LAMA))
    driver.drop(mine(driver, home))
    assert "without the 2 money that venom costs" in driver.said()
    driver.drag(str(COUGAR), mine(driver, home))
    assert driver.session.view.zoos[0].animals[-1] == str(COUGAR)


def test_a_turn_that_needs_the_harbor_asks_for_the_sale(sit_at):
    driver = sit_at(match_at(owing_a_sale()))
    assert "Sell a card at the harbor" in driver.prompt()
    make(driver, Move("sell", "402"))
    assert driver.session.decision.moves == (Move("done"),)
