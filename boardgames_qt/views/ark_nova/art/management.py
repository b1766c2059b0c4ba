"""A management plan's rewards. Its levels differ only in those, so they stand in for the needs."""

from __future__ import annotations

from boardgames_qt.models.ark_nova.cards import Level, Project
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effect_icons import effect_icon
from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.card_marks import gain_marks, several
from boardgames_qt.views.ark_nova.art.shorthand import (
    Mark,
    Term,
    building_marks,
    effect_terms,
)


def _marks(effect: Effect, edition: Edition) -> list[Mark]:
    if effect.do == "build":
        return building_marks(effect, edition)
    if effect.do == "gain":
        return [Mark(effect.what, effect.n), Mark(effect.per, several(effect.every))]
    if effect.do == "sell":
        return [Mark("discard", several(effect.n)), Mark("money")]
    if effect.do == "dig":
        return [Mark("discard", several(effect.n)), Mark("card", several(effect.n))]
    about = effect.per or effect.what
    sign = Mark(effect_icon(effect, edition), several(effect.n))
    return [sign, Mark(about)] if about else [sign]


def reward_marks(level: Level, edition: Edition) -> list[Mark]:
    """In icons alone, two at most."""
    return [mark for effect in level.rewards for mark in _marks(effect, edition)]


def played_marks(project: Project, edition: Edition) -> list[Mark]:
    """What any project gives the player who brings it to the table."""
    brought = (mark for effect in project.on_play for mark in _marks(effect, edition))
    return [*gain_marks(project), *brought]


def level_terms(tr: Translator, level: Level, edition: Edition) -> list[Term]:
    terms: list[Term] = [Mark("conservation", level.conservation), "+"]
    for effect in level.rewards:
        terms += effect_terms(tr, effect, edition)
        if effect.per and effect.do != "gain":
            terms += ["/", Mark(effect.per)]
    return terms
