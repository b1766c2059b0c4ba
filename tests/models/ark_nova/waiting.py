"""A quick way to each asking step that Marine Worlds, the later maps and the challenge added."""

from boardgames_qt.models.ark_nova.ids import TASK_REPUTATION, TASK_UNIVERSITY
from tests.models.ark_nova.table import Table, marine, new_match

ANIMALS_ON_DISPLAY = (402, 231, 413, 530, 236, 507)


def _draft_pick():
    return new_match(2, marine_worlds="true")


def _draft_keep():
    match = _draft_pick()
    while match.decision.values["about"] == "draft_pick":
        match.submit(match.decision.nth(0))
    return match


def _playing(card, **arranged):
    table = marine(money=50, **arranged).display(*ANIMALS_ON_DISPLAY).qualify(card)
    return table.animal(card)


def _covering(zoo_map, cell, neighbour):
    table = Table(map=zoo_map, hand=[401, 507, 231]).display(402, 236, 413, 519, 237, 473)
    table.stand("pavilion", neighbour)
    return table.act("build").build(1, cell)


def _with_enclosures(**arranged):
    table = marine(map="0", money=50, **arranged)
    table.stand(2, "a4+a5")
    table.stand(1, "b5", used=1)
    return table


def _with_both_aquariums(used=0, **arranged):
    table = marine(money=50, **arranged)
    table.stand("small_aquarium", water=1, used=used)
    return table, table.stand("large_aquarium", water=1, used=used)


def _split():
    table, large = _with_both_aquariums()
    return table.animal(540, large)


def _unhouse():
    table, _ = _with_both_aquariums(used=1, animals=[530, 531])
    return table.display(402).post(117).support("117/3", picks=[530])


def _claim_area():
    return Table(map="9", conservation=2, animals=[402, 403]).support("103/3", token=4)


def _area_reward():
    table = Table(map="9")
    return table.animal(507, table.stand(2, "c3+d3"))


def _extra_shift():
    return _playing(542, workers=2, at_work=(TASK_REPUTATION, TASK_UNIVERSITY))


def _sponsors_extra(card, bonus):
    table = marine(alternatives=card, hand=[237, 238, 401]).display(*ANIMALS_ON_DISPLAY)
    return table.act("sponsors").do("extra", bonus)


def _expedition():
    table = marine(sponsors=[237, 238]).sponsor(270)
    return table.do("choose", "bonus_expedition")


def _put_back():
    return (
        _with_enclosures(ordering=True)
        .sponsor(280)
        .first("rebuild")
        .do("choose", "a4+a5")
        .do("done")
    )


# Each gives a `Table`, with seat 0 to answer.
ARRANGED = {
    "next_game": lambda: Table(1, challenge="true").finish(),
    "choose": lambda: _playing(531, x_tokens=1),
    "claim_area": _claim_area,
    "area_reward": _area_reward,
    "symbiosis": lambda: _playing(535, animals=[548]),
    "split": _split,
    "unhouse": _unhouse,
    "mark": lambda: _playing(529),
    "take_sponsor": lambda: _sponsors_extra("sponsors_4", "bonus_sponsor_swap").pick(237),
    "rescue": lambda: _covering("10", "a1", "b1"),
    "shark_attack": lambda: _playing(544, reputation=5),
    "keep_sponsor": lambda: marine().deck(237, 238).animal(552),
    "recall": lambda: marine(reputation=6).discards(519, 520, 401).sponsor(275),
    "glide": lambda: _playing(550, hand=[545, 266, 401]),
    "adapt": lambda: _playing(553),
    "store": lambda: _covering("11", "b6", "b7"),
    "discard_sponsor": lambda: _sponsors_extra("sponsors_3", "bonus_money_for_sponsor"),
    "extra_shift": _extra_shift,
    "donate": lambda: marine().qualify(273).sponsor(273),
    "expedition": _expedition,
    "cut_down": lambda: _with_enclosures().qualify(545).animal(545),
    "grow": lambda: _with_enclosures().sponsor(269),
    "lift": lambda: _with_enclosures(ordering=True).sponsor(280).first("rebuild"),
    "put_back": _put_back,
}
_PLAYED = {"draft_pick": _draft_pick, "draft_keep": _draft_keep}
LATER_STEPS = (*_PLAYED, *ARRANGED)


def match_waiting_at(step):
    return _PLAYED[step]() if step in _PLAYED else ARRANGED[step]().match()
