"""Walks a guided first game to its end, by mouse."""

from tests.views.driver import Driver

WAIT_MS = 120_000


def walk_the_guide(window, qtbot, game, make_move, on_step=lambda driver: None):
    """`make_move(driver, move)` makes one of the guide's moves, and may make those after it."""
    window.start_guide(game)
    driver, guide = Driver(window.game.view), window.game.guide

    def is_ready():
        session = driver.session
        driver.go_on()
        return not session.is_on_autopilot and (session.decision or session.match.finished)

    while (step := guide.step) is not None:
        qtbot.waitUntil(lambda: bool(is_ready()), timeout=WAIT_MS)
        if guide.step is not step:
            continue
        assert driver.sprite("note").art.text == driver.table.tr_(f"{game}_guide.{step.say}")
        on_table = {
            name for sprite in driver.layer("table").values() for name in (sprite.id, *sprite.marks)
        }
        if guide.wanted == step.moves:
            assert on_table >= set(step.point), f"{step.say} points at nothing"
            on_step(driver)
        before = guide.number, guide.wanted
        if step.moves:
            make_move(driver, guide.wanted[0])
        else:
            driver.click("note:next")
        assert (guide.number, guide.wanted) != before or driver.session.is_on_autopilot, step.say
    return driver
