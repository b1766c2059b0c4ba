"""What all seats share: the tracks, the piles, the buildings for sale and the association board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova import queries, scoring
from boardgames_qt.models.ark_nova.board import BOARD, appeal_income
from boardgames_qt.models.ark_nova.card_text import building_name
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.ids import DECK, TASK_REPUTATION, bonus_id, level_id
from boardgames_qt.models.ark_nova.kinds import Decision, Move, StepKind
from boardgames_qt.models.ark_nova.maps import place_id
from boardgames_qt.models.ark_nova.scoring import FinalScore
from boardgames_qt.models.ark_nova.state import OPEN, Posted, State
from boardgames_qt.models.ark_nova.tiles import in_supply, tiles_of
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Score
from boardgames_qt.views.ark_nova.zones.question import step_in
from boardgames_qt.views.ark_nova.zones.zoos import shown_zoo

FREE_TILES: tuple[StepKind, ...] = ("partner_zoo", "university")

_REBUILDING: tuple[StepKind | None, ...] = ("lift", "put_back")


class TrackPosition(WordedRow, frozen=True):
    seat: int
    appeal: int
    conservation: int
    score: Score
    distance_to_end: int
    challenge_sum: int | None = None  # over its games so far, this one included

    def name(self, tr: Narrator) -> str:
        return tr(
            "ark_nova_table.track.appeal",
            seat=self.seat,
            n=self.appeal,
            income=appeal_income(self.appeal),
        )

    def description(self, tr: Narrator) -> str:
        target = self.score.parts["target"]
        return tr(
            "ark_nova_table.track.conservation", seat=self.seat, n=self.conservation, target=target
        )


class Reputation(WordedRow, frozen=True):
    seat: int
    level: int
    reach: int
    cap: int

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.track.reputation", seat=self.seat, n=self.level, slot=self.reach)


class Milestone(WordedRow, frozen=True):
    """A bonus tile on the conservation track."""

    space: int
    bonus: str


class Clock(WordedRow, frozen=True):
    """How far it is to the next break, and to the end once that is triggered."""

    steps: int
    left: int
    solo_round: int | None
    is_break: bool
    last_turns: int | None
    is_viewers_turn: bool
    is_over: bool

    def name(self, tr: Narrator) -> str:
        if self.solo_round is None or self.is_break:
            return tr("ark_nova_table.tab.break")
        return tr("ark_nova_table.break.round", n=self.solo_round, of=len(BOARD.solo_rounds))

    def description(self, tr: Narrator) -> str:
        if self.is_break:
            return tr("ark_nova_table.break.now")
        key = "turns_left" if self.solo_round else "steps_left" if self.left else "due"
        return tr(f"ark_nova_table.break.{key}", n=self.left)

    def countdown(self, tr: Narrator) -> str:
        key = "none" if not self.last_turns else "yours" if self.is_viewers_turn else "turns"
        return tr(f"ark_nova_table.track.ending.{key}", n=self.last_turns)


class Pile(WordedRow, frozen=True):
    count: int
    taking: Move | None = None

    def name(self, tr: Narrator) -> str:
        return tr(f"ark_nova_table.market.{self.id}")

    def description(self, tr: Narrator) -> str:
        return tr(f"ark_nova_table.market.{self.id}_tip", n=tr.aids.count(self.count))


class Shape(WordedRow, frozen=True):
    """A building to pick up: one for sale, an action card's extra, or one that was lifted."""

    kind: str
    seat: int  # the one in front
    price: int | None  # None if it is free
    built: int  # by that seat
    is_possible: bool
    is_asked_for: bool
    is_extra: bool = False
    is_lifted: bool = False
    used: int = 0  # as `Building.used`

    @property
    def amount(self) -> int:
        """Of the moves that place it."""
        return int(self.is_extra) or self.used

    def name(self, tr: Narrator) -> str:
        return tr.phrase(building_name(self.kind))

    def short_name(self, tr: Narrator) -> str:
        if self.is_extra:
            return tr("ark_nova_zoo.shape.extra")
        keys = (f"ark_nova_{part}.{self.kind}" for part in ("table.market.short", "zoo.shape"))
        return next((tr(key) for key in keys if tr.has(key)), self.name(tr))


