"""Checks that the pending work is such as play could have left: its order, frames and effects."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache

from boardgames_qt.models.ark_nova.audit_additions import MOST_LIFTED
from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.edition import Edition
from boardgames_qt.models.ark_nova.effects import ACTIONS, KEPT_USES, Effect
from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.ids import (
    DONATION,
    EXTRA_ACTION,
    EXTRA_HIRE,
    MONEY,
    TOKENS,
    WORKER,
    bonus_id,
    kept_id,
    map_id,
    seat_id,
    split_id,
)
from boardgames_qt.models.ark_nova.kinds import PERFORMANCES, StepKind
from boardgames_qt.models.ark_nova.maps import GRID, place_id
from boardgames_qt.models.ark_nova.state import NO_EFFECT, Frame, State, Zoo
from boardgames_qt.models.ark_nova.steps.animals import LONE_ANIMAL
from boardgames_qt.models.ark_nova.steps.attacks import tracks_compared
from boardgames_qt.models.ark_nova.steps.base import Automatic, side_in_use
from boardgames_qt.models.ark_nova.steps.building import EXTRA_BUILDING, EXTRA_COPY, TERRAIN
from boardgames_qt.models.ark_nova.steps.drafting import draft_frames
from boardgames_qt.models.ark_nova.token_splits import Split, splits_into, splits_out_of
from boardgames_qt.models.ark_nova.verbs import VERBS
from boardgames_qt.models.core.audit import all_among, distinct_among, impossible, require

_MOST_STRENGTH = len(ACTIONS) + BOARD.most.x_tokens + 1  # a map may add one
_FIGURES = range(100)  # well above any that is printed, or that an action comes to
_COUNTED = range(1, 100)

# The frame at the bottom, which starts whatever comes next.
_LAST_STEPS: dict[str, tuple[StepKind, ...]] = {
    "setup": ("turn",),
    "turn": ("end_turn", "final_scoring"),
    "break": ("turn", "final_scoring"),
    "between": ("next_game",),
}
_ONLY_LAST = frozenset(step for steps in _LAST_STEPS.values() for step in steps)
_DRAFT: tuple[StepKind, ...] = (
    "draft_deal",
    "draft_pick",
    "draft_pass",
    "draft_keep",
    "draft_over",
)
_ONLY_IN_SETUP: tuple[StepKind, ...] = ("map", "deal", "opening_hand", *_DRAFT)
_ONLY_IN_A_BREAK: tuple[StepKind, ...] = ("hand_limit", "tidy_up", "income", "break_over")

# The verbs whose effect each step can be carrying out.
_VERBS_BEHIND = {
    step: [verb for verb, record in VERBS.items() if step in record.steps] for step in STEPS
}
_OTHER_SOURCES = (WORKER, "full_map", "appeal_track", "conservation_track", "reputation_track")


def audit_stack(state: State) -> None:
    require(state, phase=bool(state.stack) == (state.phase != "over"))
    for depth, frame in enumerate(state.stack):
        path = f"stack[{depth}]"
        require(frame, path, seat=frame.seat in range(len(state.zoos)))
        _audit_action(state, frame, path)
        require(frame, path, step=_is_in_its_place(state, depth))
        _audit_effects(state, frame, path)
        _audit_choices(state, frame, path)
    _audit_unique_buildings(state)


def _is_in_its_place(state: State, depth: int) -> bool:
    frame = state.stack[depth]
    beneath = state.stack[:depth]
    if depth == len(state.stack) - 1 and isinstance(STEPS[frame.step], Automatic):
        return False
    if frame.step == "end_turn" and (frame.seat != state.seat or state.last_turns == 0):
        return False
    if not beneath:
        return frame.step in _LAST_STEPS[state.phase]
    if state.phase == "between":
        return False
    if state.phase == "setup":
        return _has_a_place_in_the_setup(state, frame, beneath)
    if frame.step in _ONLY_IN_A_BREAK:
        return state.phase == "break"
    if frame.step == "action":
        return [below.step for below in beneath] == ["end_turn"] and frame.seat == state.seat
    if frame.step in PERFORMANCES.values():
        cards = (below for below in beneath if below.step == "card_in_use")
        return any(card.seat == frame.seat and card.action == frame.action for card in cards)
    return frame.step not in _ONLY_LAST and frame.step not in _ONLY_IN_SETUP


def _has_a_place_in_the_setup(state: State, frame: Frame, beneath: list[Frame]) -> bool:
    is_deal_due = any(below.step == "deal" for below in beneath)
    if frame.step == "deal":
        return not is_deal_due and not any(zoo.finals for zoo in state.zoos)
    if frame.step == "map":
        return is_deal_due
    if frame.step in _DRAFT:
        begun = [below.step for below in (*beneath, frame) if below.step in _DRAFT]
        expected = [due.step for due in reversed(draft_frames(state))]
        return is_deal_due and begun == expected[: len(begun)]
    return frame.step == ("refill" if len(beneath) == 1 else "opening_hand")


def _audit_action(state: State, frame: Frame, path: str) -> None:
    """The fields that tell of an action card, and of a second seat."""
    performs = frame.step in PERFORMANCES.values()
    if performs:
        actions = [action for action, step in PERFORMANCES.items() if step == frame.step]
    else:
        actions = list(ACTIONS) if frame.step == "card_in_use" else [""]
    has_other = frame.step in ("card_in_use", "theft")
    cards = [zoo.alternative(frame.action) for zoo in state.zoos] if performs else [""]
    require(
        frame,
        path,
        action=frame.action in actions,
        alternative=frame.alternative in cards,
        strength=frame.strength in (range(1, _MOST_STRENGTH + 1) if performs else [0]),
        other=frame.other in (range(len(state.zoos)) if has_other else [-1]),
        left=frame.left in _FIGURES,
    )


def _audit_effects(state: State, frame: Frame, path: str) -> None:
    if verbs := _VERBS_BEHIND[frame.step]:
        require(frame.effect, f"{path}.effect", do=frame.effect.do in verbs)
        seat = frame.other if frame.step == "theft" else frame.seat
        _audit_effect(state, seat, frame.effect, f"{path}.effect")
    else:
        require(frame, path, effect=frame.effect == NO_EFFECT)
    if frame.step not in ("card_in_use", "put_back"):
        require(frame, path, effects=bool(frame.effects) == (frame.step == "effects"))
    for index, effect in enumerate(frame.effects):
        _audit_effect(state, frame.seat, effect, f"{path}.effects[{index}]")


def _audit_effect(state: State, seat: int, effect: Effect, path: str) -> None:
    edition = state.edition
    zoo = state.zoos[seat]
    rivals = state.seats_from(seat)[1:]
    special = (b.kind for b in zoo.buildings + zoo.lifted if edition.buildings[b.kind].capacity)
    require(
        effect,
        path,
        n=effect.n in _sizes_of(effect),
        every=effect.every in _COUNTED,
        most=effect.most in _FIGURES,
        steps=all_among(effect.steps, _FIGURES),
        pays=len(effect.pays) in (0, len(effect.steps)) and all_among(effect.pays, _FIGURES),
        rivals_money=effect.rivals_money in _FIGURES,
        kinds=bool(effect.kinds) == (effect.do == "build")
        and distinct_among(effect.kinds, edition.buildings),
        options=bool(effect.options) == (effect.do in ("choose", "combine", "glide"))
        and distinct_among(effect.options, edition.bonuses),
        price=not effect.price,
        ability=not effect.ability or effect.ability in edition.abilities,
        source=effect.source in _sources_of(effect, zoo),
        target=effect.target in (rivals if effect.do == "borrow_action" else [-1]),
        what=effect.do != "move_in" or (effect.what or effect.source) in special,
    )


def _sizes_of(effect: Effect) -> Collection[int]:
    track = BOARD.conservation
    if effect.do == "milestone":
        return (track.upgrade_at, *track.tiles_at, track.discard_final_at, BOARD.most.reputation)
    if effect.do == "rebuild":
        return range(1, MOST_LIFTED + 1)
    return _COUNTED


def _sources_of(effect: Effect, zoo: Zoo) -> Collection[str]:
    if effect.do == "markers":
        return zoo.sponsors
    if effect.do == "pouch" and effect.source in zoo.edition.cards:
        return zoo.animals + zoo.sponsors + zoo.edition.persons  # one may have left since
    return _sources_in(zoo.edition)


@cache
def _sources_in(edition: Edition) -> frozenset[str]:
    pieces = (*edition.cards, *edition.buildings, *edition.tiles, *TOKENS)
    pieces += (*edition.action_cards, *map(kept_id, KEPT_USES))
    places = (*GRID.names, *map(map_id, edition.maps))
    return frozenset((*pieces, *places, *_OTHER_SOURCES))


def _audit_choices(state: State, frame: Frame, path: str) -> None:
    """What the frame offers, and what has been chosen so far."""
    zoo = state.zoos[frame.seat]
    looks_at_cards = frame.step in ("keep", "keep_animal", "keep_sponsor", "keep_final")
    require(
        frame,
        path,
        done=all_among(frame.done, _could_be_done(state, frame)),
        options=distinct_among(frame.options, _could_be_offered(zoo, frame)),
        cards=looks_at_cards or not frame.cards,
        extras=distinct_among(frame.extras, _could_be_extras(state, frame)),
    )
    if frame.step in ("keep_animal", "keep_sponsor", "keep_final", "recall"):
        require(frame, path, left=frame.left == 1)
    elif frame.step in ("split", "unhouse"):
        require(frame, path, done=len(frame.done) == 1, options=bool(frame.options))
    elif frame.step == "adapt":
        require(frame, path, left=frame.left <= len(zoo.finals))
    elif frame.step == "lift":
        require(frame, path, left=frame.left + len(zoo.lifted) <= MOST_LIFTED)
    elif frame.step == "card_in_use":
        tokens = zoo.multipliers.count(frame.action)
        require(frame, path, done=len(frame.done) == 1, left=frame.left <= tokens)
    elif frame.step in ("pilfer", "hypnotise"):
        require(frame, path, done=len(frame.done) < len(tracks_compared(frame.effect)))


def _could_be_done(state: State, frame: Frame) -> Collection[str]:
    edition = state.edition
    targets = ("", *map(seat_id, state.seats_from(frame.seat)[1:]))
    by_step: dict[StepKind, Collection[str]] = {
        "card_in_use": ("action", "x_token"),
        "animals_action": edition.animals,
        "build_action": edition.buildings,
        "cards_action": ("take", "snap"),
        "association_action": (*BOARD.association.task_strength, DONATION),
        "sponsors_action": (*edition.sponsors, MONEY),
        "split": edition.animals,
        "unhouse": edition.animals,
        "move_in": edition.animals,
        "snap": edition.cards,
        "pilfer": targets,
        "hypnotise": targets,
    }
    return by_step.get(frame.step, ())


def _could_be_extras(state: State, frame: Frame) -> Collection[str]:
    if not frame.alternative:
        return ()
    side = side_in_use(state, frame)
    by_action = {
        "animals": [LONE_ANIMAL],
        "build": [EXTRA_BUILDING, EXTRA_COPY, TERRAIN],
        "association": [EXTRA_HIRE, EXTRA_ACTION, bonus_id(side.instead_of_donation)],
    }
    return by_action.get(frame.action, side.options)


def _could_be_split(zoo: Zoo, frame: Frame) -> Iterator[Split]:
    for animal in filter(None, map(zoo.edition.animals.get, frame.done)):
        if frame.step == "unhouse":
            yield from splits_out_of(zoo, animal, heeds_terrain=False)
            continue
        for building in zoo.buildings:
            yield from splits_into(zoo, animal, building)


def _could_be_offered(zoo: Zoo, frame: Frame) -> Collection[str]:
    if frame.step == "map":
        return [map_id(zoo_map) for zoo_map in zoo.edition.maps]
    if frame.step in ("split", "unhouse"):
        return [split_id(split) for split in _could_be_split(zoo, frame)]
    if frame.step == "vacate":
        standard = zoo.edition.standard_sizes
        return [place_id(b.cells) for b in zoo.buildings if b.used and b.kind in standard]
    return ()


def _audit_unique_buildings(state: State) -> None:
    """One can be waiting for its place only once, and only for the owner of its sponsor."""
    waiting = Counter[tuple[int, str]]()
    for frame in state.stack:
        times_left = [(frame.effect, frame.left), *((e, e.n) for e in frame.effects)]
        for effect, times in times_left:
            for kind in effect.kinds:
                if state.edition.buildings[kind].group == "unique":
                    waiting[frame.seat, kind] += times
    for (seat, kind), times in waiting.items():
        if times > state.zoos[seat].unplaced.count(kind):
            raise impossible("stack: kinds", [kind])
