import pytest

from boardgames_qt.bots.knots import shares_of


@pytest.mark.parametrize(
    ("point", "shares"),
    [(0, [1, 0, 0]), (2, [1, 0, 0]), (3, [0.75, 0.25, 0]), (6, [0, 1, 0]), (99, [0, 0, 1])],
)
def test_a_point_is_shared_between_the_two_nearest_knots(point, shares):
    assert shares_of((2, 6, 10), point) == shares
