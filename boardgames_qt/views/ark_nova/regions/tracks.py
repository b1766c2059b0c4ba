"""The top of the table: appeal and conservation running toward each other, and the break."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.views.ark_nova.art.fittings import Plate
from boardgames_qt.views.ark_nova.art.icons import BonusTile, Icon, icon_tip
from boardgames_qt.views.ark_nova.art.score_lanes import ScoreLanes, scoring_area, span_of
from boardgames_qt.views.ark_nova.art.style import PALETTE
from boardgames_qt.views.ark_nova.regions.base import ArkNovaRegion, Context
from boardgames_qt.views.ark_nova.sprites import Z_PIECE, Z_PRINT, track_markers, words
from boardgames_qt.views.ark_nova.zones.boards import TrackPosition
from boardgames_qt.views.ark_nova.zones.table_zones import Zones
from boardgames_qt.views.table.arts import Panel, SeatName
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.sprite_ids import own


class ScoreTracks(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._positions = self.bind(zones.track_positions)
        self._tiles = self.bind(zones.milestones)
        self._seating = self.bind(zones.seating)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        yield Sprite("tracks", Panel(PALETTE), area)
        upper, foot = rows(inset(area, 8, 5, 2), [42, REST], 1)
        start, lanes, end = columns(upper, [22, REST, 22], 5)
        appeal, conservation = rows(lanes, [REST, REST], 2)
        yield Sprite(
            "tracks:lanes",
            ScoreLanes(),
            lanes,
            1,
            tip=self.tr("ark_nova_table.track.tip"),
            silent=True,
        )
        for name, side, lane in (("appeal", start, appeal), ("conservation", end, conservation)):
            spot = around(QPointF(side.center().x(), lane.center().y()), 24)
            yield Sprite(
                f"{name}_track", Icon(name), spot, Z_PRINT, tip=icon_tip(self.tr, name), silent=True
            )
        yield from self._gap(lanes)
        yield from self._markers(appeal, conservation)
        yield from self._milestones(QRectF(lanes.x(), foot.y(), lanes.width(), foot.height()))
        if self.tr.aids.live_score and not self._seating.only.is_over:
            yield from self._distances(foot.adjusted(0, 0, -250, 0))

    def _gap(self, lanes: QRectF) -> Iterator[Sprite]:
        front = self._positions[self._seating.only.seat]
        if front.score.total < 0:
            between = span_of(lanes, front.appeal + 0.5, front.appeal - front.score.total)
            line = around(between.center(), between.width(), 3)
            yield Sprite(
                "tracks:gap", Plate(self.tr.looks[front.seat].colour, radius=1.5), line, Z_PRINT
            )

    def _markers(self, appeal: QRectF, conservation: QRectF) -> Iterator[Sprite]:
        front = self._seating.only.seat
        spots = [span_of(appeal, p.appeal, p.appeal + 1).center() for p in self._positions]
        tips = [position.name(self.tr) for position in self._positions]
        yield from track_markers(self.tr, "appeal", spots, tips, front, 19)
        spots = [scoring_area(conservation, p.conservation).center() for p in self._positions]
        tips = [position.description(self.tr) for position in self._positions]
        yield from track_markers(self.tr, "conservation", spots, tips, front, 19)

    def _milestones(self, lane: QRectF) -> Iterator[Sprite]:
        track = BOARD.conservation
        choices: list[tuple[str, Art, str]] = [(n, Icon(n), "") for n in ("upgrade", "worker")]
        yield from self._signs(lane, track.upgrade_at, "upgrade", choices)
        for space in track.tiles_at:
            tiles: list[tuple[str, Art, str]] = [
                (tile.id, BonusTile(tile.bonus, self.edition), self.bonus_tip(tile.bonus))
                for tile in self._tiles
                if tile.space == space
            ]
            money = f"money:{space}", BonusTile(track.instead_of_tile, self.edition), ""
            yield from self._signs(lane, space, "tile", tiles or [money])
        yield from self._signs(lane, track.discard_final_at, "final", [("final", Icon("end"), "")])

    def _signs(
        self, lane: QRectF, space: int, key: str, signs: list[tuple[str, Art, str]]
    ) -> Iterator[Sprite]:
        rule = self.tr(f"ark_nova_table.track.milestone.{key}", n=space)
        for index, (name, art, tip) in enumerate(signs):
            offset = QPointF((index - (len(signs) - 1) / 2) * 22, 0)
            spot = around(scoring_area(lane, space).center() + offset, 21)
            yield Sprite(f"milestone:{name}", art, spot, Z_PRINT, tip=f"{rule}\n{tip}".strip())

    def _distances(self, line: QRectF) -> Iterator[Sprite]:
        spots = columns(line, [REST] * (2 if len(self._positions) == 1 else 4), 8)
        for position, spot in zip(self._positions, spots, strict=False):
            seat = position.seat
            gap, text = self._still_needed(position)
            lights = own(seat, "marker:appeal"), own(seat, "marker:conservation")
            art = SeatName(
                self.tr.looks[seat].faceless(), text, PALETTE.ink if gap else PALETTE.accent, 12
            )
            yield Sprite(own(seat, "distance"), art, spot, Z_PRINT, lights=lights)

    def _still_needed(self, position: TrackPosition) -> tuple[int, str]:
        """The points, and the words for them. In a challenge the earlier games count too."""
        if (summed := position.challenge_sum) is not None:
            key = "short" if summed < 0 else "enough"
            text = self.tr(f"ark_nova_table.challenge.{key}", seat=position.seat, n=abs(summed))
            return max(0, -summed), text
        gap = position.distance_to_end
        key = "met" if not gap else "short" if len(self._positions) == 1 else "distance"
        return gap, self.tr(f"ark_nova_table.track.{key}", seat=position.seat, n=gap)

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.tracks")


class BreakTrack(ArkNovaRegion):
    def __init__(self, context: Context, zones: Zones) -> None:
        super().__init__(context)
        self._clock = self.bind(zones.clock)

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        tr = self.tr
        clock = self._clock.only
        is_ending = clock.last_turns is not None and not clock.is_over
        panel = Panel(
            PALETTE, clock.name(tr), clock.description(tr), active=is_ending or clock.is_break
        )
        yield Sprite(
            "break_track", panel, area, tip=icon_tip(tr, "break"), click=self.showing("break")
        )

        lane, foot = rows(inset(area, 16, 28, 1), [24 if is_ending else 36, REST])
        centres = [
            QPointF(lane.x() + lane.width() * number / clock.steps, lane.center().y())
            for number in range(clock.steps + 1)
        ]
        passed = clock.steps - clock.left
        for number, centre in enumerate(centres[:-1]):
            dot = Plate("#30ffffff" if number < passed else "#c0e9f5df", radius=3.5)
            yield Sprite(f"break:{number}", dot, around(centre, 7), 1)
        goal = Plate(PALETTE.accent, radius=6.5)
        yield Sprite(f"break:{clock.steps}", goal, around(centres[-1], 13), 1)
        yield Sprite(
            "break:token", Icon("break"), around(centres[passed], 24), Z_PIECE, glides=True
        )
        if is_ending:
            line = inset(foot, -10, 0, 0)
            yield words("break:ending", clock.countdown(tr), line, 12, PALETTE.accent, bold=True)

    def heading(self) -> str:
        return self.tr("spoken.ark_nova.part.tracks")
