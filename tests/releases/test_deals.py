"""A seed deals what it dealt in every release, whatever has been added to the box since."""

import pytest

from boardgames_qt.models.core.setup import Seat
from boardgames_qt.models.registry import GAMES
from tests.releases.facts import deal_of
from tests.releases.kept import releases


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("release", releases(), ids=str)
def test_the_same_seed_gives_the_same_deal(release, game):
    pinned = [table for table in release.facts["deals"] if table["game"] == game]
    assert pinned
    for table in pinned:
        seats = (Seat("human"),) * table["seats"]
        setup = GAMES[game].setup(seats, table["options"], table["seed"])
        assert deal_of(setup) == table["deal"], setup
