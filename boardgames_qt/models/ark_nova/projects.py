"""Who can support which level of a conservation project, and how."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from boardgames_qt.models.ark_nova.card_text import count_name
from boardgames_qt.models.ark_nova.cards import Level, Project
from boardgames_qt.models.ark_nova.counts import tally
from boardgames_qt.models.ark_nova.ids import kept_id, level_id
from boardgames_qt.models.ark_nova.kinds import Refusal, RuleBroken
from boardgames_qt.models.ark_nova.state import NEUTRAL, OPEN, Posted, State, Zoo

Picks = tuple[str, ...]


def posted_project(state: State, card: str) -> Posted | None:
    return next((p for p in state.base_projects + state.played_projects if p.card == card), None)


def marker_cards(state: State, zoo: Zoo, project: str) -> list[str]:
    """The sponsors, and the bonus tile, that could each lend this project one icon."""
    if not (zoo.markers or zoo.kept):
        return []
    if all(posted.card != project for posted in state.base_projects):
        return []
    lenders = sorted(
        card
        for card in set(zoo.markers)
        if any(perk.rule == "project_marker" for perk in zoo.edition.sponsors[card].perks)
    )
    return [*lenders, kept_id("icon")] if "icon" in zoo.kept else lenders


def fitting_animals(zoo: Zoo, project: Project, level: Level) -> list[str]:
    """The animals that meet one level of a release or breeding project."""
    cards = zoo.edition.animals
    candidates = zoo.animals if project.kind == "release" else zoo.residents
    animals = (cards[card] for card in candidates if project.about in cards[card].icons)
    if project.kind == "release":
        return [animal.id for animal in animals if animal.size in level.sizes]
    return [animal.id for animal in animals if animal.continent in zoo.partners]


def ways_to_meet(state: State, zoo: Zoo, project: Project, level: Level) -> list[Picks]:
    """The picks that meet a level's need: none, the markers to spend, or the animal to release."""
    if project.counts:
        short = level.need - tally(zoo, project.about)
        return (
            list(combinations(marker_cards(state, zoo, project.id), short)) if short > 0 else [()]
        )
    animals = fitting_animals(zoo, project, level)
    if project.kind == "release":
        return [(animal,) for animal in animals]
    return [()] if animals else []


def has_supported(zoo: Zoo, seat: int, posted: Posted) -> bool:
    """Whether the seat's own token bars it from this project."""
    return seat in posted.levels and not (
        zoo.edition.projects[posted.card].kind == "release" and zoo.perk("repeat_release")
    )


def supports(state: State, zoo: Zoo, seat: int, posted: Posted) -> Iterator[tuple[int, Picks]]:
    """Each level that the seat could take, by its index, with each way to meet it."""
    if has_supported(zoo, seat, posted):
        return
    project = zoo.edition.projects[posted.card]
    for index, level in enumerate(project.levels):
        if posted.levels[index] == OPEN:
            for picks in ways_to_meet(state, zoo, project, level):
                yield index, picks


def level_faults(
    state: State, zoo: Zoo, seat: int, posted: Posted, index: int
) -> Iterator[Refusal]:
    project = zoo.edition.projects[posted.card]
    marks = (level_id(posted.card, index),)
    level = project.levels[index]
    if has_supported(zoo, seat, posted):
        yield Refusal("already_supported", marks=(posted.card,))
    if posted.levels[index] != OPEN:
        yield Refusal(
            "level_blocked" if posted.levels[index] == NEUTRAL else "level_taken", {}, marks
        )
    if ways_to_meet(state, zoo, project, level):
        return
    if project.counts:
        things, have = count_name(project.about), tally(zoo, project.about)
        yield Refusal("project_count", {"things": things, "n": level.need, "have": have}, marks)
    else:
        sizes = "–".join(map(str, level.sizes))
        rule: RuleBroken = "project_release" if project.kind == "release" else "project_breeding"
        yield Refusal(rule, {"icon": project.about, "sizes": sizes}, marks)
