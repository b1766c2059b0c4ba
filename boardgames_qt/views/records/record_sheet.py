"""One person's like games: the figures, the score over time, the rivals and the parts."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.bindings.result_words import date_of
from boardgames_qt.models.core.faces import computer_face, own_bot_face
from boardgames_qt.models.core.language import Translator
from boardgames_qt.models.core.series import games_in, is_game
from boardgames_qt.models.core.setup import OWN_BOT
from boardgames_qt.models.people import Person
from boardgames_qt.models.records.ledger import Duel, Ledger, PartMeans, Record, Rival
from boardgames_qt.models.records.wording import (
    number,
    part_name,
    player_name,
    rounded,
    scored_parts,
)
from boardgames_qt.views.records.graphs import TREND_GAMES, CareerGraph, Dot, Fill
from boardgames_qt.views.records.showcase import AnyShowcase
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel
from boardgames_qt.views.table.face import FaceArt
from boardgames_qt.views.table.layout import REST, around, columns, fitted, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.theme import BAD, FRESH, GOOD, Palette

_MOST_RIVALS = 8
_MOST_POINTABLE = 100  # dots; more lie too close to point at one
_LINE = 36


class RecordSheet:
    def __init__(
        self, ledger: Ledger, record: Record, tr: Translator, palette: Palette, offset: int
    ) -> None:
        self._ledger = ledger
        self._record = record
        self._tr = tr
        self._palette = palette
        self._game_offset = offset
        self._offset = offset * games_in(record.part_means())

    def sprites(self, area: QRectF, showcase: AnyShowcase, level: str) -> Iterator[Sprite]:
        """The parts are set beside those of the computer at `level`, if it has played."""
        duels = list(self._ledger.duels(self._record).items())
        own = self._shown_parts(self._record.part_means())
        theirs = self._shown_parts(self._ledger.computer_means(self._record.terms).get(level, {}))
        lines = min(max(len(duels), len(scored_parts(own, theirs)), 3), _MOST_RIVALS)
        height = min(TITLE_HEIGHT + 14 + lines * _LINE, area.height() - 226)
        top, bottom = rows(inset(area, 1), [REST, height], 10)
        figures, graph = columns(top, [300, REST], 10)
        yield from self._figures(figures)
        yield from self._over_time(graph)
        if self._record.terms.seats > 1:
            rivals, bottom = columns(bottom, [430, REST], 10)
            yield from self._rivals(rivals, duels)
        yield from self._parts(bottom, showcase, own, level, theirs)

    def _shown(self, total: float | None, decimals: int = 0) -> str:
        return number(None if total is None else total + self._offset, decimals)

    def _shown_parts(self, means: PartMeans) -> PartMeans:
        games = {part: mean + self._game_offset for part, mean in means.items() if is_game(part)}
        return means | games

    def _faint(self, id_: str, text: str, area: QRectF) -> Sprite:
        return Sprite(id_, Label(text, 14, self._palette.faint_ink, wrap=True), area, tip=text)

    def _panel(self, key: str, area: QRectF, note: str) -> Sprite:
        return Sprite(key, Panel(self._palette, self._tr(f"records.{key}.title"), note), area, -1)

    def _figures(self, area: QRectF) -> Iterator[Sprite]:
        tr, palette, figures = self._tr, self._palette, self._record.figures()
        yield Sprite("figures", Panel(palette), area, -1)
        counts = {"aided": figures.aided, "unscored": figures.unscored}
        remarks = [tr(f"records.{key}", count=count) for key, count in counts.items() if count]
        upper, lower, *lines = rows(inset(area, 10), [REST, REST, *[18] * len(remarks)])
        shown = {
            "games": str(figures.games),
            "wins": str(figures.wins),
            "best": self._shown(figures.best),
            "mean": self._shown(figures.mean, 1),
        }
        tiles = [*columns(upper, [REST] * 2), *columns(lower, [REST] * 2)]
        for (key, figure), tile in zip(shown.items(), tiles, strict=True):
            value, caption = rows(around(tile.center(), tile.width(), 66), [46, REST])
            name = tr(f"records.figure.{key}")
            if key == "wins":
                name += " · " + tr(
                    "records.share", percent=number(100 * figures.wins / figures.games)
                )
            ink = palette.accent if key == "best" else palette.ink
            yield Sprite(key, Label(figure, 36, ink, bold=True), value, tip=f"{name}: {figure}")
            yield Sprite(f"{key}:name", Label(name, 14, palette.faint_ink), caption)
        for index, (remark, line) in enumerate(zip(remarks, lines, strict=True)):
            yield Sprite(f"remark:{index}", Label(remark, 13, palette.faint_ink), line, tip=remark)

    def _over_time(self, area: QRectF) -> Iterator[Sprite]:
        tr, palette, games = self._tr, self._palette, self._record.scored()
        yield self._panel("over_time", area, tr("records.over_time.note", count=TREND_GAMES))
        box, dates = rows(inset(area, 10, TITLE_HEIGHT + 14, 4), [REST, 18], 6)
        if not games:
            yield self._faint("graph", tr("records.over_time.none"), box)
            return
        dots = (Dot(g.finisher.total + self._offset, g.has_won, g.result.was_aided) for g in games)
        graph = CareerGraph(tuple(dots), palette)
        yield Sprite("graph", graph, box)
        first, last = date_of(games[0].result, tr), date_of(games[-1].result, tr)
        dates = dates.adjusted(30, 0, -8, 0)
        if len(games) > 1:
            yield Sprite("first", Label(first, 12, palette.faint_ink, "left"), dates)
        yield Sprite(
            "last",
            Label(last, 12, palette.faint_ink, "right" if len(games) > 1 else "centre"),
            dates,
        )
        axes = graph.axes(box)
        for position, game in enumerate(games if len(games) <= _MOST_POINTABLE else ()):
            spot = around(axes.point(position, graph.dots[position].total), 14)
            total = self._shown(game.finisher.total)
            tip = tr("records.over_time.point", date=date_of(game.result, tr), total=total)
            yield Sprite(f"game:{position}", Art(), spot, tip=tip)

    def _rivals(self, area: QRectF, duels: list[tuple[Rival, Duel]]) -> Iterator[Sprite]:
        tr = self._tr
        yield self._panel("against", area, tr("records.against.note") if duels else "")
        body = inset(area, 10, TITLE_HEIGHT + 6, 8)
        if not duels:
            yield self._faint("against:none", tr("records.against.none"), body)
        listed = duels if len(duels) <= _MOST_RIVALS else duels[: _MOST_RIVALS - 1]
        lines = _lines_in(body, min(len(duels), _MOST_RIVALS))
        for index, ((rival, duel), line) in enumerate(zip(listed, lines, strict=False)):
            yield from self._duel(f"against:{index}", rival, duel, line)
        if further := duels[len(listed) :]:
            more = self._faint(
                "against:more", tr("records.against.further", count=len(further)), lines[-1]
            )
            more.tip = "\n".join(self._duel_words(*entry) for entry in further)
            yield more

    def _duel_score(self, duel: Duel) -> str:
        return self._tr(
            "records.against.score", ahead=duel.ahead, tied=duel.tied, behind=duel.behind
        )

    def _duel_words(self, rival: Rival, duel: Duel) -> str:
        return f"{player_name(self._tr, rival)}: {self._duel_score(duel)}"

    def _duel(self, id_: str, rival: Rival, duel: Duel, line: QRectF) -> Iterator[Sprite]:
        ink = self._palette.ink
        face, name, bar, score = columns(line, [28, 150, REST, 112], 6)
        yield Sprite(f"{id_}:face", _face_of(rival), fitted(inset(face, 0, 2, 2)))
        words = Label(player_name(self._tr, rival), 15, ink, "left")
        yield Sprite(f"{id_}:name", words, name, tip=self._duel_words(rival, duel))
        yield Sprite(id_, Label(self._duel_score(duel), 15, ink, "right", bold=True), score)
        corner = QPointF(bar.x(), bar.center().y() - 4)
        for count, colour in (
            (duel.ahead, GOOD),
            (duel.tied, self._palette.faint_ink),
            (duel.behind, BAD),
        ):
            width = bar.width() * count / duel.games
            if count:
                yield Sprite(
                    f"{id_}:{colour}", Fill(colour), QRectF(corner.x(), corner.y(), width, 8)
                )
            corner += QPointF(width, 0)

    def _parts(
        self, area: QRectF, showcase: AnyShowcase, own: PartMeans, level: str, theirs: PartMeans
    ) -> Iterator[Sprite]:
        tr, palette, record = self._tr, self._palette, self._record
        parts = scored_parts(own, theirs)
        invites = parts and not theirs and record.terms.seats > 1
        yield self._panel("parts", area, tr("records.parts.no_computer") if invites else "")
        body = inset(area, 10, TITLE_HEIGHT + 6, 8)
        if not parts:
            yield self._faint("parts:none", tr("records.parts.none"), body)
            return
        if theirs:
            yield from self._legend(
                QRectF(area.x() + 200, area.y() + 4, area.width() - 210, 22), level
            )
        longest = max(abs(means.get(part, 0)) for means in (own, theirs) for part in parts)
        for part, line in zip(parts, _lines_in(body, len(parts)), strict=True):
            icon, name, rest = columns(line, [26, 124, REST], 8)
            yield Sprite(
                f"part:{part}:icon", showcase.part_icon(part), fitted(inset(icon, 0, 3, 3))
            )
            words = part_name(tr, record.terms.game, part)
            means = [means[part] for means in (own, theirs) if part in means]
            tip = f"{words}: {' / '.join(number(mean, 1) for mean in means)}"
            yield Sprite(f"part:{part}:name", Label(words, 15, palette.ink, "left"), name, tip=tip)
            yield from self._bars(
                f"part:{part}", means, longest, rest, part in showcase.subtracted_parts
            )

    def _legend(self, line: QRectF, level: str) -> Iterator[Sprite]:
        players: dict[Rival, str] = {self._record.person: self._palette.accent, level: FRESH}
        for (player, colour), spot in zip(
            players.items(), columns(line, [REST] * 2, 8), strict=True
        ):
            swatch, name = columns(spot, [18, REST], 6)
            yield Sprite(f"legend:{colour}", Fill(colour), around(swatch.center(), 18, 8))
            yield Sprite(
                f"legend:{colour}:name",
                Label(player_name(self._tr, player), 13, colour, "left"),
                name,
            )

    def _bars(
        self, id_: str, means: list[float], longest: float, area: QRectF, is_less_better: bool
    ) -> Iterator[Sprite]:
        """The person's mean, then the computer's if there is one, and how far apart they are."""
        bars, *figures, gap = columns(area, [REST, 44, 44, 52], 4)
        lanes = rows(around(bars.center(), bars.width(), 19), [REST] * len(means), 3)
        colours = (self._palette.accent, FRESH)
        for index, (mean, lane) in enumerate(zip(means, lanes, strict=True)):
            lane.setWidth(max(lane.width() * abs(mean) / longest, 2))
            yield Sprite(f"{id_}:bar:{index}", Fill(colours[index]), lane)
            figure = Label(number(mean, 1), 14, colours[index], "right")
            yield Sprite(f"{id_}:{index}", figure, figures[index])
        shown = [rounded(mean, 1) for mean in means]  # so that the three figures agree
        if len(means) > 1 and (lead := rounded(shown[0] - shown[1], 1)):
            ink = GOOD if (lead < 0) == is_less_better else BAD
            text = f"+{number(lead, 1)}" if lead > 0 else number(lead, 1)
            yield Sprite(f"{id_}:lead", Label(text, 14, ink, "right", bold=True), gap)


def _lines_in(area: QRectF, count: int) -> list[QRectF]:
    return rows(area, [min(_LINE, area.height() / max(count, 1))] * count)


def _face_of(rival: Rival) -> FaceArt:
    if isinstance(rival, Person):
        return FaceArt(rival.face)
    return FaceArt(own_bot_face() if rival == OWN_BOT else computer_face(rival))
