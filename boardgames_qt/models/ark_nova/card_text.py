"""What cards, maps and bonuses say, produced from the data that makes them work.

A name is the same in every edition. A text may differ, since a reprint keeps its id.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.cards import Animal, FinalCard, Level, Project, Sponsor
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import (
    ACTIONS,
    FACTS,
    ICON_WORDS,
    RESOURCES,
    Effect,
    Trigger,
    gain,
)
from boardgames_qt.models.ark_nova.ids import is_unique, suffix
from boardgames_qt.models.ark_nova.maps import ZooMap
from boardgames_qt.models.ark_nova.verbs import VERBS
from boardgames_qt.models.core.values import Phrase

Timing = Literal["immediate", "after", "lasting", "income", "end", "reef"]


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


def action_card_name(card: str) -> Phrase:
    """An alternative card's action and nickname."""
    action = card.partition("_")[0]
    return _say("title.named", name=_say(f"action.{action}"), what=action_card_label(card))


def action_card_label(card: str) -> Phrase:
    return Phrase(f"ark_nova_names.action_card.{card}")


def icon_name(icon: str) -> Phrase:
    return _say(f"icon.{icon}")


def building_name(kind: str) -> Phrase:
    if is_unique(kind):
        return card_name(suffix(kind))
    return _say(f"building.{kind}")


def bonus_name(bonus: str) -> Phrase:
    """A few words for a bonus; `bonus_text` is the whole sentence."""
    resource, _, amount = bonus.rpartition("_")
    return amount_text(resource, int(amount)) if resource in RESOURCES else _say(f"bonus.{bonus}")


def bonus_text(bonus: str, edition: Edition = BASE) -> Phrase:
    return effect_text(edition.bonuses[bonus], edition)


def amount_text(resource: str, amount: int | str) -> Phrase:
    return _say(f"amount.{resource}", n=amount)


def price_text(effect: Effect) -> Phrase:
    if effect.paid_in in RESOURCES:
        return amount_text(effect.paid_in, effect.price)
    return _say(f"price.{effect.paid_in}", n=effect.price)


def _joined(key: str, texts: Sequence[Phrase]) -> Phrase:
    return reduce(lambda one, other: _say(key, one=one, other=other), texts)


def one_of(texts: Sequence[Phrase]) -> Phrase:
    *others, last = texts
    return _say("either", one=_joined("listed", others), other=last) if others else last


def options_text(bonuses: Sequence[str]) -> Phrase:
    """Bonuses to choose from, by name. A name may itself hold an "or"."""
    return _joined("alternatives", [bonus_name(bonus) for bonus in bonuses])


def count_name(count: str) -> Phrase:
    """What is counted, in the plural."""
    return _say("count.icons", icon=count) if count in ICON_WORDS else _say(f"count.{count}")


def _unit_name(count: str) -> Phrase:
    return _say("unit.icon", icon=count) if count in ICON_WORDS else _say(f"unit.{count}")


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


def _build_text(effect: Effect, edition: Edition) -> Phrase:
    names = [building_name(kind) for kind in effect.kinds]
    kind = edition.buildings[effect.kinds[0]]
    if kind.group == "unique":
        text = _say("unique.place", size=kind.size)
        for need in ("rock", "water", "border", "detached", "on_water", "capacity"):
            if wanted := getattr(kind, need):
                text = _say(f"unique.{need}", text=text, n=wanted)
        return _say("unique.bonuses_twice", text=text) if kind.bonus_times > 1 else text
    return _say(_sentence_key(effect), building=one_of(names), n=effect.n)


def _options_text(effect: Effect, edition: Edition) -> Phrase:
    if effect.do == "combine":
        return _joined("effect.combine", [bonus_text(bonus, edition) for bonus in effect.options])
    if effect.do == "choose" and len(effect.options) == 1:
        return _offer_text(edition.bonuses[effect.options[0]])
    return _say(_sentence_key(effect), options=options_text(effect.options), n=effect.n)


