"""One record for each verb: all that the rules, the cards, the table and the computer ask of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Set
from typing import Literal, NamedTuple

from boardgames_qt.models.ark_nova import deck_handlers
from boardgames_qt.models.ark_nova import verb_handlers as handlers
from boardgames_qt.models.ark_nova import verb_sequels as sequels
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import Effect, Verb
from boardgames_qt.models.ark_nova.gains import next_worker_bonus
from boardgames_qt.models.ark_nova.kinds import StepKind
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.ark_nova.verb_handlers import Asks

PLAIN_ICON = "immediate"  # for a verb with no picture of its own
LAST = 1000  # the order of a verb that can wait for all the others


class Text(NamedTuple):
    """Which sentences under `ark_nova_cards.effect` it has, besides the one of its own name."""

    per: bool = False  # `<verb>_per`, when a count gives its size
    named: bool = False  # `<verb>_named`, when it has a `what`
    many: bool = False  # `<verb>_many`, when `n` is more than 1
    optional: bool = False  # `<verb>_optional`, on a sponsor that lets its owner decline


class Price(NamedTuple):
    """What the computer takes an effect to be worth, where it does not play it out."""

    like: Literal[
        "resource", "money", "worker", "upgrade", "building", "weight", "nothing", "best_option",
        "all_options",
    ]  # fmt: skip
    weight: str = ""  # in data/ark_nova/bots.yaml
    fades: bool = True  # whether that weight falls as the game nears its end


Trait = Literal[
    "attack",  # it is aimed at rivals, and spares the protected ones
    "finds_sponsor",  # it can bring a sponsor to the hand
    "grows_zoo",  # it can add a building or an icon
    "penniless",  # it brings no money, and sets off nothing that could
]


def _always(zoo: Zoo, effect: Effect) -> bool:
    return True


def _never(zoo: Zoo, effect: Effect) -> bool:
    return False


class VerbRecord(NamedTuple):
    handler: Callable[[Play, int, Effect], None]
    order: int  # among effects that arise together, the lowest is suggested first
    icon: str  # in assets/ark_nova/icons; see `effect_icon`
    price: Price
    text: Text = Text()
    traits: Set[Trait] = frozenset()
    leads_to: Callable[[State, Zoo, Effect, int], Iterable[Effect]] = sequels.nothing
    is_plain: Callable[[Zoo, Effect], bool] = _never  # whether it goes first, with nobody asked
    goes_on_in: tuple[StepKind, ...] = ()  # the steps that its handler, or its own step, starts

    @property
    def steps(self) -> tuple[StepKind, ...]:
        """Those that can be carrying it out."""
        own = (self.handler.step,) if isinstance(self.handler, Asks) else ()
        return own + self.goes_on_in


# Attacks come before the own gains, cards in before cards out, and spending last.
VERBS: dict[Verb, VerbRecord] = {
    "venom": VerbRecord(
        handlers.venom,
        order=10,
        icon="venom",
        price=Price("weight", "effect_venom"),
        text=Text(many=True),
        traits={"attack", "penniless"},
    ),
    "constrict": VerbRecord(
        handlers.constrict,
        order=20,
        icon="constriction",
        price=Price("weight", "effect_constrict"),
        traits={"attack", "penniless"},
    ),
    "pilfer": VerbRecord(
        Asks("pilfer"),
        order=30,
        icon=PLAIN_ICON,
        price=Price("weight", "effect_pilfer"),
        text=Text(many=True),
        traits={"attack", "finds_sponsor"},
        goes_on_in=("theft",),
    ),
    "hypnotise": VerbRecord(
        Asks("hypnotise"),
        order=40,
        icon=PLAIN_ICON,
        price=Price("weight", "effect_hypnotise"),
        traits={"attack"},
    ),
    "combine": VerbRecord(
        handlers.combine,
        order=44,
        icon=PLAIN_ICON,
        price=Price("all_options"),
        leads_to=sequels.of_options,
    ),
    "reef": VerbRecord(
        handlers.reef,
        order=46,
        icon="reef",
        price=Price("weight", "effect_reef"),
        leads_to=sequels.of_reef,
    ),
    "symbiosis": VerbRecord(
        Asks("symbiosis"),
        order=48,
        icon="sea_animal",
        price=Price("weight", "effect_symbiosis"),
        leads_to=sequels.of_symbiosis,
    ),
    "upgrade": VerbRecord(
        Asks("upgrade"), order=50, icon="upgrade", price=Price("upgrade"), traits={"penniless"}
    ),
    "gain": VerbRecord(
        handlers.collect,
        order=60,
        icon=PLAIN_ICON,
        price=Price("resource"),
        leads_to=sequels.of_gain,
    ),
    "hire": VerbRecord(
        handlers.hire,
        order=70,
        icon="worker",
        price=Price("worker"),
        leads_to=sequels.of_hire,
        is_plain=lambda zoo, effect: not next_worker_bonus(zoo),
    ),
    "milestone": VerbRecord(
        handlers.milestone,
        order=80,
        icon="conservation",
        price=Price("nothing"),
        leads_to=sequels.of_milestone,
        goes_on_in=("upgrade_or_worker", "bonus_tile"),
    ),
    "partner_zoo": VerbRecord(
        Asks("partner_zoo"),
        order=90,
        icon="partner_zoo",
        price=Price("weight", "effect_partner_zoo"),
        traits={"grows_zoo"},
        leads_to=sequels.of_partner_zoo,
    ),
    "university": VerbRecord(
        Asks("university"),
        order=100,
        icon="university",
        price=Price("weight", "effect_university"),
        traits={"grows_zoo"},
        leads_to=sequels.of_university,
    ),
    "shark_attack": VerbRecord(
        Asks("shark_attack"),
        order=102,
        icon="shark",
        price=Price("weight", "effect_shark_attack"),
        text=Text(many=True),
        traits={"finds_sponsor", "penniless"},
        leads_to=sequels.of_shark_attack,
    ),
    "attract": VerbRecord(
        deck_handlers.attract,
        order=104,
        icon="card",
        price=Price("weight", "effect_attract"),
        traits={"finds_sponsor", "penniless"},
    ),
    "take_sponsor": VerbRecord(
        Asks("take_sponsor"),
        order=106,
        icon="sponsor",
        price=Price("nothing"),
        traits={"finds_sponsor", "penniless"},
    ),
    "take_sponsors": VerbRecord(
        handlers.take_sponsors,
        order=110,
        icon="sponsor",
        price=Price("weight", "effect_take_sponsors"),
        traits={"finds_sponsor", "penniless"},
    ),
    "snap": VerbRecord(
        Asks("snap"),
        order=120,
        icon="snap",
        price=Price("weight", "effect_snap"),
        text=Text(many=True),
        traits={"finds_sponsor", "penniless"},
    ),
    "take_card": VerbRecord(
        Asks("take_card"),
        order=130,
        icon="card",
        price=Price("weight", "effect_take_card"),
        text=Text(many=True, optional=True),
        traits={"finds_sponsor", "penniless"},
    ),
    "draw": VerbRecord(
        handlers.draw,
        order=140,
        icon="card",
        price=Price("weight", "effect_draw"),
        traits={"finds_sponsor", "penniless"},
    ),
    "hunt": VerbRecord(
        handlers.hunt,
        order=150,
        icon="card",
        price=Price("weight", "effect_hunt"),
        text=Text(per=True),
        traits={"penniless"},
        goes_on_in=("keep_animal",),
    ),
    "perceive": VerbRecord(
        handlers.perceive,
        order=160,
        icon="card",
        price=Price("weight", "effect_perceive"),
        traits={"finds_sponsor", "penniless"},
        goes_on_in=("keep",),
    ),
    "scavenge": VerbRecord(
        handlers.scavenge,
        order=170,
        icon="card",
        price=Price("weight", "effect_scavenge"),
        traits={"finds_sponsor", "penniless"},
        goes_on_in=("keep",),
    ),
    "search": VerbRecord(
        handlers.search,
        order=180,
        icon="card",
        price=Price("nothing"),
        traits={"finds_sponsor", "penniless"},
    ),
    "seek": VerbRecord(
        deck_handlers.seek,
        order=181,
        icon="search",
        price=Price("weight", "effect_seek"),
        traits={"finds_sponsor", "penniless"},
    ),
    "dive": VerbRecord(
        deck_handlers.dive,
        order=182,
        icon="search",
        price=Price("weight", "effect_dive"),
        text=Text(per=True),
        traits={"finds_sponsor", "penniless"},
        goes_on_in=("keep_sponsor",),
    ),
    "prowl": VerbRecord(
        deck_handlers.prowl,
        order=183,
        icon="card",
        price=Price("weight", "effect_hunt"),
        traits={"penniless"},
        goes_on_in=("keep_animal",),
    ),
    "recall": VerbRecord(
        deck_handlers.recall,
        order=184,
        icon="petting_zoo",
        price=Price("weight", "effect_recall"),
        traits={"penniless"},
        goes_on_in=("recall",),
    ),
    "cut_down": VerbRecord(
        Asks("cut_down"),
        order=186,
        icon="cut_down",
        price=Price("weight", "effect_cut_down"),
        leads_to=sequels.of_cut_down,
    ),
    "rebuild": VerbRecord(
        Asks("lift"),
        order=187,
        icon="action_build",
        price=Price("weight", "effect_rebuild"),
        traits={"grows_zoo"},
        leads_to=sequels.of_covering,
        goes_on_in=("put_back",),
    ),
    "grow": VerbRecord(
        Asks("grow"),
        order=188,
        icon="enclosure",
        price=Price("weight", "effect_grow"),
        traits={"grows_zoo"},
        leads_to=sequels.of_covering,
    ),
    "build": VerbRecord(
        Asks("build"),
        order=190,
        icon="action_build",
        price=Price("building"),
        text=Text(many=True),
        traits={"grows_zoo"},
        leads_to=sequels.of_build,
    ),
    "move_in": VerbRecord(
        Asks("move_in"),
        order=200,
        icon="action_animals",
        price=Price("nothing"),
        leads_to=sequels.of_move_in,
    ),
    "extra_bonus": VerbRecord(
        Asks("extra_bonus"),
        order=210,
        icon=PLAIN_ICON,
        price=Price("weight", "effect_extra_bonus"),
        leads_to=sequels.of_extra_bonus,
    ),
    "claim_area": VerbRecord(
        handlers.claim_area,
        order=212,
        icon="areas",
        price=Price("weight", "effect_claim_area"),
        text=Text(named=True),
        leads_to=sequels.of_claim,
        goes_on_in=("claim_area", "area_reward"),
    ),
    "choose": VerbRecord(
        Asks("choose"),
        order=214,
        icon="trade",
        price=Price("best_option"),
        text=Text(many=True),
        leads_to=sequels.of_options,
    ),
    "rescue": VerbRecord(
        Asks("rescue"),
        order=216,
        icon="rescue",
        price=Price("weight", "effect_rescue"),
        traits={"finds_sponsor", "grows_zoo"},
        leads_to=sequels.of_rescue,
    ),
    "wave": VerbRecord(
        deck_handlers.wave,
        order=218,
        icon="wave",
        price=Price("nothing"),
        traits={"finds_sponsor", "penniless"},
    ),
    "dig": VerbRecord(
        Asks("dig"),
        order=220,
        icon="card",
        price=Price("weight", "effect_dig"),
        text=Text(many=True),
        traits={"finds_sponsor", "penniless"},
    ),
    "sell": VerbRecord(Asks("sell"), order=230, icon="money", price=Price("weight", "effect_sell")),
    "glide": VerbRecord(
        Asks("glide"),
        order=232,
        icon="sea_animal",
        price=Price("weight", "effect_glide"),
        leads_to=sequels.of_options,
    ),
    "donate": VerbRecord(
        Asks("donate"),
        order=234,
        icon="conservation",
        price=Price("weight", "effect_donate"),
        leads_to=sequels.of_conservation,
    ),
    "expedition": VerbRecord(
        Asks("expedition"),
        order=236,
        icon="person",
        price=Price("weight", "effect_expedition"),
        leads_to=sequels.of_conservation,
    ),
    "buy_sponsor": VerbRecord(
        Asks("buy_sponsor"),
        order=240,
        icon="sponsor",
        price=Price("weight", "effect_buy_sponsor"),
        text=Text(named=True),
    ),
    "pouch": VerbRecord(
        Asks("pouch"),
        order=250,
        icon="pouch",
        price=Price("weight", "effect_pouch", fades=False),
        traits={"penniless"},
    ),
    "store": VerbRecord(
        Asks("store"),
        order=252,
        icon="store",
        price=Price("weight", "effect_store"),
        traits={"penniless"},
    ),
    "mark": VerbRecord(
        Asks("mark"),
        order=254,
        icon="mark",
        price=Price("weight", "effect_mark"),
        text=Text(optional=True),
        traits={"penniless"},
    ),
    "move_action": VerbRecord(
        Asks("move_action"),
        order=260,
        icon="clever",
        price=Price("weight", "effect_move_action"),
        text=Text(named=True, many=True),
        traits={"penniless"},
    ),
    "extra_action": VerbRecord(
        Asks("extra_action"),
        order=270,
        icon="extra_action",
        price=Price("weight", "effect_extra_action"),
        text=Text(named=True),
    ),
    "borrow_action": VerbRecord(
        Asks("borrow_action"), order=280, icon="extra_action", price=Price("nothing")
    ),
    "jump": VerbRecord(
        handlers.jump, order=LAST, icon="break", price=Price("money"), is_plain=_always
    ),
    "markers": VerbRecord(
        handlers.markers,
        order=LAST,
        icon=PLAIN_ICON,
        price=Price("nothing"),
        traits={"penniless"},
        is_plain=_always,
    ),
    "take_small": VerbRecord(
        Asks("take_small"),
        order=LAST,
        icon="small_animals",
        price=Price("nothing"),
        traits={"penniless"},
    ),
    "take_project": VerbRecord(
        handlers.take_project,
        order=LAST,
        icon="project",
        price=Price("weight", "effect_take_project"),
        text=Text(named=True),
        traits={"penniless"},
        goes_on_in=("take_project",),
    ),
    "draw_final": VerbRecord(
        handlers.draw_final,
        order=LAST,
        icon="end",
        price=Price("weight", "effect_draw_final"),
        traits={"penniless"},
        goes_on_in=("keep_final",),
    ),
    "specialise": VerbRecord(
        Asks("specialise"),
        order=LAST,
        icon="card",
        price=Price("weight", "effect_specialise"),
        text=Text(named=True),
        traits={"penniless"},
    ),
    "adapt": VerbRecord(
        deck_handlers.adapt,
        order=LAST,
        icon="end",
        price=Price("weight", "effect_adapt"),
        traits={"penniless"},
        goes_on_in=("adapt",),
    ),
    "extra_shift": VerbRecord(
        Asks("extra_shift"),
        order=LAST,
        icon="extra_shift",
        price=Price("weight", "effect_extra_shift"),
        traits={"penniless"},
    ),
    "camouflage": VerbRecord(
        handlers.camouflage,
        order=LAST,
        icon="camouflage",
        price=Price("weight", "effect_camouflage"),
        traits={"penniless"},
        is_plain=_always,
    ),
    "keep_tile": VerbRecord(
        handlers.keep_tile,
        order=LAST,
        icon=PLAIN_ICON,
        price=Price("weight", "effect_keep_tile"),
        traits={"penniless"},
        is_plain=_always,
    ),
    "conceal": VerbRecord(
        handlers.conceal,
        order=LAST,
        icon="conceal",
        price=Price("weight", "effect_conceal"),
        traits={"penniless"},
        is_plain=_always,
    ),
    "lower_level": VerbRecord(
        handlers.nothing,
        order=LAST,
        icon="sponsor",
        price=Price("nothing"),
        traits={"penniless"},
        is_plain=_always,
    ),
    "help": VerbRecord(
        handlers.nothing,
        order=LAST,
        icon="reef",
        price=Price("nothing"),
        traits={"penniless"},
        is_plain=_always,
    ),
    "multiplier": VerbRecord(
        Asks("multiplier"),
        order=LAST,
        icon="multiplier",
        price=Price("weight", "effect_multiplier"),
        text=Text(named=True),
        traits={"penniless"},
        is_plain=lambda zoo, effect: bool(effect.what),
    ),
    "flock": VerbRecord(
        handlers.flock,
        order=LAST,
        icon="herbivore",
        price=Price("weight", "effect_flock"),
        traits={"penniless"},
        is_plain=_always,
    ),
}
_BUILDING_ICONS = {"standard": "enclosure", "kiosk": "kiosk", "pavilion": "pavilion"}
_KEPT_ICONS = {
    "sponsor_for_money": "sponsor",
    "extra_shift": "extra_shift",
    "ignore_conditions": "camouflage",
    "icon": "project",
    "hand_limit": "hand_limit",
}


def verbs_with(trait: Trait) -> frozenset[str]:
    return frozenset(verb for verb, record in VERBS.items() if trait in record.traits)


def effect_icon(effect: Effect, edition: Edition) -> str:
    """The name of the icon for what an effect brings: its resource, its building, or its verb's."""
    if effect.do == "gain":
        return effect.what
    if effect.do == "keep_tile":
        return _KEPT_ICONS[effect.what]
    if effect.do == "combine" or len(effect.options) == 1:
        return effect_icon(edition.bonuses[effect.options[0]], edition)
    group = edition.buildings[effect.kinds[0]].group if effect.kinds else ""
    return _BUILDING_ICONS.get(group, VERBS[effect.do].icon)
