"""The state of a game.

A zoo and a frame hold only numbers and values that are replaced, never changed in place, so a
shallow copy of one is a whole copy.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from boardgames_qt.models.ark_nova.board import BOARD, Side, TableSize, display_range
from boardgames_qt.models.ark_nova.cards import ActionCard
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.editions import BASE_ID, edition_named
from boardgames_qt.models.ark_nova.effects import ACTIONS, Effect, PerkRule, Trigger
from boardgames_qt.models.ark_nova.kinds import StepKind
from boardgames_qt.models.ark_nova.maps import NO_MAP, ZooMap
from boardgames_qt.models.core.rules import GameState

OPEN, NEUTRAL = -1, -2  # a space with no token, and one with nobody's
NO_EFFECT = Effect("gain", "money", 0)


class Building(Struct, frozen=True, array_like=True):
    kind: str
    cells: int
    used: int = 0  # 1 if a standard enclosure is occupied; the tokens on a special one


class Posted(Struct, frozen=True, array_like=True):
    """A project beside the association board, and the seat on each of its levels."""

    card: str
    levels: tuple[int, ...] = (OPEN, OPEN, OPEN)


@cache
def _layout(edition_id: str, map_id: str) -> ZooMap:
    return edition_named(edition_id).map_of(map_id)


@lru_cache(maxsize=4096)
def _perks(edition_id: str, sponsors: tuple[str, ...]) -> dict[str, int]:
    cards = edition_named(edition_id).sponsors
    return {perk.rule: perk.n for card in sponsors for perk in cards[card].perks}


@lru_cache(maxsize=4096)
def _triggers(edition_id: str, sponsors: tuple[str, ...], when: str) -> tuple[Trigger, ...]:
    cards = edition_named(edition_id).sponsors
    return tuple(t for card in sponsors for t in cards[card].triggers if t.when == when)


class Zoo(Struct, omit_defaults=True):
    """All that one player has."""

    map: str
    money: int = 0
    appeal: int = 0
    conservation: int = 0
    reputation: int = BOARD.start.reputation
    x_tokens: int = 0

    row: tuple[str, ...] = ACTIONS  # the action of each card, from slot 1
    upgraded: tuple[str, ...] = ()
    multipliers: tuple[str, ...] = ()  # an action for each token
    venom: tuple[str, ...] = ()
    constricted: tuple[str, ...] = ()
    owes_venom: bool = False  # in the own turn, until a card with venom is used
    borrowed: str = ""  # a rival's action card, in use through Hypnosis
    borrowed_upgraded: bool = False

    hand: tuple[str, ...] = ()
    finals: tuple[str, ...] = ()
    animals: tuple[str, ...] = ()
    sponsors: tuple[str, ...] = ()
    tucked: tuple[tuple[str, str], ...] = ()  # what it lies under, and the card
    markers: tuple[str, ...] = ()  # a sponsor for each marker
    speciality: str = ""  # the size class that it has committed to
    icons: dict[str, int] = field(default_factory=dict)

    buildings: tuple[Building, ...] = ()
    covered: int = 0
    unplaced: tuple[str, ...] = ()  # unique buildings of sponsors just played

    workers: int = BOARD.start.workers  # hired
    at_work: tuple[str, ...] = ()  # a task for each worker on the association board
    partners: tuple[str, ...] = ()  # continents
    universities: tuple[str, ...] = ()
    opened: tuple[int, ...] = ()  # the left-edge spaces whose tokens have gone, from 0

    alternatives: tuple[str, ...] = ()  # action cards that it has in place of the standard ones
    edition_id: str = field(default=BASE_ID, name="edition")  # the same as the state's

    @property
    def edition(self) -> Edition:
        return edition_named(self.edition_id)

    @property
    def layout(self) -> ZooMap:
        return _layout(self.edition_id, self.map)

    @property
    def has_map(self) -> bool:
        return self.map != NO_MAP

    @property
    def spendable(self) -> int:
        """The money that would be left if the turn ended now."""
        if self.owes_venom:
            return max(0, self.money - BOARD.abilities.venom_money)
        return self.money

    @property
    def reach(self) -> int:
        return display_range(self.reputation)

    @property
    def reputation_cap(self) -> int:
        return BOARD.most.reputation if self.side_two("cards") else BOARD.reputation.cap_on_side_1

    @property
    def hand_limit(self) -> int:
        limits = (self.edition.universities[name].hand_limit for name in self.universities)
        return max([BOARD.hand_limit, *limits])

    @property
    def free_workers(self) -> int:
        return self.workers - len(self.at_work)

    @property
    def kiosks(self) -> list[Building]:
        return [building for building in self.buildings if building.kind == "kiosk"]

    def alternative(self, action: str) -> str:
        """Its own card for an action; empty if that is the standard one."""
        for card in self.alternatives:
            if self.edition.action_cards[card].action == action:
                return card
        return ""

    def action_card(self, action: str) -> ActionCard:
        return self.edition.action_cards[self.alternative(action) or action]

    def action_side(self, action: str) -> Side:
        """The side that lies face up in the own row."""
        return self.action_card(action).sides[action in self.upgraded]

    def side_two(self, action: str) -> bool:
        return self.borrowed_upgraded if action == self.borrowed else action in self.upgraded

    def strength(self, action: str) -> int:
        """Before X-tokens. With constriction it may be below 1."""
        weaker = BOARD.abilities.constriction if action in self.constricted else 0
        return self.row.index(action) + 1 - weaker

    def perk(self, rule: PerkRule) -> int:
        """The figure of a sponsor's lasting rule; 0 without such a sponsor."""
        return _perks(self.edition_id, self.sponsors).get(rule, 0)

    def triggers(self, when: str) -> tuple[Trigger, ...]:
        return _triggers(self.edition_id, self.sponsors, when)

    def add_icons(self, icons: dict[str, int], sign: int = 1) -> None:
        totals = dict(self.icons)
        for icon, count in icons.items():
            totals[icon] = totals.get(icon, 0) + sign * count
        self.icons = {icon: count for icon, count in totals.items() if count}

    def add_building(self, building: Building) -> None:
        self.buildings += (building,)
        self.covered |= building.cells


