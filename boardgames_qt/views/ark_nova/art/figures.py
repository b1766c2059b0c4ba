"""The pictures on the cards: a dyed figure, and perhaps a second, before a scene."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from boardgames_qt.models.ark_nova.cards import Animal, Card
from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.resources import ASSETS, openmoji_file
from boardgames_qt.views.ark_nova.art.style import CREAM, OUTLINE
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.paint import draw, draw_svg, oval

_COLOUR = re.compile(r'"#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})"')
_UNDER_WATER = ("sea", "reef", "seabed", "deep", "river")  # the scenes in which figures float


class CardPicture(Struct, frozen=True, forbid_unknown_fields=True):
    figure: str
    coat: tuple[str, ...] = ()
    scene: str = ""
    beside: str = ""


class _Pictures(Struct, frozen=True, forbid_unknown_fields=True):
    openmoji: dict[str, str]
    dyes: dict[str, tuple[str, ...]]
    eyes: dict[str, list[tuple[float, float]]]
    cards: dict[str, CardPicture]


_PICTURES = load_data("ark_nova/pictures.yaml", _Pictures)
CARD_PICTURES = _PICTURES.cards


def _file(figure: str) -> Path:
    if figure in _PICTURES.openmoji:
        return openmoji_file(_PICTURES.openmoji[figure])
    return ASSETS / "ark_nova" / "figures" / f"{figure}.svg"


def openmoji_files() -> list[Path]:
    """The OpenMoji pictures in use, which are all that an installer need carry."""
    return sorted({_file(figure) for figure in _PICTURES.openmoji})


def scene_of(card: Card) -> str:
    home = card.continent if isinstance(card, Animal) else ""
    return CARD_PICTURES[card.id].scene or home or "farm"


def _touched_up(figure: str, source: str) -> str:
    """An OpenMoji picture with the thinner line and the eyes of our own figures."""
    eyes = _PICTURES.eyes.get(figure, [])
    layers = ((eyes, 1.25, CREAM), (eyes, 0.95, OUTLINE))
    added = "".join(
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'
        for points, radius, fill in layers
        for x, y in points
    )
    return source.replace('stroke-width="2"', 'stroke-width="1.5"').replace(
        "</svg>", f"{added}</svg>"
    )


@cache
def _dyed(figure: str, coat: tuple[str, ...]) -> tuple[QSvgRenderer, QRectF]:
    """The figure in that coat, and the part of its sheet that it takes up."""
    dyes = _PICTURES.dyes.get(figure, ())
    if len(coat) > len(dyes):
        raise ValueError(f"`{figure}` has {len(dyes)} dyes, too few for the coat {coat}")
    swaps = {"000": OUTLINE[1:], "000000": OUTLINE[1:], **dict(zip(dyes, coat, strict=False))}
    source = _file(figure).read_text(encoding="utf-8")
    source = _COLOUR.sub(lambda old: f'"#{swaps.get(old[1].lower(), old[1])}"', source)
    if figure in _PICTURES.openmoji:
        source = _touched_up(figure, source)
    source = re.sub(r"(<svg[^>]*>)(.*)(</svg>)", r'\1<g id="whole">\2</g>\3', source, flags=re.S)
    renderer = QSvgRenderer(source.encode())
    return renderer, renderer.boundsOnElement("whole")


def draw_figure(
    painter: QPainter, box: QRectF, figure: str, coat: tuple[str, ...] = (), shadow: bool = True
) -> None:
    """As large as fits, standing on the box's lower edge. Without a shadow it floats midway."""
    renderer, bounds = _dyed(figure, coat)
    size = bounds.size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    place = QRectF(QPointF(box.center().x() - size.width() / 2, box.bottom() - size.height()), size)
    headroom = box.height() * (0.5 if shadow else 1) - size.height()
    place.translate(0, -max(headroom, 0) / 2)
    if shadow:
        feet = QPointF(place.center().x(), place.bottom() - box.height() * 0.025)
        draw(painter, oval(around(feet, place.width() * 0.85, box.height() * 0.1)), "#2a000000")
    renderer.render(painter, "whole", place)


def draw_picture(painter: QPainter, box: QRectF, stage: QRectF, card: Card) -> None:
    """The scene fills `box` and the figures stand within `stage`."""
    picture = CARD_PICTURES[card.id]
    scene = scene_of(card)
    layers = [f"scenes/{scene}"]
    grounded = scene not in _UNDER_WATER
    if isinstance(card, Animal) and grounded:
        layers += ["props/boulders"] if card.rock else []
        layers += ["props/pond"] if card.water else []
    height = max(box.height(), box.width() / 1.5)
    sheet = QRectF(box.center().x() - height * 0.75, box.bottom() - height, height * 1.5, height)
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    for layer in layers:
        draw_svg(painter, sheet, f"ark_nova/{layer}.svg")
    painter.restore()
    if not picture.beside:
        draw_figure(painter, stage, picture.figure, picture.coat, grounded)
        return
    width, height = stage.width(), stage.height()
    main = stage.adjusted(0, 0, -width * 0.36, -height * 0.03)
    draw_figure(painter, main, picture.figure, picture.coat, grounded)
    second = stage.adjusted(width * 0.5, height * 0.4, 0, 0)
    draw_figure(painter, second, picture.beside, (), grounded)
