"""What all seats share: the tracks, the piles, the buildings for sale and the association board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from boardgames_qt.bindings.sight import Sight
from boardgames_qt.bindings.zone_model import WordedRow
from boardgames_qt.models.ark_nova import queries, scoring
from boardgames_qt.models.ark_nova.board import BOARD, appeal_income
from boardgames_qt.models.ark_nova.card_text import building_name
from boardgames_qt.models.ark_nova.choices import Choices
from boardgames_qt.models.ark_nova.ids import DECK, TASK_REPUTATION, bonus_id, level_id
from boardgames_qt.models.ark_nova.kinds import Decision, Move
from boardgames_qt.models.ark_nova.scoring import FinalScore
from boardgames_qt.models.ark_nova.state import Posted, State
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.values import Score
from boardgames_qt.views.ark_nova.zones.question import step_in
from boardgames_qt.views.ark_nova.zones.zoos import shown_zoo


class TrackPosition(WordedRow, frozen=True):
    seat: int
    appeal: int
    conservation: int
    score: Score
    distance_to_end: int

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
    """A kind of building to pick up."""

    built: int  # by the seat in front
    is_possible: bool
    is_asked_for: bool

    def name(self, tr: Narrator) -> str:
        return tr.phrase(building_name(self.id))

    def short_name(self, tr: Narrator) -> str:
        key = f"ark_nova_table.market.short.{self.id}"
        return tr(key) if tr.has(key) else self.name(tr)


class PostedProject(WordedRow, frozen=True):
    levels: tuple[int, ...]  # the seat on each
    open_levels: tuple[int, ...]  # to the person at the screen, now
    progress: tuple[queries.Progress, ...]  # by seat


class Task(WordedRow, frozen=True):
    strength: int  # for the seat in front
    workers_needed: int | None
    workers: tuple[tuple[int, int], ...]  # each one's seat and number
    next_worker: int  # of the seat in front
    move: Move | None  # if a click will do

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
    """A partner zoo or university on the board."""

    is_possible: bool
    needs_action_card: bool


class Donations(WordedRow, frozen=True):
    prices: tuple[int, ...]
    donors: tuple[int, ...]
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
        yield TrackPosition(str(seat), seat, zoo.appeal, zoo.conservation, score, distance)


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
        is_over=sight.is_over,
    )


def piles(sight: Sight[State], choices: Choices) -> Iterator[Pile]:
    taking = next((way.move for way in choices.now("take", DECK)), None)
    yield Pile(DECK, len(sight.view.deck), taking)
    yield Pile("discards", len(sight.view.discards))


def _shapes(sight: Sight[State], choices: Choices, kinds: Iterable[str]) -> Iterator[Shape]:
    decision: Decision | None = sight.decision
    is_building = decision is not None and decision.kind == "build"
    for kind in kinds:
        built = sum(building.kind == kind for building in sight.view.zoos[sight.seat].buildings)
        is_possible = choices.allows("build", "build", kind)
        yield Shape(kind, built, is_possible, is_possible and is_building)


def shapes_for_sale(sight: Sight[State], choices: Choices) -> Iterator[Shape]:
    return _shapes(sight, choices, (kind.id for kind in sight.view.edition.for_sale))


def free_shapes(sight: Sight[State], choices: Choices) -> Iterator[Shape]:
    is_free = sight.decision is not None and step_in(sight) == "build"
    return _shapes(
        sight, choices, sight.decision.values["kinds"] if sight.decision and is_free else ()
    )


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
        ways = choices.now("task") if task == TASK_REPUTATION else []
        yield Task(
            task,
            strength=queries.task_strength(zoo, task),
            workers_needed=queries.workers_needed(zoo, task),
            workers=workers,
            next_worker=len(zoo.at_work),
            move=ways[0].move if ways else None,
        )


def tiles(sight: Sight[State], choices: Choices) -> Iterator[Tile]:
    for tile in sight.view.tiles:
        is_possible = choices.allows("association", "take", tile)
        yield Tile(tile, is_possible, is_possible and not choices.now("take", tile))


def donations(sight: Sight[State], choices: Choices) -> Iterator[Donations]:
    prices = (*sight.view.table.donations, BOARD.association.last_donation)
    yield Donations("donation", prices, sight.view.donations, bool(choices.now("donate")))


def results(sight: Sight[State]) -> Iterator[Result]:
    view = sight.view
    if sight.is_played_out or view.phase == "between":
        winners = sight.winners
        for seat, zoo in enumerate(view.zoos):
            final = queries.final_score(view, seat)
            yield Result(str(seat), seat, zoo.appeal, zoo.conservation, final, seat in winners)