def _offer_text(effect: Effect) -> Phrase:
    """A lone option, which may be declined."""
    if effect.do == "seek":
        return _say("offer.seek", thing=_object_name(effect))
    amount = amount_text(effect.what, effect.n) if effect.do == "gain" else effect.n
    return _say(f"offer.{effect.do}", price=price_text(effect), amount=amount)


def _object_name(effect: Effect) -> Phrase:
    """What a verb looks for, or keeps."""
    if effect.do == "keep_tile":
        return _say(f"kept.{effect.what}", n=BOARD.abilities.tile_waivers)
    if effect.what in ICON_WORDS:
        return _say("class.icon", icon=effect.what)
    return _say(f"class.{effect.what}")


def _sentence_key(effect: Effect) -> str:
    text = VERBS[effect.do].text
    if effect.per and text.per:
        return f"effect.{effect.do}_per"
    if effect.what and text.named:
        return f"effect.{effect.do}_named"
    if effect.n > 1 and text.many:
        return f"effect.{effect.do}_many"
    return f"effect.{effect.do}"


def effect_text(effect: Effect, edition: Edition = BASE) -> Phrase:
    if effect.price:
        text = effect_text(replace(effect, price=0), edition)
        key = "priced" if effect.paid_in in RESOURCES else "priced_in_cards"
        return _say(key, price=price_text(effect), text=text)
    if effect.do == "gain":
        return _gain_text(effect)
    if effect.do == "build":
        return _build_text(effect, edition)
    if effect.options:
        return _options_text(effect, edition)
    if effect.do in ("seek", "attract", "keep_tile"):
        return _say(f"effect.{effect.do}", thing=_object_name(effect))
    if effect.do == "buy_sponsor" and effect.what == "person":
        return _say("free_person")
    if effect.do == "move_in" and not effect.what:
        return _say("move_into_aquarium")
    if effect.per:
        return _say(_sentence_key(effect), unit=_unit_name(effect.per))
    figures = BOARD.abilities
    money = {
        "sell": figures.sale_money,
        "pilfer": figures.theft_money,
        "mark": figures.mark_money,
        "cut_down": BOARD.price_per_cell,
    }
    return _say(
        _sentence_key(effect),
        n=effect.n,
        what=effect.what,
        half=effect.n // 2,
        money=money.get(effect.do, figures.venom_money),
        appeal=figures.grown_appeal if effect.do == "grow" else figures.pouch_appeal,
        weaker=figures.constriction,
    )


def ability_title(effect: Effect, edition: Edition = BASE) -> Phrase:
    name = _say(f"ability.{effect.ability}")
    sets = edition.abilities[effect.ability].sets
    if sets == "n":
        return _say("title.number", name=name, n=effect.n)
    if effect.what in ACTIONS:
        return _say("title.named", name=name, what=_say(f"action.{effect.what}"))
    return _say("title.named", name=name, what=icon_name(effect.per)) if sets else name


def condition_text(need: str, wanted: int) -> Phrase:
    if need in ICON_WORDS:
        return _say("condition.icon", icon=need, n=wanted)
    return _say(f"condition.{need}", n=wanted)


def housing_text(animal: Animal) -> Phrase:
    """Where an animal can live, with its rock and water."""
    homes = [_say("housing.standard", size=animal.size)] if animal.standard_size else []
    if animal.aquarium is not None:
        homes.append(_say("housing.aquarium", n=animal.aquarium))
    if animal.special:
        homes.append(
            _say("housing.special", building=building_name(animal.special), n=animal.spaces)
        )
    text = one_of(homes)
    for terrain, wanted in (("rock", animal.rock), ("water", animal.water)):
        if wanted:
            text = _say("housing.beside", text=text, terrain=terrain, n=wanted)
    return text


def level_text(project: Project, level: Level) -> Phrase:
    """What one level of a project asks for."""
    if project.counts:
        return _say("level.count", n=level.need, things=count_name(project.about))
    if project.kind == "release":
        return _say("level.release", sizes="–".join(map(str, level.sizes)))
    return _say("level.breeding", icon=project.about)


def map_text(zoo_map: ZooMap) -> Phrase | None:
    feature = zoo_map.feature
    if not feature.rule:
        return None
    rewards = options_text(feature.rewards) if feature.rewards else ""
    return _say(f"feature.{feature.rule}", n=feature.n, places=feature.places, rewards=rewards)


