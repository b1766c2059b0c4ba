"""Ark Nova, the base game. docs/ark-nova.md describes the model."""

from boardgames_qt.models.ark_nova.rules import RULES

__all__ = ["RULES"]
