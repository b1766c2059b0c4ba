"""What an effect could set off in its turn, for judging whether an order matters.

`total` is the size of the effect together with the like ones that were counted before it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import CONTINENTS, Effect, gain
from boardgames_qt.models.ark_nova.gains import (
    beyond_the_top,
    building_effects,
    covering_effects,
    milestones_passed,
    next_worker_bonus,
    pairs_of,
    reef_effects,
)
from boardgames_qt.models.ark_nova.placement import bonuses_under, legal_places
from boardgames_qt.models.ark_nova.state import State, Zoo


def _bonuses(zoo: Zoo, *bonuses: str | None) -> list[Effect]:
    return [zoo.edition.bonuses[bonus] for bonus in bonuses if bonus]


def _icon_triggers(zoo: Zoo, icons: tuple[str, ...]) -> Iterator[Effect]:
    for trigger in zoo.triggers("icon_played"):
        if trigger.what in icons:
            yield from (trigger.effect, trigger.effect)  # a tile has up to two icons


def nothing(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return ()


def of_gain(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterator[Effect]:
    if effect.what == "conservation":
        yield from (Effect("milestone", n=n) for n in milestones_passed(state, zoo, total))
    elif effect.what == "reputation":
        spaces = range(zoo.reputation + 1, zoo.reputation + total + 1)
        yield from _bonuses(zoo, *map(BOARD.reputation.bonuses.get, spaces))
        if zoo.reputation + total > BOARD.most.reputation:
            yield from beyond_the_top(state, zoo.reputation + total - BOARD.most.reputation)


def of_hire(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return _bonuses(zoo, next_worker_bonus(zoo))


def of_milestone(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    if effect.n == BOARD.conservation.upgrade_at:
        return _bonuses(zoo, "upgrade", "worker")
    return _bonuses(zoo, *(tile for space, tile in state.bonus_tiles if space == effect.n))


def of_partner_zoo(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterator[Effect]:
    yield from _bonuses(zoo, *zoo.layout.partner_zoo_bonuses[len(zoo.partners) :][:1])
    yield from (trigger.effect for trigger in zoo.triggers("new_kind"))
    yield from _icon_triggers(zoo, CONTINENTS)
    yield from _bonuses(zoo, *zoo.layout.pair_bonuses[pairs_of(zoo) :][:1])


def of_university(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterator[Effect]:
    yield from _bonuses(zoo, *zoo.layout.university_bonuses[len(zoo.universities) :][:1])
    yield gain("reputation", max(u.reputation for u in zoo.edition.universities.values()), "")
    yield from _icon_triggers(zoo, ("science",))
    yield from _bonuses(zoo, *zoo.layout.pair_bonuses[pairs_of(zoo) :][:1])
    for university in zoo.edition.universities.values():
        if university.category:
            yield from (trigger.effect for trigger in zoo.triggers("new_kind"))
            yield from _icon_triggers(zoo, (university.category,))
            yield from university.effects


def of_build(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterator[Effect]:
    for kind in effect.kinds:
        cells = zoo.layout.land & ~zoo.covered  # one building opens up places for the next
        if total == 1:
            cells = reduce(or_, (place.cells for place in legal_places(zoo, kind)), 0)
        if cells:
            yield from building_effects(zoo, zoo.edition.buildings[kind], cells)
            yield from _icon_triggers(zoo, zoo.edition.buildings[kind].icons)


def of_extra_bonus(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return _bonuses(zoo, *bonuses_under(zoo.layout, ~zoo.covered).values())


def of_options(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return _bonuses(zoo, *effect.options)


def of_reef(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return reef_effects(zoo)


def of_symbiosis(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterator[Effect]:
    """The abilities that it can borrow."""
    for animal in (zoo.edition.animals[card] for card in zoo.animals):
        if "sea_animal" in animal.icons and animal.id != effect.source:
            yield from (own for own in state.abilities_of(animal) if own.do != "symbiosis")


def of_covering(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterator[Effect]:
    yield gain("appeal", 1, "")
    yield from covering_effects(zoo, zoo.layout.land & ~zoo.covered)


def of_conservation(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return [gain("conservation", 1, "")]


def of_claim(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return [*_bonuses(zoo, *zoo.layout.feature.rewards), gain("conservation", 1, "")]


def of_shark_attack(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return [gain("appeal", 1, "")]


def of_cut_down(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return [gain("money", 1, "")]


def of_rescue(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterator[Effect]:
    yield from (trigger.effect for trigger in zoo.triggers("new_kind"))
    yield from _icon_triggers(zoo, zoo.edition.icons)


def of_move_in(state: State, zoo: Zoo, effect: Effect, total: int) -> Iterable[Effect]:
    return of_claim(state, zoo, effect, total) if zoo.layout.feature.rewards else ()
