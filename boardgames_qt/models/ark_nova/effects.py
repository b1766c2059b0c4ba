"""The vocabulary in which cards, maps and bonuses say what they do."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from boardgames_qt.models.core.language import names_under

ACTIONS = ("animals", "build", "cards", "association", "sponsors")
RESOURCES = ("money", "appeal", "conservation", "reputation", "x_token")
CONTINENTS = ("africa", "americas", "asia", "australia", "europe")
OTHER_ICONS = ("science", "rock", "water")
SIZE_CLASSES = ("small", "large")

# The icons, and the buildings but for the unique ones, of all editions together.
ICON_WORDS = frozenset(names_under("ark_nova_cards.icon").values())
BUILDING_WORDS = frozenset(names_under("ark_nova_cards.building").values())

# What an effect or a project can count besides icons. A fact counts as 1 or 0.
FACTS = ("map_full", "border_covered", "no_isolated_water", "no_isolated_rock", "bonuses_covered")
TALLIES = (
    *("kinds", "category_kinds", "continent_kinds", "category_leads"),
    *("water_and_rock", "water_rock_pairs", "small_animals", "large_animals", "sponsors"),
    *("universities", "supports", "reputation", "x_tokens", "kiosks", "occupied_size_1"),
    *("connected_water", "connected_rock", "connected_border", "connected_bonuses"),
    *("isolated_water", "isolated_rock", "isolated_bonuses"),
    *("empty_cells", "empty_sixes", "map_goals", "entrance_neighbours"),
    *("appeal_income", "kiosk_income", "restaurant_cells", "parlor_kiosks", "stored_cards"),
    *("pavilions", "kiosks_and_pavilions", "kiosk_pavilion_pairs", "open_kiosks", "rival_kiosks"),
    *("donations", "tucked_cards", "divers", "tunnel_neighbours", "building_shapes", "conditions"),
    *("best_free_continent", "best_free_category", "continent_leads", "rivals_ahead"),
)
COUNT_WORDS = ICON_WORDS.union(FACTS, TALLIES)

# What a card can demand besides icons.
NEEDS = (
    *("home_partner_zoo", "partner_zoos", "animals_2", "sponsors_2", "reputation", "max_appeal"),
    *("universities", "kiosks"),
)
ONE_SYMBOL_NEEDS = ("reputation", "max_appeal")  # their figure is no number of symbols
# What a bonus tile that is kept is good for. Its bonus is named `kept_<use>`.
KEPT_USES = ("sponsor_for_money", "extra_shift", "ignore_conditions", "icon", "hand_limit")

Verb = Literal[
    "gain",
    "jump",
    "hire",
    "upgrade",
    "milestone",
    "markers",
    "partner_zoo",
    "university",
    "draw",
    "take_card",
    "snap",
    "hunt",
    "perceive",
    "scavenge",
    "search",
    "take_sponsors",
    "take_small",
    "take_project",
    "draw_final",
    "dig",
    "sell",
    "pouch",
    "build",
    "move_in",
    "extra_bonus",
    "buy_sponsor",
    "specialise",
    "move_action",
    "extra_action",
    "borrow_action",
    "multiplier",
    "venom",
    "constrict",
    "pilfer",
    "hypnotise",
    "flock",
    "help",
    "choose",
    "combine",
    "reef",
    "symbiosis",
    "camouflage",
    "mark",
    "shark_attack",
    "wave",
    "attract",
    "take_sponsor",
    "seek",
    "dive",
    "prowl",
    "recall",
    "glide",
    "adapt",
    "store",
    "rescue",
    "extra_shift",
    "donate",
    "expedition",
    "lower_level",
    "keep_tile",
    "cut_down",
    "grow",
    "rebuild",
    "claim_area",
    "conceal",
]
VERBS: tuple[str, ...] = get_args(Verb)

# The values that `what` may take; a verb that is not listed takes none.
_OBJECTS: dict[str, tuple[str, ...]] = {
    "gain": RESOURCES,
    "search": ("sponsor", *SIZE_CLASSES),
    "take_project": ("", *ICON_WORDS),
    "move_in": ("", *BUILDING_WORDS),  # with none, into the aquarium that is its source
    "buy_sponsor": ("", "marker", "person"),
    "specialise": ("", "seek"),
    "seek": ("person", *SIZE_CLASSES, *ICON_WORDS),
    "attract": ("animal", *ICON_WORDS),
    "recall": tuple(ICON_WORDS),
    "keep_tile": KEPT_USES,
    "claim_area": ("", *CONTINENTS),
    "move_action": ("", *ACTIONS),
    "extra_action": ("", *ACTIONS),
    "multiplier": ("", *ACTIONS),
}


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One thing that happens. Its size is `n`, times the count `per` if there is one.

    The count is divided by `every` and capped at `most`, or else it is the number of `steps`
    reached; `pays` then gives an amount for each step, in place of multiples of `n`.
    """

    do: Verb
    what: str = ""
    n: int = 1
    per: str = ""
    all_zoos: bool = False
    every: int = 1
    most: int = 0
    steps: tuple[int, ...] = ()
    pays: tuple[int, ...] = ()
    rivals_money: int = 0  # what each rival gains for each point gained here
    kinds: tuple[str, ...] = ()  # the buildings to choose from
    after: bool = False  # it waits until the action card has moved
    ability: str = ""  # the animal ability that this is
    source: str = ""  # the piece that it comes from
    target: int = -1  # the seat that it was aimed at
    options: tuple[str, ...] = ()  # the bonuses to choose from, or to gain together
    price: int = 0  # what an option costs
    paid_in: Literal["money", "x_token", "card", "sponsor"] = "money"

    def __post_init__(self) -> None:
        if self.what not in _OBJECTS.get(self.do, ("",)):
            raise ValueError(f"`{self.do}` cannot take `{self.what}`")
        if self.per and self.per not in COUNT_WORDS:
            raise ValueError(f"unknown count `{self.per}`")

    @property
    def id(self) -> str:
        """The piece that stands for this effect when several must be put in order."""
        what = self.what or "+".join(self.kinds or self.options)
        return f"effect:{self.source}:{self.do}:{what}:{self.n}"


class Trigger(Struct, frozen=True, forbid_unknown_fields=True):
    """An effect that a sponsor's owner gains each time something happens."""

    when: Literal[
        "icon_played",
        "new_kind",
        "covered_beside",
        "border_bonus_covered",
        "released",
        "speciality_played",
        "pavilion_built",
    ]
    effect: Effect
    what: str = ""  # an icon, a terrain or a size class
    any_zoo: bool = False

    def __post_init__(self) -> None:
        if self.what not in ("", *ICON_WORDS, *SIZE_CLASSES):
            raise ValueError(f"`{self.when}` cannot take `{self.what}`")


PerkRule = Literal[
    "project_strength",
    "project_marker",
    "repeat_release",
    "second_copy",
    "ignore_terrain",
    "immune",
    "extra_small_animal",
    "small_discount",
    "large_discount",
    "large_waiver",
    "larger_on_border",
    "donation_discount",
    "no_placement_bonus",
]


class Perk(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule that a sponsor changes for its owner."""

    rule: PerkRule
    n: int = 1


def gain(what: str, n: int, source: str) -> Effect:
    return Effect("gain", what, n, source=source)


def signed(effects: Iterable[Effect], source: str) -> tuple[Effect, ...]:
    return tuple(replace(effect, source=source) for effect in effects)


def require_known(words: Iterable[str], known: Iterable[str]) -> None:
    if unknown := set(words).difference(known):
        raise ValueError(f"unknown name `{min(unknown)}`")