def _sponsor_effect_text(effect: Effect, optional: bool, edition: Edition) -> Phrase:
    if optional and VERBS[effect.do].text.optional:
        return _say(f"effect.{effect.do}_optional", money=BOARD.abilities.mark_money)
    return effect_text(effect, edition)


def _trigger_text(trigger: Trigger, optional: bool, edition: Edition) -> Phrase:
    effect = _sponsor_effect_text(trigger.effect, optional, edition)
    if trigger.effect.after:
        effect = _say("afterwards", text=effect)
    key = f"trigger.{trigger.when}{'_anywhere' if trigger.any_zoo else ''}"
    return _say(key, what=trigger.what, effect=effect)


def _ability_text(effect: Effect, solo: bool, edition: Edition) -> TextBlock:
    text = effect_text(effect, edition)
    if "attack" in VERBS[effect.do].traits:
        text = _say("sparing", text=text, n=BOARD.abilities.protected_below)
    elif effect.do == "jump" and solo:  # there is no break token to move
        text = _gain_text(gain("money", effect.n, effect.source))
    timing: Timing = "after" if effect.after else "immediate"
    return TextBlock(timing, text, ability_title(effect, edition))


def _timed_text(effect: Effect, edition: Edition) -> Phrase:
    text = effect_text(effect, edition)
    return _say("afterwards", text=text) if effect.after else text


def _reef_text(effect: Effect, edition: Edition) -> TextBlock:
    return TextBlock("reef", _timed_text(effect, edition), _say("reef_dweller"))


def _sponsor_text(sponsor: Sponsor, solo: bool, edition: Edition) -> Iterator[TextBlock]:
    def blocks(timing: Timing, effects: Iterable[Effect]) -> Iterator[TextBlock]:
        for effect in effects:
            yield TextBlock(timing, _sponsor_effect_text(effect, sponsor.optional, edition))

    if solo and "max_appeal" in sponsor.conditions:
        yield TextBlock("lasting", _say("solo_limit", n=sponsor.conditions["max_appeal"]))
    if sponsor.building:
        yield from blocks("immediate", [Effect("build", kinds=(sponsor.building,))])
    yield from blocks("immediate", sponsor.immediate)
    for perk in sponsor.perks:
        yield TextBlock("lasting", _say(f"perk.{perk.rule}", n=perk.n))
    for trigger in sponsor.triggers:
        yield TextBlock("lasting", _trigger_text(trigger, sponsor.optional, edition))
    yield from blocks("income", sponsor.income)
    yield from blocks("end", sponsor.end)


def _project_text(project: Project, edition: Edition) -> list[TextBlock]:
    about = count_name(project.about) if project.counts else icon_name(project.about)
    needs = _say(f"project.{project.kind}", about=about, n=project.levels[0].need)
    blocks = [TextBlock("lasting", needs)]
    if project.reputation:
        amount = amount_text("reputation", project.reputation)
        blocks.append(TextBlock("immediate", _say("project.played", amount=amount)))
    for effect in project.on_play:
        text = _say("project.on_play", text=_timed_text(effect, edition))
        blocks.append(TextBlock("immediate", text))
    for number, level in enumerate(project.levels, 1):
        for reward in level.rewards:
            text = _say("project.reward", n=number, text=_timed_text(reward, edition))
            blocks.append(TextBlock("immediate", text))
    return blocks


def card_text(
    card_id: str, solo: bool = False, edition: Edition = BASE, peaceful: bool = False
) -> list[TextBlock]:
    """All that a card does beyond its printed figures."""
    card = edition.cards[card_id]
    if isinstance(card, Animal):
        abilities = card.solo_abilities if solo or peaceful else card.abilities
        blocks = [_ability_text(effect, solo, edition) for effect in abilities]
        return blocks + [_reef_text(effect, edition) for effect in card.reef]
    if isinstance(card, FinalCard):
        return [TextBlock("end", effect_text(card.effect, edition))]
    if isinstance(card, Sponsor):
        return list(_sponsor_text(card, solo, edition))
    return _project_text(card, edition)
