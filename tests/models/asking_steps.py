"""Every step at which a game can wait for an answer."""

from typing import get_args

from boardgames_qt.models.alhambra import kinds as alhambra
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.steps.base import Automatic
from boardgames_qt.models.harmonies import kinds as harmonies

ASKING_STEPS = {
    "alhambra": set(get_args(alhambra.DecisionKind)),
    "harmonies": set(get_args(harmonies.DecisionKind)),
    "ark_nova": {name for name, step in STEPS.items() if not isinstance(step, Automatic)},
}
