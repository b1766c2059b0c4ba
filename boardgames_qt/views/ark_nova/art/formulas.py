"""A sponsor's effects in shorthand, a line for each: when it acts, on what, and what it brings."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.card_text import Timing
from boardgames_qt.models.ark_nova.cards import Sponsor
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import FACTS, ICON_WORDS, Effect, Trigger
from boardgames_qt.models.ark_nova.verbs import effect_icon
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.card_marks import Mark, gain_marks, icon_marks
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.text import draw_text, text_width
from boardgames_qt.views.table.theme import PAPER_INK

Term = Mark | str

LINE_HEIGHT = 14
_TEXT = 9
_GAP = 1
_ICON_IN_WORDS = re.compile(r"\[(\w+)(?:=(\w+))?\]")  # `[money=3]` in the catalogue
_COUNT_MARKS: dict[str, tuple[Term, ...]] = {
    "kinds": (Mark("category_kinds"), Mark("continent_kinds")),
    "category_kinds": (Mark("category_kinds"),),
    "continent_kinds": (Mark("continent_kinds"),),
    "small_animals": (Mark("small_animals"),),
    "large_animals": (Mark("large_animals"),),
    "water_and_rock": (Mark("water"), Mark("rock")),
    "water_rock_pairs": (Mark("water"), "+", Mark("rock")),
    "universities": (Mark("university"),),
    "supports": (Mark("project"),),
    "reputation": (Mark("reputation"),),
    "x_tokens": (Mark("x_token"),),
    "kiosks": (Mark("kiosk"),),
    "occupied_size_1": (Mark("enclosure", 1),),
}


class Formula(NamedTuple):
    timing: Timing
    terms: tuple[Term, ...]

    def width(self) -> float:
        return sum(_width(term) + _GAP for term in self.terms)


def _width(term: Term) -> float:
    return text_width(term, _TEXT, True) if isinstance(term, str) else LINE_HEIGHT - 1


def _worded(tr: Translator, key: str, **values: object) -> Iterator[Term]:
    text = tr(f"ark_nova_art.shorthand.{key}", **values)
    start = 0
    for icon in _ICON_IN_WORDS.finditer(text):
        yield text[start : icon.start()].strip()
        yield Mark(icon[1], icon[2] or "")
        start = icon.end()
    yield text[start:].strip()


def _count(tr: Translator, count: str) -> Iterable[Term]:
    if count in ICON_WORDS:
        return [Mark(count)]
    return _COUNT_MARKS.get(count) or _worded(tr, f"count.{count}")


def _series(numbers: Iterable[int]) -> str:
    return "·".join(map(str, numbers))


def _gain(tr: Translator, effect: Effect) -> list[Term]:
    is_one_token = effect.what == "x_token" and effect.n == 1
    amount = Mark(effect.what, "" if is_one_token else effect.n)
    if not effect.per:
        return [amount]
    counted = _count(tr, effect.per)
    if effect.per in FACTS:
        return [*counted, ":", amount]
    if len(effect.steps) == 1:
        return [f"{effect.steps[0]}+", *counted, ":", amount]
    if effect.steps:
        pays = effect.pays or [effect.n * step for step in range(1, len(effect.steps) + 1)]
        return [_series(effect.steps), *counted, ":", _series(pays), Mark(effect.what)]
    each = f"/{effect.every} " if effect.every > 1 else "/"
    return [amount, each, *counted, f"≤{effect.most * effect.n}" if effect.most else ""]


def _effect(tr: Translator, effect: Effect, edition: Edition) -> list[Term]:
    if effect.do == "gain":
        return _gain(tr, effect)
    if effect.do == "build":
        kind = edition.buildings[effect.kinds[0]]
        size = kind.size if kind.group == "standard" else ""
        return [*_worded(tr, "free"), Mark(effect_icon(effect, edition), size)]
    if tr.has(f"ark_nova_art.shorthand.verb.{effect.do}"):
        return list(_worded(tr, f"verb.{effect.do}", n=effect.n))
    return [Mark(effect_icon(effect, edition), effect.n if effect.n > 1 else "")]


def _cause(tr: Translator, trigger: Trigger) -> list[Term]:
    if trigger.when != "icon_played":
        return list(_worded(tr, f"trigger.{trigger.when}", what=trigger.what))
    whose = _worded(tr, "any_zoo") if trigger.any_zoo else ()
    return [*whose, Mark(trigger.what)]


def formulas(tr: Translator, sponsor: Sponsor, edition: Edition) -> list[Formula]:
    """All but its building, which the card shows by its shape."""
    at_once: list[Term] = [*gain_marks(sponsor)]
    for effect in sponsor.immediate:
        at_once += _effect(tr, effect, edition)
    lines: list[tuple[Timing, Iterable[Term]]] = [("immediate", at_once)] if at_once else []
    for perk in sponsor.perks:
        lines.append(("lasting", _worded(tr, f"perk.{perk.rule}", n=perk.n)))
    by_cause: dict[tuple[Term, ...], list[Term]] = {}
    for trigger in sponsor.triggers:
        brought = by_cause.setdefault(tuple(_cause(tr, trigger)), [])
        brought += _effect(tr, trigger.effect, edition)
    lines += [("lasting", [*cause, "→", *brought]) for cause, brought in by_cause.items()]
    lines += [("income", _effect(tr, effect, edition)) for effect in sponsor.income]
    lines += [("end", _effect(tr, effect, edition)) for effect in sponsor.end]
    if not lines:  # its icons are all that it brings
        lines.append(("immediate", icon_marks(sponsor)))
    return [Formula(timing, tuple(term for term in terms if term)) for timing, terms in lines]


def draw_formula(painter: QPainter, line: QRectF, formula: Formula) -> None:
    """It grows with the line's height, and shrinks to its width."""
    sign = around(QPointF(line.x() + 5, line.center().y()), 10.5)
    draw_icon(painter, sign, formula.timing)
    room = line.adjusted(13, 0, 0, 0)
    scale = min(room.height() / LINE_HEIGHT, room.width() / formula.width())
    painter.save()
    painter.translate(room.x(), room.center().y())
    painter.scale(scale, scale)
    left = 0.0
    for term in formula.terms:
        spot = around(QPointF(left + _width(term) / 2, 0), _width(term), LINE_HEIGHT - 1)
        if isinstance(term, str):
            draw_text(painter, spot, term, _TEXT, PAPER_INK, bold=True)
        else:
            draw_icon(painter, spot, *term)
        left = spot.right() + _GAP
    painter.restore()
