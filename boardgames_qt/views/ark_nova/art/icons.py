"""Icons and bonuses, and the words for each."""

from __future__ import annotations

from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.card_text import bonus_name, bonus_text
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effect_icons import effect_icon
from boardgames_qt.models.ark_nova.effects import RESOURCES
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.resources import ASSETS
from boardgames_qt.views.ark_nova.art.style import CREAM, OUTLINE, UPGRADED
from boardgames_qt.views.table import paint
from boardgames_qt.views.table.layout import around, fitted, inset
from boardgames_qt.views.table.paint import downward, draw, draw_svg, in_units, pen, rounded
from boardgames_qt.views.table.speech import Speech
from boardgames_qt.views.table.sprite import Art
from boardgames_qt.views.table.text import draw_text, text_width

ICON_NAMES = tuple(sorted(file.stem for file in (ASSETS / "ark_nova" / "icons").glob("*.svg")))

# The icons that carry an amount on their face, with its ink and its height on a sheet of 40.
_FACES = {
    "money": ("#3d2a05", 19.5),
    "appeal": (CREAM, 18.5),
    "conservation": (CREAM, 20),
    "reputation": (CREAM, 18),
    "enclosure": (OUTLINE, 19.5),
    "size": (OUTLINE, 19.5),
    "level": (CREAM, 19.5),
    "strength": (OUTLINE, 19.5),
}


def draw_icon(painter: QPainter, box: QRectF, name: str, amount: int | str = "") -> None:
    """An amount stands on the icon's face where that is bare, and else in its corner."""
    with in_units(painter, fitted(box), 40) as sheet:
        draw_svg(painter, sheet, f"ark_nova/icons/{name}.svg")
        if not (text := str(amount)):
            return
        if name in _FACES:
            ink, middle = _FACES[name]
            size = {1: 25, 2: 22}.get(len(text), 16)
            draw_text(painter, around(QPointF(20, middle), 36), text, size, ink, bold=True)
            return
        if text == "II":  # set in type this small, it reads as eleven
            draw_svg(painter, QRectF(18, 18, 28, 28), "ark_nova/icons/build_2.svg")
            return
        width = max(text_width(text, 19, True) + 6, 21)
        tag = QRectF(44 - width, 22, width, 21)
        draw(painter, rounded(tag, 10.5), OUTLINE, pen(CREAM, 1.4))
        draw_text(painter, tag.translated(0, -0.5), text, 19, CREAM, bold=True)


def draw_bonus(painter: QPainter, box: QRectF, bonus: str, edition: Edition) -> None:
    effect = edition.bonuses[bonus]
    several = effect.n if effect.n > 1 else ""
    if effect.do == "gain":
        draw_icon(painter, box, effect.what, effect.n if effect.what in _FACES else several)
    elif effect.do == "build":
        _draw_buildings(painter, box, effect.kinds, edition, several)
    elif (effect.do, effect.what) == ("keep_tile", "hand_limit"):
        draw_icon(painter, box, effect_icon(effect, edition), f"+{effect.n}")
    elif effect.do == "combine":
        first, second = effect.options
        draw_bonus(painter, QRectF(box.topLeft(), box.size() * 0.72), first, edition)
        draw_bonus(painter, _corner(box, 0.64), second, edition)
    else:
        draw_icon(painter, box, effect_icon(effect, edition), several)
    if effect.do == "buy_sponsor" and effect.what == "person":
        draw_icon(painter, _corner(box, 0.6), "person")
    elif effect.do == "buy_sponsor" or effect.what == "sponsor_for_money":
        draw_icon(painter, _corner(box, 0.52), "money")
    elif effect.do == "seek":
        draw_icon(painter, _corner(box, 0.6), effect.what)


def _corner(box: QRectF, share: float) -> QRectF:
    return box.adjusted(box.width() * (1 - share), box.height() * (1 - share), 0, 0)


