import pytest

from boardgames_qt.bindings.preferences import INTERFACE_SIZE
from boardgames_qt.views.table.scaling import is_roomy
from tests.views.driver import new_match


def room(driver):
    return driver.view._area()


def test_a_larger_window_shows_both_more_and_larger(sit_at):
    sizes = (1366, 768), (1920, 1010), (2560, 1440), (3840, 2160)
    drivers = [sit_at(new_match("harmonies", "human"), size) for size in sizes]
    assert [is_roomy(room(driver)) for driver in drivers] == [False, True, True, True]
    for measures in ([room(d).width() for d in drivers], [d.view.stage.scale for d in drivers]):
        assert measures == sorted(set(measures))


@pytest.mark.parametrize(("size", "distinct"), [((1366, 720), 2), ((1920, 1080), 4)])
def test_the_setting_trades_size_against_room_at_once(sit_at, settings, size, distinct):
    driver = sit_at(new_match("harmonies", "human"), size)
    widths = []
    for choice in INTERFACE_SIZE.choices:
        settings.choose(INTERFACE_SIZE, choice)
        widths.append(round(room(driver).width()))
    assert widths == sorted(widths, reverse=True)
    assert (len(set(widths)), widths[-1]) == (distinct, 1350)
