"""The Association action: its four tasks and the donation."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import gain
from boardgames_qt.models.ark_nova.gains import pay, receive, take_tile
from boardgames_qt.models.ark_nova.housing import set_used, special_home
from boardgames_qt.models.ark_nova.ids import (
    PARTNER_ZOOS,
    TASK_PARTNER_ZOO,
    TASK_PROJECT,
    TASK_REPUTATION,
    TASK_UNIVERSITY,
    TOKENS,
    WORKER,
    level_id,
    suffix,
)
from boardgames_qt.models.ark_nova.kinds import Move, Refusal, RuleBroken
from boardgames_qt.models.ark_nova.maps import place_id
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.projects import level_faults, posted_project, supports
from boardgames_qt.models.ark_nova.requirements import money_faults, reach_faults, within_reach
from boardgames_qt.models.ark_nova.state import Frame, Posted, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.base import Action, Step
from boardgames_qt.models.ark_nova.steps.building import vacate
from boardgames_qt.models.ark_nova.steps.sponsors import spend_marker
from boardgames_qt.models.core.values import Values

DONATION = "donation"
DONATE = Move("donate")
GAIN_REPUTATION = Move("task", WORKER, TASK_REPUTATION)
_WORKERS_NEEDED = {0: 1, 1: 2}  # by the own workers already there; with more the task is closed


def task_strength(zoo: Zoo, task: str) -> int:
    cheaper = zoo.perk("project_strength") if task == TASK_PROJECT else 0
    return cheaper or BOARD.association.task_strength[task]


def workers_needed(zoo: Zoo, task: str) -> int | None:
    return _WORKERS_NEEDED.get(zoo.at_work.count(task))


def _task_of(move: Move) -> str:
    if move.kind == "take":
        return TASK_PARTNER_ZOO if move.piece in PARTNER_ZOOS else TASK_UNIVERSITY
    return TASK_PROJECT if move.kind == "support" else move.place


def _tiles_of(state: State, task: str) -> Collection[str]:
    return PARTNER_ZOOS if task == TASK_PARTNER_ZOO else state.edition.university_tiles


def _tile_faults(state: State, zoo: Zoo, tile: str) -> Iterator[Refusal]:
    marks = (tile,)
    if suffix(tile) in (zoo.partners if tile in PARTNER_ZOOS else zoo.universities):
        yield Refusal("tile_owned", marks=marks)
    elif tile not in state.tiles:
        yield Refusal("tile_gone", marks=marks)
    if tile in PARTNER_ZOOS:
        on_side_1 = BOARD.association.partner_zoos_on_side_1
        if len(zoo.partners) >= BOARD.most.partner_zoos:
            yield Refusal("partners_full", {"most": BOARD.most.partner_zoos}, marks)
        elif len(zoo.partners) >= on_side_1 and not zoo.side_two("association"):
            yield Refusal("partner_needs_side_2", {"most": on_side_1}, marks)
    elif len(zoo.universities) >= BOARD.most.universities and suffix(tile) not in zoo.universities:
        yield Refusal("universities_full", {"most": BOARD.most.universities}, marks)


def _tile_moves(state: State, zoo: Zoo, task: str) -> Iterator[Move]:
    return (Move("take", t) for t in _tiles_of(state, task) if not any(_tile_faults(state, zoo, t)))


def _support_moves(state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
    tokens = [token for space, token in enumerate(TOKENS) if space not in zoo.opened]
    projects = state.edition.projects
    new = [
        Posted(card)
        for card, slot in within_reach(state, zoo, frame.upgraded)
        if card in projects and slot <= zoo.money
    ]
    for posted in (*state.base_projects, *state.played_projects, *new):
        for level, picks in supports(state, zoo, frame.seat, posted):
            place = level_id(posted.card, level)
            yield from [Move("support", token, place, picks) for token in tokens]


def _support_faults(state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
    card, _, number = move.place.partition("/")
    project = zoo.edition.projects.get(card)
    if project is None or number not in ("1", "2", "3") or move.piece not in TOKENS:
        return
    faults = []
    if TOKENS.index(move.piece) in zoo.opened:
        faults.append(Refusal("token_gone", marks=(move.piece,)))
    posted = posted_project(state, card)
    if posted is None:
        faults += reach_faults(state, zoo, card, frame.upgraded)
        faults += money_faults(zoo, state.slot_of(card), card)
    posted, index = posted or Posted(card), int(number) - 1
    faults += level_faults(state, zoo, frame.seat, posted, index)
    ways = [picks for level, picks in supports(state, zoo, frame.seat, posted) if level == index]
    if ways and move.picks not in ways:
        needed = sorted({piece for picks in ways for piece in picks})
        rule: RuleBroken = "pick_animal" if project.kind == "release" else "pick_markers"
        faults.append(Refusal(rule if needed else "no_picks", {"cards": needed}, tuple(needed)))
    yield from faults


def _post(play: Play, seat: int, card: str) -> None:
    """A project from the hand or the display goes leftmost, and may push another out."""
    state = play.state
    play.tell("played", seat, card, card=card, place="")
    pay(play, seat, state.slot_of(card), card)
    play.lift(seat, card)
    row, most = (Posted(card), *state.played_projects), state.table.played_projects
    state.played_projects = row[:most]
    for pushed in row[most:]:
        play.discard([pushed.card])
        play.tell("pushed_out", None, pushed.card, card=pushed.card)


def _release(play: Play, seat: int, card: str) -> None:
    zoo = play.state.zoos[seat]
    animal = play.edition.animals[card]
    play.tell("released", seat, card, card=card)
    receive(play, seat, "appeal", -animal.appeal, card)
    zoo.animals = without(zoo.animals, card)
    zoo.add_icons(animal.icons, -1)
    play.discard([card])
    play.discard([tucked for host, tucked in zoo.tucked if host == card], 1 << seat)
    zoo.tucked = tuple(pair for pair in zoo.tucked if pair[0] != card)
    if house := special_home(zoo, animal):
        set_used(zoo, house, house.used - animal.spaces)
        if animal.spaces:
            play.tell("spaces_freed", seat, place_id(house.cells), kind=house.kind, n=animal.spaces)
    else:
        vacate(play, seat, animal)


def _support(play: Play, seat: int, move: Move) -> None:
    state, zoo = play.state, play.state.zoos[seat]
    card, _, number = move.place.partition("/")
    project = play.edition.projects[card]
    index = int(number) - 1
    space = TOKENS.index(move.piece)
    level = project.levels[index]
    reputation = level.reputation
    if posted_project(state, card) is None:
        _post(play, seat, card)
        reputation += project.reputation

    def marked(row: tuple[Posted, ...]) -> tuple[Posted, ...]:
        return tuple(
            Posted(card, (*p.levels[:index], seat, *p.levels[index + 1 :])) if p.card == card else p
            for p in row
        )

    state.base_projects = marked(state.base_projects)
    state.played_projects = marked(state.played_projects)
    zoo.opened += (space,)
    bonus = play.edition.bonus_effect(zoo.layout.left_edge[space].bonus, move.piece)
    play.tell("supported", seat, move.place, move.piece, card=card, level=index + 1)
    effects = [gain("conservation", level.conservation, card), bonus]
    if reputation:
        effects.append(gain("reputation", reputation, card))
    if project.kind == "release":
        effects += [trigger.effect for trigger in zoo.triggers("released")]
    play.arise(seat, effects)  # beneath any question about the enclosure, which comes first
    for pick in move.picks:
        (_release if project.kind == "release" else spend_marker)(play, seat, pick)


class AssociationAction(Action):
    """`done` holds the tasks performed, and the donation."""

    decision = "association"

    def _strength_left(self, frame: Frame) -> int:
        return frame.left if frame.done else frame.strength

    def _task_faults(self, zoo: Zoo, frame: Frame, task: str) -> Iterator[Refusal]:
        marks, strength, left = (task,), task_strength(zoo, task), self._strength_left(frame)
        if task in frame.done:
            yield Refusal("task_done", marks=marks)
            return
        if strength > left:
            yield Refusal("strength", {"needed": strength, "strength": left}, marks)
        needed = workers_needed(zoo, task)
        if needed is None:
            yield Refusal("task_closed", marks=marks)
        elif needed > zoo.free_workers:
            yield Refusal("workers", {"needed": needed, "free": zoo.free_workers}, marks)

    def _donation_faults(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Refusal]:
        if not frame.upgraded:
            yield Refusal("donation_needs_side_2")
        elif not frame.done:
            yield Refusal("donation_needs_task")
        elif DONATION in frame.done:
            yield Refusal("donated_already")
        yield from money_faults(zoo, state.donation_price, DONATION)

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
        for task in BOARD.association.task_strength if zoo.free_workers else ():
            if any(self._task_faults(zoo, frame, task)):
                continue
            if task == TASK_REPUTATION:
                yield GAIN_REPUTATION
            elif task == TASK_PROJECT:
                yield from _support_moves(state, zoo, frame)
            else:
                yield from _tile_moves(state, zoo, task)
        if frame.done and not any(self._donation_faults(state, zoo, frame)):
            yield DONATE

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        state, seat, zoo = play.state, frame.seat, play.state.zoos[frame.seat]
        if move == DONATE:
            frame.done += (DONATION,)
            pay(play, seat, state.donation_price, DONATION)
            if len(state.donations) < len(state.table.donations):
                state.donations += (seat,)
            receive(play, seat, "conservation", 1, DONATION)
            return
        task = _task_of(move)
        workers = _WORKERS_NEEDED[zoo.at_work.count(task)]
        frame.left = self._strength_left(frame) - task_strength(zoo, task) if frame.upgraded else 0
        frame.done += (task,)
        zoo.at_work += (task,) * workers
        play.tell("task", seat, task, task=task, workers=workers)
        if task == TASK_REPUTATION:
            receive(play, seat, "reputation", BOARD.association.task_reputation, task)
        elif task == TASK_PROJECT:
            _support(play, seat, move)
        else:
            take_tile(play, seat, move.piece)

    def details(self, state: State, zoo: Zoo, frame: Frame) -> Values:
        own = {"left": self._strength_left(frame), "donation": state.donation_price}
        return {**super().details(state, zoo, frame), **own}

    def wording(self, state: State, zoo: Zoo, frame: Frame) -> str:
        if not frame.done:
            return frame.step
        moves = set(self.moves(state, zoo, frame))
        if DONATION not in frame.done and moves <= {DONATE}:
            return "donate"
        return "more_tasks" if DONATE in moves else "another_task"

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
        if move.kind == "donate":
            yield from self._donation_faults(state, zoo, frame)
        elif move.kind == "take" and move.piece in zoo.edition.tiles:
            yield from self._task_faults(zoo, frame, _task_of(move))
            yield from _tile_faults(state, zoo, move.piece)
        elif move.kind == "support":
            yield from self._task_faults(zoo, frame, TASK_PROJECT)
            yield from _support_faults(state, zoo, frame, move)
        elif move.kind == "task" and move.place in BOARD.association.task_strength:
            faults = list(self._task_faults(zoo, frame, move.place))
            if not faults and move.place != TASK_REPUTATION:
                rule: RuleBroken = "pick_project" if move.place == TASK_PROJECT else "pick_tile"
                faults.append(Refusal(rule, marks=(move.place,)))
            yield from faults

    def obstacle(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Refusal]:
        if not zoo.free_workers:
            return [Refusal("no_worker", marks=(WORKER,))]
        return [Refusal("no_task", {"strength": frame.strength})]


class FreeTile(Step):
    """A partner zoo or university that comes as a bonus, with no worker."""

    decision = "association"

    def moves(self, state: State, zoo: Zoo, frame: Frame) -> Iterable[Move]:
        return _tile_moves(state, zoo, f"task_{frame.step}")

    def answer(self, play: Play, frame: Frame, move: Move) -> None:
        self.close(play, frame)
        take_tile(play, frame.seat, move.piece)

    def faults(self, state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterable[Refusal]:
        if move.piece in _tiles_of(state, f"task_{frame.step}"):
            return _tile_faults(state, zoo, move.piece)
        return [Refusal("other_tile", {"tile": frame.step})]