def _draw_buildings(
    painter: QPainter, box: QRectF, kinds: tuple[str, ...], edition: Edition, times: int | str
) -> None:
    kind = edition.buildings[kinds[0]]
    if kind.group == "standard":
        draw_icon(painter, box, "enclosure", kind.size)
    elif len(kinds) > 1:
        first, *others = (_building_sign(each, edition) for each in kinds)
        size = box.size() * (0.68 if len(others) == 1 else 0.56)
        draw_icon(painter, QRectF(box.topLeft(), size), first)
        for index, sign in enumerate(reversed(others)):
            spot = QRectF(QPointF(), size)
            spot.moveBottomRight(box.bottomRight() - QPointF(0, index * box.height() * 0.48))
            draw_icon(painter, spot, sign, times)
    else:
        draw_icon(painter, box, _building_sign(kind.id, edition), times)


def _building_sign(kind: str, edition: Edition) -> str:
    if kind in edition.aquariums:
        return "space_aquarium"
    return f"space_{kind}" if edition.buildings[kind].group == "special" else kind


class Icon(Art, frozen=True):
    """One of `ICON_NAMES`. `dim` is for a total of nothing, or a thing not to be had."""

    bleed: ClassVar[float] = 8
    name: str
    amount: int | str = ""
    dim: bool = False

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.save()
        painter.setOpacity(0.35 if self.dim else 1)
        draw_icon(painter, box, self.name, self.amount)
        painter.restore()

    def spoken(self, tr: Translator) -> Speech:
        return icon_speech(tr, self.name, self.amount) if self.amount != "" else Speech()


class Bonus(Art, frozen=True):
    """One of an edition's bonuses. As `income` it is ringed and wears the circling arrow."""

    bleed: ClassVar[float] = 6
    bonus: str
    income: bool = False
    edition: Edition = BASE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with in_units(painter, fitted(box), 40) as sheet:
            if not self.income:
                draw_bonus(painter, sheet, self.bonus, self.edition)
                return
            draw(painter, rounded(inset(sheet, 1), 9), "#efdcf5", pen(UPGRADED, 2))
            draw_bonus(painter, inset(sheet, 4), self.bonus, self.edition)
            draw_icon(painter, QRectF(-3, -3, 17, 17), "income")

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # its tip says more


class BonusTile(Art, frozen=True):
    """A bonus as a piece that can be taken from beside the conservation track."""

    bleed: ClassVar[float] = 6
    bonus: str
    edition: Edition = BASE

    def paint(self, painter: QPainter, box: QRectF) -> None:
        with in_units(painter, fitted(box), 40) as sheet:
            draw_tile(painter, sheet, "#f7e7b4")
            draw_bonus(painter, QRectF(5, 3.5, 30, 30), self.bonus, self.edition)

    def spoken(self, tr: Translator) -> Speech:
        return Speech()  # its tip says more


def draw_tile(painter: QPainter, box: QRectF, colour: str) -> None:
    """A piece of thick cardboard."""
    body, face = rounded(box, 6), rounded(box.adjusted(0, 0, 0, -2.5), 6)
    paint.draw_shadow(painter, body, 1.5, 1)
    draw(painter, body, paint.lighter(colour, 55))
    light = downward(box, paint.lighter(colour, 110), paint.lighter(colour, 94))
    draw(painter, face, light, pen(paint.lighter(colour, 65), 0.8))


def icon_speech(tr: Translator, name: str, amount: int | str = "") -> Speech:
    """An icon's tip begins with its name."""
    title = icon_tip(tr, name).partition(":")[0].removesuffix(".")
    return Speech(f"{title} {amount}".strip())


def icon_tip(tr: Translator, name: str) -> str:
    if name in RESOURCES:
        return tr(f"ark_nova_art.icon.{name}", name=tr(f"ark_nova_cards.resource.{name}"))
    if name.startswith("action_"):
        return tr("ark_nova_art.action_icon", action=name.removeprefix("action_"))
    if not tr.has(f"ark_nova_art.icon.{name}"):
        return tr("ark_nova_art.zoo_icon", icon=name)
    figures = BOARD.abilities
    return tr(f"ark_nova_art.icon.{name}", money=figures.venom_money, weaker=figures.constriction)


def bonus_tip(tr: Translator, bonus: str, income: bool = False, edition: Edition = BASE) -> str:
    lines = [tr.phrase(bonus_text(bonus, edition))]
    if edition.bonuses[bonus].do not in ("gain", "hire", "upgrade"):
        lines.insert(0, tr.phrase(bonus_name(bonus)))
    return "\n".join([*lines, tr("ark_nova_art.as_income")] if income else lines)
