"""How the solo challenge stands."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.narrator import Narrator


class ChallengeStanding(WordedRow, frozen=True):
    """There is a row only in a challenge."""

    game: int  # the one on the table, from 1
    scores: tuple[int, ...]  # of the games that are counted
    has_passed: bool | None  # None until the last one is

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.challenge.game", n=self.game, of=BOARD.challenge_games)

    def description(self, tr: Narrator) -> str:
        key = {None: "so_far", True: "passed", False: "failed"}[self.has_passed]
        return tr(f"ark_nova_table.challenge.{key}", sum=tr.sum_of(self.scores))


def standing(sight: Sight[State]) -> Iterator[ChallengeStanding]:
    if challenge := sight.view.challenge:
        has_passed = bool(sight.winners) if sight.is_played_out else None
        yield ChallengeStanding("challenge", challenge.game + 1, challenge.scores, has_passed)
