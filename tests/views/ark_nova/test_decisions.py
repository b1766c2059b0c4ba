"""Every step that can ask a question is answered with the mouse, by each kind of its moves."""

from functools import partial

import pytest

from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import Effect, gain
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.ids import DECISIONS, MOVES
from boardgames_qt.models.ark_nova.maps import GRID
from boardgames_qt.models.ark_nova.state import Frame
from boardgames_qt.models.ark_nova.steps.base import Automatic
from tests.models.ark_nova.table import marine
from tests.models.ark_nova.waiting import LATER_STEPS, match_waiting_at
from tests.views.ark_nova.gestures import GESTURES, make
from tests.views.ark_nova.scenes import Table, match_at, watch_for_cuts

FLOCKING = next(card for card, animal in BASE.animals.items() if animal.flock == 3)
HERBIVORE = next(c for c, a in BASE.animals.items() if "herbivore" in a.icons and a.size == 5)
REPTILES = [
    c for c, a in BASE.animals.items() if a.special == "reptile_house" and not a.rock + a.water
]
ALL_UPGRADED = "animals build cards association sponsors"


def zoo(seats=2, **own):
    fields = {"hand": [507, 223, 401, 208], "money": 40, "x_tokens": 1, "reputation": 4}
    return Table(seats, **(fields | own)).display(404, 209, 116)


def asked(step, table=None, verb="gain", what="", n=1, kinds=(), target=-1, **fields):
    table = table or zoo()
    effect = Effect(
        verb,
        what or ("money" if verb == "gain" else ""),
        n,
        kinds=kinds,
        source="507",
        target=target,
    )
    table.state.stack.append(Frame(step, 0, effect, **({"left": n} | fields)))
    return table


def looking_at(step, *cards):
    table = zoo()
    return asked(step, table, cards=tuple(table._pull(str(card)) for card in cards))


def among_leaders():
    return zoo(3).give(1, appeal=9).give(2, appeal=9)


def moving_in():
    table = zoo(animals=REPTILES[:2])
    table.stand("reptile_house")
    return asked("move_in", table, "move_in", "reptile_house")


def vacating():
    table = zoo()
    return asked("vacate", table, options=(table.stand(2, used=1), table.stand(2, used=1)))


def second_task():
    table = zoo(upgraded=ALL_UPGRADED, workers=3, x_tokens=2).act("association", 5, x=2)
    return table.do("take", "partner_africa").settle(until=("association_action",))


def releasing():
    europeans = [c for c, a in BASE.animals.items() if "europe" in a.icons and a.size in (1, 2)]
    return zoo(animals=europeans[:2]).give(0, hand=[113]).act("association", 5)


def lending_markers():
    table = zoo(sponsors=[215, 218], markers="215 218", partners="africa")
    return table.act("association", 5)


def with_harbor():
    table = zoo(map=4)
    table.stand("pavilion", GRID.names_in(table.me.layout.feature.cells)[0])
    return table


def snapping_twice():
    return asked("snap", verb="snap", n=2).do("snap", 404)


def doubled():
    return zoo(multipliers="sponsors").act("sponsors").do("fundraise")