class PostedProject(WordedRow, frozen=True):
    levels: tuple[int, ...]  # the seat on each
    open_levels: tuple[int, ...]  # to the person at the screen, now
    progress: tuple[queries.Progress, ...]  # by seat

    def description(self, tr: Narrator) -> str:
        taken = [number for number, seat in enumerate(self.levels, 1) if seat != OPEN]
        lines = [self.standing(tr, seat) for seat in range(len(self.progress))]
        return "\n".join([*lines, tr("spoken.ark_nova.taken", levels=taken)] if taken else lines)

    def standing(self, tr: Narrator, seat: int) -> str:
        progress = self.progress[seat]
        key = "supported" if progress.supported else "ready" if progress.levels else "short"
        have = f"{progress.have}+{progress.markers}" if progress.markers else progress.have
        return tr(f"ark_nova_table.association.{key}", seat=seat, n=have)


class Task(WordedRow, frozen=True):
    strength: int  # for the seat in front
    workers_needed: int | None
    workers: tuple[tuple[int, int], ...]  # each one's seat and number
    next_worker: int  # of the seat in front
    takes_a_click: bool
    may_recall: bool  # a worker of the seat in front

    def name(self, tr: Narrator) -> str:
        return tr(f"ark_nova_table.association.{self.id}")

    def description(self, tr: Narrator) -> str:
        about = tr(
            f"ark_nova_table.association.about.{self.id}", n=BOARD.association.task_reputation
        )
        key = "task_tip" if self.workers_needed else "task_closed"
        terms = tr(
            f"ark_nova_table.association.{key}", strength=self.strength, workers=self.workers_needed
        )
        return f"{about}\n{terms}"


class Tile(WordedRow, frozen=True):
    """A partner zoo or university on the board, or to be had from the supply."""

    is_possible: bool
    needs_action_card: bool
    supply: int | None  # the copies there, if the seat in front takes it from the supply


class Donations(WordedRow, frozen=True):
    prices: tuple[int, ...]
    donors: tuple[int, ...]
    cost: int  # of the next one to the seat in front
    is_possible: bool

    def name(self, tr: Narrator) -> str:
        return tr("ark_nova_table.association.donation")


class Result(WordedRow, frozen=True):
    seat: int
    appeal: int  # before the end effects
    conservation: int
    final: FinalScore
    has_won: bool

    def name(self, tr: Narrator) -> str:
        return tr.names[self.seat]


def track_positions(sight: Sight[State]) -> Iterator[TrackPosition]:
    view = sight.view
    for seat in range(len(view.zoos)):
        zoo = shown_zoo(view, seat)
        score = scoring.game_score(view, seat)
        distance = queries.distance_to_end(view, seat)
        summed = scoring.score(view, seat).total if view.challenge else None
        yield TrackPosition(str(seat), seat, zoo.appeal, zoo.conservation, score, distance, summed)


def reputations(sight: Sight[State]) -> Iterator[Reputation]:
    for seat, zoo in enumerate(sight.view.zoos):
        yield Reputation(str(seat), seat, zoo.reputation, zoo.reach, zoo.reputation_cap)


def milestones(sight: Sight[State]) -> list[Milestone]:
    return [Milestone(bonus_id(bonus), space, bonus) for space, bonus in sight.view.bonus_tiles]


def clock(sight: Sight[State]) -> Iterator[Clock]:
    view = sight.view
    solo_round, left = queries.solo_clock(view) if view.solo else (None, view.break_left)
    at_the_screen = sight.seat if sight.is_face_down else sight.viewer
    yield Clock(
        "clock",
        steps=BOARD.solo_rounds[solo_round - 1] if solo_round else view.table.break_steps,
        left=0 if view.phase == "break" else left,
        solo_round=solo_round,
        is_break=view.phase == "break",
        last_turns=view.last_turns,
        is_viewers_turn=view.phase == "turn" and view.seat == at_the_screen,
        is_over=sight.is_over or view.phase == "between",
    )


def piles(sight: Sight[State], choices: Choices) -> Iterator[Pile]:
    taking = next((way.move for way in choices.now("take", DECK)), None)
    yield Pile(DECK, len(sight.view.deck), taking)
    yield Pile("discards", len(sight.view.discards))


def _shape(
    sight: Sight[State], choices: Choices, kind: str, price: int | None, amount: int = 0
) -> Shape:
    decision: Decision | None = sight.decision
    is_building = decision is not None and decision.kind == "build"
    zoo = sight.view.zoos[sight.seat]
    built = sum(building.kind == kind for building in zoo.buildings)
    is_possible = choices.allows("build", "build", kind)
    if is_possible and (zoo.lifted or kind == _extra_kind(sight)):
        ways = choices.within("build", "build", kind)
        is_possible = any(way.move.amount == amount for way in ways)
    return Shape(kind, kind, sight.seat, price, built, is_possible, is_possible and is_building)


