"""Every sponsor's end effect and every final scoring card, at and just below its thresholds."""

import pytest

from boardgames_qt.models.ark_nova.maps import GRID
from tests.models.ark_nova.table import Table
from tests.models.ark_nova.test_association import zoo_with

UNIVERSITIES = ["hand_limit", "science_2", "science_reputation"]
PLAIN_SCIENCE = [205, 202, 204, 206, 224, 207]


def having(about, count):
    """Arranges a count, besides what the card under test brings itself."""

    def arrange(t):
        if about in ("reputation", "supports", "x_tokens"):
            t.give(0, **{about: count})
        elif about == "universities":
            t.give(0, universities=tuple(UNIVERSITIES[:count]))
        elif about == "science":
            t.give(0, sponsors=PLAIN_SCIENCE[:count])
        elif about == "sponsors":
            t.give(0, sponsors=range(228, 228 + count))
        elif about == "empty":
            t.fill(*GRID.names_in(t.me.layout.land & ~t.me.covered)[:count])
        elif about in ("kiosk", "enclosure_1"):
            for _ in range(count):
                t.stand(about, used=int(about != "kiosk"))
            t.stand("enclosure_1")
        else:
            t.give(0, **zoo_with(about, count))

    return arrange


def steps(about, points):
    """`points` by the count that is just enough; one less gives the step before."""
    cases, before = [], 0
    for count, gain in points.items():
        cases += [(having(about, count - 1), before), (having(about, count), gain)]
        before = gain
    return cases


def open_cells(*cells):
    return lambda t: t.fill(*cells)


def cards(**zoo):
    return lambda t: t.give(0, **zoo)


FULL_MAP = [(open_cells("b4"), 0), (open_cells(), 5)]
# Map A's rock at b1 and water at i1 touch no building space but these.
LONE_ROCK, LONE_WATER = open_cells("a1"), open_cells("h2")
BARE = cards()  # map A's starting buildings touch one rock, one water and one bonus space

END = {
    201: steps("science", {2: 1, 5: 2}),
    **dict.fromkeys((203, 209), steps("universities", {3: 1})),
    **dict.fromkeys((208, 261), steps("category_kinds", {5: 1})),
    210: steps("kiosk", {4: 1}),
    211: steps("enclosure_1", {5: 1}),
    214: [(having("x_tokens", 0), 0), (having("x_tokens", 3), 3)],
    **dict.fromkeys((215, 218), steps("supports", {5: 1})),
    **dict.fromkeys((216, 220), steps("reputation", {9: 1})),
    **dict.fromkeys((217, 257), FULL_MAP),
    219: [(cards(animals=[407, 413]), 2), (cards(animals=[407, 446, 421, 444, 413]), 6)],
    221: [(open_cells("a3"), 0), (open_cells("b4"), 1)],
    225: steps("continent_kinds", {5: 1}),
    226: [
        (having("continent_kinds", 4), 0),
        (cards(animals=[404, 410, 413, 419], partners="australia"), 1),
    ],
    241: [(LONE_WATER, 0), (LONE_ROCK, 1)],
    242: [(LONE_ROCK, 0), (LONE_WATER, 1)],
    243: steps("herbivore", {5: 1}),
    244: [*steps("bird", {5: 1}), (having("bird", 11), 1)],
    245: steps("water", {4: 1}),
    246: steps("rock", {4: 1}),
    247: steps("primate", {5: 1}),
    251: steps("bear", {2: 1, 5: 2}),
    258: [(BARE, 4), (lambda t: t.stand("pavilion", "f1"), 3), (LONE_WATER, 0)],
    259: [(BARE, 3), (LONE_ROCK, 0)],
    260: [
        (BARE, 6),
        (
            open_cells(
                *[
                    "b3",
                    "b4",
                    "b5",
                    "c3",
                    "c4",
                    "c5",
                    "d3",
                    "d4",
                    "d5",
                    "d6",
                    "e2",
                    "e3",
                    "e4",
                    "e5",
                    "h3",
                    "h4",
                    "h5",
                    "i3",
                    "i4",
                ]
            ),
            2,
        ),
        (open_cells(*["b3", "b4", "b5", "c3", "c4", "h3", "h4", "h5", "i3", "i4"]), 0),
    ],
    264: [(BARE, 5), (open_cells(), 0)],
}
FINAL = {
    1: steps("large_animals", {1: 1, 2: 2, 4: 3, 5: 4}),
    2: [
        *steps("small_animals", {3: 1, 6: 2, 8: 3, 10: 4}),
        (cards(animals=[404, 405, 410, 415, 519, 520]), 2),
    ],
    3: [
        *steps("science", {3: 1, 4: 2, 5: 3, 6: 4}),
        (cards(universities=tuple(UNIVERSITIES), sponsors=[223, 220]), 4),
    ],
    4: [
        (BARE, 0),
        (LONE_WATER, 2),
        (open_cells("b4"), 3),
        (open_cells("a3"), 2),
        (open_cells(), 4),
    ],
    5: steps("supports", {3: 1, 4: 2, 5: 3, 6: 4}),
    6: steps("empty", {6: 1, 12: 2, 18: 3, 24: 4}),
    7: steps("reputation", {6: 1, 9: 2, 12: 3, 15: 4}),
    8: steps("sponsors", {3: 1, 6: 2, 8: 3, 10: 4}),
    9: [
        (
            lambda t: t.give(0, animals=[401, 408, 494, 495]).give(2, animals=[404, 496, 497, 473]),
            2,
        ),
        (lambda t: t.give(0, animals=[408, 428, 455, 473, 507]).give(1, animals=[401, 409]), 4),
    ],
    10: steps("rock", {1: 1, 3: 2, 5: 3, 7: 4}),
    11: steps("water", {2: 1, 4: 2, 6: 3, 8: 4}),
}


@pytest.mark.parametrize("card", END)
def test_every_end_effect_of_a_sponsor(card):
    seen = []
    for arrange, _ in END[card]:
        t = Table(sponsors=[card], finals=[])
        arrange(t)
        seen.append(t.finish().end_gain(card))
    assert seen == [points for _, points in END[card]]
    track = "appeal" if card in (214, 217, 219, 257) else "conservation"
    assert next(e for e in t.events if e.kind == "final_score").values[track] == seen[-1]


@pytest.mark.parametrize("card", FINAL)
def test_every_final_scoring_card(card):
    seen = []
    for arrange, _ in FINAL[card]:
        t = Table(3, finals=[card])
        arrange(t)
        seen.append(t.finish().end_gain(f"final_{card}"))
    assert seen == [points for _, points in FINAL[card]]
