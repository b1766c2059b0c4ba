"""Figures as the records show them."""

import pytest

from boardgames_qt.models.records.wording import number


@pytest.mark.parametrize(
    ("value", "shown"),
    [(25 / 4, "6.3"), (-25 / 4, "−6.3"), (23 / 20, "1.2"), (6.24, "6.2"), (-0.04, "0.0")],
)
def test_a_mean_is_rounded_as_by_hand(value, shown):
    assert number(value, 1) == shown
