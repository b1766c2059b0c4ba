"""A sponsor's effects in shorthand, a line for each: when it acts, on what, and what it brings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.card_text import Timing
from boardgames_qt.models.ark_nova.cards import Sponsor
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
        is_free_too = effect.do == previous == "build"
        terms += more[1:] if is_free_too else more
        previous = effect.do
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
    return [Formula(timing, tuple(terms)) for timing, terms in lines]


def draw_formula(painter: QPainter, line: QRectF, formula: Formula) -> None:
    sign = around(QPointF(line.x() + 5, line.center().y()), 10.5)
    draw_icon(painter, sign, formula.timing)
    draw_terms(painter, line.adjusted(13, 0, 0, 0), formula.terms)
