"""Harmonies' table."""

from __future__ import annotations

from boardgames_qt.views.harmonies.cues import cue_of
from boardgames_qt.views.harmonies.table import HarmoniesTable
from boardgames_qt.views.lessons.tutor import Tutor
from boardgames_qt.views.records.showcase import AnyShowcase
from boardgames_qt.views.registry import GameViews
from boardgames_qt.views.rulebook.figures import Illustrator
from boardgames_qt.views.scorer.pad_views import PadViews
from boardgames_qt.views.scorer.scorer import AnyScorer


def _load_scorer() -> type[AnyScorer]:
    from boardgames_qt.views.harmonies.scorer import SCORER

    return SCORER


def _load_pad() -> PadViews:
    from boardgames_qt.views.harmonies.pad import PAD

    return PAD


def _load_showcase() -> AnyShowcase:
    from boardgames_qt.views.harmonies.showcase import HarmoniesShowcase

    return HarmoniesShowcase()


def _load_illustrator() -> Illustrator:
    from boardgames_qt.views.harmonies.rulebook import ILLUSTRATOR

    return ILLUSTRATOR


def _load_tutor() -> Tutor:
    from boardgames_qt.views.harmonies.tutor import TUTOR

    return TUTOR


GAME = GameViews(
    HarmoniesTable, _load_scorer, cue_of, _load_pad, _load_showcase, _load_illustrator, _load_tutor
)
