"""Scoring a real game of Ark Nova."""

from boardgames_qt.views.ark_nova.scorer.desk import ArkNovaScorer

SCORER = ArkNovaScorer
