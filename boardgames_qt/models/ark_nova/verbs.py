"""One record for each verb: all that the rules, the cards, the table and the computer ask of it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import Effect, Verb

PLAIN_ICON = "immediate"  # for a verb with no picture of its own; a card's face leaves it out


class Text(NamedTuple):
    """Which sentences under `ark_nova_cards.effect` it has, besides the one of its own name."""

    per: bool = False  # `<verb>_per`, when a count gives its size
    named: bool = False  # `<verb>_named`, when it has a `what`
    many: bool = False  # `<verb>_many`, when `n` is more than 1


class Price(NamedTuple):
    """What the computer takes an effect to be worth, where it does not play it out."""

    like: Literal["resource", "money", "worker", "upgrade", "building", "weight", "nothing"]
    weight: str = ""  # in data/ark_nova/bots.yaml
    fades: bool = True  # whether that weight falls as the game nears its end


class VerbRecord(NamedTuple):
    icon: str  # in assets/ark_nova/icons; see `effect_icon`
    price: Price
    text: Text = Text()


def _weight(name: str) -> Price:
    return Price("weight", name)


_MANY = Text(many=True)
_NAMED = Text(named=True)
_NOTHING = Price("nothing")

VERBS: dict[Verb, VerbRecord] = {
    "gain": VerbRecord(PLAIN_ICON, Price("resource")),
    "jump": VerbRecord("break", Price("money")),
    "hire": VerbRecord("worker", Price("worker")),
    "upgrade": VerbRecord("upgrade", Price("upgrade")),
    "milestone": VerbRecord("conservation", _NOTHING),
    "markers": VerbRecord(PLAIN_ICON, _NOTHING),
    "partner_zoo": VerbRecord("partner_zoo", _weight("effect_partner_zoo")),
    "university": VerbRecord("university", _weight("effect_university")),
    "draw": VerbRecord("card", _weight("effect_draw")),
    "take_card": VerbRecord("card", _weight("effect_take_card"), _MANY),
    "snap": VerbRecord("snap", _weight("effect_snap"), _MANY),
    "hunt": VerbRecord("card", _weight("effect_hunt"), Text(per=True)),
    "perceive": VerbRecord("card", _weight("effect_perceive")),
    "scavenge": VerbRecord("card", _weight("effect_scavenge")),
    "search": VerbRecord("card", _NOTHING),
    "take_sponsors": VerbRecord("sponsor", _weight("effect_take_sponsors")),
    "take_small": VerbRecord("small_animals", _NOTHING),
    "take_project": VerbRecord("project", _weight("effect_take_project"), _NAMED),
    "draw_final": VerbRecord("end", _weight("effect_draw_final")),
    "dig": VerbRecord("card", _weight("effect_dig"), _MANY),
    "sell": VerbRecord("money", _weight("effect_sell")),
    "pouch": VerbRecord("pouch", Price("weight", "effect_pouch", fades=False)),
    "build": VerbRecord("action_build", Price("building"), _MANY),
    "move_in": VerbRecord("action_animals", _NOTHING),
    "extra_bonus": VerbRecord(PLAIN_ICON, _weight("effect_extra_bonus")),
    "buy_sponsor": VerbRecord("sponsor", _weight("effect_buy_sponsor"), _NAMED),
    "specialise": VerbRecord("card", _weight("effect_specialise")),
    "move_action": VerbRecord("clever", _weight("effect_move_action"), Text(named=True, many=True)),
    "extra_action": VerbRecord("extra_action", _weight("effect_extra_action"), _NAMED),
    "borrow_action": VerbRecord("extra_action", _NOTHING),
    "multiplier": VerbRecord("multiplier", _weight("effect_multiplier"), _NAMED),
    "venom": VerbRecord("venom", _weight("effect_venom"), _MANY),
    "constrict": VerbRecord("constriction", _weight("effect_constrict")),
    "pilfer": VerbRecord(PLAIN_ICON, _weight("effect_pilfer"), _MANY),
    "hypnotise": VerbRecord(PLAIN_ICON, _weight("effect_hypnotise")),
    "flock": VerbRecord("herbivore", _weight("effect_flock")),
}
_BUILDING_ICONS = {"standard": "enclosure", "kiosk": "kiosk", "pavilion": "pavilion"}


def effect_icon(effect: Effect, edition: Edition) -> str:
    """The name of the icon for what an effect brings: its resource, its building, or its verb's."""
    if effect.do == "gain":
        return effect.what
    group = edition.buildings[effect.kinds[0]].group if effect.kinds else ""
    return _BUILDING_ICONS.get(group, VERBS[effect.do].icon)
