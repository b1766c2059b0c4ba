"""The solo challenge: which game is on the table, and the scores so far."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import words
from boardgames_qt.views.ark_nova.zones.challenge import ChallengeStanding
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel
from boardgames_qt.views.table.layout import REST, columns, inset, rows
from boardgames_qt.views.table.sprite import Sprite

_HEIGHT = 92


class ChallengePanel(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._standing = self.bind(zones.challenge)

    def height(self) -> float:
        return _HEIGHT if self._standing else 0

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        standing = self._standing.only
        to_pass = self.tr.score_offset * BOARD.challenge_games
        tip = self.tr("ark_nova_table.challenge.rule", of=BOARD.challenge_games, n=to_pass)
        yield Sprite("challenge", Panel(PALETTE, standing.name(self.tr)), area, tip=tip)
        games, foot = rows(inset(area, 8, 28, 4), [REST, 20], 2)
        for number, spot in enumerate(columns(games, [REST] * BOARD.challenge_games, 4), 1):
            yield from self._game(standing, number, spot)
        said = standing.description(self.tr)
        colour = PALETTE.ink if standing.has_passed is None else PALETTE.accent
        yield words("challenge:sum", said, foot, 13, colour, bold=True)

    def _game(self, standing: ChallengeStanding, number: int, area: QRectF) -> Iterator[Sprite]:
        id_ = f"challenge:{number}"
        is_counted = number <= len(standing.scores)
        name, figure = rows(inset(area, 2), [14, REST])
        yield Sprite(id_, Plate(edge=PALETTE.accent if number == standing.game else ""), area, 1)
        yield words(f"{id_}:name", self.tr("ark_nova_table.challenge.nth", n=number), name, 11)
        score = self.tr.sum_of([standing.scores[number - 1]]) if is_counted else "–"
        yield words(f"{id_}:score", score, figure, 15, PALETTE.ink, bold=True)
