"""Playing an animal, and each of the 128 with its ability at work."""

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from tests.models.ark_nova.table import Table, ids


@pytest.mark.parametrize(
    ("upgraded", "counts"), [("", [0, 1, 1, 1, 2]), ("animals", [1, 1, 2, 2, 2])]
)
def test_strength_sets_only_how_many(upgraded, counts):
    for strength, count in enumerate(counts, 1):
        t = Table(upgraded=upgraded, money=99, hand=[519, 520, 523])
        place = t.stand("petting_zoo")
        if count:
            t.act("animals", strength)
        while t.about == "animals_action":
            t.do("play", t.me.hand[0], place)
        assert (len(t.me.animals), t.me.money) == (count, 99 - 7 * count)
        assert t.me.reputation == 1 + (strength == 5 and bool(upgraded))


def test_the_reputation_of_side_ii_widens_the_range_first():
    t = Table(upgraded="animals").display(113, 507)
    assert t.give(0, row="build cards sponsors animals association").why("action", "animals") == [
        "no_animal"
    ]
    assert t.animal(507, slot=5).gained(507) == {"money": -14, "appeal": 5}


def test_a_refusal_gives_every_reason():
    t = Table(money=20, hand=[507, 433, 407]).display(113, 401)
    t.me.speciality = "small"
    t.act("animals", 2)
    assert t.why("play", 433) == ["money", "condition", "condition", "condition"]
    assert t.refusal("play", 433).values["short"] == 7
    assert t.why("play", 407) == ["money", "other_speciality", "condition", "no_home"]
    assert t.why("play", 407, "a5+a6+b6")[-2:] == ["too_small", "needs_terrain"]
    assert t.why("play", 401)[:2] == ["display_needs_side_2", "out_of_range"]
    assert t.why("play", 507, "a4") == ["wrong_enclosure"]
    assert t.why("play", 507, "flock") == ["no_flock"]
    assert t.why("play", 113) == ["not_an_animal"]


def test_a_partner_zoo_takes_three_off_for_each_icon():
    t = Table(money=36, partners="africa", upgraded="animals").animal(426)
    assert t.me.money == 6


def test_discounts_eat_the_surcharge_and_stop_at_nothing():
    for slot, price in ((2, 0), (3, 1), (1, 0)):
        t = Table(partners="europe", sponsors=[229], upgraded="animals", reputation=4)
        t.display(*[113, 114][: slot - 1], 486).animal(486)
        assert t.me.money == 25 - price


def test_a_partner_zoo_condition_means_the_animals_own_continent():
    t = Table(partners="asia", hand=[403, 409]).act("animals", 2)
    assert (t.offered("play"), t.why("play", 403)) == ({"409"}, ["condition"])


def test_a_cards_own_icons_do_not_meet_its_conditions_but_an_earlier_animals_do():
    t = Table(hand=[420, 419])
    first, second = t.house(419), t.house(420)
    assert t.act("animals", 5).why("play", 420) == ["condition"]
    t.do("play", 419, first)
    assert t.why("play", 420, first) == ["occupied"]
    assert t.do("play", 420, second).me.animals == ids(419, 420)


def test_only_different_cells_of_a_lake_that_the_enclosure_touches_count():
    t = Table(hand=[515, 507])
    t.stand(4, "b4+b5+c4+c5")  # it touches c6 alone, of the lake c6 and d7
    t.stand(4, "d5+d6+e4+e5")
    assert t.act("animals", 2).places("515") == {"d5+d6+e4+e5"}
    assert t.why("play", 515, "b4+b5+c4+c5") == ["needs_terrain"]


def test_special_enclosures_hold_tokens_and_need_the_terrain():
    t = Table(money=99, hand=[473, 471, 478, 519, 507])
    house, aviary = t.stand("reptile_house", used=5, dry=True), t.stand("large_bird_aviary")
    t.act("animals", 5)
    assert t.why("play", 471, house) == ["no_spaces"]
    assert t.why("play", 478, house) == ["needs_terrain"]
    assert t.why("play", 507, aviary) == ["wrong_enclosure"]
    assert t.why("play", 519, "a5+a6+b6") == ["wrong_enclosure"]
    assert t.do("play", 473, house).pick().used(house) == 5
    assert t.animal(494, aviary).used(aviary) == 4


def test_rock_and_water_needs_are_icons():
    assert Table(upgraded="animals").animal(421).me.icons == dict.fromkeys(
        ("predator", "australia", "rock", "water"), 1
    )


def _take_all(t):
    """Answer the ability's questions by taking as much as it gives. Returns what was asked."""
    asked = []
    while t.about not in ("end_turn", "extra_action", "borrow_action"):
        decision = t.decision
        asked.append((t.about, decision.values["left"]))
        if t.about in ("upgrade", "upgrade_or_worker"):
            t.do("choose", min(t.offered("choose")))
        elif t.about == "build":
            t.build(decision.values["kinds"][-1])
        elif decision.selections:
            selection = decision.selections[0]
            t.pick(*selection.options[: selection.most])
        else:
            move = [move for move in decision.moves if move.kind not in ("done", "refill")][-1]
            t.do(move.kind, move.piece, move.place)
    return asked


