"""The figures that no edition changes, and the shapes of tiles and buildings in the data."""

from __future__ import annotations

from bisect import bisect_right
from typing import Literal

from msgspec import Struct

from boardgames_qt.models.ark_nova.effects import Effect
from boardgames_qt.models.core.data import load_data
from boardgames_qt.models.core.hexgrid import Offset


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    """The base of all that is read from data/ark_nova."""


class Start(Figures, frozen=True):
    money: int
    reputation: int
    workers: int
    cards_dealt: int
    cards_kept: int
    final_cards: int


class Limits(Figures, frozen=True):
    appeal: int
    conservation: int
    reputation: int
    x_tokens: int
    workers: int
    partner_zoos: int
    universities: int = 3


class ConservationTrack(Figures, frozen=True):
    upgrade_at: int
    tiles_at: tuple[int, ...]
    tiles_each: int
    instead_of_tile: str
    discard_final_at: int


class ReputationTrack(Figures, frozen=True):
    cap_on_side_1: int
    range_steps: tuple[int, ...]
    bonuses: dict[int, str]
    instead_of_tile: str = ""


class TableSize(Figures, frozen=True):
    break_steps: int
    base_projects: int
    played_projects: int
    donations: tuple[int, ...]
    blocked: tuple[int, ...] = ()


class Association(Figures, frozen=True):
    task_strength: dict[str, int]
    task_reputation: int
    last_donation: int
    partner_discount: int
    partner_zoos_on_side_1: int
    copies: int = 0  # of each partner zoo, and each university but the animal ones


class University(Figures, frozen=True):
    science: int = 0
    reputation: int = 0
    hand_limit: int = 0
    category: str = ""  # an animal university's icon
    effects: tuple[Effect, ...] = ()


class Side(Figures, frozen=True):
    """One side of an action card, with the figures of its own action.

    Read the lists through `at_strength`.
    """

    draw: tuple[int, ...] = (0,)
    discard: tuple[int, ...] = (0,)
    snap_from: int = 0
    animals: tuple[int, ...] = (0,)
    animal_reputation: tuple[int, ...] = (0,)
    level_bonus: int = 0
    money_per_strength: int = 0
    break_steps: int = 0

    # The extras of the alternative cards. One named `_from` is the least strength for it.
    effects: tuple[Effect, ...] = ()  # they arise as the action begins
    lone_waiver_from: int = 0
    first_discount: int = 0
    per_animal: tuple[Effect, ...] = ()
    marked_reputation: int = 0
    from_supply: tuple[str, ...] = ()  # the tasks
    hire_from: int = 0
    worker_strength: int = 0
    spare_x_token: int = 0
    x_token_discount: int = 0
    other_action_from: int = 0
    instead_of_donation: str = ""
    extra_building: str = ""
    extra_price: int = 0
    size_bonus: int = 0
    repeats_enclosures: bool = False
    terrain_price: int = 0
    terrain_money: int = 0
    two_snaps_from: int = 0
    windfall: int = 0
    options: tuple[str, ...] = ()  # the bonuses of which Sponsors may buy one
    options_need_money: bool = False  # whether they come only with its money option

    @property
    def covers_terrain(self) -> bool:
        return bool(self.terrain_price or self.terrain_money)


class AbilityFigures(Figures, frozen=True):
    sale_money: int
    pouch_appeal: int
    protected_below: int
    venom_money: int
    constriction: int
    theft_money: int
    mark_money: int = 0
    grown_appeal: int = 0
    tile_waivers: int = 0


class BoardFigures(Figures, frozen=True):
    start: Start
    most: Limits
    hand_limit: int
    display_slots: int
    display_discards: int
    price_per_cell: int
    kiosk_distance: int
    full_map_appeal: int
    least_income: int
    income_steps: tuple[int, ...]
    targets: tuple[int, ...]  # by conservation
    conservation: ConservationTrack
    reputation: ReputationTrack
    tables: dict[int, TableSize]
    association: Association
    abilities: AbilityFigures
    solo_rounds: tuple[int, ...]
    challenge_games: int = 1


class BuildingKind(Figures, frozen=True):
    id: str
    group: Literal["standard", "special", "kiosk", "pavilion", "unique"]
    shape: tuple[Offset, ...]
    appeal: int = 0
    capacity: int = 0
    needs_build_2: bool = False
    rock: int = 0
    water: int = 0
    border: int = 0
    detached: bool = False
    aquarium: bool = False  # its spaces are pooled with those of the other aquariums
    on_water: bool = False  # it stands wholly on water, which goes on counting as such
    icons: tuple[str, ...] = ()
    bonus_times: int = 1  # how often it gains each placement bonus that it covers

    @property
    def size(self) -> int:
        return len(self.shape)

    @property
    def is_home(self) -> bool:
        return self.group == "standard" or self.capacity > 0

    @property
    def price(self) -> int:
        return len(self.shape) * BOARD.price_per_cell


BOARD = load_data("ark_nova/board.yaml", BoardFigures)


def at_strength(row: tuple[int, ...], strength: int) -> int:
    return row[min(strength, len(row)) - 1]


def reaches(strength: int, least: int) -> bool:
    """Whether a side has an extra that begins at some strength, and is strong enough for it."""
    return 0 < least <= strength


def appeal_income(appeal: int) -> int:
    return BOARD.least_income + bisect_right(BOARD.income_steps, appeal) - 1


def display_range(reputation: int) -> int:
    """The highest display slot that this reputation reaches."""
    return bisect_right(BOARD.reputation.range_steps, reputation)