def _extra_kind(sight: Sight[State]) -> str:
    return queries.side_for(sight.view, sight.seat, "build").extra_building


def _lifted_shapes(sight: Sight[State], choices: Choices) -> Iterator[Shape]:
    for building in sight.view.zoos[sight.seat].lifted:
        shape = _shape(sight, choices, building.kind, None, building.used)
        id_ = f"lifted:{place_id(building.cells)}"
        yield replace(shape, id=id_, is_lifted=True, used=building.used)


def shapes_for_sale(sight: Sight[State], choices: Choices) -> Iterator[Shape]:
    """While buildings are moved or grown, those take their place."""
    step = step_in(sight)
    if step in _REBUILDING:
        yield from _lifted_shapes(sight, choices)
    elif step == "grow":
        yield from _asked_shapes(sight, choices)
    else:
        for kind in sight.view.edition.for_sale:
            yield _shape(sight, choices, kind.id, kind.price)
        side = queries.side_for(sight.view, sight.seat, "build")
        if side.extra_building:
            extra = _shape(sight, choices, side.extra_building, side.extra_price, amount=1)
            yield replace(extra, id="extra", is_extra=True)


def _asked_shapes(sight: Sight[State], choices: Choices) -> list[Shape]:
    kinds = sight.decision.values["kinds"] if sight.decision else ()
    return [_shape(sight, choices, kind, None) for kind in kinds]


def free_shapes(sight: Sight[State], choices: Choices) -> list[Shape]:
    return _asked_shapes(sight, choices) if step_in(sight) == "build" else []


def projects(
    sight: Sight[State], choices: Choices, posted: Iterable[Posted]
) -> Iterator[PostedProject]:
    view = sight.view
    for project in posted:
        places = {way.move.place for way in choices.supports_of(project.card)}
        levels = range(len(project.levels))
        yield PostedProject(
            project.card,
            project.levels,
            tuple(level for level in levels if level_id(project.card, level) in places),
            tuple(
                queries.project_progress(view, seat, project.card) for seat in range(len(view.zoos))
            ),
        )


def tasks(sight: Sight[State], choices: Choices) -> Iterator[Task]:
    zoo = sight.view.zoos[sight.seat]
    for task in BOARD.association.task_strength:
        workers = tuple(
            (seat, number)
            for seat, other in enumerate(sight.view.zoos)
            for number, at in enumerate(other.at_work)
            if at == task
        )
        yield Task(
            task,
            strength=queries.task_strength(zoo, task),
            workers_needed=queries.workers_needed(zoo, task),
            workers=workers,
            next_worker=len(zoo.at_work),
            takes_a_click=task == TASK_REPUTATION and bool(choices.now("task")),
            may_recall=bool(choices.now("choose", task)),
        )


def tiles(sight: Sight[State], choices: Choices) -> Iterator[Tile]:
    view = sight.view
    is_a_bonus = step_in(sight) in FREE_TILES
    supplied = () if is_a_bonus else queries.side_for(view, sight.seat, "association").from_supply
    from_supply = {tile for task in supplied for tile in tiles_of(view, task)}
    for tile in view.edition.tiles:
        supply = in_supply(view, tile) if tile in from_supply else None
        if tile in view.tiles or supply:
            is_possible = choices.allows("association", "take", tile)
            yield Tile(tile, is_possible, is_possible and not choices.now("take", tile), supply)


def donations(sight: Sight[State], choices: Choices) -> Iterator[Donations]:
    prices = (*sight.view.table.donations, BOARD.association.last_donation)
    asked = sight.decision.values if sight.decision else {}
    cost = asked.get("donation", queries.donation_cost(sight.view, sight.seat))
    yield Donations("donation", prices, sight.view.donations, cost, bool(choices.now("donate")))


def results(sight: Sight[State]) -> Iterator[Result]:
    view = sight.view
    if sight.is_played_out or view.phase == "between":
        winners = sight.winners
        for seat, zoo in enumerate(view.zoos):
            final = queries.final_score(view, seat)
            yield Result(str(seat), seat, zoo.appeal, zoo.conservation, final, seat in winners)
