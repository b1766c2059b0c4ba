"""Checks the parts of a state that the expansion, the later maps and the challenge add."""

from __future__ import annotations

from collections import Counter

from boardgames_qt.models.ark_nova.board import BOARD
from boardgames_qt.models.ark_nova.effects import KEPT_USES
from boardgames_qt.models.ark_nova.map_powers import power_of
from boardgames_qt.models.ark_nova.maps import MAPS_OFFERED
from boardgames_qt.models.ark_nova.rebuilding import ways_back
from boardgames_qt.models.ark_nova.state import State, Zoo
from boardgames_qt.models.ark_nova.steps.drafting import DEALT, KEPT
from boardgames_qt.models.ark_nova.tiles import in_supply
from boardgames_qt.models.core.audit import all_among, distinct_among, impossible, require

MOST_LIFTED = 3
_FEW = range(100)  # well above what any game comes to


def audit_additions(zoo: Zoo, path: str) -> None:
    layout = zoo.layout
    kinds, feature, power = zoo.edition.buildings, layout.feature, power_of(zoo)
    tunnels = sum(b.cells for b in zoo.buildings if kinds[b.kind].on_water)
    most_concealed = max(0, len(feature.strengths) - 1 - feature.cells.bit_count())
    to_come = (*layout.university_bonuses[len(zoo.universities) :],)
    to_come += layout.worker_bonuses[zoo.workers - BOARD.start.workers :]
    specials = [b.kind for b in zoo.buildings + zoo.lifted if kinds[b.kind].aquarium]
    require(
        zoo,
        path,
        kept=distinct_among(zoo.kept, KEPT_USES),
        donated=zoo.donated in _FEW,
        flooded=zoo.flooded == tunnels & layout.water,
        buildings=distinct_among(specials, kinds),
        lifted=all(0 <= b.used <= (kinds[b.kind].capacity or 1) for b in zoo.lifted)
        and len(zoo.lifted) <= MOST_LIFTED
        and (not zoo.lifted or any(ways_back(zoo))),
        rescued=not zoo.rescued or (feature.rule == "rescue" and power.rescue_places(zoo) >= 0),
        stored=not zoo.stored or (feature.rule == "store" and power.store_places(zoo) >= 0),
        claimed=distinct_among(zoo.claimed, [area.name for area in feature.areas]),
        concealed=0 <= zoo.concealed <= most_concealed - to_come.count("conceal"),
        camouflage=zoo.camouflage in _FEW,
        boost=zoo.boost in (0, power.boost(zoo)),
        windfall=zoo.windfall in _FEW,
        fired=all_among(zoo.fired, zoo.edition.sponsors),
    )


def audit_shared_additions(state: State) -> None:
    edition, seats = state.edition, range(len(state.zoos))
    on_display = [card for card in state.display if card in edition.animals]
    require(
        state,
        marks=distinct_among([card for card, _ in state.marks], on_display)
        and all_among((seat for _, seat in state.marks), seats),
        tiles=not edition.drafted_actions or all(in_supply(state, t) >= 0 for t in edition.tiles),
    )
    for seat, zoo in enumerate(state.zoos):
        is_lifting = any(
            f.step in ("lift", "put_back") and f.seat == seat for f in state.stack[-1:]
        )
        require(zoo, f"zoos[{seat}]", lifted=is_lifting or not zoo.lifted)
    _audit_draft(state)


def _audit_draft(state: State) -> None:
    """Each seat holds as many cards as the work that is left expects, and can keep two of them."""
    edition = state.edition
    held = [card for z in state.zoos for card in (*z.draft_offer, *z.drafted)]
    in_rows = [card for zoo in state.zoos for card in zoo.alternatives] if held else []
    if in_rows or not distinct_among(held, edition.drafted_actions):
        raise impossible("zoos: drafted", held)
    left = Counter((frame.step, frame.seat) for frame in state.stack)
    steps = {step for step, _ in left}
    is_drafting = "draft_over" in steps and "draft_deal" not in steps
    for seat, zoo in enumerate(state.zoos):
        hand = len(zoo.draft_offer) + len(zoo.drafted)
        actions = {edition.action_cards[card].action for card in zoo.drafted}
        if not is_drafting:
            is_sound = not hand
        elif "draft_pass" in steps:
            is_sound = hand == DEALT and len(zoo.draft_offer) == left["draft_pick", seat] + 1
        elif left["draft_keep", seat]:
            is_sound = not zoo.draft_offer and len(actions) >= KEPT
        else:
            is_sound = hand == len(actions) == KEPT
        require(zoo, f"zoos[{seat}]", drafted=is_sound)


def audit_challenge(state: State) -> None:
    challenge, edition = state.challenge, state.edition
    if challenge is None:
        require(state, phase=state.phase != "between")
        return
    is_scored = state.phase in ("between", "over")
    turns = sum(BOARD.solo_rounds)
    is_last = challenge.game == BOARD.challenge_games - 1
    require(state, challenge=state.solo, phase=not is_scored or is_last == (state.phase == "over"))
    require(
        challenge,
        "challenge",
        map_pool=bool(edition.map_pool(challenge.map_pool)),
        game=challenge.game in range(BOARD.challenge_games)
        and (turns if is_scored else 0) <= state.solo_turns <= turns,
        scores=len(challenge.scores) == challenge.game + is_scored
        and all(abs(score) <= BOARD.targets[0] for score in challenge.scores),
        projects=distinct_among(challenge.projects, edition.base_projects),
        maps=distinct_among(challenge.maps, edition.maps)
        and len(challenge.maps) == MAPS_OFFERED * (challenge.game + 1),
        tiles=distinct_among(challenge.tiles, edition.bonus_tiles),
    )
