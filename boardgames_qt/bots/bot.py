"""What a bot is."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from boardgames_qt.models.core.chance import Chance
from boardgames_qt.models.core.decision import Decision
from boardgames_qt.models.core.values import Move

# From a seat's view, its decision and a generator of the bot's own, to a legal move.
Bot = Callable[[Any, Decision, Chance], Move]
