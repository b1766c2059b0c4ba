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
from boardgames_qt.models.ark_nova.cards import ActionCard, Animal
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


class Challenge(Struct, frozen=True):
    """The solo challenge: the games so far, and what they have used up."""

    map_pool: str
    game: int = 0  # the one on the table, from 0
    scores: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()  # those that have left the challenge
    projects: tuple[str, ...] = ()  # base projects, which only an ability can still fetch
    maps: tuple[str, ...] = ()
    tiles: tuple[str, ...] = ()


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


@lru_cache(maxsize=256)
def _by_action(edition_id: str, cards: tuple[str, ...]) -> dict[str, str]:
    return {edition_named(edition_id).action_cards[card].action: card for card in cards}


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

    # No game of the base edition sets any of these, so its snapshots stay as they were.
    draft_offer: tuple[str, ...] = ()  # the action cards to pick from
    drafted: tuple[str, ...] = ()  # those picked, until all are turned up
    kept: tuple[str, ...] = ()  # the use of each bonus tile that it holds
    donated: int = 0
    flooded: int = 0  # the covered cells that are still water
    lifted: tuple[Building, ...] = ()  # off the map, to be put back
    was_full: bool = False  # whether a building has left the full map
    rescued: tuple[str, ...] = ()
    stored: tuple[str, ...] = ()
    claimed: tuple[str, ...] = ()  # the continents whose markers have left the map
    concealed: int = 0  # strength numbers, but for those that the map's cells conceal
    camouflage: int = 0  # until the turn ends
    boost: int = 0  # strength bought for the next action of this turn
    windfall: int = 0  # what the running action adds to the next money gained
    fired: tuple[str, ...] = ()  # the sponsors that have done their once in this action or break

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
        return max([BOARD.hand_limit, *limits]) + self.kept.count("hand_limit")

    @property
    def free_workers(self) -> int:
        return self.workers - len(self.at_work)

    @property
    def kiosks(self) -> list[Building]:
        return [building for building in self.buildings if building.kind == "kiosk"]

    @property
    def residents(self) -> tuple[str, ...]:
        """The animals that count as being in the zoo."""
        return self.animals + self.rescued

    @property
    def is_full(self) -> bool:
        return not self.layout.land & ~self.covered

    def slot_strength(self, slot: int) -> int:
        feature = self.layout.feature
        if not feature.strengths:
            return slot
        concealed = self.concealed + (feature.cells & self.covered).bit_count()
        return feature.strengths[concealed][slot - 1]

    def alternative(self, action: str) -> str:
        """Its own card for an action; empty if that is the standard one."""
        return _by_action(self.edition_id, self.alternatives).get(action, "")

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
        return self.slot_strength(self.row.index(action) + 1) + self.boost - weaker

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
        if self.edition.buildings[building.kind].on_water:
            self.flooded |= building.cells & self.layout.water

    def remove_building(self, building: Building) -> None:
        self.was_full = self.was_full or self.is_full
        self.buildings = tuple(b for b in self.buildings if b.cells != building.cells)
        self.covered &= ~building.cells
        self.flooded &= ~building.cells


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
    extras: tuple[str, ...] = ()  # what that card's extra has been used for


class State(GameState, kw_only=True):
    zoos: list[Zoo]
    stack: list[Frame] = field(default_factory=list)  # the top is last; empty once it is over
    phase: Literal["setup", "turn", "break", "between", "over"] = "setup"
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
    bonus_tiles: tuple[tuple[int, str], ...] = ()  # the space on its track, and the bonus

    break_left: int = 0  # steps to the break; there is no token in a solo game
    breaks: int = 0
    harbor_used: bool = False
    finals_discarded: bool = False
    last_turns: int | None = None  # how many are left, once the end is triggered

    edition_id: str = field(default=BASE_ID, name="edition")
    marks: tuple[tuple[str, int], ...] = ()  # a display card, and the seat whose token is on it
    boosted: bool = False  # whether a card has been given for strength in this turn
    peaceful: bool = False
    first_game: bool = False
    challenge: Challenge | None = None  # the phase is "between" from one of its games to the next

    @property
    def edition(self) -> Edition:
        return edition_named(self.edition_id)

    @property
    def solo(self) -> bool:
        return len(self.zoos) == 1

    @property
    def solo_turns(self) -> int:
        """Those finished in the solo game on the table; `turns` runs on through a challenge."""
        earlier_games = self.challenge.game if self.challenge else 0
        return self.turns[0] - earlier_games * sum(BOARD.solo_rounds)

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

    def abilities_of(self, animal: Animal) -> tuple[Effect, ...]:
        return animal.solo_abilities if self.peaceful or self.solo else animal.abilities

    def marker_of(self, card: str) -> int | None:
        """The seat that has marked a display card."""
        return next((seat for marked, seat in self.marks if marked == card), None)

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
