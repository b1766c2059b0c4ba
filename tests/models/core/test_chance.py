"""The generator. Its values are fixed for good: saves and seeds depend on them."""

from collections import Counter
from itertools import permutations

import pytest

from boardgames_qt.models.core.chance import Chance, RevealReached


def test_it_gives_the_published_values_of_splitmix64():
    chance = Chance(1234567)
    assert [chance.below(1 << 64) for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_a_shuffle_is_fixed_by_its_seed():
    # The five values above are 0.350, 0.174, 0.532, 0.249 and 0.890 of their range.
    assert Chance(1234567).shuffled("abcdef") == list("dbefac")


def test_every_order_is_about_as_likely():
    chance = Chance(1)
    counts = Counter(tuple(chance.shuffled("abcd")) for _ in range(12_000))
    assert set(counts) == set(permutations("abcd"))
    assert all(420 < count < 580 for count in counts.values())


def test_a_copy_repeats_and_a_fork_does_not():
    chance = Chance(7)
    fork, copy = chance.fork(), chance.copy()
    own, copied, forked = ([c.below(1000) for _ in range(5)] for c in (chance, copy, fork))
    assert own == copied != forked


def test_each_draw_takes_the_top_and_counts_as_a_reveal():
    chance, pile = Chance(0), ["bottom", "middle", "top"]
    assert chance.draw(pile) == "top"
    assert chance.draw_up_to(pile, 5) == ["middle", "bottom"]
    assert chance.draw_up_to(pile, 5) == []
    assert chance.reveals == 3


@pytest.mark.parametrize("use", [Chance.draw, Chance.shuffle, Chance.choice])
def test_a_sealed_generator_tells_nothing(use):
    pile = [1, 2]
    with pytest.raises(RevealReached):
        use(Chance(3).sealed(), pile)
    assert pile == [1, 2]
