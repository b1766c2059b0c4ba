"""Lists of Ark Nova's steps, from before a step declared its family."""

from boardgames_qt.models.ark_nova.engine import STEPS

KEEPING = tuple(kind for kind, step in STEPS.items() if step.family == "keeps")
