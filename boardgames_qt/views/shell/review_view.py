"""A played game on its table, over a graph of the scores and the turns that cost most."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent

from boardgames_qt.bindings.review import ReviewSession
from boardgames_qt.bots.advice import numbered
from boardgames_qt.bots.review import MOST_FINDINGS, Finding
from boardgames_qt.views.records.graphs import Fill, RaceGraph, plot_in
from boardgames_qt.views.registry import showcase_for, table_for
from boardgames_qt.views.shell.comparison_sheet import ComparisonSheet
from boardgames_qt.views.table.arts import TITLE_HEIGHT, ButtonFace, Label, Panel, SeatName
from boardgames_qt.views.table.bar import Bar
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.layout import REST, around, columns, grid, inset, rows
from boardgames_qt.views.table.note import Note
from boardgames_qt.views.table.speech import said
from boardgames_qt.views.table.sprite import Art, Sprite
from boardgames_qt.views.table.table_view import TableView
from boardgames_qt.views.table.theme import ADVICE


class ReviewView(TableView):
    comments_on_moves = False
    foot_height = 160
    stages_the_end = False
    play_on_requested = Signal(int)  # from this many moves
    back_requested = Signal()

    def __init__(self, session: ReviewSession[Any]) -> None:
        super().__init__(table_for(session))
        self.session = session
        session.setParent(self)
        shown = session.shown_totals()
        self._graph = RaceGraph(shown, tuple(session.narrator.looks), self.table.palette.faint_ink)
        self._chosen: Finding | None = None
        self._is_comparing = False
        session.progressed.connect(self.show_extras)

    def bar(self) -> Bar:
        session, tr, at = self.session, self.table.tr_, self.session.position
        seat, starts = session.deciding_seat, session.turn_starts
        buttons = [
            Button("again", tr("advice.review.same_deal"), partial(self.play_on_requested.emit, 0))
        ]
        if seat is not None:
            play_on = partial(self.play_on_requested.emit, at)
            buttons.insert(0, Button("play_on", tr("advice.review.play_on"), play_on))
        jumps = {
            "earlier_turn": max((start for start in starts if start < at), default=0),
            "earlier": max(at - 1, 0),
            "later": min(at + 1, len(session.moves)),
            "later_turn": min(
                (start for start in starts if start > at), default=len(session.moves)
            ),
        }
        tools = [
            self.tool(name, partial(session.go_to, to), to != at) for name, to in jumps.items()
        ]
        tools += [
            self.tool("log", self.log.toggle_drawer),
            self.tool("close", self.back_requested.emit),
        ]
        return Bar(self._prompt(), buttons, tools, (tr.looks[session.seat], tr.names[session.seat]))

    def _prompt(self) -> str:
        session, seat = self.session, self.session.deciding_seat
        if seat is None or session.position == len(session.moves):
            return self.table.tr_("advice.review.last_position")
        turn = session.match.state.turns[seat] + 1
        count = max(session.turn_counts[seat], turn)
        return self.table.tr_("advice.review.position", seat=seat, turn=turn, count=count)

    def escape(self) -> None:
        if self._is_comparing and self._finding_in_view():
            self._compare(False)
            return
        shown = [sprite.id for sprite in self.pointer.picker.sprites]
        super().escape()
        self._choose(None)
        if shown == [
            sprite.id for sprite in self.pointer.picker.sprites
        ]:  # nothing was left to close
            self.back_requested.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.stop_analysing()

    def take_key(self, event: QKeyEvent) -> bool:
        key, session = event.key(), self.session
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            by_turn = "_turn" if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else ""
            self.use_tool(("earlier" if key == Qt.Key.Key_Left else "later") + by_turn)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            session.go_to(0 if key == Qt.Key.Key_Home else len(session.moves))
        else:
            return super().take_key(event)
        return True

    def extras(self) -> dict[str, list[Sprite]]:
        area = self._area()
        foot = QRectF(area.x(), area.bottom() + 8, area.width(), self.foot_height - 8)
        graph, findings, verdict = columns(foot, [REST, 330, foot.width() * 0.28], 8)
        panels = [*self._scores(graph), *self._findings(findings), *self._verdict(verdict)]
        return {**super().extras(), "review": panels, "comparison": self._comparison(area)}

    def _finding_in_view(self) -> Finding | None:
        found, session = self._chosen, self.session
        is_in_view = found and (found.step, found.seat) == (session.position, session.seat)
        return found if is_in_view else None

    def _comparison(self, area: QRectF) -> list[Sprite]:
        found = self._finding_in_view()
        if found is None or not self._is_comparing:
            return []
        showcase = showcase_for(self.session.setup.game)
        sheet = ComparisonSheet(self.table, showcase, self._sprites, found)
        return list(sheet.sprites(area, partial(self._compare, False)))

    def note(self) -> Note | None:
        found, tr = self._finding_in_view(), self.table.tr_
        if found is None or self._is_comparing:
            return None
        title = tr("advice.review.loss", turn=found.turn, loss=found.loss)
        steps = map(tr.phrase, numbered(found.lines[1].words))
        text = "\n".join([tr("advice.review.better"), *steps])
        compare = Button("compare", tr("advice.review.compare"), partial(self._compare, True))
        close = partial(self._choose, None)
        pieces = [move.piece for move in found.better_moves if move.piece]
        return Note(title, text, [compare], pieces, found.better_moves, close)

    def _choose(self, finding: Finding | None) -> None:
        self._chosen = finding
        if finding is not None:
            self.session.go_to(finding.step, finding.seat)
        self._compare(finding is not None)

    def _compare(self, is_comparing: bool) -> None:
        self._is_comparing = is_comparing
        self.show_extras()

    def _verdict(self, area: QRectF) -> Iterator[Sprite]:
        session, palette, tr = self.session, self.table.palette, self.table.tr_
        yield Sprite("review:verdict", Panel(palette, tr("advice.verdict.title")), area)
        if sentences := session.verdict():
            words = Label(" ".join(map(tr.phrase, sentences)), 15, palette.ink, "left", wrap=True)
        else:
            key = "advice.verdict.to_come" if session.seats_reviewed else "advice.review.secret"
            words = Label(tr(key), 14, palette.faint_ink, wrap=True)
        yield Sprite("review:verdict:text", words, inset(area, 10, TITLE_HEIGHT + 2, 6), 1)

    def _scores(self, area: QRectF) -> Iterator[Sprite]:
        session, palette, tr = self.session, self.table.palette, self.table.tr_
        title = tr(f"advice.review.{'projection' if session.are_totals_projected else 'scores'}")
        yield Sprite("review:scores", Panel(palette, title), area)
        legend, box = columns(inset(area, 10, TITLE_HEIGHT + 8, 12), [150, REST], 6)
        yield Sprite("review:graph", self._graph, box, 1, silent=True)
        for seat, line in enumerate(rows(inset(legend, 0, -6, -6), [REST] * len(tr.names))):
            name = SeatName(
                tr.looks[seat], tr.names[seat], palette.ink, 14, bold=seat == session.seat
            )
            show = partial(session.go_to, session.position, seat)
            spot, figure = columns(around(line.center(), line.width(), 20), [REST, 34])
            yield Sprite(
                f"review:seat:{seat}",
                name,
                spot,
                1,
                tip=tr("advice.review.sit_as", seat=seat),
                click=show,
                row=said(
                    "spoken.rival_score", seat=seat, n=self._graph.totals[session.position][seat]
                ),
            )
            total = Label(str(self._graph.totals[session.position][seat]), 14, palette.ink, "right")
            yield Sprite(f"review:total:{seat}", total, figure, 1, silent=True)
        plot = plot_in(box)

        def span(start: float, end: float) -> QRectF:
            step = plot.width() / max(len(session.moves), 1)
            return QRectF(plot.x() + start * step, plot.y(), (end - start) * step, plot.height())

        ends = [*session.turn_starts[1:], len(session.moves) + 1]
        for number, (start, end) in enumerate(zip(session.turn_starts, ends, strict=True), 1):
            yield Sprite(
                f"review:at:{start}",
                Art(),
                span(start, end),
                2,
                click=partial(session.go_to, start),
                row=said("spoken.review_turn", number=number),
            )
        for finding in session.findings:
            dot = around(span(finding.step, finding.step).bottomLeft(), 8)
            yield Sprite(f"review:dot:{finding.step}", Fill(ADVICE), dot, 2)
        cursor = span(session.position, session.position).adjusted(-1, -4, 1, 4)
        yield Sprite("review:cursor", Fill(palette.ink), cursor, 3)

    def _findings(self, area: QRectF) -> Iterator[Sprite]:
        session, palette, tr = self.session, self.table.palette, self.table.tr_
        yield Sprite("review:findings", Panel(palette, tr("advice.review.title")), area)
        progress = session.review.progress
        if progress < 1:
            name = "stop" if session.is_analysing else "resume"
            face = ButtonFace(palette, tr(f"advice.review.{name}"))
            head = QRectF(area.center().x(), area.y() + 4, area.width() / 2 - 8, TITLE_HEIGHT - 3)
            track, spot = columns(head, [REST, face.width()], 10)
            track = around(track.center(), track.width(), 6)
            yield Sprite("review:track", Fill("#30ffffff"), track, 1)
            filled = track.adjusted(0, 0, -(track.width() - 6) * (1 - progress), 0)
            yield Sprite("review:progress", Fill(ADVICE), filled, 2)
            action = session.stop_analysing if session.is_analysing else session.analyse
            yield Sprite(f"review:{name}", face, spot, 1, click=action)
        body = inset(area, 8, TITLE_HEIGHT + 4, 6)
        if not session.findings:
            key = "nothing" if progress == 1 else "working" if session.is_analysing else "stopped"
            key = key if session.seats_reviewed else "not_yet"
            words = Label(tr(f"advice.review.{key}"), 14, palette.faint_ink, wrap=True)
            yield Sprite("review:empty", words, body, 1)
        lines = zip(session.findings, grid(body, 1, MOST_FINDINGS), strict=False)
        for number, (found, line) in enumerate(lines):
            text = tr("advice.review.turn", seat=found.seat, turn=found.turn, loss=found.loss)
            look = self.table.tr_.looks[found.seat].faceless()
            label = SeatName(look, text, ADVICE if found == self._chosen else palette.ink, 14)
            yield Sprite(
                f"review:finding:{number}", label, line, 1, click=partial(self._choose, found)
            )