SCENES = {
    "map": lambda: asked("map", options=("map_1", "map_8")),
    "opening_hand": lambda: asked("opening_hand", n=2),
    "end_turn": lambda: with_harbor().do("x_token", "cards"),
    "hand_limit": lambda: asked("hand_limit"),
    "action": zoo,
    "extra_action": lambda: asked("extra_action", verb="extra_action"),
    "borrow_action": lambda: asked("borrow_action", verb="borrow_action", n=3, target=1),
    "card_in_use": doubled,
    "animals_action": lambda: zoo(upgraded="animals").act("animals", 3),
    "animals_action flock": lambda: zoo(hand=[FLOCKING], animals=[HERBIVORE]).act("animals", 3),
    "build_action": lambda: zoo(upgraded="build").act("build", 5).build("pavilion"),
    "cards_action": lambda: zoo(upgraded="cards").act("cards", 3),
    "association_action": second_task,
    "association_action reputation": lambda: zoo().act("association", 4),
    "association_action release": releasing,
    "association_action markers": lending_markers,
    "sponsors_action": lambda: zoo(upgraded="sponsors").act("sponsors", 5),
    "move_action": lambda: asked("move_action", verb="move_action"),
    "move_action boost": lambda: asked("move_action", verb="move_action", what="cards"),
    "multiplier": lambda: asked("multiplier", verb="multiplier"),
    "upgrade": lambda: asked("upgrade"),
    "upgrade_or_worker": lambda: asked("upgrade_or_worker"),
    "effects": lambda: asked(
        "effects",
        effects=(
            gain("reputation", 2, "a1"),
            *(Effect(verb, source="507") for verb in ("snap", "dig", "sell", "pouch", "venom")),
        ),
    ),
    "bonus_tile": lambda: asked("bonus_tile", n=5),
    "build": lambda: asked("build", verb="build", kinds=("kiosk", "pavilion")),
    "build unique": lambda: asked("build", verb="build", kinds=("sponsor_248",)),
    "extra_bonus": lambda: asked("extra_bonus"),
    "move_in": moving_in,
    "vacate": vacating,
    "buy_sponsor": lambda: asked("buy_sponsor", verb="buy_sponsor"),
    "specialise": lambda: asked("specialise"),
    "partner_zoo": lambda: asked("partner_zoo"),
    "university": lambda: asked("university"),
    "take_card": lambda: asked("take_card"),
    "snap": snapping_twice,
    "take_small": lambda: asked("take_small"),
    "dig": lambda: asked("dig"),
    "discard": lambda: asked("discard", with_harbor()),
    "sell": lambda: asked("sell", n=2),
    "pouch": lambda: asked("pouch", n=2),
    "keep": lambda: looking_at("keep", 410, 230),
    "keep_animal": lambda: looking_at("keep_animal", 410, 230, 411),
    "keep_final": lambda: asked("keep_final", cards=("final_1", "final_2")),
    "discard_final": lambda: asked("discard_final"),
    "take_project": lambda: asked("take_project", verb="take_project"),
    "pilfer": lambda: asked("pilfer", among_leaders(), "pilfer"),
    "hypnotise": lambda: asked("hypnotise", among_leaders(), "hypnotise", n=3),
    "theft": lambda: asked("theft", other=1),
    "action boost": lambda: zoo(map="T1", opened=(0,)),
    "action store": lambda: zoo(
        map="11", marine_worlds="true", stored=[519], kept="sponsor_for_money"
    ),
    "sponsors_action extra": lambda: marine(alternatives="sponsors_1", x_tokens=1).act("sponsors"),
    "bonus_tile reputation": lambda: asked("bonus_tile", marine(), n=15),
    "buy_sponsor person": lambda: asked(
        "buy_sponsor", marine(hand=[237, 231]), "buy_sponsor", "person"
    ),
    **{step: partial(match_waiting_at, step) for step in LATER_STEPS},
}


def samples(decision):
    """The first and the last answer of each kind; for a support, also of each project."""
    groups = {}
    for move in map(decision.nth, range(decision.count())):
        project = move.place.partition("/")[0] if move.kind == "support" else ""
        groups.setdefault((move.kind, project), []).append(move)
    return list(dict.fromkeys(moves[end] for moves in groups.values() for end in (0, -1)))


def test_every_step_and_every_kind_of_move_has_a_scene():
    asking = {name for name, step in STEPS.items() if not isinstance(step, Automatic)}
    decisions = [RULES.decision(scene().state) for scene in SCENES.values()]
    assert {decision.values["about"] for decision in decisions} == asking
    assert {decision.kind for decision in decisions} == set(DECISIONS)
    assert {move.kind for d in decisions for move in samples(d)} == set(MOVES) == set(GESTURES)


@pytest.mark.parametrize("name", SCENES)
def test_the_decision_is_answered_on_the_table(name, sit_at, settings):
    cuts = watch_for_cuts()
    match = match_at(SCENES[name]())
    driver = sit_at(match, (1366, 720))
    driver.view.setUpdatesEnabled(False)  # pictures are still drawn, only not copied to a screen
    session = driver.session
    assert driver.table.tabs.step == name.split()[0]
    settings.choose_language("ko")
    for move in samples(match.decision):
        make(driver, move)
        (session.undo if session.can_undo else session.take_back)()
    assert not cuts