class Frame(Struct, omit_defaults=True):
    """Pending work. `step` names the code that moves it on, and `seat` decides."""

    step: StepKind
    seat: int
    effect: Effect = NO_EFFECT  # the one being carried out
    effects: tuple[Effect, ...] = ()  # those that wait: at once, or until the action card moves
    action: str = ""
    upgraded: bool = False
    strength: int = 0
    other: int = -1  # a second seat: the owner of the action card, or a thief
    left: int = 0  # how many more times
    done: tuple[str, ...] = ()  # what has been built, played or chosen so far
    cards: tuple[str, ...] = ()  # cards off their pile, being looked at
    options: tuple[str, ...] = ()
    alternative: str = ""  # the card that performs the action, unless it is the standard one


class State(GameState, kw_only=True):
    zoos: list[Zoo]
    stack: list[Frame] = field(default_factory=list)  # the top is last; empty once it is over
    phase: Literal["setup", "turn", "break", "over"] = "setup"
    first: int = 0
    seat: int = 0  # whose turn it is, or was before this break
    head_start: int = 0  # the solo game's starting appeal

    deck: list[str] = field(default_factory=list)
    discards: tuple[str, ...] = ()
    display: tuple[str, ...] = ()  # from slot 1; "" is a gap
    final_deck: tuple[str, ...] = ()  # the top is last
    spare_projects: tuple[str, ...] = ()
    # For a face-down card, the seats that know where it is (see secrets.py).
    seen: dict[str, int] = field(default_factory=dict)

    base_projects: tuple[Posted, ...] = ()
    played_projects: tuple[Posted, ...] = ()  # from the left
    tiles: tuple[str, ...] = ()  # the partner zoos and universities on the board
    donations: tuple[int, ...] = ()  # the seat on each covered space, cheapest first
    bonus_tiles: tuple[tuple[int, str], ...] = ()  # the conservation space, and the bonus

    break_left: int = 0  # steps to the break; there is no token in a solo game
    breaks: int = 0
    harbor_used: bool = False
    finals_discarded: bool = False
    last_turns: int | None = None  # how many are left, once the end is triggered

    edition_id: str = field(default=BASE_ID, name="edition")

    @property
    def edition(self) -> Edition:
        return edition_named(self.edition_id)

    @property
    def solo(self) -> bool:
        return len(self.zoos) == 1

    @property
    def table(self) -> TableSize:
        return BOARD.tables[len(self.zoos)]

    @property
    def can_draw(self) -> bool:
        return bool(self.deck or self.discards)

    @property
    def donation_price(self) -> int:
        prices, made = self.table.donations, len(self.donations)
        return prices[made] if made < len(prices) else BOARD.association.last_donation

    def seats_from(self, seat: int) -> list[int]:
        """Every seat, clockwise from this one."""
        return [(seat + step) % len(self.zoos) for step in range(len(self.zoos))]

    def slot_of(self, card: str) -> int:
        """The display slot that holds a card, which is its surcharge; 0 if none does."""
        return self.display.index(card) + 1 if card and card in self.display else 0

    def copy(self) -> State:
        twin = replace(self)  # with nothing to replace, it is a quicker `copy`
        twin.chance = self.chance.copy()
        twin.turns = self.turns[:]
        twin.zoos = [replace(zoo) for zoo in self.zoos]
        twin.stack = [replace(frame) for frame in self.stack]
        twin.deck = self.deck[:]
        twin.seen = self.seen.copy()
        return twin


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """`items` less one `item`, if it holds any."""
    if item not in items:
        return items
    at = items.index(item)
    return items[:at] + items[at + 1 :]