class Seen:
    """What one animal did, beyond its printed gains, in a zoo with a rival far ahead."""

    def __init__(self, card, seats):
        animal = BASE.animals[card]
        self.t = t = Table(seats, money=50, hand=[card, 121, 122, 123, 124, 125])
        t.qualify(card).display(231, 232, 113).discards(*range(126, 133))
        t.deck(*[c for c in ("519", "520", "523", "525", "526", "527") if c != card])
        if seats > 1:
            t.give(1, appeal=60, conservation=9)
        place = t.house(card)
        self.before = RULES.copy(t.state)
        self.asked = _take_all(t.animal(card, place))
        self.me, self.rival, self.icons = t.me, t.zoos[-1], t.me.icons
        price = animal.cost - 3 * sum(animal.icons.get(c, 0) for c in t.me.partners)
        self.money, self.appeal = t.me.money - 50 + price, t.me.appeal - animal.appeal
        self.cards, self.drawn = len(t.me.hand) - 5, len(self.before.deck) - len(t.state.deck)
        self.built = [b.kind for b in t.me.buildings[len(self.before.zoos[0].buildings) :]]
        assert (card in t.me.animals, t.used(place)) == (True, 1)
        assert t.gained(card).get("conservation", 0) == animal.conservation
        assert t.gained(card).get("reputation", 0) == animal.reputation


def _flocks(seen, effect):
    t = Table(money=50, animals=[426]).qualify(effect.source).animal(effect.source, "flock")
    return effect.source in t.me.animals and not any(b.used for b in t.me.buildings)


def _pouch_appeal(seen):
    return 2 * len(seen.me.tucked)


# For each ability: whether it was seen to do what its effect's figures say.
DOES = {
    "pack": lambda s, e: s.appeal == s.icons["predator"],
    "iconic": lambda s, e: s.appeal == s.icons[BASE.animals[e.source].continent],
    "petting_zoo_animal": lambda s, e: s.appeal == 3 + _pouch_appeal(s),
    "inventive": lambda s, e: s.me.x_tokens == e.n,
    "inventive_bear": lambda s, e: s.me.x_tokens == s.icons["bear"],
    "inventive_primate": lambda s, e: s.me.x_tokens == 1,
    "full_throated": lambda s, e: s.me.workers == 2,
    "jumping": lambda s, e: (s.money, s.t.state.break_left) == (e.n, 9 - e.n),
    "sprint": lambda s, e: s.cards == s.drawn == e.n,
    "hunter": lambda s, e: (s.cards, s.drawn) == (1, e.n),
    "perception": lambda s, e: (s.cards, s.drawn) == (2, 4),
    "scavenging": lambda s, e: (
        (s.cards, s.drawn) == (1, 0)
        and [x.values["count"] for x in s.t.events if x.kind == "looked"] == [e.n]
    ),
    "snapping": lambda s, e: s.cards == s.t.state.display.count("") == e.n,
    "sponsor_magnet": lambda s, e: s.me.hand[5:] == ids(231, 232),
    "digging": lambda s, e: (s.cards, s.drawn) == (0, e.n),
    "sunbathing": lambda s, e: (s.cards, s.money) == (-e.n, 4 * e.n),
    "pouch": lambda s, e: -s.cards == len(s.me.tucked) == e.n and s.appeal >= 2 * e.n,
    "resistance": lambda s, e: len(s.me.finals) == 3,
    "assertion": lambda s, e: s.me.hand[5:] == ("101",),
    "dominance": lambda s, e: s.me.hand[5:] == ("108",),
    "posturing": lambda s, e: s.built == ["pavilion"] * e.n and s.money == 0,
    "peacocking": lambda s, e: s.built == ["large_bird_aviary"],
    "clever": lambda s, e: s.me.row[:2] == ("sponsors", "animals"),
    "boost": lambda s, e: e.what in (s.me.row[0], s.me.row[4]) and ("move_action", 1) in s.asked,
    "action": lambda s, e: s.t.offered("action") == {e.what},
    "determination": lambda s, e: len(s.t.offered("x_token")) == 5,
    "multiplier": lambda s, e: s.me.multipliers == (e.what,),
    "venom": lambda s, e: s.rival.venom == ("animals", "build")[: e.n],
    "constriction": lambda s, e: s.rival.constricted == ("sponsors", "association"),
    "pilfering": lambda s, e: s.money == 25 - s.rival.money == 5 * e.n,
    "hypnosis": lambda s, e: s.t.decision.values["owner"] == 1 and len(s.t.offered("x_token")) == 3,
    "flock": _flocks,
}


@pytest.mark.parametrize("card", BASE.animals)
def test_every_animal(card):
    seen, abilities = Seen(card, 2), BASE.animals[card].abilities
    assert [e.ability for e in abilities if not DOES[e.ability](seen, e)] == []
    if not abilities:
        assert (seen.money, seen.appeal, seen.cards, seen.me.x_tokens) == (0, 0, 0, 0)


@pytest.mark.parametrize(
    "card", [a.id for a in BASE.animals.values() if a.solo_abilities != a.abilities]
)
def test_solo_abilities(card):
    swaps = {
        "venom": "inventive",
        "constriction": "clever",
        "pilfering": "sprint",
        "hypnosis": "determination",
    }
    (usual,), (solo,) = BASE.animals[card].abilities, BASE.animals[card].solo_abilities
    assert solo.ability == swaps[usual.ability]
    assert solo.n == usual.n or usual.ability == "hypnosis"
    assert DOES[solo.ability](Seen(card, 1), solo)


@pytest.mark.parametrize("card", [a.id for a in BASE.animals.values() if a.conditions])
def test_every_animal_with_conditions_is_refused_without_them(card):
    t = Table(money=50, hand=[card, 507])
    place = t.house(card)
    assert t.act("animals", 2).why("play", card, place) == ["condition"] * len(
        BASE.animals[card].conditions
    )


@pytest.mark.parametrize("card", [413, 404])
def test_an_animal_of_any_size_is_refused_for_want_of_strength(card):
    t = Table(hand=[card]).qualify(card)
    refusal = t.refusal("play", card, t.house(card))
    assert (refusal.rule, refusal.values["needed"], refusal.also) == ("strength", 2, ())
