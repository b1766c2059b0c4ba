"""The rulebook's tables, read off the figures that play uses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from boardgames_qt.models.ark_nova.board import BOARD, TableSize, appeal_income
from boardgames_qt.models.ark_nova.card_text import ability_title, bonus_name
from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.models.ark_nova.effects import ACTIONS
from boardgames_qt.models.ark_nova.state import Zoo
from boardgames_qt.models.ark_nova.strength_table import PRINTED_STRENGTHS, strength_table
from boardgames_qt.models.core.narrator import Narrator
from boardgames_qt.models.core.node import Node
from boardgames_qt.views.rulebook.figures import Table

_SIDES = ("I", "II")


def _spans(starts: Sequence[int], most: int) -> list[str]:
    """From each start up to the next, as `4–6`."""
    ends = [start - 1 for start in starts[1:]]
    pairs = zip(starts, [*ends, most], strict=True)
    return [f"{start}–{end}" if end > start else str(start) for start, end in pairs]


def _strength_rows(action: str, tr: Narrator) -> Iterator[list[str]]:
    for upgraded, side in enumerate(_SIDES):
        table = strength_table(Zoo("A"), action, bool(upgraded))
        for line in table.lines:
            amounts = ("●" if n and line.what == "snap" else str(n or "–") for n in line.amounts)
            yield [f"**{side}** · {tr(f'ark_nova_art.action.line.{line.what}')}", *amounts]
        if table.tasks and not upgraded:
            names = (", ".join(map(tr.piece, tasks)) or "–" for tasks in table.tasks)
            yield [tr("ark_nova_art.action.line.tasks"), *names]


def strengths(subject: Node, tr: Narrator) -> Table:
    action = subject.choice(ACTIONS)
    title = f"[action_{action}] {tr(f'ark_nova_cards.action.{action}')}"
    head = [title, *map(str, PRINTED_STRENGTHS)]
    return Table([head, *_strength_rows(action, tr)])


def by_players(_: Node, tr: Narrator) -> Table:
    sizes = {seats: table for seats, table in BOARD.tables.items() if seats > 1}
    lines: dict[str, Callable[[TableSize], object]] = {
        "break_steps": lambda table: table.break_steps,
        "base_projects": lambda table: table.base_projects,
        "played_projects": lambda table: table.played_projects,
        "donations": lambda table: ", ".join(map(str, table.donations)),
    }
    rows = (
        [tr(f"ark_nova_rulebook.heading.{name}"), *(str(read(size)) for size in sizes.values())]
        for name, read in lines.items()
    )
    return Table([[tr("ark_nova_rulebook.heading.players"), *map(str, sizes)], *rows])


def ranges(_: Node, tr: Narrator) -> Table:
    spans = _spans(BOARD.reputation.range_steps, BOARD.most.reputation)
    return Table(
        [
            [tr("ark_nova_rulebook.heading.reputation"), *spans],
            [tr("ark_nova_rulebook.heading.reach"), *map(str, range(1, len(spans) + 1))],
        ]
    )


def reputation_track(_: Node, tr: Narrator) -> Table:
    bonuses = BOARD.reputation.bonuses
    names = (tr.phrase(bonus_name(bonus)) for bonus in bonuses.values())
    return Table(
        [
            [tr("ark_nova_rulebook.heading.reputation"), *map(str, bonuses)],
            [tr("ark_nova_rulebook.heading.bonus"), *names],
        ]
    )


def incomes(_: Node, tr: Narrator) -> Table:
    steps = BOARD.income_steps
    pays = (str(appeal_income(appeal)) for appeal in steps)
    return Table(
        [
            [tr("ark_nova_rulebook.heading.appeal"), *_spans(steps, BOARD.most.appeal)],
            [tr("ark_nova_rulebook.heading.income"), *pays],
        ]
    )


def targets(_: Node, tr: Narrator) -> Table:
    return Table(
        [
            [tr("ark_nova_rulebook.heading.conservation"), *map(str, range(len(BOARD.targets)))],
            [tr("ark_nova_rulebook.heading.target"), *map(str, BOARD.targets)],
        ]
    )


def solo_abilities(_: Node, tr: Narrator) -> Table:
    """What takes the place of each ability that is aimed at a rival."""
    pairs = {
        tuple(
            ", ".join(tr.phrase(ability_title(effect, BASE)) for effect in abilities)
            for abilities in (animal.abilities, animal.solo_abilities)
        )
        for animal in BASE.animals.values()
        if animal.solo_abilities != animal.abilities
    }
    head = [tr(f"ark_nova_rulebook.heading.{name}") for name in ("printed", "instead")]
    return Table([head, *sorted(pairs)], is_prose=True)
