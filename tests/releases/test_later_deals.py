"""The deals of Ark Nova's later options, which saves rest on as they do on the released ones."""

from hashlib import sha256

import msgspec
import pytest

from boardgames_qt.models.ark_nova import RULES
from tests.models.ark_nova.table import new_match
from tests.releases.facts import deal_of, plain

# The seats, the seed, the options, and a digest of the deal and of the first turn's table.
PINNED = [
    (1, 0, "marine_worlds=true", "2c27c771d80f"),
    (2, 7, "marine_worlds=true", "6274197b31b3"),
    (4, 1, "marine_worlds=true map=draft map_pool=wide", "553eb7f0092e"),
    (3, 2, "map=draft map_pool=alternative", "f452ce4842ef"),
    (3, 3, "map=draft map_pool=wide_alternative seat_2_map=13", "a5bd1a2c5fdd"),
    (2, 4, "map=14 peaceful=true", "dcaecb30fc2d"),
    (4, 5, "first_game=true", "289d6cb6eeda"),
    (1, 6, "challenge=true", "9955f6488b2a"),
    (1, 8, "challenge=true marine_worlds=true", "3a85e17d92ef"),
]


def table_at_the_first_turn(match):
    while match.state.phase == "setup":
        match.submit(match.decision.nth(0))
    state = match.state
    zoos = [(zoo.map, zoo.row, zoo.alternatives, zoo.hand, zoo.finals) for zoo in state.zoos]
    return plain([zoos, state.display, state.deck, state.bonus_tiles, state.base_projects])


def to_the_next_game(match):
    """By way of one last turn."""
    match.state.turns[0] += 26
    while match.state.phase != "setup":
        RULES.perform(match.state, RULES.decision(match.state).nth(0))
    match.resume(match.state, match.opening, [])
    return match


def digest_of(seats, seed, options):
    match = new_match(seats, seed, **dict(option.split("=") for option in options.split()))
    dealt = [deal_of(match.setup), table_at_the_first_turn(match)]
    if match.state.challenge:
        dealt += [table_at_the_first_turn(to_the_next_game(match)) for _ in range(2)]
    return sha256(msgspec.json.encode(dealt)).hexdigest()[:12]


@pytest.mark.parametrize(("seats", "seed", "options", "digest"), PINNED)
def test_the_same_seed_gives_the_same_deal(seats, seed, options, digest):
    assert digest_of(seats, seed, options) == digest
