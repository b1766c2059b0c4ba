"""What cards, maps and bonuses say, produced from the data that makes them work."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from boardgames_qt.models.ark_nova.board import BOARD, BONUSES, BUILDINGS
from boardgames_qt.models.ark_nova.cards import (
    ABILITIES,
    CARDS,
    Animal,
    FinalCard,
    Level,
    Project,
    Sponsor,
)
from boardgames_qt.models.ark_nova.effects import ACTIONS, FACTS, ICONS, Effect, Trigger, gain
from boardgames_qt.models.ark_nova.maps import ZooMap
from boardgames_qt.models.core.values import Phrase

Timing = Literal["immediate", "after", "lasting", "income", "end"]
_ATTACKS = ("venom", "constrict", "pilfer", "hypnotise")


class TextBlock(NamedTuple):
    """One paragraph of a card. `ark_nova_cards.timing.<timing>` names when it applies."""

    timing: Timing
    text: Phrase
    title: Phrase | None = None  # an animal ability's name


def _say(key: str, **values: Any) -> Phrase:
    return Phrase(f"ark_nova_cards.{key}", values)


def card_name(card: str) -> Phrase:
    return Phrase(f"ark_nova_names.card.{card}")


def map_name(map_id: str) -> Phrase:
    return Phrase(f"ark_nova_names.map.{map_id}")


def icon_name(icon: str) -> Phrase:
    return _say(f"icon.{icon}")


def building_name(kind: str) -> Phrase:
    if BUILDINGS[kind].group == "unique":
        return card_name(kind.removeprefix("sponsor_"))
    return _say(f"building.{kind}")


def bonus_name(bonus: str) -> Phrase:
    """A few words for a bonus; `bonus_text` is the whole sentence."""
    effect = BONUSES[bonus]
    return amount_text(effect.what, effect.n) if effect.do == "gain" else _say(f"bonus.{bonus}")


def bonus_text(bonus: str) -> Phrase:
    return effect_text(BONUSES[bonus])


def amount_text(resource: str, amount: int | str) -> Phrase:
    return _say(f"amount.{resource}", n=amount)


def count_name(count: str) -> Phrase:
    """What is counted, in the plural."""
    return _say("count.icons", icon=count) if count in ICONS else _say(f"count.{count}")


def _unit_name(count: str) -> Phrase:
    return _say("unit.icon", icon=count) if count in ICONS else _say(f"unit.{count}")


def _slashed(numbers: Any) -> str:
    return "/".join(map(str, numbers))


def _gain_text(effect: Effect) -> Phrase:
    amount = amount_text(effect.what, effect.n)
    if not effect.per:
        return _say("gain.fixed", amount=amount)
    if effect.per in FACTS:
        return _say("gain.fact", amount=amount, fact=effect.per)
    if effect.per in ("appeal_income", "map_goals"):
        return _say(f"gain.{effect.per}", amount=amount)
    if effect.steps:
        pays = effect.pays or [effect.n * (step + 1) for step in range(len(effect.steps))]
        amount = amount_text(effect.what, pays[0] if len(pays) == 1 else _slashed(pays))
        things = count_name(effect.per)
        return _say("gain.steps", amount=amount, steps=_slashed(effect.steps), things=things)
    if effect.every > 1:
        text = _say("gain.every", amount=amount, every=effect.every, things=count_name(effect.per))
    else:
        key = "gain.all_zoos" if effect.all_zoos else "gain.per"
        text = _say(key, amount=amount, unit=_unit_name(effect.per))
    if effect.most:
        text = _say("gain.capped", text=text, most=effect.most * effect.n)
    if effect.rivals_money:
        text = _say("gain.rivals", text=text, n=effect.rivals_money)
    return text


def _build_text(effect: Effect) -> Phrase:
    names = [building_name(kind) for kind in effect.kinds]
    kind = BUILDINGS[effect.kinds[0]]
    if kind.group == "unique":
        text = _say("unique.place", size=kind.size)
        for need in ("rock", "water", "border", "detached"):
            if wanted := getattr(kind, need):
                text = _say(f"unique.{need}", text=text, n=wanted)
        return text
    building = names[0] if len(names) == 1 else _say("either", one=names[0], other=names[1])
    key = "effect.build" if effect.n == 1 else "effect.build_many"
    return _say(key, building=building, n=effect.n)


def effect_text(effect: Effect) -> Phrase:
    if effect.do == "gain":
        return _gain_text(effect)
    if effect.do == "build":
        return _build_text(effect)
    key: str = effect.do
    if effect.per:
        return _say(f"effect.{key}_per", unit=_unit_name(effect.per))
    if effect.what and key not in ("search", "move_in"):
        key += "_named"
    elif effect.n > 1 and key in ("take_card", "snap", "move_action", "pilfer", "venom", "dig"):
        key += "_many"
    figures = BOARD.abilities
    money = {"sell": figures.sale_money, "pilfer": figures.theft_money}.get(effect.do)
    return _say(
        f"effect.{key}",
        n=effect.n,
        what=effect.what,
        half=effect.n // 2,
        money=money or figures.venom_money,
        appeal=figures.pouch_appeal,
        weaker=figures.constriction,
    )


def ability_title(effect: Effect) -> Phrase:
    name, sets = _say(f"ability.{effect.ability}"), ABILITIES[effect.ability].sets
    if sets == "n":
        return _say("title.number", name=name, n=effect.n)
    if effect.what in ACTIONS:
        return _say("title.named", name=name, what=_say(f"action.{effect.what}"))
    return _say("title.named", name=name, what=icon_name(effect.per)) if sets else name


def condition_text(need: str, wanted: int) -> Phrase:
    if need in ICONS:
        return _say("condition.icon", icon=need, n=wanted)
    return _say(f"condition.{need}", n=wanted)


def housing_text(animal: Animal) -> Phrase:
    """Where an animal can live, with its rock and water."""
    text = _say("housing.standard", size=animal.size)
    if animal.special:
        special = _say("housing.special", building=building_name(animal.special), n=animal.spaces)
        text = _say("either", one=text, other=special) if animal.size else special
    for terrain, wanted in (("rock", animal.rock), ("water", animal.water)):
        if wanted:
            text = _say("housing.beside", text=text, terrain=terrain, n=wanted)
    return text


def level_text(project: Project, level: Level) -> Phrase:
    """What one level of a project asks for."""
    if project.kind == "count":
        return _say("level.count", n=level.need, things=count_name(project.about))
    if project.kind == "release":
        return _say("level.release", sizes="–".join(map(str, level.sizes)))
    return _say("level.breeding", icon=project.about)


def map_text(zoo_map: ZooMap) -> Phrase | None:
    feature = zoo_map.feature
    return _say(f"feature.{feature.rule}", n=feature.n) if feature.rule else None


def _trigger_text(trigger: Trigger) -> Phrase:
    effect = effect_text(trigger.effect)
    if trigger.effect.after:
        effect = _say("afterwards", text=effect)
    key = f"trigger.{trigger.when}{'_anywhere' if trigger.any_zoo else ''}"
    return _say(key, what=trigger.what, effect=effect)


def _ability_text(effect: Effect, solo: bool) -> TextBlock:
    text = effect_text(effect)
    if effect.do in _ATTACKS:
        text = _say("sparing", text=text, n=BOARD.abilities.protected_below)
    elif effect.do == "jump" and solo:  # there is no break token to move
        text = effect_text(gain("money", effect.n, effect.source))
    return TextBlock("after" if effect.after else "immediate", text, ability_title(effect))


def _sponsor_text(sponsor: Sponsor, solo: bool) -> list[TextBlock]:
    limited = solo and "max_appeal" in sponsor.conditions
    building = [Effect("build", kinds=(sponsor.building,))] if sponsor.building else []
    return [
        *[TextBlock("lasting", _say("solo_limit"))] * limited,
        *(TextBlock("immediate", effect_text(e)) for e in (*building, *sponsor.immediate)),
        *(TextBlock("lasting", _say(f"perk.{p.rule}", n=p.n)) for p in sponsor.perks),
        *(TextBlock("lasting", _trigger_text(trigger)) for trigger in sponsor.triggers),
        *(TextBlock("income", effect_text(effect)) for effect in sponsor.income),
        *(TextBlock("end", effect_text(effect)) for effect in sponsor.end),
    ]


def _project_text(project: Project) -> list[TextBlock]:
    about = count_name(project.about) if project.kind == "count" else icon_name(project.about)
    blocks = [TextBlock("lasting", _say(f"project.{project.kind}", about=about))]
    if project.reputation:
        amount = amount_text("reputation", project.reputation)
        blocks.append(TextBlock("immediate", _say("project.played", amount=amount)))
    return blocks


def card_text(card_id: str, solo: bool = False) -> list[TextBlock]:
    """All that a card does beyond its printed figures."""
    card = CARDS[card_id]
    if isinstance(card, Animal):
        return [_ability_text(e, solo) for e in (card.solo_abilities if solo else card.abilities)]
    if isinstance(card, FinalCard):
        return [TextBlock("end", effect_text(card.effect))]
    return _sponsor_text(card, solo) if isinstance(card, Sponsor) else _project_text(card)
