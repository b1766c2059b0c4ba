"""What a coach would point out to a beginner."""

from __future__ import annotations

from collections.abc import Iterator

from boardgames_qt.bots.advice import in_turn
from boardgames_qt.bots.advisor import Remark
from boardgames_qt.bots.ark_nova.horizon import is_last_turn
from boardgames_qt.bots.ark_nova.prices import CONSERVATION
from boardgames_qt.bots.ark_nova.sites import building_for, free_homes
from boardgames_qt.models.ark_nova import RULES
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.card_text import condition_text, housing_text, level_text
from boardgames_qt.models.ark_nova.ids import TASK_PROJECT, WORKER
from boardgames_qt.models.ark_nova.kinds import Decision, Move, MoveKind, step_of
from boardgames_qt.models.ark_nova.queries import (
    card_facts,
    distance_to_end,
    project_progress,
    reef_preview,
    solo_clock,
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


def _uses_of(action: str, decision: Decision) -> list[Move]:
    """The fewest X-tokens first."""
    uses = (move for move in decision.moves if (move.kind, move.piece) == ("action", action))
    return sorted(uses, key=lambda move: move.amount)


def _moves_after(view: State, use: Move, kind: MoveKind) -> list[Move]:
    decision = RULES.decision(RULES.preview(view, use))
    return [move for move in decision.moves if move.kind == kind] if decision else []


def _price_of(use: Move, money: int) -> Iterator[Phrase]:
    yield _say("price.action", action=use.piece)
    if use.amount:
        yield _say("price.x_tokens", n=use.amount)
    if money:
        yield _say("price.money", n=money)


def _the_break(view: State, decision: Decision) -> Iterator[Remark]:
    zoo = view.zoos[decision.seat]
    if _break_is_near(view) and not is_last_turn(view, decision.seat):
        for use in _uses_of("association", decision):
            if not use.amount:  # or the task would not be free
                yield Remark(_say("idle_worker"), (WORKER, "association"), moves=(use,))
        if (excess := len(zoo.hand) - zoo.hand_limit) > 0:
            yield Remark(_say("too_many_cards", n=excess, limit=zoo.hand_limit))


def _conservation_for(view: State, support: Move) -> int:
    card, _, level = support.place.partition("/")
    return view.edition.projects[card].levels[int(level) - 1].conservation


def _net_points(view: State, support: Move) -> float:
    animals = view.edition.animals
    lost = sum(animals[pick].appeal for pick in support.picks if pick in animals)
    return CONSERVATION * _conservation_for(view, support) - lost


def _price_of_pick(view: State, pick: str) -> Phrase:
    if animal := view.edition.animals.get(pick):
        return _say("price.release", card=pick, n=animal.appeal)
    return _say("price.marker" if pick in view.edition.sponsors else "price.tile", card=pick)


def _projects(view: State, decision: Decision) -> Iterator[Remark]:
    """The level that gains most in this turn, once a released animal's appeal is taken off."""
    zoo = view.zoos[decision.seat]
    for use in _uses_of("association", decision):
        supports = _moves_after(view, use, "support")
        support = max(supports, key=lambda move: _net_points(view, move), default=None)
        if support is None or _net_points(view, support) <= 0:
            continue
        card = support.place.partition("/")[0]
        fee = view.slot_of(card) if card in view.display else 0
        price = [
            *_price_of(use, fee),
            _say("price.workers", n=(workers_needed(zoo, TASK_PROJECT) or 0) + support.amount),
            *(_price_of_pick(view, pick) for pick in support.picks),
        ]
        phrase = _say("project", card=card, n=_conservation_for(view, support), price=price)
        yield Remark(phrase, (card, support.place), moves=(use, support))
        return


def _the_reef(view: State, decision: Decision) -> Iterator[Remark]:
    seat = decision.seat
    for card in view.zoos[seat].hand:
        sources = (effect.source for effect in reef_preview(view, seat, card))
        others = [source for source in dict.fromkeys(sources) if source != card]
        for use in _uses_of("animals", decision) if others else ():
            plays = (move for move in _moves_after(view, use, "play") if move.piece == card)
            if play := next(plays, None):
                price = list(_price_of(use, card_facts(view, seat, card).price))
                phrase = _say("reef", card=card, cards=others, price=price)
                yield Remark(phrase, (card, *others), moves=(use, play))
                return


def _last_chances(view: State, decision: Decision) -> Iterator[Remark]:
    if is_last_turn(view, decision.seat):
        for move in decision.moves:
            if move.kind == "spend":
                yield Remark(_say("unspent_tile", tile=move.piece), (move.piece,), moves=(move,))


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
        *_the_reef(view, decision),
    ]
    turns = view.solo_turns if view.solo else view.turns[seat]
    return found if turns else [*found, *_opening(view, seat)]
