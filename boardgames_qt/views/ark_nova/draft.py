"""What the player has chosen on the table but not yet made into a move."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from boardgames_qt.models.ark_nova.choices import Way

Tab = Literal["market", "association", "played", "break", "offer"]


class Draft(Struct):
    x_tokens: dict[str, int] = {}  # laid on an action card
    picks: list[str] = []  # cards
    task: str = ""  # where a worker waits for its tile or project to be chosen
    project: str = ""  # a card of the hand or the display, laid out to be supported
    supports: list[Way] = []  # one token on one level, with each animal or marker that would do

    @property
    def is_halfway(self) -> bool:
        return bool(self.task or self.project or self.supports)
