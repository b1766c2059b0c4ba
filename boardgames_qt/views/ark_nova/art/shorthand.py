"""Effects in shorthand: a line of icons, figures and a few words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effect_icons import effect_icon
from boardgames_qt.models.ark_nova.effects import FACTS, ICON_WORDS, Effect
from boardgames_qt.models.core.language import Translator
from boardgames_qt.views.ark_nova.art.icons import draw_icon
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.text import draw_text, text_width
from boardgames_qt.views.table.theme import PAPER_INK


class Mark(NamedTuple):
    icon: str
    amount: int | str = ""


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
    "pavilions": (Mark("pavilion"),),
    "kiosks_and_pavilions": (Mark("kiosk"), Mark("pavilion")),
    "donations": (Mark("donation"),),
    "tunnel_neighbours": (Mark("aquarium"),),
    "occupied_size_1": (Mark("enclosure", 1),),
}


def worded(tr: Translator, key: str, **values: object) -> list[Term]:
    text = tr(f"ark_nova_art.shorthand.{key}", **values)
    terms: list[Term] = []
    start = 0
    for icon in _ICON_IN_WORDS.finditer(text):
        terms += [text[start : icon.start()].strip(), Mark(icon[1], icon[2] or "")]
        start = icon.end()
    return [term for term in (*terms, text[start:].strip()) if term]


def joined(parts: Iterable[Sequence[Term]], between: str) -> list[Term]:
    return [term for part in parts for term in (between, *part)][1:]


def _count(tr: Translator, count: str) -> Sequence[Term]:
    if count in ICON_WORDS:
        return [Mark(count)]
    return _COUNT_MARKS.get(count) or worded(tr, f"count.{count}")


def _series(numbers: Iterable[int]) -> str:
    return "·".join(map(str, numbers))


def _amount(what: str, n: int) -> Mark:
    return Mark(what, "" if n == 1 and what in ("x_token", "card", "sponsor") else n)


def _gain(tr: Translator, effect: Effect) -> Iterator[Term]:
    amount = _amount(effect.what, effect.n)
    if not effect.per:
        yield amount
        return
    counted = _count(tr, effect.per)
    if effect.per in FACTS:
        yield from (*counted, ":", amount)
    elif len(effect.steps) == 1:
        yield from (f"{effect.steps[0]}+", *counted, ":", amount)
    elif effect.steps:
        pays = effect.pays or [effect.n * step for step in range(1, len(effect.steps) + 1)]
        yield from (_series(effect.steps), *counted, ":", _series(pays), Mark(effect.what))
    else:
        yield from (amount, f"/{effect.every} " if effect.every > 1 else "/", *counted)
        if effect.most:
            yield f"≤{effect.most * effect.n}"


def building_marks(effect: Effect, edition: Edition) -> list[Mark]:
    """The buildings among which `build` lets the player choose."""
    kinds = [edition.buildings[kind] for kind in effect.kinds]
    return [
        Mark(
            effect_icon(replace(effect, kinds=(kind.id,)), edition),
            kind.size if kind.group == "standard" else "",
        )
        for kind in kinds
    ]


def effect_terms(tr: Translator, effect: Effect, edition: Edition) -> list[Term]:
    if effect.price:
        bought = effect_terms(tr, replace(effect, price=0), edition)
        return [_amount(effect.paid_in, effect.price), "→", *bought]
    if effect.do == "gain":
        return list(_gain(tr, effect))
    if effect.do == "build":
        return [*worded(tr, "free"), *building_marks(effect, edition)]
    if effect.do == "choose":
        options = (edition.bonuses[bonus] for bonus in effect.options)
        return joined((effect_terms(tr, option, edition) for option in options), "/")
    if tr.has(f"ark_nova_art.shorthand.verb.{effect.do}"):
        return worded(tr, f"verb.{effect.do}", n=effect.n, what=effect.what)
    return [Mark(effect_icon(effect, edition), effect.n if effect.n > 1 else "")]


def _width(term: Term) -> float:
    return text_width(term, _TEXT, True) if isinstance(term, str) else LINE_HEIGHT - 1


def terms_width(terms: Iterable[Term]) -> float:
    return sum(_width(term) + _GAP for term in terms)


def draw_terms(
    painter: QPainter, room: QRectF, terms: Sequence[Term], centred: bool = False
) -> None:
    """They grow with the room's height, and shrink to its width."""
    width = terms_width(terms)
    scale = min(room.height() / LINE_HEIGHT, room.width() / width)
    painter.save()
    painter.translate(room.center().x() if centred else room.x(), room.center().y())
    painter.scale(scale, scale)
    left = (_GAP - width) / 2 if centred else 0.0
    for term in terms:
        spot = around(QPointF(left + _width(term) / 2, 0), _width(term), LINE_HEIGHT - 1)
        if isinstance(term, str):
            draw_text(painter, spot, term, _TEXT, PAPER_INK, bold=True)
        else:
            draw_icon(painter, spot, *term)
        left = spot.right() + _GAP
    painter.restore()
