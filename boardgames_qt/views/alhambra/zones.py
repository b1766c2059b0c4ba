"""Alhambra's markets, palaces and hand as item models."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from msgspec import Struct

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.table_models import TableModels
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.alhambra import outlook
from boardgames_qt.models.alhambra.components import CURRENCIES, FOUNTAIN, SCORING_CARDS
from boardgames_qt.models.alhambra.kinds import EventKind
from boardgames_qt.models.alhambra.money import in_currency
from boardgames_qt.models.alhambra.palace import Cell, palace_of
from boardgames_qt.models.alhambra.scoring import Scoring
from boardgames_qt.models.alhambra.state import State
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Phrase
from boardgames_qt.views.alhambra.draft import Draft
from boardgames_qt.views.table.watched import Watched

_LEFTOVERS: tuple[EventKind, ...] = ("leftover_won", "leftover_tied")


def cell_name(cell: Cell) -> Phrase:
    """By the way there from the fountain."""
    x, y = cell
    legs = (("E" if x > 0 else "W", x), ("S" if y > 0 else "N", y))
    steps = [Phrase("spoken.alhambra.steps", {"side": side, "n": abs(n)}) for side, n in legs if n]
    return Phrase("spoken.alhambra.cell", {"steps": steps})


class Piece(WordedRow, frozen=True):
    pass


class Offer(Struct, frozen=True):
    # What the best payment wastes: negative when the money falls short, None while it is face down.
    surplus: int | None
    fits: bool

    def price_text(self, tr: Narrator) -> str:
        if self.surplus is None:
            return ""
        verdict = "exact" if self.surplus == 0 else "over" if self.surplus > 0 else "short"
        return tr(f"alhambra_table.offer.{verdict}", amount=abs(self.surplus))

    def fit_text(self, tr: Narrator) -> str:
        return tr(f"alhambra_table.offer.{'fits' if self.fits else 'does_not_fit'}")


class Stall(WordedRow, frozen=True):
    """Its id is the currency."""

    tile: str
    offer: Offer | None  # as the seat in front stands to the tile, while it is seen to shop
    is_being_bought: bool

    def name(self, tr: Narrator) -> str:
        return tr(f"alhambra.currency.{self.id}")

    def description(self, tr: Narrator) -> str:
        lines = [tr.piece(self.tile)] if self.tile else []
        if self.offer is not None:
            lines += [self.offer.price_text(tr), self.offer.fit_text(tr)]
        return "\n".join(filter(None, lines))


class Displayed(WordedRow, frozen=True):
    slot: int


class Built(WordedRow, frozen=True):
    cell: Cell

    def name(self, tr: Narrator) -> str:
        if self.id == FOUNTAIN:
            return tr.piece(self.id)
        return f"{tr.piece(self.id)}, {tr.phrase(cell_name(self.cell))}"


class Intention(WordedRow, frozen=True):
    """Where the seat in front means its new tiles to go."""

    plan: outlook.Plan

    def name(self, tr: Narrator) -> str:
        return tr("alhambra_table.bought")

    def description(self, tr: Narrator) -> str:
        return "\n".join(tr("alhambra_table.ghost_tip", tile=m.piece) for m in self.plan.moves)

    def tiles_for(self, place: str) -> list[str]:
        return [move.piece for move in self.plan.moves if move.place == place]


class Player(WordedRow, frozen=True):
    seat: int
    cards: int
    reserved: int
    unplaced: tuple[str, ...]
    is_deciding: bool
    open_hand: tuple[str, ...]  # only where people play with open hands

    def name(self, tr: Narrator) -> str:
        return tr.names[self.seat]

    def description(self, tr: Narrator) -> str:
        return tr(
            "alhambra_table.rival_tip", seat=self.seat, cards=self.cards, reserve=self.reserved
        )


class Supply(WordedRow, frozen=True):
    pile: int
    discards: int
    next_scoring: int
    cards_until_scoring: range | None
    is_last_turn: bool

    def name(self, tr: Narrator) -> str:
        return tr("alhambra_table.pile", count=tr.aids.count(self.pile))

    def description(self, tr: Narrator) -> str:
        if self.is_last_turn:
            return tr("alhambra_table.last_turn")
        window = self.cards_until_scoring
        if window is None:
            return tr("alhambra_table.final_when")
        if not tr.aids.bag_counts:
            return ""
        key = "scoring_when" if len(window) > 1 else "scoring_exactly"
        return tr(
            f"alhambra_table.{key}", number=self.next_scoring, least=window[0], most=window[-1]
        )


class Leftover(WordedRow, frozen=True):
    """A tile of the last market. Its id is the currency."""

    tile: str
    purses: tuple[tuple[str, ...], ...]  # each seat's cards in that currency
    winner: int | None

    def name(self, tr: Narrator) -> str:
        return tr(f"alhambra.currency.{self.id}")

    def description(self, tr: Narrator) -> str:
        if self.winner is None:
            return tr("alhambra_table.leftovers.tied")
        return tr("alhambra_table.leftovers.won", seat=self.winner)


class HeldScoring(WordedRow, frozen=True):
    scoring: Scoring

    def name(self, tr: Narrator) -> str:
        return tr(f"alhambra_table.scoring.{self.scoring.number}")


class Forecast(HeldScoring, frozen=True):
    """The next scoring, as it would pay now."""

    def description(self, tr: Narrator) -> str:
        return tr(f"alhambra_table.would_pay.{self.scoring.number}")


def _pieces(ids: Iterable[str] | None) -> list[Piece]:
    return [Piece(id_) for id_ in ids or ()]


def _display(sight: Sight[State]) -> list[Displayed]:
    return [Displayed(card, slot) for slot, card in enumerate(sight.view.display) if card]


def _hand(sight: Sight[State]) -> list[Piece]:
    return [] if sight.viewer is None else _pieces(sight.view.hands[sight.viewer])


def _palace(sight: Sight[State], seat: int) -> list[Built]:
    return [Built(tile, (x, y)) for x, y, tile in sight.view.palaces[seat]]


def _reserve(sight: Sight[State], seat: int) -> list[Piece]:
    return _pieces(sight.view.reserves[seat])


def _player(sight: Sight[State], seat: int) -> Iterator[Player]:
    view = sight.view
    yield Player(
        "player",
        seat,
        cards=len(view.hands[seat]),
        reserved=len(view.reserves[seat]),
        unplaced=tuple(entry.tile for entry in view.waiting_for(seat)),
        is_deciding=sight.deciding_seat == seat,
        open_hand=view.hands[seat] if seat in sight.open_views else (),
    )


def _supply(sight: Sight[State]) -> Iterator[Supply]:
    view = sight.view
    yield Supply(
        "supply",
        pile=sum(card not in SCORING_CARDS for card in view.pile),
        discards=len(view.discards),
        next_scoring=outlook.next_scoring(view),
        cards_until_scoring=outlook.cards_until_scoring(view),
        is_last_turn=outlook.is_last_turn(view),
    )


def _scorings(sight: Sight[State]) -> list[HeldScoring]:
    return [HeldScoring(str(scoring.number), scoring) for scoring in sight.view.scorings]


def _leftovers(sight: Sight[State]) -> Iterator[Leftover]:
    last_turn = next((step for step in sight.history if "market_short" in step.kinds), None)
    for event in last_turn.events if last_turn else ():
        if event.kind in _LEFTOVERS:
            currency = event.values["currency"]
            purses = tuple(in_currency(hand, currency) for hand in sight.view.hands)
            yield Leftover(currency, event.values["tile"], purses, event.seat)


class Zones:
    def __init__(self, models: TableModels[State], draft: Watched[Draft]) -> None:
        self._draft = draft
        self.seating = models.seating
        self.market = models.zone(self._market)
        self.display = models.zone(_display)
        self.hand = models.zone(_hand)
        self.palaces = models.seat_zones(_palace)
        self.reserves = models.seat_zones(_reserve)
        self.home_palace = models.home_zone(_palace)
        self.home_reserve = models.home_zone(_reserve)
        self.players = models.seat_zones(_player)
        self.intention = models.zone(self._intention)
        self.collector = models.zone(lambda sight: _pieces(sight.view.collector))
        self.bag = models.zone(lambda sight: _pieces(sight.view.bag))
        self.supply = models.zone(_supply)
        self.leftovers = models.zone(_leftovers)
        self.scorings = models.zone(_scorings)
        self.forecast = models.zone(lambda sight: [Forecast("next", outlook.forecast(sight.view))])

    def follow_draft(self) -> None:
        self.market.refresh()
        self.intention.refresh()

    def _market(self, sight: Sight[State]) -> Iterator[Stall]:
        purchase = self._draft.get().purchase
        is_at_the_screen = sight.viewer is not None or sight.is_face_down
        is_shopping = is_at_the_screen and outlook.may_yet_buy(sight.view, sight.seat)
        for currency, tile in zip(CURRENCIES, sight.view.market, strict=True):
            offer = self._offer(sight, tile) if tile and is_shopping else None
            yield Stall(currency, tile, offer, purchase is not None and purchase.tile == tile)

    def _offer(self, sight: Sight[State], tile: str) -> Offer:
        plan = self._draft.get().plan(sight.view, sight.seat, without=tile)
        fits = bool(palace_of(plan.layout).places_for(tile))
        if sight.is_face_down:
            return Offer(None, fits)
        return Offer(outlook.offer(sight.view, sight.seat, tile).surplus, fits)

    def _intention(self, sight: Sight[State]) -> Iterator[Intention]:
        yield Intention("intention", self._draft.get().plan(sight.view, sight.seat))
