"""Saves of what no release has kept: Marine Worlds, the later maps and the challenge."""

from functools import cache

from boardgames_qt.models.ark_nova.ids import TASK_REPUTATION
from boardgames_qt.models.saves import encode_match
from tests.models.ark_nova.table import Table, marine
from tests.models.ark_nova.waiting import LATER_STEPS, match_waiting_at


def _second_game():
    table = Table(1, challenge="true", marine_worlds="true").finish().do("done")
    return table.settle(until=("draft_keep",))


def _with_an_extra():
    table = marine(map="12", alternatives="build_1 sponsors_2", upgraded="build", camouflage=1)
    table.stand("pavilion", "a6")
    return table.act("build", 4).do("build", "pavilion", "b6", amount=1)


def _with_tiles_and_a_store():
    table = marine(map="11", stored=[223, 401], kept=("extra_shift", "sponsor_for_money", "icon"))
    table.display(402, 530).state.marks = (("402", 1),)
    return table.give(0, alternatives="association_2 cards_3", at_work=(TASK_REPUTATION,))


def _boosted():
    table = marine(map="T1", opened=(0,), hand=[401, 223], alternatives="sponsors_2 cards_2")
    return table.do("boost", 401).act("sponsors")


_TABLES = {
    "second_game": _second_game,
    "extra": _with_an_extra,
    "tiles": _with_tiles_and_a_store,
    "boosted": _boosted,
}


@cache
def later_saves():
    """The content of each, by its step or the name of its table."""
    matches = {step: match_waiting_at(step) for step in LATER_STEPS}
    matches |= {name: arrange().match() for name, arrange in _TABLES.items()}
    return {name: encode_match(match) for name, match in matches.items()}
