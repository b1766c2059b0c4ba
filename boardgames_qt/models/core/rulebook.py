"""The outline of a game's rulebook: its chapters, their rules, and what each rule shows."""

from __future__ import annotations

from functools import cache

from msgspec import Struct

from boardgames_qt.models.core.node import Node
from boardgames_qt.models.core.positions import items_in
from boardgames_qt.models.core.resources import DATA
from boardgames_qt.models.core.yaml_tree import read_yaml

ALLOWED = "allowed"  # a verdict; any other is the rule that is broken
_SHARED = "rulebook"  # the name of the outline, and of the catalogue, that every book ends with


class Figure(Struct, frozen=True):
    """A diagram, table or list. The game's drawing of that `kind` makes it from `subject`.

    `verdict` is what its caption takes the rules to say. A test asks them.
    """

    id: str
    kind: str
    subject: Node
    verdict: str = ""


class Rule(Struct, frozen=True):
    """Worded by `<key>.title` and `<key>.text`, with a figure's caption at `<key>.<figure>`."""

    id: str
    key: str
    decisions: tuple[str, ...]
    refusals: tuple[str, ...]
    figures: tuple[Figure, ...]


class Chapter(Struct, frozen=True):
    id: str
    key: str  # of its title
    rules: tuple[Rule, ...]


class Outline(Struct, frozen=True):
    chapters: tuple[Chapter, ...]

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for chapter in self.chapters for rule in chapter.rules}

    def chapter_of(self, rule: Rule) -> Chapter:
        return next(chapter for chapter in self.chapters if rule in chapter.rules)

    def rule_for_decision(self, kind: str) -> Rule | None:
        return next((rule for rule in self.rules.values() if kind in rule.decisions), None)

    def rule_for_refusal(self, broken: str) -> Rule | None:
        return next((rule for rule in self.rules.values() if broken in rule.refusals), None)


@cache
def outline_of(game: str) -> Outline:
    own = read_chapters(read_yaml(DATA / game / "rulebook.yaml"), f"{game}_rulebook")
    return Outline((*own, *read_chapters(read_yaml(DATA / f"{_SHARED}.yaml"), _SHARED)))


def read_chapters(root: Node, section: str) -> list[Chapter]:
    """`section` is the catalogue that words them."""
    return [
        Chapter(
            name.text(),
            f"{section}.chapter.{name.text()}",
            tuple(_read_rule(rule.text(), node, section) for rule, node in rules.entries()),
        )
        for name, rules in root.entries()
    ]


def _read_rule(id_: str, node: Node, section: str) -> Rule:
    fields = node.fields(optional=("decisions", "refusals", "figures"))
    figures = fields["figures"].entries() if "figures" in fields else []
    return Rule(
        id_,
        f"{section}.rule.{id_}",
        tuple(kind.text() for kind in items_in(fields, "decisions")),
        tuple(broken.text() for broken in items_in(fields, "refusals")),
        tuple(_read_figure(name.text(), figure) for name, figure in figures),
    )


def _read_figure(id_: str, node: Node) -> Figure:
    """One key names the drawing and holds its subject. `verdict` may stand beside it."""
    entries = {key.text(): value for key, value in node.entries()}
    verdict = entries.pop("verdict", None)
    if len(entries) != 1:
        raise node.error("bad_data", reason="expected one drawing")
    ((kind, subject),) = entries.items()
    return Figure(id_, kind, subject, verdict.text() if verdict else "")
