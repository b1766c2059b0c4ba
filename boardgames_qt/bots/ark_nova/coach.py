"""What a coach would point out to a beginner."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.bots.advice import in_turn
from boardgames_qt.bots.advisor import Remark
from boardgames_qt.bots.ark_nova.horizon import is_last_turn
from boardgames_qt.bots.ark_nova.sites import building_for, free_homes
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.card_text import condition_text, housing_text, level_text
from boardgames_qt.models.ark_nova.ids import TASK_PROJECT, WORKER, level_id
from boardgames_qt.models.ark_nova.kinds import Decision, Move, step_of
from boardgames_qt.models.ark_nova.queries import (
    card_facts,
    distance_to_end,
    project_progress,
    reef_preview,
    solo_clock,
    task_strength,
    workers_needed,
)
from boardgames_qt.models.ark_nova.state import State
from boardgames_qt.models.core.values import Phrase

_NEAR_BREAK_STEPS = 4  # a Sponsors action, or two of Cards, would get there
_NEAR_BREAK_TURNS = 2
_NEAR_END = 20  # appeal; a strong Animals action or a large project covers most of it


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"ark_nova_advice.coach.{key}", values)


def _needs(view: State, seat: int, card: str) -> Iterator[Phrase]:
    zoo = view.zoos[seat]
    if project := view.edition.projects.get(card):
        if not project_progress(view, seat, card).levels:
            yield level_text(project, project.levels[-1])
        return
    facts = card_facts(view, seat, card)
    animal = view.edition.animals.get(card)
    rules = {obstacle.rule for obstacle in facts.obstacles}
    if "condition" in rules:
        yield from (condition_text(c.need, c.wanted) for c in facts.conditions if c.missing)
    if animal is None:
        if facts.level > zoo.strength("sponsors"):
            yield _say("need.strength", n=facts.level)
        return
    price = facts.price
    if "no_home" in rules:
        yield housing_text(animal)
        home = building_for(zoo, animal, free_homes(zoo))
        price += home.price if home else 0
    if price > zoo.money:
        yield _say("need.money", n=price - zoo.money)


def _opening(view: State, seat: int) -> Iterator[Remark]:
    for card in view.zoos[seat].hand:
        needs = list(_needs(view, seat, card))
        key = "card_needs" if needs else "card_ready"
        yield Remark(_say(key, card=card, needs=in_turn(needs)), (card,))


def _the_end(view: State, seat: int) -> Iterator[Remark]:
    rivals = view.seats_from(seat)[1:]
    if is_last_turn(view, seat):
        yield Remark(_say("last_turn"))
    elif rivals:
        leader = min(rivals, key=lambda rival: distance_to_end(view, rival))
        if (gap := distance_to_end(view, leader)) <= _NEAR_END:
            yield Remark(_say("rival_near_end" if gap else "rival_at_end", seat=leader, n=gap))


def _break_is_near(view: State) -> bool:
    if view.solo:
        number, turns = solo_clock(view)
        return number < len(BOARD.solo_rounds) and turns <= _NEAR_BREAK_TURNS
    return view.break_left <= _NEAR_BREAK_STEPS


def _can_work(decision: Decision) -> bool:
    return any((move.kind, move.piece) == ("action", "association") for move in decision.moves)


def _the_break(view: State, decision: Decision) -> Iterator[Remark]:
    zoo = view.zoos[decision.seat]
    if _break_is_near(view) and not is_last_turn(view, decision.seat):
        if _can_work(decision):
            yield Remark(_say("idle_worker"), (WORKER, "association"))
        if (excess := len(zoo.hand) - zoo.hand_limit) > 0:
            yield Remark(_say("too_many_cards", n=excess, limit=zoo.hand_limit))


def _projects(view: State, decision: Decision) -> Iterator[Remark]:
    """The richest level that the Association action could take in this turn."""
    seat, zoo = decision.seat, view.zoos[decision.seat]
    workers = workers_needed(zoo, TASK_PROJECT)
    x_tokens = max(0, task_strength(zoo, TASK_PROJECT) - zoo.strength("association"))
    action = Move("action", "association", amount=x_tokens)
    if workers is None or workers > zoo.free_workers or action not in decision.moves:
        return
    projects = view.edition.projects
    cards = [posted.card for posted in view.base_projects + view.played_projects]
    offers = [
        (projects[card].levels[level].conservation, card, level)
        for card in (*cards, *(card for card in zoo.hand + zoo.stored if card in projects))
        for level in project_progress(view, seat, card).levels
    ]
    if offers:
        points, card, level = max(offers, key=lambda offer: offer[0])
        key = "project_with_x" if x_tokens else "project"
        phrase = _say(key, card=card, n=points, x=x_tokens)
        yield Remark(phrase, (card, level_id(card, level)), same_as=_say("project").key)


def _the_reef(view: State, seat: int) -> Iterator[Remark]:
    for card in view.zoos[seat].hand:
        sources = (effect.source for effect in reef_preview(view, seat, card))
        others = [source for source in dict.fromkeys(sources) if source != card]
        if others and not card_facts(view, seat, card).obstacles:
            yield Remark(_say("reef", card=card, cards=others), (card, *others))
            return


def _last_chances(view: State, decision: Decision) -> Iterator[Remark]:
    if is_last_turn(view, decision.seat):
        for move in decision.moves:
            if move.kind == "spend":
                yield Remark(_say("unspent_tile", tile=move.piece), (move.piece,))


def remarks(view: State, decision: Decision) -> list[Remark]:
    seat, about = decision.seat, step_of(decision)
    if about == "opening_hand":
        return [Remark(_say("keep_playable")), *_opening(view, seat)]
    if decision.kind == "draft":
        return [Remark(_say("draft"))]
    if about != "action":
        return []
    found = [
        *_the_end(view, seat),
        *_last_chances(view, decision),
        *_projects(view, decision),
        *_the_break(view, decision),
        *_the_reef(view, seat),
    ]
    turns = view.solo_turns if view.solo else view.turns[seat]
    return found if turns else [*found, *_opening(view, seat)]
