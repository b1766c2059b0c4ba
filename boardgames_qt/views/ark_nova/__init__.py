"""Ark Nova's table."""

from __future__ import annotations

from boardgames_qt.views.ark_nova.cues import cue_of
from boardgames_qt.views.ark_nova.table import ArkNovaTable
from boardgames_qt.views.choice_pictures import OptionPictures
from boardgames_qt.views.lessons.tutor import Tutor
from boardgames_qt.views.records.showcase import AnyShowcase
from boardgames_qt.views.registry import GameViews
from boardgames_qt.views.rulebook.figures import Illustrator
from boardgames_qt.views.scorer.pad_views import PadViews
from boardgames_qt.views.scorer.scorer import AnyScorer


def _load_scorer() -> type[AnyScorer]:
    from boardgames_qt.views.ark_nova.scorer import SCORER

    return SCORER


def _load_pad() -> PadViews:
    from boardgames_qt.views.ark_nova.pad import PAD

    return PAD


def _load_showcase() -> AnyShowcase:
    from boardgames_qt.views.ark_nova.showcase import ArkNovaShowcase

    return ArkNovaShowcase()


def _load_illustrator() -> Illustrator:
    from boardgames_qt.views.ark_nova.rulebook import ILLUSTRATOR

    return ILLUSTRATOR


def _load_option_pictures() -> OptionPictures:
    from boardgames_qt.views.ark_nova.map_pictures import option_pictures

    return option_pictures()


def _load_tutor() -> Tutor:
    from boardgames_qt.views.ark_nova.tutor import TUTOR

    return TUTOR


GAME = GameViews(
    ArkNovaTable,
    _load_scorer,
    cue_of,
    _load_pad,
    _load_showcase,
    _load_illustrator,
    _load_tutor,
    _load_option_pictures,
)
