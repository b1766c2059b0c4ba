"""A finished game on one sheet, for the screen and for a picture."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from boardgames_qt.bindings.result_words import date_of, marks_of
from boardgames_qt.bindings.sight import SeenHistory, Sight
from boardgames_qt.models.core.language import signed
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.series import games_begun, games_in, is_game, shown_standings
from boardgames_qt.models.records.ledger import Ledger
from boardgames_qt.models.records.result import Result
from boardgames_qt.models.records.roll import Roll
from boardgames_qt.models.records.terms import Terms
from boardgames_qt.models.records.wording import number
from boardgames_qt.views.records.graphs import RaceGraph
from boardgames_qt.views.records.seat_card import ScoreLine, SeatCard, Standing
from boardgames_qt.views.records.showcase import AnyShowcase, final_sight
from boardgames_qt.views.table.arts import TITLE_HEIGHT, Label, Panel, SeatSymbol
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.table import AnyTable
from boardgames_qt.views.table.text import text_width

SIZE = QSizeF(1340, 644)
BEST_SHOWN = 5
_HEADLINE_SIZE = 36
_SHRUNK_HEADLINE_SIZE = 30
_LONG_HEADLINE_SIZE = 20  # in two lines


class SoloBest(NamedTuple):
    result: Result
    rating: str


class EndingSheet:
    def __init__(
        self, table: AnyTable, showcase: AnyShowcase, result: Result, roll: Roll, ledger: Ledger
    ) -> None:
        session = table.session
        self._table = table
        self._match = match = session.match
        self._showcase = showcase
        self._palette = showcase.cloth.palette
        self._result = result
        self._looks = tuple(session.narrator.looks)
        self._ledger = ledger
        self._final = final_sight(match.state, SeenHistory().of(match.steps, None))
        self._offset = session.narrator.score_offset
        self._games = games_in(result.finishers[0].parts)
        self._tr = Narrator(
            session.narrator.language, match.rules, roll.names(result), self._offset
        )

    def sprites(self, area: QRectF, solo_bests: Sequence[SoloBest] = ()) -> Iterator[Sprite]:
        title, cards, foot = rows(inset(area, 2), [52, REST, 138], 8)
        yield from self._title(title)
        if len(self._result.finishers) == 1:
            cards, bests = columns(cards, [REST, 420 if self._games == 1 else 330], 8)
            yield from self._solo_bests(bests, solo_bests)
        standings = [self._standing(seat) for seat in self._result.ranking()]
        spots = columns(cards, [REST] * len(standings), 8)
        for standing, spot in zip(standings, spots, strict=True):
            yield from SeatCard(standing, standings, self._palette).sprites(spot)
        graph, figures = columns(foot, [REST, 250 + 50 * len(standings)], 8)
        yield from self._graph(graph)
        yield from self._figures(figures)

    def headline(self) -> str:
        tr = self._tr
        finishers = self._result.finishers
        winners = [seat for seat, finisher in enumerate(finishers) if finisher.has_won]
        is_rated = len(finishers) == 1 and not self._result.is_cut_short
        if is_rated and (rating := self._table.solo_rating(self._match.state)):
            return rating
        if not winners:
            return tr("shell.results.nobody")
        if len(finishers) == 1:
            return tr("shell.results.solo")
        return tr(f"shell.results.{'shared' if len(winners) > 1 else 'winner'}", seats=winners)

    def _title(self, area: QRectF) -> Iterator[Sprite]:
        tr, palette, result = self._tr, self._palette, self._result
        left, middle, right = columns(area, [REST, 520, REST], 10)
        said = self.headline()
        is_long = text_width(said, _SHRUNK_HEADLINE_SIZE, True, True) > middle.width()
        size = _LONG_HEADLINE_SIZE if is_long else _HEADLINE_SIZE
        headline = Label(said, size, palette.accent, bold=True, wrap=is_long, serif=True)
        yield Sprite("headline", headline, middle, tip=headline.text)
        game, terms = rows(left, [23, REST])
        name = Label(tr(f"core.game.{result.game}"), 19, palette.ink, "left", True, serif=True)
        yield Sprite("game", name, game)
        facts = " · ".join([date_of(result, tr), Terms.of(result).words(tr), *marks_of(result, tr)])
        words = Label(facts, 13, palette.faint_ink, "left", wrap=True)
        yield Sprite("facts", words, terms, tip=facts)
        notes = "" if result.is_cut_short else " ".join(self._table.result_notes())
        words = Label(notes, 13, palette.faint_ink, "right", wrap=True)
        yield Sprite("notes", words, right, tip=notes)

    def _shown(self, total: int) -> str:
        return number(total + self._offset * self._games)

    def _standing(self, seat: int) -> Standing:
        tr, result = self._tr, self._result
        finisher = result.finishers[seat]
        rank = result.ranks()[seat]
        total = self._shown(finisher.total)
        beaten = self._ledger.beaten_best(result, seat)
        if beaten is not None:
            remark = tr("ending.personal_best", total=self._shown(beaten))
        else:
            leaving = result.how_left(seat)
            remark = tr(f"records.tag.{leaving}") if leaving else ""
        scorings = self._showcase.scorings(self._match.state, seat, tr)
        return Standing(
            self._looks[seat],
            rank if len(result.finishers) > 1 else None,
            finisher.has_won,
            tr.names[seat],
            total,
            summary=tr("ending.place", rank=rank, name=tr.names[seat], total=total),
            remark=remark,
            is_praise=beaten is not None,
            board=partial(self._boards, seat),
            lines=list(self._lines(seat, list(scorings.values()))),
            scorings={name: number(sum(paid.values())) for name, paid in scorings.items()},
        )

    def _ends_of_games(self) -> list[Sight[Any]]:
        """Of a series whose moves no longer replay, only the last is known."""
        match = self._match
        if self._games == 1 or not match.is_replayable:
            return [self._final]
        states = match.states()
        last_steps = {games_begun(match.rules, state): step for step, state in enumerate(states)}
        return [final_sight(states[n], self._final.history[:n]) for n in last_steps.values()]

    def _boards(self, seat: int, area: QRectF) -> Iterator[Sprite]:
        finals = self._ends_of_games()
        if len(finals) == 1:
            yield from self._showcase.board(self._final, seat, area)
            return
        parts = self._result.finishers[seat].parts
        spots = columns(area, [REST] * len(finals), 6)
        for part, final, spot in zip(parts, finals, spots, strict=False):
            board, caption = rows(around(spot.center(), spot.width()), [REST, 24])
            name = Label(self._tr.part(part), 15, self._palette.ink)
            yield Sprite(f"{part}:name", name, caption)
            for sprite in self._showcase.board(final, seat, board):
                sprite.id = f"{part}:{sprite.id}"
                yield sprite

    def _lines(self, seat: int, scorings: list[dict[str, int]]) -> Iterator[ScoreLine]:
        showcase = self._showcase
        for part, points in self._result.finishers[seat].parts.items():
            if name := self._table.part_name(part):
                shown = points + self._offset if is_game(part) else points
                yield ScoreLine(
                    showcase.part_icon(part),
                    name,
                    number(-shown if part in showcase.subtracted_parts else shown),
                    tuple(number(paid[part]) for paid in scorings),
                    tuple(showcase.details(self._match.state, seat, part, self._tr)),
                )
        if self._offset and not any(map(is_game, self._result.finishers[seat].parts)):
            yield ScoreLine(Art(), self._tr("core.score_offset"), signed(self._offset))

    def _totals_by_turn(self) -> tuple[tuple[int, ...], ...]:
        first, *_ = states = self._match.states()
        turned = [after for before, after in pairwise(states[:-1]) if after.turns != before.turns]
        rules, offset = self._match.rules, self._offset
        last = tuple(one.total + offset * self._games for one in self._result.finishers)
        return (*(shown_standings(rules, state, offset) for state in (first, *turned)), last)

    def _graph(self, area: QRectF) -> Iterator[Sprite]:
        tr, palette = self._tr, self._palette
        yield Sprite("graph:panel", Panel(palette, tr("ending.graph")), area, -1)
        box = inset(area, 10, TITLE_HEIGHT + 10, 14)
        if self._match.is_replayable:
            yield Sprite(
                "graph", RaceGraph(self._totals_by_turn(), self._looks, palette.faint_ink), box
            )
        else:
            yield Sprite("graph", Label(tr("ending.no_graph"), 14, palette.faint_ink), box)

    def _figures_of(self, seat: int) -> dict[str, int]:
        tr, game = self._tr, self._result.game
        own = self._showcase.figures(self._final, seat)
        named = {tr(f"{game}_ending.figure.{key}"): figure for key, figure in own.items()}
        return {tr("ending.turns"): self._match.state.turns[seat], **named}

    def _figures(self, area: QRectF) -> Iterator[Sprite]:
        tr, palette = self._tr, self._palette
        yield Sprite("figures", Panel(palette, tr("ending.figures")), area, -1)
        by_seat = {seat: self._figures_of(seat) for seat in self._result.ranking()}
        head, *lines = rows(inset(area, 10, 4, 6), [TITLE_HEIGHT - 2, *[REST] * len(by_seat[0])])
        widths = [REST, *[50] * len(by_seat)]
        for seat, cell in zip(by_seat, columns(head, widths)[1:], strict=True):
            yield Sprite(
                f"figures:{seat}",
                SeatSymbol(self._looks[seat].faceless()),
                around(cell.center(), 17),
            )
        for name, line in zip(by_seat[0], lines, strict=True):
            title, *cells = columns(line, widths)
            said = ", ".join(f"{tr.names[seat]} {own[name]}" for seat, own in by_seat.items())
            words = Label(name, 14, palette.faint_ink, "left")
            yield Sprite(f"figure:{name}", words, title, tip=f"{name}: {said}")
            for (seat, own), cell in zip(by_seat.items(), cells, strict=True):
                yield Sprite(f"figure:{name}:{seat}", Label(str(own[name]), 14, palette.ink), cell)

    def _solo_bests(self, area: QRectF, bests: Sequence[SoloBest]) -> Iterator[Sprite]:
        tr, palette = self._tr, self._palette
        yield Sprite("bests", Panel(palette, tr("shell.results.best")), area, -1)
        note, *lines = rows(inset(area, 10, TITLE_HEIGHT, 10), [28, *[44] * BEST_SHOWN])
        words = Label(tr("shell.results.best_note"), 13, palette.faint_ink, "left")
        yield Sprite("bests:note", words, note)
        for place, ((result, rating), line) in enumerate(zip(bests, lines, strict=False)):
            is_this_one = result.file == self._result.file
            ink = palette.accent if is_this_one else palette.ink
            when = tr("shell.results.this_game") if is_this_one else date_of(result, tr)
            total = self._shown(result.finishers[0].total)
            left, middle, right = columns(line, [REST, 120, 60])
            id_ = f"best:{place}"
            yield Sprite(f"{id_}:date", Label(when, 16, ink, "left"), left, tip=f"{when}: {total}")
            yield Sprite(f"{id_}:rating", Label(rating, 14, palette.faint_ink, "right"), middle)
            yield Sprite(id_, Label(total, 20, ink, "right", bold=True), right)
