"""Harmonies' table: its three parts, the sheet of an opponent, and what the prompt bar says."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from boardgames_qt.bindings.session import Session
from boardgames_qt.models.core.values import Values
from boardgames_qt.models.harmonies import queries
from boardgames_qt.models.harmonies.components import BOX
from boardgames_qt.models.harmonies.decisions import END
from boardgames_qt.models.harmonies.kinds import Event, Move, Refusal
from boardgames_qt.models.harmonies.state import State
from boardgames_qt.views.harmonies import art, hints, pictures
from boardgames_qt.views.harmonies.art import PALETTE
from boardgames_qt.views.harmonies.landscape import Landscape
from boardgames_qt.views.harmonies.market_side import MarketSide
from boardgames_qt.views.harmonies.notes import Note
from boardgames_qt.views.harmonies.player_area import PlayerArea
from boardgames_qt.views.harmonies.rivals_side import RivalsSide
from boardgames_qt.views.harmonies.zones import Zones
from boardgames_qt.views.table.arts import Cloth
from boardgames_qt.views.table.carry import Objection
from boardgames_qt.views.table.desk import Button
from boardgames_qt.views.table.layout import REST, around, columns, inset, rows
from boardgames_qt.views.table.sprite import Z_PANEL, Sprite
from boardgames_qt.views.table.table import Table


class HarmoniesTable(Table[State]):
    palette = PALETTE
    cloth = Cloth(PALETTE, "harmonies/motif.svg", 120)

    # Laid out anew by each `arrange`.
    home: PlayerArea
    in_sight: PlayerArea  # `home`, or the opponent's sheet that covers it
    market: MarketSide
    rivals: RivalsSide

    def __init__(self, session: Session[State]) -> None:
        super().__init__(session)
        self.models = Zones(self)
        self.is_solo = len(session.setup.seats) == 1
        has_spirits = session.setup.options["spirits"] == "true"
        self.parts = [part for part in hints.PART_SYMBOLS if has_spirits or part != "spirit"]
        self.shows_marks = True
        self._enlarged: int | None = None
        self._held_back: Move | None = None  # it would end the last turn with a cube unplaced

    def arrange(self, area: QRectF) -> Iterator[Sprite]:
        wider, taller = max(area.width() - 1350, 0), max(area.height() - 656, 0)
        main, right = columns(area, [REST, 300 + wider * 0.4], 8)
        top, bottom = rows(main, [196 + min(taller * 0.2, 24), REST], 8)
        self.home = PlayerArea(self, self.session.seat, bottom)
        self.in_sight, sheet = self.home, bottom
        if self._enlarged is not None:
            inner = inset(sheet, 10, 40)
            self.in_sight = PlayerArea(self, self._enlarged, inner, Z_PANEL + 1, "sheet:")
        self.market, self.rivals = MarketSide(self, top), RivalsSide(self, right)
        yield from self.market.sprites()
        yield from self.home.sprites()
        yield from self.rivals.sprites()
        if self._held_back is not None:
            yield from self._warning()
        if self._enlarged is not None:
            title = self.tr_("harmonies_table.board_of", seat=self._enlarged)
            yield from self.sheet("sheet", sheet, Z_PANEL, title, self.escape)
            yield from self.in_sight.sprites()

    def _warning(self) -> Iterator[Sprite]:
        waiting = queries.cube_habitats(self.session.view, self.session.seat)
        notes = []
        for card, (habitat, *_) in waiting.items():
            text = self.tr_("harmonies_table.warning.card", card=card, cell=habitat.cube_cell)
            notes.append(Note(pictures.animal(card), text, art.LOSS))
            yield hints.habitat_outline(self.home.board, habitat, hints.HABITAT)
        cells = [habitats[0].cube_cell for habitats in waiting.values()]
        for sprite in hints.slip(self.home.board, notes, cells):
            sprite.id, sprite.z = "warning", Z_PANEL - 1
            yield sprite

    def ghosts_of(self, moves: Sequence[Move], sprites: Sequence[Sprite]) -> Iterator[Sprite]:
        return hints.advice_sprites(self.home.board, moves)

    def log_area(self) -> QRectF:
        return self.rivals.log_rect

    def follow(self, events: list[Event]) -> None:
        self._held_back = None
        if self._enlarged == self.session.seat:
            self._enlarged = None

    def enlarge(self, seat: int) -> None:
        self._enlarged = None if seat == self._enlarged else seat
        self.redraw()

    def put_sheet_away(self) -> None:
        if self._enlarged is not None:
            self.escape()

    def toggle_marks(self) -> None:
        self.shows_marks = not self.shows_marks
        self.redraw()

    def escape(self) -> None:
        if self._enlarged is not None:
            self._enlarged = None
        else:
            self._held_back = None
        self.redraw()

    def objection(self, refusal: Refusal) -> Objection:
        board = self.home.board
        marks = tuple(board.cell_id(m) if m in board.cells else m for m in refusal.marks)
        return Objection(self.tr_.refusal(refusal), marks)

    @property
    def may_take_card(self) -> bool:
        decision = self.session.decision
        return decision is not None and any(move.kind == "card" for move in decision.moves)

    def end_turn(self, move: Move) -> None:
        if queries.cubes_left_behind(self.session.view):
            self._held_back = move
            self.redraw()
        else:
            self.submit(move)

    def prompt(self) -> str:
        if self._held_back is not None:
            return self.tr_("harmonies_table.warning.prompt")
        return super().prompt()

    def buttons(self) -> list[Button]:
        def button(name: str, action: Callable[[], object], primary: bool) -> Button:
            return Button(name, self.tr_(f"harmonies_table.button.{name}"), action, primary)

        if self._held_back is not None:
            # Enter goes back, so that pressing it twice cannot skip the warning.
            end = partial(self.submit, self._held_back)
            return [button("go_back", self.escape, True), button("end_anyway", end, False)]
        may_end = self.session.check(END) is None
        return [button("end_turn", partial(self.end_turn, END), True)] if may_end else []

    def part_rule(self, board: Landscape, part: str) -> str:
        """How a part is scored, with the figures of the components."""
        table, kind, tr = BOX.scoring, board.part_name(part), self.tr_
        if part == "spirit" and (spirit := self.models.standings.rows[board.seat].spirit):
            return tr(
                "harmonies_table.rule.kept", card=spirit, effect=queries.spirit_effect(spirit)
            )
        figures: dict[str, Values] = {
            "trees": {"points": table.tree_by_height},
            "mountains": {"points": table.mountain_by_height},
            "fields": {"points": table.field, "size": table.field_size},
            "buildings": {"points": table.building, "count": table.building_colours},
            "river": {"points": table.river_by_length[1:], "further": table.river_further},
            "islands": {"points": table.island},
        }
        return tr(f"harmonies_table.rule.{kind}", **figures.get(kind, {}))

    def sun_note(self) -> str:
        rating = queries.solo_rating(self.session.view)
        values = {"score": rating.by_score, "bonus": rating.suns - rating.by_score}
        return self.tr_("harmonies_table.suns.sum", suns=rating.suns, **values)

    def part_name(self, part: str) -> str | None:
        if part not in self.parts:
            return None
        if part != "water":
            return super().part_name(part)
        return self.tr_(f"harmonies_table.{BOX.sides[self.session.view.side].water}")

    def solo_rating(self, final: State) -> str:
        return self.tr_("harmonies_table.suns.count", suns=queries.solo_rating(final).suns)

    def result_notes(self) -> list[str]:
        view = self.session.view
        if self.is_solo:
            return [self.sun_note()]
        return [
            self.tr_("harmonies_table.tie_break", seat=seat, count=view.players[seat].animal_cubes)
            for seat in queries.tied_leaders(view)
        ]

    def source_of(self, piece: Sprite) -> QRectF | None:
        if piece.id in self.market.dishes:
            return self.market.bag_rect
        if any(slot.card == piece.id for slot in self.models.row.rows):
            return self.market.deck_rect
        chip = self.rivals.cube_sources.get(piece.id)
        return around(chip.center(), piece.rect.width()) if chip else None
