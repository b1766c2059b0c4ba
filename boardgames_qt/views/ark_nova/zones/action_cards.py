"""A seat's row of action cards, with what each would do and what stands in its way."""

from collections.abc import Iterator

from msgspec import Struct

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova import RULES, queries
from boardgames_qt.models.ark_nova.choices import extra_strength_in_use
from boardgames_qt.models.ark_nova.kinds import Decision, Move, MoveKind, Refusal
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.ark_nova.strength_table import (
    BreakPush,
    StrengthTable,
    break_push,
    strength_table,
)
from boardgames_qt.models.core.narrator import Narrator


class ActionOptions(Struct, frozen=True):
    """What the person at the screen may do with an action card of the row that is asked about."""

    is_for_acting: bool  # rather than for choosing, as to upgrade
    is_offered: bool
    spare_x_tokens: int
    moves: tuple[Move, ...]
    obstacle: Refusal | None  # to its action, even with every X-token

    def of_kind(self, kind: MoveKind) -> list[Move]:
        return [move for move in self.moves if move.kind == kind]


class ActionFigures(Struct, frozen=True):
    """What a card shows at one strength."""

    tables: tuple[StrengthTable, StrengthTable]  # of side I and side II
    push: BreakPush | None


class ActionSlot(WordedRow, frozen=True):
    """Its id is the action."""

    alternative: str  # the card, unless it is the standard one
    slot_strength: int  # the number that its slot shows
    in_use: bool
    outlooks: tuple[queries.Outlook, ...]  # by the X-tokens laid on it
    figures: tuple[ActionFigures, ...]  # likewise
    tokens: dict[str, int]  # by icon
    options: ActionOptions | None
    lacks_worker: bool  # which holds out of turn too

    def description(self, tr: Narrator) -> str:
        return tr("ark_nova_table.rival.action", action=self.id, **self.outlooks[0]._asdict())


def _options(sight: Sight[State], seat: int, action: str) -> ActionOptions | None:
    decision: Decision | None = sight.decision
    if decision is None or decision.values.get("owner", decision.seat) != seat:
        return None
    is_for_acting = decision.kind == "action"
    spare = sight.view.zoos[sight.seat].x_tokens if is_for_acting else 0
    strongest = Move("action", action, amount=spare)
    moves = tuple(move for move in decision.moves if move.piece == action)
    is_blocked = is_for_acting and strongest not in moves
    return ActionOptions(
        is_for_acting,
        is_offered=action in decision.values.get("actions", ()),
        spare_x_tokens=spare,
        moves=moves,
        obstacle=RULES.check(sight.view, strongest) if is_blocked else None,
    )


def _figures(view: State, seat: int, action: str, strength: int, in_use: bool) -> ActionFigures:
    zoo = view.zoos[seat]
    tables = (
        strength_table(zoo, action, upgraded=False, reaching=strength),
        strength_table(zoo, action, upgraded=True, reaching=strength),
    )
    # A card in use may have moved the break token already.
    return ActionFigures(tables, None if in_use else break_push(view, seat, action, strength))


def action_row(sight: Sight[State], seat: int) -> Iterator[ActionSlot]:
    view = sight.view
    zoo = view.zoos[seat]
    card = queries.action_in_progress(view)
    for slot, action in enumerate(zoo.row, 1):
        in_use = card is not None and (card.other, card.action) == (seat, action)
        extra = extra_strength_in_use(view) if in_use else 0
        options = _options(sight, seat, action)
        layable = range(1 + (options.spare_x_tokens if options else 0))
        outlooks = tuple(queries.action_outlook(view, seat, action, extra + n) for n in layable)
        is_under_way = in_use and not (options and options.is_for_acting)
        figures = tuple(_figures(view, seat, action, o.strength, is_under_way) for o in outlooks)
        tokens = {
            "multiplier": zoo.multipliers.count(action),
            "venom": zoo.venom.count(action),
            "constriction": zoo.constricted.count(action),
        }
        lacks_worker = action == "association" and not zoo.free_workers and not in_use
        printed = zoo.slot_strength(slot)
        yield ActionSlot(
            action,
            zoo.alternative(action),
            printed,
            in_use,
            outlooks,
            figures,
            tokens,
            options,
            lacks_worker,
        )
