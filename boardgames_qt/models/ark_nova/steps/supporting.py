"""Supporting a conservation project."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.models.ark_nova.effects import gain
from boardgames_qt.models.ark_nova.gains import pay, receive, spend_tile
from boardgames_qt.models.ark_nova.ids import TOKENS, kept_id, level_id
from boardgames_qt.models.ark_nova.kinds import Move, Refusal, RuleBroken
from boardgames_qt.models.ark_nova.play import Play
from boardgames_qt.models.ark_nova.projects import level_faults, posted_project, supports
from boardgames_qt.models.ark_nova.requirements import money_faults, reach_faults, within_reach
from boardgames_qt.models.ark_nova.state import Frame, Posted, State, Zoo, without
from boardgames_qt.models.ark_nova.steps.lodging import free_room
from boardgames_qt.models.ark_nova.steps.sponsors import spend_marker


def support_moves(state: State, zoo: Zoo, frame: Frame) -> Iterator[Move]:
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


def support_faults(state: State, zoo: Zoo, frame: Frame, move: Move) -> Iterator[Refusal]:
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
    play.discard_played(seat, card)
    free_room(play, seat, animal)


def support(play: Play, seat: int, move: Move) -> None:
    state, zoo = play.state, play.state.zoos[seat]
    card, _, number = move.place.partition("/")
    project = play.edition.projects[card]
    index = int(number) - 1
    space = TOKENS.index(move.piece)
    level = project.levels[index]
    reputation, rewards = level.reputation, level.rewards
    if posted_project(state, card) is None:
        _post(play, seat, card)
        reputation += project.reputation
        rewards += project.on_play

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
    effects = [gain("conservation", level.conservation, card), bonus, *rewards]
    if reputation:
        effects.append(gain("reputation", reputation, card))
    if project.kind == "release":
        effects += [trigger.effect for trigger in zoo.triggers("released")]
    play.arise(seat, effects)  # beneath any question about the enclosure, which comes first
    for pick in move.picks:
        if pick == kept_id("icon"):
            spend_tile(play, seat, "icon")
        elif project.kind == "release":
            _release(play, seat, pick)
        else:
            spend_marker(play, seat, pick)
