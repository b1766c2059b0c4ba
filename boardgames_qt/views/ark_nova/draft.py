"""What the player has chosen on the table but not yet made into a move."""

from __future__ import annotations

from msgspec import Struct

from boardgames_qt.models.ark_nova.choices import Way
from boardgames_qt.models.ark_nova.kinds import Move


class Draft(Struct, frozen=True):
    x_tokens: dict[str, int] = {}  # laid on an action card
    picks: tuple[str, ...] = ()  # cards
    task: str = ""  # where a worker waits for its tile or project to be chosen
    project: str = ""  # a card of the hand or the display, laid out to be supported
    is_passing: bool = False  # the next action card chosen is given up for an X-token
    is_selling: bool = False  # the next hand card chosen is sold at the harbor
    supports: tuple[Way, ...] = ()  # of one level, with each animal or marker that would do
    waivings: tuple[Way, ...] = ()  # to play one animal, each waiving its conditions otherwise
    intended: Move | None = None  # a drop that the action card's digging has come before
    split: tuple[str, ...] = ()  # the building of each loose token, once one has been shifted
    extra_workers: int = 0  # the least to send with the next task
    shows_universities: bool = False  # the animal ones are spread out

    @property
    def is_halfway(self) -> bool:
        is_supporting = bool(self.task or self.project or self.supports)
        return is_supporting or self.is_passing or self.is_selling or bool(self.waivings)

    @property
    def supporting_cards(self) -> list[str]:
        """The animals, sponsors and kept tile that are still to be chosen among."""
        ways = [way.move.picks for way in self.supports]
        pieces = dict.fromkeys(piece for picks in ways for piece in picks)
        return [piece for piece in pieces if any(piece not in picks for picks in ways)]
