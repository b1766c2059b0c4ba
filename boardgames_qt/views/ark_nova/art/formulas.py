"""A card's effects in shorthand, a line for each: when it acts, on what, and what it brings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.card_text import Timing, ability_title
from boardgames_qt.models.ark_nova.cards import Animal, Sponsor
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import Trigger
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.card_marks import gain_marks, icon_marks
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.ark_nova.art.shorthand import (
    Mark,
    Term,
    draw_terms,
    effect_terms,
    terms_width,
    worded,
)
from boardgames_qt.views.table.layout import around

WIDEST_FORMULA = 90


class Formula(NamedTuple):
    timing: Timing
    terms: tuple[Term, ...]

    def width(self) -> float:
        return terms_width(self.terms)


def _cause(tr: Translator, trigger: Trigger) -> list[Term]:
    if trigger.when != "icon_played":
        return worded(tr, f"trigger.{trigger.when}", what=trigger.what)
    whose = worded(tr, "any_zoo") if trigger.any_zoo else ()
    return [*whose, Mark(trigger.what)]


def _at_once(tr: Translator, sponsor: Sponsor, edition: Edition) -> list[Term]:
    terms: list[Term] = [*gain_marks(sponsor)]
    previous = ""
    for effect in sponsor.immediate:
        more = effect_terms(tr, effect, edition)
        if previous == "build":  # "free" is said once, and ends with the last building
            more = more[1:] if effect.do == "build" else ["·", *more]
        terms += more
        previous = effect.do
    if building := edition.buildings.get(sponsor.building):
        if building.aquarium:
            terms.append(Mark("space_aquarium", building.capacity))
        if building.bonus_times > 1:
            terms += worded(tr, "bonus_times", n=building.bonus_times)
    return terms


def formulas(tr: Translator, sponsor: Sponsor, edition: Edition) -> list[Formula]:
    """All but its building, which the card shows by its shape."""
    at_once = _at_once(tr, sponsor, edition)
    lines: list[tuple[Timing, Sequence[Term]]] = [("immediate", at_once)] if at_once else []
    for perk in sponsor.perks:
        lines.append(("lasting", worded(tr, f"perk.{perk.rule}", n=perk.n)))
    by_cause: dict[tuple[Term, ...], list[Term]] = {}
    for trigger in sponsor.triggers:
        brought = by_cause.setdefault(tuple(_cause(tr, trigger)), [])
        brought += effect_terms(tr, trigger.effect, edition)
    lines += [("lasting", [*cause, "→", *brought]) for cause, brought in by_cause.items()]
    lines += [("income", effect_terms(tr, effect, edition)) for effect in sponsor.income]
    lines += [("end", effect_terms(tr, effect, edition)) for effect in sponsor.end]
    if not lines:  # its icons are all that it brings
        lines.append(("immediate", icon_marks(sponsor)))
    return [part for timing, terms in lines for part in _legible(Formula(timing, tuple(terms)))]


def _legible(formula: Formula) -> list[Formula]:
    """One that would shrink past reading is broken after its colon."""
    if formula.width() < WIDEST_FORMULA or ":" not in formula.terms:
        return [formula]
    cut = formula.terms.index(":") + 1
    return [Formula(formula.timing, terms) for terms in (formula.terms[:cut], formula.terms[cut:])]


def reef_formula(tr: Translator, animal: Animal, edition: Edition) -> Formula:
    """A gain is shown as itself, and an ability by its name."""
    terms: list[Term] = []
    for effect in animal.reef:
        if effect.do in ("gain", "take_card"):
            terms += effect_terms(tr, effect, edition)
        else:
            terms.append(tr.phrase(ability_title(effect, edition)))
    return Formula("reef", tuple(terms))


def draw_formula(painter: QPainter, line: QRectF, formula: Formula) -> None:
    sign = around(QPointF(line.x() + 5, line.center().y()), 10.5)
    draw_icon(painter, sign, formula.timing)
    draw_terms(painter, line.adjusted(13, 0, 0, 0), formula.terms)
