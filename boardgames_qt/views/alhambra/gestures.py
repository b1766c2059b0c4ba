"""What picking up, dropping and clicking mean in Alhambra. The rules judge every one of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_qt.models.alhambra import legality, outlook
from boardgames_qt.models.alhambra.components import CARDS, CURRENCIES, FOUNTAIN
from boardgames_qt.models.alhambra.kinds import Move, Refusal
from boardgames_qt.models.alhambra.money import in_currency
from boardgames_qt.models.alhambra.palace import Cell, cell_id, palace_of, parse_cell
from boardgames_qt.models.alhambra.state import COLLECTOR_PLACE, RESERVE, Waiting
from boardgames_qt.views.alhambra.art import Tick, TileArt
from boardgames_qt.views.alhambra.draft import taking_move
from boardgames_qt.views.table.arts import Halo
from boardgames_qt.views.table.carry import Carry, Objection, Target, points_tag
from boardgames_qt.views.table.layout import around
from boardgames_qt.views.table.sprite import Z_CARRIED, Z_GHOST, Z_TARGET, Sprite
from boardgames_qt.views.table.theme import BAD

if TYPE_CHECKING:
    from boardgames_qt.views.alhambra.table import AlhambraTable

UNDECIDED = ""  # the place of a tile that is bought with no place in mind


class TileCarry(Carry):
    """A tile on its way to a cell or a tray. Subclasses say what each place would mean."""

    def __init__(self, table: AlhambraTable, tile: str) -> None:
        self.table, self.tile, self.board = table, tile, table.home.board
        self.view, self.seat = table.session.view, table.session.seat
        self.plan = table.draft.plan(self.view, self.seat, without=tile)
        self.before = outlook.forecast_with(self.view, self.seat, self.plan)
        self._objections: dict[str, Objection | None] = {}
        targets = [
            Target(place, rect, partial(self.drop, place))
            for place, rect in self.spots().items()
            if self.refusal(place) is None
        ]
        super().__init__([tile], TileArt(tile), QSizeF(self.board.cell, self.board.cell), targets)

    def spots(self) -> dict[str, QRectF]:
        """The places worth asking the rules about."""
        palace = palace_of(self.plan.layout)
        cells = {cell_id(c): self.board.rect_of(c) for c in (*palace.border, *palace.tiles)}
        return cells | {place: rect for place, rect in self.table.trays.items() if place}

    def refusal(self, place: str) -> Refusal | None:
        raise NotImplementedError

    def outcome(self, place: str) -> outlook.Plan:
        """The palace as it would be, tiles that are only planned included."""
        raise NotImplementedError

    def drop(self, place: str) -> None:
        raise NotImplementedError

    def turn(self, steps: int) -> Objection:
        return Objection(self.table.tr_("alhambra_table.no_turning"))

    def object_at(self, point: QPointF) -> Objection | None:
        place = next((p for p, rect in self.spots_aside().items() if rect.contains(point)), None)
        if place is None and self.board.area.contains(point):
            cell, palace = self.board.cell_at(point), palace_of(self.plan.layout)
            is_near = cell in palace.tiles or cell in palace.border
            place = cell_id(cell) if is_near or not self.nearest(point) else None
        if place is None:
            return None
        if place not in self._objections:
            self._objections[place] = self._objection(place)
        return self._objections[place]

    def spots_aside(self) -> dict[str, QRectF]:
        return {place: rect for place, rect in self.table.trays.items() if place}

    def _objection(self, place: str) -> Objection | None:
        refusal = self.refusal(place)
        if refusal is None:
            return None
        faults = filter(None, map(self.board.rect_of_mark, refusal.marks))
        sprites = [
            Sprite(f"fault:{number}", Halo(BAD, wash=0.55), rect, Z_CARRIED + 1)
            for number, rect in enumerate(faults)
        ]
        if refusal.rule in ("wall_mismatch", "unreachable", "hole") and (cell := parse_cell(place)):
            ghost = self.ghost(self.board.rect_of(cell))
            ghost.opacity = 0.45
            sprites += [ghost, *self._side_marks(cell)]
        return Objection(self.wording(refusal), sprites=sprites)

    def wording(self, refusal: Refusal) -> str:
        return self.table.tr_.refusal(refusal)

    def _side_marks(self, cell: Cell) -> Iterator[Sprite]:
        for side, matches in outlook.side_matches(self.plan.layout, cell, self.tile).items():
            spot = around(self.board.middle_of((cell, side)), min(22, self.board.cell * 0.4))
            yield Sprite(f"side:{side}", Tick(matches), spot, Z_CARRIED + 2)

    def preview(self, target: Target) -> Iterator[Sprite]:
        ghost, plan = self.ghost(target.rect), self.outcome(target.id)
        yield ghost
        if cell := parse_cell(target.id):
            yield from self._side_marks(cell)
        wall = palace_of(plan.layout)
        if wall.longest_wall != palace_of(self.plan.layout).longest_wall:
            yield from self.board.wall(wall, "planned-wall", Z_GHOST + 1)
        if target.id != UNDECIDED:
            after = outlook.forecast_with(self.view, self.seat, plan)
            gain = after.total(self.seat) - self.before.total(self.seat)
            yield points_tag(
                gain, self.table.tr_(f"alhambra_table.at_scoring.{after.number}"), ghost.rect
            )


class NewTileCarry(TileCarry):
    """A tile from the market, or one that is bought and still to be placed."""

    def spots(self) -> dict[str, QRectF]:
        can_wait = self.view.phase in legality.ACTING
        return super().spots() | ({UNDECIDED: self.table.trays[UNDECIDED]} if can_wait else {})

    def glows(self) -> Iterator[Sprite]:
        yield from super().glows()
        if self.tile in self.view.market and not self.table.draft.paying:
            for card in outlook.offer(self.view, self.seat, self.tile).payment or ():
                spot = self.table.home.card_spots[card]
                yield Sprite(
                    f"paying:{card}", self.table.card_art(card, chosen=True), spot, Z_TARGET
                )

    def refusal(self, place: str) -> Refusal | None:
        if place == UNDECIDED:
            return None
        return legality.check_place(self.view, self.plan.layout, self.tile, place)

    def outcome(self, place: str) -> outlook.Plan:
        others = [w for w in self.table.draft.waiting(self.view, self.seat) if w.tile != self.tile]
        return outlook.plan_of(
            self.view, self.seat, [*others, Waiting(self.seat, self.tile, place)]
        )

    def drop(self, place: str) -> None:
        table, move = self.table, Move("place", self.tile, place)
        if self.tile in self.view.market:
            propose_purchase(table, self.tile, place)
        elif table.session.check(move) is None:
            table.submit(move)
        else:  # too early, or it leans on another tile that is only planned
            table.draft.replans[self.tile] = place


class RedesignCarry(TileCarry):
    """A tile of the palace or of the reserve."""

    def __init__(self, table: AlhambraTable, tile: str) -> None:
        self._palace = table.session.view.palace(table.session.seat)
        self._source = self._palace.cell_of(tile)
        super().__init__(table, tile)
        self.plan = outlook.plan_of(self.view, self.seat, [])  # a redesign comes before any ghost

    def spots(self) -> dict[str, QRectF]:
        if self._source is not None:
            return self.spots_aside()
        return {
            cell_id(c): self.board.rect_of(c) for c in (*self._palace.border, *self._palace.tiles)
        }

    def spots_aside(self) -> dict[str, QRectF]:
        trays = {p: rect for p, rect in super().spots_aside().items() if p == COLLECTOR_PLACE}
        if self._source is None:
            return trays
        return {**self.table.home.reserve_spots, RESERVE: self.table.trays[RESERVE], **trays}

    def _move(self, place: str) -> Move:
        if self._source is None:
            return Move(
                "swap" if parse_cell(place) in self._palace.tiles else "add", self.tile, place
            )
        if place in self.table.home.reserve_spots:
            return Move("swap", place, cell_id(self._source))
        return Move("remove", self.tile, place)

    def aim(self, point: QPointF) -> Target | Objection | None:
        if self._source is not None and self.board.rect_of(self._source).contains(point):
            return None
        # A reserve tile that will not swap must say so, though it lies within the reserve's tray.
        over_a_tile = any(rect.contains(point) for rect in self.table.home.reserve_spots.values())
        return (over_a_tile and self.object_at(point)) or super().aim(point)

    def refusal(self, place: str) -> Refusal | None:
        return self.table.session.check(self._move(place))

    def wording(self, refusal: Refusal) -> str:
        if self._source is None or refusal.rule not in ("not_adjacent", "unreachable"):
            return super().wording(refusal)
        tiles = [
            tile for cell, tile in self._palace.tiles.items() if cell_id(cell) in refusal.marks
        ]
        return self.table.tr_("alhambra_table.cuts_off", tiles=tiles)

    def outcome(self, place: str) -> outlook.Plan:
        after = self.table.session.preview(self._move(place))
        return outlook.plan_of(after, self.seat, self.table.draft.waiting(after, self.seat))

    def drop(self, place: str) -> None:
        self.table.submit(self._move(place))


class MoneyCarry(Carry):
    """Cards on their way to the hand, or to a market stall as a payment."""

    def __init__(
        self, table: AlhambraTable, cards: list[str], moves: dict[str, tuple[QRectF, Move]]
    ) -> None:
        self._objections, targets = [], []
        for id_, (rect, move) in moves.items():
            if refusal := table.session.check(move):
                self._objections.append((rect, table.objection(refusal)))
            else:
                targets.append(Target(id_, rect, partial(table.submit, move)))
        super().__init__(cards, table.card_art(cards[0]), table.home.card_size, targets)

    def object_at(self, point: QPointF) -> Objection | None:
        return next((why for rect, why in self._objections if rect.contains(point)), None)

    def preview(self, target: Target) -> Iterator[Sprite]:
        yield Sprite("landing", Halo("#ffffff", wash=0.15), target.rect, Z_TARGET + 1)


def _unless_refused(
    table: AlhambraTable, refusal: Refusal | None, carry: Callable[[], Carry]
) -> Carry | Objection:
    return table.objection(refusal) if refusal else carry()


def grab_market_tile(table: AlhambraTable, tile: str) -> Carry | Objection:
    view, session = table.session.view, table.session
    purse = in_currency(view.hands[session.seat], CURRENCIES[view.market.index(tile)])
    refusal = session.check(Move("buy", tile, picks=purse))
    if refusal is None and table.draft.purchase and table.draft.purchase.tile != tile:
        table.cancel_purchase()
    return _unless_refused(table, refusal, partial(NewTileCarry, table, tile))


def grab_bought_tile(table: AlhambraTable, tile: str) -> Carry | Objection:
    return _unless_refused(
        table, table.session.refusal_to_act(), partial(NewTileCarry, table, tile)
    )


def grab_own_tile(table: AlhambraTable, tile: str) -> Carry | Objection:
    refusal = table.session.check(Move("remove", tile, RESERVE))
    # Other refusals are about where it goes, and are shown there.
    if refusal and (
        tile == FOUNTAIN or refusal.rule in ("actions_over", "not_your_turn", "game_over")
    ):
        return table.objection(refusal)
    table.cancel_purchase()
    return RedesignCarry(table, tile)


def grab_displayed_card(table: AlhambraTable, card: str) -> Carry | Objection:
    chosen = table.draft.taking
    cards = [card, *sorted(chosen - {card})] if card in chosen else [card]
    move = taking_move(cards)
    carry = partial(MoneyCarry, table, cards, {"hand": (table.home.hand_rect, move)})
    return _unless_refused(table, table.session.check(move), carry)


def grab_hand_card(table: AlhambraTable, card: str) -> Carry | Objection:
    cards = [card, *in_currency(sorted(table.draft.paying - {card}), CARDS[card].currency)]
    plans = {w.tile: w.plan for w in filter(None, [table.draft.purchase])}
    moves = {
        tile: (rect, Move("buy", tile, plans.get(tile, UNDECIDED), tuple(sorted(cards))))
        for tile, rect in table.market.stall_of_tile.items()
    }
    return _unless_refused(
        table, table.session.refusal_to_act(), partial(MoneyCarry, table, cards, moves)
    )


def propose_purchase(table: AlhambraTable, tile: str, place: str) -> None:
    """Buy at once if the cards were chosen first, and otherwise offer the best payment."""
    session, draft = table.session, table.draft
    move = draft.purchase_move(session.view, tile, place)
    best = outlook.offer(session.view, session.seat, tile).payment or ()
    if draft.purchase is None and session.check(move) is None:
        table.submit(move)
    elif refusal := session.gate(Move("buy", tile, place, best)):
        table.object_to(refusal)
    else:
        if draft.purchase is None:
            draft.paying = set(best)
        draft.purchase, draft.taking = Waiting(session.seat, tile, place), set()


def click_displayed_card(table: AlhambraTable, card: str) -> None:
    if refusal := table.session.check(taking_move([card])):
        table.object_to(refusal)
        return
    table.cancel_purchase()
    cards = table.draft.taking ^ {card}
    refusal = table.session.check(taking_move(cards)) if cards else None
    if refusal:  # a lone card gives way to the new one, but a careful choice of several stays
        cards = table.draft.taking if len(table.draft.taking) > 1 else {card}
    table.draft.taking, table.draft.paying = cards, set()
    table.redraw()
    if refusal:
        table.object_to(refusal)


def click_hand_card(table: AlhambraTable, card: str) -> None:
    session, draft = table.session, table.draft
    refusal = session.refusal_to_act()
    if session.view.phase not in legality.ACTING:
        refusal = refusal or session.check(Move("buy", picks=(card,)))
    elif draft.purchase is not None:
        refusal = session.check(Move("buy", draft.purchase.tile, picks=(card,)))
        refusal = refusal if refusal and refusal.rule == "wrong_currency" else None
    if refusal:
        table.object_to(refusal)
        return
    draft.paying = set(in_currency(draft.paying ^ {card}, CARDS[card].currency))
    draft.taking = set()
    table.redraw()
